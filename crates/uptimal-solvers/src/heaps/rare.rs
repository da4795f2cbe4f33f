//! Rare and common values: Berlekamp's sparse space, with the heap's parity as one more bit.
//!
//! A value is *common* at a heap if it has an odd number of the mask's bits, perhaps counting the heap's
//! parity too, and otherwise *rare*. Two heaps of one class add up to a rare value. So a common option
//! needs a rare heap, and there may be very few of those. This is exact for any mask.

use super::lanes::{self, Lane};
use super::plain::Octal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask {
    pub bits: usize,
    /// The parity of the heaps whose class is flipped, if any are.
    pub flipped: Option<usize>,
}

impl Mask {
    /// Whether the class of `heap` is flipped.
    #[inline(always)]
    pub fn flips(self, heap: usize) -> bool {
        self.flipped == Some(heap & 1)
    }

    #[inline(always)]
    pub fn is_common(self, value: usize, heap: usize) -> bool {
        ((value & self.bits).count_ones() & 1 == 1) != self.flips(heap)
    }

    /// The value without the mask's lowest bit, which its class determines. This keeps nim-sums, and the
    /// order within a class.
    #[inline(always)]
    pub fn compress(self, value: usize) -> usize {
        let below = (self.bits & self.bits.wrapping_neg()) - 1;
        value & below | (value >> 1) & !below
    }

    /// The common value at `heap` that compresses to `index`.
    pub fn expand(self, index: usize, heap: usize) -> usize {
        let lowest = self.bits & self.bits.wrapping_neg();
        let value = index & (lowest - 1) | (index & !(lowest - 1)) << 1;
        if self.is_common(value, heap) { value } else { value | lowest }
    }

    /// The rare heaps from 1 on.
    pub fn rare_heaps<T: Lane>(self, values: &[T]) -> Vec<usize> {
        (1..values.len()).filter(|&heap| !self.is_common(values[heap].index(), heap)).collect()
    }

    /// The mask that leaves the fewest rare heaps, by a Walsh-Hadamard transform of the counts of the
    /// values. Parity may be used only if every splitting move takes an amount of one parity.
    pub fn best<T: Lane>(values: &[T], octal: &Octal) -> Mask {
        let size = (lanes::largest(values) + 1).next_power_of_two().max(2);
        let mut counts = vec![[0i64; 2]; size];
        values
            .iter()
            .enumerate()
            .skip(1)
            .for_each(|(heap, value)| counts[value.index()][heap & 1] += 1);
        for half in (0..size.ilog2()).map(|bit| 1 << bit) {
            for low in (0..size).filter(|value| value & half == 0) {
                let (a, b) = (counts[low], counts[low + half]);
                (counts[low], counts[low + half]) =
                    ([a[0] + b[0], a[1] + b[1]], [a[0] - b[0], a[1] - b[1]]);
            }
        }
        let parity = octal
            .splitting
            .first()
            .map(|take| take & 1)
            .filter(|parity| octal.splitting.iter().all(|take| take & 1 == *parity));
        let masks = [None, parity.map(|parity| parity ^ 1)]
            .into_iter()
            .flat_map(|flipped| (1..size).map(move |bits| Mask { bits, flipped }));
        // The count of the rare heaps less that of the common ones.
        let excess = |mask: &Mask| {
            (0..2)
                .map(|parity| counts[mask.bits][parity] * if mask.flips(parity) { -1 } else { 1 })
                .sum::<i64>()
        };
        masks.min_by_key(excess).expect("there is a mask")
    }
}
