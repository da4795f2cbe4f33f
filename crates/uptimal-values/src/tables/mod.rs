//! The ways to remember what has been computed.

mod interner;
mod prefetch;
mod recent;
mod recursion;
mod shards;
mod shared;

pub use interner::Interner;
pub use prefetch::prefetch;
pub use recent::{OwnRecent, Recent};
pub use recursion::{recurse, recurse_freely};
pub use shards::{Shards, hash_of};
pub use shared::Table;
