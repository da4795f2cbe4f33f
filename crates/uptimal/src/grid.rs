//! Games of your own on a grid, on the bitboards that the built-in games use.
//!
//! Implement [`GridRules`], and [`position`] reads a drawing into a [`Form`]. Boards of up to 64, 128 and 256 cells are
//! fixed words. Reflections, pictures, named moves and [`pools`](crate::pools) come with it. The engines trust
//! what the rules declare, so hold them against [`Form::played_out`] on small boards.
//!
//! ```
//! use uptimal::Player;
//! use uptimal::grid::{self, Bits, Cell, EAST, GridMove, GridRules, Layout, ORTHOGONAL, SOUTH, Symmetry};
//!
//! /// Left covers two empty cells of a column, and Right two of a row.
//! #[derive(Clone, PartialEq, Eq, Hash)]
//! struct Dominoes;
//!
//! impl GridRules<1> for Dominoes {
//!     const SYMBOLS: [char; 1] = ['.'];
//!     const SYMMETRY: Symmetry = Symmetry::Crossed;
//!     const MAY_LOOP: bool = false;
//!
//!     fn name(&self) -> &'static str {
//!         "dominoes"
//!     }
//!
//!     fn start(&self, _: (usize, usize), _: Cell) -> Option<char> {
//!         Some('.')
//!     }
//!
//!     fn moves<B: Bits>(&self, grid: &Layout<B>, at: &[B; 1], by: Player, mut visit: impl FnMut(GridMove, [B; 1])) {
//!         let ([empty], along) = (at, [SOUTH, EAST][by.index()]);
//!         for first in empty.and(&grid.before(empty, along)).members() {
//!             let second = grid.next(first, along);
//!             visit(GridMove::Cover(first, second), [empty.toggled(first).toggled(second)]);
//!         }
//!     }
//!
//!     fn parts<B: Bits>(&self, grid: &Layout<B>, [empty]: [B; 1], mut visit: impl FnMut([B; 1])) {
//!         grid.regions(empty, ORTHOGONAL, |region| visit([region]));
//!     }
//! }
//!
//! assert_eq!(grid::position(Dominoes, (4, 5))?.value().to_string(), "1");
//! # Ok::<(), uptimal::Error>(())
//! ```

pub use uptimal_rules::Cell;
pub use uptimal_rules::action::GridMove;
pub use uptimal_rules::boards::bits::Bits;
pub use uptimal_rules::boards::grid::{GridRules, moved, within};
pub use uptimal_rules::boards::layout::{
    ALONG_ROWS, Direction, EAST, KINGS, Layout, NORTH, ORTHOGONAL, SOUTH, WEST,
};
pub use uptimal_rules::boards::state::{At, Beside, State};
pub use uptimal_rules::boards::symmetry::{Colours, Symmetry, union};

use crate::form::Form;
use uptimal_rules::boards::{self, text::Grid};
use uptimal_values::Result;

/// The position of `rules` on `board`, which is a drawing or the size of the usual starting board.
pub fn position<'a, G: GridRules<N>, const N: usize>(
    rules: G,
    board: impl Into<Grid<'a>>,
) -> Result<Form> {
    position_with(rules, board, ())
}

/// The same for a game that has a [`State`] beside its cells.
pub fn position_with<'a, G: GridRules<N, S>, const N: usize, S: Beside>(
    rules: G,
    board: impl Into<Grid<'a>>,
    state: S,
) -> Result<Form> {
    uptimal_solvers::engines::specialise::<At<u64, N, S>>();
    let drawing = boards::grid::drawing(&rules, board.into())?;
    boards::placed(rules, false, &drawing, state).map(Form::from)
}
