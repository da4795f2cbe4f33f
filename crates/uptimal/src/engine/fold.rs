//! The memoised fold over a ruleset.
//!
//! Every thread walks the whole game from the root and shares one table. A thread marks a position
//! when it starts on it; others put that position off and take its siblings first, and join in if it
//! is still unfinished afterwards. So no thread ever waits, and a mark left by a stopped run is harmless.

use super::reading::Reading;
use super::ruleset::Ruleset;
use crate::base::error::Error;
use crate::base::limits::{self, Dismissal};
use crate::base::player::Player;
use crate::base::table::{Table, hash_of};
use smallvec::SmallVec;

/// Helpers start once a fold has visited this many positions, so small ones start no threads.
const POSITIONS_BEFORE_HELPERS: usize = 200;
const RECENT_BITS: u32 = 13;

/// The readings of normalised positions. `None` marks one that some thread has started.
pub type Memo<R, V> = Table<<R as Ruleset>::Position, Option<V>>;

/// The reading of `root`.
pub fn fold<R: Ruleset, V: Reading>(rules: &R, memo: &Memo<R, V>, root: &R::Position) -> V {
    std::thread::scope(|scope| {
        let dismissal = Dismissal::default();
        let call_helpers = || {
            for helper in 1..limits::threads() {
                // A helper's failure needs no report: the leader meets the same one.
                limits::spawn_helper(scope, &dismissal.0, move || {
                    Walker::new(rules, memo, helper, &|| {}).whole(root)
                });
            }
        };
        Walker::new(rules, memo, 0, &call_helpers).whole(root)
    })
}

/// A part of an option whose reading is not known yet.
struct Pending<P> {
    part: P,
    negated: bool,
    /// Which option it belongs to.
    option: usize,
}

struct Walker<'a, R: Ruleset, V> {
    rules: &'a R,
    memo: &'a Memo<R, V>,
    /// Which thread this is. Each takes options in its own order.
    rank: usize,
    call_helpers: &'a dyn Fn(),
    visited: usize,
    /// The positions from the root to here, for finding cycles.
    path: Vec<R::Position>,
    /// A lossy cache of parts as they were met. It spares normalising them, and the shared table's
    /// locks, for the small parts that come up all the time.
    recent: Vec<Option<(R::Position, V)>>,
}

impl<'a, R: Ruleset, V: Reading> Walker<'a, R, V> {
    fn new(rules: &'a R, memo: &'a Memo<R, V>, rank: usize, call_helpers: &'a dyn Fn()) -> Self {
        Walker { rules, memo, rank, call_helpers, visited: 0, path: Vec::new(), recent: Vec::new() }
    }

    fn whole(&mut self, root: &R::Position) -> V {
        let (mut sums, mut pending) = (SmallVec::new(), Vec::new());
        self.split(root.clone(), &mut sums, &mut pending);
        self.resolve(&mut sums, pending);
        sums[0].unwrap_or_else(V::zero)
    }

    /// Starts a sum for `option` from the parts that are known, and notes the others as pending.
    #[inline]
    fn split(&mut self, option: R::Position, sums: &mut Sums<V>, pending: &mut Vec<Pending<R::Position>>) {
        limits::poll();
        let mut sum = None;
        V::parts(self.rules, option, |part| {
            let slot = hash_of(&part) as usize & self.recent.len().wrapping_sub(1);
            if let Some(Some((seen, reading))) = self.recent.get(slot)
                && *seen == part
            {
                return add(&mut sum, *reading, false);
            }
            let (normal, negated) = self.rules.normalize_signed(part.clone());
            match self.memo.get(&normal).flatten() {
                Some(reading) => {
                    let reading = if negated { reading.negative() } else { reading };
                    if let Some(slot) = self.recent.get_mut(slot) {
                        *slot = Some((part, reading));
                    }
                    add(&mut sum, reading, false);
                }
                None => pending.push(Pending { part: normal, negated, option: sums.len() }),
            }
        });
        sums.push(sum);
    }

    fn resolve(&mut self, sums: &mut Sums<V>, mut pending: Vec<Pending<R::Position>>) {
        if self.rank % 2 == 1 {
            pending.reverse();
        }
        if self.rank > 1 && !pending.is_empty() {
            let turn = self.rank / 2 % pending.len();
            pending.rotate_left(turn);
        }
        pending.retain(|item| {
            let reading = match self.memo.get_or_put(&item.part, None) {
                Some(None) => return true,
                Some(Some(reading)) => reading,
                None => self.compute(&item.part),
            };
            add(&mut sums[item.option], reading, item.negated);
            false
        });
        for item in pending {
            let reading = self.memo.get(&item.part).flatten().unwrap_or_else(|| self.compute(&item.part));
            add(&mut sums[item.option], reading, item.negated);
        }
    }

    fn compute(&mut self, at: &R::Position) -> V {
        let reading = V::shortcut(self.rules, at).unwrap_or_else(|| {
            self.enter(at);
            let reading = limits::descend(|| self.read_options(at));
            self.path.pop();
            reading
        });
        self.memo.put(at, Some(reading));
        reading
    }

    fn read_options(&mut self, at: &R::Position) -> V {
        let (mut sums, mut pending) = (Sums::new(), Vec::new());
        let rules = self.rules;
        V::options(rules, at, Player::Left, |option| self.split(option, &mut sums, &mut pending));
        let lefts = sums.len();
        if !rules.is_impartial() {
            V::options(rules, at, Player::Right, |option| self.split(option, &mut sums, &mut pending));
        }
        self.resolve(&mut sums, pending);
        let readings: SmallVec<[V; 32]> = sums.iter().map(|sum| sum.unwrap_or_else(V::zero)).collect();
        let (left, right) = readings.split_at(lefts);
        V::from_options(left, if rules.is_impartial() { left } else { right })
    }

    fn enter(&mut self, at: &R::Position) {
        self.visited += 1;
        if self.visited == POSITIONS_BEFORE_HELPERS {
            self.recent.resize(1 << RECENT_BITS, None);
            (self.call_helpers)();
        }
        check_for_cycle(self.rules, &self.path, at);
        self.path.push(at.clone());
    }
}

/// The sum so far of each option's parts, or `None` before the first part.
type Sums<V> = SmallVec<[Option<V>; 32]>;

#[inline]
fn add<V: Reading>(sum: &mut Option<V>, reading: V, negated: bool) {
    let reading = if negated { reading.negative() } else { reading };
    *sum = Some(sum.map_or(reading, |sum| sum.plus(reading)));
}

/// Stops if a depth-first walk along `path` to `at` is going round in circles. By Brent's method it
/// compares with one earlier position only, and so finds a cycle within a few turns of it.
#[inline]
pub fn check_for_cycle<R: Ruleset>(rules: &R, path: &[R::Position], at: &R::Position) {
    if path.len().checked_ilog2().is_some_and(|log| path[(1 << log) - 1] == *at) {
        // The first position that recurs closes a cycle with no repeats on it.
        let walk = || path.iter().chain([at]);
        let mut places = rustc_hash::FxHashMap::default();
        let repeat = walk().enumerate().find_map(|(place, at)| Some(places.insert(at, place)?..place));
        let cycle = &path[repeat.expect("a position recurs")];
        limits::stop(Error::Cycle(cycle.iter().map(|at| rules.name(at)).collect()));
    }
}
