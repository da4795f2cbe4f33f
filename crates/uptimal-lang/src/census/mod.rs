//! Asking by machine whether a law holds, and for the smallest case in which it does not.

pub mod case;
pub mod check;
mod plan;
mod report;
pub mod split;

pub use plan::Plan;
pub use report::{Census, ONE_SIDED};
