//! From a value to JSON.

use super::MAX_DEPTH;
use super::frozen::freeze;
use super::packing::{Packer, evaluate};
use crate::failure::{Cause, Failure, Result, fail, refuse};
use crate::functions::library;
use crate::functions::own_rules::{OwnRuleset, Parts};
use crate::functions::scoring::ScoringRuleset;
use crate::reports::{AsGiven, NamedThermograph};
use crate::value::{
    Function, Key, List, Map, Modulo, Number, Object, Origin, Record, Set, Table, Value, brief,
    plain,
};
use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};
use std::sync::Arc;
use uptimal::limits::{descend, poll, reserve};
use uptimal::rulesets::{Graph, HeapGame, TopEntails};
use uptimal::{Form, Genus, Integer, Misere, Player};

/// Larger integers lose digits in readers that use floating point.
const MAX_EXACT: u64 = 1 << 53;

/// `value` as JSON that [`from_json`](super::from_json) reads in any later release, or why it cannot be saved.
pub fn to_json(value: &Value) -> Result<Json> {
    let mut writer = Writer {
        games: Packer::new(true),
        nodes: Vec::new(),
        heights: Vec::new(),
        shared: FxHashMap::default(),
    };
    let value = writer.item(value, 0)?;
    let games = writer.games.steps.iter().map(step).collect();
    let lists = [("games", games), ("nodes", writer.nodes)];
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
    Ok(lists.map(|(name, list)| (name, Json::Array(list))).chain([("value", value)]).collect())
}

/// A step that builds a game holds only lists, strings and places.
fn step(value: &Value) -> Json {
    poll();
    match value {
        Value::List(list) => list.as_slice().unwrap_or_default().iter().map(step).collect(),
        Value::Text(text) => Json::from(&**text),
        _ => value.as_word().into(),
    }
}

struct Writer {
    games: Packer,
    nodes: Vec<Json>,
    /// How many nodes lie within each other, from each node down.
    heights: Vec<usize>,
    /// The place of each list and object by its address, with the value, so that no other takes that address.
    shared: FxHashMap<usize, (usize, Value)>,
}

