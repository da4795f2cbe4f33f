//! The ordinal sum of values.

use super::store::Game;
use crate::limits;
use crate::player::Player;
use crate::tables::recurse;

/// The ordinal sum of `branch` on a base whose options have the values `options`.
pub fn graft(options: &[Vec<Game>; 2], branch: Game) -> Game {
    limits::expect_depth(&branch.birthday());
    recurse(branch, |branch, again| {
        let [left, right] = Player::BOTH.map(|player| {
            let in_base = options[player.index()].iter().copied();
            in_base.chain(branch.unordered_options(player).map(&mut *again)).collect::<Vec<_>>()
        });
        Game::new(left, right)
    })
}
