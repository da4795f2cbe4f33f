//! Amazons: move one of your amazons like a queen, then shoot an arrow from there like a queen.
//! The cell where it lands is blocked for good.

mod tactics;

use crate::action::GridMove;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet, moved, within};
use crate::boards::layout::{KINGS, Layout};
use crate::boards::symmetry::{Colours, Symmetry, union};
use crate::boards::text::Grid;
use crate::entry::{Entry, Section};
use crate::ruleset::{Opening, Position};
use crate::{Cell, boards};
use uptimal_values::{Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "amazons",
    title: "Amazons",
    rules: "Amazons: move your amazon (`x` or `o`) like a queen, then shoot an arrow like a queen, which \
            blocks its cell. A move is written from-to-arrow. The usual board, from 4 by 4 up, has four \
            amazons a side.",
    plainly: "Move one of your amazons like a chess queen: in a straight or diagonal line, over empty squares. \
            From where she lands she shoots an arrow in the same way. The square that it hits is burnt, and \
            nothing may cross it again.",
    opening: &["\"x...|....|...o\""],
    examples: &[("amazons(\"x...o\")", "+-2")],
    mcgs: &[Section::named("amazons")],
    ..Entry::on_grid(alphabet::<Amazons, _, _>, |given| amazons(given.board()?))
}];

/// An Amazons position, with `x` for Left, `o` for Right, `.` for empty and `#` for blocked. The usual
/// board, from 4 by 4 up, has four amazons a side, placed as in the tournament game.
pub fn amazons(board: Grid) -> Result<Position> {
    boards::position(Amazons, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Amazons;

/// The cells that a queen on any of `from` can reach over `empty`.
#[inline]
fn sight<B: Bits>(grid: &Layout<B>, from: &B, empty: &B) -> B {
    KINGS.iter().fold(B::default(), |seen, &direction| {
        seen.or(&grid.flood(grid.shift(from, direction).and(empty), empty, [direction]))
    })
}

impl GridRules<3> for Amazons {
    const SYMBOLS: [char; 3] = ['.', 'x', 'o'];
    const BLOCKS_CELLS: bool = true;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const MAY_LOOP: bool = false;
    const COLOURS: Colours = &[(1, 2)];

    fn name(&self) -> &'static str {
        "amazons"
    }

    fn start(&self, (rows, columns): (usize, usize), Cell { row, column }: Cell) -> Option<char> {
        let from_corner = (row.min(rows - 1 - row), column.min(columns - 1 - column));
        let is_amazon = from_corner == (0, (columns - 1) / 3) || from_corner == ((rows - 1) / 3, 0);
        (rows.min(columns) >= 4).then_some(if !is_amazon {
            '.'
        } else if 2 * row < rows {
            'x'
        } else {
            'o'
        })
    }

    #[inline]
    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 3],
        by: Player,
        mut visit: impl FnMut(GridMove, [B; 3]),
    ) {
        let own = 1 + by.index();
        for from in at[own].members() {
            for to in sight(grid, &B::bit(from), &at[0]).members() {
                let [empty, left, right] = moved(at, own, from, to);
                for arrow in sight(grid, &B::bit(to), &empty).members() {
                    visit(
                        GridMove::StepAndShoot(from, to, arrow),
                        [empty.toggled(arrow), left.clone(), right.clone()],
                    );
                }
            }
        }
    }

    #[inline]
    fn parts<B: Bits>(&self, grid: &Layout<B>, at: [B; 3], mut visit: impl FnMut([B; 3])) {
        grid.regions(union(&at), KINGS, |region| {
            if at[0].meets(&region) && !region.without(&at[0]).is_empty() {
                visit(within(&at, &region));
            }
        });
    }

    /// Each move fills one empty cell.
    fn value_bound<B: Bits>(&self, _: &Layout<B>, at: &[B; 3], player: Player) -> Option<i32> {
        Some(if at[1 + player.opponent().index()].is_empty() {
            0
        } else {
            -2 * at[0].count() as i32
        })
    }

    fn opening<B: Bits>(&self, grid: &Layout<B>, at: &[B; 3]) -> Option<Opening> {
        let (grid, sets) = grid.as_word(at)?;
        tactics::opening(grid, sets)
    }

    fn size<B: Bits>(&self, at: &[B; 3]) -> usize {
        at[0].count()
    }

    fn small_size<B: Bits>(&self, _: &Layout<B>) -> usize {
        4
    }

    /// The lead in cells that can be reached in one move, and in two.
    fn promise<B: Bits>(&self, grid: &Layout<B>, at: &[B; 3], player: Player) -> i32 {
        let reach = |player: Player| {
            let near = sight(grid, &at[1 + player.index()], &at[0]);
            (near.count() + near.or(&grid.around(&near, KINGS).and(&at[0])).count()) as i32
        };
        reach(player) - 2 * reach(player.opponent())
    }
}
