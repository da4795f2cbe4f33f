//! Structured results that several functions give, or that figures read.

mod as_given;
mod binary_columns;
mod description;
mod endgame;
mod explanation;
mod moves;
mod scores;
mod so_far;
mod thermograph;

pub use as_given::{AsGiven, Written, as_given};
pub use binary_columns::BinaryColumns;
pub use description::Description;
pub use endgame::GoReport;
pub use moves::{list_of, nim_moves};
pub use scores::{PointMove, ScoreReport};
pub use so_far::{Asked, low_and_high};
pub use thermograph::{NamedThermograph, Titled, thermograph};
