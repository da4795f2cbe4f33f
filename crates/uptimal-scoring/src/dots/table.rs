//! Bounds on the margins of positions. The table may forget, but it keeps whole keys, so it is never wrong.

use super::bags::Bag;
use uptimal_values::limits;

const FIRST_BUCKETS: usize = 1 << 8;
const MAX_BYTES: usize = 2 << 30;

/// A core that is not empty, and the bag beside it.
pub type Key = (u64, Bag);

#[derive(Clone, Copy, Default)]
struct Entry {
    strings: u64,
    bag: Bag,
    bounds: [i16; 2],
}

/// One line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    /// Entries made since it last tried to grow.
    made: usize,
}

impl Table {
    pub fn new() -> Table {
        Table { buckets: vec![Bucket::default(); FIRST_BUCKETS], made: 0 }
    }

    /// The high bits of the product choose the bucket, so growing keeps the buckets in order.
    #[inline]
    fn place(&self, (strings, bag): Key) -> usize {
        let mixed = (strings ^ strings >> 29 ^ u64::from(bag).rotate_right(24))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (64 - self.buckets.len().ilog2())) as usize
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        uptimal_values::tables::prefetch(&self.buckets[self.place(key)]);
    }

    /// The least and the most that the margin can be.
    #[inline]
    pub fn bounds(&self, key: Key) -> [i32; 2] {
        let found = self.buckets[self.place(key)].0.iter().find(|it| (it.strings, it.bag) == key);
        found.map_or([i16::MIN, i16::MAX], |entry| entry.bounds).map(i32::from)
    }

    /// Stores them, if need be in place of the position with the fewest strings.
    #[inline]
    pub fn put(&mut self, key: Key, bounds: [i32; 2]) {
        let place = self.place(key);
        let ways = &mut self.buckets[place].0;
        let way = ways.iter().position(|it| (it.strings, it.bag) == key).unwrap_or_else(|| {
            self.made += 1;
            (0..ways.len()).min_by_key(|&way| ways[way].strings.count_ones()).unwrap_or(0)
        });
        ways[way] = Entry { strings: key.0, bag: key.1, bounds: bounds.map(|bound| bound as i16) };
        if self.made > 2 * self.buckets.len() {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let count = 2 * self.buckets.len();
        self.made = 0;
        if count <= MAX_BYTES / size_of::<Bucket>()
            && limits::can_spare(count * size_of::<Bucket>())
        {
            let old = std::mem::replace(&mut self.buckets, vec![Bucket::default(); count]);
            for entry in old.iter().flat_map(|bucket| bucket.0).filter(|it| it.strings != 0) {
                limits::poll();
                self.put((entry.strings, entry.bag), entry.bounds.map(i32::from));
            }
        }
    }
}
