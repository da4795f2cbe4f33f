//! Guessing values: the least common value that no split with a rare heap gives.
//!
//! The guess is the true value unless the heap is rare, which `witness` finds out. Values are compressed
//! and kept one-hot in byte planes: plane c / 8 has bit c % 8 set at each heap of value c. A rare heap at
//! distance d then costs one load and one OR for each plane and each vector of heaps. Far rare heaps are
//! swept for a whole block at once, nearer ones for a part of it, and the nearest one heap at a time.

use super::lanes::{Kernel, Lane};
use super::plain::Octal;
use super::rare::Mask;

/// Heaps are guessed in whole blocks.
pub const BLOCK: usize = 256;
const STEP: usize = 32;
/// The planes hold this many heaps beyond the farthest distance before they slide.
const SLACK: usize = 1 << 15;
/// A value whose compressed index is above this is not swept for.
pub const MAX_INDEX: usize = 1023;

/// The distances of the rare heaps that share one compressed value.
type Group = (usize, Vec<usize>);

pub struct Sweep {
    mask: Mask,
    /// Those at least a block away, and those at least a step away.
    groups: [Vec<Group>; 2],
    /// The other rare heaps, as (distance, compressed value).
    nearest: Vec<(usize, usize)>,
    shrinking: Vec<usize>,
    /// The common value of each index, at even heaps and at odd ones.
    expanded: [Vec<u16>; 2],
    reach: usize,
    planes: Vec<Vec<u8>>,
    /// The values and the compressed values of the heaps in the planes. A rare heap's is `RARE`.
    values: Vec<u16>,
    indices: Vec<u16>,
    /// The heap that the planes start at.
    base: usize,
    /// For each plane, the options of each heap of this block.
    hits: Vec<[u8; BLOCK]>,
    /// Hits that still need their bits exchanged, by plane and by the three low bits of the rare value.
    unturned: Vec<[[u8; BLOCK]; 8]>,
}

/// Far above every index, however it is nim-added to one.
const RARE: u16 = 1 << 15;

impl Sweep {
    /// A sweep that goes on after `values`, whose rare heaps are `rare`.
    pub fn new<T: Lane>(
        octal: &Octal,
        mask: Mask,
        rare: &[usize],
        values: &[T],
        largest: usize,
    ) -> Sweep {
        let mut reaches: Vec<(usize, usize)> = Vec::new();
        for &heap in rare {
            reaches.extend(
                octal
                    .splitting
                    .iter()
                    .map(|take| (mask.compress(values[heap].index()), heap + take)),
            );
        }
        reaches.sort_unstable();
        let group = |within: std::ops::Range<usize>| {
            let distances = |group: &[(usize, usize)]| {
                group
                    .iter()
                    .map(|reach| reach.1)
                    .filter(|distance| within.contains(distance))
                    .collect()
            };
            let groups =
                reaches.chunk_by(|a, b| a.0 == b.0).map(|group| (group[0].0, distances(group)));
            groups.filter(|group: &Group| !group.1.is_empty()).collect()
        };
        let reach = reaches
            .iter()
            .map(|reach| reach.1)
            .max()
            .unwrap_or(0)
            .max(octal.code.reach() as usize)
            .min(values.len());
        let count = mask.compress(largest.max(mask.bits)) / 8 + 1;
        let expanded =
            |parity| (0..8 * count).map(|index| mask.expand(index, parity) as u16).collect();
        let mut sweep = Sweep {
            mask,
            groups: [group(BLOCK..usize::MAX), group(STEP..BLOCK)],
            nearest: reaches
                .iter()
                .filter(|reach| reach.1 < STEP)
                .map(|&(index, distance)| (distance, index))
                .collect(),
            shrinking: octal.shrinking.clone(),
            expanded: [0, 1].map(expanded),
            reach,
            planes: vec![vec![0; reach + SLACK]; count],
            values: Vec::with_capacity(reach + SLACK),
            indices: Vec::with_capacity(reach + SLACK),
            base: values.len() - reach,
            hits: vec![[0; BLOCK]; count],
            unturned: vec![[[0; BLOCK]; 8]; count],
        };
        for (heap, value) in values.iter().enumerate().skip(sweep.base) {
            let is_common = heap > 0 && mask.is_common(value.index(), heap);
            sweep.record(
                value.index() as u16,
                if is_common { mask.compress(value.index()) as u16 } else { RARE },
            );
        }
        sweep
    }

    #[inline(always)]
    fn record(&mut self, value: u16, index: u16) {
        if let Some(plane) = self.planes.get_mut(usize::from(index / 8)) {
            plane[self.values.len()] = 1 << (index % 8);
        }
        self.values.push(value);
        self.indices.push(index);
    }

