//! Functions that the package's classes need and that the language does not have. They are called as any other is.

use std::sync::{Arc, LazyLock};
use std::time::Duration;
use uptimal::Form;
use uptimal_lang::census::Plan;
use uptimal_lang::declare::function;
use uptimal_lang::failure::{Failure, Result, fail};
use uptimal_lang::figures::{self, Marks};
use uptimal_lang::functions::census::CENSUS;
use uptimal_lang::output::{Format, Output, rows};
use uptimal_lang::saved::packing;
use uptimal_lang::value::{Builtin, Context, Function, List, Nothing, Record, Table, Value};
use uptimal_lang::{Shard, Sweep, library};
use uptimal_system::{files, store};

pub fn named(name: &str) -> Option<Value> {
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
        function("field(value, name)", |value: Value, name: Arc<str>| {
            library().field(&value, &name)
        }),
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
            files::save_figure(&value, None, file.as_ref().as_ref()).map(|()| Nothing)
        }),
        function("open_store(file)", |file: Arc<str>| {
            store::open(file.as_ref().as_ref()).map(|()| Nothing)
        }),
        function("close_store()", |_: Context| {
            store::close();
            Nothing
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

/// A number as a game, so that Python does not add it as its own numbers add, which would lose the form.
fn as_game(value: Value) -> Value {
    value.form().map_or(value, Value::Game)
}

/// The text, and whether it was shortened.
fn written(value: Value, format: Arc<str>, shorten: bool) -> Result<[Value; 2]> {
    let format = match &*format {
        "text" => Format::Text,
        "unicode" => Format::Unicode,
        "latex" => Format::Latex,
        "csv" => Format::Csv,
        _ => fail!("there is no format `{format}`: use text, unicode, latex or csv"),
    };
    let (text, was_shortened) = Output { format, json: false, shorten }.text(&value)?;
    Ok([text.into(), was_shortened.into()])
}

/// What a value exports as. A report with no table of its own is one row of its fields.
fn table(value: &Value) -> Result<Table> {
    let (columns, rows) = rows::of(value)?;
    if columns.is_empty() && value.list().is_err() && !value.fields().is_empty() {
        return Ok(Table::of_one_row(&value.fields()));
    }
    rows.stored_count()?;
    // A data frame keeps a record whole where it has no headings for the fields, and opens a table as it does a list.
    let cells = |row: Value| match row.as_object::<Record>() {
        Some(_) if columns.is_empty() => Ok(vec![row].into()),
        _ => rows::cells(row.list().map_or(row, Value::List)).map(Value::from),
    };
    let rows = rows.iter()?.map(cells).collect::<Result<List>>()?;
    Ok(Table::named(columns, rows))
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
            .map(|figure| figure.svg()),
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
