//! Games on a grid whose rules rewrite a few cells.
//!
//! A `rule` is read once. For each size of board its `pattern`s are written out, their `theory` is derived, and both
//! are compiled into a `kernel` of masks and shifts.

mod board;
mod derived;
mod ending;
mod game;
mod kernel;
mod matcher;
mod pattern;
mod rule;
mod split;
mod symmetries;
mod theory;

pub use board::position;
pub(super) use board::restore;
pub use derived::Derived;
pub(super) use game::FAMILY;
pub use game::GridGame;
pub use rule::Directions;
