//! Nim values, their periods, and losing positions.

mod patterns;

use super::own_rules::OwnRuleset;
use crate::declare::{FromValue, OrInfiniteNim, Unevaluated, function};
use crate::failure::{Result, fail};
use crate::value::{
    Arity, Context, Document, Function, List, Object, Record, Table, Topic, Value, played_out,
};
use std::sync::Arc;
use uptimal::limits::{poll, reserve};
use uptimal::rulesets::HeapGame;
use uptimal::{Form, Integer, LoopyNimValue, Natural, Outcome, Period, Periodicity};

/// How far `period` looks at a ruleset that it can only call, unless it is given a limit.
const OBSERVED_HEAPS: u64 = 500;
/// The same where the values are not nimbers, and so may grow costly.
const OBSERVED_GAMES: u64 = 100;
/// So that the number of every item fits a word.
const MAX_START: u64 = 1 << 62;
/// The most positions that `losing_positions` tries.
const MAX_POSITIONS: u64 = 1 << 30;

pub fn topic() -> Topic {
    let functions = vec![
        function("nim_value(game)", |game: OrInfiniteNim<Unevaluated>| match game {
            OrInfiniteNim::Nim(game) => Ok(game.nim_value().into()),
            OrInfiniteNim::Form(Unevaluated(form)) if form.short_value().is_some() => nim_value(form).map(Value::from),
            OrInfiniteNim::Form(Unevaluated(form)) => Ok(match form.loopy_nim_value()? {
                LoopyNimValue::Finite(value) => value.into(),
                infinite => infinite.into(),
            }),
        })
        .about(
            "The n of a game whose value is the nimber `*n`, or Smith's generalised nim value of \
             an impartial game that loops.",
        )
        .example("nim_value(nim(5, 2, 4))", "3"),
        function("nim_values(ruleset, last)", nim_values)
            .about(
                "The nim values of heaps 0 to `last`. The ruleset may also be your own, or any \
                 function from a number to a game.",
            )
            .example("nim_values(kayles, 11)", "[0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]")
            .example("nim_values(n -> cram(3, n), 6)", "[0, 1, 1, 0, 1, 1, 4]"),
        function("period(ruleset, limit, start)", period)
            .about(
                "Looks for the period of the nim values up to the heap `limit`, or for some \
                 seconds' worth of heaps, and stops as soon as it is proved. The fields are \
                 `proved` and `through`, the last heap used; then `period`, `preperiod` and \
                 `saltus` if it is proved, or `observed` with those three if a pattern is only \
                 seen. It also takes a list of any values, a partizan ruleset, or any function of a \
                 number, and then only reports what it sees. Those are counted from `start`, which by default is \
                 0: it is the number of a list's first item, or the first that a function is called with.",
            )
            .example(
                "period(kayles)",
                "Proved: period 12 from heap 71, by the values through heap 167.",
            )
            .example(
                "period(octal(\"0.3F\"), limit = 200).observed",
                "record(period = 6, preperiod = 0, saltus = 3)",
            )
            .example(
                "period(partizan_subtraction([1], [1, 2]), 40)",
                "Period 1 with saltus v* from 1 on, checked up to 40.",
            ),
        function("losing_positions(ruleset, heaps, up_to, misere)", losing_positions)
            .about(
                "The table of the ordered positions with this many `heaps` (by default 3, or as \
                 many as the ruleset takes) of at most `up_to` counters (15 by default) that the \
                 player to move loses. The ruleset may be anything that is called with heaps.",
            )
            .example(
                "losing_positions(wythoff, heaps = 2, up_to = 4)",
                "heap_1  heap_2\n0       0\n1       2\n2       1",
            ),
        function("b_file(list, offset, start)", b_file)
            .about(
                "A list of integers as a b-file of the OEIS: on each line an index, counted from \
                 `offset`, and a value. With `start`, the lines before that index are left out: \
                 nim values begin at heap 0, and most entries at heap 1.",
            )
            .example("b_file(nim_values(kayles, 2))", "0 0\n1 1\n2 2")
            .example("b_file(nim_values(kayles, 2), start = 1)", "1 1\n2 2"),
    ];
    Topic { title: "Nim values and periods", functions }
}

