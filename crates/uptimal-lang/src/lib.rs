//! The parser, the evaluator and the one registry of functions that Uptimal's front ends share.
//!
//! The language is public interface, but this crate's Rust items are not: programs use `uptimal`.

#![doc(hidden)]
#![allow(missing_docs)]

mod census;
mod eval;
mod failure;
pub mod figures;
pub mod files;
pub mod findings;
mod functions;
pub mod hosting;
pub mod machine;
mod output;
pub mod play;
mod pools;
mod registry;
mod session;
mod shard;
mod sweep;
mod syntax;
mod value;
pub mod warnings;

pub use failure::{Cause, Failure, suggestion};
pub use output::{Format, Output, json::structure};
pub use registry::manual::{examples, reference};
pub use registry::{Arity, Builtin, Parameter, builtins};
pub use session::{Script, Session};
pub use shard::Shard;
pub use sweep::{Rows, Sweep};
pub use syntax::statements::is_complete;
pub use value::Value;
