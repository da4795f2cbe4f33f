//! Guessing values: the least common value that no split with a rare heap gives.
//!
//! The guess is the true value unless the heap is rare, which `witness` finds out. A rare heap gives each
//! heap an option with the heap a fixed distance before it, and the distances fall into three tiers:
//!
//! - Far ones are swept for a block of heaps at once. Values are kept one-hot in byte planes: plane c / 8
//!   has bit c % 8 set at each heap of compressed value c. A distance then costs one load and one OR for
//!   each plane and each vector of heaps.
//! - Those within a block are swept for a step of heaps, by shifting one bit in a word for each heap.
//! - The nearest are done one heap at a time.

use super::lanes::{Kernel, Lane};
use super::plain::Octal;
use super::rare::Mask;
use uptimal_values::limits;

/// Heaps are guessed in whole blocks.
pub const BLOCK: usize = 256;
const STEP: usize = 16;
/// The planes hold at least this many heaps beyond the farthest distance before they slide.
const SLACK: usize = 1 << 15;
/// A value whose compressed index is above this is not swept for.
pub const MAX_INDEX: usize = 1023;
/// The index of a rare heap: far above every other, however it is nim-added to one.
const RARE: u64 = 1 << 15;

pub struct Sweep {
    /// The far distances of the rare heaps that share each compressed value.
    far: Vec<(usize, Vec<u32>)>,
    /// The other two tiers, as (a block less the distance, compressed value).
    middle: Vec<(u8, u64)>,
    nearest: Vec<(u8, u64)>,
    /// The common value of each index, at even heaps and at odd ones.
    expanded: Vec<[u16; 2]>,
    reach: usize,
    /// The planes, one after another, each `length` heaps long.
    planes: Vec<u8>,
    length: usize,
    /// The place in the planes of the next heap, and that heap's parity.
    now: usize,
    parity: usize,
    /// The compressed values of the last block's heaps, and then of this one's.
    indices: [u64; 2 * BLOCK + STEP],
    /// For each plane, the options that far heaps give. They are filed by the three low bits of the rare
    /// value, whose nim-sum is an exchange of bits that is made only at the end.
    hits: Vec<[[u8; BLOCK]; 8]>,
    /// The same options, as words of 64 values for each heap of the block.
    options: Vec<[u64; BLOCK]>,
}

impl Sweep {
    /// A sweep that goes on after `values`, whose `rare` heaps are all out of reach of one move's take.
    pub fn new<T: Lane>(
        octal: &Octal,
        mask: Mask,
        rare: &[usize],
        values: &[T],
        largest: usize,
    ) -> Sweep {
        // Leaving one heap is like leaving it beside a rare heap of value 0. If that flips the class, the
        // option is common only after a rare heap, and none is so near.
        let keeps_class = |take: &&usize| mask.flipped.is_none() || take.is_multiple_of(2);
        let mut reaches: Vec<(usize, usize)> =
            octal.shrinking.iter().filter(keeps_class).map(|&take| (0, take)).collect();
        for &heap in rare {
            reaches.extend(
                octal
                    .splitting
                    .iter()
                    .map(|take| (mask.compress(values[heap].index()), heap + take)),
            );
        }
        reaches.sort_unstable();
        reaches.dedup();
        let reach = reaches.iter().map(|reach| reach.1).max().unwrap_or(0);
        let (far, near): (Vec<_>, Vec<_>) = reaches.into_iter().partition(|reach| reach.1 >= BLOCK);
        let tier = |is_nearest: bool| {
            near.iter()
                .filter(|reach| (reach.1 < STEP) == is_nearest)
                .map(|&(index, distance)| ((BLOCK - distance) as u8, index as u64))
                .collect()
        };
        let group = |group: &[(usize, usize)]| {
            (group[0].0, group.iter().map(|reach| reach.1 as u32).collect())
        };
        let count = mask.compress(largest.max(mask.bits)) / 8 + 1;
        let length = reach + reach.max(SLACK);
        limits::reserve(count * length);
        let index = |heap: usize| {
            Some(values[heap].index())
                .filter(|&value| mask.is_common(value, heap))
                .map_or(RARE, |value| mask.compress(value) as u64)
        };
        let mut sweep = Sweep {
            far: far.chunk_by(|a, b| a.0 == b.0).map(group).collect(),
            middle: tier(false),
            nearest: tier(true),
            expanded: (0..8 * count)
                .map(|index| [0, 1].map(|parity| mask.expand(index, parity) as u16))
                .collect(),
            reach,
            planes: vec![0; count * length],
            length,
            now: 0,
            parity: values.len() % 2,
            indices: std::array::from_fn(|place| index(values.len() - BLOCK + place % BLOCK)),
            hits: vec![[[0; BLOCK]; 8]; count],
            options: vec![[0; BLOCK]; count.div_ceil(8)],
        };
        (values.len() - reach..values.len()).for_each(|heap| sweep.record(index(heap)));
        sweep
    }

