//! Boards that rulesets share.

pub mod bits;
pub mod grid;
pub mod layout;
pub mod text;
