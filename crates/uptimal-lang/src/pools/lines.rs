//! Files with a game on each line.

use crate::eval::Context;
use crate::failure::{Failure, Result, fail, raising};
use crate::files;
use crate::session::Session;
use crate::value::{List, Value};
use std::path::Path;
use std::sync::Arc;

/// Each line is an expression, or else a drawing for `ruleset`. It is evaluated only when it is wanted.
pub fn read_games(context: Context, path: Arc<str>, ruleset: Option<Value>) -> Result<List> {
    if !context.may_read_files {
        fail!("expressions cannot read files here");
    }
    let text = files::read(Path::new(&*path))?.replace("\r\n", "\n");
    // A drawing may start with a blocked cell, so only a file of expressions has comments.
    let counts = |line: &str| !line.is_empty() && (ruleset.is_some() || !line.starts_with('#'));
    let lines =
        (1u64..).zip(text.split(['\n', '\r']).map(str::trim)).filter(|(_, line)| counts(line));
    let lines: Vec<(u64, Box<str>)> = lines.map(|(number, line)| (number, line.into())).collect();
    // So that a file that names itself cannot be read for ever.
    let mut inner = context.clone();
    inner.may_read_files = false;
    Ok(List::lazy(lines.len(), move |index| {
        let (number, line) = &lines[index as usize];
        let game = match &ruleset {
            Some(ruleset) => context.call(ruleset, [unquoted(line).into()]),
            None => Session::from(inner.clone()).evaluate("line", line),
        };
        let placed = |failure: Failure| {
            failure.reworded(|message| format!("{message} (in {path}, line {number})"))
        };
        raising(game.map_err(placed))
    }))
}

/// A spreadsheet may have put quotes round a drawing.
fn unquoted(line: &str) -> &str {
    line.trim_matches(['"', '“', '”', '\'', '‘', '’'])
}
