//! The built-in names that a session is given. Calls, help, completion and the reference manual all read them here.

use super::{Builtin, Function, Number, Value};
use crate::failure::Result;
use crate::syntax::ast::Vocabulary;
use rustc_hash::FxHashMap;
use uptimal::{Form, Integer, Natural};

/// Functions that belong together in the manual.
pub struct Topic {
    pub title: &'static str,
    pub functions: Vec<Builtin>,
}

pub struct Library {
    topics: &'static [Topic],
    constants: Vec<&'static str>,
    values: FxHashMap<&'static str, Value>,
}

impl Library {
    /// The functions are never freed, so that a value can point to one without counting.
    pub fn new(topics: Vec<Topic>, constants: Vec<(&'static str, Value)>) -> Library {
        let names = constants.iter().map(|constant| constant.0).collect();
        let mut library =
            Library { topics: topics.leak(), constants: names, values: FxHashMap::default() };
        let named =
            |builtin: &'static Builtin| (builtin.name, Value::Function(Function::Builtin(builtin)));
        library.values = library.functions().map(named).chain(constants).collect();
        library
    }

    pub fn topics(&self) -> &'static [Topic] {
        self.topics
    }

    /// In the manual's order.
    pub fn functions(&self) -> impl Iterator<Item = &'static Builtin> + use<> {
        self.topics.iter().flat_map(|topic| &topic.functions)
    }

    pub fn constant_names(&self) -> &[&'static str] {
        &self.constants
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.values.keys().copied()
    }

    /// The function or constant with this name.
    pub fn lookup(&self, name: &str) -> Option<Value> {
        self.values.get(name).cloned()
    }

    /// `owner.name`, with advice for someone who has written `G.outcome` for `outcome(G)`.
    pub fn field(&self, owner: &Value, name: &str) -> Result<Value> {
        owner.field(name).map_err(|failure| {
            match self.values.contains_key(name) && owner.fields().is_empty() {
                true => failure.reworded(|message| format!("{message}: write {name}(...)")),
                false => failure,
            }
        })
    }
}

impl Vocabulary<Value> for Library {
    fn built_in(&self, name: &str) -> Option<Value> {
        self.lookup(name)
    }

    fn fraction(&self, numerator: Integer, denominator: Natural) -> Result<Value> {
        Number::fraction(numerator, denominator).map(Value::from)
    }

    fn game(&self, form: Form) -> Value {
        form.into()
    }

    fn text(&self, text: String) -> Value {
        text.into()
    }
}
