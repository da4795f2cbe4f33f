//! Functions as values, and the arguments that they are called with.

use super::memory::Memory;
use super::{Builtin, Context, Value};
use crate::failure::{Failure, Result};
use crate::source::Span;
use crate::syntax::Symbol;
use crate::syntax::ast::Lambda;
use smallvec::SmallVec;
use std::sync::Arc;
use uptimal_values::limits::grow_stack;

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

/// A user's function, with the values of the local names where it was written.
pub struct Closure {
    pub(crate) lambda: Arc<Lambda<Value>>,
    pub(crate) captured: Vec<Value>,
    pub(crate) memory: Option<Box<Memory>>,
    /// The definitions that it sees once it has left its session. Until then it sees those of its caller.
    pub(crate) home: Option<Context>,
}

impl Drop for Closure {
    fn drop(&mut self) {
        grow_stack(|| (self.captured, self.memory) = (Vec::new(), None));
    }
}

impl Function {
    pub(crate) fn closure(
        lambda: Arc<Lambda<Value>>,
        captured: Vec<Value>,
        home: Option<Context>,
    ) -> Function {
        let memory = lambda.is_remembered.then(Box::default);
        Function::Closure(Arc::new(Closure { lambda, captured, memory, home }))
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
    /// These values in order, as when a built-in function makes the call.
    pub fn of(values: impl IntoIterator<Item = Value>) -> Arguments {
        let positional = |value| Argument { keyword: None, value, span: None };
        Arguments(values.into_iter().map(positional).collect())
    }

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
