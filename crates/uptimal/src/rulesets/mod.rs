//! The built-in games. Each function gives a position as a [`Form`](crate::Form).

mod domineering;
mod nim;

pub use crate::boards::text::Grid;
pub use domineering::domineering;
pub use nim::nim;
