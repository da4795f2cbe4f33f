//! Games in which a move replaces one heap of counters by smaller ones.

mod code;
mod take_and_break;

pub use code::Code;
pub use take_and_break::TakeAndBreak;

/// The sizes of some heaps, of which there are usually few.
pub type Heaps = smallvec::SmallVec<[u64; 2]>;
