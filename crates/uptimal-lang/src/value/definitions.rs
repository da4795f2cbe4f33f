//! The user's definitions, and a version of them that tells a remembered function when to forget.

use super::Value;
use crate::syntax::Symbol;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};

/// Every name that some function may look up. Functions pass between sessions, so the process has one such set.
static WATCHED: LazyLock<Mutex<FxHashSet<Symbol>>> = LazyLock::new(Mutex::default);
/// Its size, which is read without the lock.
static WATCHED_COUNT: AtomicU64 = AtomicU64::new(0);

/// Notes that a function may look these names up. It comes before the function's first call.
pub fn watch(names: impl IntoIterator<Item = Symbol>) {
    let mut watched = WATCHED.lock().unwrap_or_else(PoisonError::into_inner);
    watched.extend(names);
    WATCHED_COUNT.store(watched.len() as u64, Ordering::Release);
}

#[derive(Default)]
pub struct Definitions {
    /// Each value has a stamp that is greater than that of any earlier definition in the process.
    values: FxHashMap<Symbol, (Value, u64)>,
    /// The version, after the count of watched names that it was found for.
    version: Mutex<Option<(u64, u64)>>,
}

impl Clone for Definitions {
    fn clone(&self) -> Definitions {
        Definitions { values: self.values.clone(), version: Mutex::default() }
    }
}

impl Definitions {
    pub fn insert(&mut self, name: Symbol, value: Value) {
        static STAMPS: AtomicU64 = AtomicU64::new(1);
        self.values.insert(name, (value, STAMPS.fetch_add(1, Ordering::Relaxed)));
        self.version = Mutex::default();
    }

    #[inline]
    pub fn get(&self, name: Symbol) -> Option<&Value> {
        self.values.get(&name).map(|(value, _)| value)
    }

    pub fn names(&self) -> impl Iterator<Item = Symbol> {
        self.values.keys().copied()
    }

    /// The latest stamp of a watched name. Two sets of definitions that have one stamp were the same when it was made.
    /// If it is the version of both, neither has defined a watched name since, so no function can tell them apart.
    pub fn version(&self) -> u64 {
        let mut known = self.version.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((count, version)) = *known
            && count == WATCHED_COUNT.load(Ordering::Acquire)
        {
            return version;
        }
        let watched = WATCHED.lock().unwrap_or_else(PoisonError::into_inner);
        let stamps = self.values.iter().filter(|(name, _)| watched.contains(name));
        let version = stamps.map(|(_, (_, stamp))| *stamp).max().unwrap_or(0);
        *known = Some((watched.len() as u64, version));
        version
    }
}
