//! Combinatorial game theory: who wins, by how much, and where to move.
//!
//! A [`Form`] is a game as it was given: a board, a heap, options in braces, or a sum of these. Its
//! value in normal play is a [`Game`], a small `Copy` handle with the usual operators.
//!
//! ```
//! use uptimal::rulesets::{domineering, nim};
//! use uptimal::{Form, Outcome, Player};
//!
//! let sum = domineering((2, 2))? + nim([5u8, 2, 4]) + "{2|0}".parse::<Form>()?;
//! assert_eq!(sum.value().to_string(), "1*3");
//! assert_eq!(sum.outcome(), Outcome::L);
//! assert_eq!(sum.value().mean(), 1.into());
//! for winning in sum.winning_moves(Player::Left).iter() {
//!     println!("{winning}");
//! }
//! # Ok::<(), uptimal::Error>(())
//! ```
//!
//! To add a game of your own, implement [`Ruleset`]. To bound a computation's time and memory, run it
//! under [`Limits`].

mod base;
mod boards;
pub mod census;
mod engine;
mod form;
mod game;
mod heaps;
mod loopy;
mod misere;
mod notation;
mod other_sums;
pub mod rulesets;
mod search;
mod theory;

pub use base::dyadic::{Dyadic, Integer, Natural};
pub use base::error::{Error, Result};
pub use base::limits::{Interrupt, Limits};
pub use base::outcome::Outcome;
pub use base::player::Player;
pub use engine::evaluator::Evaluator;
pub use engine::play::{Move, Moves};
pub use engine::ruleset::Ruleset;
pub use form::Form;
pub use game::Game;
pub use heaps::period::{Period, Periodicity};
pub use heaps::sequence::{NimValues, RareHeaps};
pub use loopy::{LoopyNimValue, rules::LoopyOption};
pub use misere::canonical::Misere;
pub use misere::certificate::Certificate;
pub use misere::genus::Genus;
pub use misere::quotient::{Quotient, Word};
pub use notation::{Printed, Style};
pub use other_sums::{compounds::Compound, richman::Richman};
pub use theory::explain::{Explanation, Step};
pub use theory::thermograph::Thermograph;
pub use theory::uptimal::Uptimal;

/// What Uptimal's own front ends need. It is not public interface, and changes without notice.
#[doc(hidden)]
pub mod internal;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/own-rulesets.md")]
struct OwnRulesetsPage;
