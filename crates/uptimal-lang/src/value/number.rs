//! Exact numbers. A sum of numbers remembers its form, since `1 - 1` is not `0` in misère play.

use crate::failure::{Result, fail};
use dashu_base::{BitTest, UnsignedAbs};
use dashu_ratio::RBig;
use std::cmp::Ordering;
use std::sync::Arc;
use uptimal::limits::check;
use uptimal::{Dyadic, Form, Game, Integer, Natural, Style};
use uptimal_values::notation::literal;

/// The most bits in a numerator or a denominator. One product or one printing cannot be interrupted,
/// and at this size each takes well under a second.
const MAX_BITS: usize = 1 << 22;
/// The same for a fraction that needs a greatest common divisor, which is slower.
const MAX_RATIO_BITS: usize = 1 << 19;

#[derive(Clone)]
pub enum Number {
    /// An integer whose form is (`value` + `debt`) + (-`debt`), so plain arithmetic needs no list.
    Small {
        value: i64,
        debt: i64,
    },
    Dyadic(Arc<(Dyadic, Origin)>),
    /// A fraction that is no game.
    Ratio(Arc<RBig>),
}

/// The form of a dyadic.
#[derive(Clone)]
pub enum Origin {
    Canonical,
    /// A sum of integers, with the size of its negative total. Its positive total is not zero either.
    Debt(Integer),
    Form(Form),
}

impl From<i64> for Number {
    #[inline]
    fn from(value: i64) -> Number {
        match value.checked_neg() {
            Some(negative) => Number::Small { value, debt: negative.max(0) },
            None => Number::Dyadic(Arc::new((value.into(), Origin::Canonical))),
        }
    }
}

impl From<Dyadic> for Number {
    fn from(number: Dyadic) -> Number {
        match number.as_integer().map(i64::try_from) {
            Some(Ok(value)) => value.into(),
            _ => Number::Dyadic(Arc::new((number, Origin::Canonical))),
        }
    }
}

impl From<RBig> for Number {
    fn from(ratio: RBig) -> Number {
        match Dyadic::from_fraction(ratio.numerator(), ratio.denominator()) {
            Some(number) => number.into(),
            None => Number::Ratio(Arc::new(ratio)),
        }
    }
}

impl Number {
    pub fn fraction(numerator: Integer, denominator: Natural) -> Result<Number> {
        Number::from(Dyadic::from(numerator)).divide(&Dyadic::from(denominator).into())
    }

    pub fn dyadic(&self) -> Result<Dyadic> {
        match self {
            Number::Ratio(ratio) => Ok(literal::dyadic(ratio.numerator(), ratio.denominator())?),
            _ => Ok(self.as_dyadic().unwrap_or_default()),
        }
    }

    pub fn as_dyadic(&self) -> Option<Dyadic> {
        match self {
            Number::Small { value, .. } => Some((*value).into()),
            Number::Dyadic(number) => Some(number.0.clone()),
            Number::Ratio(_) => None,
        }
    }

    pub fn as_integer(&self) -> Option<Integer> {
        self.as_dyadic()?.as_integer().cloned()
    }

    #[inline]
    pub fn as_small(&self) -> Option<i64> {
        match self {
            Number::Small { value, .. } => Some(*value),
            _ => i64::try_from(self.as_integer()?).ok(),
        }
    }

    /// The numerator and the denominator, in lowest terms.
    pub fn parts(&self) -> (Integer, Natural) {
        match (self, self.as_dyadic().unwrap_or_default()) {
            (Number::Ratio(ratio), _) => RBig::clone(ratio).into_parts(),
            (_, number) => (number.numerator().clone(), number.denominator()),
        }
    }

    fn ratio(&self) -> Result<RBig> {
        let (numerator, denominator) = self.parts();
        limit(numerator.bit_len().max(denominator.bit_len()), MAX_RATIO_BITS)?;
        Ok(RBig::from_parts(numerator, denominator))
    }

    pub fn form(&self) -> Result<Form> {
        let canonical = |number: Dyadic| Form::from(Game::from(number));
        Ok(match (self, self.totals()) {
            (_, Some([credit, debt])) => canonical(credit.into()) + canonical((-debt).into()),
            (Number::Dyadic(number), _) if let Origin::Form(form) = &number.1 => form.clone(),
            _ => canonical(self.dyadic()?),
        })
    }

    /// The sizes of its positive and its negative total, if it is a sum of integers.
    fn totals(&self) -> Option<[Integer; 2]> {
        let value = self.as_integer()?;
        let debt = match self {
            Number::Small { debt, .. } => (*debt).into(),
            Number::Dyadic(number) => match &number.1 {
                Origin::Canonical => (-&value).max(Integer::ZERO),
                Origin::Debt(debt) => debt.clone(),
                Origin::Form(_) => return None,
            },
            Number::Ratio(_) => return None,
        };
        Some([value + &debt, debt])
    }

