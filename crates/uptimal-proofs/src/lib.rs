//! Proofs of who wins a game, certificates of periods, and their checkers. They stand on the rules and on the
//! arithmetic of values, and on no solver. The manual's page `proof-format.md` specifies the files.
//!
//! A proof is the winner's strategy, as a list of [`steps`]. Each step is about a *goal*: a sum, with the claim that
//! the player to move wins it or that she loses it. To trust a proof, read [`check`] and [`goals`].
//!
//! This crate's Rust items are not public interface.

#![allow(missing_docs, reason = "it is public only to the crates above")]

pub mod check;
pub mod file;
pub mod goals;
pub mod ledger;
pub mod lemmas;
pub mod lookup;
pub mod period;
pub mod statement;
pub mod steps;
