//! The values of local names: parameters, and the names that comprehensions and `where` bind.

use super::Value;
use crate::failure::{Result, fail};
use crate::syntax::ast::Pattern;
use smallvec::SmallVec;

/// The values of the names of some patterns, in their order.
pub type Locals = SmallVec<[Value; 3]>;

/// The values in a run of slots, and the scope that has the slots before those. It borrows them all, so to bind a name
/// allocates nothing and counts no reference.
#[derive(Clone, Copy, Default)]
pub struct Scope<'a> {
    values: &'a [Value],
    first: usize,
    outer: Option<&'a Scope<'a>>,
}

impl<'a> Scope<'a> {
    /// The scope that [`Scope::captured`] gave `values` for.
    #[inline]
    pub fn of(values: &'a [Value]) -> Scope<'a> {
        Scope { values, first: 0, outer: None }
    }

    #[inline]
    pub fn get(&self, slot: usize) -> &'a Value {
        let mut scope = self;
        while slot < scope.first {
            scope = scope.outer.expect("the outermost scope starts at slot 0");
        }
        &scope.values[slot - scope.first]
    }

    /// This scope with `values` in its next slots.
    #[inline]
    pub fn with(&'a self, values: &'a [Value]) -> Scope<'a> {
        Scope { values, first: self.first + self.values.len(), outer: Some(self) }
    }

    /// Every slot's value, for a function that outlives this scope.
    pub fn captured(&self) -> Vec<Value> {
        let mut values = Vec::with_capacity(self.first + self.values.len());
        for scope in std::iter::successors(Some(self), |scope| scope.outer) {
            values.extend(scope.values.iter().rev().cloned());
        }
        values.reverse();
        values
    }
}

/// Adds what `pattern` takes from `value` to `locals`.
#[inline]
pub fn unpack(pattern: &Pattern, value: Value, locals: &mut Locals) -> Result<()> {
    match pattern {
        Pattern::Name(_) => locals.push(value),
        Pattern::List(patterns) => unpack_items(patterns, &value, locals)?,
    }
    Ok(())
}

/// The same for each of `patterns` and an item of the list `value`.
pub fn unpack_items(patterns: &[Pattern], value: &Value, locals: &mut Locals) -> Result<()> {
    let list = value.as_list()?;
    if list.count().ok() != Some(patterns.len() as u64) {
        fail!("expected a list of {} items, but got one of {}", patterns.len(), list.len());
    }
    (0..).zip(patterns).try_for_each(|(index, pattern)| unpack(pattern, list.get(index), locals))
}
