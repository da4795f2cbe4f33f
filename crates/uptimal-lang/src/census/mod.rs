//! The library's censuses and checks, on the language's values, with their reports.

mod case;
pub(crate) mod check;
mod plan;
mod report;
pub(crate) mod split;
mod wording;

pub use plan::Plan;
pub use report::{CensusReport, ONE_SIDED};
pub use wording::method;
