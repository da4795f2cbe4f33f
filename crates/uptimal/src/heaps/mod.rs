//! Games on heaps of counters: their rules, their sequences of nim values, and their periods.

pub mod code;
pub mod game;
mod general;
pub(crate) mod lanes;
pub mod packed;
pub mod period;
mod plain;
pub mod play;
mod rare;
pub mod sequence;
mod solver;
mod sweep;
mod witness;
