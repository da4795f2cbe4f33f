//! Trying a stated law on every item of a pool.

use super::case::{self, Stopped, Tally, attempt, extent};
use crate::failure::Result;
use crate::reports::as_given;
use crate::value::{Context, Document, List, Object, Table, Value, played_out};
use std::time::Duration;
use uptimal::internal::Extent;

const KEPT: usize = 10;

/// The items of a pool, counted by the way in which each fails.
#[derive(Default)]
pub struct Failures {
    pub counts: [u64; 2],
    /// The smallest that fail, each with its index.
    pub smallest: Vec<(Extent, u64)>,
    pub stopped: Stopped,
}

impl Failures {
    /// `fault` gives the way in which an item fails, if it does.
    pub fn of(
        items: &List,
        timeout: Option<Duration>,
        fault: impl Fn(Value) -> Result<Option<usize>> + Sync,
    ) -> Result<Failures> {
        case::tally(0..items.count()?, |tally: &mut Failures, index| {
            match attempt(timeout, || items.get(index), || fault(items.get(index)))? {
                Ok(None) => {}
                Ok(Some(way)) => {
                    tally.counts[way] += 1;
                    tally.keep([(extent(&items.get(index)), index)]);
                }
                Err(reason) => tally.stopped.merge(Stopped::one(index, reason)),
            }
            Ok(())
        })
    }

    fn keep(&mut self, more: impl IntoIterator<Item = (Extent, u64)>) {
        self.smallest.extend(more);
        self.smallest.sort_unstable();
        self.smallest.truncate(KEPT);
    }

    pub fn smallest_of(&self, items: &List) -> Vec<Value> {
        self.smallest.iter().map(|&(_, index)| items.get(index)).collect()
    }
}

impl Tally for Failures {
    fn merge(&mut self, other: Failures) {
        self.counts = [0, 1].map(|way| self.counts[way] + other.counts[way]);
        self.keep(other.smallest);
        self.stopped.merge(other.stopped);
    }
}

pub fn check(
    context: Context,
    items: List,
    test: Value,
    timeout: Option<Duration>,
    play_out: Option<bool>,
) -> Result<Check> {
    let is_played_out = play_out == Some(true);
    let failures = Failures::of(&items, timeout, |item| {
        let holds = played_out::during(is_played_out, || context.call(&test, [item])?.boolean())?;
        Ok((!holds).then_some(0))
    })?;
    Ok(Check { smallest: failures.smallest_of(&items), items, failures, is_played_out })
}

pub struct Check {
    items: List,
    failures: Failures,
    smallest: Vec<Value>,
    is_played_out: bool,
}

impl Check {
    fn fields_shown(&self, show: fn(&Value) -> Value) -> Vec<(&'static str, Value)> {
        let (failures, stopped) = (self.failures.counts[0], self.failures.stopped.count);
        vec![
            ("cases", self.items.len().into()),
            ("failures", failures.into()),
            ("stopped", stopped.into()),
            ("holds", (failures + stopped == 0).into()),
            ("counterexample", Value::or_none(self.smallest.first().map(show))),
            ("smallest", Value::List(self.smallest.iter().map(show).collect())),
            ("played_out", self.is_played_out.into()),
        ]
    }
}

impl Object for Check {
    fn kind(&self) -> &'static str {
        "check"
    }

    fn show(&self) -> Result<Document> {
        let (cases, stopped) = (self.items.len(), &self.failures.stopped);
        let document = match self.smallest.first() {
            Some(smallest) => Document::default()
                .line(format!(
                    "It fails in {} of {cases} cases. The smallest is ",
                    self.failures.counts[0]
                ))
                .value(as_given(smallest))
                .words("."),
            None if stopped.count > 0 => Document::default().line(format!(
                "It is undecided: {} of {cases} cases passed, and none failed.",
                &cases - stopped.count
            )),
            None => Document::default().line(format!(
                "It holds in all {cases} cases. That is a check of those cases, not a proof."
            )),
        };
        Ok(stopped
            .show(document, |index| self.items.get(index))
            .line(case::method(self.is_played_out)))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        self.fields_shown(Value::clone)
    }

    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        self.fields_shown(as_given)
    }

    fn table(&self) -> Option<Table> {
        Some(Table::of_one_row(&self.json_fields()[..5]))
    }
}
