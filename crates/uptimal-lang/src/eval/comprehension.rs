//! `[item for name in list if condition]`.

use super::Expression;
use super::spread::{Sink, push, spread};
use crate::declare::FromValue;
use crate::failure::{Failure, Result};
use crate::syntax::ast::{Binding, Clause, Comprehension, Pattern};
use crate::value::{Context, Document, List, Locals, Object, Scope, Value, unpack_items};
use std::borrow::Cow;
use std::sync::Arc;
use uptimal::limits::descend;

/// A list starts with room for this many items, so that a position is seldom moved as it grows.
const USUAL_LENGTH: usize = 16;

/// A comprehension that has not been evaluated. Only a function that streams is ever given one.
#[derive(Clone)]
pub struct Stream(Context, Arc<Comprehension<Value>>, Vec<Value>);

impl Object for Stream {
    fn kind(&self) -> &'static str {
        "list"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().value(self.0.comprehension(&self.1, &Scope::of(&self.2))?))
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
            Items::Stream(Stream(context, items, captured)) => {
                context.each(&items.item, &items.clauses, &Scope::of(captured), sink)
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
        let mut items = Vec::with_capacity(USUAL_LENGTH);
        self.each(&written.item, &written.clauses, scope, &mut |item| push(&mut items, item))?;
        if items.len() < USUAL_LENGTH / 4 {
            items.shrink_to_fit();
        }
        Ok(items.into())
    }

    #[inline(never)]
    pub(super) fn stream(&self, written: &Arc<Comprehension<Value>>, scope: &Scope) -> Value {
        Stream(self.clone(), written.clone(), scope.captured()).into()
    }

    /// Feeds `sink` with `item` in each scope that `clauses` make and let through.
    #[inline(always)]
    fn each(
        &self,
        item: &Expression,
        mut clauses: &[Clause<Value>],
        scope: &Scope,
        sink: Sink<Value>,
    ) -> Result<bool> {
        while let [Clause::If(condition), rest @ ..] = clauses {
            if !self.test(condition, scope)? {
                return Ok(true);
            }
            clauses = rest;
        }
        match clauses {
            [] => sink(self.eval(item, scope)?),
            [first, rest @ ..] => self.each_bound(item, first, rest, scope, sink),
        }
    }

    /// The same, where the `first` clause binds names.
    #[inline(never)]
    fn each_bound(
        &self,
        item: &Expression,
        first: &Clause<Value>,
        rest: &[Clause<Value>],
        scope: &Scope,
        sink: Sink<Value>,
    ) -> Result<bool> {
        descend(|| match first {
            Clause::For(binding) => self.each_of(item, binding, rest, scope, sink),
            Clause::Where(binding) => {
                let mut locals = Locals::new();
                self.bind(binding, scope, &mut locals)?;
                self.each(item, rest, &scope.with(&locals), sink)
            }
            Clause::If(_) => unreachable!("`each` has tested the conditions that come first"),
        })
    }

    fn each_of(
        &self,
        item: &Expression,
        Binding { pattern, value: source, .. }: &Binding<Value>,
        rest: &[Clause<Value>],
        scope: &Scope,
        sink: Sink<Value>,
    ) -> Result<bool> {
        let at_source = |failure: Failure| failure.at(source.span);
        let source = self.operand(source, scope)?;
        let list = source.as_list().map_err(at_source)?;
        let count = list.count().map_err(at_source)?;
        if let (Pattern::Name(_), Some(values)) = (pattern, list.as_slice()) {
            let slot = |index| std::slice::from_ref(&values[index as usize]);
            return spread(
                count,
                &|index, sink| self.each(item, rest, &scope.with(slot(index)), sink),
                sink,
            );
        }
        let inner = |index, sink: Sink<Value>| {
            let mut locals = Locals::new();
            match (pattern, list.as_slice()) {
                (Pattern::Name(_), _) => locals.push(list.get(index)),
                (Pattern::List(patterns), stored) => {
                    let made = || Cow::Owned(list.get(index));
                    let value =
                        stored.map_or_else(made, |values| Cow::Borrowed(&values[index as usize]));
                    unpack_items(patterns, &value, &mut locals).map_err(at_source)?;
                }
            }
            self.each(item, rest, &scope.with(&locals), sink)
        };
        spread(count, &inner, sink)
    }
}
