//! Running one cell of a worksheet.
//!
//! A cell gives what it would give in the whole worksheet, run from the top as a script. But only the definitions that
//! it uses are run, and those are remembered, so a heavy line delays no cell that can do without it.

mod outline;
mod results;
mod shown;

pub use results::Results;

use crate::typeset::Setter;
use outline::Outline;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use shown::Export;
use uptimal::Limits;
use uptimal_lang::failure::{Result, guarded};
use uptimal_lang::live::Update;
use uptimal_lang::{Failure, Session};

#[derive(Deserialize)]
pub struct Cell {
    /// The text of each cell from the top, down to the one that is to be run.
    cells: Vec<String>,
    /// Asks for just the statement with this index in the cell, whole and in this format.
    #[serde(default)]
    only: Option<(usize, Export)>,
}

impl Cell {
    /// A line with `working` announces each statement that is started, and one with `ok` ends each of the cell's own.
    pub fn run(
        &self,
        session: &Session,
        results: &mut Results,
        send: &mut dyn FnMut(Json),
    ) -> Result<()> {
        let outline = session.work(|_| Outline::new(&self.cells))?;
        let is_own = |place: &usize| outline.statements[*place].cell + 1 == self.cells.len();
        let own = (0..outline.statements.len()).filter(is_own).enumerate();
        let mut run = results.start(&outline, session);
        for (index, place) in own.filter(|own| self.only.is_none_or(|only| only.0 == own.0)) {
            let statement = &outline.statements[place];
            let (value, warnings) = run.result(place, &mut |started| {
                send(json!({"working": {"cell": started.cell, "line": started.line}}))
            });
            let show = |value| match (statement.name, self.only) {
                (Some(name), _) => Ok(json!({"ok": true, "defines": name})),
                (_, None) => session.work(|_| shown::shown(&value)),
                (_, Some((_, format))) => session.work(|_| shown::exported(&value, format)),
            };
            let mut answer =
                value.and_then(show).unwrap_or_else(|failure| placed(&failure, &outline));
            if answer["is_game"] == true {
                answer["script"] = outline.script_of(place).into();
            }
            answer["statement"] = json!({
                "index": index,
                "line": statement.line,
                "text": statement.text,
                "uses": statement.uses,
            });
            answer["warnings"] = [warnings, uptimal_lang::warnings::take()].concat().into();
            send(answer);
        }
        Ok(())
    }
}

/// `failure` with the cell that it is in, which may be that of a function that was called.
fn placed(failure: &Failure, outline: &Outline) -> Json {
    let mut json = failure.json();
    json["cell"] = failure.source_name().and_then(|name| outline.cell_named(name)).into();
    if let Some(report) = failure.partial().and_then(|partial| partial.report.downcast_ref()) {
        json["so_far"] =
            guarded(&Limits::default(), || Setter::default().blocks(report)).ok().into();
    }
    json
}

/// Gives `tell` a line with `so_far`, which the page shows until the next one, or until the statement ends.
pub fn tell_so_far(update: &Update, tell: fn(&str)) {
    if let Ok(blocks) = Setter::default().blocks(&update.so_far) {
        tell(&json!({"so_far": blocks}).to_string());
    }
}
