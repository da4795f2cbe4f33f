//! Boards that rulesets share.

pub mod bits;
pub mod grid;
pub mod layout;
pub(crate) mod network;
mod on_grid;
pub mod state;
pub mod symmetry;
pub mod text;

pub use on_grid::{drawn, placed, position};
