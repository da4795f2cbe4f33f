//! Lists that are made item by item, however long they are.

pub mod boards;
pub mod choices;
mod columns;
pub mod lines;
pub mod random;
