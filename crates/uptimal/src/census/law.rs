//! Trying a stated law on every item of a pool.

use super::survey::{Tally, tally, unfinished};
use super::{Case, CaseError, Extent, Stopped, Survey};
use crate::Result;
use std::collections::BTreeMap;

/// How many counterexamples are kept.
const KEPT: usize = 10;

/// What trying a law on items of type `T` has shown. `K` tells apart the ways in which the law can fail.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check<T, K = ()> {
    /// How many items the pool has.
    pub cases: u64,
    /// How many fail in each way.
    pub faults: BTreeMap<K, u64>,
    /// The ten smallest that fail, smallest first.
    pub smallest: Vec<T>,
    /// Those that neither passed nor failed.
    pub stopped: Stopped,
}

impl<T, K> Check<T, K> {
    /// How many items fail.
    pub fn failures(&self) -> u64 {
        self.faults.values().sum()
    }

    /// Whether every item passed. One that a limit stopped has not.
    pub fn holds(&self) -> bool {
        self.faults.is_empty() && self.stopped.count == 0
    }
}

/// Tries `law` on every item.
///
/// ```
/// use uptimal::{Form, Game, Outcome, census};
///
/// // In misère play a game and its negative need not cancel.
/// let pool: Vec<Form> = Game::born_by(2)?.into_iter().map(Form::from).collect();
/// let check = census::check(&pool, |g| (g.clone() - g.clone()).misere_outcome() == Outcome::N)?;
/// assert!(!check.holds());
/// assert_eq!(check.smallest[0].value().to_string(), "*2");
/// # Ok::<(), uptimal::Error>(())
/// ```
pub fn check<T: Case>(items: &[T], law: impl Fn(&T) -> bool + Sync) -> Result<Check<T>> {
    let item = |index: u64| Ok(items[index as usize].clone());
    Survey::default().check(items.len() as u64, item, |item| Ok((!law(&item)).then_some(())))
}

impl Survey {
    /// Tries a law on `count` items, each of which is made from its index when it is wanted. `fault` gives the way in
    /// which an item fails, if it does.
    pub fn check<T: Case, K: Ord + Send, E: CaseError<T>>(
        &self,
        count: u64,
        item: impl Fn(u64) -> Result<T, E> + Sync,
        fault: impl Fn(T) -> Result<Option<K>, E> + Sync,
    ) -> Result<Check<T, K>, E> {
        let add = |found: &mut Failures<K>, index| {
            match self.attempt(|| Ok(vec![item(index)?]), || fault(item(index)?))? {
                Ok(None) => {}
                Ok(Some(way)) => {
                    *found.faults.entry(way).or_default() += 1;
                    keep(&mut found.smallest, (item(index)?.extent(), index));
                }
                Err(reason) => found.stopped.merge(Stopped::one(index, reason)),
            }
            Ok::<_, E>(())
        };
        let Failures { faults, smallest, stopped } =
            tally(0..count, &add).map_err(|end| unfinished(end, count))?;
        let smallest = smallest.iter().map(|&(_, index)| item(index)).collect::<Result<_, E>>()?;
        Ok(Check { cases: count, faults, smallest, stopped })
    }
}

struct Failures<K> {
    faults: BTreeMap<K, u64>,
    /// In rising order, each with its index.
    smallest: Vec<(Extent, u64)>,
    stopped: Stopped,
}

fn keep(smallest: &mut Vec<(Extent, u64)>, case: (Extent, u64)) {
    smallest.insert(smallest.partition_point(|kept| *kept < case), case);
    smallest.truncate(KEPT);
}

impl<K> Default for Failures<K> {
    fn default() -> Self {
        Failures { faults: BTreeMap::new(), smallest: Vec::new(), stopped: Stopped::default() }
    }
}

impl<K: Ord + Send> Tally for Failures<K> {
    fn merge(&mut self, later: Self) {
        for (way, count) in later.faults {
            *self.faults.entry(way).or_default() += count;
        }
        later.smallest.into_iter().for_each(|case| keep(&mut self.smallest, case));
        self.stopped.merge(later.stopped);
    }
}
