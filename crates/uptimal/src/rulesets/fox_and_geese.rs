//! Fox and Geese: Left moves a goose one step diagonally up the board, and Right the fox one step along any
//! diagonal. Nothing jumps or captures. A fox that gets past the geese can move for ever.

use crate::base::error::Result;
use crate::base::player::Player;
use crate::boards::bits::Bits;
use crate::boards::grid::{self, GridRules, Label, moved};
use crate::boards::layout::{Cell, Direction, Layout};
use crate::boards::symmetry::Symmetry;
use crate::boards::text::Grid;
use crate::form::Form;

/// A position of Fox and Geese, with `g` for a goose, `f` for the fox, `.` for empty and `#` for blocked. The usual
/// board has geese on every other cell of the bottom row from its first, and the fox on their colour near the
/// middle of the top row.
pub fn fox_and_geese<'a>(board: impl Into<Grid<'a>>) -> Result<Form> {
    grid::position_of!(FoxAndGeese, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct FoxAndGeese;

const DIAGONALS: [Direction; 4] =
    [Direction(-1, -1), Direction(-1, 1), Direction(1, -1), Direction(1, 1)];

impl GridRules<3> for FoxAndGeese {
    const SYMBOLS: [char; 3] = ['.', 'g', 'f'];
    const SYMMETRY: Symmetry = Symmetry::None;
    const MAY_LOOP: bool = true;

    fn name(&self) -> &'static str {
        "fox_and_geese"
    }

    fn start(&self, (rows, columns): (usize, usize), Cell { row, column }: Cell) -> Option<char> {
        let is_dark = (rows - 1 - row + column).is_multiple_of(2);
        let is_middle = column == columns / 2 || column + 1 == columns / 2;
        (rows.min(columns) >= 2).then_some(if is_dark && row == rows - 1 {
            'g'
        } else if is_dark && row == 0 && is_middle {
            'f'
        } else {
            '.'
        })
    }

    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 3],
        by: Player,
        mut visit: impl FnMut(Label, [B; 3]),
    ) {
        let own = 1 + by.index();
        for &direction in &DIAGONALS[..2 * own] {
            for from in at[own].and(&grid.before(&at[0], direction)).members() {
                let to = grid.next(from, direction);
                visit(Label::Two(from, to), moved(at, own, from, to));
            }
        }
    }
}
