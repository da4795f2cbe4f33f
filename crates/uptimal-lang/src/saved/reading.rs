//! From JSON to a value. All that is read is checked like any input.

use super::packing::{evaluate, forms};
use super::{MAX_DEPTH, MAX_DIGITS, frozen};
use crate::declare::FromValue;
use crate::failure::{Failure, Result, fail};
use crate::functions::library;
use crate::functions::own_rules::Parts;
use crate::reports::{AsGiven, Titled, thermograph};
use crate::syntax::Symbol;
use crate::value::{
    Argument, Arguments, Context, List, Map, Modulo, Nothing, Number, Origin, Record, Set, Table,
    Value,
};
use serde_json::Value as Json;
use std::sync::Arc;
use uptimal::limits::{check, poll, reserve};
use uptimal::{Form, Genus, Integer, Natural};

/// A step holds at most a graph: its nodes, their sides, and their options.
const STEP_DEPTH: usize = 4;

/// The value that [`to_json`](super::to_json) wrote as `json`.
pub fn from_json(json: &Json) -> Result<Value> {
    let list = |name: &str| match &json[name] {
        Json::Null => Ok(&[][..]),
        Json::Array(list) => Ok(&list[..]),
        _ => Err(damaged(&format!("`{name}` is no array"))),
    };
    let steps = list("games")?.iter().map(|json| Vec::from_value(&step(json, STEP_DEPTH)?));
    let games = forms(&steps.collect::<Result<Vec<_>>>()?, "saved value")?;
    let mut reader = Reader { games, nodes: Vec::new() };
    for node in list("nodes")? {
        reader.add(node)?;
    }
    Ok(reader.item(json.get("value").ok_or_else(|| damaged("`value` is missing"))?)?.0)
}

fn damaged(cause: &str) -> Failure {
    Failure::new(format!("this saved value is damaged: {cause}"))
}

fn step(json: &Json, depth: usize) -> Result<Value> {
    poll();
    match json {
        Json::Array(items) if depth > 0 => items
            .iter()
            .map(|item| step(item, depth - 1))
            .collect::<Result<List>>()
            .map(Value::from),
        Json::String(text) => Ok(text.as_str().into()),
        _ => json.as_u64().map(Value::from).ok_or_else(|| damaged("a game is malformed")),
    }
}

struct Reader {
    games: Vec<Form>,
    /// Each with how many nodes lie within each other, from it down.
    nodes: Vec<(Value, usize)>,
}

impl Reader {
    fn item(&self, json: &Json) -> Result<(Value, usize)> {
        poll();
        let item = match json {
            Json::Null => Some((Nothing.into(), 0)),
            Json::Bool(truth) => Some(((*truth).into(), 0)),
            Json::String(text) => Some((text.as_str().into(), 0)),
            Json::Number(number) => number.as_i64().map(|integer| (integer.into(), 0)),
            _ => json[0].as_u64().and_then(|at| self.nodes.get(usize::try_from(at).ok()?)).cloned(),
        };
        item.ok_or_else(|| damaged("an item is malformed"))
    }

    fn add(&mut self, node: &Json) -> Result<()> {
        let Some([Json::String(kind), items @ ..]) = node.as_array().map(Vec::as_slice) else {
            return Err(damaged("a node has no kind"));
        };
        reserve(items.len() * 2 * size_of::<Value>());
        let (values, heights): (Vec<Value>, Vec<usize>) =
            items.iter().map(|item| self.item(item)).collect::<Result<_>>()?;
        let height = heights.into_iter().max().unwrap_or(0) + 1;
        if height > MAX_DEPTH {
            return Err(damaged("it is nested too deeply"));
        }
        self.nodes.push((self.value(kind, values)?, height));
        Ok(())
    }

    fn game(&self, place: &Value) -> Result<Form> {
        let game = self.games.get(usize::from_value(place)?);
        game.cloned().ok_or_else(|| damaged("a game is missing"))
    }

