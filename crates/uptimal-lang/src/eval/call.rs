//! Calling functions.

use super::Expression;
use crate::failure::{Failure, Result, fail, guarded, suggestion};
use crate::syntax::Symbol;
use crate::syntax::ast::{self, Pattern};
use crate::value::{Argument, Arguments, Closure, Context, Function, List, Record, Scope, Value};
use smallvec::SmallVec;
use std::cell::Cell;
use std::sync::Arc;
use uptimal::Limits;
use uptimal::limits::descend;

/// The deepest that calls of a user's functions may nest.
const MAX_CALL_DEPTH: usize = 200_000;
/// To unwind so deep a stack takes seconds, and to return through it does not. So a limit unwinds only this many calls,
/// and goes on as a failure.
const CALLS_UNWOUND: usize = 1 << 10;

impl Context {
    pub(super) fn call_expression(
        &self,
        callee: &Expression,
        written: &[ast::Argument<Value>],
        scope: &Scope,
    ) -> Result<Value> {
        let callee = self.eval(callee, scope)?;
        let mut arguments = Arguments::default();
        let streams = matches!(&callee, Value::Function(Function::Builtin(builtin)) if builtin.streams)
            && written.iter().skip(1).all(|argument| argument.keyword.is_some());
        for ast::Argument { keyword, value } in written {
            arguments.0.push(Argument {
                keyword: *keyword,
                span: Some(value.span),
                value: match &*value.kind {
                    ast::Kind::Comprehension(items) if streams && keyword.is_none() => {
                        self.stream(items, scope)
                    }
                    _ => self.eval(value, scope)?,
                },
            });
        }
        self.call_with(&callee, arguments)
    }

    /// `value`, with the functions in it keeping these definitions wherever they are called.
    #[inline(never)]
    pub fn exported(&self, value: Value) -> Result<Value> {
        let each = |values: Vec<Value>| {
            values
                .into_iter()
                .map(|value| descend(|| self.exported(value)))
                .collect::<Result<Vec<_>>>()
        };
        Ok(match &value {
            Value::Function(Function::Closure(closure)) if closure.home.is_none() => {
                let (lambda, scope) = (closure.lambda.clone(), closure.scope.clone());
                Value::Function(Function::Closure(Arc::new(Closure {
                    lambda,
                    scope,
                    home: Some(self.clone()),
                })))
            }
            Value::List(list @ List::Stored(_)) => each(list.to_vec()?)?.into(),
            _ if let Some(Record(fields)) = value.as_object() => {
                let (names, values): (Vec<_>, _) = fields.iter().cloned().unzip();
                Record(names.into_iter().zip(each(values)?).collect()).into()
            }
            _ => value,
        })
    }

    /// Calls `callee` with positional arguments.
    pub fn call(&self, callee: &Value, values: impl IntoIterator<Item = Value>) -> Result<Value> {
        let positional = |value| Argument { keyword: None, value, span: None };
        self.call_with(callee, Arguments(values.into_iter().map(positional).collect()))
    }

    pub fn call_with(&self, callee: &Value, arguments: Arguments) -> Result<Value> {
        match callee {
            Value::Function(Function::Builtin(builtin)) => builtin.call(self, arguments),
            Value::Function(Function::Closure(closure)) => {
                let scope = bind(closure, arguments)?;
                let _depth = Depth::enter()?;
                let body = || match &closure.home {
                    None => self.eval(&closure.lambda.body, &scope),
                    Some(home) => home
                        .eval(&closure.lambda.body, &scope)
                        .and_then(|value| home.exported(value)),
                };
                if DEPTH.get().is_multiple_of(CALLS_UNWOUND) {
                    with_boundary(&body)
                } else {
                    body()
                }
                .map_err(|failure| failure.within(&closure.lambda.source))
            }
            Value::Function(Function::Foreign(foreign)) => {
                let values = arguments.positional(foreign.name())?;
                foreign.call(match &values[..] {
                    [Value::List(list)] if foreign.arity() > 1 => list.to_vec()?,
                    _ => values,
                })
            }
            Value::Object(object) => {
                object.call(self, arguments).unwrap_or_else(|| Err(callee.is_not("a function")))
            }
            _ => Err(callee.is_not("a function")),
        }
    }
}

#[cold]
fn with_boundary(body: &dyn Fn() -> Result<Value>) -> Result<Value> {
    guarded(&Limits::default(), body)
}

#[inline(never)]
fn bind(closure: &Closure, Arguments(arguments): Arguments) -> Result<Scope> {
    let parameters = &closure.lambda.parameters;
    let mut scope = closure.scope.clone();
    let name = closure.lambda.name.map_or("this function", Symbol::as_str);
    match &arguments[..] {
        // `(g, h) -> ...` also takes one pair.
        [only @ Argument { keyword: None, value: Value::List(_), .. }] if parameters.len() > 1 => {
            return scope.bind_items(parameters, &only.value);
        }
        _ if arguments.len() != parameters.len() => {
            let plural = if parameters.len() == 1 { "" } else { "s" };
            fail!(
                "{name} takes {} argument{plural}, but got {}",
                parameters.len(),
                arguments.len()
            );
        }
        _ => {}
    }
    let name_of =
        |pattern: &Pattern| if let Pattern::Name(name) = pattern { Some(*name) } else { None };
    let mut filled: SmallVec<[usize; 4]> = SmallVec::new();
    for (place, argument) in arguments.into_iter().enumerate() {
        let place = match argument.keyword {
            None => place,
            Some(keyword) => {
                parameters.iter().position(|p| name_of(p) == Some(keyword)).ok_or_else(|| {
                    let hint = suggestion(
                        keyword.as_str(),
                        parameters.iter().filter_map(name_of).map(Symbol::as_str),
                    );
                    argument
                        .blame(Failure::new(format!("{name} has no parameter `{keyword}`{hint}")))
                })?
            }
        };
        if filled.contains(&place) {
            return Err(argument
                .blame(Failure::new(format!("argument {} of {name} is given twice", place + 1))));
        }
        filled.push(place);
        scope = scope.bind(&parameters[place], argument.value)?;
    }
    Ok(scope)
}

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// Counts a call for as long as it lasts, however it ends.
struct Depth;

impl Depth {
    fn enter() -> Result<Depth> {
        if DEPTH.get() == MAX_CALL_DEPTH {
            crate::failure::refuse!(
                "this recursion is too deep, and may never end: the limit is {MAX_CALL_DEPTH} calls"
            );
        }
        DEPTH.set(DEPTH.get() + 1);
        Ok(Depth)
    }
}

impl Drop for Depth {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
    }
}
