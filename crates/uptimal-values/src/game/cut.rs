//! Stops as machine words, which settle most comparisons without a search.
//!
//! The *cut* of a game is the place on the number line above which every number is at least the
//! game. It lies just below or just above the Left stop. Words are monotonic in cuts, so a strict
//! inequality between words holds between the cuts too, however coarsely they were rounded.

use crate::dyadic::{Dyadic, Integer};
use std::ops::Neg;

const FRACTION_BITS: usize = 14;
/// The greatest grid point, in grid steps.
const REACH: i32 = 1 << 27;

/// For the grid point x: 4x - 1 is just below it, 4x + 1 just above it, and 4x + 2 is anywhere
/// between it and the next point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cut(pub i32);

impl Cut {
    /// The cut of a player who has no option: below every other.
    pub const NONE: Cut = Cut(-4 * REACH - 6);

    /// The cut just above or just below `number`.
    pub fn beside(number: &Dyadic, above: bool) -> Cut {
        let scaled = number * &Dyadic::from(1 << FRACTION_BITS);
        let step = scaled.floor().clamp(Integer::from(-REACH - 1), Integer::from(REACH));
        let step = i32::try_from(step).expect("clamped to fit");
        let exact = scaled.exponent() == 0 && step >= -REACH && scaled <= Dyadic::from(REACH);
        Cut(4 * step + if exact { 2 * i32::from(above) - 1 } else { 2 })
    }

    /// The word of the number `halves`/2 itself, between those of its two cuts, or else of the cut just `above` it:
    /// if it is within reach.
    #[inline]
    pub fn of_halves(halves: i32, above: bool) -> Option<Cut> {
        (halves.unsigned_abs() < REACH as u32 >> FRACTION_BITS)
            .then(|| Cut(((2 * halves) << FRACTION_BITS) + i32::from(above)))
    }

    /// The least integer above this cut, which is within reach. Integers are grid points, so no rounding passes one.
    #[inline]
    pub fn integer_above(self) -> i32 {
        assert!(self.0.abs() < 4 * REACH, "the cut is within reach");
        (self.0 >> (FRACTION_BITS + 2)) + 1
    }

    /// The number that this cut is beside, unless it was rounded.
    pub fn stop(self) -> Option<Dyadic> {
        self.is_exact().then(|| Dyadic::new(self.level() / 2, FRACTION_BITS))
    }

    pub fn is_exact(self) -> bool {
        self.0 & 1 == 1
    }

    /// Whether an exact cut is just below its number.
    pub fn is_below(self) -> bool {
        self.0 & 3 == 3
    }

    /// A word that is monotonic in the stop and forgets the side.
    pub fn level(self) -> i32 {
        if self.is_exact() { (self.0 + 1) >> 2 << 1 } else { self.0 >> 1 }
    }
}

impl Neg for Cut {
    type Output = Cut;
    #[inline]
    fn neg(self) -> Cut {
        Cut(-self.0)
    }
}

/// The cuts of G and of -G.
#[derive(Clone, Copy, Debug)]
pub struct Cuts {
    pub own: Cut,
    pub negative: Cut,
}

impl Cuts {
    /// Whether G <= H, if the cuts of the two games settle it.
    #[inline]
    pub fn settle_at_most(self, other: Cuts) -> Option<bool> {
        if (self.own > other.own) | (other.negative > self.negative) {
            Some(false)
        } else if self.own < -other.negative {
            // Some number lies between them.
            Some(true)
        } else {
            None
        }
    }
}

impl Neg for Cuts {
    type Output = Cuts;
    #[inline]
    fn neg(self) -> Cuts {
        Cuts { own: self.negative, negative: self.own }
    }
}
