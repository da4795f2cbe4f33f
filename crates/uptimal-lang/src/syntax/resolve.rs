//! Giving each local name its slot, so that nothing is looked up by name when a function runs.
//!
//! The local names in force at a place are numbered from the outermost. A function's body goes on from the numbers of
//! the place where it is written: first the function itself, if it is a local one, and then its parameters.

use super::Symbol;
use super::ast::{Binding, Clause, Expression, Kind, Pattern, unshared};
use super::locals::keyword_or_local;
use crate::failure::Result;
use uptimal::limits::descend;

/// An expression with no more levels than this needs little stack.
const SHALLOW: usize = 8;
/// An unknown name is held against this many of the innermost local ones.
const SUGGESTED: usize = 32;

/// Resolves the names in `expression`, and gives those that its functions will look up among the definitions.
pub fn resolve<C>(
    expression: &mut Expression<C>,
    is_defined: &dyn Fn(Symbol) -> bool,
) -> Result<Vec<Symbol>> {
    let mut resolver =
        Resolver { locals: Vec::new(), functions: 0, read_by_functions: Vec::new(), is_defined };
    resolver.visit(expression)?;
    Ok(resolver.read_by_functions)
}

struct Resolver<'a> {
    locals: Vec<Symbol>,
    /// How many functions this place is inside.
    functions: usize,
    read_by_functions: Vec<Symbol>,
    is_defined: &'a dyn Fn(Symbol) -> bool,
}

impl Resolver<'_> {
    /// Gives how many levels `expression` has.
    fn visit<C>(&mut self, expression: &mut Expression<C>) -> Result<usize> {
        let outer = self.locals.len();
        let levels = 1 + descend(|| self.inside(&mut expression.kind))?;
        self.locals.truncate(outer);
        expression.is_shallow = levels <= SHALLOW;
        Ok(levels)
    }

    fn inside<C>(&mut self, kind: &mut Kind<C>) -> Result<usize> {
        let mut levels = 0;
        let rest = match kind {
            Kind::Name(name, built_in, nearby) => {
                if let Some(slot) = self.locals.iter().rposition(|local| local == name) {
                    *kind = Kind::Local(*name, slot);
                    return Ok(0);
                }
                self.read_by_functions.extend((self.functions > 0).then_some(*name));
                if built_in.is_none() {
                    *nearby = self.locals.iter().rev().take(SUGGESTED).copied().collect();
                }
                return Ok(0);
            }
            Kind::Lambda(lambda) => {
                let lambda = unshared(lambda);
                self.locals.extend(lambda.name.filter(|_| lambda.sees_itself));
                self.locals.extend(lambda.parameters.iter().flat_map(Pattern::names));
                self.functions += 1;
                self.visit(&mut lambda.body)?;
                self.functions -= 1;
                return Ok(0);
            }
            Kind::Where(body, bindings) => {
                for binding in bindings {
                    levels = levels.max(self.bind(binding)?);
                }
                vec![body]
            }
            Kind::Comprehension(comprehension) => {
                let comprehension = unshared(comprehension);
                for clause in &mut comprehension.clauses {
                    levels = levels.max(match clause {
                        Clause::For(binding) | Clause::Where(binding) => self.bind(binding)?,
                        Clause::If(condition) => self.visit(condition)?,
                    });
                }
                vec![&mut comprehension.item]
            }
            _ => kind.children(),
        };
        rest.into_iter().try_fold(levels, |most, child| Ok(most.max(self.visit(child)?)))
    }

    fn bind<C>(&mut self, binding: &mut Binding<C>) -> Result<usize> {
        if let (Some(span), Pattern::Name(name)) = (binding.like_keyword, &binding.pattern)
            && (self.locals.contains(name)
                || (self.is_defined)(*name)
                || ["left", "right"].contains(&name.as_str()))
        {
            return Err(keyword_or_local(*name, span));
        }
        let levels = self.visit(&mut binding.value)?;
        self.locals.extend(binding.pattern.names());
        Ok(levels)
    }
}
