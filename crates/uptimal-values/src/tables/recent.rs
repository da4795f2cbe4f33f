//! One thread's lossy cache in front of a shared table, whose locks cost more than the lookups do.

use crate::limits;
use parking_lot::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A direct-mapped table with full keys. It grows as it is used.
pub struct Recent<K, V> {
    slots: Vec<Option<(K, V)>>,
    /// Insertions left before it next tries to grow.
    patience: usize,
    max_bytes: usize,
}

impl<K, V> Recent<K, V> {
    /// An empty table that may grow to `max_bytes`.
    pub const fn new(max_bytes: usize) -> Self {
        Recent { slots: Vec::new(), patience: 64, max_bytes }
    }
}

impl<K: Eq + std::hash::Hash, V: Copy> Recent<K, V> {
    #[inline]
    fn index(&self, hash: u64) -> usize {
        hash as usize & self.slots.len().wrapping_sub(1)
    }

    /// The entry for `key`, whose [`hash_of`](super::hash_of) is `hash`, unless it has been forgotten.
    #[inline]
    pub fn get(&self, hash: u64, key: &K) -> Option<V> {
        self.slots.get(self.index(hash))?.as_ref().filter(|slot| slot.0 == *key).map(|slot| slot.1)
    }

    /// Stores an entry in place of whatever had its slot.
    #[inline]
    pub fn put(&mut self, hash: u64, key: K, value: V) {
        let index = self.index(hash);
        if let Some(slot) = self.slots.get_mut(index) {
            *slot = Some((key, value));
        }
        self.patience -= 1;
        if self.patience == 0 {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let length = (4 * self.slots.len()).max(1024);
        let bytes = length * size_of::<Option<(K, V)>>();
        self.patience = length / 2;
        if bytes <= self.max_bytes && limits::can_spare(bytes) {
            let fresh = std::iter::repeat_with(|| None).take(length).collect();
            for (key, value) in std::mem::replace(&mut self.slots, fresh).into_iter().flatten() {
                let index = self.index(super::hash_of(&key));
                self.slots[index] = Some((key, value));
            }
        }
    }
}

/// A small [`Recent`] for each of a few threads, which lasts as long as its owner does.
pub struct OwnRecent<K, V>(Box<[Slot<K, V>; THREADS]>);

const THREADS: usize = 16;

#[repr(align(128))]
struct Slot<K, V>(Mutex<Recent<K, V>>);

impl<K, V> Default for OwnRecent<K, V> {
    fn default() -> Self {
        OwnRecent(Box::new([const { Slot(Mutex::new(Recent::new(1 << 18))) }; _]))
    }
}

impl<K, V> OwnRecent<K, V> {
    /// Does `work` with this thread's table, or with none if that is in use.
    #[inline]
    pub fn with<T>(&self, work: impl FnOnce(&mut Recent<K, V>) -> T) -> T {
        static STARTED: AtomicUsize = AtomicUsize::new(0);
        thread_local!(static SLOT: usize = STARTED.fetch_add(1, Relaxed) % THREADS);
        let mut own = self.0[SLOT.with(|slot| *slot)].0.try_lock();
        work(own.as_deref_mut().unwrap_or(&mut Recent::new(0)))
    }
}
