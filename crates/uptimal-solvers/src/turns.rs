//! Several methods on one question, where nothing cheap tells which is fastest. They take turns that double in
//! length. Each keeps its tables, so a turn that ends loses little. Turns are counted in steps, and not timed.

use uptimal_values::Error;
use uptimal_values::limits::{self, Halt, Limits, Turn};

/// The steps of a first turn, which take about a millisecond.
pub const FIRST_TURN: u64 = 1 << 12;

/// The result of `work` in a turn of this `length`, or `None` if it pauses.
pub fn within<T>(
    length: u64,
    work: impl FnOnce(Turn) -> Result<T, Halt>,
) -> Result<Option<T>, Halt> {
    match work(Turn::of(length)) {
        Err(Halt::Paused) => Ok(None),
        result => result.map(Some),
    }
}

/// One of the methods. It drops out when it runs out of room, since another may not.
#[derive(Default)]
pub struct Method {
    failure: Option<Error>,
}

impl Method {
    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// The result of `work` in a turn of this `length`, or `None` if it pauses or this method has dropped out.
    pub fn take_turn<T>(
        &mut self,
        length: u64,
        work: impl FnOnce(Turn) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        if self.has_failed() {
            return Ok(None);
        }
        match Limits::default().run(|| within(length, work)) {
            Ok(result) => return result,
            Err(error @ (Error::Memory(_) | Error::TooLarge(_))) => self.failure = Some(error),
            Err(error) => limits::stop(error),
        }
        Ok(None)
    }

    /// Stops with this method's failure, if it has one and `others_have_failed`.
    pub fn give_up_if(&self, others_have_failed: bool) {
        if let Some(error) = self.failure.clone().filter(|_| others_have_failed) {
            limits::stop(error);
        }
    }
}
