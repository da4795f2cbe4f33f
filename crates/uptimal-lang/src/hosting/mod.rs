//! What a host language such as Python needs, beyond calling the language's own functions.

mod packing;

pub use crate::eval::{Argument, Arguments, Context, Foreign, Function};
pub use crate::failure::{Result, raising};
pub use crate::functions::{constants, own_rules::Parts};
pub use crate::output::Document;
pub use crate::registry::lookup;
pub use crate::syntax::Symbol;
pub use crate::value::{Key, List, Nothing, Number, Object, Record, Shared};

use crate::census::Plan;
use crate::failure::{Failure, fail};
use crate::figures::{self, Marks};
use crate::functions::census::CENSUS;
use crate::output::{Format, Output, Table, csv};
use crate::registry::{Builtin, function};
use crate::{Shard, Sweep, Value};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use uptimal::Form;

/// A function for the host alone, which is called as any other is.
pub fn helper(name: &str) -> Option<Value> {
    static HELPERS: LazyLock<Vec<Builtin>> = LazyLock::new(helpers);
    HELPERS
        .iter()
        .find(|helper| helper.name == name)
        .map(|helper| Value::Function(Function::Builtin(helper)))
}

fn helpers() -> Vec<Builtin> {
    vec![
        function("game(value)", |form: Form| Value::Game(form)),
        function("games(list)", |list: List| {
            List::lazy(list.len(), move |index| as_game(list.get(index)))
        }),
        function("given(game, bytes)", |form: Form, bytes: usize| form.abridged(bytes)),
        function("field(value, name)", |value: Value, name: Arc<str>| value.field(&name)),
        function("fields(value)", |value: Value| {
            value.fields().into_iter().map(|field| field.0).collect::<Vec<_>>()
        }),
        function("items(list, start, stop)", |list: List, start: u64, stop: u64| {
            (start..stop).map(|index| list.at(&index.into())).collect::<Result<List>>()
        }),
        function("written(value, format, shorten)", written),
        function("rows(value)", |value: Value| {
            table(&value).map(|table| vec![Value::from(table.columns), table.rows.into()])
        }),
        function("has_picture(game)", |form: Form| figures::has_picture(&form)),
        function("natural_svg(value)", natural_svg),
        function("save(value, file)", |value: Value, file: Arc<str>| {
            figures::save(&value, None, file.as_ref().as_ref()).map(|()| Nothing)
        }),
        function("pack(game, expand)", packing::pack),
        function("unpack(steps)", packing::unpack),
        function("sweep(pool, function, filter, timeout, number, count)", sweep),
        function(CENSUS, Plan::new),
        function("census_shard(plan, number, count)", |plan: Value, number: u64, count: u64| {
            planned(&plan)?.summary(shard(number, count)?)
        }),
        function("census_merge(plan, summaries)", |plan: Value, summaries: Vec<Arc<str>>| {
            planned(&plan)?.merge(&summaries.iter().map(ToString::to_string).collect::<Vec<_>>())
        }),
    ]
}

/// A number as a game, so that the host does not add it as its own numbers add, which would lose the form.
fn as_game(value: Value) -> Value {
    value.form().map_or(value, Value::Game)
}

fn written(value: Value, format: Arc<str>, shorten: bool) -> Result<String> {
    let format = match &*format {
        "text" => Format::Text,
        "unicode" => Format::Unicode,
        "latex" => Format::Latex,
        "csv" => Format::Csv,
        _ => fail!("there is no format `{format}`: use text, unicode, latex or csv"),
    };
    Output { format, json: false, shorten }.write(&value)
}

/// What a value exports as. A report with no table of its own is one row of its fields.
fn table(value: &Value) -> Result<Table> {
    let (columns, rows) = csv::rows(value)?;
    if columns.is_empty() && value.list().is_err() && !value.fields().is_empty() {
        return Ok(Table::of_one_row(&value.fields()));
    }
    let cells = |row: Value| match row.as_object::<Record>() {
        Some(record) if !columns.is_empty() => {
            record.0.iter().map(|field| field.1.clone()).collect::<List>()
        }
        _ => row.list().unwrap_or_else(|_| vec![row].into()),
    };
    rows.stored_count()?;
    let rows = rows.iter()?.map(|row| row_of(cells(row))).collect::<Result<List>>()?;
    Ok(Table { columns, rows })
}

fn row_of(cells: List) -> Result<Value> {
    cells.to_vec().map(Value::from)
}

fn natural_svg(value: Value) -> Result<Value> {
    let as_table = || {
        ["table", "report", "check"]
            .contains(&value.kind())
            .then(|| figures::of(&table(&value)?.into(), Marks::None))
    };
    Ok(Value::or_none(
        figures::natural(&value, Marks::IfQuick)
            .or_else(as_table)
            .transpose()?
            .map(|figure| figure.scene.svg()),
    ))
}

fn shard(number: u64, count: u64) -> Result<Shard> {
    Shard::new(number, count).ok_or_else(|| {
        Failure::new(format!("there is no shard {number} of {count}: they are counted from 1"))
    })
}

fn planned(plan: &Value) -> Result<&Plan> {
    plan.as_object().ok_or_else(|| plan.is_not("a plan"))
}

fn sweep(
    context: Context,
    pool: List,
    function: Value,
    filter: Option<Value>,
    timeout: Option<Duration>,
    number: u64,
    count: u64,
) -> Result<String> {
    let (indices, mut text) = (shard(number, count)?.of(pool.count()?), String::new());
    Sweep { pool, function, filter, timeout }.run(&context, indices, |rows| {
        text += &rows.text;
        Ok(())
    })?;
    Ok(text)
}
