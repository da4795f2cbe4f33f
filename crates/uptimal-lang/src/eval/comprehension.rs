//! `[item for name in list if condition]`.

use super::Expression;
use super::spread::{Sink, push, spread};
use crate::declare::FromValue;
use crate::failure::{Failure, Result};
use crate::syntax::ast::{Clause, Comprehension};
use crate::value::{Context, Document, List, Object, Scope, Value};
use std::sync::Arc;
use uptimal::limits::descend;

/// A comprehension that has not been evaluated. Only a function that streams is ever given one.
#[derive(Clone)]
pub struct Stream(Context, Arc<Comprehension<Value>>, Scope);

impl Object for Stream {
    fn kind(&self) -> &'static str {
        "list"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().value(self.0.comprehension(&self.1, &self.2)?))
    }
}

/// Items that are gone through once, and so need not be stored.
pub enum Items {
    List(List),
    Stream(Stream),
}

impl Items {
    pub fn each(&self, sink: Sink<Value>) -> Result<bool> {
        match self {
            Items::List(list @ List::Lazy(_)) => {
                spread(list.count()?, &|index, sink| sink(list.get(index)), sink)
            }
            // Its items cost nothing to get, so other threads could only heap them up.
            Items::List(list) => {
                for item in list.iter()? {
                    if !sink(item)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            Items::Stream(Stream(context, items, scope)) => {
                context.each(&items.item, &items.clauses, scope, sink)
            }
        }
    }

    /// Visits each item after its key, which is `by(item)` or else the item itself.
    pub fn each_keyed(
        &self,
        context: &Context,
        by: Option<&Value>,
        sink: Sink<[Value; 2]>,
    ) -> Result<bool> {
        let keyed = |item: Value| {
            Ok::<_, Failure>([
                by.map_or_else(|| Ok(item.clone()), |by| context.call(by, [item.clone()]))?,
                item,
            ])
        };
        match self {
            Items::List(list) if by.is_some() => {
                spread(list.count()?, &|index, sink| sink(keyed(list.get(index))?), sink)
            }
            _ => self.each(&mut |item| sink(keyed(item)?)),
        }
    }
}

impl FromValue for Items {
    const KIND: &'static str = "list";

    fn from_value(value: &Value) -> Result<Items> {
        value
            .as_object()
            .cloned()
            .map_or_else(|| value.list().map(Items::List), |stream| Ok(Items::Stream(stream)))
    }
}

impl Context {
    pub(super) fn comprehension(
        &self,
        written: &Comprehension<Value>,
        scope: &Scope,
    ) -> Result<List> {
        let mut items = Vec::new();
        self.each(&written.item, &written.clauses, scope, &mut |item| push(&mut items, item))?;
        Ok(items.into())
    }

    #[inline(never)]
    pub(super) fn stream(&self, written: &Arc<Comprehension<Value>>, scope: &Scope) -> Value {
        Stream(self.clone(), written.clone(), scope.clone()).into()
    }

    /// Feeds `sink` with `item` in each scope that `clauses` make and let through.
    fn each(
        &self,
        item: &Expression,
        clauses: &[Clause<Value>],
        scope: &Scope,
        sink: Sink<Value>,
    ) -> Result<bool> {
        match clauses.split_first() {
            None => sink(self.eval(item, scope)?),
            Some((Clause::If(condition), rest)) => {
                match self.eval_as(condition, scope, Value::boolean)? {
                    true => descend(|| self.each(item, rest, scope, sink)),
                    false => Ok(true),
                }
            }
            Some((Clause::For(pattern, source), rest)) => {
                let list = self.eval_as(source, scope, Value::list)?;
                let at_source = |failure: Failure| failure.at(source.span);
                let inner = |index, sink: Sink<Value>| {
                    let scope = scope.clone().bind(pattern, list.get(index)).map_err(at_source)?;
                    descend(|| self.each(item, rest, &scope, sink))
                };
                spread(list.count().map_err(at_source)?, &inner, sink)
            }
        }
    }
}
