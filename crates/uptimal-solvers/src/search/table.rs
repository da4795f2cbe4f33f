//! The transposition table. It may forget, but it keeps whole keys, so it is never wrong.

use crate::stowage::{Reader, Writer};
use parking_lot::Mutex;
use std::any::Any;
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use uptimal_values::limits;
use uptimal_values::tables::{Table, hash_of, prefetch};

const FIRST_BUCKETS: usize = 1 << 10;
/// Past this a table gains little, since it keeps the costly nodes.
const MAX_BYTES: usize = 3 << 30;
/// The searches of a sum and of its parts take turns, so a few tables are kept while they are small.
const KEPT_TABLES: usize = 6;
const MAX_KEPT_BYTES: usize = 128 << 20;
const EFFORT_BITS: u32 = 5;

/// Tells one transposition table from any other of its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SearchId(u64);

impl SearchId {
    #[allow(clippy::new_without_default, reason = "no two are alike")]
    pub fn new() -> SearchId {
        static MADE: AtomicU64 = AtomicU64::new(0);
        SearchId(MADE.fetch_add(1, Relaxed))
    }
}

/// What is known of a node.
#[derive(Clone, Copy, Default)]
pub struct Known {
    /// A set of facts, whose meaning is the search's.
    pub facts: u32,
    /// The logarithm of the nodes that they cost, which is below 32.
    pub effort: u8,
}

/// The few entries that share a hash, with their lock. That lies beside them, so it costs no cache miss of its own.
pub trait Bucket: Default + Send + Sync + 'static {
    type Key: Clone + Eq + Hash;
    /// What else the threads that use the table share.
    type Extra: Default + Send + Sync;
    const WAYS: usize;

    /// Whether no other node has this key. If one may, nothing is stored under it.
    fn is_whole(key: &Self::Key) -> bool;

    fn facts(&self, key: &Self::Key) -> u32;

    /// Applies `change` to what is known of `key`, and gives what was, if anything. A new entry takes the place of the
    /// one that cost least.
    fn update(&self, key: &Self::Key, change: impl FnOnce(Known) -> Known) -> Option<Known>;

    fn entries(&self, visit: impl FnMut(Self::Key, Known));
}

pub struct Transpositions<B: Bucket> {
    buckets: Mutex<Arc<[B]>>,
    /// The current number of buckets.
    size: AtomicUsize,
    /// Entries made since the table last tried to grow.
    made: AtomicUsize,
    extra: B::Extra,
}

fn buckets<B: Bucket>(count: usize) -> Arc<[B]> {
    let empty = |_| {
        limits::poll();
        B::default()
    };
    (0..count).map(empty).collect()
}

/// A table of any kind.
trait Kept: Any + Send + Sync {
    fn bytes(&self) -> usize;
}

impl<B: Bucket> Kept for Transpositions<B> {
    fn bytes(&self) -> usize {
        self.size.load(Relaxed) * size_of::<B>()
    }
}

type Named = (SearchId, Arc<dyn Kept>);

static LATEST: LazyLock<Table<(), Vec<Named>>> = LazyLock::new(Table::default);

impl<B: Bucket> Transpositions<B> {
    pub fn extra(&self) -> &B::Extra {
        &self.extra
    }

    /// The table of this kind that has this `id`, if there is one. Only the latest are kept between searches.
    pub fn kept(id: SearchId) -> Option<Arc<Transpositions<B>>> {
        let mut own = LATEST.get(&())?.into_iter().filter(|kept| kept.0 == id);
        own.find_map(|kept| (kept.1 as Arc<dyn Any + Send + Sync>).downcast().ok())
    }

    /// That table, or else a new one, which is kept unless it is only for a glance.
    pub fn of(id: SearchId, is_glance: bool) -> Arc<Transpositions<B>> {
        Self::kept(id).unwrap_or_else(|| {
            let table = Arc::new(Transpositions {
                buckets: Mutex::new(buckets(FIRST_BUCKETS)),
                size: FIRST_BUCKETS.into(),
                made: 0.into(),
                extra: Default::default(),
            });
            if !is_glance {
                let latest = LATEST.get(&()).unwrap_or_default();
                let small = latest.into_iter().filter(|kept| kept.1.bytes() <= MAX_KEPT_BYTES);
                let fresh = (id, table.clone() as Arc<dyn Kept>);
                LATEST.put(&(), [fresh].into_iter().chain(small).take(KEPT_TABLES).collect());
            }
            table
        })
    }

