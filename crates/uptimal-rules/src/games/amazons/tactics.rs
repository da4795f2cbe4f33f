//! Amazons for the search that counts moves. A board is the empty cells, the mover's amazons and the opponent's.

use super::sight;
use crate::boards::bits::Bits;
use crate::boards::layout::{ALONG_ROWS, Layout, NORTH, SOUTH};
use crate::boards::symmetry::least_reflection;
use crate::ruleset::{Board, NARROWEST, Opening, Ranked, Tactics, Targets};

pub fn opening(grid: Layout<u64>, [empty, left, right]: [u64; 3]) -> Option<Opening> {
    let bounds = grid.bounds(&(empty | left | right));
    // A territory is better counted by the search that splits, which knows its exact value.
    (left != 0 && right != 0 && bounds.height.min(bounds.width) >= NARROWEST)
        .then(|| Opening { tactics: Box::new(Counting { grid }), board: [empty, left, right, 0] })
}

struct Counting {
    grid: Layout<u64>,
}

#[inline]
fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// A move is listed as three bytes: the cells that the amazon goes from and to, and that of her arrow.
#[inline(always)]
fn after(&[empty, own, other, _]: &Board, listed: u32) -> Board {
    let [_, from, to, arrow] = listed.to_be_bytes().map(|cell| 1u64 << cell);
    [empty ^ from ^ to ^ arrow, other, own ^ from ^ to, 0]
}

impl Counting {
    #[inline(always)]
    fn each_move(&self, &[empty, own, ..]: &Board, mut visit: impl FnMut(u32)) {
        for from in own.members() {
            for to in sight(&self.grid, &(1 << from), &empty).members() {
                for arrow in sight(&self.grid, &(1 << to), &empty.toggled(from)).members() {
                    visit(u32::from_be_bytes([0, from, to, arrow].map(|cell| cell as u8)));
                }
            }
        }
    }

    /// `cells`, and those a king's step away.
    #[inline(always)]
    fn widened(&self, cells: u64) -> u64 {
        let rows = cells | self.grid.around(&cells, ALONG_ROWS);
        rows | self.grid.around(&rows, [NORTH, SOUTH])
    }

    /// The cells of `empty` that steps of a king reach from `from`.
    #[inline(always)]
    fn range(&self, from: u64, empty: u64) -> u64 {
        let mut reached = self.widened(from) & empty;
        loop {
            match self.widened(reached) & empty {
                grown if grown == reached => return reached,
                grown => reached = grown,
            }
        }
    }

    /// The least that a board is worth to the owner of the amazons `hers`.
    ///
    /// She only *plods*: an amazon takes one step, and shoots back at the cell that she left. So the cells of her
    /// amazons are never empty, and he is kept to the range that he has now. Each of his moves leaves one empty cell
    /// fewer there. She plods outside that range, where he cannot stop her.
    #[inline(always)]
    fn lead(&self, empty: u64, hers: u64, his: u64) -> i32 {
        let range = self.range(his, empty);
        let mut unvisited = empty & !range;
        for mut amazon in hers.members() {
            while let Some(step) = (self.widened(1 << amazon) & unvisited).first() {
                (amazon, unvisited) = (step, unvisited.toggled(step));
            }
        }
        count(empty & !range & !unvisited) - count(range)
    }

    /// A guess at how good a board is for the mover. The points were fitted to the moves that win soonest.
    #[inline(always)]
    fn promise(&self, &[empty, own, other, _]: &Board) -> i32 {
        let [seen, other_seen] = [own, other].map(|amazons| sight(&self.grid, &amazons, &empty));
        let (near, other_near) = (self.widened(seen) & empty, self.widened(other_seen) & empty);
        let (beside, can_move) = (self.widened(own) & empty, self.widened(empty));
        3 * count(beside)
            + 3 * count(seen)
            + 9 * count(near)
            + 7 * count(self.range(near, empty) | near)
            + 17 * count(seen & !other_seen)
            - 16 * count(beside & !other_seen)
            - 3 * count(self.widened(other) & empty)
            - 11 * count(other_near & !near)
            - 7 * count(other & can_move)
            - 4 * count(other & self.widened(seen))
    }
}

impl Tactics for Counting {
    fn count(
        &self,
        &mut [empty, own, other, _]: &mut Board,
        targets: Targets,
        is_favourite: bool,
    ) -> Option<bool> {
        targets.settle(
            is_favourite,
            || self.lead(empty, own, other),
            || self.lead(empty, other, own),
        )
    }

    fn list(&self, board: &Board, moves: &mut Vec<u32>) {
        self.each_move(board, |listed| moves.push(listed));
    }

    fn moves(&self, board: &Board, moves: &mut Ranked) {
        self.each_move(board, |listed| moves.push(self.promise(&after(board, listed)), listed));
    }

    fn play(&self, board: &mut Board, listed: u32) {
        *board = after(board, listed);
    }

    fn pass(&self, board: &mut Board) {
        board.swap(1, 2);
    }

    fn key(&self, &[empty, own, other, _]: &Board) -> u128 {
        let [low, high] = least_reflection(&self.grid, [empty | own, empty | other], true);
        u128::from(low) | u128::from(high) << 64
    }
}
