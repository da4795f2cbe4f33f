//! Dyadic rationals: the numbers that are short games.

use dashu_base::{BitTest, Sign, UnsignedAbs};
use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};

/// An integer of any size.
pub type Integer = dashu_int::IBig;
/// A non-negative integer of any size.
pub type Natural = dashu_int::UBig;

/// An exact number m/2^k, of any size.
///
/// ```
/// use uptimal::Dyadic;
///
/// let sum = Dyadic::new(3, 2) + Dyadic::from(-2);
/// assert_eq!(sum.to_string(), "-5/4");
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Dyadic {
    /// Odd, unless `exponent` is 0.
    numerator: Integer,
    exponent: usize,
}

impl Dyadic {
    /// Zero.
    pub const ZERO: Dyadic = Dyadic { numerator: Integer::ZERO, exponent: 0 };

    /// `numerator` / 2^`exponent`.
    pub fn new(numerator: impl Into<Integer>, exponent: usize) -> Dyadic {
        let numerator = numerator.into();
        match numerator.trailing_zeros().unwrap_or(exponent).min(exponent) {
            0 => Dyadic { numerator, exponent },
            common => Dyadic { numerator: numerator >> common, exponent: exponent - common },
        }
    }

    /// `numerator` / `denominator`, if that is dyadic.
    pub fn from_fraction(numerator: &Integer, denominator: &Natural) -> Option<Dyadic> {
        let twos = denominator.trailing_zeros()?;
        let odd = Integer::from(denominator >> twos);
        (numerator % &odd).is_zero().then(|| Dyadic::new(numerator / odd, twos))
    }

    /// The m of m/2^k in lowest terms.
    pub fn numerator(&self) -> &Integer {
        &self.numerator
    }

    /// The k of m/2^k in lowest terms.
    pub fn exponent(&self) -> usize {
        self.exponent
    }

    /// The 2^k of m/2^k in lowest terms.
    pub fn denominator(&self) -> Natural {
        Natural::ONE << self.exponent
    }

    /// This number, if it is an integer.
    pub fn as_integer(&self) -> Option<&Integer> {
        (self.exponent == 0).then_some(&self.numerator)
    }

    /// Whether this is zero.
    pub fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    /// Whether this is below zero.
    pub fn is_negative(&self) -> bool {
        self.numerator.sign() == Sign::Negative
    }

    /// The greatest integer that is at most this number.
    pub fn floor(&self) -> Integer {
        &self.numerator >> self.exponent
    }

    /// Half of this number.
    pub fn half(&self) -> Dyadic {
        Dyadic::new(self.numerator.clone(), self.exponent + 1)
    }

    /// The nearest `f64`, for drawing.
    pub fn to_f64(&self) -> f64 {
        let dropped = self.numerator.bit_len().saturating_sub(64);
        let scale = dropped as f64 - self.exponent as f64;
        (&self.numerator >> dropped).to_f64().value() * scale.exp2()
    }

    /// The day on which this number is born.
    pub(crate) fn birthday(&self) -> Natural {
        let whole = (&self.numerator).unsigned_abs() >> self.exponent;
        if self.exponent == 0 { whole } else { whole + self.exponent + 1u8 }
    }

    /// The Left option of the canonical form, which zero and negative integers lack.
    pub(crate) fn left_option(&self) -> Option<Dyadic> {
        (self.exponent > 0 || self.numerator > Integer::ZERO)
            .then(|| Dyadic::new(&self.numerator - 1, self.exponent))
    }

    /// The simplest number strictly between the bounds, where `None` is no bound.
    pub(crate) fn simplest_between(low: Option<&Dyadic>, high: Option<&Dyadic>) -> Dyadic {
        debug_assert!(low.zip(high).is_none_or(|(low, high)| low < high));
        if let Some(high) = high.filter(|high| **high <= Dyadic::ZERO) {
            return -Dyadic::simplest_between(Some(&-high), low.map(|low| -low).as_ref());
        }
        let Some(low) = low.filter(|low| !low.is_negative()) else { return Dyadic::ZERO };
        let next_integer = Dyadic::from(low.floor() + 1);
        let Some(high) = high.filter(|high| **high <= next_integer) else { return next_integer };
        // On a grid fine enough to have a point between the bounds, the simplest point is the last
        // one cut off below the highest bit in which it differs from the lower bound.
        let grid = low.exponent.max(high.exponent) + 1;
        let (below, last) = (low.scaled(grid), high.scaled(grid) - Integer::ONE);
        let cut = (below ^ &last).bit_len() - 1;
        Dyadic::new(last >> cut, grid - cut)
    }

    /// This number times 2^`exponent`, which must be an integer.
    fn scaled(&self, exponent: usize) -> Integer {
        &self.numerator << (exponent - self.exponent)
    }
}

macro_rules! from_integers {
    ($($type:ty),*) => {$(
        impl From<$type> for Dyadic {
            fn from(n: $type) -> Dyadic {
                Dyadic { numerator: n.into(), exponent: 0 }
            }
        }
    )*};
}
from_integers!(i32, i64, u32, u64, usize, Integer, Natural);

impl Ord for Dyadic {
    fn cmp(&self, other: &Dyadic) -> Ordering {
        match self.exponent.cmp(&other.exponent) {
            Ordering::Equal => self.numerator.cmp(&other.numerator),
            Ordering::Less => self.scaled(other.exponent).cmp(&other.numerator),
            Ordering::Greater => self.numerator.cmp(&other.scaled(self.exponent)),
        }
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Dyadic) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;
    fn neg(self) -> Dyadic {
        -self.clone()
    }
}

impl Neg for Dyadic {
    type Output = Dyadic;
    fn neg(self) -> Dyadic {
        Dyadic { numerator: -self.numerator, exponent: self.exponent }
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $body:expr) => {
        impl $trait for &Dyadic {
            type Output = Dyadic;
            fn $method(self, $b: &Dyadic) -> Dyadic {
                let $a = self;
                $body
            }
        }
        impl $trait for Dyadic {
            type Output = Dyadic;
            fn $method(self, other: Dyadic) -> Dyadic {
                (&self).$method(&other)
            }
        }
    };
}
operator!(Add, add, |a, b| {
    let exponent = a.exponent.max(b.exponent);
    Dyadic::new(a.scaled(exponent) + b.scaled(exponent), exponent)
});
operator!(Sub, sub, |a, b| a.add(&-b));
operator!(Mul, mul, |a, b| Dyadic::new(&a.numerator * &b.numerator, a.exponent.add(b.exponent)));

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exponent {
            0 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator()),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn simplest_between_is_the_earliest_born() {
        let fine: Vec<Dyadic> = (-80..=80).map(|n| Dyadic::new(n, 4)).collect();
        let coarse: Vec<Dyadic> = (-24..=24).map(|n| Dyadic::new(n, 3)).collect();
        let bounds: Vec<Option<&Dyadic>> = coarse.iter().map(Some).chain([None]).collect();
        for &low in &bounds {
            for &high in &bounds {
                let inside = |x: &&Dyadic| low.is_none_or(|l| l < x) && high.is_none_or(|h| *x < h);
                if let Some(expected) = fine.iter().filter(inside).min_by_key(|x| x.birthday()) {
                    assert_eq!(&Dyadic::simplest_between(low, high), expected, "{low:?} {high:?}");
                }
            }
        }
    }
}
