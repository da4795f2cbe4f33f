//! The memoised fold over a ruleset.
//!
//! Every thread walks the whole game from the root and shares one table. A thread marks a position
//! when it starts on it; others put that position off and take its siblings first, and join in if it
//! is still unfinished afterwards. So no thread ever waits, and a mark left by a stopped run is harmless.

mod foldable;
mod solitaire;

pub use foldable::Foldable;

use crate::path::check_path;
use crate::progress;
use smallvec::SmallVec;
use uptimal_rules::ruleset::{ErasedRules, Hashable, Oracle};
use uptimal_values::limits::Halt;
use uptimal_values::tables::{Recent, Table, hash_of};
use uptimal_values::threads::{Crew, cooperate};
use uptimal_values::{Player, Result, limits};

/// Helpers start once a fold has visited this many positions, so small ones start no threads.
const POSITIONS_BEFORE_HELPERS: usize = 200;
/// The first helper leaves a line of play that is longer than this, and the others sooner. There they would only follow
/// the leader, each with a copy of its path.
const LONGEST_HELPED_LINE: usize = 1 << 15;

/// Threads share the count of positions, so each adds to it only now and then.
const COUNTED_TOGETHER: usize = 64;

/// The most that one thread keeps in front of the shared table.
pub(crate) const RECENT_BYTES: usize = 64 << 20;

/// The readings of normalised positions. `None` marks one that some thread has started.
pub type Memo<P, V> = Table<P, Option<V>>;

/// The reading of `root`, within the turn of `oracle`.
pub fn fold<P: Hashable, V: Foldable<P>>(
    rules: &dyn ErasedRules<P>,
    memo: &Memo<P, V>,
    root: &P,
    oracle: Oracle,
) -> Result<V, Halt> {
    fold_with(rules, memo, &mut Recent::new(0), root, oracle)
}

