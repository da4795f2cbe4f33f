//! The lines along which one player lays dominoes, all handled at once by shifts.
//!
//! A *run* is a longest stretch of given cells in one line. A domino is known by its first cell.

use crate::boards::bits::{Bits, Word};
use crate::boards::layout::Layout;

/// The columns of a board if `UPRIGHT`, and otherwise its rows.
#[derive(Clone, Copy)]
pub struct Lines<B, const UPRIGHT: bool> {
    stride: u32,
    first_column: B,
    last_column: B,
    /// The cells of a line.
    length: u32,
}

impl<B: Word, const UPRIGHT: bool> Lines<B, UPRIGHT> {
    /// The board has rows of under 64 cells.
    pub fn new(grid: &Layout<B>) -> Self {
        Lines {
            stride: grid.stride as u32,
            first_column: grid.first_column,
            last_column: grid.first_column << (grid.stride as u32 - 1),
            length: if UPRIGHT { grid.rows } else { grid.columns } as u32,
        }
    }
}

/// What is done with [`Lines`], whichever way they run.
pub trait Along<B: Word>: Copy {
    /// How far an index moves in one step.
    fn step(self) -> u32;
    /// The cells of a line.
    fn length(self) -> u32;
    /// The cell after each of `cells`.
    fn next(self, cells: B) -> B;
    /// The cell before each of `cells`.
    fn previous(self, cells: B) -> B;

    /// The cells next to any of `cells`.
    #[inline(always)]
    fn beside(self, cells: B) -> B {
        self.next(cells) | self.previous(cells)
    }

    /// Those of `cells` that lie between two others.
    #[inline(always)]
    fn enclosed(self, cells: B) -> B {
        cells & self.next(cells) & self.previous(cells)
    }

    /// The dominoes that lie within `cells`.
    #[inline(always)]
    fn within(self, cells: B) -> B {
        cells & self.previous(cells)
    }

    /// The dominoes that have any of `cells`.
    #[inline(always)]
    fn meeting(self, cells: B) -> B {
        cells | self.previous(cells)
    }

    /// The cells of `dominoes`.
    #[inline(always)]
    fn covered(self, dominoes: B) -> B {
        dominoes | dominoes << self.step()
    }

    /// As many dominoes as fit into `cells`, packed from the start of each run.
    #[inline(always)]
    fn packed(self, cells: B) -> B {
        let all = self.within(cells);
        let next = all << self.step();
        self.spread(all & !next, all & next, 2, |set, by| set << by)
    }

    /// The same, packed from the end of each run.
    #[inline(always)]
    fn packed_back(self, cells: B) -> B {
        let all = self.within(cells);
        let previous = all >> self.step();
        self.spread(all & !previous, all & previous, 2, |set, by| set >> by)
    }

    /// The cells of a run of `cells` from its first one of `seeds` on.
    #[inline(always)]
    fn onward(self, seeds: B, cells: B) -> B {
        self.spread(seeds, cells & self.next(cells), 1, |set, by| set << by)
    }

    /// What `reached` grows to by jumps of so many `cells` that land on `open`. The jumps double in each round.
    #[inline(always)]
    fn spread(self, mut reached: B, mut open: B, mut cells: u32, jump: impl Fn(B, u32) -> B) -> B {
        while cells < self.length() {
            let by = cells * self.step();
            reached = reached | jump(reached, by) & open;
            open = open & jump(open, by);
            cells *= 2;
        }
        reached
    }
}

impl<B: Word, const UPRIGHT: bool> Along<B> for Lines<B, UPRIGHT> {
    #[inline(always)]
    fn step(self) -> u32 {
        // The mask changes nothing, but spares a shift of 128 bits its test for a long step.
        if UPRIGHT { self.stride & 63 } else { 1 }
    }

    #[inline(always)]
    fn length(self) -> u32 {
        self.length
    }

    #[inline(always)]
    fn next(self, cells: B) -> B {
        (if UPRIGHT { cells } else { cells & !self.last_column }) << self.step()
    }

    #[inline(always)]
    fn previous(self, cells: B) -> B {
        (if UPRIGHT { cells } else { cells & !self.first_column }) >> self.step()
    }
}

/// How many members `set` has.
#[inline(always)]
pub fn count(set: impl Bits) -> i32 {
    set.count() as i32
}
