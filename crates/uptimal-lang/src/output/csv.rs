//! Tables and lists as CSV that a spreadsheet opens unchanged.

use super::document::Block;
use super::plain;
use crate::failure::{Failure, Result};
use crate::value::{List, Record, Value};

/// The longest string that a spreadsheet allows in a formula.
const MAX_FORMULA_TEXT: usize = 255;

/// A report's table, a list's items one to a row, or else a single cell.
pub fn write(value: &Value) -> Result<String> {
    let (header, rows) = rows(value)?;
    rows.stored_count()?;
    let mut writer = ::csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    let header = Some(header).filter(|header| !header.is_empty()).map(Value::from);
    for row in header.into_iter().chain(rows.iter()?) {
        let values = match (&row, row.as_object::<Record>()) {
            (Value::List(list), _) => list.to_vec()?,
            (_, Some(record)) => record.0.iter().map(|field| field.1.clone()).collect(),
            _ => vec![row],
        };
        let cells =
            values.iter().map(|value| plain(value).map(protect)).collect::<Result<Vec<_>>>()?;
        writer.write_record(cells).map_err(|error| Failure::new(error.to_string()))?;
    }
    let bytes = writer.into_inner().map_err(|error| Failure::new(error.to_string()))?;
    Ok(String::from_utf8_lossy(&bytes).trim_end_matches('\n').to_string())
}

pub fn rows(value: &Value) -> Result<(Vec<String>, List)> {
    let names = |value: &Value| {
        Some(
            value
                .as_object::<Record>()?
                .0
                .iter()
                .map(|field| field.0.to_string())
                .collect::<Vec<_>>(),
        )
    };
    if let Value::List(list @ List::NimValues(_)) = value {
        let values = list.clone();
        let rows = List::lazy(list.len(), move |heap| [heap.into(), values.get(heap)].into());
        return Ok((vec!["heap".into(), "nim_value".into()], rows));
    }
    if let Value::Object(object) = value {
        let table = |block| if let Block::Table(table) = block { Some(table) } else { None };
        let shown = || Ok::<_, Failure>(object.show()?.blocks.into_iter().find_map(table));
        if let Some(table) = object.table().map_or_else(shown, |table| Ok(Some(table)))? {
            return Ok((table.columns, table.rows));
        }
    }
    let rows = value.list().unwrap_or_else(|_| vec![value.clone()].into());
    let header = rows.iter()?.next().and_then(|first| names(&first));
    // Records get a header only if it is true of every row.
    let shared = header.is_some() && rows.iter()?.all(|row| names(&row) == header);
    Ok((header.filter(|_| shared).unwrap_or_default(), rows))
}

/// A spreadsheet would read `1/2` as a date, `+-1` as a formula and a long integer as a rounded one.
/// It leaves `="1/2"` as the text between the quotes.
fn protect(cell: String) -> String {
    let is_plain_integer =
        cell.len() <= 15 && cell.parse::<i64>().is_ok_and(|n| n.to_string() == cell);
    let is_at_risk =
        cell.starts_with(|c: char| c.is_ascii_digit() || c.is_whitespace() || "=+-@.".contains(c));
    match cell.len() {
        _ if is_plain_integer || !is_at_risk => cell,
        ..=MAX_FORMULA_TEXT if !cell.contains(char::is_control) => {
            format!("=\"{}\"", cell.replace('"', "\"\""))
        }
        _ => format!("'{cell}"),
    }
}

/// The text of a cell that [`protect`] may have been at.
pub fn unprotected(cell: &str) -> String {
    let marked =
        || cell.strip_prefix('\'').filter(|text| text.len() > MAX_FORMULA_TEXT).map(String::from);
    cell.strip_prefix('=').and_then(unquoted).or_else(marked).unwrap_or_else(|| cell.into())
}

/// What is between the quotes, if `cell` is in quotes and has all its others doubled.
pub fn unquoted(cell: &str) -> Option<String> {
    let inside = cell.strip_prefix('"')?.strip_suffix('"')?;
    (!inside.replace("\"\"", "").contains('"')).then(|| inside.replace("\"\"", "\""))
}
