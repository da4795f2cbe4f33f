//! Backsliding Toads and Frogs: a piece may also slide one cell backwards, though it jumps only forwards.

use crate::boards::text::Grid;
use crate::described::grid::{self, GridGame};
use crate::entry::{Entry, Topic};
use crate::ruleset::Position;
use std::sync::LazyLock;
use uptimal_values::Result;

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "backsliding_toads_and_frogs",
    title: "Backsliding Toads and Frogs",
    rules: "Toads and Frogs in which a piece may also slide one cell backwards.",
    plainly: "Left's toads face right, and Right's frogs face left. Move one of yours one step forward or \
            backward onto an empty square, or jump it forward over one enemy. Play may go on for ever, which \
            is a draw.",
    opening: &["\"tt..ff\""],
    examples: &[("backsliding_toads_and_frogs(\"t.\")", "on")],
    topic: Topic::Loopy,
    ..Entry::on_strip(|| GAME.alphabet(1), |given| backsliding_toads_and_frogs(given.board()?))
}];

/// A position of Backsliding Toads and Frogs, with `t`, `f` and `.`.
pub fn backsliding_toads_and_frogs(board: Grid) -> Result<Position> {
    grid::position(&GAME, board)
}

static GAME: LazyLock<GridGame> = LazyLock::new(|| {
    let toads = ["t. -> .t", "tf. -> .ft", ".t -> t."];
    let frogs = [".f -> f.", ".tf -> ft.", "f. -> .f"];
    GridGame::built_in("backsliding_toads_and_frogs", &['.', 't', 'f'], [&toads, &frogs], |_, _| {
        None
    })
});
