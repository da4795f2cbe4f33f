//! How a sum of parts is kept in the transposition table.

use crate::search::table::{Bucket, Handle, Known, SearchId, Transpositions};
use crate::search::walk::{LOST, WON};
use crate::stowage::{Reader, Writer};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use uptimal_rules::ruleset::Hashable;
use uptimal_values::Game;
use uptimal_values::tables::{Shards, hash_of};

const WAYS: usize = 4;
const MAX_TAILS: u32 = 1 << 24;
/// Stands for every list of parts that there was no room to number.
const NO_TAIL: u32 = u32::MAX;
/// The tail of the key under which the nim value of one impartial part is kept.
pub const NIM_VALUE: u32 = u32::MAX - 1;
/// Among the facts about a nim value, this one says that a thread is on it.
pub const NIM_BUSY: u32 = 1 << 31;
/// Among the facts about a partizan sum, those for Right to move are so many bits above Left's.
pub const RIGHTS_SHIFT: u32 = 3;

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
        parts.fold(0, |later, (part, negated)| {
            self.extra().number((part.clone(), negated, later), self.has_room)
        })
    }
}

impl<P: Hashable> Tails<P> {
    #[inline]
    fn number(&self, tail: Tail<P>, has_room: bool) -> u32 {
        let hash = hash_of(&tail);
        let mut shard = self.numbers.lock(hash);
        match shard.find(hash, |entry| entry.0 == tail) {
            Some(entry) => entry.1,
            None if tail.2 == NO_TAIL || !has_room || self.last.load(Relaxed) >= MAX_TAILS => {
                NO_TAIL
            }
            None => {
                let number = self.last.fetch_add(1, Relaxed) + 1;
                shard.insert_unique(hash, (tail, number), |entry| hash_of(&entry.0));
                number
            }
        }
    }
}

/// The facts that say who wins, for a key with this `tail`.
fn lasting_facts(tail: u32) -> u32 {
    if tail == NIM_VALUE { !NIM_BUSY } else { WON | LOST | (WON | LOST) << RIGHTS_SHIFT }
}

/// Writes the table that has this `id`, if there is one: its lists of parts, and then its entries. In the file the
/// empty list has the number 0, [`NIM_VALUE`] has 1, and the others are numbered in their order.
pub fn save<P: Hashable>(id: SearchId, out: &mut Writer) {
    out.optional(Transpositions::<Sums<P>>::kept(id), |out, table| {
        let mut tails: Vec<_> = table.extra().numbers.copies().collect();
        tails.sort_unstable_by_key(|tail| tail.1);
        let mut numbers = FxHashMap::from_iter([(0, 0), (NIM_VALUE, 1)]);
        for ((part, negated, later), number) in tails {
            out.item(|out| {
                out.number(2 * numbers.get(&later)? + u64::from(negated));
                out.at(&part)?;
                numbers.insert(number, numbers.len() as u64);
                Some(())
            });
        }
        out.end_items();
        table.save(out, |key, out| {
            out.number(*numbers.get(&key.tail)?);
            out.at(&key.first)?;
            out.value(key.rest);
            Some(lasting_facts(key.tail))
        });
    });
}

pub fn load<P: Hashable>(id: SearchId, input: &mut Reader) -> Option<()> {
    input.optional(|input| {
        let (table, mut numbers) = (Transpositions::<Sums<P>>::of(id, false), vec![0, NIM_VALUE]);
        input.items(|input| {
            let link: usize = input.number()?;
            let tail = (input.at()?, link % 2 == 1, *numbers.get(link / 2)?);
            numbers.push(table.extra().number(tail, true));
            Some(())
        })?;
        table.load(input, |input| {
            let tail = *numbers.get(input.number::<usize>()?)?;
            Some((Key { tail, first: input.at()?, rest: input.value()? }, lasting_facts(tail)))
        })
    })
}
