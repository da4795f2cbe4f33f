//! From a value to the Rust type that a function's body takes.

use crate::failure::{Result, fail};
use crate::value::{List, Modulo, Number, Value, brief};
use std::sync::Arc;
use uptimal::rulesets::TransfiniteNim;
use uptimal::{Dyadic, Form, Game, Integer, Natural, Ordinal, Player, Surreal, Universe};

/// A type that one argument can be converted to.
pub trait FromValue: Sized {
    /// Its name in the manual.
    const KIND: &'static str;
    fn from_value(value: &Value) -> Result<Self>;
}

macro_rules! from_value {
    ($($type:ty, $kind:literal, |$value:ident| $body:expr;)*) => {$(
        impl FromValue for $type {
            const KIND: &'static str = $kind;
            fn from_value($value: &Value) -> Result<$type> {
                $body
            }
        }
    )*};
}

from_value! {
    Value, "any", |value| Ok(value.clone());
    Form, "game", |value| value.check_form().and_then(|()| value.form());
    Game, "game", |value| value.game();
    Number, "number", |value| value.number();
    Dyadic, "number", |value| value.number()?.dyadic();
    Integer, "integer", |value| value.integer();
    Natural, "integer", |value| match Natural::try_from(value.integer()?) {
        Ok(natural) => Ok(natural),
        Err(_) => fail!("expected an integer that is at least 0, but {} is negative", value.integer()?),
    };
    usize, "integer", |value| narrowed(Natural::from_value(value)?, usize::MAX);
    u64, "integer", |value| narrowed(Natural::from_value(value)?, u64::MAX);
    i64, "integer", |value| narrowed(value.integer()?, i64::MAX);
    std::time::Duration, "seconds", |value| {
        let (top, bottom) = value.number()?.parts();
        let nanoseconds = u64::try_from(top * 1_000_000_000u32 / bottom).ok().filter(|&time| time > 0);
        let time = nanoseconds.map(std::time::Duration::from_nanos);
        time.ok_or_else(|| value.is_not("a positive number of seconds"))
    };
    Ordinal, "ordinal", |value| value.ordinal();
    bool, "boolean", |value| value.boolean();
    List, "list", |value| value.list();
    Player, "player", |value| match value {
        Value::Player(player) => Ok(*player),
        _ => Err(value.is_not("a player (`left` or `right`)")),
    };
    Arc<str>, "string", |value| match value {
        Value::Text(text) => Ok((**text).into()),
        _ => Err(value.is_not("a string in quotes")),
    };
}

/// A game of which only the value matters, though a question may be answered without finding it.
pub struct Unevaluated(pub Form);

impl FromValue for Unevaluated {
    const KIND: &'static str = "game";
    fn from_value(value: &Value) -> Result<Unevaluated> {
        Ok(Unevaluated(match value {
            Value::Number(_) => value.game()?.into(),
            _ => value.form()?,
        }))
    }
}

/// A game, with its universe if it is a misère value.
pub struct Given(pub Form, pub Option<Universe>);

impl FromValue for Given {
    const KIND: &'static str = "game";
    fn from_value(value: &Value) -> Result<Given> {
        value.check_form()?;
        Ok(Given(value.any_form()?, value.as_object::<Modulo>().map(|modulo| modulo.universe)))
    }
}

/// An argument of the type `T`, or else a transfinite number.
pub enum OrTransfinite<T> {
    Finite(T),
    Transfinite(Surreal),
}

impl<T: FromValue> FromValue for OrTransfinite<T> {
    const KIND: &'static str = T::KIND;
    fn from_value(value: &Value) -> Result<OrTransfinite<T>> {
        match value.as_transfinite() {
            Some(number) => Ok(OrTransfinite::Transfinite(number.clone())),
            None => T::from_value(value).map(OrTransfinite::Finite),
        }
    }
}

impl<T: Into<Value>> From<OrTransfinite<T>> for Value {
    fn from(either: OrTransfinite<T>) -> Value {
        match either {
            OrTransfinite::Finite(value) => value.into(),
            OrTransfinite::Transfinite(number) => number.into(),
        }
    }
}

/// A game that has a form, or a position of Nim with an infinite heap.
pub enum OrInfiniteNim<T = Form> {
    Form(T),
    Nim(TransfiniteNim),
}

impl<T: FromValue> FromValue for OrInfiniteNim<T> {
    const KIND: &'static str = "game";
    fn from_value(value: &Value) -> Result<OrInfiniteNim<T>> {
        match value.as_infinite_nim() {
            Some(game) => Ok(OrInfiniteNim::Nim(game.clone())),
            None => T::from_value(value).map(OrInfiniteNim::Form),
        }
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    const KIND: &'static str = "list";
    fn from_value(value: &Value) -> Result<Vec<T>> {
        value.list()?.to_vec()?.iter().map(T::from_value).collect()
    }
}

fn narrowed<Wide: Clone + Into<Value>, T: TryFrom<Wide> + std::fmt::Display>(
    integer: Wide,
    most: T,
) -> Result<T> {
    match T::try_from(integer.clone()) {
        Ok(narrow) => Ok(narrow),
        Err(_) => {
            fail!("{} is too large: the limit is {most}", brief(&integer.into()))
        }
    }
}
