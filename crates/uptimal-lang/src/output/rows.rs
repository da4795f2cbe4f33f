//! Any value as rows of cells, for CSV, data frames and figures.

use crate::failure::{Failure, Result};
use crate::value::{Block, List, Record, Value};

/// The headings, if there are any, and the rows: a report's table, a list's items, or else the value alone.
pub fn of(value: &Value) -> Result<(Vec<String>, List)> {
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
    if let Value::List(list) = value
        && list.is_by_heap()
    {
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

/// The items of a list, the fields of a record, or else the value alone.
pub fn cells(row: Value) -> Result<Vec<Value>> {
    Ok(match (&row, row.as_object::<Record>()) {
        (Value::List(list), _) => list.to_vec()?,
        (_, Some(record)) => record.0.iter().map(|field| field.1.clone()).collect(),
        _ => vec![row],
    })
}
