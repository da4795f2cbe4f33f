//! Fission: replace a stone by two in the empty cells on either side of it. Left splits it
//! vertically, and Right horizontally.

use crate::action::GridMove;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet, within};
use crate::boards::layout::{EAST, Layout, NORTH, ORTHOGONAL, SOUTH, WEST};
use crate::boards::symmetry::{Symmetry, union};
use crate::boards::text::Grid;
use crate::entry::{Entry, Section};
use crate::ruleset::Position;
use crate::{Cell, boards};
use uptimal_values::{Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "fission",
    title: "Fission",
    rules: "Fission: replace a stone `x` by two on either side of it, vertically for Left and horizontally for \
            Right. The usual board has one stone in the middle.",
    plainly: "Split a stone in two. Left puts the halves just above and below it, and Right on either side of \
            it. Both squares must be empty.",
    opening: &["\".....|..x..|.x.x.|.....|.....\""],
    examples: &[("fission(\".x.\")", "-1")],
    mcgs: &[Section::named("fission")],
    ..Entry::on_grid(alphabet::<Fission, _, _>, |given| fission(given.board()?))
}];

/// A Fission position, with `x` for a stone, `.` for empty and `#` for blocked. The usual board has one
/// stone in the middle.
pub fn fission(board: Grid) -> Result<Position> {
    boards::position(Fission, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Fission;

impl GridRules<2> for Fission {
    const SYMBOLS: [char; 2] = ['.', 'x'];
    const SYMMETRY: Symmetry = Symmetry::Crossed;
    const MAY_LOOP: bool = false;

    fn name(&self) -> &'static str {
        "fission"
    }

    fn start(&self, (rows, columns): (usize, usize), cell: Cell) -> Option<char> {
        Some(Self::SYMBOLS[usize::from((cell.row, cell.column) == (rows / 2, columns / 2))])
    }

    #[inline]
    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 2],
        by: Player,
        mut visit: impl FnMut(GridMove, [B; 2]),
    ) {
        let (a, b, word) = [(NORTH, SOUTH, "vertically"), (WEST, EAST, "horizontally")][by.index()];
        for stone in at[1].and(&grid.before(&at[0], a)).and(&grid.before(&at[0], b)).members() {
            let changed = B::bit(stone).toggled(grid.next(stone, a)).toggled(grid.next(stone, b));
            visit(GridMove::Act(stone, word), at.each_ref().map(|set| set.xor(&changed)));
        }
    }

    #[inline]
    fn parts<B: Bits>(&self, grid: &Layout<B>, at: [B; 2], mut visit: impl FnMut([B; 2])) {
        grid.regions(union(&at), ORTHOGONAL, |region| {
            if at[1].meets(&region) {
                visit(within(&at, &region));
            }
        });
    }

    /// Each move leaves one empty cell fewer.
    fn value_bound<B: Bits>(&self, _: &Layout<B>, at: &[B; 2], _: Player) -> Option<i32> {
        Some(-2 * at[0].count() as i32)
    }

    fn size<B: Bits>(&self, at: &[B; 2]) -> usize {
        at[0].count()
    }

    fn small_size<B: Bits>(&self, _: &Layout<B>) -> usize {
        8
    }
}
