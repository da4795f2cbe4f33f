//! Dividing a pool among processes.

use std::ops::Range;

/// One of `count` stretches of a pool, counted from 1. They follow each other, so results merge end to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// Which stretch this is, from 1 to `count`.
    pub number: u64,
    /// How many stretches there are.
    pub count: u64,
}

impl Shard {
    /// The whole pool.
    pub const WHOLE: Shard = Shard { number: 1, count: 1 };

    /// The shard with this `number`, if there is one.
    pub fn new(number: u64, count: u64) -> Option<Shard> {
        (1..=count).contains(&number).then_some(Shard { number, count })
    }

    /// Its indices in a pool of `total` items.
    pub fn of(self, total: u64) -> Range<u64> {
        let end =
            |number: u64| (u128::from(total) * u128::from(number) / u128::from(self.count)) as u64;
        end(self.number - 1)..end(self.number)
    }
}
