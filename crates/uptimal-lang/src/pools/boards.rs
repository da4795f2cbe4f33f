//! The library's lists of boards, for a ruleset on a grid or for any function of a drawing.

use crate::failure::{Result, fail, raising};
use crate::value::{Context, Function, List, Value};
use std::sync::Arc;
use uptimal::pools::Boards;

pub fn positions(
    context: Context,
    ruleset: Value,
    rows: usize,
    columns: usize,
    up_to_symmetry: Option<bool>,
    connected: Option<bool>,
    symbols: Option<Arc<str>>,
) -> Result<List> {
    let drawings = Boards::drawings(rows, columns)?;
    let known = of_ruleset(&context, &ruleset, rows, columns);
    let is_known = known.is_some();
    if !is_known && symbols.is_none() {
        return Err(ruleset.is_not(
            "a ruleset on a grid, such as domineering, or else a function of a drawing with its \
             `symbols`",
        ));
    }
    let mut boards = known.unwrap_or(drawings);
    if up_to_symmetry == Some(true) {
        if !is_known {
            fail!(
                "only the symmetries of built-in rulesets and of those from `grid_game` are known"
            );
        }
        boards = boards.up_to_symmetry();
    }
    if connected == Some(true) {
        boards = boards.connected();
    }
    if let Some(symbols) = symbols {
        boards = boards.symbols(&symbols)?;
    }
    let boards = boards.list()?;
    Ok(List::vast(boards.len(), move |index| {
        // A ruleset's board is faster to redraw than to call for.
        let board = match is_known {
            true => boards.get(index).map(Value::Game),
            false => boards
                .drawing(index)
                .map(|drawing| raising(context.call(&ruleset, [drawing.into()]))),
        };
        board.expect("the index is below the length")
    }))
}

/// The boards of `ruleset`, if it is a game on a grid. A user's function may do anything with a drawing.
fn of_ruleset(context: &Context, ruleset: &Value, rows: usize, columns: usize) -> Option<Boards> {
    matches!(ruleset, Value::Function(Function::Builtin(_)) | Value::Object(_)).then_some(())?;
    let blank = vec![".".repeat(columns); rows].join("|");
    Boards::like(&context.call(ruleset, [blank.into()]).ok()?.form().ok()?).ok()
}
