//! Matching a call's arguments to a built-in function's parameters.

use super::FromValue;
use crate::failure::{Failure, Result, suggestion};
use crate::value::{Argument, Arguments, Arity, Builtin, Context, Parameter, Record, Value};
use smallvec::SmallVec;

/// A call's arguments, each with the place of its parameter. What converts them is kept out of line, so that it is
/// compiled once for each type and not once for each function.
pub struct Slots<'a> {
    function: &'a Builtin,
    arguments: &'a [Argument],
    places: SmallVec<[u32; 4]>,
    next: usize,
}

impl<'a> Slots<'a> {
    #[inline(never)]
    pub fn fill(function: &'a Builtin, Arguments(given): &'a Arguments) -> Result<Slots<'a>> {
        let parameters = &function.parameters;
        let mut places = SmallVec::new();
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
            let same = |(&other, earlier): (&u32, &Argument)| {
                other as usize == place
                    && (parameters[place].arity != Arity::Keywords
                        || earlier.keyword == argument.keyword)
            };
            if repeats && places.iter().zip(given).any(same) {
                let name =
                    argument.keyword.map_or(parameters[place].name, |keyword| keyword.as_str());
                return Err(refuse(format!("the argument `{name}` is given twice")));
            }
            places.push(place as u32);
        }
        Ok(Slots { function, arguments: given, places, next: 0 })
    }

    /// The next parameter, and its arguments.
    fn take(&mut self) -> (&'a Parameter, impl Iterator<Item = &Argument>) {
        let place = self.next;
        self.next += 1;
        let arguments = self
            .places
            .iter()
            .zip(self.arguments)
            .filter(move |(other, _)| **other as usize == place);
        (&self.function.parameters[place], arguments.map(|(_, argument)| argument))
    }

    /// The argument of the next parameter, or `None` if that is optional and was left out.
    #[inline(never)]
    pub fn one<T: FromValue>(&mut self) -> Result<Option<T>> {
        let function = self.function;
        let (parameter, mut arguments) = self.take();
        match arguments.next() {
            Some(argument) => convert(function, parameter, argument, &argument.value).map(Some),
            None if parameter.arity == Arity::Optional => Ok(None),
            None => Err(missing(function, parameter)),
        }
    }

    /// The arguments of the next parameter, which takes [`Many`].
    #[inline(never)]
    pub fn many<T: FromValue>(&mut self) -> Result<Vec<T>> {
        let function = self.function;
        let (parameter, arguments) = self.take();
        let arguments: SmallVec<[&Argument; 4]> = arguments.collect();
        match arguments[..] {
            [only]
                if T::KIND != Value::KIND
                    && let Some(list) = only.value.as_items() =>
            {
                list.to_vec()?.iter().map(|item| convert(function, parameter, only, item)).collect()
            }
            _ => arguments
                .iter()
                .map(|argument| convert(function, parameter, argument, &argument.value))
                .collect(),
        }
    }
}

#[cold]
fn missing(function: &Builtin, parameter: &Parameter) -> Failure {
    Failure::new(format!("missing the argument `{}` of {}", parameter.name, function.signature()))
}

fn convert<T: FromValue>(
    function: &Builtin,
    parameter: &Parameter,
    argument: &Argument,
    value: &Value,
) -> Result<T> {
    T::from_value(value).map_err(|failure| misfit(function, parameter, argument, failure))
}

#[cold]
fn misfit(
    function: &Builtin,
    parameter: &Parameter,
    argument: &Argument,
    failure: Failure,
) -> Failure {
    let placed = |message: &str| format!("in `{}` of {}: {message}", parameter.name, function.name);
    argument.blame(failure.reworded(placed))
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
        slots.one()
    }
}

impl<T: FromValue> Extract for T {
    const TYPE: Option<(&'static str, Arity)> = Some((T::KIND, Arity::Required));
    #[inline(never)]
    fn extract(_: &Context, slots: &mut Slots) -> Result<T> {
        Ok(slots.one()?.expect("the parameter is not optional"))
    }
}

/// Any number of arguments. Unless they may be of any kind, one list or set stands for its items.
pub struct Many<T>(pub Vec<T>);

impl<T: FromValue> Extract for Many<T> {
    const TYPE: Option<(&'static str, Arity)> = Some((T::KIND, Arity::Many));
    fn extract(_: &Context, slots: &mut Slots) -> Result<Many<T>> {
        slots.many().map(Many)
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
