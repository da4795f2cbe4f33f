//! What can be said about a value: temperature, infinitesimals, and how it simplifies.

pub mod explain;
mod heating;
mod infinitesimal;
mod pools;
mod reduced;
pub mod thermograph;
pub mod uptimal;
mod wall;
