//! Graphs, and the ways in which people write them.

pub mod edge_list;
mod graph;
mod graph6;

pub use graph::{Graph, MAX_VERTICES};
