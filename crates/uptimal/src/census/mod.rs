//! Asking by machine whether a law holds, and for the smallest case in which it does not.
//!
//! A [`check`] tries a law on every item of a pool. A census asks whether a quantity of two games decides the same
//! quantity of their sum: it files every pair in a *cell*, by the quantities of its two parts, and the cell is
//! *settled* if all its sums agree. Both use every core, and no result depends on how many there are.
//!
//! ```
//! use uptimal::{Form, Game, Outcome, census};
//!
//! let pool = Game::born_by(2)?.into_iter().map(Form::from);
//! let outcomes = census::of_sums(pool, Form::outcome)?;
//! // A game that the second player wins is zero, so it changes no outcome. Two first-player wins decide nothing.
//! assert!(outcomes.cell(&Outcome::P, &Outcome::N).unwrap().is_settled());
//! assert_eq!(outcomes.cell(&Outcome::N, &Outcome::N).unwrap().groups.len(), 4);
//! # Ok::<(), uptimal::Error>(())
//! ```
//!
//! A [`Survey`] does the same with a time limit for each case, another operation than the sum, tests that can fail,
//! pools that are too long to store, and [`Shard`]s for several machines.

mod case;
mod law;
mod pairing;
mod plan;
mod shard;
mod survey;
mod table;

pub use crate::extent::Extent;
pub use case::{Case, CaseError, Limit, joint_extent};
pub use law::{Check, check};
pub use pairing::Pairing;
pub use plan::{Plan, Summary, of_sums};
pub use shard::Shard;
pub use survey::{Stopped, Survey};
pub use table::{Cell, Census, Group};
