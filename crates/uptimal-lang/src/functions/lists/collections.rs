//! Making sets and maps, and replacing an item.

use crate::declare::{FromValue, function};
use crate::eval::operators::characters;
use crate::failure::{Result, fail};
use crate::value::{Builtin, List, Map, Record, Set, Text, Value};
use std::sync::Arc;

pub fn functions() -> Vec<Builtin> {
    vec![
        function("set(list)", |list: Option<List>| {
            Set::new(&list.map_or(Ok(Vec::new()), |list| list.to_vec())?)
        })
        .about(
            "The set of a list's items, which serves wherever a list does. `+`, `-` and `&` are \
             the union, the difference and the intersection, and `<=` is inclusion.",
        )
        .example("set([3, 1, 2, 1]) - [2]", "set([1, 3])"),
        function("map(pairs)", map)
            .about(
                "A value for each key, from pairs `[key, value]` or from a record. `m[key]` looks \
                 one up, and `in`, `len` and `for` see the keys. The fields are `keys`, `values` \
                 and `items`.",
            )
            .example("map([[n, n * n] for n in 1..5])[4]", "16"),
        function("replace(collection, index, value)", replace)
            .about(
                "A copy of a list, a string, a map or a record, with another value at one index, \
                 key or field. A list or a string also takes a list of indices, and as many values.",
            )
            .example("replace([5, 6, 7], -1, 0)", "[5, 6, 0]")
            .example("replace(\"t.f\", [0, 1], \".t\")", ".tf"),
    ]
}

fn map(pairs: Option<Value>) -> Result<Map> {
    Map::new(&match pairs {
        None => Vec::new().into(),
        Some(Value::Object(object)) if let Some(pairs) = object.pairs() => pairs,
        Some(Value::Function(_)) => {
            fail!("to apply a function to each item, write [f(x) for x in list]")
        }
        Some(pairs) => pairs.list()?,
    })
}

fn replace(collection: Value, index: Value, value: Value) -> Result<Value> {
    Ok(match &collection {
        Value::List(list) => in_list(list, &index, value)?.into(),
        Value::Text(text) => in_text(text, &index, value)?.into(),
        _ if let Some(map) = collection.as_object::<Map>() => map.with(index, value)?.into(),
        _ if let Some(record) = collection.as_object::<Record>() => {
            let name = Arc::<str>::from_value(&index)?;
            collection.field(&name)?;
            let mut record = record.clone();
            record
                .0
                .iter_mut()
                .filter(|field| field.0 == &*name)
                .for_each(|field| field.1 = value.clone());
            record.into()
        }
        _ => return Err(collection.is_not("a list, a string, a map or a record")),
    })
}

fn in_list(list: &List, index: &Value, value: Value) -> Result<Vec<Value>> {
    let (indices, values) = match index {
        Value::List(indices) => (indices.to_vec()?, value.list()?.to_vec()?),
        _ => (vec![index.clone()], vec![value]),
    };
    if indices.len() != values.len() {
        fail!("expected one value for each index, but got {} for {}", values.len(), indices.len());
    }
    let mut items = list.to_vec()?;
    for (index, value) in indices.iter().zip(values) {
        let place = usize::try_from(list.place_of(&index.integer()?)?);
        items[place.expect("it is below the length of a stored list")] = value;
    }
    Ok(items)
}

fn in_text(text: &Text, index: &Value, value: Value) -> Result<String> {
    let Value::Text(new) = &value else { return Err(value.is_not("a string in quotes")) };
    let indices = match index {
        Value::List(_) => index.clone(),
        _ => vec![index.clone()].into(),
    };
    let items = in_list(&characters(text), &indices, characters(new).into())?;
    items.iter().map(crate::value::plain).collect()
}
