//! The structured side of `--json`.

use crate::failure::Result;
use crate::value::{self, Number, Set, Value, plain};
use serde_json::{Map, Value as Json, json};

/// A list that is longer than this is left out of the fields of a report, and only its length is given.
const MAX_NESTED_LIST: u64 = 100_000;
/// JSON readers do not go much deeper than this.
const MAX_DEPTH: usize = 60;
/// Larger integers lose digits in readers that use floating point.
const MAX_EXACT: u64 = 1 << 53;

/// The line for a result whose text is `text`.
pub fn line(value: &Value, text: String) -> Result<String> {
    Ok(json!({"ok": true, "text": text, "type": value.kind(), "value": structure(value, 0)?})
        .to_string())
}

pub fn structure(value: &Value, depth: usize) -> Result<Json> {
    Ok(match value {
        _ if value.is_none() => Json::Null,
        Value::Bool(value) => (*value).into(),
        Value::Number(number) => {
            integer(number).map_or_else(|| plain(value).map(Json::from), Ok)?
        }
        Value::Game(form) => {
            match form
                .short_value()
                .and_then(uptimal::Game::as_number)
                .and_then(|number| integer(&number.clone().into()))
            {
                Some(integer) => integer,
                None => plain(value)?.into(),
            }
        }
        Value::Function(function) => function.text().into(),
        Value::List(list) if depth > 0 && list.len() > MAX_NESTED_LIST.into() => {
            json!({"length": structure(&list.len().into(), depth)?})
        }
        Value::List(list) if depth < MAX_DEPTH => {
            list.iter()?.map(|item| structure(&item, depth + 1)).collect::<Result<_>>()?
        }
        _ if value.as_object::<Set>().is_some() => structure(&value.list()?.into(), depth)?,
        _ if let Some(map) = value.as_object::<value::Map>() => {
            structure(&map.items().into(), depth)?
        }
        Value::Object(object) if depth < MAX_DEPTH && !object.json_fields().is_empty() => {
            let field = |(name, value): (&str, Value)| {
                Ok((name.to_string(), structure(&value, depth + 1)?))
            };
            object.json_fields().into_iter().map(field).collect::<Result<Map<_, _>>>()?.into()
        }
        _ => plain(value)?.into(),
    })
}

fn integer(number: &Number) -> Option<Json> {
    number.as_small().filter(|value| value.unsigned_abs() <= MAX_EXACT).map(Json::from)
}
