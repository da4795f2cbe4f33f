//! What follows from the rules of a game on a grid, in words.

use super::ending::Measure;
use super::pattern::{Pattern, WALL};
use super::symmetries::Symmetry;
use super::theory::Theory;
use crate::action::listed;
use std::fmt;
use uptimal_values::Player;

/// By their numbers.
const IMAGES: [&str; 8] = [
    "",
    "a half turn",
    "reflecting top to bottom",
    "reflecting left to right",
    "exchanging rows and columns",
    "reflecting in the rising diagonal",
    "a quarter turn anticlockwise",
    "a quarter turn clockwise",
];

/// What follows from the rules of a [`GridGame`](super::GridGame) alone, on boards of up to 16 rows and columns. A
/// larger board has its own analysis. It displays as a report.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Derived {
    /// Whether both players have the same moves.
    pub is_impartial: bool,
    /// Whether all play is proved to end. If not, it may still end, and cycles are found where they occur.
    pub ends: bool,
    /// Whether play ends, and either both players can move or neither can.
    pub is_all_small: bool,
    /// The changes of a board, besides translations, that keep its form.
    pub symmetries: Vec<String>,
    /// Those that negate it.
    pub negations: Vec<String>,
    /// The symbols that no rule asks for, so that a cell which holds one is out of play for good.
    pub idle: Vec<char>,
    lines: Vec<String>,
}

impl Derived {
    pub(super) fn new(theory: &Theory, symbols: &[char]) -> Derived {
        let [symmetries, negations] = [false, true].map(|negates| {
            let own =
                theory.symmetries.iter().skip(1).filter(|symmetry| symmetry.negates == negates);
            own.map(symmetry_in_words).collect::<Vec<_>>()
        });
        let idle: Vec<char> =
            symbols.iter().copied().filter(|&symbol| !theory.reads(symbol)).collect();
        let kind = match (theory.is_impartial, theory.is_all_small) {
            (true, _) => "impartial",
            (false, true) => {
                "partizan and all-small, since either both players can move or neither can"
            }
            (false, false) => "partizan",
        };
        let piece = |&symbol: &char| match Player::BOTH
            .into_iter()
            .find(|&player| theory.owns(player, symbol))
        {
            Some(player) => format!("{symbol} (in {player}'s colour)"),
            None => symbol.into(),
        };
        let mut lines = vec![
            format!("The game is {kind}."),
            format!(
                "Pieces: {}.",
                or_none(&symbols[1..].iter().map(piece).collect::<Vec<_>>(), ", ")
            ),
            format!("Symmetries, besides translations: {}.", changes_in_words(theory, false)),
        ];
        lines.extend((!theory.is_impartial).then(|| {
            format!("Changes that negate a position: {}.", changes_in_words(theory, true))
        }));
        lines.extend([ending_in_words(theory), idle_in_words(&idle), split_in_words(theory)]);
        lines.push(
            "Move order: first those that leave the opponent fewest moves, and the mover most."
                .into(),
        );
        let (is_impartial, is_all_small) = (theory.is_impartial, theory.is_all_small);
        Derived {
            is_impartial,
            ends: theory.ending.is_some(),
            is_all_small,
            symmetries,
            negations,
            idle,
            lines,
        }
    }
}

impl fmt::Display for Derived {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}

fn or_none(items: &[String], between: &str) -> String {
    if items.is_empty() { "none".into() } else { items.join(between) }
}

fn quoted(symbols: &[char]) -> String {
    listed(&symbols.iter().map(|symbol| format!("`{symbol}`")).collect::<Vec<_>>(), " or ")
}

/// The symmetries that negate a position, or those that keep it. All eight images with one renaming are named at once.
fn changes_in_words(theory: &Theory, negate: bool) -> String {
    let own: Vec<_> =
        theory.symmetries.iter().filter(|symmetry| symmetry.negates == negate).collect();
    let with_renaming = |alike: &[&Symmetry]| match alike.len() == IMAGES.len() {
        true => vec![change_in_words("every turn and reflection", alike[0])],
        false => alike
            .iter()
            .map(|symmetry| symmetry_in_words(symmetry))
            .filter(|words| !words.is_empty())
            .collect(),
    };
    or_none(
        &own.chunk_by(|a, b| a.renamed == b.renamed).flat_map(with_renaming).collect::<Vec<_>>(),
        "; ",
    )
}

fn symmetry_in_words(symmetry: &Symmetry) -> String {
    change_in_words(IMAGES[symmetry.image], symmetry)
}

fn change_in_words(image: &str, symmetry: &Symmetry) -> String {
    let renaming = |&(old, new): &(char, char)| match symmetry.rename(new) == old {
        true => (old < new).then(|| format!("{old} and {new} exchanged")),
        false => Some(format!("{old} made {new}")),
    };
    let renamed = symmetry.renamed.iter().filter_map(renaming).collect::<Vec<_>>().join(", ");
    match (image, renamed.as_str()) {
        (only, "") | ("", only) => only.into(),
        (image, renamed) => format!("{image}, with {renamed}"),
    }
}

fn ending_in_words(theory: &Theory) -> String {
    let measure = |Measure { symbols, towards }: &Measure| {
        let Some((down, right)) = *towards else {
            return format!("the number of {}", quoted(symbols));
        };
        let edges = [
            ["top", "", "bottom"][(down + 1) as usize],
            ["left", "", "right"][(right + 1) as usize],
        ];
        format!("the distance of {} from the {}", quoted(symbols), edges.join(" ").trim())
    };
    match theory.ending.as_deref() {
        None => "Play is not proved to end, so cycles are looked for on each board.".into(),
        Some([]) => "Play ends: nobody has a move.".into(),
        Some([only]) => format!("Play ends: every move lowers {}.", measure(only)),
        Some(measures) => format!(
            "Play ends: every move lowers one of these, and changes none before that one: {}.",
            measures.iter().map(measure).collect::<Vec<_>>().join("; ")
        ),
    }
}

fn idle_in_words(idle: &[char]) -> String {
    let always = if idle.is_empty() {
        String::new()
    } else {
        format!("those that hold {}, and ", quoted(idle))
    };
    format!(
        "Cells that can never matter: {always}those that no move could ever use, whatever is played first."
    )
}

fn split_in_words(theory: &Theory) -> String {
    let patterns = || theory.patterns.iter().flatten();
    let returns = patterns().flat_map(Pattern::changes).any(|spot| theory.reads(spot.after));
    let walls = if theory.reads(WALL) {
        " Walls count, so each part keeps the outline of the board round it."
    } else {
        ""
    };
    let moves = match returns {
        true => {
            "a move could ever use both. One move can open another, so pieces are followed wherever they may go."
        }
        false => "a move now uses both, since no move opens another.",
    };
    format!("Parts: two cells that can change are in one part if {moves}{walls}")
}
