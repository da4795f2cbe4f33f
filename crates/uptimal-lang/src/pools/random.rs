//! Seeded samples. A seed gives the same items in every release, on every machine and at any thread count.

use crate::failure::{Result, fail, raising, refuse};
use crate::value::List;
use dashu_base::BitTest;
use uptimal::limits::{poll, reserve};
use uptimal::{Game, Natural};

const MAX_SAMPLE: u64 = 1 << 26;
const MAX_DAY: u64 = 10;
const MAX_OPTIONS: u64 = 2;

/// Steele, Lea and Flood's SplitMix64. It is written out here because libraries may change their streams.
struct Random(u64);

impl Random {
    fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// The spare word makes the bias too small ever to show.
    fn below(&mut self, bound: &Natural) -> Natural {
        (0..bound.bit_len() / 64 + 2).fold(Natural::ZERO, |wide, _| (wide << 64) + self.word())
            % bound
    }

    fn game(&mut self, day: u64) -> Game {
        poll();
        let mut side = || {
            // One side in eight is empty.
            let count = if day == 0 || self.word().is_multiple_of(8) {
                0
            } else {
                1 + self.word() % MAX_OPTIONS
            };
            (0..count).map(|_| self.game(day - 1)).collect::<Vec<_>>()
        };
        Game::new(side(), side())
    }
}

/// The first `count` steps of a shuffle, which stores only the places that it has disturbed.
pub fn sample(list: List, count: u64, seed: Option<u64>) -> Result<List> {
    let len = list.len();
    if Natural::from(count) > len {
        fail!("cannot take {count} different items from a list of {len}");
    }
    if count > MAX_SAMPLE {
        refuse!("a sample of {count} items is too large: the limit is {MAX_SAMPLE}");
    }
    reserve(count as usize * (100 + len.bit_len() / 3));
    let mut random = Random(seed.unwrap_or(0));
    let mut moved = rustc_hash::FxHashMap::default();
    let step = |place: u64| {
        poll();
        let other = random.below(&(&len - place)) + place;
        let here = moved.get(&place.into()).cloned().unwrap_or_else(|| Natural::from(place));
        moved.insert(other.clone(), here).unwrap_or(other)
    };
    let places: Vec<Natural> = (0..count).map(step).collect();
    Ok(List::lazy(count, move |index| raising(list.at(&places[index as usize].clone().into()))))
}

pub fn random_games(count: u64, day: u64, seed: Option<u64>) -> Result<List> {
    if day > MAX_DAY {
        refuse!("day {day} is too late for random games: the limit is {MAX_DAY}");
    }
    let start = Random(seed.unwrap_or(0)).word();
    Ok(List::lazy(count, move |index| Random(Random(start ^ index).word()).game(day).into()))
}
