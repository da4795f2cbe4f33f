//! What is proved of a number that may not be known.

use std::ops::{Add, Neg};
use uptimal_values::Dyadic;

/// A number is proved to be at least `low` and at most `high`. `None` is no bound.
///
/// ```
/// use uptimal::{Dyadic, rulesets::domineering};
///
/// let bounds = domineering((8, 8))?.mean_bounds();
/// assert_eq!(bounds.exact(), Some(&Dyadic::ZERO));
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    /// The least that it can be.
    pub low: Option<Dyadic>,
    /// The most that it can be.
    pub high: Option<Dyadic>,
}

impl Bounds {
    /// The number, if the bounds meet.
    pub fn exact(&self) -> Option<&Dyadic> {
        self.low.as_ref().filter(|_| self.low == self.high)
    }

    pub(crate) fn at_least(low: Option<Dyadic>) -> Bounds {
        Bounds { low, high: None }
    }

    pub(crate) fn at_most(high: Option<Dyadic>) -> Bounds {
        Bounds { low: None, high }
    }

    /// What these and `other` prove together.
    pub(crate) fn and(self, other: Bounds) -> Bounds {
        let high = match (self.high, other.high) {
            (Some(a), Some(b)) => Some(a.min(b)),
            (a, b) => a.or(b),
        };
        Bounds { low: self.low.max(other.low), high }
    }

    pub(crate) fn allow(&self, number: &Dyadic) -> bool {
        self.low.as_ref().is_none_or(|low| low <= number)
            && self.high.as_ref().is_none_or(|high| number <= high)
    }
}

impl From<Dyadic> for Bounds {
    /// The bounds of a number that is known.
    fn from(number: Dyadic) -> Bounds {
        Bounds { low: Some(number.clone()), high: Some(number) }
    }
}

impl Neg for Bounds {
    type Output = Bounds;
    fn neg(self) -> Bounds {
        Bounds { low: self.high.map(Neg::neg), high: self.low.map(Neg::neg) }
    }
}

impl Add for Bounds {
    type Output = Bounds;
    fn add(self, other: Bounds) -> Bounds {
        let sum = |a: Option<Dyadic>, b: Option<Dyadic>| Some(a? + b?);
        Bounds { low: sum(self.low, other.low), high: sum(self.high, other.high) }
    }
}
