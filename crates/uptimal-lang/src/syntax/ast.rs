//! Syntax trees. `C` is the type of their constants, which the parser gets from a [`Vocabulary`].

use super::Symbol;
use crate::failure::Result;
use crate::source::{Source, Span};
use std::sync::Arc;
use uptimal::{Form, Integer, Natural};
use uptimal_values::limits::grow_stack;

/// Makes the constants of a tree, so that they are ready to use though the parser knows nothing of values.
pub trait Vocabulary<C> {
    /// The built-in function or constant with this name.
    fn built_in(&self, name: &str) -> Option<C>;
    fn fraction(&self, numerator: Integer, denominator: Natural) -> Result<C>;
    fn game(&self, form: Form) -> C;
    fn text(&self, text: String) -> C;
}

/// An expression, and the name that it is given, if any.
pub struct Statement<C> {
    pub name: Option<Symbol>,
    pub expression: Expression<C>,
}

pub struct Expression<C> {
    pub span: Span,
    pub kind: Box<Kind<C>>,
}

pub enum Kind<C> {
    Constant(C),
    /// A name, and the built-in value that it has unless the user has defined it.
    Name(Symbol, Option<C>),
    List(Vec<Expression<C>>),
    Comprehension(Arc<Comprehension<C>>),
    /// Left's and Right's options.
    Options(Vec<Expression<C>>, Vec<Expression<C>>),
    /// Braces with no bar: the options of an impartial game.
    Set(Vec<Expression<C>>),
    Switch(Vec<Expression<C>>),
    /// Braces that have a label, or `pass` as an option.
    Loop(Option<Symbol>, Expression<C>),
    Negative(Expression<C>),
    Not(Expression<C>),
    /// Operators of one precedence, applied from the left.
    Chain(Expression<C>, Vec<(Operator, Expression<C>)>),
    /// `a < b <= c` holds when each neighbouring pair does.
    Comparisons(Expression<C>, Vec<(Comparison, Expression<C>)>),
    If(Expression<C>, Expression<C>, Expression<C>),
    Lambda(Arc<Lambda<C>>),
    Call(Expression<C>, Vec<Argument<C>>),
    Field(Expression<C>, Symbol),
    Index(Expression<C>, Expression<C>),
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

pub struct Comprehension<C> {
    pub item: Expression<C>,
    pub clauses: Vec<Clause<C>>,
}

pub enum Clause<C> {
    For(Pattern, Expression<C>),
    If(Expression<C>),
}

pub enum Pattern {
    Name(Symbol),
    /// Takes a list apart.
    List(Vec<Pattern>),
}

pub struct Lambda<C> {
    pub name: Option<Symbol>,
    pub parameters: Vec<Pattern>,
    pub body: Expression<C>,
    pub source: Arc<Source>,
    pub span: Span,
}

pub struct Argument<C> {
    pub keyword: Option<Symbol>,
    pub value: Expression<C>,
}

impl<C> Drop for Expression<C> {
    fn drop(&mut self) {
        let kind = std::mem::replace(&mut *self.kind, Kind::List(Vec::new()));
        grow_stack(|| drop(kind));
    }
}
