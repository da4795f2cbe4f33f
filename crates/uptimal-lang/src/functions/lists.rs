//! Lists.

mod collections;

use crate::declare::{FromValue, Many, function};
use crate::eval::operators::Sum;
use crate::eval::{Items, spread};
use crate::failure::{Failure, Result, fail};
use crate::value::{Builtin, Context, Key, List, Number, Topic, Value, brief, order};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Ordering;
use uptimal::{Dyadic, Integer, Natural};

pub fn topic() -> Topic {
    let functions = vec![
        function("len(list)", len)
            .streaming()
            .about("The number of items in a list, or of characters in a string.")
            .example("len(1..10)", "10"),
        function("count(list)", count)
            .streaming()
            .about("How many items are true.")
            .example("count([is_number(g) for g in born_by(2)])", "7"),
        function("sum(items)", sum)
            .streaming()
            .about("The sum of numbers or games. Lists and strings are joined.")
            .example("sum([*, ^, 1/2])", "1/2^*"),
        extreme("min(items, by)", Ordering::Less)
            .about(
                "The first least item, or the one whose `by(item)` is least. It is an error if no \
                 game is at most all the others.",
            )
            .example("min(3, 1/2, 2)", "1/2"),
        extreme("max(items, by)", Ordering::Greater)
            .about(
                "The first greatest item, or the one whose `by(item)` is greatest. It is an error \
                 if no game is at least all the others.",
            )
            .example("max(born_by(2), by = temperature)", "+-1"),
        function("all(list)", |items: Items| items.each(&mut |item| item.boolean()))
            .streaming()
            .about("Whether every item is true. It stops at the first that is not.")
            .example("all([g - g == 0 for g in born_by(2)])", "true"),
        function("any(list)", |items: Items| {
            items.each(&mut |item| Ok(!item.boolean()?)).map(|ended| !ended)
        })
        .streaming()
        .about("Whether some item is true. It stops at the first that is.")
        .example("any([g > 2 for g in born_by(2)])", "false"),
        function("first(list)", first)
            .streaming()
            .about("The first item, or `none`. A comprehension is evaluated no further.")
            .example("first([n for n in 1..1000000000 if not is_tame(kayles(n))])", "5"),
        function("sort(list, by)", sort)
            .about(
                "The items in rising order of themselves or of `by(item)`. No game comes after \
                 one that exceeds it.",
            )
            .example("sort([1, ^, -1/2, 0])", "[-1/2, 0, ^, 1]"),
        function("reverse(list)", |list: List| {
            list.count().map(|count| List::lazy(count, move |index| list.get(count - 1 - index)))
        })
        .about("The items from last to first.")
        .example("reverse(1..3)", "[3, 2, 1]"),
        function("distinct(list, by)", distinct)
            .streaming()
            .about(
                "The first item with each value, or with each `by(item)`. `by = form` keeps forms \
                 apart.",
            )
            .example("distinct([0, * + *, 1])", "[0, 1]"),
        function("group_by(list, by)", group_by)
            .streaming()
            .about(
                "The items in lists that share a value, or a `by(item)`, in the order in which \
                 those first appear.",
            )
            .example("group_by(1..5, n -> n % 2)", "[[1, 3, 5], [2, 4]]"),
        function("zip(list, other)", zip)
            .about("The pairs of items at the same place in two lists of one length.")
            .example("zip([1, 2], [*, ^])", "[[1, *], [2, ^]]"),
    ];
    Topic {
        title: "Lists",
        functions: functions.into_iter().chain(collections::functions()).collect(),
    }
}

/// The items of `f(list)` or of `f(a, b, c)`.
fn gathered(Many(items): Many<Value>) -> Result<Items> {
    match &items[..] {
        [only @ (Value::List(_) | Value::Object(_))] => Items::from_value(only),
        _ => Ok(Items::List(items.into())),
    }
}

fn len(value: Value) -> Result<Natural> {
    if let Value::Text(text) = &value {
        return Ok(text.char_count().into());
    }
    match Items::from_value(&value)? {
        Items::List(list) => Ok(list.len()),
        items => tally(&items, |_| Ok(true)).map(Natural::from),
    }
}

fn count(items: Items) -> Result<u64> {
    tally(&items, Value::boolean)
}

