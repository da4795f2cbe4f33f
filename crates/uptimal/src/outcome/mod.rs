//! Who wins in normal play, and by which moves: by values or by search where play ends, and otherwise on its graph.

mod decide;
mod glance;
mod order;
mod summands;
mod winning_moves;

pub(crate) use decide::{Decider, SEARCH_SHARE};
pub use order::Comparison;
pub(crate) use summands::without_opposites;