fn nim_value(form: Form) -> Result<Natural> {
    let value = form.value();
    value.as_nimber().cloned().ok_or_else(|| {
        Value::from(value).is_not("a nimber, such as the value of an impartial game")
    })
}

/// The nim values of heaps 0 to `last` of anything that can be called with a heap.
fn by_calling(context: &Context, ruleset: &Value, last: u64) -> Result<Vec<Natural>> {
    List::range(Integer::ZERO, last.into())
        .to_vec()?
        .into_iter()
        .map(|heap| nim_value(context.call(ruleset, [heap])?.form()?))
        .collect()
}

/// The built-in heap game that `ruleset` is, or `None` if it is something else that can be called.
fn built_in(ruleset: &Value) -> Result<Option<HeapGame>> {
    match HeapGame::from_value(ruleset) {
        // Its own solver adds nim values.
        Ok(_) if played_out::is_on() => Ok(None),
        Err(_) if matches!(ruleset, Value::Function(_) | Value::Object(_)) => Ok(None),
        other => other.map(Some),
    }
}

fn nim_values(context: Context, ruleset: Value, last: u64) -> Result<Value> {
    Ok(match built_in(&ruleset)? {
        Some(game) => List::NimValues(Arc::new(game.nim_values(last)?)).into(),
        None => List::by_heap(by_calling(&context, &ruleset, last)?).into(),
    })
}

fn period(
    context: Context,
    ruleset: Value,
    limit: Option<u64>,
    start: Option<u64>,
) -> Result<Value> {
    let first = start.unwrap_or(0);
    if first > limit.unwrap_or(u64::MAX).min(MAX_START) {
        fail!("`start` must be at most the `limit`, and at most {MAX_START}");
    }
    let past_first = limit.map(|last| last - first);
    if let Value::List(list) = &ruleset {
        let wanted = past_first.map_or(usize::MAX, |last| {
            usize::try_from(last).unwrap_or(usize::MAX).saturating_add(1)
        });
        let count = if list.len() > wanted.into() { wanted as u64 } else { list.count()? };
        let list = list.clone();
        let items = List::lazy(count, move |index| list.get(index)).to_vec()?;
        if items.is_empty() {
            fail!("an empty list has no period");
        }
        return Ok(patterns::observe(&items, start)?.into());
    }
    if let Some(game) = built_in(&ruleset)?.filter(|game| game.is_impartial() && first == 0) {
        return Ok(game.period(limit)?.into());
    }
    let heaps =
        List::range(first.into(), Integer::from(first) + past_first.unwrap_or(OBSERVED_HEAPS));
    let (mut items, mut nim_values) = (Vec::new(), Some(Vec::new()));
    for heap in heaps.to_vec()? {
        let item = context.call(&ruleset, [heap])?;
        nim_values = nim_values.zip(patterns::nim_value(&item)).map(|(mut values, value)| {
            values.push(value);
            values
        });
        items.push(item);
        if nim_values.is_none() && limit.is_none() && items.len() as u64 > OBSERVED_GAMES {
            break;
        }
    }
    let Some(values) = nim_values.filter(|_| first == 0) else {
        return Ok(patterns::observe(&items, Some(first))?.into());
    };
    match values.iter().map(u32::try_from).collect::<std::result::Result<Vec<u32>, _>>() {
        Ok(values) => Ok(Periodicity::observe(&values).into()),
        Err(_) => fail!("these nim values are too large: the limit is {}", u32::MAX),
    }
}

