//! The names that parameters and comprehensions bind.

use super::Value;
use crate::failure::{Result, fail};
use crate::syntax::Symbol;
use crate::syntax::ast::Pattern;
use std::sync::Arc;

/// A chain of bindings, innermost first, which closures share.
#[derive(Clone, Default)]
pub struct Scope(Option<Arc<Binding>>);

struct Binding {
    name: Symbol,
    value: Value,
    outer: Scope,
}

impl Scope {
    fn bindings(&self) -> impl Iterator<Item = &Binding> {
        std::iter::successors(self.0.as_deref(), |binding| binding.outer.0.as_deref())
    }

    #[inline]
    pub fn get(&self, name: Symbol) -> Option<&Value> {
        self.bindings().find(|binding| binding.name == name).map(|binding| &binding.value)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.bindings().map(|binding| binding.name.as_str())
    }

    /// This scope with `pattern` matched against `value`.
    pub fn bind(self, pattern: &Pattern, value: Value) -> Result<Scope> {
        match pattern {
            Pattern::Name(name) => {
                Ok(Scope(Some(Arc::new(Binding { name: *name, value, outer: self }))))
            }
            Pattern::List(patterns) => self.bind_items(patterns, &value),
        }
    }

    /// This scope with each of `patterns` matched against an item of the list `value`.
    pub fn bind_items(self, patterns: &[Pattern], value: &Value) -> Result<Scope> {
        let list = value.list()?;
        if list.len() != patterns.len().into() {
            fail!("expected a list of {} items, but got one of {}", patterns.len(), list.len());
        }
        patterns
            .iter()
            .zip(list.iter()?)
            .try_fold(self, |scope, (pattern, item)| scope.bind(pattern, item))
    }
}
