//! Sets of cells: a fixed word of 64, 128 or 256 bits where the board fits one, and a big number where it does not.

use dashu_base::BitTest;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{self, BitAnd, BitOr, BitXor, Not};
use uptimal_values::{Natural, limits};

/// Keeps other crates from implementing [`Bits`], so that it can grow.
mod sealed {
    pub trait Sealed {}
    impl Sealed for u64 {}
    impl Sealed for u128 {}
    impl Sealed for super::Bits256 {}
    impl Sealed for super::Wide {}
}

/// A set of small numbers, such as the indices of cells. Rules are written once against this, and compiled for each
/// kind of set. The default is the empty set.
pub trait Bits:
    sealed::Sealed + Clone + Default + Ord + Hash + Debug + Send + Sync + 'static
{
    /// Its members are below this.
    const CAPACITY: usize;
    /// Whether it is one machine word.
    const IS_WORD: bool = Self::CAPACITY == 64;

    /// The set of `index` alone.
    fn bit(index: usize) -> Self;
    /// The numbers below `count`, which is at least 1.
    fn low(count: usize) -> Self;
    /// The members of both.
    fn and(&self, other: &Self) -> Self;
    /// The members of either.
    fn or(&self, other: &Self) -> Self;
    /// The members of just one.
    fn xor(&self, other: &Self) -> Self;
    /// Each member plus `by`, as far as there is room.
    fn shl(&self, by: usize) -> Self;
    /// Each member minus `by`, unless that is negative.
    fn shr(&self, by: usize) -> Self;
    /// Whether `index` is a member.
    fn has(&self, index: usize) -> bool;
    /// The least member.
    fn first(&self) -> Option<usize>;
    /// One more than the greatest member.
    fn span(&self) -> usize;
    /// How many members it has.
    fn count(&self) -> usize;
    /// The set of `count` - 1 - i for each member i.
    fn reversed(&self, count: usize) -> Self;
    /// The set as a word, if this kind of set is one.
    fn as_word(&self) -> Option<u64>;
    /// The set of the bits of `word`.
    fn from_word(word: u64) -> Self;

    /// Whether it has no member.
    #[inline]
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The members that `other` lacks.
    #[inline]
    fn without(&self, other: &Self) -> Self {
        self.xor(&self.and(other))
    }

    /// Whether the two have a member in common.
    #[inline]
    fn meets(&self, other: &Self) -> bool {
        !self.and(other).is_empty()
    }

    /// This set with `index` added, or removed if it is a member.
    #[inline]
    fn toggled(&self, index: usize) -> Self {
        self.xor(&Self::bit(index))
    }

    /// The members in rising order.
    fn members(&self) -> impl Iterator<Item = usize> + use<Self>;
}

/// Evaluates `$body` with `$B` as the narrowest kind of set that has room for `$members`.
macro_rules! with_bits {
    ($members:expr, $B:ident => $body:expr) => {
        match $members {
            ..=64 => {
                type $B = u64;
                $body
            }
            65..=128 => {
                type $B = u128;
                $body
            }
            // Every game at this width would be a large share of what the site's visitors download.
            #[cfg(not(target_family = "wasm"))]
            129..=256 => {
                type $B = $crate::boards::bits::Bits256;
                $body
            }
            _ => {
                type $B = $crate::boards::bits::Wide;
                $body
            }
        }
    };
}
pub(crate) use with_bits;

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const CAPACITY: usize = <$word>::BITS as usize;

            #[inline]
            fn bit(index: usize) -> Self {
                1 << index
            }
            #[inline]
            fn low(count: usize) -> Self {
                Self::MAX >> (Self::CAPACITY - count)
            }
            #[inline]
            fn and(&self, other: &Self) -> Self {
                self & other
            }
            #[inline]
            fn or(&self, other: &Self) -> Self {
                self | other
            }
            #[inline]
            fn xor(&self, other: &Self) -> Self {
                self ^ other
            }
            #[inline]
            fn shl(&self, by: usize) -> Self {
                self.unbounded_shl(by as u32)
            }
            #[inline]
            fn shr(&self, by: usize) -> Self {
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
                Self::CAPACITY - self.leading_zeros() as usize
            }
            #[inline]
            fn count(&self) -> usize {
                self.count_ones() as usize
            }
            #[inline]
            fn reversed(&self, count: usize) -> Self {
                Bits::shr(&self.reverse_bits(), Self::CAPACITY - count)
            }
            #[inline]
            fn as_word(&self) -> Option<u64> {
                Self::IS_WORD.then_some(*self as u64)
            }
            #[inline]
            fn from_word(word: u64) -> Self {
                word.into()
            }
            #[inline]
            fn members(&self) -> impl Iterator<Item = usize> + use<> {
                let mut rest = *self;
                std::iter::from_fn(move || rest.first().inspect(|_| rest &= rest - 1))
            }
        }
    )*};
}
words!(u64, u128);

/// A set that is a number of the machine's, so that code which is all shifts and masks can use the operators.
pub(crate) trait Word:
    Bits
    + Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + ops::Shl<u32, Output = Self>
    + ops::Shr<u32, Output = Self>
    + Into<u128>
{
    /// The members of `set` that there is room for.
    fn truncated(set: u128) -> Self;
}

impl Word for u64 {
    #[inline]
    fn truncated(set: u128) -> u64 {
        set as u64
    }
}

impl Word for u128 {
    #[inline]
    fn truncated(set: u128) -> u128 {
        set
    }
}

/// A set of numbers below 256: the low half, and the high half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits256(u128, u128);

impl Bits for Bits256 {
    const CAPACITY: usize = 256;