    /// Writes each entry that cost enough, with `write` for its key. That gives the facts that are worth keeping, or
    /// `None` if the key cannot be written. Searches may go on meanwhile.
    pub fn save(&self, out: &mut Writer, write: impl Fn(&B::Key, &mut Writer) -> Option<u32>) {
        let (buckets, mut entries) = (self.buckets.lock().clone(), Vec::new());
        out.number(buckets.len().ilog2().into());
        for bucket in buckets.iter() {
            bucket.entries(|key, known| entries.push((key, known)));
            for (key, known) in entries.drain(..).filter(|entry| entry.1.facts != 0) {
                if known.effort >= out.least_effort {
                    out.item(|out| {
                        let facts = Some(known.facts & write(&key, out)?).filter(|&it| it != 0)?;
                        out.number(u64::from(facts) << EFFORT_BITS | u64::from(known.effort));
                        Some(())
                    });
                }
            }
        }
        out.end_items();
    }

    /// Takes in what [`Transpositions::save`] wrote. `read` gives a key, and the facts that it may have.
    pub fn load(
        &self,
        input: &mut Reader,
        mut read: impl FnMut(&mut Reader) -> Option<(B::Key, u32)>,
    ) -> Option<()> {
        let mut handle = Handle::new(self);
        // An entry takes more than a byte, so a short file cannot ask for a large table.
        let wanted = 1usize.checked_shl(input.number()?)?.min(input.left());
        while handle.buckets.len() < wanted && handle.grow() {}
        input.items(|input| {
            let (key, allowed) = read(input)?;
            let known: u64 = input.number()?;
            let facts = u32::try_from(known >> EFFORT_BITS).ok().filter(|it| it & !allowed == 0)?;
            handle.learn(&key, facts, 0, (1 << (known % (1 << EFFORT_BITS))) / 2);
            Some(())
        })?;
        handle.maintain();
        Some(())
    }
}

/// One thread's access to the table.
pub struct Handle<'a, B: Bucket> {
    shared: &'a Transpositions<B>,
    buckets: Arc<[B]>,
    made: usize,
    /// Whether memory allowed anything more, when the table last tried to grow.
    pub has_room: bool,
}

#[inline]
fn bucket<'b, B: Bucket>(buckets: &'b [B], key: &B::Key) -> &'b B {
    &buckets[hash_of(key) as usize & (buckets.len() - 1)]
}

impl<'a, B: Bucket> Handle<'a, B> {
    pub fn new(shared: &'a Transpositions<B>) -> Self {
        Handle { shared, buckets: shared.buckets.lock().clone(), made: 0, has_room: true }
    }

    pub fn extra(&self) -> &'a B::Extra {
        self.shared.extra()
    }

    /// Starts to fetch the bucket of `key`, so that the wait overlaps other work.
    #[inline]
    pub fn prefetch(&self, key: &B::Key) {
        prefetch(bucket(&self.buckets, key));
    }

    /// The bits that are known of `key`.
    #[inline]
    pub fn facts(&self, key: &B::Key) -> u32 {
        bucket(&self.buckets, key).facts(key)
    }

    /// Sets the bits `facts` and clears the bits `stale`, at a cost of `nodes`. Gives the bits before.
    #[inline]
    pub fn learn(&mut self, key: &B::Key, facts: u32, stale: u32, nodes: u64) -> u32 {
        if !B::is_whole(key) {
            return 0;
        }
        let effort = (64 - nodes.leading_zeros()).min(31) as u8;
        let before = bucket(&self.buckets, key).update(key, |known| Known {
            facts: (known.facts | facts) & !stale,
            effort: known.effort.max(effort),
        });
        self.made += usize::from(before.is_none());
        before.unwrap_or_default().facts
    }

    /// Moves to the larger table, if another handle has made one.
    #[inline]
    pub fn follow(&mut self) {
        if self.shared.size.load(Relaxed) != self.buckets.len() {
            self.buckets = self.shared.buckets.lock().clone();
        }
    }

    /// Grows the table if it is filling up and memory allows, or follows another thread that has.
    pub fn maintain(&mut self) {
        let shared = self.shared;
        self.follow();
        let made = shared.made.fetch_add(std::mem::take(&mut self.made), Relaxed);
        let full = self.buckets.len() * B::WAYS * 3 / 4;
        if made < full || shared.made.swap(0, Relaxed) < full {
            return;
        }
        self.grow();
    }

    /// Makes the table four times as large, and gives whether memory allowed that.
    fn grow(&mut self) -> bool {
        let (shared, size) = (self.shared, 4 * self.buckets.len());
        let bytes = size * size_of::<B>();
        self.has_room = limits::can_spare(1 << 20);
        if bytes > MAX_BYTES || !limits::can_spare(bytes) {
            return false;
        }
        let larger = buckets::<B>(size);
        // What other threads learn meanwhile in the buckets that have been copied is lost, which is harmless.
        for old in self.buckets.iter() {
            limits::poll();
            old.entries(|key, known| _ = bucket(&larger, &key).update(&key, |_| known));
        }
        let mut current = shared.buckets.lock();
        if current.len() < size {
            *current = larger;
            shared.size.store(size, Relaxed);
        }
        self.buckets = current.clone();
        true
    }
}
