//! The memoised fold over a ruleset.
//!
//! Every thread walks the whole game from the root and shares one table. A thread marks a position
//! when it starts on it; others put that position off and take its siblings first, and join in if it
//! is still unfinished afterwards. So no thread ever waits, and a mark left by a stopped run is harmless.

use super::reading::Reading;
use super::recent::Recent;
use super::ruleset::Ruleset;
use crate::base::crew::{Crew, cooperate};
use crate::base::error::Error;
use crate::base::limits;
use crate::base::player::Player;
use crate::base::table::{Table, hash_of};
use smallvec::SmallVec;

/// Helpers start once a fold has visited this many positions, so small ones start no threads.
const POSITIONS_BEFORE_HELPERS: usize = 200;
/// The longest line of play. Rules that never end and never repeat would fill all memory without it,
/// and a deeper stack takes more than a second to unwind.
const MAX_GAME_LENGTH: usize = 250_000;

/// The readings of normalised positions. `None` marks one that some thread has started.
pub type Memo<R, V> = Table<<R as Ruleset>::Position, Option<V>>;

/// The reading of `root`.
pub fn fold<R: Ruleset, V: Reading>(rules: &R, memo: &Memo<R, V>, root: &R::Position) -> V {
    // Over a pool nearly every root falls into parts that are known, and to set up a walk would be most of the cost.
    let (mut sum, mut is_known) = (None, true);
    V::parts(rules, root.clone(), |part| {
        let (part, negated) = rules.normalize_signed(part);
        match memo
            .get(&part)
            .flatten()
            .filter(|_| is_known)
            .map(|reading| if negated { reading.negative() } else { reading })
        {
            Some(reading) => sum = Some(sum.map_or(reading, |sum: V| sum.plus(reading))),
            None => is_known = false,
        }
    });
    if is_known {
        sum.unwrap_or_else(V::zero)
    } else {
        cooperate(|crew| Walker::new(rules, memo, crew).whole(root))
    }
}

/// A normalised part of an option.
struct Part<P, V> {
    at: P,
    hash: u64,
    negated: bool,
    /// Which option it belongs to.
    option: usize,
    reading: Option<V>,
}

/// One thread of a fold.
pub struct Walker<'a, R: Ruleset, V> {
    rules: &'a R,
    memo: &'a Memo<R, V>,
    /// Each thread takes options in its own order.
    crew: Crew<'a>,
    visited: usize,
    /// The positions from the root to here, for finding cycles.
    path: Vec<R::Position>,
    /// The parts of the options of every position on the path.
    parts: Vec<Part<R::Position, V>>,
    recent: Recent<R::Position, V>,
}

impl<'a, R: Ruleset, V: Reading> Walker<'a, R, V> {
    pub fn new(rules: &'a R, memo: &'a Memo<R, V>, crew: Crew<'a>) -> Self {
        Walker {
            rules,
            memo,
            crew,
            visited: 0,
            path: Vec::new(),
            parts: Vec::new(),
            recent: Recent::default(),
        }
    }

    /// The reading of a part that is normalised already.
    #[inline]
    pub fn part(&mut self, at: R::Position) -> V {
        let hash = hash_of(&at);
        self.recent.get(hash, &at).unwrap_or_else(|| {
            let reading = self.memo.get(&at).flatten().unwrap_or_else(|| self.compute(&at));
            self.recent.put(hash, at, reading);
            reading
        })
    }

    fn whole(&mut self, root: &R::Position) -> V {
        self.split(root.clone(), 0);
        self.add_up(0, 1)[0].unwrap_or_else(V::zero)
    }

    /// Lists the normalised parts of the option with this index.
    #[inline]
    fn split(&mut self, option: R::Position, index: usize) {
        limits::poll();
        V::parts(self.rules, option, |part| {
            let (part, negated) = self.rules.normalize_signed(part);
            self.parts.push(Part {
                hash: hash_of(&part),
                at: part,
                negated,
                option: index,
                reading: None,
            });
        });
    }

