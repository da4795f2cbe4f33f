//! Boards that rulesets share.

pub mod bits;
pub mod edge_list;
pub mod graph;
mod graph6;
pub mod grid;
pub mod layout;
pub mod network;
pub mod symmetry;
pub mod text;
