//! From the rules of a game to its values and its winning moves.

pub mod evaluator;
mod fold;
pub mod play;
mod reading;
mod recent;
pub mod ruleset;
