//! Work, counted in steps. Engines that share a question take turns of so many steps, so on one thread they do the
//! same work in every run, whatever the clock says.

use super::stack::DEPTH;
use super::{check_budgets, stop};
use crate::error::Error;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// The limits are looked at once in so many steps, which is some microseconds. A long step counts as this many.
const STEPS_PER_CHECK: u64 = 256;

/// This thread's count of steps, kept so that a step is one subtraction.
struct Counter {
    /// The count at which the limits are next looked at.
    next_check: Cell<u64>,
    /// The steps until then.
    left: Cell<u64>,
    /// The count at which the work inside [`Turn::bound`] is abandoned.
    bound: Cell<u64>,
}

thread_local! {
    static COUNTER: Counter = const {
        Counter {
            next_check: Cell::new(STEPS_PER_CHECK),
            left: Cell::new(STEPS_PER_CHECK),
            bound: Cell::new(u64::MAX),
        }
    };
}

impl Counter {
    #[inline]
    fn steps(&self) -> u64 {
        self.next_check.get() - self.left.get()
    }

    /// Sets the count, and looks at the limits again within `most` steps, or at the bound if that comes first.
    #[inline]
    fn set(&self, steps: u64, most: u64) {
        let left = most.min(self.bound.get().saturating_sub(steps));
        self.left.set(left);
        self.next_check.set(steps + left);
    }
}

/// The steps of work that this thread has done.
#[inline]
pub fn steps() -> u64 {
    COUNTER.with(Counter::steps)
}

/// Counts one small step of work, and now and then checks the limits. Past one, it abandons the current run, as
/// [`stop`] does. It costs about a nanosecond, so any loop that may be long can call it each time round.
#[inline]
pub fn poll() {
    poll_after(1);
}

/// [`poll`], for so many `steps` at once.
#[inline]
pub fn poll_after(steps: u64) {
    COUNTER.with(|counter| match counter.left.get().checked_sub(steps) {
        None => count_and_check(steps),
        Some(left) => counter.left.set(left),
    })
}

/// Checks the limits now: for a step that may be long.
pub fn check() {
    count_and_check(STEPS_PER_CHECK);
}

#[cold]
fn count_and_check(more: u64) {
    let is_past_bound = COUNTER.with(|counter| {
        counter.set(counter.steps() + more, STEPS_PER_CHECK);
        counter.steps() > counter.bound.get()
    });
    check_budgets();
    if is_past_bound {
        resume_unwind(Box::new(PastBound));
    }
}

/// What the work inside [`Turn::bound`] is abandoned with. It never gets further than that.
struct PastBound;

/// Why an engine gave no answer, though no limit was reached.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Halt {
    /// Its turn is over. It keeps its tables, so a longer turn goes on from about here.
    Paused,
    /// Play can go on for ever. These positions form a cycle.
    Cycle(Box<[String]>),
    /// A line of play is so long that it may never end, as this message says.
    TooLong(Box<str>),
}

impl Halt {
    /// Abandons the current run with this as its error: for an operation that returns no `Result`.
    #[cold]
    pub fn raise(self) -> ! {
        stop(match self {
            Halt::Paused => Error::invalid("unknown within this turn"),
            Halt::Cycle(positions) => Error::Cycle(positions.into()),
            Halt::TooLong(message) => Error::TooLong(message.into()),
        })
    }
}

/// How long an engine may work before it pauses. It is measured on the thread that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    end: u64,
}

impl Turn {
    /// A turn that is never over.
    pub const ENDLESS: Turn = Turn { end: u64::MAX };

    /// The next `length` steps. Some thousands take a millisecond.
    pub fn of(length: u64) -> Turn {
        Turn { end: steps().saturating_add(length) }
    }

    /// Gives [`Halt::Paused`] once this turn is over.
    #[inline]
    pub fn go_on(self) -> Result<(), Halt> {
        if steps() > self.end { Err(Halt::Paused) } else { Ok(()) }
    }

    /// The result of `work`, unless this turn is over first: for the arithmetic of values, whose operators return no
    /// `Result`. It is abandoned as at a limit, so it must not call a ruleset or any other code of a user's.
    #[inline]
    pub fn bound<T>(self, work: impl FnOnce() -> T) -> Result<T, Halt> {
        let (outer, depth) = (set_bound(|outer| outer.min(self.end)), DEPTH.get());
        let result = catch_unwind(AssertUnwindSafe(work));
        set_bound(|_| outer);
        result.map_err(|payload| {
            if !payload.is::<PastBound>() {
                resume_unwind(payload);
            }
            DEPTH.set(depth);
            Halt::Paused
        })
    }
}

/// `turn`, or the next `length` steps if those are over first.
pub fn shortened(turn: Turn, length: u64) -> Turn {
    Turn { end: turn.end.min(Turn::of(length).end) }
}

/// Changes the bound, and gives what it was.
#[inline]
fn set_bound(change: impl FnOnce(u64) -> u64) -> u64 {
    COUNTER.with(|counter| {
        let before = counter.bound.replace(change(counter.bound.get()));
        counter.set(counter.steps(), counter.left.get());
        before
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_ends_at_its_step_wherever_the_checks_fall() {
        for length in [0, 1, 7, 255, 256, 257, 1000] {
            let mut done = 0;
            let endless = || loop {
                poll();
                done += 1;
            };
            assert_eq!(Turn::of(length).bound::<()>(endless), Err(Halt::Paused));
            assert_eq!(done, length);
            // Outside the bound, steps go on freely.
            (0..300).for_each(|_| poll());
        }
    }
}
