//! Taking a census: every pair is combined, and filed by the quantities of its parts and of the result.

use super::case::{self, Stopped, Tally, Tried, attempt, extent, together};
use super::report::{Cell, Census, Example};
use crate::eval::{operators, spread};
use crate::failure::{Failure, Result, refuse};
use crate::pools::choices::Pairs;
use crate::shard::Shard;
use crate::value::{Context, Document, Key, List, Object, Value, order, played_out};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;
use uptimal::internal::Extent;

/// Its pairs are about as many as could ever be gone through.
const MAX_POOL: u64 = 1 << 20;

pub struct Plan {
    context: Context,
    quantity: Value,
    op: Option<Value>,
    add: Option<Value>,
    timeout: Option<Duration>,
    is_played_out: bool,
    pairs: Pairs,
    parts: Vec<Part>,
    /// The quantities of the parts, each once and in rising order.
    classes: Vec<Value>,
}

struct Part {
    item: Value,
    extent: Extent,
    class: Tried<usize>,
}

/// The pairs of one cell that have one result.
struct File {
    result: Value,
    count: u64,
    /// The smallest, and its index.
    smallest: (Extent, u64),
}

#[derive(Default)]
struct Files {
    files: FxHashMap<([usize; 2], Key), File>,
    stopped: Stopped,
}

impl Files {
    fn add(&mut self, label: ([usize; 2], Key), file: File) {
        let known = self.files.entry(label).or_insert_with(|| File {
            result: file.result.clone(),
            count: 0,
            ..file
        });
        known.count += file.count;
        if file.smallest < known.smallest {
            (known.smallest, known.result) = (file.smallest, file.result);
        }
    }
}

impl Tally for Files {
    fn merge(&mut self, other: Files) {
        other.files.into_iter().for_each(|(label, file)| self.add(label, file));
        self.stopped.merge(other.stopped);
    }
}

/// A shard's files, each as its smallest pair and its count; then how many pairs were stopped, and the first. It
/// holds no game, so it can go to another process, which works out that one pair again.
type Summary = (Vec<(u64, u64)>, u64, Option<(u64, String)>);

impl Plan {
    #[allow(clippy::too_many_arguments, reason = "they are the parameters of `census`")]
    pub fn new(
        context: Context,
        pool: List,
        quantity: Value,
        op: Option<Value>,
        ordered: Option<bool>,
        add: Option<Value>,
        timeout: Option<Duration>,
        play_out: Option<bool>,
    ) -> Result<Plan> {
        let Some(count) = u64::try_from(pool.len()).ok().filter(|&count| count <= MAX_POOL) else {
            refuse!(
                "a pool of {} items has too many pairs: the limit is {MAX_POOL} items. Take a sample(pool, count)",
                pool.len()
            );
        };
        let pairs = Pairs { count, ordered: ordered == Some(true) };
        let mut plan = Plan {
            context,
            quantity,
            op,
            add,
            timeout,
            is_played_out: play_out == Some(true),
            pairs,
            parts: Vec::new(),
            classes: Vec::new(),
        };
        let measured = spread::map(&pool, |item| {
            let quantity = attempt(timeout, || item.clone(), || plan.measure(|| Ok(item.clone())))?;
            Ok((quantity, extent(&item), item))
        })?;
        let mut places: FxHashMap<Key, usize> = FxHashMap::default();
        let known = measured.iter().filter_map(|part| part.0.clone().ok());
        let (keys, values): (Vec<Key>, Vec<Value>) =
            known.filter(|(key, _)| places.insert(key.clone(), 0).is_none()).unzip();
        for (class, place) in order::sorted_places(&values)?.into_iter().enumerate() {
            places.insert(keys[place].clone(), class);
            plan.classes.push(values[place].clone());
        }
        let part = |(quantity, extent, item): (Tried<(Key, Value)>, _, _)| Part {
            item,
            extent,
            class: quantity.map(|(key, _)| places[&key]),
        };
        plan.parts = measured.into_iter().map(part).collect();
        Ok(plan)
    }

    fn measure(&self, game: impl FnOnce() -> Result<Value>) -> Result<(Key, Value)> {
        played_out::during(self.is_played_out, || {
            let quantity = self.context.call(&self.quantity, [game()?])?;
            Ok((Key::by_value(&quantity)?, quantity))
        })
    }

    fn parts(&self, index: u64) -> [&Part; 2] {
        self.pairs.get(index).map(|place| &self.parts[place as usize])
    }

    /// The pair at `index`, in the order of its cell.
    fn pair(&self, index: u64) -> Value {
        let mut parts = self.parts(index);
        // An operation of the user's was given them in the pool's order, which may matter.
        if !self.pairs.ordered && self.op.is_none() {
            parts.sort_by_key(|part| part.class.as_ref().ok());
        }
        parts.map(|part| part.item.clone()).into()
    }

