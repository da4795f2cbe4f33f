//! Tables and lists as CSV that a spreadsheet opens unchanged.

use super::rows;
use crate::failure::{Failure, Result};
use crate::value::{Value, plain};

/// The longest string that a spreadsheet allows in a formula.
const MAX_FORMULA_TEXT: usize = 255;

/// A report's table, a list's items one to a row, or else a single cell.
pub fn write(value: &Value) -> Result<String> {
    let (header, rows) = rows::of(value)?;
    rows.stored_count()?;
    let mut writer = ::csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    let header = Some(header).filter(|header| !header.is_empty()).map(Value::from);
    for row in header.into_iter().chain(rows.iter()?) {
        let cell = |value: &Value| plain(value).map(protect);
        let cells = rows::cells(row)?.iter().map(cell).collect::<Result<Vec<_>>>()?;
        writer.write_record(cells).map_err(|error| Failure::new(error.to_string()))?;
    }
    let bytes = writer.into_inner().map_err(|error| Failure::new(error.to_string()))?;
    Ok(String::from_utf8_lossy(&bytes).trim_end_matches('\n').to_string())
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