    /// The sum of `credit` and of -`debt`, which are not negative.
    pub fn of_totals(credit: Integer, debt: Integer) -> Number {
        match (i64::try_from(&credit), i64::try_from(&debt)) {
            (Ok(credit), Ok(debt)) => Number::Small { value: credit - debt, debt },
            _ if credit.is_zero() || debt.is_zero() => Dyadic::from(credit - debt).into(),
            _ => Number::Dyadic(Arc::new(((credit - &debt).into(), Origin::Debt(debt)))),
        }
    }

    /// The same number in its canonical form.
    #[inline]
    pub fn canonical(&self) -> Number {
        match self {
            Number::Small { value, .. } => (*value).into(),
            Number::Dyadic(number) => number.0.clone().into(),
            Number::Ratio(_) => self.clone(),
        }
    }

    pub fn styled(&self, style: Style) -> String {
        match self {
            Number::Small { value, .. } if style != Style::Unicode => value.to_string(),
            _ => {
                check();
                let (numerator, denominator) = self.parts();
                style.fraction(&numerator, &denominator)
            }
        }
    }

    #[inline]
    pub fn negative(&self) -> Number {
        match self {
            Number::Small { value, debt } => Number::Small { value: -value, debt: value + debt },
            _ if let Some([credit, debt]) = self.totals() => Number::of_totals(debt, credit),
            Number::Dyadic(number) => Number::Dyadic(Arc::new(match &number.1 {
                Origin::Form(form) => (-&number.0, Origin::Form(-form.clone())),
                _ => (-&number.0, Origin::Canonical),
            })),
            Number::Ratio(ratio) => Number::Ratio(Arc::new(-RBig::clone(ratio))),
        }
    }

    #[inline]
    pub fn add(&self, other: &Number) -> Result<Number> {
        if let (Number::Small { value: a, debt: c }, Number::Small { value: b, debt: d }) =
            (self, other)
            && let (Some(debt), Some(credit)) = (c.checked_add(*d), (a + c).checked_add(b + d))
        {
            return Ok(Number::Small { value: credit - debt, debt });
        }
        let (Some(a), Some(b)) = (self.as_dyadic(), other.as_dyadic()) else {
            return Ok((self.ratio()? + other.ratio()?).into());
        };
        if let Some(([a, c], [b, d])) = self.totals().zip(other.totals()) {
            return Ok(Number::of_totals(a + b, c + d));
        }
        Ok(Number::Dyadic(Arc::new((a + b, Origin::Form(self.form()? + other.form()?)))))
    }

    fn is_canonical(&self) -> bool {
        match self {
            Number::Small { value, debt } => *debt == (-value).max(0),
            Number::Dyadic(number) => matches!(number.1, Origin::Canonical),
            Number::Ratio(_) => true,
        }
    }

    /// The product, whose form is so many copies of one factor if the other is an integer. The count is the first
    /// factor, unless only the second can be one without a form being lost.
    #[inline]
    pub fn times(&self, other: &Number) -> Result<Number> {
        if let (Number::Small { .. }, Number::Small { .. }) = (self, other)
            && self.is_canonical()
            && other.is_canonical()
        {
            return self.multiply(other);
        }
        self.copies(other)
    }

    fn copies(&self, other: &Number) -> Result<Number> {
        let product = self.multiply(other)?;
        let (count, unit) = match (self.as_integer(), other.as_integer()) {
            (Some(count), None) => (count, other),
            (Some(count), Some(_)) if self.is_canonical() || !other.is_canonical() => {
                (count, other)
            }
            (_, Some(count)) => (count, self),
            (None, None) => return Ok(product),
        };
        let size = Integer::from((&count).unsigned_abs());
        let unit = if count < Integer::ZERO { unit.negative() } else { unit.clone() };
        Ok(match (unit.totals(), product.as_dyadic()) {
            _ if size.is_one() => unit,
            _ if size.is_zero() || matches!(unit, Number::Ratio(_)) => product,
            (Some(_), _) if unit.is_canonical() => product,
            (Some([credit, debt]), _) => Number::of_totals(credit * &size, debt * size),
            (None, Some(value)) => {
                Number::Dyadic(Arc::new((value, Origin::Form(unit.form()?.times(size)))))
            }
            (None, None) => product,
        })
    }

