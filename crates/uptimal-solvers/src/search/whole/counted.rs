//! One board with a game's own [`Tactics`], beside any value.

use super::Tree;
use super::packed::{Key, Packed};
use crate::search::table::{Handle, SearchId, Transpositions};
use crate::search::walk::{Effort, LOST, WON};
use uptimal_rules::ruleset::{Counted, Ranked, Tactics};
use uptimal_values::game::Stored;
use uptimal_values::limits::{Halt, Turn};
use uptimal_values::{Game, Player};

/// The search of the boards that have these tactics, whose table has this `id`.
#[derive(Clone, Copy)]
pub struct Counting<'a> {
    pub tactics: &'a dyn Tactics,
    pub id: SearchId,
}

impl Counting<'_> {
    /// Whether the player to move wins.
    pub fn wins_first(&self, root: Counted, effort: Effort) -> Result<bool, Halt> {
        super::wins_first(self, root, self.id, effort)
    }

    /// Gives `work` a way to ask the same of the table alone.
    pub fn glancing<T>(
        &self,
        work: impl FnOnce(&mut dyn FnMut(&Counted) -> Option<bool>) -> T,
    ) -> T {
        let table = Transpositions::<Packed>::of(self.id, false);
        let mut handle = Handle::new(&table);
        work(&mut |node| {
            handle.follow();
            let facts = handle.facts(&self.key(node));
            (facts & (WON | LOST) != 0).then_some(facts & WON != 0)
        })
    }
}

impl Tree for Counting<'_> {
    type Node = Counted;

    #[inline]
    fn settled(&self, node: &mut Counted, is_favourite: bool) -> Option<bool> {
        self.tactics.count(&mut node.board, node.targets, is_favourite)
    }

    #[inline]
    fn key(&self, node: &Counted) -> Key {
        Key::new(self.tactics.key(&node.board), node.rest)
    }

    #[inline]
    fn moves(&self, node: &Counted, _: Turn, moves: &mut Ranked) -> Result<(), Halt> {
        self.tactics.moves(&node.board, moves);
        if node.rest != Game::zero() {
            // A number is the last place to move in. A hot game is the first, since counts settle little beside one.
            let rank =
                if node.targets.to_win - node.targets.to_lose > COLD { i32::MIN } else { i32::MAX };
            for place in 0..node.rest.unordered_options(Player::Left).count() {
                moves.push(rank, IN_REST + place as u32);
            }
        }
        Ok(())
    }

    #[inline]
    fn after(&self, node: &Counted, listed: u32) -> Counted {
        match listed.checked_sub(IN_REST) {
            None => node.after_move(self.tactics, listed),
            Some(place) => {
                let option = node.rest.unordered_options(Player::Left).nth(place as usize);
                node.after_option(self.tactics, option.expect("it was listed"))
            }
        }
    }
}

/// Moves in the value are numbered from here, far above those of a board.
const IN_REST: u32 = 1 << 31;

/// The targets beside a value that is not hot lie at most this far apart.
const COLD: i32 = 2;
