//! The period that a finite list of any values shows. No theorem stands behind it.

use crate::eval::operators::{add, negative};
use crate::failure::Result;
use crate::value::{Document, Key, Object, Record, Value};
use rustc_hash::FxHashMap;
use uptimal::Player;
use uptimal::limits::{Turn, poll, reserve};

/// The difference of two games can be far larger than either. This many steps, about a second, are spent on them all.
const STEPS_FOR_DIFFERENCES: u64 = 1 << 23;
/// And this many for each item, so that a long list of simple ones is never too much.
const STEPS_FOR_ITEM: u64 = 1 << 10;

/// What is seen in the items up to the index `through`.
pub struct Observation {
    through: usize,
    /// The number of the first item, unless they are a list's and the user has not said.
    start: Option<u64>,
    pattern: Option<Pattern>,
    /// Whether the items are nimbers, so that the saltus is added to their nim values.
    is_of_nimbers: bool,
    /// Whether the only saltus that was looked for is a number.
    is_partial: bool,
}

/// From the index `preperiod` on, adding `period` to an index adds `saltus` to its item.
struct Pattern {
    period: usize,
    preperiod: usize,
    saltus: Option<Value>,
}

/// Looks for a repeat, and failing that for one with a saltus. There is at least one item.
pub fn observe(items: &[Value], start: Option<u64>) -> Result<Observation> {
    let nim_values: Option<Vec<Value>> =
        items.iter().map(|item| nim_value(item).map(Value::from)).collect();
    let items = nim_values.as_deref().unwrap_or(items);
    let (mut pattern, mut is_partial) = (repeat(items)?, false);
    if pattern.is_none() && items.iter().all(can_be_subtracted) {
        let items: Vec<Value> = items.iter().map(simplest).collect();
        let turn = Turn::of(STEPS_FOR_DIFFERENCES + STEPS_FOR_ITEM * items.len() as u64);
        let found = turn.bound(|| rising(&items, difference, difference));
        is_partial = found.is_err();
        pattern = found.unwrap_or_else(|_| rising(&items, shape_and_rise, rise))?;
    }
    let (through, is_of_nimbers) = (items.len() - 1, nim_values.is_some());
    Ok(Observation { through, start, pattern, is_of_nimbers, is_partial })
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

fn simplest(item: &Value) -> Value {
    match item {
        Value::Game(form) => form.value().into(),
        Value::Number(number) => number.canonical().into(),
        _ => item.clone(),
    }
}

/// Short games are a group, so a[n + p] - a[n] is constant just where a[n + 1] - a[n] has the period p.
fn difference(from: &Value, to: &Value) -> Result<Value> {
    poll();
    Ok(match (from, to) {
        (Value::Number(_), Value::Number(_)) => simplest(&add(to, &negative(from)?)?),
        _ => (to.game()? - from.game()?).into(),
    })
}

/// Both games less the Left stop of the first, which is cheap. These repeat just where the saltus is a number.
fn shape_and_rise(from: &Value, to: &Value) -> Result<Value> {
    let stop = left_stop(from)?;
    Ok([difference(&stop, from)?, difference(&stop, to)?].into())
}

/// The difference of two games, if it is known to be a number.
fn rise(from: &Value, to: &Value) -> Result<Value> {
    difference(&left_stop(from)?, &left_stop(to)?)
}

fn left_stop(item: &Value) -> Result<Value> {
    Ok(item.game()?.stop(Player::Left).into())
}

type Between = fn(&Value, &Value) -> Result<Value>;

/// The pattern in which the `step` from each item to the next repeats.
fn rising(items: &[Value], step: Between, saltus: Between) -> Result<Option<Pattern>> {
    let steps =
        items.windows(2).map(|pair| step(&pair[0], &pair[1])).collect::<Result<Vec<_>>>()?;
    let Some(pattern) = repeat(&steps)? else { return Ok(None) };
    let saltus = saltus(&items[pattern.preperiod], &items[pattern.preperiod + pattern.period])?;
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

impl Observation {
    fn number(&self, index: usize) -> u64 {
        self.start.unwrap_or(0) + index as u64
    }

    /// A list often starts at n = 1, and its indices must not be taken for values of n.
    fn place(&self, index: usize) -> String {
        format!("{}{}", if self.start.is_some() { "" } else { "index " }, self.number(index))
    }
}

impl Object for Observation {
    fn kind(&self) -> &'static str {
        "unproved period"
    }

    fn show(&self) -> Result<Document> {
        let checked = format!(", checked up to {}.", self.place(self.through));
        let Some(Pattern { period, preperiod, saltus }) = &self.pattern else {
            let caveat = match self.is_partial {
                true => {
                    " These games are too large to subtract, so a saltus that is no number may be missed."
                }
                false => "",
            };
            return Ok(Document::default().line(format!("No period is seen{checked}{caveat}")));
        };
        let mut document = Document::default().line(format!("Period {period}"));
        if let Some(saltus) = saltus {
            let unit = if self.is_of_nimbers { " in the nim values" } else { "" };
            document = document.words(" with saltus ").value(saltus.clone()).words(unit);
        }
        Ok(document.words(format!(" from {} on{checked}", self.place(*preperiod))))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let observed = self.pattern.as_ref().map(|seen| {
            let saltus = seen.saltus.clone().unwrap_or_else(|| 0i64.into());
            Record(super::fields_of(seen.period as u64, self.number(seen.preperiod), saltus))
        });
        super::unproved_fields(self.number(self.through), observed)
    }
}