    /// Drops the heaps that are out of reach.
    fn slide(&mut self) {
        let dropped = self.values.len() - self.reach;
        for plane in &mut self.planes {
            plane.copy_within(dropped..dropped + self.reach, 0);
            plane[self.reach..].fill(0);
        }
        self.values.drain(..dropped);
        self.indices.drain(..dropped);
        self.base += dropped;
    }

    /// Adds what the rare heaps of one tier give to the next `W` heaps, which start at `offset` in the block.
    #[inline(always)]
    fn sweep<const W: usize>(&mut self, tier: usize, offset: usize) {
        let now = self.values.len();
        if self.groups[tier].is_empty() {
            return;
        }
        for (source, plane) in self.planes.iter().enumerate() {
            for (index, distances) in &self.groups[tier] {
                // An option above every plane cannot be the least that is missing.
                let Some(target) = self.unturned.get_mut(source ^ (index / 8)) else { continue };
                let target: &mut [u8; W] =
                    target[index % 8].first_chunk_mut().expect("a step fits a block");
                let mut sum = *target;
                for distance in distances {
                    let heaps: &[u8; W] =
                        plane[now - distance..].first_chunk().expect("the planes have slack");
                    for lane in 0..W {
                        sum[lane] |= heaps[lane];
                    }
                }
                *target = sum;
            }
        }
        for (hits, unturned) in self.hits.iter_mut().zip(&mut self.unturned) {
            let hits: &mut [u8; W] = hits[offset..].first_chunk_mut().expect("a step fits a block");
            for lane in 0..W {
                let pair =
                    |low: usize| unturned[low][lane] | exchange(unturned[low + 1][lane], 1, 0x55);
                let four = |low: usize| pair(low) | exchange(pair(low + 2), 2, 0x33);
                hits[lane] |= four(0) | exchange(four(4), 4, 0x0f);
            }
            unturned.iter_mut().for_each(|row| row[..W].fill(0));
        }
    }

    /// Guesses the heap at `lane` of the block, unless its value is above every plane. The options that
    /// nearby heaps give are gathered in `WORDS` words, which hold every plane.
    #[inline(always)]
    fn guess<const WORDS: usize>(&mut self, lane: usize) -> Option<u16> {
        let now = self.values.len();
        let heap = self.base + now;
        let mut words = [0u64; WORDS];
        let mut mark = |index: usize| {
            if WORDS == 1 {
                words[0] |= 1u64.unbounded_shl(index as u32);
            } else if let Some(word) = words.get_mut(index / 64) {
                *word |= 1 << (index % 64);
            }
        };
        for take in &self.shrinking {
            let value = usize::from(self.values[now - take]);
            mark(if self.mask.is_common(value, heap) {
                self.mask.compress(value)
            } else {
                RARE.into()
            });
        }
        for &(distance, index) in &self.nearest {
            mark(usize::from(self.indices[now - distance]) ^ index);
        }
        for (word, planes) in self.hits.chunks(8).enumerate() {
            let swept =
                planes.iter().rev().fold(0, |all, hits| all << 8 | u64::from(hits[lane % BLOCK]));
            let index = 64 * word + (swept | words[word % WORDS]).trailing_ones() as usize;
            if index < 64 * (word + 1) {
                let value = *self.expanded[heap & 1].get(index)?;
                self.record(value, index as u16);
                return Some(value);
            }
        }
        None
    }

    #[inline(always)]
    fn guess_blocks<T: Lane, const WORDS: usize>(
        &mut self,
        blocks: usize,
        guesses: &mut Vec<T>,
    ) -> Option<()> {
        for _ in 0..blocks {
            if self.values.len() + BLOCK > self.reach + SLACK {
                self.slide();
            }
            self.hits.fill([0; BLOCK]);
            self.sweep::<BLOCK>(0, 0);
            for offset in (0..BLOCK).step_by(STEP) {
                self.sweep::<STEP>(1, offset);
                for lane in offset..offset + STEP {
                    let value = usize::from(self.guess::<WORDS>(lane)?);
                    guesses.push(T::of(Some(value).filter(|&value| value <= T::MAX)?));
                }
            }
        }
        Some(())
    }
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
        match self.sweep.planes.len() {
            ..=8 => self.sweep.guess_blocks::<T, 1>(self.blocks, self.guesses),
            _ => self.sweep.guess_blocks::<T, { (MAX_INDEX + 1) / 64 }>(self.blocks, self.guesses),
        };
    }
}
