//! The expression language that Uptimal's front ends share. It touches neither files nor the machine.
//!
//! The language is public interface, but this crate's Rust items are not: programs use `uptimal`.
//!
//! Each group of modules below uses only the groups before it.

#![doc(hidden)]
#![allow(missing_docs)]

// From text to trees.
pub mod failure;
mod source;
mod stopped;
mod syntax;

// The runtime, which knows no built-in function until a session is given a library of them.
pub mod declare;
mod eval;
pub mod live;
mod manual;
pub mod output;
mod session;
pub mod value;
pub mod warnings;

// What the functions and the front ends are made of.
pub mod census;
pub mod figures;
pub mod findings;
pub mod play;
mod pools;
mod reports;
mod sweep;

// The library of functions.
pub mod functions;

// Values as JSON, which the library's functions build again.
pub mod saved;

pub use failure::{Cause, Failure, suggestion};
pub use functions::library;
pub use manual::reference;
pub use output::{Format, Output, json::structure};
pub use session::{Script, Session};
pub use sweep::{Rows, Sweep};
pub use syntax::Symbol;
pub use syntax::statements::is_complete;
pub use uptimal::census::Shard;
pub use value::{Builtin, Value};
