//! The engines. Each works on any rules, and knows nothing of forms.
//!
//! Programs use the crate `uptimal`. What that exports of this one is kept from release to release, and the rest is
//! not.

#![allow(missing_docs, reason = "most of it is public only to the crate above")]

pub mod engines;
pub mod fold;
pub mod heaps;
pub mod loopy;
pub mod path;
pub mod progress;
pub mod proving;
pub mod quotient;
pub mod search;
pub mod snapshot;
pub mod stowage;
pub mod turns;
