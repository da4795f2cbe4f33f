//! Each thread's lossy caches of comparisons and sums.

use super::store::Game;
use crate::limits;
use std::cell::RefCell;

const FIRST_BITS: u32 = 10;

/// A direct-mapped map from a pair of words to a word. It doubles as it is used, up to `max_bits`.
pub struct Cache {
    slots: Vec<[u32; 3]>,
    shift: u32,
    max_bits: u32,
    /// Insertions left before it next tries to grow.
    patience: usize,
}

impl Cache {
    fn new(bits: u32, max_bits: u32) -> Cache {
        Cache { slots: vec![[0; 3]; 1 << bits], shift: 64 - bits, max_bits, patience: 1 << bits }
    }

    #[inline]
    fn index(&self, a: u32, b: u32) -> usize {
        let key = u64::from(a) << 32 | u64::from(b);
        ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }

    /// The word stored for `a` and `b`. No key starts with zero, so an empty slot never matches.
    #[inline]
    pub fn get(&self, a: u32, b: u32) -> Option<u32> {
        let slot = self.slots[self.index(a, b)];
        (slot[0] == a && slot[1] == b).then_some(slot[2])
    }

    #[inline]
    pub fn put(&mut self, a: u32, b: u32, value: u32) {
        let index = self.index(a, b);
        self.slots[index] = [a, b, value];
        self.patience -= 1;
        if self.patience == 0 {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.patience = self.slots.len();
        let bits = 64 - self.shift + 1;
        if bits <= self.max_bits && limits::can_spare(size_of::<[u32; 3]>() << bits) {
            let old = std::mem::replace(self, Cache::new(bits, self.max_bits));
            for slot in old.slots.into_iter().filter(|slot| slot[0] != 0) {
                let index = self.index(slot[0], slot[1]);
                self.slots[index] = slot;
            }
        }
    }
}

/// What the arithmetic of games keeps between calls. Its methods are in `order`, `simplify` and `sum`.
pub struct Arithmetic {
    pub order: Cache,
    pub sums: Cache,
    /// Comparisons with the game being simplified, which is known by `draft_id`.
    pub drafts: Cache,
    pub draft_id: u32,
    releases: u32,
}

impl Arithmetic {
    fn new() -> Arithmetic {
        Arithmetic {
            // Comparisons are cheap to repeat, so a cache that the processor can hold does best.
            order: Cache::new(FIRST_BITS, 19),
            sums: Cache::new(FIRST_BITS, 23),
            drafts: Cache::new(FIRST_BITS, 14),
            draft_id: 0,
            releases: limits::releases(),
        }
    }

    /// Runs `work` with this thread's caches. It must not call the public operators of [`Game`].
    #[inline]
    pub fn with<T>(work: impl FnOnce(&mut Arithmetic) -> T) -> T {
        thread_local! {
            static ARITHMETIC: RefCell<Arithmetic> = RefCell::new(Arithmetic::new());
        }
        ARITHMETIC.with_borrow_mut(|arithmetic| {
            if arithmetic.releases != limits::releases() || arithmetic.draft_id > u32::MAX / 2 {
                *arithmetic = Arithmetic::new();
            }
            work(arithmetic)
        })
    }
}

/// A short list of games that usually lives on the stack.
pub type Games = smallvec::SmallVec<[Game; 16]>;

/// Sorts by handle and removes repeats.
pub fn tidy(games: &mut Games) {
    sort_short(games, |game| game.bits());
    games.dedup();
}

/// Sorts a list that is usually short. The standard library turns to insertion for those too, but not in the small
/// build of it that a browser downloads.
#[inline]
pub fn sort_short<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if items.len() > 20 {
        return items.sort_unstable_by_key(key);
    }
    for next in 1..items.len() {
        let (item, mut place) = (items[next], next);
        while place > 0 && key(&item) < key(&items[place - 1]) {
            items[place] = items[place - 1];
            place -= 1;
        }
        items[place] = item;
    }
}
