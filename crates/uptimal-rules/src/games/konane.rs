//! Konane: jump one of your stones over an adjacent enemy stone into the empty cell beyond, and
//! remove that stone. The jump may go on in the same straight line.

use crate::action::GridMove;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet, moved, within};
use crate::boards::layout::{Layout, ORTHOGONAL};
use crate::boards::symmetry::{Colours, Symmetry, union};
use crate::boards::text::Grid;
use crate::entry::Entry;
use crate::ruleset::Position;
use crate::{Cell, boards};
use uptimal_values::{Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "konane",
    title: "Konane",
    rules: "Konane: jump your stone (`x` or `o`) over an enemy into an empty cell and remove the enemy; the \
            jump may go on in a straight line. The usual board alternates from `x`, with two stones taken from \
            the middle.",
    plainly: "Jump one of your stones over an enemy stone beside it, along a row or a column, into an empty \
            square. The enemy stone leaves the board. The same stone may go on jumping in a straight line.",
    opening: &["\"xoxox|oxoxo|x..ox|oxoxo\""],
    examples: &[("konane(\"xo.o.\")", "1")],
    ..Entry::on_grid(alphabet::<Konane, _, _>, |given| konane(given.board()?))
}];

/// A Konane position, with `x` for Left, `o` for Right, `.` for empty and `#` for blocked. The usual
/// board alternates from `x`, with two neighbours taken from the middle of the middle row.
pub fn konane(board: Grid) -> Result<Position> {
    boards::position(Konane, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Konane;

impl GridRules<3> for Konane {
    const SYMBOLS: [char; 3] = ['.', 'x', 'o'];
    const SYMMETRY: Symmetry = Symmetry::Square;
    const MAY_LOOP: bool = false;
    const COLOURS: Colours = &[(1, 2)];

    fn name(&self) -> &'static str {
        "konane"
    }

    fn start(&self, (rows, columns): (usize, usize), Cell { row, column }: Cell) -> Option<char> {
        let is_taken = row == rows / 2 && (column == columns / 2 || column + 1 == columns / 2);
        Some(if is_taken { '.' } else { Self::SYMBOLS[1 + (row + column) % 2] })
    }

    #[inline]
    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 3],
        by: Player,
        mut visit: impl FnMut(GridMove, [B; 3]),
    ) {
        let (own, other) = (1 + by.index(), 1 + by.opponent().index());
        for direction in ORTHOGONAL {
            let springboards =
                grid.before(&at[other].and(&grid.before(&at[0], direction)), direction);
            for from in at[own].and(&springboards).members() {
                let (mut next, mut here) = (at.clone(), from);
                while springboards.has(here) {
                    let over = grid.next(here, direction);
                    let to = grid.next(over, direction);
                    next = moved(&next, own, here, to);
                    (next[other], next[0]) = (next[other].toggled(over), next[0].toggled(over));
                    here = to;
                    visit(GridMove::Step { from, to }, next.clone());
                }
            }
        }
    }

    #[inline]
    fn parts<B: Bits>(&self, grid: &Layout<B>, at: [B; 3], mut visit: impl FnMut([B; 3])) {
        // Stones only leave by a jump, so where no enemies touch nothing will ever move.
        let fronts = at[1].and(&grid.around(&at[2], ORTHOGONAL));
        let cells = union(&at);
        if cells == grid.all && !fronts.is_empty() {
            return visit(at);
        }
        grid.regions(cells, ORTHOGONAL, |region| {
            if fronts.meets(&region) {
                visit(within(&at, &region));
            }
        });
    }

    /// Each move of the opponent takes one of the player's stones.
    fn value_bound<B: Bits>(&self, _: &Layout<B>, at: &[B; 3], player: Player) -> Option<i32> {
        Some(-2 * at[1 + player.index()].count() as i32)
    }

    fn size<B: Bits>(&self, at: &[B; 3]) -> usize {
        at[1].count() + at[2].count()
    }

    fn small_size<B: Bits>(&self, _: &Layout<B>) -> usize {
        5
    }
}
