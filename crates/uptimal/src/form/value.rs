//! From a form to its value.

use super::{Form, Kind, Repr, View};
use crate::base::limits;
use crate::base::player::Player;
use crate::base::table::recurse;
use crate::game::Game;

/// A sum with more parts than this is added half by half, since its halves may be shared.
const MAX_FLATTENED: u64 = 64;

impl Form {
    /// The value in normal play. This forgets the form.
    pub fn value(&self) -> Game {
        let node = match &self.0 {
            Repr::Canonical(game) => return *game,
            Repr::Built(node) => node,
        };
        if let Some(&value) = node.value.get() {
            return value;
        }
        // Computed outside the cell, so that no thread waits where it cannot be interrupted.
        let value = limits::descend(|| self.evaluate());
        *node.value.get_or_init(|| value)
    }

    /// The value, if it has been computed.
    pub(crate) fn known_value(&self) -> Option<Game> {
        match &self.0 {
            Repr::Canonical(game) => Some(*game),
            Repr::Built(node) => node.value.get().copied(),
        }
    }

    fn evaluate(&self) -> Game {
        match self.view() {
            View::Canonical(game) => game,
            View::Built(Kind::Options([left, right])) => {
                Game::new(left.iter().map(Form::value), right.iter().map(Form::value))
            }
            View::Built(Kind::Sum(a, b)) if self.part_count() > MAX_FLATTENED => {
                a.value() + b.value()
            }
            View::Built(Kind::Sum(..)) => self.parts().iter().map(Form::value).sum(),
            View::Built(Kind::Negative(inner)) => -inner.value(),
            View::Built(Kind::Ordinal { base, branch }) => ordinal_sum(base, branch.value()),
            View::Built(Kind::Position(placed)) => placed.value(),
        }
    }
}

/// By the colon principle only the value of the branch matters, but the base's own options do.
fn ordinal_sum(base: &Form, branch: Game) -> Game {
    if let Some(base) = base.as_canonical() {
        if let (Some(m), Some(n)) = (base.as_nimber(), branch.as_nimber()) {
            return Game::nimber(m + n);
        }
        if base.as_integer().zip(branch.as_integer()).is_some_and(|(m, n)| m.sign() == n.sign()) {
            return base + branch;
        }
    }
    let options = Player::BOTH.map(|player| base.options(player).iter().map(Form::value).collect());
    graft(&options, branch)
}

/// The ordinal sum of `branch` on a base whose options have the values `options`.
pub(crate) fn graft(options: &[Vec<Game>; 2], branch: Game) -> Game {
    limits::expect_depth(&branch.birthday());
    recurse(branch, |branch, again| {
        let [left, right] = Player::BOTH.map(|player| {
            let in_base = options[player.index()].iter().copied();
            in_base.chain(branch.unordered_options(player).map(&mut *again)).collect::<Vec<_>>()
        });
        Game::new(left, right)
    })
}