type Fields = Vec<(&'static str, Value)>;

fn fields_of(period: u64, preperiod: u64, saltus: Value) -> Fields {
    vec![("period", period.into()), ("preperiod", preperiod.into()), ("saltus", saltus)]
}

fn unproved_fields(through: u64, observed: Option<Record>) -> Fields {
    let head = [("proved", false.into()), ("through", through.into())];
    head.into_iter().chain(observed.map(|record| ("observed", record.into()))).collect()
}

impl Object for Periodicity {
    fn kind(&self) -> &'static str {
        if self.proved().is_some() { "period" } else { "unproved period" }
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::default().line(self.to_string()))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let of = |seen: Period| fields_of(seen.period, seen.preperiod, seen.saltus.into());
        match *self {
            Periodicity::Proved { period, through, .. } => {
                [vec![("proved", true.into()), ("through", through.into())], of(period)].concat()
            }
            Periodicity::Unproved { through, observed, .. } => {
                unproved_fields(through, observed.map(of).map(Record))
            }
            _ => Vec::new(),
        }
    }
}

fn losing_positions(
    context: Context,
    ruleset: Value,
    heaps: Option<usize>,
    up_to: Option<u64>,
    misere: Option<bool>,
) -> Result<Table> {
    // A ruleset such as Wythoff's has a fixed number of heaps.
    let usual = match &ruleset {
        Value::Function(Function::Builtin(builtin))
            if builtin.parameters.iter().all(|p| p.arity == Arity::Required) =>
        {
            builtin.parameters.len()
        }
        Value::Object(_)
            if let Some(arity @ 2..) = ruleset.as_object::<OwnRuleset>().map(OwnRuleset::arity) =>
        {
            arity
        }
        _ => 3,
    };
    let (heaps, up_to) = (heaps.unwrap_or(usual), up_to.unwrap_or(15));
    let sizes = up_to.saturating_add(1);
    let Some(count) = u32::try_from(heaps)
        .ok()
        .and_then(|heaps| sizes.checked_pow(heaps))
        .filter(|&count| count <= MAX_POSITIONS && heaps <= 64)
    else {
        fail!(
            "{heaps} heaps of up to {up_to} are too many positions to try: the limits are \
             {MAX_POSITIONS} positions and 64 heaps"
        );
    };
    let position = move |index: u64| {
        (0..heaps as u32).rev().map(move |place| index / sizes.pow(place) % sizes)
    };
    let heap_game = built_in(&ruleset)?;
    let values = heap_game
        .as_ref()
        .filter(|game| game.is_impartial() && misere != Some(true))
        .map(|game| game.nim_values(up_to))
        .transpose()?;
    let mut losing = Vec::new();
    for index in 0..count {
        poll();
        let is_lost = match &values {
            Some(values) => {
                position(index)
                    .filter_map(|heap| values.get(heap))
                    .fold(0, |sum, value| sum ^ value)
                    == 0
            }
            // The order of heaps makes no difference, and the rising order came first.
            None if heap_game.is_some() && !position(index).is_sorted() => {
                let mut rising: Vec<u64> = position(index).collect();
                rising.sort_unstable();
                losing
                    .binary_search(&rising.iter().fold(0, |index, heap| index * sizes + heap))
                    .is_ok()
            }
            None => {
                let form = context.call(&ruleset, position(index).map(Value::from))?.form()?;
                Outcome::P
                    == if misere == Some(true) { form.misere_outcome() } else { form.outcome() }
            }
        };
        losing.extend(is_lost.then_some(index));
    }
    let rows = List::lazy(losing.len(), move |row| {
        position(losing[row as usize]).collect::<Vec<_>>().into()
    });
    Ok(Table::named((1..=heaps).map(|heap| format!("heap_{heap}")).collect(), rows))
}

fn b_file(list: List, offset: Option<Integer>, start: Option<Integer>) -> Result<String> {
    reserve(list.stored_count()? * 32);
    let offset = offset.unwrap_or_default();
    let Ok(skipped) = usize::try_from(start.map_or(Integer::ZERO, |start| start - &offset)) else {
        fail!("`start` must be one of the indices, which are counted from {offset}");
    };
    let mut text = String::new();
    for (place, item) in list.iter()?.enumerate().skip(skipped) {
        let line_end = if text.is_empty() { "" } else { "\n" };
        text += &format!("{line_end}{} {}", &offset + place, item.integer()?);
    }
    Ok(text)
}
