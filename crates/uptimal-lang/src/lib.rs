//! The parser, the evaluator and the one registry of functions that Uptimal's front ends share.
//!
//! The language is public interface, but this crate's Rust items are not: programs use `uptimal`.

#![doc(hidden)]
#![allow(missing_docs)]

mod eval;
mod failure;
mod functions;
mod output;
mod registry;
mod session;
mod syntax;
mod value;

pub use failure::{Cause, Failure, suggestion};
pub use output::{Format, Output};
pub use registry::manual::{examples, reference};
pub use session::{Script, Session};
pub use syntax::statements::is_complete;
