//! Games that are played for points: Go endgames with their kos, Dots and Boxes, and scoring games in general. It needs
//! none of the solvers of normal play, so it compiles beside them.
//!
//! Programs use the crate `uptimal`. What that exports of this one is kept from release to release, and the rest is
//! not.

pub mod dots;
pub mod games;
pub mod go;
pub mod ko;
pub mod part;
pub mod play;
