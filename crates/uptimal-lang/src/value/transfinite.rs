//! Surreal numbers and positions of transfinite Nim, as values. Whatever is finite becomes an ordinary value again.

use super::{Document, Key, Number, Object, STYLES, Value};
use crate::failure::{Result, fail};
use crate::syntax::ast::Operator;
use dashu_ratio::RBig;
use std::cmp::Ordering;
use uptimal::rulesets::TransfiniteNim;
use uptimal::{Game, Ordinal, Surreal};

const ENDLESS: &str =
    ". It has infinitely many positions, and this is for games that have finitely many";

/// A surreal number that is not rational.
struct Transfinite(Surreal);

/// A position of Nim that has an infinite heap.
struct InfiniteNim(TransfiniteNim);

impl From<Surreal> for Value {
    fn from(number: Surreal) -> Value {
        match number.as_fraction() {
            Some((top, bottom)) => Number::from(RBig::from_parts(top, bottom)).into(),
            None => Transfinite(number).into(),
        }
    }
}

impl From<Ordinal> for Value {
    fn from(ordinal: Ordinal) -> Value {
        Surreal::from(&ordinal).into()
    }
}

impl From<TransfiniteNim> for Value {
    fn from(game: TransfiniteNim) -> Value {
        game.form().map_or_else(|| InfiniteNim(game).into(), Value::from)
    }
}

impl Value {
    /// This number, if it is not rational.
    pub fn as_transfinite(&self) -> Option<&Surreal> {
        self.as_object::<Transfinite>().map(|number| &number.0)
    }

    /// This position of Nim, if it has an infinite heap.
    pub fn as_infinite_nim(&self) -> Option<&TransfiniteNim> {
        self.as_object::<InfiniteNim>().map(|game| &game.0)
    }

    pub fn surreal(&self) -> Result<Surreal> {
        self.as_transfinite().cloned().map_or_else(|| self.number()?.surreal(), Ok)
    }

    pub fn ordinal(&self) -> Result<Ordinal> {
        let ordinal = self.surreal().ok().and_then(|number| number.as_ordinal());
        ordinal.ok_or_else(|| self.is_not("a whole number, or an ordinal such as omega * 2 + 1"))
    }
}

impl Number {
    pub fn surreal(&self) -> Result<Surreal> {
        let (top, bottom) = self.parts();
        Ok(Surreal::fraction(top, bottom)?)
    }
}

/// The nimber that is the value of `game`.
pub fn nimber_of(game: &TransfiniteNim) -> Value {
    let size = game.nim_value();
    size.as_natural().map_or_else(|| TransfiniteNim::new([size]).into(), |n| Game::nimber(n).into())
}

impl Object for Transfinite {
    fn kind(&self) -> &'static str {
        "transfinite number"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().styled(STYLES.map(|style| self.0.styled(style))))
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Text(self.0.to_string().into()))
    }

    fn why_no_form(&self) -> &'static str {
        ENDLESS
    }

    fn negative(&self) -> Option<Value> {
        Some((-&self.0).into())
    }

    fn operate(&self, operator: Operator, a: &Value, b: &Value) -> Option<Result<Value>> {
        let operation = match operator {
            Operator::Add => Surreal::plus,
            Operator::Multiply => Surreal::times,
            Operator::Divide => Surreal::divided_by,
            Operator::Ordinal => return Some(ordinal_sum(a, b)),
            _ => return None,
        };
        let number = |value: &Value| {
            let advice = |message: &str| {
                format!("{message}: a transfinite number combines only with numbers")
            };
            value.surreal().map_err(|failure| failure.reworded(advice))
        };
        Some(number(a).and_then(|a| Ok(operation(&a, &number(b)?)?.into())))
    }

    fn has_own_order(&self) -> bool {
        true
    }

    fn compare(&self, other: &Value) -> Option<Result<Option<Ordering>>> {
        match other {
            Value::Game(form) => Some(Ok(self.0.compare_with_game(form.value()))),
            Value::Number(number) => {
                Some(number.surreal().map(|number| self.0.partial_cmp(&number)))
            }
            _ => other.as_transfinite().map(|number| Ok(self.0.partial_cmp(number))),
        }
    }
}

fn ordinal_sum(a: &Value, b: &Value) -> Result<Value> {
    Ok(a.ordinal()?.ordinal_sum(&b.ordinal()?).into())
}

impl Object for InfiniteNim {
    fn kind(&self) -> &'static str {
        "position of transfinite Nim"
    }

    fn show(&self) -> Result<Document> {
        let size = Surreal::from(&self.0.nim_value());
        if size.as_fraction().is_some() {
            return Ok(Document::inline().value(nimber_of(&self.0)));
        }
        let star = |style| Game::star().styled(style);
        Ok(Document::inline()
            .styled(STYLES.map(|style| format!("{}({})", star(style), size.styled(style)))))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("heaps", self.0.heaps().to_vec().into())]
    }

    fn identity(&self, by_form: bool) -> Result<Key> {
        Ok(Key::Text(
            if by_form { self.0.to_string() } else { self.0.nim_value().to_string() }.into(),
        ))
    }

    fn why_no_form(&self) -> &'static str {
        ENDLESS
    }

    fn negative(&self) -> Option<Value> {
        Some(self.0.clone().into())
    }

    fn operate(&self, operator: Operator, a: &Value, b: &Value) -> Option<Result<Value>> {
        let heaps = |value: &Value| {
            let finite = || TransfiniteNim::from_form(&value.form().ok()?);
            match value.as_infinite_nim().cloned().or_else(finite) {
                Some(game) => Ok(game.heaps().to_vec()),
                None => fail!(
                    "a position of transfinite Nim adds only to Nim heaps. In normal play, add \
                     nim(nim_value(G)) for an impartial game G"
                ),
            }
        };
        let sum = || Ok(TransfiniteNim::new([heaps(a)?, heaps(b)?].concat()).into());
        (operator == Operator::Add).then(sum)
    }

    fn has_own_order(&self) -> bool {
        true
    }

    fn compare(&self, other: &Value) -> Option<Result<Option<Ordering>>> {
        match other {
            // A nimber is infinitesimal, so only the sign of a number that is not 0 matters.
            Value::Number(number @ Number::Ratio(_)) => {
                Some(Ok(Some(Number::from(0i64).compare(number))))
            }
            Value::Game(_) | Value::Number(_) => {
                Some(other.game().map(|game| self.0.compare_with_game(game)))
            }
            _ if let Some(number) = other.as_transfinite() => Some(Ok((-number).outcome().sign())),
            _ => other.as_infinite_nim().map(|other| {
                Ok((self.0.nim_value() == other.nim_value()).then_some(Ordering::Equal))
            }),
        }
    }
}
