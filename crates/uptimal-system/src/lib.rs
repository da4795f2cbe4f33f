//! What the command and the Python package share and a browser lacks: files, and the size of the machine.
//!
//! This crate's Rust items are not public interface.

#![doc(hidden)]
#![allow(missing_docs)]

pub mod files;
pub mod machine;
pub mod provenance;
