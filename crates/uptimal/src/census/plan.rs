//! Taking a census: every pair is combined, and filed by the quantities of its parts and of the result.

use super::survey::{Tally, tally, unfinished};
use super::{
    Case, CaseError, Cell, Census, Extent, Group, Pairing, Shard, Stopped, Survey, joint_extent,
};
use crate::{Error, Result};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::ops::Add;

/// The census of the sums of every two items, by a `quantity`. See the [module](super)'s example.
pub fn of_sums<T, Q>(
    pool: impl IntoIterator<Item = T>,
    quantity: impl Fn(&T) -> Q + Sync,
) -> Result<Census<T, Q>>
where
    T: Case + Add<Output = T>,
    Q: Clone + Eq + Hash + Send + Sync,
{
    let pool: Vec<T> = pool.into_iter().collect();
    let item = |index: u64| Ok(pool[index as usize].clone());
    Survey::default()
        .plan(Pairing::Commutative, pool.len() as u64, item, |item| Ok::<_, Error>(quantity(item)))?
        .run(|a, b| Ok(quantity(&(a.clone() + b.clone()))))
}

/// A census whose items have been measured, and whose pairs have not.
///
/// Its methods take `of_pair`, which combines two items and gives the quantity of the result.
///
/// ```
/// use uptimal::census::{Pairing, Shard, Survey};
/// use uptimal::{Error, Form, Game};
///
/// let pool = Game::born_by(1)?;
/// let item = |index: u64| Ok::<_, Error>(Form::from(pool[index as usize]));
/// let plan = Survey::default().plan(Pairing::Ordered, 4, item, |g| Ok(g.outcome()))?;
/// let of_pair = |g: &Form, h: &Form| Ok::<_, Error>(g.clone().ordinal_sum(h.clone()).outcome());
///
/// // Each shard could be done on another machine.
/// let halves = [1, 2].map(|number| plan.summarise(Shard { number, count: 2 }, of_pair).unwrap());
/// assert_eq!(plan.merge(halves, of_pair)?.cells.len(), plan.run(of_pair)?.cells.len());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan<T, Q> {
    survey: Survey,
    pairing: Pairing,
    parts: Vec<Part<T>>,
    quantities: Vec<Q>,
}

#[derive(Clone, Debug)]
struct Part<T> {
    item: T,
    extent: Extent,
    /// The place of its quantity, or the message of the limit that stopped it.
    quantity: Result<usize, String>,
}

/// What one shard of a census shows. It holds no game, so it can go to another process, which works out one pair of
/// each group again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// For each [`Group`], the index of its smallest pair and how many pairs it has.
    pub groups: Vec<(u64, u64)>,
    /// The pairs that a limit stopped.
    pub stopped: Stopped,
}

impl Survey {
    /// Begins a census of `count` items, each of which is made from its index, by finding the `quantity` of each.
    pub fn plan<T: Case, Q: Clone + Eq + Hash + Send, E: CaseError<T>>(
        &self,
        pairing: Pairing,
        count: u64,
        item: impl Fn(u64) -> Result<T, E> + Sync,
        quantity: impl Fn(&T) -> Result<Q, E> + Sync,
    ) -> Result<Plan<T, Q>, E> {
        if u64::try_from(pairing.count(count)).is_err() {
            return Err(
                Error::TooLarge(format!("a pool of {count} items has too many pairs")).into()
            );
        }
        let measure = |measured: &mut Vec<_>, index| {
            let item = item(index)?;
            let quantity = self.attempt(|| Ok(vec![item.clone()]), || quantity(&item))?;
            measured.push((quantity, item.extent(), item));
            Ok(())
        };
        let measured = tally(0..count, &measure).map_err(|(error, _): (E, u64)| error)?;
        let (mut quantities, mut places) = (Vec::new(), FxHashMap::default());
        let mut place = |quantity: Q| {
            *places.entry(quantity).or_insert_with_key(|quantity| {
                quantities.push(quantity.clone());
                quantities.len() - 1
            })
        };
        let part = |(quantity, extent, item): (Result<Q, String>, _, _)| Part {
            item,
            extent,
            quantity: quantity.map(&mut place),
        };
        let parts = measured.into_iter().map(part).collect();
        Ok(Plan { survey: *self, pairing, parts, quantities })
    }
}

impl<T: Case, Q: Clone + Eq + Hash + Send + Sync> Plan<T, Q> {
    /// The quantities of the items, each once. Until they are sorted, they are in the order in which they first occur.
    pub fn quantities(&self) -> &[Q] {
        &self.quantities
    }

