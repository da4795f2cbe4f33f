//! The period that a finite list of any values shows. No theorem stands behind it.

use crate::eval::operators::{add, negative};
use crate::failure::Result;
use crate::value::{Document, Key, Object, Record, Value};
use rustc_hash::FxHashMap;
use uptimal::limits::{poll, reserve};

/// What is seen in the items up to the index `through`.
pub struct Observation {
    through: usize,
    pattern: Option<Pattern>,
    /// Whether the items are nimbers, so that the saltus is added to their nim values.
    is_of_nimbers: bool,
}

/// From the index `preperiod` on, adding `period` to an index adds `saltus` to its item.
struct Pattern {
    period: usize,
    preperiod: usize,
    saltus: Option<Value>,
}

/// Looks for a repeat, and failing that for one with a saltus. There is at least one item.
pub fn observe(items: &[Value]) -> Result<Observation> {
    let nim_values: Option<Vec<Value>> =
        items.iter().map(|item| nim_value(item).map(Value::from)).collect();
    let items = nim_values.as_deref().unwrap_or(items);
    let pattern = match repeat(items)? {
        None if items.iter().all(can_be_subtracted) => rising(items)?,
        plain => plain,
    };
    Ok(Observation { through: items.len() - 1, pattern, is_of_nimbers: nim_values.is_some() })
}

/// The n of a value that is the nimber `*n`.
pub fn nim_value(item: &Value) -> Option<uptimal::Natural> {
    item.form().ok()?.short_value()?.as_nimber().cloned()
}

fn can_be_subtracted(item: &Value) -> bool {
    match item {
        Value::Game(form) => form.short_value().is_some(),
        _ => matches!(item, Value::Number(_)),
    }
}

/// Short games are a group, so a[n + p] - a[n] is constant just where the steps a[n + 1] - a[n] have the period p.
fn rising(items: &[Value]) -> Result<Option<Pattern>> {
    let simplest = |item: &Value| match item {
        Value::Game(form) => form.value().into(),
        Value::Number(number) => number.canonical().into(),
        _ => item.clone(),
    };
    let difference = |from: usize, to: usize| {
        poll();
        add(&simplest(&items[to]), &negative(&simplest(&items[from]))?).map(|sum| simplest(&sum))
    };
    let steps = (1..items.len()).map(|to| difference(to - 1, to)).collect::<Result<Vec<_>>>()?;
    let Some(pattern) = repeat(&steps)? else { return Ok(None) };
    let saltus = difference(pattern.preperiod, pattern.preperiod + pattern.period)?;
    Ok(Some(Pattern { saltus: Some(saltus), ..pattern }))
}

/// The repeat that is whole soonest, of those that at least the later half of `items` follows three times over.
fn repeat(items: &[Value]) -> Result<Option<Pattern>> {
    reserve(items.len() * 2 * size_of::<Key>());
    let (mut numbers, mut backwards) = (FxHashMap::default(), Vec::new());
    for item in items.iter().rev() {
        poll();
        let next = numbers.len();
        backwards.push(*numbers.entry(Key::by_value(item)?).or_insert(next));
    }
    let count = items.len();
    let patterns =
        matches_of_start(&backwards).into_iter().enumerate().skip(1).map(|(period, matched)| {
            Pattern { period, preperiod: count - period - matched, saltus: None }
        });
    let is_convincing =
        |seen: &Pattern| 2 * seen.preperiod <= count && seen.preperiod + 3 * seen.period <= count;
    Ok(patterns.filter(is_convincing).min_by_key(|seen| seen.preperiod + seen.period))
}

/// For each place but the first, how many items from there on equal those from the start: the Z-algorithm.
fn matches_of_start(items: &[usize]) -> Vec<usize> {
    let (mut matched, mut furthest) = (vec![0; items.len()], 0..0);
    for place in 1..items.len() {
        let mut length = match furthest.contains(&place) {
            true => usize::min(matched[place - furthest.start], furthest.end - place),
            false => 0,
        };
        while items.get(place + length) == Some(&items[length]) {
            length += 1;
        }
        matched[place] = length;
        if place + length > furthest.end {
            furthest = place..place + length;
        }
    }
    matched
}

impl Object for Observation {
    fn kind(&self) -> &'static str {
        "unproved period"
    }

    fn show(&self) -> Result<Document> {
        let checked = format!(", checked up to {}.", self.through);
        let Some(Pattern { period, preperiod, saltus }) = &self.pattern else {
            return Ok(Document::default().line("No period is seen").words(checked));
        };
        let mut document = Document::default().line(format!("Period {period}"));
        if let Some(saltus) = saltus {
            let unit = if self.is_of_nimbers { " in the nim values" } else { "" };
            document = document.words(" with saltus ").value(saltus.clone()).words(unit);
        }
        Ok(document.words(format!(" from {preperiod} on{checked}")))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let observed = self.pattern.as_ref().map(|seen| {
            let saltus = seen.saltus.clone().unwrap_or_else(|| 0i64.into());
            Record(super::fields_of(seen.period as u64, seen.preperiod as u64, saltus))
        });
        super::unproved_fields(self.through as u64, observed)
    }
}