fn tally(items: &Items, counts: fn(&Value) -> Result<bool>) -> Result<u64> {
    let mut total = 0;
    items.each(&mut |item| {
        total += u64::from(counts(&item)?);
        Ok(true)
    })?;
    Ok(total)
}

fn sum(items: Many<Value>) -> Result<Value> {
    let items = gathered(items)?;
    if let Items::List(List::NimValues(values)) = &items {
        return Ok(Natural::from(values.sum()).into());
    }
    if let Items::List(list) = &items
        && let Some([first, last]) = list.ends()
    {
        // The sum of the positive integers up to n.
        let triangle = |n: Integer| {
            let n = Number::from(Dyadic::from(n.max(Integer::ZERO)));
            Ok::<_, Failure>(n.multiply(&n.add(&1.into())?)?.floor() >> 1)
        };
        let credit = triangle(last.clone())? - triangle(&first - 1u8)?;
        return Ok(Number::of_totals(credit, triangle(-first)? - triangle(-last - 1u8)?).into());
    }
    let mut sum = Sum::Empty;
    items.each(&mut |item| {
        sum = std::mem::replace(&mut sum, Sum::Empty).plus(item)?;
        Ok(true)
    })?;
    Ok(sum.total())
}

fn first(items: Items) -> Result<Value> {
    let mut first = None;
    items.each(&mut |item| Ok(first.replace(item).is_some()))?;
    Ok(Value::or_none(first))
}

fn extreme(signature: &'static str, wanted: Ordering) -> Builtin {
    let body = move |context: Context, items: Many<Value>, by: Option<Value>| {
        furthest(&context, gathered(items)?, by, wanted)
    };
    function(signature, body).streaming()
}

fn furthest(context: &Context, items: Items, by: Option<Value>, wanted: Ordering) -> Result<Value> {
    if let (Items::List(List::NimValues(values)), None, Ordering::Greater) = (&items, &by, wanted) {
        return Ok(values.largest().1.into());
    }
    if let (Items::List(list), None) = (&items, &by)
        && let Some([least, greatest]) = list.ends()
    {
        return Ok(if wanted.is_lt() { least } else { greatest }.into());
    }
    // Games are only partly ordered, so keep every item that nothing has beaten yet.
    let mut leaders: Vec<(Value, Value)> = Vec::new();
    items.each_keyed(context, by.as_ref(), &mut |[key, item]| {
        let orders = leaders
            .iter()
            .map(|leader| order::compare(&key, &leader.0))
            .collect::<Result<smallvec::SmallVec<[_; 2]>>>()?;
        if orders.iter().all(|order| order.is_none_or(|order| order == wanted)) {
            let mut orders = orders.into_iter();
            leaders.retain(|_| orders.next().flatten().is_none());
            leaders.push((key, item));
        }
        Ok(true)
    })?;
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
    let keys = match by {
        Some(by) => spread::map(&items.clone().into(), |item| context.call(&by, [item]))?,
        None => items.clone(),
    };
    Ok(order::sorted_places(&keys)?.into_iter().map(|place| items[place].clone()).collect())
}

fn distinct(context: Context, items: Items, by: Option<Value>) -> Result<Vec<Value>> {
    let (mut seen, mut kept) = (FxHashSet::default(), Vec::new());
    items.each_keyed(&context, by.as_ref(), &mut |[key, item]| {
        if seen.insert(Key::by_value(&key)?) { spread::push(&mut kept, item) } else { Ok(true) }
    })?;
    Ok(kept)
}

fn group_by(context: Context, items: Items, by: Option<Value>) -> Result<Vec<Vec<Value>>> {
    let (mut places, mut groups) = (FxHashMap::default(), Vec::new());
    items.each_keyed(&context, by.as_ref(), &mut |[key, item]| {
        let place = *places.entry(Key::by_value(&key)?).or_insert(groups.len());
        groups.resize_with(places.len(), Vec::new);
        spread::push(&mut groups[place], item)
    })?;
    Ok(groups)
}

fn zip(list: List, other: List) -> Result<List> {
    if list.len() != other.len() {
        fail!(
            "the lists differ in length: one has {} items and the other {}",
            list.len(),
            other.len()
        );
    }
    Ok(List::lazy(list.len(), move |index| [list.get(index), other.get(index)].into()))
}