/// [`fold`], for one root of many. `pieces` keeps the readings of their parts, as they lie on the board.
pub fn fold_with<P: Hashable, V: Foldable<P>>(
    rules: &dyn ErasedRules<P>,
    memo: &Memo<P, V>,
    pieces: &mut Recent<P, V>,
    root: &P,
    oracle: Oracle,
) -> Result<V, Halt> {
    // Over a pool nearly every root falls into parts that are known, and to set up a walk would be most of the cost.
    let (mut known, mut is_known) = (SmallVec::<[V; 8]>::new(), true);
    rules.parts(root.clone(), V::KEEP, &mut |piece| {
        if is_known {
            let hash = hash_of(&piece);
            let reading = pieces.get(hash, &piece).or_else(|| {
                let (part, negated) = rules.normalize_signed(piece.clone());
                let reading = memo.get(&part).flatten()?;
                Some(if negated { reading.negative() } else { reading })
                    .inspect(|&reading| pieces.put(hash, piece, reading))
            });
            is_known = reading.is_some();
            known.extend(reading);
        }
    });
    match known[..] {
        _ if !is_known => cooperate(|crew| Walker::new(rules, memo, crew, oracle).whole(root)),
        [] => Ok(V::zero()),
        [only] => Ok(only),
        [first, ref others @ ..] => {
            oracle.turn.bound(|| others.iter().copied().fold(first, V::plus))
        }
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

/// What a first look at a position gives.
enum Opened<V> {
    Read(V),
    /// The parts of its options are listed: this many options are Left's, and this many are there in all.
    Listed([usize; 2]),
}

/// How far a thread has got through the missing parts of one position's options. It goes through them twice, and the
/// first time it leaves out those that another thread has started on.
struct Round {
    start: usize,
    next: usize,
    insists: bool,
}

/// A part on the path, at `place`, with what [`Opened::Listed`] said of it and the round that it belongs to.
struct Waiting {
    round: Round,
    place: usize,
    first: usize,
    ends: [usize; 2],
}

/// One thread of a fold.
pub(crate) struct Walker<'a, P, V> {
    rules: &'a dyn ErasedRules<P>,
    memo: &'a Memo<P, V>,
    /// Each thread takes options in its own order.
    crew: Crew<'a>,
    oracle: Oracle,
    is_impartial: bool,
    visited: usize,
    /// The positions from the root to here, for finding cycles.
    path: Vec<P>,
    /// The parts of the options of every position on the path.
    parts: Vec<Part<P, V>>,
    /// The places among `parts` of those that were unknown when they were listed.
    missing: Vec<usize>,
    waiting: Vec<Waiting>,
    recent: Recent<P, V>,
}

impl<'a, P: Hashable, V: Foldable<P>> Walker<'a, P, V> {
    pub fn new(
        rules: &'a dyn ErasedRules<P>,
        memo: &'a Memo<P, V>,
        crew: Crew<'a>,
        oracle: Oracle,
    ) -> Self {
        Walker {
            rules,
            memo,
            crew,
            oracle: Oracle { turn: crew.turn(oracle.turn), ..oracle },
            is_impartial: V::IS_IMPARTIAL || rules.is_impartial(),
            visited: 0,
            path: Vec::new(),
            parts: Vec::new(),
            missing: Vec::new(),
            waiting: Vec::new(),
            recent: Recent::new(RECENT_BYTES),
        }
    }

    /// The reading of a part that is normalised already. After a halt this walker is of no more use.
    #[inline]
    pub fn part(&mut self, at: P) -> Result<V, Halt> {
        let hash = hash_of(&at);
        self.recent.get(hash, &at).map_or_else(|| self.less_recent_part(hash, at), Ok)
    }

    #[inline(never)]
    fn less_recent_part(&mut self, hash: u64, at: P) -> Result<V, Halt> {
        let reading = self
            .memo
            .get(&at)
            .flatten()
            .map_or_else(|| limits::descend(|| self.compute(&at)), Ok)?;
        self.recent.put(hash, at, reading);
        Ok(reading)
    }

    fn whole(&mut self, root: &P) -> Result<V, Halt> {
        self.split(root.clone(), 0);
        limits::descend(|| self.resolve_from(0))?;
        self.oracle.turn.bound(|| self.add_up(0, 1)[0].unwrap_or_else(V::zero))
    }

    /// Lists the normalised parts of the option with this index.
    #[inline]
    fn split(&mut self, option: P, index: usize) {
        limits::poll();
        self.rules.parts(option, V::KEEP, &mut |part| {
            let (part, negated) = self.rules.normalize_signed(part);
            let part =
                Part { hash: hash_of(&part), at: part, negated, option: index, reading: None };
            limits::push(&mut self.parts, part);
        });
    }

    /// Finds the readings of the parts from `first` on. It is a loop and no recursion, so that a move of a long line
    /// takes little room, and a limit has no deep stack to unwind.
    fn resolve_from(&mut self, first: usize) -> Result<(), Halt> {
        let mut round = self.start_round(first);
        loop {
            if let Some(place) = self.next_unknown(&mut round) {
                let (at, first) = (self.parts[place].at.clone(), self.parts.len());
                match self.open(&at)? {
                    Opened::Read(reading) => self.record(place, at, reading),
                    Opened::Listed(ends) => {
                        limits::push(&mut self.waiting, Waiting { round, place, first, ends });
                        round = self.start_round(first);
                    }
                }
                continue;
            }
            self.missing.truncate(round.start);
            let Some(done) = self.waiting.pop() else { return Ok(()) };
            let (at, reading) = self.close(done.first, done.ends)?;
            self.record(done.place, at, reading);
            round = done.round;
        }
    }

    fn start_round(&mut self, first: usize) -> Round {
        // A loop with no locks and nothing else in it lets the processor overlap the cache misses.
        for part in &mut self.parts[first..] {
            part.reading = self.recent.get(part.hash, &part.at);
        }
        let start = self.missing.len();
        self.missing
            .extend((first..self.parts.len()).filter(|&place| self.parts[place].reading.is_none()));
        let missing = &mut self.missing[start..];
        if self.crew.rank % 2 == 1 {
            missing.reverse();
        }
        if self.crew.rank > 1 && !missing.is_empty() {
            missing.rotate_left(self.crew.rank / 2 % missing.len());
        }
        Round { start, next: start, insists: false }
    }

    /// The reading of each of `count` options, whose parts are listed from `first` on.
    fn add_up(&mut self, first: usize, count: usize) -> Sums<V> {
        let mut sums: Sums<V> = smallvec::smallvec![None; count];
        for part in self.parts.drain(first..) {
            let reading = part.reading.expect("every part has been resolved");
            let reading = if part.negated { reading.negative() } else { reading };
            sums[part.option] = Some(sums[part.option].map_or(reading, |sum| sum.plus(reading)));
        }
        sums
    }

    /// The place of the next part that this thread should work out.
    #[inline]
    fn next_unknown(&mut self, round: &mut Round) -> Option<usize> {
        loop {
            if round.next == self.missing.len() && !round.insists {
                (round.next, round.insists) = (round.start, true);
            }
            let place = *self.missing.get(round.next)?;
            round.next += 1;
            let part = &mut self.parts[place];
            if part.reading.is_some() {
                continue;
            }
            match self.memo.get_or_put(&part.at, None) {
                Some(Some(reading)) => {
                    part.reading = Some(reading);
                    self.recent.put(part.hash, part.at.clone(), reading);
                }
                Some(None) if !round.insists => {}
                _ => return Some(place),
            }
        }
    }

    fn record(&mut self, place: usize, at: P, reading: V) {
        self.memo.put(&at, Some(reading));
        self.parts[place].reading = Some(reading);
        self.recent.put(self.parts[place].hash, at, reading);
    }

    fn compute(&mut self, at: &P) -> Result<V, Halt> {
        let first = self.parts.len();
        let reading = match self.open(at)? {
            Opened::Read(reading) => reading,
            Opened::Listed(ends) => {
                self.resolve_from(first)?;
                self.close(first, ends)?.1
            }
        };
        self.memo.put(at, Some(reading));
        Ok(reading)
    }

    fn open(&mut self, at: &P) -> Result<Opened<V>, Halt> {
        self.oracle.turn.go_on()?;
        if let Some(reading) = V::shortcut(self.rules, at, self.oracle)? {
            return Ok(Opened::Read(reading));
        }
        self.enter(at)?;
        let (rules, mut count) = (self.rules, 0);
        Ok(Opened::Listed(Player::BOTH.map(|player| {
            if player == Player::Left || !self.is_impartial {
                rules.options(at, player, V::KEEP, &mut |option| {
                    self.split(option, count);
                    count += 1;
                });
            }
            count
        })))
    }

    /// The last position of the path, and its reading, now that those of its options are known.
    fn close(&mut self, first: usize, ends: [usize; 2]) -> Result<(P, V), Halt> {
        let at = self.path.pop().expect("it was opened");
        let reading = self.oracle.turn.bound(|| {
            let sums = self.add_up(first, ends[1]);
            let readings: SmallVec<[V; 32]> =
                sums.iter().map(|sum| sum.unwrap_or_else(V::zero)).collect();
            let (left, right) = readings.split_at(ends[0]);
            V::from_options(left, if self.is_impartial { left } else { right })
        })?;
        Ok((at, reading))
    }

    fn enter(&mut self, at: &P) -> Result<(), Halt> {
        limits::poll();
        self.visited += 1;
        if self.visited.is_multiple_of(COUNTED_TOGETHER) {
            progress::count_positions(COUNTED_TOGETHER as u64);
        }
        if self.visited == POSITIONS_BEFORE_HELPERS {
            self.crew.call_helpers();
        }
        if self.crew.rank * self.path.len() > LONGEST_HELPED_LINE {
            return Err(Halt::Paused);
        }
        check_path(&self.path, at, |at| self.rules.name(at))?;
        limits::push(&mut self.path, at.clone());
        Ok(())
    }
}

impl<P, V> Drop for Walker<'_, P, V> {
    fn drop(&mut self) {
        if !self.visited.is_multiple_of(COUNTED_TOGETHER) {
            progress::count_positions((self.visited % COUNTED_TOGETHER) as u64);
        }
    }
}

/// The sum of each option's parts, or `None` if it has none.
type Sums<V> = SmallVec<[Option<V>; 32]>;
