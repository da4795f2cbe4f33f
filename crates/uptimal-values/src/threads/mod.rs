//! The two ways to share work among threads: a crew on one recursion, and a stream along a list.

mod crew;
mod stream;

pub use crew::{Crew, cooperate};
pub use stream::{in_order, is_streaming, progress};
