//! Games whose moves remove cells from a set, given by what each move needs and removes.

mod board;
mod cells;
mod game;
mod kernel;
mod refinement;
mod shapes;

pub(super) use board::restore;
pub use board::{met, parts_of, position};
pub use cells::Cells;
pub(super) use game::FAMILY;
pub use game::{RemovalGame, Take};
