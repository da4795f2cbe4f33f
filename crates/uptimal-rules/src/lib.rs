//! The rules of games: the [`Ruleset`] trait and its facets, the boards that games share, and the catalogue of built-in
//! games. It knows nothing of any solver, so what checks a solver's work can stand on this crate alone.
//!
//! Programs use the crate `uptimal`. What that exports of this one is kept from release to release, and the rest is
//! not.

pub mod action;
pub mod argument;
pub mod boards;
mod cell;
pub mod described;
pub mod entry;
pub mod games;
pub mod graphs;
pub mod heaps;
pub mod identity;
pub mod picture;
pub mod ruleset;

pub use cell::Cell;
pub use ruleset::{Position, Ruleset};
