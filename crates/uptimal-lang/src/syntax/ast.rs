//! Syntax trees.

use super::{Source, Span, Symbol};
use crate::value::Value;
use std::sync::Arc;

/// An expression, and the name that it is given, if any.
pub struct Statement {
    pub name: Option<Symbol>,
    pub expression: Expression,
}

pub struct Expression {
    pub span: Span,
    pub kind: Box<Kind>,
}

pub enum Kind {
    Constant(Value),
    /// A name, and the built-in value that it has unless the user has defined it.
    Name(Symbol, Option<Value>),
    List(Vec<Expression>),
    Comprehension(Arc<Comprehension>),
    /// Left's and Right's options.
    Options(Vec<Expression>, Vec<Expression>),
    /// Braces with no bar: the options of an impartial game.
    Set(Vec<Expression>),
    Switch(Vec<Expression>),
    /// Braces that have a label, or `pass` as an option.
    Loop(Option<Symbol>, Expression),
    Negative(Expression),
    Not(Expression),
    /// Operators of one precedence, applied from the left.
    Chain(Expression, Vec<(Operator, Expression)>),
    /// `a < b <= c` holds when each neighbouring pair does.
    Comparisons(Expression, Vec<(Comparison, Expression)>),
    If(Expression, Expression, Expression),
    Lambda(Arc<Lambda>),
    Call(Expression, Vec<Argument>),
    Field(Expression, Symbol),
    Index(Expression, Expression),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Range,
    Add,
    Subtract,
    PlusMinus,
    Sides,
    Ordinal,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Confused,
    LessOrConfused,
    GreaterOrConfused,
    In,
}

pub struct Comprehension {
    pub item: Expression,
    pub clauses: Vec<Clause>,
}

pub enum Clause {
    For(Pattern, Expression),
    If(Expression),
}

pub enum Pattern {
    Name(Symbol),
    /// Takes a list apart.
    List(Vec<Pattern>),
}

pub struct Lambda {
    pub name: Option<Symbol>,
    pub parameters: Vec<Pattern>,
    pub body: Expression,
    pub source: Arc<Source>,
    pub span: Span,
}

pub struct Argument {
    pub keyword: Option<Symbol>,
    pub value: Expression,
}

impl Drop for Expression {
    fn drop(&mut self) {
        let kind = std::mem::replace(&mut *self.kind, Kind::List(Vec::new()));
        uptimal::internal::grow_stack(|| drop(kind));
    }
}
