//! Graphs: the ways in which people write them, their families and operations, and all of them up to isomorphism.

mod classes;
mod coordinates;
pub mod edge_list;
mod families;
mod graph;
mod graph6;
mod isomorphism;
mod operations;
mod pools;
mod refinement;
mod trees;

pub use graph::{Graph, MAX_VERTICES};