    fn bit(index: usize) -> Self {
        if index < 128 { Bits256(1 << index, 0) } else { Bits256(0, 1 << (index - 128)) }
    }
    fn low(count: usize) -> Self {
        Bits256(u128::MAX, u128::MAX).shr(256 - count)
    }
    fn and(&self, other: &Self) -> Self {
        Bits256(self.0 & other.0, self.1 & other.1)
    }
    fn or(&self, other: &Self) -> Self {
        Bits256(self.0 | other.0, self.1 | other.1)
    }
    fn xor(&self, other: &Self) -> Self {
        Bits256(self.0 ^ other.0, self.1 ^ other.1)
    }
    // The shifts are long, and the rules of every game are full of them.
    #[inline(never)]
    fn shl(&self, by: usize) -> Self {
        match by.checked_sub(128) {
            None => Bits256(self.0.shl(by), self.1.shl(by) | self.0.shr(128 - by)),
            Some(more) => Bits256(0, self.0.shl(more)),
        }
    }
    #[inline(never)]
    fn shr(&self, by: usize) -> Self {
        match by.checked_sub(128) {
            None => Bits256(self.0.shr(by) | self.1.shl(128 - by), self.1.shr(by)),
            Some(more) => Bits256(self.1.shr(more), 0),
        }
    }
    fn has(&self, index: usize) -> bool {
        if index < 128 { self.0.has(index) } else { self.1.has(index - 128) }
    }
    fn first(&self) -> Option<usize> {
        self.0.first().or_else(|| Some(128 + self.1.first()?))
    }
    fn span(&self) -> usize {
        if self.1 == 0 { self.0.span() } else { 128 + self.1.span() }
    }
    fn count(&self) -> usize {
        self.0.count() + self.1.count()
    }
    fn reversed(&self, count: usize) -> Self {
        Bits256(self.1.reverse_bits(), self.0.reverse_bits()).shr(256 - count)
    }
    fn as_word(&self) -> Option<u64> {
        None
    }
    fn from_word(word: u64) -> Self {
        Bits256(word.into(), 0)
    }
    fn members(&self) -> impl Iterator<Item = usize> + use<> {
        let mut rest = *self;
        std::iter::from_fn(move || rest.first().inspect(|&first| rest = rest.toggled(first)))
    }
}

/// A set of any size. Its operators are not inlined, which would cost the build much and gain little.
pub type Wide = Natural;

impl Bits for Wide {
    const CAPACITY: usize = usize::MAX;

    #[inline(never)]
    fn bit(index: usize) -> Wide {
        // Every loop over the cells of a wide set comes here, and each of its steps is far from small.
        limits::poll();
        Wide::ONE << index
    }
    #[inline(never)]
    fn low(count: usize) -> Wide {
        Wide::ones(count)
    }
    #[inline(never)]
    fn and(&self, other: &Wide) -> Wide {
        self & other
    }
    #[inline(never)]
    fn or(&self, other: &Wide) -> Wide {
        self | other
    }
    #[inline(never)]
    fn xor(&self, other: &Wide) -> Wide {
        self ^ other
    }
    #[inline(never)]
    fn shl(&self, by: usize) -> Wide {
        // So does every loop that spreads over a board, which on a long one goes round thousands of times.
        limits::poll();
        self << by
    }
    #[inline(never)]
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
    #[inline(never)]
    fn reversed(&self, count: usize) -> Wide {
        let bytes: Vec<u8> = self.to_le_bytes().iter().map(|byte| byte.reverse_bits()).collect();
        Wide::from_be_bytes(&bytes) << count >> (8 * bytes.len())
    }
    fn as_word(&self) -> Option<u64> {
        None
    }
    #[inline(never)]
    fn from_word(word: u64) -> Wide {
        word.into()
    }
    #[inline(never)]
    fn members(&self) -> impl Iterator<Item = usize> + use<> {
        let set = self.clone();
        (0..set.bit_len()).filter(move |&index| set.has(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each operation on a fixed word, beside the same on a big number.
    fn agrees_with_wide<B: Bits>(rng: &mut fastrand::Rng) {
        let room = B::CAPACITY;
        let mut sets = || {
            let end = rng.usize(1..=room);
            let members = (0..rng.usize(..40)).map(|_| rng.usize(..end));
            members.fold((B::default(), Wide::ZERO), |(a, b), at| (a.toggled(at), b.toggled(at)))
        };
        let ((a, wide_a), (b, wide_b)) = (sets(), sets());
        let (by, count) = (rng.usize(..room + 9), rng.usize(a.span().max(1)..=room));
        for (fixed, wide) in [
            (a.and(&b), wide_a.and(&wide_b)),
            (a.or(&b), wide_a.or(&wide_b)),
            (a.without(&b), wide_a.without(&wide_b)),
            (a.shl(by), wide_a.shl(by).and(&Wide::low(room))),
            (a.shr(by), wide_a.shr(by)),
            (a.reversed(count), wide_a.reversed(count)),
            (B::low(count), Wide::low(count)),
        ] {
            assert!(fixed.members().eq(wide.members()), "{fixed:?} {wide}");
            assert_eq!(
                (fixed.first(), fixed.span(), fixed.count(), fixed.has(by)),
                (wide.first(), wide.span(), wide.count(), wide.has(by))
            );
        }
    }

    #[test]
    fn fixed_words_are_sets() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            agrees_with_wide::<u64>(&mut rng);
            agrees_with_wide::<u128>(&mut rng);
            agrees_with_wide::<Bits256>(&mut rng);
        }
    }
}
