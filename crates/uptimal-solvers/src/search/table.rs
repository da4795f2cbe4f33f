//! The transposition table. It may forget, but it keeps whole keys, so it is never wrong.

use parking_lot::Mutex;
use std::any::Any;
use std::hash::Hash;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use uptimal_values::tables::{Shards, Table, hash_of};
use uptimal_values::{Game, limits};

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 10;
/// Past this a table gains little, since it keeps the costly nodes.
const MAX_BYTES: usize = 3 << 30;
const MAX_TAILS: u32 = 1 << 24;
/// Stands for every list of parts that there was no room to number.
const NO_TAIL: u32 = u32::MAX;
/// The searches of a sum and of its parts take turns, so a few tables are kept while they are small.
const KEPT_TABLES: usize = 4;
const MAX_KEPT_BYTES: usize = 128 << 20;

/// A sum: its largest part, the number of the list of its other large parts, and the rest as a value.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key<P> {
    pub first: P,
    pub tail: u32,
    pub rest: Game,
}

impl<P> Key<P> {
    /// Whether no other sum has this key.
    pub fn is_whole(&self) -> bool {
        self.tail != NO_TAIL
    }
}

/// A [`Key`], flattened so that the facts fill its padding.
struct Entry<P> {
    first: P,
    tail: u32,
    rest: Game,
    facts: u32,
    /// The logarithm of the nodes that the facts cost.
    effort: u8,
}

impl<P: Eq> Entry<P> {
    #[inline]
    fn is(&self, key: &Key<P>) -> bool {
        self.first == key.first && self.tail == key.tail && self.rest == key.rest
    }
}

/// The lock lies beside the entries, so taking it costs no cache miss of its own.
type Bucket<P> = Mutex<[Option<Entry<P>>; WAYS]>;

/// A part, whether it is negated, and the number of the list after it.
type Tail<P> = (P, bool, u32);

pub struct Transpositions<P> {
    buckets: Mutex<Arc<[Bucket<P>]>>,
    /// The current number of buckets.
    size: AtomicUsize,
    /// Entries made since the table last tried to grow.
    made: AtomicUsize,
    /// Never emptied, since entries refer to these numbers.
    tails: Shards<(Tail<P>, u32)>,
    last_tail: AtomicU32,
}

fn buckets<P>(count: usize) -> Arc<[Bucket<P>]> {
    let empty = |_| {
        limits::poll();
        Mutex::new([const { None }; WAYS])
    };
    (0..count).map(empty).collect()
}

/// The table of any ruleset.
trait Kept: Any + Send + Sync {
    fn bytes(&self) -> usize;
}

impl<P: Send + Sync + 'static> Kept for Transpositions<P> {
    fn bytes(&self) -> usize {
        self.size.load(Relaxed) * size_of::<Bucket<P>>()
    }
}

impl<P: Send + Sync + 'static> Transpositions<P> {
    /// The table of the ruleset `id`. Only the latest are kept between searches.
    pub fn of(id: u64) -> Arc<Transpositions<P>> {
        type Latest = Vec<(u64, Arc<dyn Kept>)>;
        static LATEST: LazyLock<Table<(), Latest>> = LazyLock::new(Table::default);
        let latest = LATEST.get(&()).unwrap_or_default();
        let own = latest.iter().find(|kept| kept.0 == id);
        own.and_then(|kept| (kept.1.clone() as Arc<dyn Any + Send + Sync>).downcast().ok())
            .unwrap_or_else(|| {
                let table = Arc::new(Transpositions {
                    buckets: Mutex::new(buckets(FIRST_BUCKETS)),
                    size: FIRST_BUCKETS.into(),
                    made: 0.into(),
                    tails: Shards::default(),
                    last_tail: 0.into(),
                });
                let small = latest.into_iter().filter(|kept| kept.1.bytes() <= MAX_KEPT_BYTES);
                let fresh = (id, table.clone() as Arc<dyn Kept>);
                LATEST.put(&(), [fresh].into_iter().chain(small).take(KEPT_TABLES).collect());
                table
            })
    }
}

/// One thread's access to the table.
pub struct Handle<'a, P> {
    shared: &'a Transpositions<P>,
    buckets: Arc<[Bucket<P>]>,
    made: usize,
    may_add_tails: bool,
}

impl<'a, P: Clone + Eq + Hash> Handle<'a, P> {
    pub fn new(shared: &'a Transpositions<P>) -> Self {
        Handle { shared, buckets: shared.buckets.lock().clone(), made: 0, may_add_tails: true }
    }

