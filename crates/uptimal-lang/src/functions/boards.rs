//! Games on boards.

use crate::failure::{Result, fail};
use crate::registry::{Builtin, FromValue, Topic, function};
use crate::value::Value;
use uptimal::Form;
use uptimal::rulesets::{self, Grid};

pub fn topic() -> Topic {
    let functions = vec![
        on_grid("domineering(board, columns)", |grid| rulesets::domineering(grid))
            .about("Domineering: Left places vertical dominoes and Right horizontal ones. Give rows and columns, or a drawing with `.` for empty and `#` for blocked.")
            .example("domineering(2, 3)", "{2|-1/2}")
            .example("domineering(\".#|..\")", "*"),
    ];
    Topic { title: "Board games", functions }
}

/// A ruleset that is called with a drawing, a list of rows, or a size.
fn on_grid(signature: &'static str, position: fn(Grid) -> uptimal::Result<Form>) -> Builtin {
    function(signature, move |board: Value, columns: Option<usize>| {
        with_grid(&board, columns, position)
    })
}

fn with_grid(
    board: &Value,
    columns: Option<usize>,
    position: impl FnOnce(Grid) -> uptimal::Result<Form>,
) -> Result<Form> {
    Ok(match (board, columns) {
        (Value::Text(drawing), None) => position(Grid::Drawing(drawing))?,
        (Value::List(_), None) => {
            position(Grid::Drawing(&Vec::<std::sync::Arc<str>>::from_value(board)?.join("|")))?
        }
        (rows, Some(columns)) => position(Grid::Size(usize::from_value(rows)?, columns))?,
        _ => fail!(
            "a board is rows and columns, as in (4, 5), or a drawing in quotes, as in (\"..#|...\"): an argument is missing"
        ),
    })
}
