//! Settling one player's first moves side by side, so that a hard one holds up no other.

use super::proved::Proved;
use crate::outcome::Decider;
use uptimal_values::Player;
use uptimal_values::limits::Halt;

#[derive(Default)]
pub struct MoveSearch {
    /// Counts through the moves again and again. The first time each is only looked up, since the search that showed
    /// that the player wins has left a winning move in its table.
    turns: usize,
    deciders: Vec<Option<Box<Decider>>>,
}

impl MoveSearch {
    /// Gives the next move its turn. It is `false` if the moves are too many for that.
    pub fn round(&mut self, proved: &mut Proved, player: Player) -> Result<bool, Halt> {
        let count = proved.list_moves(player);
        let Some(place) = self.turns.checked_rem(count) else { return Ok(false) };
        self.turns += 1;
        self.deciders.resize_with(count, || None);
        if self.turns <= count {
            proved.look_up_move(player, place);
        } else if let Some((first, None)) = proved.first_moves(player).map(|moves| &moves[place]) {
            let decider =
                self.deciders[place].get_or_insert_with(|| Decider::new(first.result()).into());
            if let Some(reply_wins) = decider.round(player.opponent())? {
                self.deciders[place] = None;
                proved.learn_move(player, place, !reply_wins);
            }
        }
        Ok(true)
    }
}
