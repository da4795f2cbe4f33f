//! Values as JSON, and back.
//!
//! The JSON is an object with up to three fields, and is shallow however deep the value is.
//!
//! | Field | Holds |
//! |---|---|
//! | `games` | The [steps](packing) that build every game in the value |
//! | `nodes` | Arrays that start with a kind, and go on with items |
//! | `value` | One item |
//!
//! An *item* is `null`, a boolean, a string, an integer, or `[n]` for the earlier node at place n. The meaning of a
//! kind never changes. `reading.rs` has them all.

pub mod file;
mod frozen;
pub mod packing;
mod reading;
mod writing;

pub use reading::from_json;
pub use writing::to_json;

/// How deep values may lie within each other.
const MAX_DEPTH: usize = 10_000;

/// More than the largest product or power of the language has.
const MAX_DIGITS: usize = 1 << 21;
