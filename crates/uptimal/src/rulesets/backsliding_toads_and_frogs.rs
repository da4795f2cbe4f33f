//! Backsliding Toads and Frogs: a piece may also slide one cell backwards, though it jumps only forwards.

use super::toads_and_frogs::CLASSIC;
use crate::base::error::Result;
use crate::base::player::Player;
use crate::boards::bits::Bits;
use crate::boards::grid::{self, GridRules, Label, moved};
use crate::boards::layout::{EAST, Layout, WEST};
use crate::boards::symmetry::{Colours, Symmetry};
use crate::boards::text::Grid;
use crate::form::Form;

/// A position of Backsliding Toads and Frogs, with `t`, `f` and `.`.
pub fn backsliding_toads_and_frogs<'a>(board: impl Into<Grid<'a>>) -> Result<Form> {
    grid::position_of!(Backsliding, board)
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
        mut visit: impl FnMut(Label, [B; 3]),
    ) {
        CLASSIC.moves(grid, at, by, &mut visit);
        let (own, back) = (1 + by.index(), [WEST, EAST][by.index()]);
        for from in at[own].and(&grid.before(&at[0], back)).members() {
            let to = grid.next(from, back);
            visit(Label::Two(from, to), moved(at, own, from, to));
        }
    }
}
