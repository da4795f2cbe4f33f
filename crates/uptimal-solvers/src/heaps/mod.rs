//! Impartial take-and-break games: their sequences of nim values, their periods, and their winning moves.

mod general;
mod lanes;
mod packed;
pub(crate) mod period;
mod plain;
mod rare;
mod sequence;
mod solver;
mod sweep;
mod winning_moves;
mod witness;

pub use packed::Packed;
pub use period::{Period, Periodicity};
pub use sequence::{NimValues, RareHeaps, Sequence, rare_heaps, with_sequence};
pub(crate) use winning_moves::{value, winning_runs};