    fn value(&self, kind: &str, items: Vec<Value>) -> Result<Value> {
        Ok(match (kind, &items[..]) {
            ("fraction", [top, bottom]) => {
                Number::fraction(integer(top)?, natural(bottom)?)?.into()
            }
            ("difference", [credit, debt]) => {
                Number::of_totals(natural(credit)?.into(), natural(debt)?.into()).into()
            }
            ("number", [place]) => {
                let form = self.game(place)?;
                let number = Value::Game(form.clone()).number()?.dyadic()?;
                Number::Dyadic(Arc::new((number, Origin::Form(form)))).into()
            }
            ("game", [place]) => Value::Game(self.game(place)?),
            ("as given", [place]) => AsGiven(self.game(place)?).into(),
            ("thermograph", [place]) => thermograph(Titled(self.game(place)?, None), None)?.into(),
            ("thermograph", [place, Value::Player(komaster)]) => {
                thermograph(Titled(self.game(place)?, None), Some(*komaster))?.into()
            }
            ("misere form", [place]) => self.game(place)?.misere_form()?.into(),
            ("misere value", [place, Value::Text(universe)]) => {
                Modulo { form: self.game(place)?, universe: universe.parse()? }.into()
            }
            ("genus", [Value::Text(text)]) => text.parse::<Genus>()?.into(),
            ("name", [Value::Text(name)]) => named(name)?,
            ("text", [Value::Text(text)]) => evaluate(text)?,
            ("order", [sign]) if sign.is_none() => Value::Order(None),
            ("order", [sign]) => Value::Order(Some(sign.integer()?.cmp(&Integer::ZERO))),
            ("range", [first, last]) => List::range(first.integer()?, last.integer()?).into(),
            ("list", _) => items.into(),
            ("by heap", _) => {
                List::by_heap(items.iter().map(Natural::from_value).collect::<Result<_>>()?).into()
            }
            ("set", _) => Set::new(&items)?.into(),
            ("map", _) => Map::new(&items.into())?.into(),
            ("parts", _) => Parts(items).into(),
            ("table", [columns, rows, headings]) => table(columns, rows, headings)?.into(),
            ("record", _) => {
                let fields = fields(&items)?.into_iter();
                Record(fields.map(|(name, value)| (name.as_str(), value)).collect()).into()
            }
            ("award" | "report" | "take" | "worth", _) => {
                let given = |(name, value)| Argument { keyword: Some(name), value, span: None };
                let arguments = Arguments(fields(&items)?.into_iter().map(given).collect());
                Context::new(library()).call_with(&named(kind)?, arguments)?
            }
            ("frozen", _) => frozen::thaw(&items)?.into(),
            _ => {
                fail!("this saved value has a `{kind}` that this version of Uptimal does not know")
            }
        })
    }
}

fn named(name: &str) -> Result<Value> {
    library().lookup(name).ok_or_else(|| damaged(&format!("there is no `{name}`")))
}

fn integer(digits: &Value) -> Result<Integer> {
    check();
    match digits {
        Value::Text(text)
            if text.len() <= MAX_DIGITS
                && let Ok(it) = text.parse() =>
        {
            Ok(it)
        }
        _ => Err(damaged("a number is malformed")),
    }
}

fn natural(digits: &Value) -> Result<Natural> {
    integer(digits)?.try_into().map_err(|_| damaged("a count is negative"))
}

/// From names that alternate with their values.
fn fields(items: &[Value]) -> Result<Vec<(Symbol, Value)>> {
    let field = |pair: &[Value]| match pair {
        [Value::Text(name), value] => Ok((Symbol::new(name), value.clone())),
        _ => Err(damaged("a field is malformed")),
    };
    items.chunks(2).map(field).collect()
}

fn table(columns: &Value, rows: &Value, headings: &Value) -> Result<Table> {
    let columns = Vec::<Arc<str>>::from_value(columns)?;
    let headings = (!headings.is_none()).then(|| Vec::<Value>::from_value(headings)).transpose()?;
    let rows = rows.list()?;
    let fits = |row: Value| matches!(row, Value::List(row) if columns.is_empty() || row.len() == columns.len().into());
    if !rows.iter()?.all(fits) || headings.as_ref().is_some_and(|it| it.len() != columns.len()) {
        return Err(damaged("a table's rows do not fit its columns"));
    }
    Ok(Table { columns: columns.iter().map(ToString::to_string).collect(), rows, headings })
}
