//! A position or a sum as it lies on the table, with its winning moves.

use crate::boards::{self, Board};
use crate::figure::Figure;
use crate::label::Label;
use std::time::Duration;
use uptimal::limits::time_left;
use uptimal::rulesets::TopEntails;
use uptimal::{Form, Limits, Move, Player, Result};

/// How long a figure waits for the winning moves, unless that is over half of the time that is left.
const SOLVING: Duration = Duration::from_secs(5);
const MARKED_MOVES: usize = 200;
const LEGEND_LENGTH: usize = 48;

/// Whether a figure of a position shows its winning moves in normal play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Marks {
    /// It does not, and nothing is solved.
    None,
    /// If they are found within a few seconds. The figure says so if they are not.
    IfQuick,
    /// However long it takes to find them.
    Always,
}

impl Marks {
    /// The result of `solve`, if it is wanted and comes in time.
    pub(super) fn solved<T>(self, solve: impl FnOnce() -> T) -> Option<T> {
        match self {
            Marks::None => None,
            Marks::IfQuick => {
                let time = time_left().map_or(SOLVING, |left| SOLVING.min(left / 2));
                Limits::default().timeout(time).attempt(solve)
            }
            Marks::Always => Some(solve()),
        }
    }
}

/// The winning moves of one player, or of whoever starts.
type Side = (Option<Player>, Vec<Move>);

impl Figure {
    /// A position, or the parts of a sum side by side. A part that has no board is shown by its name.
    ///
    /// It fails if there are too many parts, heaps or vertices to draw.
    ///
    /// ```
    /// use uptimal::rulesets::{domineering, nim};
    /// use uptimal_draw::{Figure, Marks};
    ///
    /// let sum = domineering((2, 2))? + nim([3u8, 1]);
    /// assert!(Figure::position(&sum, Marks::Always)?.svg().contains("Left wins by (part 1) a1-a2"));
    /// assert!(!Figure::position(&sum, Marks::None)?.svg().contains("wins"));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn position(form: &Form, marks: Marks) -> Result<Figure> {
        let parts = form.parts();
        boards::check_count(parts.len())?;
        let sides = winning_moves(form, marks);
        let board = |(place, part): (usize, &Form)| {
            let all = sides.iter().flat_map(|(by, moves)| moves.iter().map(|made| (*by, made)));
            Board::new(part, &all.filter(|(_, made)| made.part() == place).collect::<Vec<_>>())
        };
        let (mut legend, mut captions) = (Vec::new(), Vec::new());
        let mut lines = vec![parts.iter().map(part_text).collect::<Vec<_>>().join("\n+ ")];
        for (by, moves) in &sides {
            let sentence = sentence(*by, moves, parts.len() > 1);
            match moves.is_empty() {
                true => captions.push(Label::words(&sentence)),
                false => legend.push((*by, Label::words(&sentence))),
            }
            lines.push(sentence);
        }
        if sides.is_empty() && marks != Marks::None {
            let unknown = "The winning moves are unknown within the limits";
            captions.push(Label::words(unknown));
            lines.push(unknown.into());
        }
        let mut scene =
            boards::sum(&parts.iter().enumerate().map(board).collect::<Vec<_>>(), legend)?;
        captions.into_iter().for_each(|caption| scene.caption(caption));
        Ok(scene.with_text(lines.join("\n")))
    }
}

/// There is no side if the moves are not wanted or not found, and one if both players have the same.
fn winning_moves(form: &Form, marks: Marks) -> Vec<Side> {
    let solve = || {
        Player::BOTH.map(|player| {
            let mut moves =
                Vec::from_iter(form.winning_moves(player).iter().take(MARKED_MOVES + 1));
            moves.dedup_by(|a, b| look_alike(a, b));
            moves
        })
    };
    match marks.solved(solve) {
        None => Vec::new(),
        Some([left, right])
            if left.len() == right.len()
                && left.iter().zip(&right).all(|(a, b)| look_alike(a, b)) =>
        {
            vec![(None, left)]
        }
        Some(both) => Player::BOTH.map(Some).into_iter().zip(both).collect(),
    }
}

/// Whether two moves have one mark and one name, as Left's and Right's at a vertex of Snort do.
fn look_alike(a: &Move, b: &Move) -> bool {
    a.part() == b.part() && a.action() == b.action()
}

fn part_text(part: &Form) -> String {
    let board = part.picture().map(|picture| format!("\n{}", boards::text(&picture)));
    part.abridged(200) + &board.unwrap_or_default()
}

fn sentence(by: Option<Player>, moves: &[Move], in_sum: bool) -> String {
    if moves.is_empty() {
        return by.map_or("Neither player has a winning move".into(), |player| {
            format!("{player} has no winning move")
        });
    }
    let mut sentence =
        format!("{} wins by ", by.map_or("The first player".into(), |player| player.to_string()));
    let mut part = None;
    for (place, made) in moves.iter().enumerate() {
        if sentence.len() > LEGEND_LENGTH {
            return sentence
                + &if moves.len() > MARKED_MOVES {
                    " and many more".into()
                } else {
                    format!(" and {} more", moves.len() - place)
                };
        }
        let is_new_part = in_sum && part.replace(made.part()) != Some(made.part());
        sentence += match (place, is_new_part) {
            (0, _) => "",
            (_, true) => "; ",
            _ => ", ",
        };
        if is_new_part {
            sentence += &format!("(part {}) ", made.part() + 1);
        }
        sentence += made.label();
    }
    sentence
}

/// The heaps of a game with entailing moves, which is no ordinary game: it has an outcome, but no moves are marked.
pub fn top_entails(game: &TopEntails, marks: Marks) -> Result<Figure> {
    let mut figure = Figure::position(&game.to_play(), Marks::None)?;
    if marks != Marks::None {
        let outcome = game.outcome().in_words();
        figure.scene.caption(Label::words(&format!("Outcome: {outcome}")));
    }
    Ok(figure)
}
