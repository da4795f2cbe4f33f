//! Ways to play several games at once other than the ordinary sum, and ways to play one other than in turn.

pub mod compounds;
mod duration;
pub mod entails;
pub mod hydra;
mod pass;
mod recursion;
pub mod richman;
