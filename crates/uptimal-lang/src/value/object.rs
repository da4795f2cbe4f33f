//! Structured results, each of which knows its fields and how it is shown.

use super::{Arguments, Context, Document, Key, List, Table, Value};
use crate::failure::{Result, fail, suggestion};
use crate::syntax::ast::Operator;
use std::any::Any;
use std::cmp::Ordering;
use uptimal::{Form, Limits};
use uptimal_values::limits::grow_stack;

/// A kind of value that the evaluator knows nothing about.
pub trait Object: Any + Send + Sync {
    fn kind(&self) -> &'static str;

    /// What it prints as.
    fn show(&self) -> Result<Document>;

    fn fields(&self) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    /// Its fields as `--json` gives them.
    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        self.fields()
    }

    /// What it exports as, if that is not the first table that it shows.
    fn table(&self) -> Option<Table> {
        None
    }

    /// What decides whether two of this kind are equal.
    fn identity(&self, by_form: bool) -> Result<Key> {
        identity_by_fields(self.kind(), self.fields(), by_form)
    }

    /// The game that it stands for, if any.
    fn form(&self) -> Option<Form> {
        None
    }

    /// What to add to the message that it is not a game, if it looks like one.
    fn why_no_form(&self) -> &'static str {
        ""
    }

    /// Whether that game is only its value, so that it answers no question about a form.
    fn is_only_a_value(&self) -> bool {
        false
    }

    /// The call that makes it again in any session, if it is saved as that.
    fn call_text(&self) -> Option<String> {
        None
    }

    /// The list that it stands for, if any.
    fn list(&self) -> Option<List> {
        None
    }

    /// Its negative, if that is not just the negative of the game that it stands for.
    fn negative(&self) -> Option<Value> {
        None
    }

    /// What `operator` gives for `a` and `b`, one of which is this, if it has that operator.
    fn operate(&self, _operator: Operator, _a: &Value, _b: &Value) -> Option<Result<Value>> {
        None
    }

    /// Whether it gives [`Object::compare`].
    fn has_own_order(&self) -> bool {
        false
    }

    /// How it compares with `other`, if it has an order of its own that takes that in. Then `==` follows that order.
    fn compare(&self, _other: &Value) -> Option<Result<Option<Ordering>>> {
        None
    }

    /// Its keys with their values, as a list of pairs, if a map can be made of it.
    fn pairs(&self) -> Option<List> {
        None
    }

    /// A report of its facts that is quick to write, for when a limit has stopped the work on it. Under the limits
    /// `to_look`, if there are any, it may first look up more of them.
    fn so_far(&self, _to_look: Option<&Limits>) -> Option<Value> {
        None
    }

    /// Tells it a name that the user has given it.
    fn christen(&self, _name: &'static str) {}

    /// What calling it gives, if it can be called.
    fn call(&self, _context: &Context, _arguments: Arguments) -> Option<Result<Value>> {
        None
    }
}

fn identity_by_fields(kind: &str, mut fields: Vec<(&str, Value)>, by_form: bool) -> Result<Key> {
    let pair = |(name, value): (&str, Value)| Value::from([name.into(), value]);
    if fields.is_empty() {
        fail!("a {kind} cannot be compared");
    }
    fields.sort_by_key(|field| field.0);
    Key::new(&fields.into_iter().map(pair).collect::<Vec<_>>().into(), by_form)
}

/// `none`, which stands where there is nothing to give.
pub struct Nothing;

impl Object for Nothing {
    fn kind(&self) -> &'static str {
        "constant"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name("none"))
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Small(0))
    }
}

impl Value {
    pub fn or_none(value: Option<impl Into<Value>>) -> Value {
        value.map_or_else(|| Nothing.into(), Into::into)
    }

    pub fn is_none(&self) -> bool {
        self.as_object::<Nothing>().is_some()
    }

    pub fn fields(&self) -> Vec<(&'static str, Value)> {
        match self {
            Value::Object(object) => object.fields(),
            _ => Vec::new(),
        }
    }

    pub fn field(&self, name: &str) -> Result<Value> {
        let fields = self.fields();
        if let Some((_, value)) = fields.iter().find(|field| field.0 == name) {
            return Ok(value.clone());
        }
        let names: Vec<&str> = fields.iter().map(|field| field.0).collect();
        let hint = match suggestion(name, names.iter().copied()) {
            near if !near.is_empty() => near,
            _ if names.is_empty() => String::new(),
            _ => format!(": it has {}", names.join(", ")),
        };
        fail!("this {} has no field `{name}`{hint}", self.kind())
    }
}

/// Named values, as made by `record(a = 1)`.
#[derive(Clone, Default)]
pub struct Record(pub Vec<(&'static str, Value)>);

impl Object for Record {
    fn kind(&self) -> &'static str {
        "record"
    }

    fn show(&self) -> Result<Document> {
        let mut document = Document::inline().name("record").symbol("(");
        for (place, (name, value)) in self.0.iter().enumerate() {
            document = document
                .symbol(if place == 0 { "" } else { ", " })
                .name(*name)
                .symbol(" = ")
                .value(value.clone());
        }
        Ok(document.symbol(")"))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        self.0.clone()
    }

    fn pairs(&self) -> Option<List> {
        Some(
            self.0
                .iter()
                .map(|(name, value)| Value::from([(*name).into(), value.clone()]))
                .collect(),
        )
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        grow_stack(|| self.0.clear());
    }
}
