//! Sets of cells: one machine word where the board fits, and as many as it takes where it does not.

use crate::base::dyadic::Natural;
use dashu_base::BitTest;
use std::fmt::Debug;
use std::hash::Hash;

/// A set of small numbers. Rules are written once against this, and compiled for each kind of set.
pub trait Bits: Clone + Default + Ord + Hash + Debug + Send + Sync + 'static {
    const IS_WORD: bool;

    fn bit(index: usize) -> Self;
    /// The numbers below `count`, which is at least 1.
    fn low(count: usize) -> Self;
    fn and(&self, other: &Self) -> Self;
    fn or(&self, other: &Self) -> Self;
    fn xor(&self, other: &Self) -> Self;
    fn shl(&self, by: usize) -> Self;
    fn shr(&self, by: usize) -> Self;
    fn has(&self, index: usize) -> bool;
    fn first(&self) -> Option<usize>;
    /// One more than the greatest member.
    fn span(&self) -> usize;
    fn count(&self) -> usize;
    /// The set of `count` - 1 - i for each member i.
    fn reversed(&self, count: usize) -> Self;
    /// The set as a word, if this kind of set is one.
    fn as_word(&self) -> Option<u64>;
    fn from_word(word: u64) -> Self;

    #[inline]
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    #[inline]
    fn without(&self, other: &Self) -> Self {
        self.xor(&self.and(other))
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        !self.and(other).is_empty()
    }

    #[inline]
    fn toggled(&self, index: usize) -> Self {
        self.xor(&Self::bit(index))
    }

    /// The members in rising order.
    fn members(&self) -> impl Iterator<Item = usize> + use<Self>;
}

impl Bits for u64 {
    const IS_WORD: bool = true;

    #[inline]
    fn bit(index: usize) -> u64 {
        1 << index
    }
    #[inline]
    fn low(count: usize) -> u64 {
        u64::MAX >> (64 - count)
    }
    #[inline]
    fn and(&self, other: &u64) -> u64 {
        self & other
    }
    #[inline]
    fn or(&self, other: &u64) -> u64 {
        self | other
    }
    #[inline]
    fn xor(&self, other: &u64) -> u64 {
        self ^ other
    }
    #[inline]
    fn shl(&self, by: usize) -> u64 {
        self.unbounded_shl(by as u32)
    }
    #[inline]
    fn shr(&self, by: usize) -> u64 {
        self.unbounded_shr(by as u32)
    }
    #[inline]
    fn has(&self, index: usize) -> bool {
        Bits::shr(self, index) & 1 == 1
    }
    #[inline]
    fn first(&self) -> Option<usize> {
        (*self != 0).then(|| self.trailing_zeros() as usize)
    }
    #[inline]
    fn span(&self) -> usize {
        64 - self.leading_zeros() as usize
    }
    #[inline]
    fn count(&self) -> usize {
        self.count_ones() as usize
    }
    #[inline]
    fn reversed(&self, count: usize) -> u64 {
        Bits::shr(&self.reverse_bits(), 64 - count)
    }
    #[inline]
    fn as_word(&self) -> Option<u64> {
        Some(*self)
    }
    #[inline]
    fn from_word(word: u64) -> u64 {
        word
    }
    #[inline]
    fn members(&self) -> impl Iterator<Item = usize> + use<> {
        let mut rest = *self;
        std::iter::from_fn(move || rest.first().inspect(|_| rest &= rest - 1))
    }
}

/// A set of any size. It needs no allocation up to 128 members.
pub type Wide = Natural;

impl Bits for Wide {
    const IS_WORD: bool = false;

    fn bit(index: usize) -> Wide {
        // Every loop over the cells of a wide set comes here, and each of its steps is far from small.
        crate::base::limits::poll();
        Wide::ONE << index
    }
    fn low(count: usize) -> Wide {
        Wide::ones(count)
    }
    fn and(&self, other: &Wide) -> Wide {
        self & other
    }
    fn or(&self, other: &Wide) -> Wide {
        self | other
    }
    fn xor(&self, other: &Wide) -> Wide {
        self ^ other
    }
    fn shl(&self, by: usize) -> Wide {
        self << by
    }
    fn shr(&self, by: usize) -> Wide {
        self >> by
    }
    fn has(&self, index: usize) -> bool {
        BitTest::bit(self, index)
    }
    fn first(&self) -> Option<usize> {
        self.trailing_zeros()
    }
    fn span(&self) -> usize {
        self.bit_len()
    }
    fn count(&self) -> usize {
        self.count_ones()
    }
    fn reversed(&self, count: usize) -> Wide {
        let bytes: Vec<u8> = self.to_le_bytes().iter().map(|byte| byte.reverse_bits()).collect();
        Wide::from_be_bytes(&bytes) << count >> (8 * bytes.len())
    }
    fn as_word(&self) -> Option<u64> {
        None
    }
    fn from_word(word: u64) -> Wide {
        word.into()
    }
    fn members(&self) -> impl Iterator<Item = usize> + use<> {
        let set = self.clone();
        (0..set.bit_len()).filter(move |&index| set.has(index))
    }
}
