//! Number + ups + star: the values x + k·↑ + *n, which have closed forms at any size.

use crate::dyadic::{Dyadic, Integer, Natural};
use crate::limits::{gather, list_length};
use dashu_base::{BitTest, UnsignedAbs};
use std::cmp::Ordering;
use std::ops::{Add, Neg};

/// The value `number` + `ups`·↑ + *`nimber`. The derived order is structural, not that of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Nus {
    /// The number.
    pub number: Dyadic,
    /// How many ups, or downs if it is negative.
    pub ups: Integer,
    /// The n of the nimber.
    pub nimber: Natural,
}

impl Nus {
    /// Whether it has no ups and no nimber.
    pub fn is_number(&self) -> bool {
        self.ups.is_zero() && self.nimber.is_zero()
    }

    /// Whether it has no number and no ups.
    pub fn is_nimber(&self) -> bool {
        self.number.is_zero() && self.ups.is_zero()
    }

    /// The same number with another infinitesimal part.
    pub fn with(&self, ups: impl Into<Integer>, nimber: impl Into<Natural>) -> Nus {
        Nus { number: self.number.clone(), ups: ups.into(), nimber: nimber.into() }
    }

    /// Whether this is at most zero. Only ↓* and the nimbers are confused with it.
    pub fn is_at_most_zero(&self) -> bool {
        match (self.number.cmp(&Dyadic::ZERO), self.ups.cmp(&Integer::ZERO)) {
            (Ordering::Equal, Ordering::Equal) => self.nimber.is_zero(),
            (Ordering::Equal, Ordering::Less) => {
                !(self.ups == Integer::NEG_ONE && self.nimber.is_one())
            }
            (number, ups) => number.then(ups).is_lt(),
        }
    }

    /// The height of the canonical form.
    pub fn birthday(&self) -> Natural {
        let ups = (&self.ups).unsigned_abs();
        // Each up is one move towards a nimber, and flips that nimber's last bit.
        let last = &self.nimber ^ u8::from(ups.bit(0));
        let small = if ups.is_zero() { last } else { ups + last.max(Natural::ONE) };
        self.number.birthday() + small
    }

    /// The Left options of the canonical form.
    pub fn left_options(&self) -> Vec<Nus> {
        let starred = self.nimber.is_one();
        match self.ups.cmp(&Integer::ZERO) {
            Ordering::Equal if self.nimber.is_zero() => {
                self.number.left_option().map(Nus::from).into_iter().collect()
            }
            Ordering::Equal => {
                gather((0..list_length(&self.nimber, "options")).map(|k| self.with(0, k)))
            }
            Ordering::Greater if self.ups.is_one() && starred => {
                vec![self.with(0, 0u8), self.with(0, 1u8)]
            }
            Ordering::Greater => vec![self.with(0, 0u8)],
            Ordering::Less => vec![self.with(&self.ups + 1, &self.nimber ^ 1u8)],
        }
    }

    /// The value whose canonical form has the options `own` for Left and `other` for Right, if it is
    /// of this kind and has no downs. The caller has ruled out numbers.
    pub fn recognise(own: &[&Nus], other: &[&Nus]) -> Option<Nus> {
        let base = own.first()?;
        if own.iter().chain(other).any(|option| option.number != base.number) {
            return None;
        }
        // Options are distinct, so n of them that are all nimbers below *n are *0 to *(n-1).
        let first_nimbers = |side: &[&Nus]| {
            let count = Natural::from(side.len());
            side.iter().all(|option| option.ups.is_zero() && option.nimber < count)
        };
        match (own.len(), other) {
            _ if !first_nimbers(own) => None,
            (count, _) if count == other.len() && first_nimbers(other) => Some(base.with(0, count)),
            (2, [only]) if only.is_number() => Some(base.with(1, 1u8)),
            (1, [only]) if only.ups >= Integer::ZERO => {
                Some(base.with(&only.ups + 1, &only.nimber ^ 1u8))
            }
            _ => None,
        }
    }
}

impl From<Dyadic> for Nus {
    fn from(number: Dyadic) -> Nus {
        Nus { number, ..Nus::default() }
    }
}

impl Add for &Nus {
    type Output = Nus;
    fn add(self, other: &Nus) -> Nus {
        Nus {
            number: &self.number + &other.number,
            ups: &self.ups + &other.ups,
            nimber: &self.nimber ^ &other.nimber,
        }
    }
}

impl Neg for &Nus {
    type Output = Nus;
    fn neg(self) -> Nus {
        Nus { number: -&self.number, ups: -&self.ups, nimber: self.nimber.clone() }
    }
}