    #[inline(always)]
    fn record(&mut self, index: u64) {
        // `RARE` must land past the planes, even where addresses have 32 bits.
        let place = (index as usize / 8).saturating_mul(self.length).saturating_add(self.now);
        if let Some(byte) = self.planes.get_mut(place) {
            *byte = 1 << (index % 8);
        }
        self.now += 1;
    }

    /// Drops the heaps that are out of reach.
    fn slide(&mut self) {
        for plane in self.planes.chunks_exact_mut(self.length) {
            plane.copy_within(self.now - self.reach..self.now, 0);
            plane[self.reach..].fill(0);
        }
        self.now = self.reach;
    }

    #[inline(always)]
    fn sweep_far(&mut self) {
        for (source, plane) in self.planes.chunks_exact(self.length).enumerate() {
            for (index, distances) in &self.far {
                // An option above every plane cannot be the least that is missing.
                let Some(target) = self.hits.get_mut(source ^ (index / 8)) else { continue };
                let mut sum = target[index % 8];
                for &distance in distances {
                    let heaps: &[u8; BLOCK] = plane[self.now - distance as usize..]
                        .first_chunk()
                        .expect("the planes have slack");
                    for lane in 0..BLOCK {
                        sum[lane] |= heaps[lane];
                    }
                }
                target[index % 8] = sum;
            }
        }
        for (options, planes) in self.options.iter_mut().zip(self.hits.chunks_mut(8)) {
            *options = [0; BLOCK];
            for (place, hits) in planes.iter_mut().enumerate() {
                let mut turned = [0; BLOCK];
                for lane in 0..BLOCK {
                    let pair =
                        |low: usize| hits[low][lane] | exchange(hits[low + 1][lane], 1, 0x55);
                    let four = |low: usize| pair(low) | exchange(pair(low + 2), 2, 0x33);
                    turned[lane] = four(0) | exchange(four(4), 4, 0x0f);
                }
                *hits = [[0; BLOCK]; 8];
                for lane in 0..BLOCK {
                    options[lane] |= u64::from(turned[lane]) << (8 * place);
                }
            }
        }
    }

    #[inline(always)]
    fn sweep_middle(&mut self, offset: usize) {
        for (word, options) in self.options.iter_mut().enumerate() {
            let options: &mut [u64; STEP] =
                options[offset..].first_chunk_mut().expect("a step fits a block");
            let mut sum = *options;
            // A loop whose length is not known beforehand is not turned inside out by the compiler.
            for &(place, rare) in self.middle.iter().take_while(|near| near.1 != RARE) {
                let indices: &[u64; STEP] = self.indices[offset % BLOCK + usize::from(place)..]
                    .first_chunk()
                    .expect("it has a step to spare");
                for lane in 0..STEP {
                    sum[lane] |= bit(indices[lane] ^ rare ^ (64 * word as u64));
                }
            }
            *options = sum;
        }
    }

    /// Guesses the heap at `lane` of the block, unless its value is above every plane.
    #[inline(always)]
    fn guess(&mut self, lane: usize) -> Option<usize> {
        let mut index = 0;
        for (word, options) in self.options.iter().enumerate().rev() {
            let mut options = options[lane];
            for &(place, rare) in self.nearest.iter().take_while(|near| near.1 != RARE) {
                options |= bit(self.indices[lane + usize::from(place)] ^ rare ^ (64 * word as u64));
            }
            let run = options.trailing_ones() as usize;
            index = if run < 64 { run } else { 64 + index };
        }
        self.indices[BLOCK + lane] = index as u64;
        Some(self.expanded.get(index)?[(self.parity + lane) % 2].into())
    }
}

/// The word with the bit `place`, if it has one.
#[inline(always)]
fn bit(place: u64) -> u64 {
    if place < 64 { 1 << place } else { 0 }
}

/// Exchanges each bit of `low` with the bit `shift` places above it.
#[inline(always)]
fn exchange(byte: u8, shift: u32, low: u8) -> u8 {
    (byte & low) << shift | (byte >> shift) & low
}

pub struct Guess<'a, T> {
    pub sweep: &'a mut Sweep,
    pub blocks: usize,
    /// It gets fewer guesses than were asked for if one is too large, and then the sweep is of no more use.
    pub guesses: &'a mut Vec<T>,
}

impl<T: Lane> Kernel for Guess<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run(self) {
        let Guess { sweep, blocks, guesses } = self;
        for _ in 0..blocks {
            if sweep.now + BLOCK > sweep.length {
                sweep.slide();
            }
            sweep.sweep_far();
            let mut values = [T::default(); BLOCK];
            for lane in 0..BLOCK {
                if lane % STEP == 0 {
                    sweep.sweep_middle(lane);
                }
                match sweep.guess(lane) {
                    Some(value) if value <= T::MAX => values[lane] = T::of(value),
                    _ => return guesses.extend_from_slice(&values[..lane]),
                }
            }
            for lane in 0..BLOCK {
                sweep.record(sweep.indices[BLOCK + lane]);
            }
            sweep.indices.copy_within(BLOCK..2 * BLOCK, 0);
            guesses.extend_from_slice(&values);
        }
    }
}
