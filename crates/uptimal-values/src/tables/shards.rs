//! Hash tables that many threads use at once.

use crate::limits::Release;
use hashbrown::HashTable;
use parking_lot::{Mutex, MutexGuard};
use std::hash::{BuildHasher, Hash, Hasher};

/// Many shards keep threads apart, and make each step of growth small in time and in memory.
const SHARDS: usize = 256;

/// A fast, well-mixed hash that is the same in every run.
#[inline]
pub fn hash_of(key: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher =
        ByWords(foldhash::fast::FixedState::with_seed(0x9e37_79b9_7f4a_7c15).build_hasher());
    key.hash(&mut hasher);
    hasher.finish()
}

/// A position is an array of a few words, which Rust hashes as bytes of any length. Word by word that is inlined.
struct ByWords<H>(H);

impl<H: Hasher> Hasher for ByWords<H> {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        match bytes.as_chunks() {
            (words, []) if words.len() <= 6 => {
                words.iter().for_each(|&word| self.0.write_u64(u64::from_ne_bytes(word)))
            }
            _ => self.0.write(bytes),
        }
    }

    #[inline(always)]
    fn write_u8(&mut self, number: u8) {
        self.0.write_u8(number);
    }

    #[inline(always)]
    fn write_u32(&mut self, number: u32) {
        self.0.write_u32(number);
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0.finish()
    }
}

#[repr(align(64))]
struct Shard<T>(Mutex<HashTable<T>>);

/// Hash tables behind one lock each, chosen by the hash.
pub struct Shards<T>(Box<[Shard<T>; SHARDS]>);

impl<T> Default for Shards<T> {
    fn default() -> Self {
        Shards(Box::new([const { Shard(Mutex::new(HashTable::new())) }; SHARDS]))
    }
}

impl<T> Shards<T> {
    /// The shard for `hash`. It is chosen by middle bits, since the table itself uses both ends.
    #[inline]
    pub fn lock(&self, hash: u64) -> MutexGuard<'_, HashTable<T>> {
        self.0[(hash >> 40) as usize % SHARDS].0.lock()
    }

    /// A copy of each entry. No lock is held between them, so other threads may go on adding more.
    pub fn copies(&self) -> impl Iterator<Item = T>
    where
        T: Clone,
    {
        self.0.iter().flat_map(|shard| shard.0.lock().iter().cloned().collect::<Vec<_>>())
    }
}

impl<T: Send> Release for Shards<T> {
    fn release(&self) {
        for shard in self.0.iter() {
            let entries = std::mem::take(&mut *shard.0.lock());
            drop(entries);
        }
    }
}
