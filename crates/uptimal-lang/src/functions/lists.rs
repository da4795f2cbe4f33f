//! Lists.

use crate::eval::{Context, operators};
use crate::failure::{Result, fail};
use crate::output::brief;
use crate::registry::{Many, Topic, function};
use crate::value::{Key, List, Value, order};
use std::cmp::Ordering;
use uptimal::Natural;

pub fn topic() -> Topic {
    let functions = vec![
        function("len(list)", |value: Value| match value {
            Value::Text(text) => Ok(text.chars().count().into()),
            _ => value.list().map(|list| list.len()),
        })
        .about("The number of items in a list, or of characters in a string.")
        .example("len(1..10)", "10"),
        function("sum(items)", |Many(items): Many<Value>| {
            let items = spread(items)?;
            if let List::NimValues(values) = &items {
 return Ok(Natural::from(values.sum()).into());
}
            let mut items = items.iter()?;
            let first = items.next().unwrap_or(0i64.into());
            items.try_fold(first, |sum, item| operators::add(&sum, &item))
        })
        .about("The sum of numbers or games. Lists and strings are joined.")
        .example("sum([*, ^, 1/2])", "1/2^*"),
        function("min(items, by)", |context: Context, Many(items): Many<Value>, by: Option<Value>| {
            extreme(&context, spread(items)?, by, Ordering::Less)
        })
        .about("The first least item, or the one whose `by(item)` is least. It is an error if no game is at most all the others.")
        .example("min(3, 1/2, 2)", "1/2"),
        function("max(items, by)", |context: Context, Many(items): Many<Value>, by: Option<Value>| {
            extreme(&context, spread(items)?, by, Ordering::Greater)
        })
        .about("The first greatest item, or the one whose `by(item)` is greatest. It is an error if no game is at least all the others.")
        .example("max(born_by(2), by = temperature)", "+-1"),
        function("all(list)", |list: List| contains(&list, false).map(|found| !found))
            .about("Whether every item is true.")
            .example("all([g - g == 0 for g in born_by(2)])", "true"),
        function("any(list)", |list: List| contains(&list, true))
            .about("Whether some item is true.")
            .example("any([g > 2 for g in born_by(2)])", "false"),
        function("sort(list, by)", sort)
            .about("The items in rising order of themselves or of `by(item)`. No game comes after one that exceeds it.")
            .example("sort([1, ^, -1/2, 0])", "[-1/2, 0, ^, 1]"),
        function("reverse(list)", |list: List| {
            list.count().map(|count| List::lazy(count, move |index| list.get(count - 1 - index)))
        })
        .about("The items from last to first.")
        .example("reverse(1..3)", "[3, 2, 1]"),
        function("distinct(list, by)", distinct)
            .about("The first item with each value, or with each `by(item)`. `by = form` keeps forms apart.")
            .example("distinct([0, * + *, 1])", "[0, 1]"),
        function("pairs(list, ordered)", pairs)
            .about("Every pair of items, an item with itself included. They are unordered unless `ordered = true`.")
            .example("pairs([1, 2])", "[[1, 1], [1, 2], [2, 2]]"),
        function("multisets(list, size)", multisets)
            .about("Every choice of `size` items, with repeats and without regard to order.")
            .example("multisets([0, 1], 3)", "[[0, 0, 0], [0, 0, 1], [0, 1, 1], [1, 1, 1]]"),
    ];
    Topic { title: "Lists", functions }
}

/// The items of `f(list)` or of `f(a, b, c)`.
fn spread(items: Vec<Value>) -> Result<List> {
    match &items[..] {
        [only @ (Value::List(_) | Value::Object(_))] => only.list(),
        _ => Ok(items.into()),
    }
}

fn key_of(context: &Context, by: &Option<Value>, item: &Value) -> Result<Value> {
    by.as_ref().map_or_else(|| Ok(item.clone()), |by| context.call(by, [item.clone()]))
}

fn contains(list: &List, wanted: bool) -> Result<bool> {
    for item in list.iter()? {
        if item.boolean()? == wanted {
            return Ok(true);
        }
    }
    Ok(false)
}

fn extreme(context: &Context, items: List, by: Option<Value>, wanted: Ordering) -> Result<Value> {
    if let (List::NimValues(values), None, Ordering::Greater) = (&items, &by, wanted) {
        return Ok(values.largest().1.into());
    }
    // Games are only partly ordered, so keep every item that nothing has beaten yet.
    let mut leaders: Vec<(Value, Value)> = Vec::new();
    for item in items.iter()? {
        let key = key_of(context, &by, &item)?;
        let orders = leaders
            .iter()
            .map(|leader| order::compare(&key, &leader.0))
            .collect::<Result<smallvec::SmallVec<[_; 2]>>>()?;
        if orders.iter().all(|order| order.is_none_or(|order| order == wanted)) {
            let mut orders = orders.into_iter();
            leaders.retain(|_| orders.next().flatten().is_none());
            leaders.push((key, item));
        }
    }
    let which = if wanted.is_lt() { "least" } else { "greatest" };
    match &leaders[..] {
        [] => fail!("an empty list has no {which} item"),
        [(_, item)] => Ok(item.clone()),
        [(a, _), (b, _), ..] => {
            fail!("no item is the {which}: {} and {} are confused", brief(a), brief(b))
        }
    }
}

fn sort(context: Context, list: List, by: Option<Value>) -> Result<Vec<Value>> {
    let items = list.to_vec()?;
    let keys = items.iter().map(|item| key_of(&context, &by, item)).collect::<Result<Vec<_>>>()?;
    Ok(order::sorted_places(&keys)?.into_iter().map(|place| items[place].clone()).collect())
}

fn distinct(context: Context, list: List, by: Option<Value>) -> Result<Vec<Value>> {
    let mut seen = rustc_hash::FxHashSet::default();
    let mut kept = Vec::new();
    for item in list.iter()? {
        if seen.insert(Key::by_value(&key_of(&context, &by, &item)?)?) {
            kept.push(item);
        }
    }
    Ok(kept)
}

fn pairs(list: List, ordered: Option<bool>) -> Result<List> {
    let count = list.count()?;
    if ordered == Some(true) {
        return Ok(List::lazy(Natural::from(count) * count, move |index| {
            [list.get(index / count), list.get(index % count)].into()
        }));
    }
    let total = u128::from(count) * u128::from(count + 1) / 2;
    Ok(List::lazy(total, move |index| {
        // Counted from the end, the rows of the triangle have lengths 1, 2, 3 and so on.
        let back = total - 1 - u128::from(index);
        let row = ((8 * back + 1).isqrt() - 1) / 2;
        [row, back - row * (row + 1) / 2].map(|back| list.get(count - 1 - back as u64)).into()
    }))
}

pub fn multisets(list: List, size: usize) -> Result<List> {
    let count = list.count()?;
    uptimal::internal::list_length(&Natural::from(size), "items in a multiset");
    Ok(List::lazy(count_multisets(count, size as u64), move |index| {
        let (mut index, mut first) = (Natural::from(index), 0);
        let mut next = |left: u64| loop {
            let starting_here = count_multisets(count - first, left);
            if index < starting_here {
                return list.get(first);
            }
            index -= starting_here;
            first += 1;
        };
        Value::List((0..size as u64).rev().map(&mut next).collect())
    }))
}

fn count_multisets(kinds: u64, size: u64) -> Natural {
    if kinds == 0 {
        return u8::from(size == 0).into();
    }
    (1..=size.min(kinds - 1)).fold(Natural::ONE, |ways, k| {
        uptimal::internal::poll();
        ways * (kinds + size - k) / k
    })
}
