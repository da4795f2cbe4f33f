//! Backsliding Toads and Frogs: a piece may also slide one cell backwards, though it jumps only forwards.

use super::toads_and_frogs::CLASSIC;
use crate::action::GridMove;
use crate::boards;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet, moved};
use crate::boards::layout::{EAST, Layout, WEST};
use crate::boards::symmetry::{Colours, Symmetry};
use crate::boards::text::Grid;
use crate::entry::{Entry, Topic};
use crate::ruleset::Position;
use uptimal_values::{Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "backsliding_toads_and_frogs",
    title: "Backsliding Toads and Frogs",
    rules: "Toads and Frogs in which a piece may also slide one cell backwards.",
    examples: &[("backsliding_toads_and_frogs(\"t.\")", "on")],
    topic: Topic::Loopy,
    ..Entry::on_strip(alphabet::<Backsliding, _, _>, |given| {
        backsliding_toads_and_frogs(given.board()?)
    })
}];

/// A position of Backsliding Toads and Frogs, with `t`, `f` and `.`.
pub fn backsliding_toads_and_frogs(board: Grid) -> Result<Position> {
    boards::position(Backsliding, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Backsliding;

impl GridRules<3> for Backsliding {
    const SYMBOLS: [char; 3] = ['.', 't', 'f'];
    const SYMMETRY: Symmetry = Symmetry::Facing;
    const COLOURS: Colours = &[(1, 2)];
    const MAY_LOOP: bool = true;

    fn name(&self) -> &'static str {
        "backsliding_toads_and_frogs"
    }

    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 3],
        by: Player,
        mut visit: impl FnMut(GridMove, [B; 3]),
    ) {
        CLASSIC.moves(grid, at, by, &mut visit);
        let (own, back) = (1 + by.index(), [WEST, EAST][by.index()]);
        for from in at[own].and(&grid.before(&at[0], back)).members() {
            let to = grid.next(from, back);
            visit(GridMove::Step { from, to }, moved(at, own, from, to));
        }
    }
}
