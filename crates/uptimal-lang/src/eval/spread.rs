//! Going through a list on every core, once it has turned out to be worth it.

use crate::failure::{Result, guarded};
use crate::value::{List, Value};
use std::time::Duration;
use uptimal::Limits;
use uptimal::limits::{poll, threads};
use uptimal_values::limits::Instant;
use uptimal_values::limits::steps;
use uptimal_values::threads::{in_order, is_streaming};

/// Starting threads costs a small fraction of this.
const ALONE: Duration = Duration::from_millis(2);
/// The clock is not read before this many steps of work, since that costs as much as a short list does.
const UNTIMED_STEPS: u64 = 1 << 10;
/// This many steps take about as long as [`ALONE`], or longer.
const STEPS_ALONE: u64 = 1 << 16;
/// A thread stores all that one index gives. Past this many, the inner list is the one to share.
const MAX_YIELD: u64 = 1 << 14;

/// Takes an item, and says whether it wants more.
pub type Sink<'a, T> = &'a mut dyn FnMut(T) -> Result<bool>;
type Source<'a, T> = &'a (dyn Fn(u64, Sink<T>) -> Result<bool> + Sync);

/// Feeds `sink` with what `source` gives for each index below `count`. The items, and the first failure, come
/// in the order of the indices. Gives whether the sink still wants more.
#[inline]
pub fn spread<T: Send>(
    count: u64,
    source: &(impl Fn(u64, Sink<T>) -> Result<bool> + Sync),
    sink: Sink<T>,
) -> Result<bool> {
    let (before, mut started, mut yielded) = (steps(), None, 0);
    for index in 0..count {
        poll();
        if (index.is_power_of_two() || index % 1024 == 1023)
            && count > 2
            && steps().saturating_sub(before) > UNTIMED_STEPS
            && is_long(steps().saturating_sub(before), &mut started)
            && yielded / index < MAX_YIELD
            && (threads() > 1 || count > MAX_YIELD)
        {
            return shared(index..count, source, sink);
        }
        let counting = &mut |item| {
            yielded += 1;
            sink(item)
        };
        if !source(index, counting)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether work that has taken `steps` is worth sharing. The clock has `started` when this is first asked.
#[inline(never)]
fn is_long(steps: u64, started: &mut Option<Instant>) -> bool {
    !is_streaming()
        && (steps > STEPS_ALONE || started.get_or_insert_with(Instant::now).elapsed() > ALONE)
}

#[inline(never)]
fn shared<T: Send>(
    indices: std::ops::Range<u64>,
    source: Source<T>,
    sink: Sink<T>,
) -> Result<bool> {
    let work = |mut stretch: std::ops::Range<u64>| {
        let mut items = Vec::new();
        let mut store = |item| push(&mut items, item);
        let all = || stretch.try_for_each(|index| source(index, &mut store).map(drop));
        let end = guarded(&Limits::default(), all);
        (items, end)
    };
    let mut result = Ok(true);
    in_order(indices, &work, &mut |(items, end)| {
        let mut fed = items.into_iter().map(&mut *sink);
        result = fed.find(|more| !matches!(more, Ok(true))).unwrap_or(end.map(|()| true));
        matches!(result, Ok(true))
    });
    result
}

/// A sink that stores everything, within the limit on memory.
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<bool> {
    uptimal_values::limits::push(items, item);
    Ok(true)
}

/// `function` of each item.
pub fn map<T: Send>(list: &List, function: impl Fn(Value) -> Result<T> + Sync) -> Result<Vec<T>> {
    let mut results = Vec::new();
    let count = list.stored_count()? as u64;
    spread(count, &|index, sink| sink(function(list.get(index))?), &mut |item| {
        push(&mut results, item)
    })?;
    Ok(results)
}
