//! Fox and Geese: Left moves a goose one step diagonally up the board, and Right the fox one step along any
//! diagonal. Nothing jumps or captures. A fox that gets past the geese can move for ever.

use crate::action::GridMove;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet, moved};
use crate::boards::layout::{Direction, Layout};
use crate::boards::symmetry::{Colours, Symmetry};
use crate::boards::text::Grid;
use crate::entry::{Entry, Topic};
use crate::ruleset::Position;
use crate::{Cell, boards};
use uptimal_values::{Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "fox_and_geese",
    title: "Fox and Geese",
    rules: "Fox and Geese: Left moves a goose `g` one step diagonally up, and Right the fox `f` one step along \
            any diagonal. The usual board has the geese on the bottom row and the fox at the top.",
    examples: &[("fox_and_geese(\"f.|..\")", "off")],
    topic: Topic::Loopy,
    ..Entry::on_grid(alphabet::<FoxAndGeese, _, _>, |given| fox_and_geese(given.board()?))
}];

/// A position of Fox and Geese, with `g` for a goose, `f` for the fox, `.` for empty and `#` for blocked. The usual
/// board has geese on every other cell of the bottom row from its first, and the fox on their colour near the
/// middle of the top row.
pub fn fox_and_geese(board: Grid) -> Result<Position> {
    boards::position(FoxAndGeese, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct FoxAndGeese;

const DIAGONALS: [Direction; 4] =
    [Direction(-1, -1), Direction(-1, 1), Direction(1, -1), Direction(1, 1)];

impl GridRules<3> for FoxAndGeese {
    const SYMBOLS: [char; 3] = ['.', 'g', 'f'];
    const SYMMETRY: Symmetry = Symmetry::None;
    const OWNERS: Colours = &[(1, 2)];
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
        mut visit: impl FnMut(GridMove, [B; 3]),
    ) {
        let own = 1 + by.index();
        for &direction in &DIAGONALS[..2 * own] {
            for from in at[own].and(&grid.before(&at[0], direction)).members() {
                let to = grid.next(from, direction);
                visit(GridMove::Step { from, to }, moved(at, own, from, to));
            }
        }
    }
}
