//! What the command and the Python package share and a browser lacks: files, the store of results, and the size
//! of the machine.
//!
//! This crate's Rust items are not public interface.

#![doc(hidden)]
#![allow(missing_docs)]

pub mod disk;
pub mod files;
pub mod machine;
pub mod provenance;
pub mod saving;
pub mod store;
