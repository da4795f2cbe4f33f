//! Fox and Geese: Left moves a goose one step diagonally up the board, and Right the fox one step along any
//! diagonal. Nothing jumps or captures. A fox that gets past the geese can move for ever.

use crate::Cell;
use crate::boards::text::Grid;
use crate::described::grid::{self, GridGame};
use crate::entry::{Entry, Topic};
use crate::ruleset::Position;
use std::sync::LazyLock;
use uptimal_values::Result;

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "fox_and_geese",
    title: "Fox and Geese",
    rules: "Fox and Geese: Left moves a goose `g` one step diagonally up, and Right the fox `f` one step along \
            any diagonal. The usual board has the geese on the bottom row and the fox at the top.",
    plainly: "Left moves a goose one step diagonally up the board. Right moves the fox one step along any \
            diagonal. Nothing is captured: the geese try to trap the fox.",
    opening: &["\"..f.|....|....|.g.g\""],
    examples: &[("fox_and_geese(\"f.|..\")", "off")],
    topic: Topic::Loopy,
    ..Entry::on_grid(|| GAME.alphabet(1), |given| fox_and_geese(given.board()?))
}];

/// A position of Fox and Geese, with `g` for a goose, `f` for the fox, `.` for empty and `#` for blocked. The usual
/// board has geese on every other cell of the bottom row from its first, and the fox on their colour near the
/// middle of the top row.
pub fn fox_and_geese(board: Grid) -> Result<Position> {
    grid::position(&GAME, board)
}

static GAME: LazyLock<GridGame> = LazyLock::new(|| {
    let geese = [".?|?g -> g?|?.", "?.|g? -> ?g|.?"];
    let fox = [".?|?f -> f?|?.", "?.|f? -> ?f|.?", "?f|.? -> ?.|f?", "f?|?. -> .?|?f"];
    GridGame::built_in("fox_and_geese", &['.', 'g', 'f'], [&geese, &fox], start)
});

fn start((rows, columns): (usize, usize), Cell { row, column }: Cell) -> Option<char> {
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
