//! Boards that look the same to both players.

use crate::form::Form;
use rustc_hash::FxHashSet;
use uptimal_rules::ruleset::Keep;
use uptimal_values::{Player, limits};

impl Form {
    /// Whether this is a position whose ruleset's symmetries show that G = -G: each player's options are the negatives
    /// of the other's. So it is on a square board of Domineering. `false` proves nothing.
    pub(crate) fn is_plainly_its_own_negative(&self) -> bool {
        let form = self.unsigned().0;
        let options = |player: Player| -> FxHashSet<(Form, bool)> {
            let in_own_view = |option: Form| {
                limits::poll();
                let (normal, negated) = option.normalized();
                (normal, negated != (player == Player::Right))
            };
            form.plain_options(player, Keep::Form).into_iter().map(in_own_view).collect()
        };
        form.as_position().is_some()
            && Player::BOTH.into_iter().all(|player| form.has_few_moves(player))
            && options(Player::Left) == options(Player::Right)
    }
}