/// A kind, and its items.
type Node = (&'static str, Vec<Value>);

impl Writer {
    fn item(&mut self, value: &Value, depth: usize) -> Result<Json> {
        poll();
        let address = match value {
            _ if value.is_none() => return Ok(Json::Null),
            Value::Bool(truth) => return Ok((*truth).into()),
            Value::Text(text) => return Ok(Json::from(&**text)),
            &Value::Number(Number::Small { value, debt })
                if debt == (-value).max(0) && value.unsigned_abs() <= MAX_EXACT =>
            {
                return Ok(value.into());
            }
            Value::List(List::Stored(items)) => Some(Arc::as_ptr(items).addr()),
            Value::List(List::Lazy(pool)) => Some(Arc::as_ptr(pool).addr()),
            Value::Object(object) => Some(Arc::as_ptr(object).addr()),
            _ => None,
        };
        if let Some((place, _)) = address.and_then(|address| self.shared.get(&address)) {
            return Ok(json!([place]));
        }
        check_depth(depth)?;
        let (kind, values) = self.node(value)?;
        reserve(values.len() * size_of::<Json>());
        let (mut node, mut height) = (vec![kind.into()], 1);
        for value in &values {
            let item = descend(|| self.item(value, depth + 1))?;
            height =
                item[0].as_u64().map_or(height, |at| height.max(self.heights[at as usize] + 1));
            node.push(item);
        }
        check_depth(height)?;
        let place = self.nodes.len();
        self.nodes.push(Json::Array(node));
        self.heights.push(height);
        self.shared.extend(address.map(|address| (address, (place, value.clone()))));
        Ok(json!([place]))
    }

    fn of_game(&mut self, kind: &'static str, form: &Form) -> Result<Node> {
        Ok((kind, vec![self.games.place(form)?]))
    }

    fn node(&mut self, value: &Value) -> Result<Node> {
        Ok(match value {
            Value::Number(number) => self.number(number)?,
            Value::Game(form) => self.of_game("game", form)?,
            Value::Player(Player::Left) => ("name", vec!["left".into()]),
            Value::Player(Player::Right) => ("name", vec!["right".into()]),
            Value::Outcome(outcome) => ("name", vec![outcome.to_string().into()]),
            Value::Order(order) => ("order", vec![Value::or_none(order.map(|it| it as i64))]),
            Value::List(list) if let Some(ends) = list.ends() => {
                ("range", ends.map(Value::from).into())
            }
            Value::List(list) => {
                (if list.is_by_heap() { "by heap" } else { "list" }, list.to_vec()?)
            }
            Value::Function(Function::Builtin(it)) if library().lookup(it.name).is_some() => {
                ("name", vec![it.name.into()])
            }
            Value::Object(object) => self.object(value, &**object)?,
            _ => return Err(refusal(value, ": keep it in a script")),
        })
    }

    /// A sum of numbers keeps its form, since `1 - 1` is not `0` in misère play.
    fn number(&mut self, number: &Number) -> Result<Node> {
        let (numerator, denominator) = number.parts();
        let debt = match number {
            Number::Small { value, debt } if *debt != (-value).max(0) => Integer::from(*debt),
            Number::Dyadic(it) if let Origin::Debt(debt) = &it.1 => debt.clone(),
            Number::Dyadic(it) if let Origin::Form(form) = &it.1 => {
                return self.of_game("number", form);
            }
            _ => return Ok(("fraction", digits([numerator, denominator.into()])?)),
        };
        Ok(("difference", digits([numerator + &debt, debt])?))
    }

    fn object(&mut self, value: &Value, object: &dyn Object) -> Result<Node> {
        let fields = || object.fields().into_iter().flat_map(|(name, value)| [name.into(), value]);
        Ok(match object.kind() {
            _ if let Some(set) = value.as_object::<Set>() => ("set", set.members().into()),
            _ if let Some(map) = value.as_object::<Map>() => ("map", map.items().to_vec()?),
            _ if let Some(Parts(positions)) = value.as_object() => ("parts", positions.clone()),
            _ if let Some(Table { columns, rows, headings }) = value.as_object() => {
                let headings = Value::or_none(headings.clone());
                ("table", vec![columns.clone().into(), rows.clone().into(), headings])
            }
            _ if let Some(AsGiven(form)) = value.as_object() => self.of_game("as given", form)?,
            _ if let Some(NamedThermograph { game, komaster, .. }) = value.as_object() => {
                let items = [self.games.place(game)?].into_iter().chain(komaster.map(Value::from));
                ("thermograph", items.collect())
            }
            _ if let Some(call) = object.call_text() => by_call(value, call)?,
            _ if let Some(&misere) = value.as_object::<Misere>() => {
                self.of_game("misere form", &misere.form())?
            }
            _ if let Some(Modulo { form, universe }) = value.as_object() => {
                ("misere value", vec![self.games.place(form)?, universe.to_string().into()])
            }
            _ if let Some(game) = value.as_infinite_nim() => {
                ("text", vec![game.to_string().into()])
            }
            _ if let Some(genus) = value.as_object::<Genus>() => {
                ("genus", vec![genus.to_string().into()])
            }
            _ if value.as_object::<Record>().is_some() => ("record", fields().collect()),
            kind @ ("award" | "report" | "take" | "worth") => (kind, fields().collect()),
            _ if value.as_object::<OwnRuleset>().is_some()
                || value.as_object::<ScoringRuleset>().is_some() =>
            {
                return Err(refusal(value, ", since it is made of functions: keep it in a script"));
            }
            kind if kind == "ruleset" || prints_as_its_call(value) => {
                by_call(value, plain(value)?)?
            }
            _ if let Some(pairs) = object.pairs() => ("map", pairs.to_vec()?),
            "figure" => return Err(refusal(value, ": save what it shows, or draw it in a file")),
            "Python object" => return Err(refusal(value, "")),
            _ => ("frozen", freeze(object)?),
        })
    }
}

fn prints_as_its_call(value: &Value) -> bool {
    value.as_object::<Graph>().is_some()
        || value.as_object::<HeapGame>().is_some()
        || value.as_object::<TopEntails>().is_some()
        || value.as_transfinite().is_some()
}

/// The text is read back first, so that what is saved is sure to load.
fn by_call(value: &Value, text: String) -> Result<Node> {
    let call = |value: &Value| match value {
        Value::Object(object) if let Some(call) = object.call_text() => Ok(call),
        _ => plain(value),
    };
    let key = |value: &Value| Key::by_form(value).ok();
    match evaluate(&text) {
        Ok(again) if call(&again)? == text && key(&again) == key(value) => {
            Ok(("text", vec![text.into()]))
        }
        Err(failure) if failure.cause() != Cause::Input => Err(failure),
        _ => Err(refusal(value, ", since its text does not read back")),
    }
}

fn digits(integers: [Integer; 2]) -> Result<Vec<Value>> {
    uptimal::limits::check();
    let texts = integers.map(|integer| integer.to_string());
    if texts.iter().any(|text| text.len() > super::MAX_DIGITS) {
        refuse!("this number is too large to save: the limit is {} digits", super::MAX_DIGITS);
    }
    Ok(texts.map(Value::from).into())
}

fn check_depth(depth: usize) -> Result<()> {
    if depth > MAX_DEPTH {
        fail!("this value is nested too deeply to save: the limit is {MAX_DEPTH} levels");
    }
    Ok(())
}

fn refusal(value: &Value, advice: &str) -> Failure {
    let shown = if value.kind() == "figure" { String::new() } else { brief(value) + " " };
    Failure::new(format!("the {} {shown}cannot be saved{advice}", value.kind()))
}
