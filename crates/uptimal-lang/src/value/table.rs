//! Tables, which are both values and blocks of a document.

use super::{Document, List, Object, Record, Value};
use crate::failure::{Result, fail};
use std::sync::Arc;

/// Rows, each a list with one value for each column. If the columns have no names, the first row heads them.
#[derive(Clone)]
pub struct Table {
    pub columns: Vec<String>,
    pub rows: List,
    /// The values that the columns are named after, if they are, so that games among them can be typeset.
    pub headings: Option<Vec<Value>>,
}

impl Table {
    pub fn new(columns: &[&str], rows: impl Into<List>) -> Table {
        Table::named(columns.iter().map(ToString::to_string).collect(), rows.into())
    }

    pub fn named(columns: Vec<String>, rows: List) -> Table {
        Table { columns, rows, headings: None }
    }

    /// What stands at the head of each column.
    pub fn heads(&self) -> Vec<Value> {
        let names = || self.columns.iter().map(|name| name.as_str().into()).collect();
        self.headings.clone().unwrap_or_else(names)
    }

    pub fn of_one_row(fields: &[(&str, Value)]) -> Table {
        let (columns, row): (Vec<&str>, Vec<Value>) = fields.iter().cloned().unzip();
        Table::new(&columns, vec![Value::from(row)])
    }

    /// From lists, or from records and the like, of which `field` reads the field that a column names.
    pub fn of_rows(
        rows: &List,
        columns: Option<Vec<Arc<str>>>,
        field: &dyn Fn(&Value, &str) -> Result<Value>,
    ) -> Result<Table> {
        let rows = rows.to_vec()?;
        let of_first = || {
            Some(
                rows.first()?.as_object::<Record>()?.0.iter().map(|field| field.0.into()).collect(),
            )
        };
        let is_chosen = columns.is_some();
        let Some(columns) = columns.or_else(of_first) else {
            fail!(
                "a table needs records for rows, or the names of its columns: table(rows, columns = [\"a\", \"b\"])"
            );
        };
        let cells = |(place, row): (usize, &Value)| match row {
            Value::List(list) if list.len() == columns.len().into() => Ok(row.clone()),
            Value::List(list) => fail!(
                "row {} has {} items, but there are {} columns",
                place + 1,
                list.len(),
                columns.len()
            ),
            _ if !is_chosen && row.fields().len() > columns.len() => {
                fail!(
                    "row {} has more fields than row 1: choose them with columns = [...]",
                    place + 1
                )
            }
            _ => Ok(columns.iter().map(|name| field(row, name)).collect::<Result<List>>()?.into()),
        };
        let rows = rows.iter().enumerate().map(cells).collect::<Result<List>>()?;
        Ok(Table::named(columns.iter().map(ToString::to_string).collect(), rows))
    }
}

impl Object for Table {
    fn kind(&self) -> &'static str {
        "table"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::default().table(self.clone()))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("columns", self.columns.clone().into()), ("rows", self.rows.clone().into())]
    }

    fn list(&self) -> Option<List> {
        Some(self.rows.clone())
    }
}
