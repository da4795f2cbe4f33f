//! The one registry of functions. Calls, help, completion, the reference manual and the tests of its
//! examples all come from here, so a function is declared once.

mod handler;
pub mod manual;
mod parameter;

pub use parameter::{Arity, FromValue, Keywords, Many, Parameter};

use crate::eval::{Arguments, Context, Function};
use crate::failure::Result;
use crate::value::Value;
use handler::Handler;
use parameter::Slots;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;
use uptimal::rulesets::HeapGame;

/// Functions that belong together in the manual.
pub struct Topic {
    pub title: &'static str,
    pub functions: Vec<Builtin>,
}

type Body = Box<dyn Fn(&Context, &mut Slots) -> Result<Value> + Send + Sync>;

pub struct Builtin {
    pub name: &'static str,
    pub parameters: Vec<Parameter>,
    pub returns: &'static str,
    pub summary: &'static str,
    /// Expressions, with what they print.
    pub examples: Vec<(&'static str, &'static str)>,
    body: Body,
    /// The heap ruleset that this name stands for when it is not called.
    heap_game: Option<fn() -> HeapGame>,
    /// Whether a comprehension reaches it as [`Items`](crate::eval::Items), and so is never stored.
    pub(crate) streams: bool,
}

/// Declares a function by its `signature`, such as `cool(game, tax)`. The types of the parameters are
/// those of `body`, which may also take the [`Context`] first.
pub fn function<Types>(signature: &'static str, body: impl Handler<Types>) -> Builtin {
    let (name, names) =
        signature.trim_end_matches(')').split_once('(').expect("a signature has brackets");
    let names: Vec<&str> = names.split(", ").filter(|name| !name.is_empty()).collect();
    let (types, returns) = (body.types(), body.returns());
    assert_eq!(names.len(), types.len(), "{signature} must name each parameter");
    let parameters = names
        .into_iter()
        .zip(types)
        .map(|(name, (kind, arity))| Parameter { name, kind, arity })
        .collect();
    let body = Box::new(move |context: &Context, slots: &mut Slots| body.call(context, slots));
    Builtin {
        name,
        parameters,
        returns,
        summary: "",
        examples: Vec::new(),
        body,
        heap_game: None,
        streams: false,
    }
}

impl Builtin {
    pub fn about(self, summary: &'static str) -> Builtin {
        Builtin { summary, ..self }
    }

    pub fn standing_for(self, heap_game: fn() -> HeapGame) -> Builtin {
        Builtin { heap_game: Some(heap_game), ..self }
    }

    pub fn streaming(self) -> Builtin {
        Builtin { streams: true, ..self }
    }

    pub fn example(mut self, expression: &'static str, printed: &'static str) -> Builtin {
        self.examples.push((expression, printed));
        self
    }

    #[inline(never)]
    pub fn call(&self, context: &Context, arguments: Arguments) -> Result<Value> {
        (self.body)(context, &mut Slots::fill(self, arguments)?)
    }
}

static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(crate::functions::topics);

static NAMES: LazyLock<FxHashMap<&'static str, Value>> = LazyLock::new(|| {
    let functions =
        builtins().map(|builtin| (builtin.name, Value::Function(Function::Builtin(builtin))));
    functions.chain(crate::functions::constants()).collect()
});

pub fn builtins() -> impl Iterator<Item = &'static Builtin> {
    TOPICS.iter().flat_map(|topic| &topic.functions)
}

/// The built-in function or constant with this name.
pub fn lookup(name: &str) -> Option<Value> {
    NAMES.get(name).cloned()
}

pub fn names() -> impl Iterator<Item = &'static str> {
    NAMES.keys().copied()
}

/// The heap ruleset that a built-in name such as `kayles` stands for.
pub fn heap_game(value: &Value) -> Option<HeapGame> {
    match value {
        Value::Function(Function::Builtin(builtin)) => builtin.heap_game.map(|game| game()),
        _ => None,
    }
}
