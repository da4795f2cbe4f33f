//! Trying a stated law on every item of a pool.

use super::wording::{exported, method, with_stopped};
use crate::failure::{Result, catching};
use crate::reports::as_given;
use crate::value::{Context, Document, List, Object, Table, Value, played_out};
use std::time::Duration;
use uptimal::census::{Check, Survey};

/// Tries a law on each of `items`. `fault` gives the way in which an item fails, if it does.
pub fn faults<K: Ord + Send>(
    items: &List,
    timeout: Option<Duration>,
    fault: impl Fn(Value) -> Result<Option<K>> + Sync,
) -> Result<Check<Value, K>> {
    let item = |index| catching(|| Ok(items.get(index)));
    Survey::default().timeout(timeout).check(items.count()?, item, |item| catching(|| fault(item)))
}

pub fn check(
    context: Context,
    items: List,
    test: Value,
    timeout: Option<Duration>,
    play_out: Option<bool>,
) -> Result<CheckReport> {
    let is_played_out = play_out == Some(true);
    let found = faults(&items, timeout, |item| {
        let holds = played_out::during(is_played_out, || context.call(&test, [item])?.boolean())?;
        Ok((!holds).then_some(()))
    })?;
    Ok(CheckReport { items, found, is_played_out })
}

pub struct CheckReport {
    items: List,
    found: Check<Value>,
    is_played_out: bool,
}

impl CheckReport {
    fn fields_shown(&self, show: fn(&Value) -> Value) -> Vec<(&'static str, Value)> {
        vec![
            ("cases", self.items.len().into()),
            ("failures", self.found.failures().into()),
            ("stopped", self.found.stopped.count.into()),
            ("holds", self.found.holds().into()),
            ("counterexample", Value::or_none(self.found.smallest.first().map(show))),
            ("smallest", Value::List(self.found.smallest.iter().map(show).collect())),
            ("played_out", self.is_played_out.into()),
        ]
    }
}

impl Object for CheckReport {
    fn kind(&self) -> &'static str {
        "check"
    }

    fn show(&self) -> Result<Document> {
        let (cases, stopped) = (self.items.len(), &self.found.stopped);
        let document = match self.found.smallest.first() {
            Some(smallest) => Document::default()
                .line(format!(
                    "It fails in {} of {cases} cases. The smallest is ",
                    self.found.failures()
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
        Ok(with_stopped(document, stopped, |index| self.items.get(index))
            .line(method(self.is_played_out)))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        self.fields_shown(Value::clone)
    }

    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        self.fields_shown(as_given)
    }

    fn table(&self) -> Option<Table> {
        exported(self.json_fields())
    }
}