    #[inline]
    fn bucket(&self, key: &Key<P>) -> &Bucket<P> {
        &self.buckets[hash_of(key) as usize & (self.buckets.len() - 1)]
    }

    /// Starts to fetch the bucket of `key`, so that several cache misses can overlap.
    #[inline]
    pub fn prefetch(&self, key: &Key<P>) {
        std::hint::black_box(self.bucket(key).is_locked());
    }

    /// The bits that are known of `key`.
    #[inline]
    pub fn facts(&self, key: &Key<P>) -> u32 {
        self.bucket(key)
            .lock()
            .iter()
            .flatten()
            .find(|entry| entry.is(key))
            .map_or(0, |entry| entry.facts)
    }

    /// Sets the bits `facts` and clears the bits `stale`, at a cost of `nodes`. Gives the bits before.
    #[inline]
    pub fn learn(&mut self, key: &Key<P>, facts: u32, stale: u32, nodes: u64) -> u32 {
        if !key.is_whole() {
            return 0;
        }
        let effort = (64 - nodes.leading_zeros()) as u8;
        let mut bucket = self.bucket(key).lock();
        if let Some(entry) = bucket.iter_mut().flatten().find(|entry| entry.is(key)) {
            let before = entry.facts;
            (entry.facts, entry.effort) = ((before | facts) & !stale, entry.effort.max(effort));
            return before;
        }
        let Key { first, tail, rest } = key.clone();
        replace_cheapest(&mut bucket, Entry { first, tail, rest, facts: facts & !stale, effort });
        drop(bucket);
        self.made += 1;
        0
    }

    /// The number of a list of parts, where 0 is the empty list. When there is no room for more lists
    /// it is [`NO_TAIL`], and nothing is stored under a key that has it.
    pub fn tail<'p>(&mut self, parts: impl Iterator<Item = (&'p P, bool)>) -> u32
    where
        P: 'p,
    {
        parts.fold(0, |later, (part, negated)| {
            let tail = (part.clone(), negated, later);
            let hash = hash_of(&tail);
            let mut shard = self.shared.tails.lock(hash);
            match shard.find(hash, |entry| entry.0 == tail) {
                Some(entry) => entry.1,
                None if later == NO_TAIL || !self.may_add_tails => NO_TAIL,
                None => {
                    let number = self.shared.last_tail.fetch_add(1, Relaxed) + 1;
                    shard.insert_unique(hash, (tail, number), |entry| hash_of(&entry.0));
                    number
                }
            }
        })
    }

    /// Grows the table if it is filling up and memory allows, or follows another thread that has.
    pub fn maintain(&mut self) {
        let shared = self.shared;
        if shared.size.load(Relaxed) != self.buckets.len() {
            self.buckets = shared.buckets.lock().clone();
        }
        let made = shared.made.fetch_add(std::mem::take(&mut self.made), Relaxed);
        let full = self.buckets.len() * WAYS / 2;
        if made < full || shared.made.swap(0, Relaxed) < full {
            return;
        }
        let size = 4 * self.buckets.len();
        let bytes = size * size_of::<Bucket<P>>();
        self.may_add_tails =
            shared.last_tail.load(Relaxed) < MAX_TAILS && limits::can_spare(1 << 20);
        if bytes > MAX_BYTES || !limits::can_spare(bytes) {
            return;
        }
        let larger = buckets(size);
        self.copy_into(&larger);
        let mut current = shared.buckets.lock();
        if current.len() < size {
            *current = larger;
            shared.size.store(size, Relaxed);
        }
        self.buckets = current.clone();
    }

    /// What other threads learn meanwhile in the buckets that have been copied is lost, which is harmless.
    fn copy_into(&self, larger: &[Bucket<P>]) {
        for bucket in self.buckets.iter() {
            limits::poll();
            for entry in bucket.lock().iter().flatten() {
                let key = Key { first: entry.first.clone(), tail: entry.tail, rest: entry.rest };
                let target = &larger[hash_of(&key) as usize & (larger.len() - 1)];
                replace_cheapest(&mut target.lock(), Entry { first: key.first, ..*entry });
            }
        }
    }
}

#[inline]
fn replace_cheapest<P>(bucket: &mut [Option<Entry<P>>; WAYS], entry: Entry<P>) {
    let cheapest = bucket.iter_mut().min_by_key(|slot| slot.as_ref().map(|entry| entry.effort));
    *cheapest.expect("a bucket has slots") = Some(entry);
}
