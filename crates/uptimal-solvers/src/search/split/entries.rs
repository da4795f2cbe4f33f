//! How a sum of parts is kept in the transposition table.

use crate::search::table::{Bucket, Handle, Known};
use parking_lot::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use uptimal_rules::ruleset::Hashable;
use uptimal_values::Game;
use uptimal_values::tables::{Shards, hash_of};

const WAYS: usize = 4;
const MAX_TAILS: u32 = 1 << 24;
/// Stands for every list of parts that there was no room to number.
const NO_TAIL: u32 = u32::MAX;

/// A sum: its largest part, the number of the list of its other large parts, and the rest as a value.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key<P> {
    pub first: P,
    pub tail: u32,
    pub rest: Game,
}

/// A [`Key`] and what is [`Known`], flattened so that no padding lies between them.
struct Entry<P> {
    first: P,
    tail: u32,
    rest: Game,
    facts: u32,
    effort: u8,
}

impl<P: Eq> Entry<P> {
    #[inline]
    fn is(&self, key: &Key<P>) -> bool {
        self.first == key.first && self.tail == key.tail && self.rest == key.rest
    }

    #[inline]
    fn known(&self) -> Known {
        Known { facts: self.facts, effort: self.effort }
    }
}

pub struct Sums<P>(Mutex<[Option<Entry<P>>; WAYS]>);

impl<P> Default for Sums<P> {
    fn default() -> Self {
        Sums(Mutex::new([const { None }; WAYS]))
    }
}

impl<P: Hashable> Bucket for Sums<P> {
    type Key = Key<P>;
    type Extra = Tails<P>;
    const WAYS: usize = WAYS;

    #[inline]
    fn is_whole(key: &Key<P>) -> bool {
        key.tail != NO_TAIL
    }

    #[inline]
    fn facts(&self, key: &Key<P>) -> u32 {
        self.0.lock().iter().flatten().find(|entry| entry.is(key)).map_or(0, |entry| entry.facts)
    }

    #[inline]
    fn update(&self, key: &Key<P>, change: impl FnOnce(Known) -> Known) -> Option<Known> {
        let mut slots = self.0.lock();
        if let Some(entry) = slots.iter_mut().flatten().find(|entry| entry.is(key)) {
            let before = entry.known();
            Known { facts: entry.facts, effort: entry.effort } = change(before);
            return Some(before);
        }
        let (Key { first, tail, rest }, Known { facts, effort }) =
            (key.clone(), change(Known::default()));
        let cheapest = slots.iter_mut().min_by_key(|slot| slot.as_ref().map(|entry| entry.effort));
        *cheapest.expect("a bucket has slots") = Some(Entry { first, tail, rest, facts, effort });
        None
    }

    fn entries(&self, mut visit: impl FnMut(Key<P>, Known)) {
        for entry in self.0.lock().iter().flatten() {
            visit(
                Key { first: entry.first.clone(), tail: entry.tail, rest: entry.rest },
                entry.known(),
            );
        }
    }
}

/// A part, whether it is negated, and the number of the list after it.
type Tail<P> = (P, bool, u32);

/// The numbers of lists of parts. They are never dropped, since entries refer to them.
pub struct Tails<P> {
    numbers: Shards<(Tail<P>, u32)>,
    last: AtomicU32,
}

impl<P> Default for Tails<P> {
    fn default() -> Self {
        Tails { numbers: Shards::default(), last: 0.into() }
    }
}

impl<P: Hashable> Handle<'_, Sums<P>> {
    /// The number of a list of parts, where 0 is the empty list. When there is no room for more lists
    /// it is [`NO_TAIL`], and nothing is stored under a key that has it.
    pub fn tail<'p>(&self, parts: impl Iterator<Item = (&'p P, bool)>) -> u32 {
        let tails = self.extra();
        parts.fold(0, |later, (part, negated)| {
            let tail = (part.clone(), negated, later);
            let hash = hash_of(&tail);
            let mut shard = tails.numbers.lock(hash);
            match shard.find(hash, |entry| entry.0 == tail) {
                Some(entry) => entry.1,
                None if later == NO_TAIL
                    || !self.has_room
                    || tails.last.load(Relaxed) >= MAX_TAILS =>
                {
                    NO_TAIL
                }
                None => {
                    let number = tails.last.fetch_add(1, Relaxed) + 1;
                    shard.insert_unique(hash, (tail, number), |entry| hash_of(&entry.0));
                    number
                }
            }
        })
    }
}