    /// Puts the quantities, and so the rows and columns of the table, in rising order of `key`.
    pub fn sort_by_key<K: Ord>(&mut self, key: impl Fn(&Q) -> K) {
        let mut order: Vec<usize> = (0..self.quantities.len()).collect();
        order.sort_by_cached_key(|&old| key(&self.quantities[old]));
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(new, &old)| places[old] = new);
        self.quantities = order.iter().map(|&old| self.quantities[old].clone()).collect();
        for place in self.parts.iter_mut().flat_map(|part| &mut part.quantity) {
            *place = places[*place];
        }
    }

    /// How many pairs there are.
    pub fn pairs(&self) -> u64 {
        self.pairing.count(self.parts.len() as u64) as u64
    }

    /// Takes the whole census.
    pub fn run<E: CaseError<T>>(
        &self,
        of_pair: impl Fn(&T, &T) -> Result<Q, E> + Sync,
    ) -> Result<Census<T, Q>, E> {
        Ok(self.table(self.files(Shard::WHOLE, &of_pair)?))
    }

    /// Goes through one shard of the pairs.
    pub fn summarise<E: CaseError<T>>(
        &self,
        shard: Shard,
        of_pair: impl Fn(&T, &T) -> Result<Q, E> + Sync,
    ) -> Result<Summary, E> {
        let Files { groups, stopped } = self.files(shard, &of_pair)?;
        Ok(Summary {
            groups: groups.values().map(|file| (file.rank.1, file.count)).collect(),
            stopped,
        })
    }

    /// The whole census, from one summary of each shard of this plan.
    pub fn merge<E: CaseError<T>>(
        &self,
        summaries: impl IntoIterator<Item = Summary>,
        of_pair: impl Fn(&T, &T) -> Result<Q, E> + Sync,
    ) -> Result<Census<T, Q>, E> {
        let summaries: Vec<Summary> = summaries.into_iter().collect();
        let (mut covered, mut last) = (0, None);
        for Summary { groups, stopped } in &summaries {
            let first_stopped = stopped.first.as_ref().map(|first| (first.0, stopped.count));
            for (index, count) in groups.iter().copied().chain(first_stopped) {
                (covered, last) = (covered + u128::from(count), last.max(Some(index)));
            }
        }
        if covered != self.pairs().into() || last >= Some(self.pairs()) {
            let message = format!(
                "these summaries are not those of all the {} pairs of this census",
                self.pairs()
            );
            return Err(Error::Invalid(message).into());
        }
        let mut files = Files::default();
        for Summary { groups, stopped } in summaries {
            for (index, count) in groups {
                // It has finished once within its time, so it is not stopped now for being on a slower machine.
                self.file(&mut files, Survey::default(), index, count, &of_pair)?;
            }
            files.stopped.merge(stopped);
        }
        Ok(self.table(files))
    }

    fn parts(&self, index: u64) -> [&Part<T>; 2] {
        self.pairing.places(self.parts.len() as u64, index).map(|place| &self.parts[place as usize])
    }

    /// The pair at `index`, in the order in which it is shown.
    fn pair(&self, index: u64) -> [T; 2] {
        let [a, b] = self.parts(index);
        let is_turned = self.pairing == Pairing::Commutative
            && a.quantity.as_ref().ok() > b.quantity.as_ref().ok();
        if is_turned { [b, a] } else { [a, b] }.map(|part| part.item.clone())
    }

    fn files<E: CaseError<T>>(
        &self,
        shard: Shard,
        of_pair: OfPair<T, Q, E>,
    ) -> Result<Files<Q>, E> {
        let pairs = shard.of(self.pairs());
        tally(pairs.clone(), &|files, index| self.file(files, self.survey, index, 1, of_pair))
            .map_err(|end| unfinished(end, pairs.end))
    }

    /// Files the pair at `index` as standing for `count` pairs.
    fn file<E: CaseError<T>>(
        &self,
        files: &mut Files<Q>,
        survey: Survey,
        index: u64,
        count: u64,
        of_pair: OfPair<T, Q, E>,
    ) -> Result<(), E> {
        let [a, b] = self.parts(index);
        let heading = match (&a.quantity, &b.quantity) {
            (&Ok(first), &Ok(second)) => survey
                .attempt(|| Ok(self.pair(index).into()), || of_pair(&a.item, &b.item))?
                .map(|result| (self.pairing.cell([first, second]), result)),
            (Err(reason), _) | (_, Err(reason)) => Err(reason.clone()),
        };
        match heading {
            Ok(heading) => files
                .add(heading, File { count, rank: (joint_extent([a.extent, b.extent]), index) }),
            Err(reason) => files.stopped.merge(Stopped { count, ..Stopped::one(index, reason) }),
        }
        Ok(())
    }

    fn table(&self, Files { groups, stopped }: Files<Q>) -> Census<T, Q> {
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_unstable_by_key(|((parts, _), file)| (*parts, file.rank));
        let mut cells: Vec<Cell<T, Q>> = Vec::new();
        for ((parts, result), File { count, rank }) in groups {
            let group = Group { result, count, smallest: self.pair(rank.1), rank };
            match cells.last_mut() {
                Some(cell) if cell.parts == parts => cell.groups.push(group),
                _ => cells.push(Cell { parts, groups: vec![group] }),
            }
        }
        Census {
            pairing: self.pairing,
            pairs: self.pairs(),
            quantities: self.quantities.clone(),
            cells,
            first_stopped: stopped.first.as_ref().map(|first| self.pair(first.0)),
            stopped,
        }
    }
}

type OfPair<'a, T, Q, E> = &'a (dyn Fn(&T, &T) -> Result<Q, E> + Sync);

/// A group while it is being counted.
struct File {
    count: u64,
    /// The extent and the index of its smallest pair.
    rank: (Extent, u64),
}

/// The groups so far, each under its cell and its result.
struct Files<Q> {
    groups: FxHashMap<([usize; 2], Q), File>,
    stopped: Stopped,
}

impl<Q> Default for Files<Q> {
    fn default() -> Self {
        Files { groups: FxHashMap::default(), stopped: Stopped::default() }
    }
}

impl<Q: Eq + Hash> Files<Q> {
    /// Equal results may still be written differently, so the one that is kept is always that of the smallest pair.
    fn add(&mut self, heading: ([usize; 2], Q), mut file: File) {
        match self.groups.get_mut(&heading) {
            Some(known) if known.rank <= file.rank => known.count += file.count,
            _ => {
                file.count += self.groups.remove(&heading).map_or(0, |known| known.count);
                self.groups.insert(heading, file);
            }
        }
    }
}

impl<Q: Eq + Hash + Send> Tally for Files<Q> {
    fn merge(&mut self, later: Self) {
        later.groups.into_iter().for_each(|(heading, file)| self.add(heading, file));
        self.stopped.merge(later.stopped);
    }
}
