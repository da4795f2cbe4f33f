//! Boards that rulesets share.

pub mod bits;
pub mod graph;
pub mod grid;
pub mod layout;
pub mod network;
pub mod symmetry;
pub mod text;
