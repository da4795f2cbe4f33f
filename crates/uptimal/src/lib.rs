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
//! | To | Use |
//! |---|---|
//! | Describe a game of your own | [`rulesets::GridGame`] or [`rulesets::RemovalGame`] |
//! | Program one | [`Ruleset`], or [`grid`] for one on a board |
//! | Bound time and memory | [`Limits`], and [`limits`] in loops of your own |
//! | Keep what was proved when a limit strikes | [`Inquiry`] |
//! | Ask which quantities survive addition | [`census`] |
//! | Compare partizan games in misère play | [`MisereValue`] |
//! | Go beyond short games | [`Form::side`], [`Surreal`] and [`Ordinal`] |
//! | Play for points, as in Go and Dots and Boxes | [`scoring`] |
//! | List every board of a size | [`pools`] |
//! | Play against the engine | [`play`] |
//! | Draw | The crate `uptimal-draw` |

pub mod census;
mod evaluator;
mod extent;
mod form;
pub mod grid;
mod heap_game;
mod inquiry;
mod loopy;
mod measure;
mod misere;
mod moves;
mod other_sums;
mod outcome;
pub mod play;
mod played_out;
pub mod pools;
pub mod rulesets;
pub mod scoring;
mod sensible;
mod structure;
mod transfinite_nim;
#[doc(hidden)]
pub mod unstable;

pub use evaluator::Evaluator;
pub use form::explain::{Explanation, Step};
pub use form::{Form, GameTree};
pub use inquiry::{Inquiry, Proved};
pub use loopy::{GameGraph, LoopyOption};
pub use measure::Bounds;
pub use misere::{Genus, Misere, MisereValue, Universe};
pub use moves::{Move, Moves};
pub use other_sums::{compounds::Compound, richman::Richman};
pub use outcome::Comparison;
pub use structure::Structure;
pub use uptimal_rules::action::{Action, HeapMove};
pub use uptimal_rules::argument::Argument;
pub use uptimal_rules::identity::Identity;
pub use uptimal_rules::picture;
pub use uptimal_rules::ruleset::{Facets, Hints, Identified, Knowledge, Presentation, Ruleset};
pub use uptimal_solvers::heaps::{NimValues, Period, Periodicity, RareHeaps};
pub use uptimal_solvers::loopy::nim_value::LoopyNimValue;
pub use uptimal_solvers::quotient::{Certificate, Evidence, PartizanQuotient, Quotient, Word};
pub use uptimal_values::limits::{Interrupt, Limits};
pub use uptimal_values::notation::{Printed, Style};
pub use uptimal_values::theory::thermograph::Thermograph;
pub use uptimal_values::theory::uptimal::Uptimal;
pub use uptimal_values::transfinite::{Ordinal, Surreal};
pub use uptimal_values::{Dyadic, Error, Game, Integer, Natural, Outcome, Player, Result};

/// The field of the whole numbers under the nim-sum and the nim product. [`Ordinal`] has the infinite ones.
pub mod nimbers {
    pub use uptimal_values::nimbers::{nim_inverse, nim_power, nim_product};
}

/// Keeping to the [`Limits`] in code of your own, and giving an engine a turn of so many steps.
///
/// ```
/// use std::time::Duration;
/// use uptimal::{Error, Limits, limits};
///
/// let endless = || loop {
///     limits::poll();
/// };
/// let stopped = Limits::default().timeout(Duration::from_millis(10)).run::<()>(endless);
/// assert!(matches!(stopped, Err(Error::Timeout(_))));
/// ```
pub mod limits {
    pub use uptimal_solvers::progress::nodes;
    pub use uptimal_values::limits::{
        Halt, Turn, check, descend, poll, reserve, steps, stop, threads, time_left,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/own-rulesets.md")]
struct OwnRulesetsPage;
