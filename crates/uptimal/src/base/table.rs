//! Memo tables that threads share, and that are emptied when memory runs out.

use hashbrown::HashTable;
use parking_lot::{Mutex, MutexGuard};
use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Weak};

/// Many shards keep threads apart, and make each step of growth small in time and in memory.
const SHARDS: usize = 256;

/// A fast, well-mixed hash that is the same in every run.
#[inline]
pub fn hash_of(key: &(impl Hash + ?Sized)) -> u64 {
    foldhash::fast::FixedState::with_seed(0x9e37_79b9_7f4a_7c15).hash_one(key)
}

#[repr(align(64))]
struct Shard<T>(Mutex<HashTable<T>>);

/// Hash tables behind one lock each, chosen by the hash.
pub struct Shards<T>(Box<[Shard<T>; SHARDS]>);

impl<T> Default for Shards<T> {
    fn default() -> Self {
        Shards(Box::new(std::array::from_fn(|_| Shard(Mutex::new(HashTable::new())))))
    }
}

impl<T> Shards<T> {
    /// The shard for `hash`. It is chosen by middle bits, since the table itself uses both ends.
    #[inline]
    pub fn lock(&self, hash: u64) -> MutexGuard<'_, HashTable<T>> {
        self.0[(hash >> 40) as usize % SHARDS].0.lock()
    }
}

trait Release: Send + Sync {
    fn release(&self);
}

impl<T: Send> Release for Shards<T> {
    fn release(&self) {
        for shard in self.0.iter() {
            let entries = std::mem::take(&mut *shard.0.lock());
            drop(entries);
        }
    }
}

static TABLES: Mutex<Vec<Weak<dyn Release>>> = Mutex::new(Vec::new());
static RELEASES: AtomicU32 = AtomicU32::new(0);

/// Empties every `Table`. Caches that belong to a thread follow when they see `releases` change.
pub fn release_all() {
    RELEASES.fetch_add(1, Relaxed);
    let tables: Vec<_> = TABLES.lock().iter().filter_map(Weak::upgrade).collect();
    tables.iter().for_each(|table| table.release());
}

/// How often [`release_all`] has run.
#[inline]
pub fn releases() -> u32 {
    RELEASES.load(Relaxed)
}

/// A shared map whose entries can always be computed again.
pub struct Table<K, V>(Arc<Shards<(K, V)>>);

impl<K: Send + 'static, V: Send + 'static> Default for Table<K, V> {
    fn default() -> Self {
        let shards = Arc::new(Shards::default());
        let mut tables = TABLES.lock();
        if tables.len() == tables.capacity() {
            tables.retain(|table| table.strong_count() > 0);
        }
        tables.push(Arc::downgrade(&shards) as Weak<dyn Release>);
        Table(shards)
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Table<K, V> {
    /// The entry for `key`.
    #[inline]
    pub fn get(&self, key: &K) -> Option<V> {
        let hash = hash_of(key);
        self.0.lock(hash).find(hash, |entry| entry.0 == *key).map(|entry| entry.1.clone())
    }

    /// The entry for `key`. If there is none, stores `fresh` and gives `None`.
    #[inline]
    pub fn get_or_put(&self, key: &K, fresh: V) -> Option<V> {
        self.upsert(key, fresh, |old, _| old.clone())
    }

    /// Stores `value` for `key`.
    #[inline]
    pub fn put(&self, key: &K, value: V) {
        self.upsert(key, value, |old, new| *old = new);
    }

    /// The entry for `key`, computed if there is none. No lock is held while computing.
    pub fn get_or_compute(&self, key: &K, compute: impl FnOnce() -> V) -> V {
        self.get(key).unwrap_or_else(|| {
            let value = super::limits::descend_game(compute);
            self.put(key, value.clone());
            value
        })
    }

    #[inline]
    fn upsert<T>(&self, key: &K, value: V, found: impl FnOnce(&mut V, V) -> T) -> Option<T> {
        let hash = hash_of(key);
        let mut shard = self.0.lock(hash);
        if let Some(entry) = shard.find_mut(hash, |entry| entry.0 == *key) {
            return Some(found(&mut entry.1, value));
        }
        shard.insert_unique(hash, (key.clone(), value), |entry| hash_of(&entry.0));
        None
    }
}

/// Evaluates a recursive `rule` at `start`, once for each key. The rule recurses through its second
/// argument, into the options of a game.
pub fn recurse<K: Clone + Eq + Hash, V: Clone>(
    start: K,
    rule: impl Fn(K, &mut dyn FnMut(K) -> V) -> V,
) -> V {
    recurse_freely(start, |key, again| super::limits::descend_game(|| rule(key, again)))
}

/// The same with no limit on depth, for what is stored whole already, such as a sum of a million parts.
pub fn recurse_freely<K: Clone + Eq + Hash, V: Clone>(
    start: K,
    rule: impl Fn(K, &mut dyn FnMut(K) -> V) -> V,
) -> V {
    fn visit<K: Clone + Eq + Hash, V: Clone>(
        key: K,
        seen: &mut rustc_hash::FxHashMap<K, V>,
        rule: &impl Fn(K, &mut dyn FnMut(K) -> V) -> V,
    ) -> V {
        if let Some(value) = seen.get(&key) {
            return value.clone();
        }
        let value = super::limits::descend(|| rule(key.clone(), &mut |k| visit(k, seen, rule)));
        seen.insert(key, value.clone());
        value
    }
    visit(start, &mut Default::default(), &rule)
}