    /// Files the pair at `index` as standing for `count` pairs.
    fn file(
        &self,
        files: &mut Files,
        index: u64,
        count: u64,
        timeout: Option<Duration>,
    ) -> Result<()> {
        let [a, b] = self.parts(index);
        let whole = || {
            self.measure(|| match &self.op {
                Some(op) => self.context.call(op, [a.item.clone(), b.item.clone()]),
                None => operators::add(&a.item, &b.item),
            })
        };
        let filed = match (&a.class, &b.class) {
            (&Ok(a), &Ok(b)) => {
                let cell = if self.pairs.ordered { [a, b] } else { [a.min(b), a.max(b)] };
                attempt(timeout, || self.pair(index), whole)?
                    .map(|(key, result)| ((cell, key), result))
            }
            (Err(reason), _) | (_, Err(reason)) => Err(reason.clone()),
        };
        match filed {
            Ok((label, result)) => files.add(
                label,
                File { result, count, smallest: (together(a.extent, b.extent), index) },
            ),
            Err(reason) => files.stopped.merge(Stopped { count, ..Stopped::one(index, reason) }),
        }
        Ok(())
    }

    fn total(&self) -> u64 {
        self.pairs.total() as u64
    }

    fn files(&self, pairs: Range<u64>) -> Result<Files> {
        case::tally(pairs, |files, index| self.file(files, index, 1, self.timeout))
    }

    pub fn run(&self) -> Result<Census> {
        self.report(self.files(0..self.total())?)
    }

    /// What one shard of the pairs shows, as text for [`Plan::merge`].
    pub fn summary(&self, shard: Shard) -> Result<String> {
        let Files { files, stopped } = self.files(shard.of(self.total()))?;
        let summary: Summary = (
            files.values().map(|file| (file.smallest.1, file.count)).collect(),
            stopped.count,
            stopped.first,
        );
        Ok(serde_json::json!(summary).to_string())
    }

    pub fn merge(&self, summaries: &[String]) -> Result<Census> {
        let mut files = Files::default();
        for summary in summaries {
            let (filed, count, first): Summary =
                serde_json::from_str(summary).map_err(|error| Failure::new(error.to_string()))?;
            filed
                .into_iter()
                .try_for_each(|(index, count)| self.file(&mut files, index, count, None))?;
            files.stopped.merge(Stopped { count, first });
        }
        self.report(files)
    }

    fn report(&self, Files { files, stopped }: Files) -> Result<Census> {
        let mut by_cell: BTreeMap<[usize; 2], Vec<(Key, File)>> = BTreeMap::new();
        files
            .into_iter()
            .for_each(|((cell, key), file)| by_cell.entry(cell).or_default().push((key, file)));
        let can_add =
            self.add.is_some() || self.classes.iter().all(|class| is_like(class, &self.classes[0]));
        let cell = |(classes, mut files): ([usize; 2], Vec<(Key, File)>)| {
            files.sort_by_key(|(_, file)| file.smallest);
            let sum =
                can_add.then(|| self.sum(classes.map(|class| &self.classes[class]))).transpose()?;
            let sum = sum.as_ref().map(Key::by_value).transpose()?;
            let adds = files
                .iter()
                .find(|(key, _)| Some(key) == sum.as_ref())
                .map_or(0, |(_, file)| file.count);
            let example = |(_, file): (Key, File)| Example {
                pair: self.pair(file.smallest.1),
                rank: file.smallest,
                result: file.result,
                count: file.count,
            };
            Cell::new(classes, adds, files.into_iter().map(example).collect())
        };
        Ok(Census {
            pairs: self.total(),
            ordered: self.pairs.ordered,
            is_one_sided: self.op.is_some() && !self.pairs.ordered,
            can_add,
            is_played_out: self.is_played_out,
            classes: self.classes.clone(),
            cells: by_cell.into_iter().map(cell).collect::<Result<_>>()?,
            first_stopped: stopped.first.as_ref().map(|first| self.pair(first.0)),
            stopped,
        })
    }

    /// Lists add place by place.
    fn sum(&self, [a, b]: [&Value; 2]) -> Result<Value> {
        match (&self.add, a, b) {
            (Some(add), _, _) => self.context.call(add, [a.clone(), b.clone()]),
            (_, Value::List(a), Value::List(b)) => Ok(a
                .iter()?
                .zip(b.iter()?)
                .map(|(a, b)| self.sum([&a, &b]))
                .collect::<Result<List>>()?
                .into()),
            _ => operators::add(a, b),
        }
    }
}

/// Whether two quantities are games, or lists of games of one length.
fn is_like(a: &Value, b: &Value) -> bool {
    let is_game = |value: &Value| matches!(value, Value::Number(_) | Value::Game(_));
    match (a, b) {
        (Value::List(a), Value::List(b)) => {
            a.len() == b.len() && a.iter().is_ok_and(|mut items| items.all(|item| is_game(&item)))
        }
        _ => is_game(a) && is_game(b),
    }
}

impl Object for Plan {
    fn kind(&self) -> &'static str {
        "plan of a census"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::default().line(format!("A census of {} pairs.", self.total())))
    }
}
