//! Writing and reading games. Every value that is written as text or Unicode reads back.

pub mod bars;
pub mod literal;
mod names;
mod print;
mod read;
mod shape;
mod style;

pub use print::Printed;
pub use read::{Readable, read};
pub use style::Style;

/// The deepest nesting of brackets that is read, and so the deepest that is written.
pub const MAX_NESTING: usize = 10_000;
