//! By how much a game is won: its stops, its up-bracket, its mean and its temperature. Where the canonical form is dear
//! they come from who wins the game beside numbers, ups and switches.
//!
//! The theorems behind that are about short games, and a search may finish without meeting a cycle. So only a form
//! whose rules promise that play ends is searched. Any other is measured by its value, which reports the cycle.

mod bounds;
mod heat;
mod infinitesimals;
mod race;
mod stops;
mod symmetry;

pub use bounds::Bounds;
pub(crate) use heat::Heat;
pub(crate) use race::{HEAD_START, Race};
pub(crate) use stops::{Core, StopSearch};
