//! From the rules of a game to its values and its winning moves.

pub mod any_form;
pub mod decide;
pub mod evaluator;
pub mod extent;
pub mod fold;
mod merged;
pub mod order;
pub mod play;
mod played_out;
pub mod position;
pub mod reading;
pub mod recent;
mod rest;
pub mod ruleset;
pub mod solitaire;
mod summands;
