//! Append-only sets that number their members, so that equal things have equal numbers.

use super::shards::{Shards, hash_of};
use std::hash::Hash;

/// Members are never freed, and reading one takes no lock.
pub struct Interner<T> {
    members: boxcar::Vec<T>,
    numbers: Shards<u32>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Interner { members: boxcar::Vec::new(), numbers: Shards::default() }
    }
}

impl<T: Eq + Hash> Interner<T> {
    /// The number of `member`, which is added if it is new.
    pub fn number(&self, member: T) -> u32 {
        let hash = hash_of(&member);
        let mut shard = self.numbers.lock(hash);
        let entry = shard.entry(
            hash,
            |&number| *self.get(number) == member,
            |&number| hash_of(self.get(number)),
        );
        *entry.or_insert_with(|| self.members.push(member) as u32).get()
    }

    /// The member with this number.
    #[inline]
    pub fn get(&self, number: u32) -> &T {
        &self.members[number as usize]
    }
}
