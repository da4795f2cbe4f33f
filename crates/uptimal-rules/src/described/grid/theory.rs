//! All that follows from the rules alone, on boards up to some size.

use super::ending::{self, Measure};
use super::pattern::{Pattern, Patterns};
use super::rule::Rule;
use super::symmetries::{self, Symmetry};
use rustc_hash::FxHashSet;
use uptimal_values::Player;

pub struct Theory {
    /// In the order of the rules, which is the order in which moves are listed.
    pub patterns: Patterns,
    pub symmetries: Vec<Symmetry>,
    /// A proof that all play ends, if one was found.
    pub ending: Option<Vec<Measure>>,
    /// For each player, [`ending::stock`].
    pub stocks: [Option<(Vec<char>, usize)>; 2],
    pub is_impartial: bool,
    /// Whether all play ends, and either both players can move or neither can.
    pub is_all_small: bool,
}

impl Theory {
    /// Of Left's and Right's `rules`, which use these `symbols`, on boards with no side longer than `extent`.
    pub fn new(rules: [&[Rule]; 2], symbols: &[char], extent: usize) -> Theory {
        let patterns = rules.map(|rules| {
            let mut patterns = Vec::new();
            rules.iter().for_each(|rule| rule.add_patterns(extent, &mut patterns));
            let mut seen = FxHashSet::default();
            patterns.retain(|pattern| seen.insert(pattern.clone()));
            patterns
        });
        let needs = |pattern: &Pattern| {
            pattern.spots().iter().map(|spot| (spot.step, spot.before)).collect()
        };
        let [left, right] =
            patterns.each_ref().map(|own| own.iter().map(needs).collect::<FxHashSet<Vec<_>>>());
        let ending = ending::proof(&patterns, symbols);
        let mut sorted = patterns.clone();
        sorted.iter_mut().for_each(|own| own.sort_unstable());
        Theory {
            symmetries: symmetries::find(&sorted, symbols),
            stocks: Player::BOTH.map(|player| ending::stock(&patterns, symbols, player)),
            is_impartial: sorted[0] == sorted[1],
            is_all_small: ending.is_some() && left == right,
            ending,
            patterns,
        }
    }

    /// Whether any pattern asks for `symbol`.
    pub fn reads(&self, symbol: char) -> bool {
        self.patterns.iter().flatten().flat_map(Pattern::spots).any(|spot| spot.before == symbol)
    }

    /// Whether a move of `player` puts `symbol` on a cell.
    pub fn writes(&self, player: Player, symbol: char) -> bool {
        self.patterns[player.index()]
            .iter()
            .flat_map(Pattern::changes)
            .any(|spot| spot.after == symbol)
    }

    /// Whether `symbol` is drawn in the colour of `player`: `x` is Left's and `o` is Right's, and any other piece
    /// belongs to the one player who puts it down.
    pub fn owns(&self, player: Player, symbol: char) -> bool {
        match symbol {
            'x' | 'o' => symbol == ['x', 'o'][player.index()],
            _ => self.writes(player, symbol) && !self.writes(player.opponent(), symbol),
        }
    }

    /// Whether the reflection or turn with this number keeps the form of every board, with no symbol renamed.
    pub fn keeps(&self, image: usize) -> bool {
        self.symmetries.contains(&Symmetry { image, renamed: Vec::new(), negates: false })
    }
}
