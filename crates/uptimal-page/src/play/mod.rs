//! Positions on the page: a turn of play, the reasons for a hint, and the explorer's tree.

mod explore;
pub mod scored;
mod trail;
mod turn;
mod why;

pub use explore::Explore;
pub use trail::Trail;
pub use turn::Turn;

use crate::typeset::inline;
use serde_json::Value as Json;
use std::time::Duration;
use uptimal::{Form, Limits};
use uptimal_lang::failure::{Result, refuse};

const MAX_MOVES: usize = 20_000;

/// `moves`, unless they are too many.
fn listed<T>(moves: &[T]) -> Result<&[T]> {
    if moves.len() > MAX_MOVES {
        refuse!("this position has too many moves to play on the page: the limit is {MAX_MOVES}");
    }
    Ok(moves)
}

/// The result of `work`, if it comes within a second and does not fail.
fn if_quick<T>(work: impl FnOnce() -> Option<T>) -> Option<T> {
    Limits::default().timeout(Duration::from_secs(1)).attempt(work).flatten()
}

/// The value of `form`, typeset, if it is found quickly.
fn value_of(form: &Form) -> Option<Json> {
    if_quick(|| inline(&form.clone().into()).ok())
}