    /// The product, in its canonical form.
    #[inline]
    pub fn multiply(&self, other: &Number) -> Result<Number> {
        if let Some(product) =
            self.as_small().zip(other.as_small()).and_then(|(a, b)| a.checked_mul(b))
        {
            return Ok(product.into());
        }
        let (Some(a), Some(b)) = (self.as_dyadic(), other.as_dyadic()) else {
            return Ok((self.ratio()? * other.ratio()?).into());
        };
        limit(
            (a.numerator().bit_len() + b.numerator().bit_len()).max(a.exponent() + b.exponent()),
            MAX_BITS,
        )?;
        Ok((a * b).into())
    }

    pub fn divide(&self, other: &Number) -> Result<Number> {
        let (top, bottom) = other.parts();
        if top.is_zero() {
            fail!("division by zero");
        }
        let (numerator, denominator) = self.parts();
        limit(
            (numerator.bit_len() + bottom.bit_len()).max(denominator.bit_len() + top.bit_len()),
            MAX_BITS + 2,
        )?;
        match Dyadic::from_fraction(
            &(numerator * bottom * top.signum()),
            &(denominator * top.unsigned_abs()),
        ) {
            Some(quotient) => Ok(quotient.into()),
            None => Ok((self.ratio()? / other.ratio()?).into()),
        }
    }

    /// The greatest integer that is at most the quotient.
    #[inline]
    pub fn quotient(&self, other: &Number) -> Result<Number> {
        if let (Some(a), Some(b @ 1..)) = (self.as_small(), other.as_small()) {
            return Ok(a.div_euclid(b).into());
        }
        if let (Some(a), Some(b)) = (self.as_integer(), other.as_integer()) {
            let rest = self.remainder(other)?.floor();
            return Ok(Dyadic::from((a - rest) / b).into());
        }
        Ok(Dyadic::from(self.divide(other)?.floor()).into())
    }

    /// The remainder, which has the sign of `other`.
    #[inline]
    pub fn remainder(&self, other: &Number) -> Result<Number> {
        if let (Some(a), Some(b @ 1..)) = (self.as_small(), other.as_small()) {
            return Ok(a.rem_euclid(b).into());
        }
        if let (Some(a), Some(b)) = (self.as_integer(), other.as_integer().filter(|b| !b.is_zero()))
        {
            check();
            return Ok(Dyadic::from((a % &b + &b) % b).into());
        }
        let whole = other.multiply(&Dyadic::from(self.divide(other)?.floor()).into())?;
        Ok(self.add(&whole.negative())?.canonical())
    }

    /// The greatest common divisor, where `b` is not zero.
    pub fn gcd(a: &Natural, b: &Natural) -> Result<Natural> {
        limit(a.bit_len().min(b.bit_len()), MAX_RATIO_BITS)?;
        Ok(dashu_base::Gcd::gcd(a, b))
    }

    pub fn floor(&self) -> Integer {
        match self {
            Number::Ratio(ratio) => ratio.floor(),
            _ => self.as_dyadic().unwrap_or_default().floor(),
        }
    }

    pub fn pow(&self, exponent: &Integer) -> Result<Number> {
        let (top, bottom) = self.parts();
        let growth = (&top).unsigned_abs().max(bottom.clone()).bit_len() - 1;
        let size = exponent.unsigned_abs();
        // Powers of 0, 1 and -1 depend only on whether the exponent is zero, odd or even.
        let size = if growth == 0 && !size.is_zero() {
            Natural::from(2 - u8::from(size.bit(0)))
        } else {
            size
        };
        limit(usize::try_from(&size * growth).unwrap_or(usize::MAX), MAX_BITS)?;
        let size = usize::try_from(size).unwrap_or_default();
        let power = Number::fraction(top.pow(size), bottom.pow(size))?;
        if *exponent < Integer::ZERO { Number::from(1).divide(&power) } else { Ok(power) }
    }

    #[inline]
    pub fn compare(&self, other: &Number) -> Ordering {
        if let (Number::Small { value: a, .. }, Number::Small { value: b, .. }) = (self, other) {
            return a.cmp(b);
        }
        match (self, other) {
            (Number::Dyadic(a), Number::Dyadic(b)) => return a.0.cmp(&b.0),
            (Number::Small { value, .. }, Number::Dyadic(b)) => {
                return Dyadic::from(*value).cmp(&b.0);
            }
            _ => {}
        }
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        (a * d).cmp(&(c * b))
    }
}

fn limit(bits: usize, most: usize) -> Result<()> {
    if bits > 1 << 12 {
        check();
    }
    if bits > most {
        crate::failure::refuse!("this number is too large: the limit here is {most} bits");
    }
    Ok(())
}
