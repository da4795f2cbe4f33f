//! Matching a call's arguments to a built-in function's parameters, and converting them.

use super::Builtin;
use crate::eval::{Argument, Arguments, Context};
use crate::failure::{Failure, Result, fail, suggestion};
use crate::value::{List, Number, Record, Value};
use smallvec::SmallVec;
use std::sync::Arc;
use uptimal::{Dyadic, Form, Game, Integer, Natural, Player};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    Required,
    Optional,
    /// Takes all the positional arguments that are left. Later parameters need their keywords.
    Many,
    /// Takes every keyword argument.
    Keywords,
}

pub struct Parameter {
    pub name: &'static str,
    pub kind: &'static str,
    pub arity: Arity,
}

/// A call's arguments, each with the place of its parameter.
pub struct Slots<'a> {
    function: &'a Builtin,
    arguments: SmallVec<[(usize, Argument); 3]>,
    next: usize,
}

impl<'a> Slots<'a> {
    pub fn fill(function: &'a Builtin, Arguments(given): Arguments) -> Result<Slots<'a>> {
        let parameters = &function.parameters;
        let mut arguments: SmallVec<[(usize, Argument); 3]> = SmallVec::new();
        let mut next = 0;
        for argument in given {
            let refuse = |message: String| argument.blame(Failure::new(message));
            let place = match argument.keyword {
                Some(keyword) => parameters
                    .iter()
                    .position(|p| p.name == keyword.as_str() || p.arity == Arity::Keywords)
                    .ok_or_else(|| {
                        let hint = suggestion(keyword.as_str(), parameters.iter().map(|p| p.name));
                        refuse(format!(
                            "{} has no parameter `{keyword}`{hint}",
                            function.signature()
                        ))
                    })?,
                None => {
                    let parameter = parameters.get(next).filter(|p| p.arity != Arity::Keywords);
                    let parameter = parameter.ok_or_else(|| {
                        refuse(format!("too many arguments for {}", function.signature()))
                    })?;
                    next += usize::from(parameter.arity != Arity::Many);
                    next - usize::from(parameter.arity != Arity::Many)
                }
            };
            let repeats = argument.keyword.is_some() || parameters[place].arity != Arity::Many;
            let same = |(other, earlier): &(usize, Argument)| {
                *other == place
                    && (parameters[place].arity != Arity::Keywords
                        || earlier.keyword == argument.keyword)
            };
            if repeats && arguments.iter().any(same) {
                let name =
                    argument.keyword.map_or(parameters[place].name, |keyword| keyword.as_str());
                return Err(refuse(format!("the argument `{name}` is given twice")));
            }
            arguments.push((place, argument));
        }
        Ok(Slots { function, arguments, next: 0 })
    }

    /// The next parameter, and its arguments.
    fn take(&mut self) -> (&'a Parameter, impl Iterator<Item = &Argument>) {
        let place = self.next;
        self.next += 1;
        let arguments = self.arguments.iter().filter(move |(other, _)| *other == place);
        (&self.function.parameters[place], arguments.map(|(_, argument)| argument))
    }
}

fn convert<T: FromValue>(
    function: &Builtin,
    parameter: &Parameter,
    argument: &Argument,
    value: &Value,
) -> Result<T> {
    T::from_value(value).map_err(|failure| {
        argument.blame(
            failure.reworded(|message| {
                format!("in `{}` of {}: {message}", parameter.name, function.name)
            }),
        )
    })
}

/// A type that one argument can be converted to.
pub trait FromValue: Sized {
    /// Its name in the manual.
    const KIND: &'static str;
    fn from_value(value: &Value) -> Result<Self>;
}

/// A type that the body of a built-in function can take.
pub trait Extract: Sized {
    const TYPE: Option<(&'static str, Arity)>;
    fn extract(context: &Context, slots: &mut Slots) -> Result<Self>;
}

impl Extract for Context {
    const TYPE: Option<(&'static str, Arity)> = None;
    fn extract(context: &Context, _: &mut Slots) -> Result<Context> {
        Ok(context.clone())
    }
}

impl<T: FromValue> Extract for Option<T> {
    const TYPE: Option<(&'static str, Arity)> = Some((T::KIND, Arity::Optional));
    fn extract(_: &Context, slots: &mut Slots) -> Result<Option<T>> {
        let function = slots.function;
        let (parameter, mut arguments) = slots.take();
        arguments
            .next()
            .map(|argument| convert(function, parameter, argument, &argument.value))
            .transpose()
    }
}

impl<T: FromValue> Extract for T {
    const TYPE: Option<(&'static str, Arity)> = Some((T::KIND, Arity::Required));
    fn extract(context: &Context, slots: &mut Slots) -> Result<T> {
        match Option::<T>::extract(context, slots)? {
            Some(value) => Ok(value),
            None => fail!(
                "missing the argument `{}` of {}",
                slots.function.parameters[slots.next - 1].name,
                slots.function.signature()
            ),
        }
    }
}

/// Any number of arguments. Unless they may be of any kind, one list stands for its items.
pub struct Many<T>(pub Vec<T>);

impl<T: FromValue> Extract for Many<T> {
    const TYPE: Option<(&'static str, Arity)> = Some((T::KIND, Arity::Many));
    fn extract(_: &Context, slots: &mut Slots) -> Result<Many<T>> {
        let function = slots.function;
        let (parameter, arguments) = slots.take();
        let arguments: SmallVec<[&Argument; 4]> = arguments.collect();
        let items: Result<Vec<T>> = match arguments[..] {
            [only @ Argument { value: Value::List(list), .. }] if T::KIND != Value::KIND => {
                list.to_vec()?.iter().map(|item| convert(function, parameter, only, item)).collect()
            }
            _ => arguments
                .iter()
                .map(|argument| convert(function, parameter, argument, &argument.value))
                .collect(),
        };
        items.map(Many)
    }
}

/// All the keyword arguments.
pub struct Keywords(pub Record);

impl Extract for Keywords {
    const TYPE: Option<(&'static str, Arity)> = Some((Value::KIND, Arity::Keywords));
    fn extract(_: &Context, slots: &mut Slots) -> Result<Keywords> {
        let field =
            |argument: &Argument| Some((argument.keyword?.as_str(), argument.value.clone()));
        Ok(Keywords(Record(slots.take().1.filter_map(field).collect())))
    }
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
    Form, "game", |value| value.form();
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
        nanoseconds.map(std::time::Duration::from_nanos).ok_or_else(|| value.is_not("a positive number of seconds"))
    };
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
            fail!("{} is too large: the limit is {most}", crate::output::brief(&integer.into()))
        }
    }
}
