//! Who wins in normal play, and by which moves: by values or by search where play ends, and otherwise on its graph.

mod decide;
mod order;
mod summands;
mod winning_moves;

pub(crate) use decide::SEARCH_SHARE;
pub use order::Comparison;
