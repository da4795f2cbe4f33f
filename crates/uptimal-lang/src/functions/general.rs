//! Help, records, tables and text.

mod headed_table;

use crate::declare::{Keywords, function};
use crate::failure::{Result, fail, suggestion};
use crate::manual;
use crate::value::{
    Context, Document, Function, Library, List, Object, Record, Table, Topic, Value, plain,
};
use std::sync::Arc;
use uptimal::limits::reserve;

pub fn topic() -> Topic {
    let functions = vec![
        function("help(name)", |context: Context, name| help(context.library(), name))
            .printing_as(|| manual::overview(super::library()))
            .about("Lists the functions, or explains one.")
            .example("len(help(cool)) > 0", "true"),
        function("record(fields)", |Keywords(record): Keywords| record)
            .about("Named values, which are read with a dot.")
            .example("record(a = 1, b = *).b", "*"),
        function("report(fields)", |Keywords(record): Keywords| Report(record))
            .about("A record that prints as a table, one field to a line.")
            .example(
                "report(values = len(born_by(2)), hottest = max(born_by(2), by = temperature))",
                "name     value\nvalues   22\nhottest  +-1",
            ),
        function("table(rows, columns, row_headings, corner)", headed_table::table)
        .about(
            "A table from a list of records, or from a list of lists. `columns` heads the columns, \
             `row_headings` the rows, and `corner` the row headings. Lists with no `columns` are \
             numbered from 0 both ways. It exports as CSV and LaTeX.",
        )
        .example(
            "table([[domineering(m, n) for n in 2..3] for m in 1..2], 2..3, 1..2, corner = \"m\")",
            "m  2    3\n1  -1   -1\n2  +-1  {2|-1/2}",
        )
        .example(
            "table([record(n = n, value = domineering(2, n)) for n in 1..3])",
            "n  value\n1  1\n2  +-1\n3  {2|-1/2}",
        ),
        function("text(value)", |value: Value| plain(&value))
            .about("What a value prints as, as a string. Strings join with `+`.")
            .example("text(outcome(*)) + text(1/2)", "N1/2"),
        function("join(list, separator)", join)
            .about("What the items print as, in one string with `separator` between them.")
            .example("join([outcome(nim(n)) for n in 0..2], \", \")", "P, N, N"),
    ];
    Topic { title: "Help, records and tables", functions }
}

fn help(library: &Library, name: Option<Value>) -> Result<String> {
    match name {
        None => Ok(manual::overview(library)),
        Some(Value::Function(Function::Builtin(builtin))) => Ok(builtin.help()),
        Some(Value::Function(function)) => Ok(function.text().to_string()),
        Some(Value::Text(name)) => match library.lookup(&name) {
            Some(value) => help(library, Some(value)),
            None => {
                fail!("there is no function `{}`{}", &*name, suggestion(&name, library.names()))
            }
        },
        Some(other) => Err(other.is_not("a function or its name")),
    }
}

fn join(list: List, separator: Option<Arc<str>>) -> Result<String> {
    let texts = list.to_vec()?.iter().map(plain).collect::<Result<Vec<_>>>()?;
    let separator = separator.unwrap_or_default();
    reserve(texts.iter().map(|text| text.len() + separator.len()).sum());
    Ok(texts.join(&separator))
}

struct Report(Record);

impl Object for Report {
    fn kind(&self) -> &'static str {
        "report"
    }

    fn show(&self) -> Result<Document> {
        let rows = self.fields().into_iter().map(|(name, value)| Value::from([name.into(), value]));
        Ok(Document::default().table(Table::new(&["name", "value"], rows.collect::<List>())))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        self.0.fields()
    }
}
