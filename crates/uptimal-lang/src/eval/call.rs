//! Calling functions.

use super::Expression;
use crate::failure::{Failure, Result, fail, guarded, suggestion};
use crate::syntax::Symbol;
use crate::syntax::ast::{self, Pattern};
use crate::value::{
    Argument, Arguments, Closure, Context, Function, Locals, Scope, Value, unpack, unpack_items,
};
use smallvec::SmallVec;
use std::cell::Cell;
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
        let callee = self.operand(callee, scope)?;
        if let Value::Function(Function::Closure(closure)) = &*callee
            && written.len() == closure.lambda.parameters.len()
            && written.iter().all(|argument| argument.keyword.is_none())
            && closure.lambda.parameters.iter().all(|pattern| matches!(pattern, Pattern::Name(_)))
        {
            let mut locals = Locals::new();
            for argument in written {
                locals.push(self.eval(&argument.value, scope)?);
            }
            return self.enter(&callee, closure, &mut locals);
        }
        self.call_written(&callee, written, scope)
    }

    #[inline(never)]
    fn call_written(
        &self,
        callee: &Value,
        written: &[ast::Argument<Value>],
        scope: &Scope,
    ) -> Result<Value> {
        let mut arguments = Arguments::default();
        let streams = matches!(callee, Value::Function(Function::Builtin(builtin)) if builtin.streams)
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
        self.call_with(callee, arguments)
    }

    /// `value`, with the functions in it keeping these definitions wherever they are called.
    #[inline(never)]
    pub fn exported(&self, value: Value) -> Result<Value> {
        match &value {
            Value::Function(Function::Closure(closure)) if closure.home.is_none() => {
                let (lambda, captured) = (closure.lambda.clone(), closure.captured.clone());
                Ok(Value::Function(Function::closure(lambda, captured, Some(self.clone()))))
            }
            _ => value.mapped(&|inner| self.exported(inner.clone())),
        }
    }

    /// Calls `callee` with positional arguments.
    pub fn call(&self, callee: &Value, values: impl IntoIterator<Item = Value>) -> Result<Value> {
        self.call_with(callee, Arguments::of(values))
    }

    pub fn call_with(&self, callee: &Value, arguments: Arguments) -> Result<Value> {
        match callee {
            Value::Function(Function::Builtin(builtin)) => builtin.call(self, arguments),
            Value::Function(Function::Closure(closure)) => {
                self.enter(callee, closure, &mut bind(closure, arguments)?)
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

    /// Calls `closure`, which is what `callee` holds, with the values of its parameters.
    #[inline]
    fn enter(&self, callee: &Value, closure: &Closure, locals: &mut [Value]) -> Result<Value> {
        let Some(memory) = &closure.memory else { return self.run(callee, closure, locals) };
        memory.recall(closure.home.as_ref().unwrap_or(self), locals)?.or_else(|question| {
            self.run(callee, closure, locals).inspect(|result| memory.keep(*question, result))
        })
    }

    fn run(&self, callee: &Value, closure: &Closure, locals: &[Value]) -> Result<Value> {
        let _depth = Depth::enter()?;
        let outer = Scope::of(&closure.captured);
        let itself = outer.with(std::slice::from_ref(callee));
        let scope = if closure.lambda.sees_itself { &itself } else { &outer }.with(locals);
        let body = || match &closure.home {
            None => self.eval(&closure.lambda.body, &scope),
            Some(home) => {
                home.eval(&closure.lambda.body, &scope).and_then(|value| home.exported(value))
            }
        };
        descend(|| {
            if DEPTH.get().is_multiple_of(CALLS_UNWOUND) { with_boundary(&body) } else { body() }
        })
        .map_err(|failure| failure.within(&closure.lambda.source))
    }
}

#[cold]
fn with_boundary(body: &dyn Fn() -> Result<Value>) -> Result<Value> {
    guarded(&Limits::default(), body)
}

#[inline(never)]
fn bind(closure: &Closure, Arguments(arguments): Arguments) -> Result<Locals> {
    let parameters = &closure.lambda.parameters;
    let mut locals = Locals::new();
    let name = closure.lambda.name.map_or("this function", Symbol::as_str);
    match &arguments[..] {
        // `(g, h) -> ...` also takes one pair.
        [only @ Argument { keyword: None, value: Value::List(_), .. }] if parameters.len() > 1 => {
            unpack_items(parameters, &only.value, &mut locals)?;
            return Ok(locals);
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
    let mut filled: SmallVec<[(usize, Value); 3]> = SmallVec::new();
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
        if filled.iter().any(|other| other.0 == place) {
            return Err(argument
                .blame(Failure::new(format!("argument {} of {name} is given twice", place + 1))));
        }
        filled.push((place, argument.value));
    }
    filled.sort_unstable_by_key(|argument| argument.0);
    for (place, value) in filled {
        unpack(&parameters[place], value, &mut locals)?;
    }
    Ok(locals)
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
