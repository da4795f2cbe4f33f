//! Several methods on one question, where nothing cheap tells which is fastest. They take turns that double in
//! length. Each keeps its tables, so a turn that ends loses little, and only the time depends on the clock.

use super::error::Error;
use super::limits::{self, EndOfTurn, Limits};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::Duration;

pub const FIRST_TURN: Duration = Duration::from_millis(2);

/// The result of `work`, unless it takes longer than `turn`.
pub fn within<T>(turn: Duration, work: impl FnOnce() -> T) -> Option<T> {
    let Some(result) = unless_turn_ends(|| Limits::turn(turn).run(work)) else {
        // It may have been a turn further out that ended.
        limits::check();
        return None;
    };
    Some(result.unwrap_or_else(|error| limits::stop(error)))
}

/// The result of `work`, unless some turn that it is part of ends: for a boundary that nothing may unwind through.
pub fn unless_turn_ends<T>(work: impl FnOnce() -> T) -> Option<T> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(result) => Some(result),
        Err(payload) if payload.is::<EndOfTurn>() => None,
        Err(payload) => resume_unwind(payload),
    }
}

/// One of the methods. It drops out when it fails in a way that another may not.
pub struct Method {
    is_its_own: fn(&Error) -> bool,
    failure: Option<Error>,
}

impl Method {
    /// `is_its_own` tells the failures after which the others go on.
    pub fn new(is_its_own: fn(&Error) -> bool) -> Method {
        Method { is_its_own, failure: None }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// The result of `work`, unless the turn ends first or this method has dropped out.
    pub fn take_turn<T>(&mut self, turn: Duration, work: impl FnOnce() -> T) -> Option<T> {
        if self.has_failed() {
            return None;
        }
        match Limits::default().run(|| within(turn, work)) {
            Ok(result) => return result,
            Err(error) if (self.is_its_own)(&error) => self.failure = Some(error),
            Err(error) => limits::stop(error),
        }
        None
    }

    /// Stops with this method's failure, if it has one and `others_have_failed`.
    pub fn give_up_if(&self, others_have_failed: bool) {
        if let Some(error) = self.failure.clone().filter(|_| others_have_failed) {
            limits::stop(error);
        }
    }
}

/// Whether a method ran out of room.
pub fn is_out_of_room(error: &Error) -> bool {
    matches!(error, Error::Memory(_) | Error::TooLarge(_))
}
