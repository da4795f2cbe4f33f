//! Calling functions.

use super::Context;
use super::scope::Scope;
use crate::failure::{Failure, Result, fail, guarded, suggestion};
use crate::registry::Builtin;
use crate::syntax::ast::{self, Expression, Lambda, Pattern};
use crate::syntax::{Span, Symbol};
use crate::value::{List, Record, Value};
use smallvec::SmallVec;
use std::cell::Cell;
use std::sync::Arc;
use uptimal::Limits;
use uptimal::internal::descend;

/// The deepest that calls of a user's functions may nest.
const MAX_CALL_DEPTH: usize = 200_000;
/// To unwind so deep a stack takes seconds, and to return through it does not. So a limit unwinds only this many calls,
/// and goes on as a failure.
const CALLS_UNWOUND: usize = 1 << 10;

#[derive(Clone)]
pub enum Function {
    Builtin(&'static Builtin),
    Closure(Arc<Closure>),
    Foreign(Arc<dyn Foreign>),
}

/// A function that is written in another language.
pub trait Foreign: std::any::Any + Send + Sync {
    fn name(&self) -> &str;
    fn arity(&self) -> usize;
    fn call(&self, values: Vec<Value>) -> Result<Value>;
}

pub struct Closure {
    lambda: Arc<Lambda>,
    scope: Scope,
    /// The definitions that it sees once it has left its session. Until then it sees those of its caller.
    home: Option<Context>,
}

impl Drop for Closure {
    fn drop(&mut self) {
        uptimal::internal::grow_stack(|| self.scope = Scope::default());
    }
}

impl Function {
    pub(super) fn closure(lambda: Arc<Lambda>, scope: Scope) -> Function {
        Function::Closure(Arc::new(Closure { lambda, scope, home: None }))
    }

    /// How many parameters a user's function has.
    pub fn arity(&self) -> usize {
        match self {
            Function::Builtin(_) => 1,
            Function::Foreign(foreign) => foreign.arity(),
            Function::Closure(closure) => closure.lambda.parameters.len(),
        }
    }

    /// The name of a built-in function, or a user's function as it was written.
    pub fn text(&self) -> &str {
        match self {
            Function::Builtin(builtin) => builtin.name,
            Function::Foreign(foreign) => foreign.name(),
            Function::Closure(closure) => &closure.lambda.source.text[closure.lambda.span.range()],
        }
    }
}

#[derive(Clone)]
pub struct Argument {
    pub keyword: Option<Symbol>,
    pub value: Value,
    /// Where it was written, unless a built-in function made the call.
    pub span: Option<Span>,
}

impl Argument {
    pub fn blame(&self, failure: Failure) -> Failure {
        match self.span {
            Some(span) => failure.at(span),
            None => failure,
        }
    }
}

#[derive(Default)]
pub struct Arguments(pub SmallVec<[Argument; 2]>);

impl Arguments {
    /// The values, for a `callee` that has no named parameters.
    pub fn positional(self, callee: &str) -> Result<Vec<Value>> {
        let value = |argument: Argument| match argument.keyword {
            Some(keyword) => {
                Err(argument.blame(Failure::new(format!("{callee} has no parameter `{keyword}`"))))
            }
            None => Ok(argument.value),
        };
        self.0.into_iter().map(value).collect()
    }
}

impl Context {
    pub(super) fn call_expression(
        &self,
        callee: &Expression,
        written: &[ast::Argument],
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
