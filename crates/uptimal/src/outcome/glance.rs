//! Who wins, as far as earlier work has shown it.

use super::summands::Summands;
use crate::form::Form;
use uptimal_solvers::search::Effort;
use uptimal_solvers::turns::{FIRST_TURN, within};
use uptimal_values::Player;

/// Enough to add up the values of the small parts, by which the search's table knows a position.
const GLANCE: u64 = FIRST_TURN / 8;

impl Form {
    /// Whether `player` wins moving first, if a theorem, the bounds, values that are known or the search's table
    /// give that at once.
    pub(crate) fn wins_at_a_glance(&self, player: Player) -> Option<bool> {
        let by_value = self.known_value().map(|value| value.wins_first(player));
        by_value.or_else(|| self.wins_alone(player, false)).or_else(|| {
            let sum = Summands::of(self.value_parts()?).ok()?;
            let search =
                |turn| sum.wins_by_search(player, Effort { turn, deepest: 64, is_glance: true });
            sum.wins_by_bounds(player)
                .or_else(|| within(GLANCE, search).ok()?)
                .or_else(|| within(GLANCE, |turn| sum.wins_by_values(player, turn)).ok()?)
        })
    }
}
