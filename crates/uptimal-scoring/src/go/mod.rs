//! Go endgames: the regions of a board, their values and kos, and the final score.

mod board;
mod endgame;
mod region;
mod sgf;
mod shape;
mod stops;
mod value;

pub use board::{COLOURS, Go, Point};
pub use endgame::{Endgame, FinalScore, Region, ko_graphs};
pub use region::Worth;
pub use sgf::Sgf;
