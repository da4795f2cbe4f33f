//! What a statement that a limit has stopped can still say.

use crate::failure::{Cause, Failure, Partial, Result, guarded};
use crate::output::{Format, Output, json};
use crate::value::{Document, Object, Value};
use std::sync::Arc;
use std::time::Duration;
use uptimal::{Limits, limits};
use uptimal_values::limits::afterwards;

/// Both take some milliseconds. These limits are for rules that are very slow, since a stop must come soon.
const TIME_TO_LOOK: Duration = Duration::from_millis(250);
const TIME_TO_WRITE: Duration = Duration::from_secs(1);

/// Does `work` under `limits`, and adds to a stop how far it got, written as `output` says.
pub fn within_limits<T>(
    limits: &Limits,
    output: Output,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let before = limits::nodes();
    guarded(limits, work).map_err(|failure| with_partial(failure, limits, output, before))
}

fn with_partial(failure: Failure, limits: &Limits, output: Output, nodes_before: u64) -> Failure {
    if failure.cause() == Cause::Input || failure.partial().is_some() {
        return failure;
    }
    // At the limit on memory the tables were emptied, so there is nothing to look up.
    let to_look = (failure.cause() != Cause::Memory).then(|| afterwards(limits, TIME_TO_LOOK));
    let nodes = limits::nodes() - nodes_before;
    let report = match failure.note().and_then(|note| note.downcast_ref()) {
        Some(Value::Object(object)) => object.so_far(to_look.as_ref()),
        _ => None,
    };
    let Some(report) = report.or_else(|| (nodes > 0).then(|| Searched(nodes).into())) else {
        return failure;
    };
    // Prose would spoil a file of CSV.
    let is_csv = output.format == Format::Csv;
    let output = Output { format: if is_csv { Format::Text } else { output.format }, ..output };
    let written = guarded(&Limits::default().timeout(TIME_TO_WRITE), || {
        Ok(Partial {
            text: output.text(&report)?.0,
            json: json::structure(&report, 0)?,
            is_result: report.kind() == "description" && !is_csv,
            report: Arc::new(report.clone()),
        })
    });
    written.into_iter().fold(failure, Failure::with_partial)
}

/// All that can be said of searches that were for no question about one game.
struct Searched(u64);

impl Object for Searched {
    fn kind(&self) -> &'static str {
        "search"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::default().line(format!("Nodes searched: {}", self.0)))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("nodes", self.0.into())]
    }
}
