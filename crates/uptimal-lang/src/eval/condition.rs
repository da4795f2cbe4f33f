//! Conditions, which are most of what the rules of a game work out. They are decided without making values.

use super::{Expression, Kind, operators};
use crate::failure::Result;
use crate::syntax::ast::{Comparison, Operator};
use crate::value::{Context, Scope, Value};

impl Context {
    /// Whether `condition` holds. It is a failure if it is neither true nor false.
    #[inline(always)]
    pub(super) fn test(&self, condition: &Expression, scope: &Scope) -> Result<bool> {
        match &*condition.kind {
            Kind::Comparisons(first, rest) if condition.is_shallow => {
                self.comparisons(first, rest, scope)
            }
            Kind::Logic(decisive, operands) if condition.is_shallow => {
                self.logic(*decisive, operands, scope)
            }
            _ => self.truth(condition, scope),
        }
        .map_err(|failure| failure.at(condition.span))
    }

    #[inline(never)]
    fn truth(&self, condition: &Expression, scope: &Scope) -> Result<bool> {
        self.operand(condition, scope)?.boolean()
    }

    #[inline(never)]
    pub(super) fn logic(
        &self,
        decisive: bool,
        operands: &[Expression],
        scope: &Scope,
    ) -> Result<bool> {
        for operand in operands {
            if self.test(operand, scope)? == decisive {
                return Ok(decisive);
            }
        }
        Ok(!decisive)
    }

    #[inline(always)]
    pub(super) fn comparisons(
        &self,
        first: &Expression,
        rest: &[(Comparison, Expression)],
        scope: &Scope,
    ) -> Result<bool> {
        if let [(comparison, second)] = rest
            && let Some(holds) = match (self.word(first, scope), comparison) {
                (Some(a), Comparison::In) => self.has_word(second, a, scope),
                (Some(a), _) => self
                    .word(second, scope)
                    .and_then(|b| operators::holds_of_words(*comparison, a, b)),
                (None, Comparison::Equal) => self.is_written_list(first, second, scope),
                (None, Comparison::Unequal) => {
                    self.is_written_list(first, second, scope).map(|is| !is)
                }
                _ => None,
            }
        {
            return Ok(holds);
        }
        self.comparisons_of_values(first, rest, scope)
    }

    /// Whether `wanted` is in a short stored list, if integers that fit a word decide it.
    #[inline(never)]
    fn has_word(&self, list: &Expression, wanted: i64, scope: &Scope) -> Option<bool> {
        for item in self.short_list(list, scope)? {
            if item.as_word()? == wanted {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The same for whether a stored list is the one that is `written`, as in `cell == [row + 1, column]`.
    #[inline(never)]
    fn is_written_list(
        &self,
        list: &Expression,
        written: &Expression,
        scope: &Scope,
    ) -> Option<bool> {
        let Kind::List(written) = &*written.kind else { return None };
        let items = self.short_list(list, scope).filter(|items| items.len() == written.len())?;
        let mut is_equal = true;
        for (item, written) in items.iter().zip(written) {
            is_equal &= item.as_word()? == self.word(written, scope)?;
        }
        Some(is_equal)
    }

    /// The items of a stored list that is so short that to go through it is one step of work.
    #[inline(always)]
    fn short_list<'a>(&'a self, list: &'a Expression, scope: &Scope<'a>) -> Option<&'a [Value]> {
        let Value::List(list) = self.stored(list, scope)? else { return None };
        list.as_slice().filter(|items| items.len() <= 256)
    }

    #[inline(never)]
    fn comparisons_of_values(
        &self,
        first: &Expression,
        rest: &[(Comparison, Expression)],
        scope: &Scope,
    ) -> Result<bool> {
        let mut left = self.operand(first, scope)?;
        for (comparison, operand) in rest {
            let right = self.operand(operand, scope)?;
            if !operators::holds(*comparison, &left, &right)? {
                return Ok(false);
            }
            left = right;
        }
        Ok(true)
    }

    /// The value of `expression`, if it is plain arithmetic on integers that fit a word. The form of a sum is lost.
    /// Anything else, such as an overflow or a failure, is left to `eval`.
    #[inline(always)]
    pub(super) fn word(&self, expression: &Expression, scope: &Scope) -> Option<i64> {
        match &*expression.kind {
            Kind::Local(_, slot) => scope.get(*slot).as_word(),
            Kind::Constant(value) => value.as_word(),
            _ => self.computed_word(expression, scope),
        }
    }

    #[inline(never)]
    fn computed_word(&self, expression: &Expression, scope: &Scope) -> Option<i64> {
        match &*expression.kind {
            Kind::Chain(first, rest) if expression.is_shallow => {
                rest.iter().try_fold(self.word(first, scope)?, |a, (operator, operand)| {
                    let b = self.word(operand, scope)?;
                    match operator {
                        Operator::Add => a.checked_add(b),
                        Operator::Subtract => a.checked_sub(b),
                        Operator::Multiply => a.checked_mul(b),
                        Operator::Quotient if b > 0 => Some(a.div_euclid(b)),
                        Operator::Remainder if b > 0 => Some(a.rem_euclid(b)),
                        _ => None,
                    }
                })
            }
            _ => self.stored(expression, scope)?.as_word(),
        }
    }
}
