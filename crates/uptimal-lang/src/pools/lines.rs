//! Files with a game on each line, or in one column of a table.

use super::columns::{Column, rows};
use crate::failure::{Failure, Result, fail, raising};
use crate::session::Session;
use crate::value::{Context, List, Value, brief};
use std::sync::Arc;
use uptimal_rules::graphs::edge_list::check_cells;

/// Each line is an expression, or else a drawing for `ruleset`. It is evaluated only when it is wanted.
pub fn read_games(
    context: Context,
    path: Arc<str>,
    ruleset: Option<Value>,
    column: Option<Value>,
) -> Result<List> {
    let text = context.read_file(&path)?.replace("\r\n", "\n");
    let mut lines = rows(&text);
    // A drawing may start with a blocked cell, so only a file of expressions has comments.
    let is_comment = |line: &str| {
        ruleset.is_none() && line.trim_start().starts_with('#') && check_cells(line).is_ok()
    };
    lines.drain(
        ..lines
            .iter()
            .take_while(|(_, line)| is_comment(line) || matches!(&**line, "sep=;" | "sep=,"))
            .count(),
    );
    let placed = move |failure: Failure, number: u64| {
        failure.reworded(|message| format!("{message} (in {path}, line {number})"))
    };
    let Some((number, first)) = lines.first() else { return Ok(Vec::new().into()) };
    let column =
        Column::of(first, column, ruleset.is_some()).map_err(|failure| placed(failure, *number))?;
    // A lone heading such as `temperature` would otherwise be that function.
    let library = context.library();
    let is_function = |place: usize| {
        lines.get(place).is_some_and(|(_, line)| {
            matches!(library.lookup(line.trim()), Some(Value::Function(_)))
        })
    };
    let is_lone_heading = ruleset.is_none() && lines.len() > 1 && is_function(0) && !is_function(1);
    lines.drain(..usize::from(column.has_heading || is_lone_heading));
    lines.retain(|(_, line)| !is_comment(line) || column.is_row(line));
    // So that a file that names itself cannot be read for ever.
    let inner = context.clone().with_files(None);
    Ok(List::lazy(lines.len(), move |index| {
        let (number, line) = &lines[index as usize];
        let game = column.cell(line).and_then(|cell| match &ruleset {
            Some(ruleset) => context.call(ruleset, [drawing(&cell)?.into()]),
            None => expression(&inner, &cell),
        });
        raising(game.map_err(|failure| placed(failure, *number)))
    }))
}

/// The groups of digits in `cell`, if it is nothing else but `separators` between them.
fn digit_groups<'a>(cell: &'a str, separators: &[char]) -> Option<Vec<&'a str>> {
    let groups: Vec<&str> = cell.split(separators).collect();
    groups
        .iter()
        .all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some(groups)
}

/// A word processor may have put quotes round a drawing.
fn drawing(cell: &str) -> Result<&str> {
    if digit_groups(cell, &[',', ' ', '\t']).is_some_and(|groups| groups.len() == 2) {
        fail!(
            "ambiguous: `{cell}` looks like one edge of a graph. To read the whole file as one graph, use read_graph"
        );
    }
    Ok(cell.trim_matches(['"', '“', '”', '\'', '‘', '’']))
}

fn expression(context: &Context, cell: &str) -> Result<Value> {
    check_cells(cell)?;
    let is_date = |groups: Vec<&str>| {
        matches!(
            groups.iter().map(|group| group.len()).collect::<Vec<_>>()[..],
            [4, 2, 2] | [1..=2, 1..=2, 2 | 4]
        )
    };
    if digit_groups(cell, &['/', '-']).is_some_and(is_date) {
        fail!(
            "`{cell}` is a date, which a spreadsheet may have made of a fraction: format its column as text"
        );
    }
    match Session::from(context.clone()).evaluate("line", cell)? {
        text @ Value::Text(_) => {
            fail!("{} is a string, and no game: for a drawing, give its ruleset", brief(&text))
        }
        game => Ok(game),
    }
}
