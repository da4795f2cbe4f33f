//! Conditions, which are most of what the rules of a game work out. They are decided without making values.

use super::{Expression, Kind, operators};
use crate::failure::Result;
use crate::syntax::ast::{Comparison, Operator};
use crate::value::{Context, Scope};

impl Context {
    /// Whether `condition` holds. It is a failure if it is neither true nor false.
    #[inline]
    pub(super) fn test(&self, condition: &Expression, scope: &Scope) -> Result<bool> {
        super::with_stack(condition, || match &*condition.kind {
            Kind::Comparisons(first, rest) => self.comparisons(first, rest, scope),
            Kind::Logic(decisive, operands) => self.logic(*decisive, operands, scope),
            _ => self.truth(condition, scope),
        })
        .map_err(|failure| failure.at(condition.span))
    }

    #[inline(never)]
    fn truth(&self, condition: &Expression, scope: &Scope) -> Result<bool> {
        self.operand(condition, scope)?.boolean()
    }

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

    #[inline]
    pub(super) fn comparisons(
        &self,
        first: &Expression,
        rest: &[(Comparison, Expression)],
        scope: &Scope,
    ) -> Result<bool> {
        if let [(comparison, second)] = rest
            && let Some(a) = self.word(first, scope)
            && let Some(b) = self.word(second, scope)
            && let Some(holds) = operators::holds_of_words(*comparison, a, b)
        {
            return Ok(holds);
        }
        self.comparisons_of_values(first, rest, scope)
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
