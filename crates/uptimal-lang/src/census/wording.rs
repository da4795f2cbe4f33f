//! What the reports of censuses and checks say alike.

use crate::value::{Document, Table, Value, brief};
use uptimal::census::Stopped;

/// The line of a report that says how its games were solved.
pub fn method(is_played_out: bool) -> &'static str {
    match is_played_out {
        true => "Each game was played out move by move.",
        false => {
            "The engine's laws of sums were assumed: to test one of those, add play_out = true."
        }
    }
}

/// `document`, with a line on the cases that a limit stopped if there are any. `case` gives one from its index.
pub fn with_stopped(
    document: Document,
    stopped: &Stopped,
    case: impl Fn(u64) -> Value,
) -> Document {
    match &stopped.first {
        None => document,
        Some((index, reason)) => document
            .line(format!("Stopped by a limit, and so unknown: {}. The first is ", stopped.count))
            .name(brief(&case(*index)))
            .words(format!(": {reason}.")),
    }
}

/// What a check exports as: one row of its findings, without the list of counterexamples or the method.
pub fn exported(mut fields: Vec<(&str, Value)>) -> Option<Table> {
    fields.retain(|field| !["smallest", "played_out"].contains(&field.0));
    Some(Table::of_one_row(&fields))
}
