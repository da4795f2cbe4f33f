//! Structured results that several functions give, or that figures read.

mod as_given;
mod binary_columns;
mod description;
mod explanation;
mod moves;
mod thermograph;

pub use as_given::{AsGiven, as_given};
pub use binary_columns::BinaryColumns;
pub use description::Description;
pub use moves::list_of;
pub use thermograph::NamedThermograph;
