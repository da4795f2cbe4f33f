//! `[item for name in list if condition]`.

use super::Context;
use super::scope::Scope;
use crate::failure::Result;
use crate::syntax::ast::{Clause, Expression};
use crate::value::{List, Value};
use uptimal::internal::{descend, reserve};

impl Context {
    pub(super) fn comprehension(
        &self,
        item: &Expression,
        clauses: &[Clause],
        scope: &Scope,
    ) -> Result<List> {
        let mut items = Vec::new();
        self.each(clauses, scope, &mut |scope| {
            if items.len() == items.capacity() {
                reserve(2 * size_of_val(&items[..]));
            }
            items.push(self.eval(item, scope)?);
            Ok(())
        })?;
        Ok(items.into())
    }

    /// Visits each scope that `clauses` make and let through.
    fn each(
        &self,
        clauses: &[Clause],
        scope: &Scope,
        visit: &mut dyn FnMut(&Scope) -> Result<()>,
    ) -> Result<()> {
        match clauses.split_first() {
            None => visit(scope),
            Some((Clause::If(condition), rest)) => {
                match self.eval_as(condition, scope, Value::boolean)? {
                    true => descend(|| self.each(rest, scope, visit)),
                    false => Ok(()),
                }
            }
            Some((Clause::For(pattern, source), rest)) => {
                let list = self.eval_as(source, scope, Value::list)?;
                let at_source = |failure: crate::Failure| failure.at(source.span);
                for value in list.iter().map_err(at_source)? {
                    let inner = scope.clone().bind(pattern, value).map_err(at_source)?;
                    descend(|| self.each(rest, &inner, visit))?;
                }
                Ok(())
            }
        }
    }
}
