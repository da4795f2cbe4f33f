//! Uptimal's figures. Each is laid out once as a [`Scene`], which is then written as SVG, PNG, TikZ or text.
//!
//! This crate's Rust items are not public interface: programs use `uptimal`.

#![doc(hidden)]
#![allow(missing_docs)]

mod backends;
pub mod boards;
pub mod cloud;
mod frame;
mod label;
mod latex;
pub mod networks;
mod paint;
mod palette;
pub mod plots;
mod scene;
pub mod tables;
pub mod thermographs;

pub use label::Label;
pub use latex::{escape_latex, escape_latex_in_maths};
pub use scene::Scene;