    /// The reading of each of `count` options, whose parts are listed from `first` on.
    fn add_up(&mut self, first: usize, count: usize) -> Sums<V> {
        // A loop with no locks and nothing else in it lets the processor overlap the cache misses.
        for part in &mut self.parts[first..] {
            part.reading = self.recent.get(part.hash, &part.at);
        }
        let missing =
            (first..self.parts.len()).filter(|&place| self.parts[place].reading.is_none());
        let mut missing: SmallVec<[usize; 32]> = missing.collect();
        if self.crew.rank % 2 == 1 {
            missing.reverse();
        }
        if self.crew.rank > 1 && !missing.is_empty() {
            let turn = self.crew.rank / 2 % missing.len();
            missing.rotate_left(turn);
        }
        missing.retain(|&mut place| !self.resolve(place, false));
        for place in missing {
            self.resolve(place, true);
        }
        let mut sums: Sums<V> = smallvec::smallvec![None; count];
        for part in self.parts.drain(first..) {
            let reading = part.reading.expect("every part has been resolved");
            let reading = if part.negated { reading.negative() } else { reading };
            sums[part.option] = Some(sums[part.option].map_or(reading, |sum| sum.plus(reading)));
        }
        sums
    }

    /// Finds the reading of a part, unless some thread has started on it and this one need not `insist`.
    fn resolve(&mut self, place: usize, insist: bool) -> bool {
        let (hash, at) = (self.parts[place].hash, self.parts[place].at.clone());
        let reading = match self.memo.get_or_put(&at, None) {
            Some(Some(reading)) => reading,
            Some(None) if !insist => return false,
            _ => self.compute(&at),
        };
        self.parts[place].reading = Some(reading);
        self.recent.put(hash, at, reading);
        true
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
        let (rules, first) = (self.rules, self.parts.len());
        let (is_impartial, mut count) = (V::IS_IMPARTIAL || rules.is_impartial(), 0);
        let ends = Player::BOTH.map(|player| {
            if player == Player::Left || !is_impartial {
                V::options(rules, at, player, |option| {
                    self.split(option, count);
                    count += 1;
                });
            }
            count
        });
        let sums = self.add_up(first, count);
        let readings: SmallVec<[V; 32]> =
            sums.iter().map(|sum| sum.unwrap_or_else(V::zero)).collect();
        let (left, right) = readings.split_at(ends[0]);
        V::from_options(left, if is_impartial { left } else { right })
    }

    fn enter(&mut self, at: &R::Position) {
        self.visited += 1;
        if self.visited == POSITIONS_BEFORE_HELPERS {
            self.crew.call_helpers();
        }
        check_path(&self.path, at, |at| self.rules.name(at));
        self.path.push(at.clone());
    }
}

/// The sum of each option's parts, or `None` if it has none.
type Sums<V> = SmallVec<[Option<V>; 32]>;

/// Stops if a depth-first walk along `path` to `at` is too long, or is going round in circles. By Brent's
/// method it compares with one earlier node only, and so finds a cycle within a few turns of it.
#[inline]
pub fn check_path<T: Eq + std::hash::Hash>(path: &[T], at: &T, name: impl Fn(&T) -> String) {
    if path.len() > MAX_GAME_LENGTH
        || path.len().checked_ilog2().is_some_and(|log| path[(1 << log) - 1] == *at)
    {
        // The first node that recurs closes a cycle with no repeats on it.
        let mut places = rustc_hash::FxHashMap::default();
        let repeat = path
            .iter()
            .chain([at])
            .enumerate()
            .find_map(|(place, at)| Some(places.insert(at, place)?..place));
        limits::stop(match repeat {
            Some(cycle) => Error::Cycle(path[cycle].iter().map(name).collect()),
            None => Error::TooLong(format!(
                "play reaches {} and may never end: the limit is {MAX_GAME_LENGTH} moves",
                name(at)
            )),
        });
    }
}
