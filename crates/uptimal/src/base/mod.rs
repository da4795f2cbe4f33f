//! What everything else stands on: players, numbers, errors, limits and memo tables.

pub mod crew;
pub mod dyadic;
pub mod error;
pub mod interner;
pub mod limits;
pub mod outcome;
pub mod player;
pub mod stream;
pub mod table;
pub mod turns;
