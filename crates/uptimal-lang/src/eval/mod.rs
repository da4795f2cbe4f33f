//! The evaluator: it works out a syntax tree in a [`Context`].

mod call;
mod comprehension;
mod loops;
pub mod operators;
pub mod spread;

pub use comprehension::Items;

use crate::failure::{Failure, Result, fail, suggestion};
use crate::syntax::Symbol;
use crate::syntax::ast::{self, Operator};
use crate::value::{Context, Function, List, Scope, Value};
use uptimal::Form;
use uptimal::limits::descend;

type Expression = ast::Expression<Value>;
type Kind = ast::Kind<Value>;

impl Context {
    pub fn evaluate(&self, expression: &Expression) -> Result<Value> {
        self.eval(expression, &Scope::default())
    }

    #[inline]
    fn eval(&self, expression: &Expression, scope: &Scope) -> Result<Value> {
        match &*expression.kind {
            Kind::Constant(value) => Ok(value.clone()),
            Kind::Name(name, built_in) => {
                let value =
                    scope.get(*name).or_else(|| self.definition(*name)).or(built_in.as_ref());
                value.cloned().ok_or_else(|| self.unknown(*name, scope))
            }
            kind => descend(|| self.compound(kind, scope)),
        }
        .map_err(|failure| failure.at(expression.span))
    }

    /// Evaluates and converts, so that a failure of either points at `expression`.
    fn eval_as<T>(
        &self,
        expression: &Expression,
        scope: &Scope,
        convert: impl FnOnce(&Value) -> Result<T>,
    ) -> Result<T> {
        convert(&self.eval(expression, scope)?).map_err(|failure| failure.at(expression.span))
    }

    fn compound(&self, kind: &Kind, scope: &Scope) -> Result<Value> {
        match kind {
            Kind::Chain(first, rest) => self.chain(first, rest, scope),
            Kind::Comparisons(first, rest) => {
                let mut left = self.eval(first, scope)?;
                for (comparison, operand) in rest {
                    let right = self.eval(operand, scope)?;
                    if !operators::holds(*comparison, &left, &right)? {
                        return Ok(false.into());
                    }
                    left = right;
                }
                Ok(true.into())
            }
            Kind::If(condition, chosen, otherwise) => {
                let holds = self.eval_as(condition, scope, Value::boolean)?;
                self.eval(if holds { chosen } else { otherwise }, scope)
            }
            Kind::Call(callee, arguments) => self.call_expression(callee, arguments, scope),
            _ => self.construct(kind, scope),
        }
    }

    /// The kinds that recursions do not go through, kept out of their stack frames.
    #[inline(never)]
    fn construct(&self, kind: &Kind, scope: &Scope) -> Result<Value> {
        Ok(match kind {
            Kind::List(items) => {
                items.iter().map(|item| self.eval(item, scope)).collect::<Result<List>>()?.into()
            }
            Kind::Comprehension(comprehension) => self.comprehension(comprehension, scope)?.into(),
            Kind::Options(left, right) => {
                Form::new(self.options(left, scope)?, self.options(right, scope)?).into()
            }
            Kind::Loop(label, braces) => self.loopy_literal(*label, braces, scope)?.into(),
            Kind::Switch(options) => Form::switch(self.options(options, scope)?).into(),
            Kind::Set(options) => {
                let options = self.options(options, scope)?;
                if !options.iter().all(Form::is_impartial) {
                    fail!(
                        "these braces need a bar, as in {{1|0}}: without one they list the options of an impartial game"
                    );
                }
                Form::new(options.clone(), options).into()
            }
            Kind::Negative(operand) => self.eval_as(operand, scope, operators::negative)?,
            Kind::Not(operand) => (!self.eval_as(operand, scope, Value::boolean)?).into(),
            Kind::Lambda(lambda) => {
                Value::Function(Function::closure(lambda.clone(), scope.clone()))
            }
            Kind::Field(owner, name) => {
                self.library().field(&self.eval(owner, scope)?, name.as_str())?
            }
            Kind::Index(owner, index) => {
                let owner = self.eval(owner, scope)?;
                self.eval_as(index, scope, |index| operators::index(&owner, index))?
            }
            _ => unreachable!("`eval` and `compound` handle the other kinds"),
        })
    }

    fn chain(
        &self,
        first: &Expression,
        rest: &[(Operator, Expression)],
        scope: &Scope,
    ) -> Result<Value> {
        if let Some((operator @ (Operator::And | Operator::Or), _)) = rest.first() {
            let decisive = *operator == Operator::Or;
            for operand in [first].into_iter().chain(rest.iter().map(|(_, operand)| operand)) {
                if self.eval_as(operand, scope, Value::boolean)? == decisive {
                    return Ok(decisive.into());
                }
            }
            return Ok((!decisive).into());
        }
        let mut left = self.eval(first, scope)?;
        for (operator, operand) in rest {
            left = operators::apply(*operator, &left, &self.eval(operand, scope)?)?;
        }
        Ok(left)
    }

    /// The games on one side of a bar. A list stands for its items.
    fn options(&self, options: &[Expression], scope: &Scope) -> Result<Vec<Form>> {
        let mut forms = Vec::with_capacity(options.len());
        for option in options {
            forms.extend(self.eval_as(option, scope, |value| match value {
                Value::List(list) => list.to_vec()?.iter().map(Value::form).collect(),
                _ => Ok(vec![value.form()?]),
            })?);
        }
        Ok(forms)
    }

    #[cold]
    fn unknown(&self, name: Symbol, scope: &Scope) -> Failure {
        let known = scope.names().chain(self.names());
        Failure::new(format!("unknown name `{name}`{}", suggestion(name.as_str(), known)))
    }
}
