//! The figures of games: each asks the library what there is to show, and hands that to a layout.

mod order;
mod play;
mod position;
mod scoring;
mod temperature;
mod tree;

pub use order::{check_order_size, order};
pub use position::{Marks, top_entails};
pub use temperature::{NamedThermograph, named_thermographs};

/// The most positions in a tree, a graph or an order.
const MAX_NODES: usize = 400;
