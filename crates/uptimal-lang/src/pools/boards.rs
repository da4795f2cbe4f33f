//! The library's lists of boards, for a built-in game or for any function of a drawing.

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
    let built_in = of_built_in(&context, &ruleset, rows, columns);
    let is_built_in = built_in.is_some();
    if !is_built_in && symbols.is_none() {
        return Err(ruleset.is_not(
            "a ruleset on a grid, such as domineering, or else a function of a drawing with its \
             `symbols`",
        ));
    }
    let mut boards = built_in.unwrap_or(drawings);
    if up_to_symmetry == Some(true) {
        if !is_built_in {
            fail!("only the symmetries of built-in rulesets are known");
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
        // A built-in game's board is faster to redraw than to call for.
        let board = match is_built_in {
            true => boards.get(index).map(Value::Game),
            false => boards
                .drawing(index)
                .map(|drawing| raising(context.call(&ruleset, [drawing.into()]))),
        };
        board.expect("the index is below the length")
    }))
}

/// The boards of `ruleset`, if it is a built-in game on a grid.
fn of_built_in(context: &Context, ruleset: &Value, rows: usize, columns: usize) -> Option<Boards> {
    let Value::Function(Function::Builtin(_)) = ruleset else { return None };
    let blank = vec![".".repeat(columns); rows].join("|");
    Boards::like(&context.call(ruleset, [blank.into()]).ok()?.form().ok()?).ok()
}
