//! Going through many cases on every core, each under limits of its own.

use super::{CaseError, Limit};
use crate::Limits;
use std::ops::Range;
use std::time::Duration;
use uptimal_values::limits::{check, reserve};
use uptimal_values::threads::in_order;

/// How each of many cases is tried.
///
/// A case that meets its own time limit, the memory limit or a limit on size is counted as [`Stopped`], and the rest
/// go on. Any other error ends the survey, as does a limit on the whole run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Survey {
    timeout: Option<Duration>,
}

impl Survey {
    /// Stops each case after this long.
    pub fn timeout(self, timeout: impl Into<Option<Duration>>) -> Survey {
        Survey { timeout: timeout.into() }
    }

    /// The result of `work` on one case, or else the message of the limit that stopped it. `items` gives the case, and
    /// is called only to tell an error where it arose.
    pub fn attempt<T, R, E: CaseError<T>>(
        &self,
        items: impl FnOnce() -> Result<Vec<T>, E>,
        work: impl Fn() -> Result<R, E>,
    ) -> Result<Result<R, String>, E> {
        let limits = self.timeout.into_iter().fold(Limits::default(), Limits::timeout);
        let run = || limits.run(&work).unwrap_or_else(|error| Err(error.into()));
        let result = run().or_else(|error| match error.limit() {
            // Earlier cases may have filled the tables, which are empty now.
            Some(Limit::Memory) => run(),
            _ => Err(error),
        });
        result.map(Ok).or_else(|error| match error.limit() {
            Some(Limit::Time | Limit::Memory | Limit::Size) => {
                // If the limit was that of the whole run, it is met again here.
                check();
                reserve(1 << 20);
                Ok(Err(error.to_string()))
            }
            Some(Limit::Interrupt) => Err(error),
            None => Err(error.in_case(&items()?)),
        })
    }
}

/// The cases that a limit stopped, of which nothing is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stopped {
    /// How many there are.
    pub count: u64,
    /// The index of the first, and the message of its limit.
    pub first: Option<(u64, String)>,
}

impl Stopped {
    pub(super) fn one(index: u64, reason: String) -> Stopped {
        Stopped { count: 1, first: Some((index, reason)) }
    }

    pub(super) fn merge(&mut self, other: Stopped) {
        self.count += other.count;
        self.first = self.first.take().into_iter().chain(other.first).min();
    }
}

/// What some cases have shown. Merging must not depend on how the cases were divided.
pub(super) trait Tally: Default + Send {
    /// Takes in the tally of the cases that come next.
    fn merge(&mut self, later: Self);
}

impl<T: Send> Tally for Vec<T> {
    fn merge(&mut self, later: Vec<T>) {
        self.extend(later);
    }
}

/// The tally of the cases with these indices, or else an error and the index up to which all were done.
pub(super) fn tally<S: Tally, E: From<crate::Error> + Send>(
    cases: Range<u64>,
    add: &(dyn Fn(&mut S, u64) -> Result<(), E> + Sync),
) -> Result<S, (E, u64)> {
    let work = |mut stretch: Range<u64>| {
        let mut tally = S::default();
        stretch.try_for_each(|index| add(&mut tally, index)).map(|()| (stretch.end, tally))
    };
    let (mut whole, mut done, mut result) = (S::default(), cases.start, Ok(()));
    let mut take = |part: Result<(u64, S), E>| {
        result = part.map(|(end, tally)| {
            done = end;
            whole.merge(tally);
        });
        result.is_ok()
    };
    let ended = Limits::default().run(|| in_order(cases, &work, &mut take));
    ended.map_err(E::from).and(result).map(|()| whole).map_err(|error| (error, done))
}

/// Tells a limit on the whole run how far the run had got.
pub(super) fn unfinished<T, E: CaseError<T>>((error, done): (E, u64), total: u64) -> E {
    match error.limit() {
        Some(Limit::Size) | None => error,
        Some(_) => error.with_progress(format!("{done} of {total} cases were done")),
    }
}
