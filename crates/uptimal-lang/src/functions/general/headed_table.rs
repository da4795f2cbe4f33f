//! `table`, and the headings of its rows and columns.

use crate::failure::{Result, fail};
use crate::value::{Context, List, Table, Value, plain};
use std::sync::Arc;

pub fn table(
    context: Context,
    rows: List,
    columns: Option<List>,
    row_headings: Option<List>,
    corner: Option<Value>,
) -> Result<Table> {
    let mut rows = rows.to_vec()?;
    let mut columns = columns.map(|columns| columns.to_vec()).transpose()?;
    let is_bare = columns.is_none() && matches!(rows.first(), Some(Value::List(_)));
    if is_bare {
        let width = pad(&mut rows)?;
        columns = Some((0..width).map(Value::from).collect());
    }
    let count = rows.len();
    let names = columns.as_deref().map(names).transpose()?;
    let table =
        Table::of_rows(&rows.into(), names, &|row, name| context.library().field(row, name))?;
    let table = Table { headings: columns, ..table };
    let row_headings = match row_headings {
        Some(given) if given.len() == count.into() => given,
        Some(given) => fail!("there are {count} rows, but {} row headings", given.len()),
        None if is_bare || corner.is_some() => List::Range(0, count as u64),
        None => return Ok(table),
    };
    let headed =
        |(heading, row): (Value, Value)| Ok([vec![heading], row.list()?.to_vec()?].concat().into());
    let rows =
        row_headings.iter()?.zip(table.rows.iter()?).map(headed).collect::<Result<List>>()?;
    let corner = corner.unwrap_or_else(|| "".into());
    let (name, headings) = (plain(&corner)?, [vec![corner], table.heads()].concat());
    Ok(Table { columns: [vec![name], table.columns].concat(), rows, headings: Some(headings) })
}

fn names(values: &[Value]) -> Result<Vec<Arc<str>>> {
    values.iter().map(|value| Ok(plain(value)?.into())).collect()
}

/// Fills the short rows of a triangular table with blanks, and gives the length of them all.
fn pad(rows: &mut [Value]) -> Result<usize> {
    let width = rows
        .iter()
        .try_fold(0, |most: usize, row| row.list()?.stored_count().map(|count| most.max(count)))?;
    let blank = Value::from("");
    for row in rows {
        let mut cells = row.list()?.to_vec()?;
        cells.resize(width, blank.clone());
        *row = cells.into();
    }
    Ok(width)
}
