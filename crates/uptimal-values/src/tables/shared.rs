//! Memo tables that threads share, and that are emptied when memory runs out.

use super::shards::{Shards, hash_of};
use crate::limits::{self, Release};
use std::hash::Hash;
use std::sync::{Arc, Weak};

/// A shared map whose entries can always be computed again.
pub struct Table<K, V>(Arc<Shards<(K, V)>>);

impl<K: Send + 'static, V: Send + 'static> Default for Table<K, V> {
    fn default() -> Self {
        let shards = Arc::new(Shards::default());
        limits::register(Arc::downgrade(&shards) as Weak<dyn Release>);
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

    /// A copy of each entry, as [`Shards::copies`] gives them.
    pub fn copies(&self) -> impl Iterator<Item = (K, V)> {
        self.0.copies()
    }

    /// The entry for `key`, computed if there is none. No lock is held while computing.
    pub fn get_or_compute(&self, key: &K, compute: impl FnOnce() -> V) -> V {
        self.get(key).unwrap_or_else(|| {
            let value = limits::descend_game(compute);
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
