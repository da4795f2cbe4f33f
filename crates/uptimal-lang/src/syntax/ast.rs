//! Syntax trees. `C` is the type of their constants, which the parser gets from a [`Vocabulary`].

use super::Symbol;
use crate::failure::Result;
use crate::source::{Source, Span};
use std::sync::Arc;
use uptimal::limits::descend;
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
    /// The names that its functions look up among the definitions when they are called.
    pub read_by_functions: Vec<Symbol>,
}

pub struct Expression<C> {
    pub span: Span,
    pub kind: Box<Kind<C>>,
    /// Whether it has so few levels that it can be evaluated without looking at the stack.
    pub is_shallow: bool,
}

pub enum Kind<C> {
    Constant(C),
    /// A name that is not local, the built-in value that it has unless the user has defined it, and the local names
    /// that it may be a slip for.
    Name(Symbol, Option<C>, Box<[Symbol]>),
    /// A local name, and its slot.
    Local(Symbol, usize),
    /// An expression, and the local names that are worked out before it.
    Where(Expression<C>, Vec<Binding<C>>),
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
    /// `or` if the flag is true, and otherwise `and`. The first operand that equals the flag decides.
    Logic(bool, Vec<Expression<C>>),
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
    Range,
    Add,
    Subtract,
    PlusMinus,
    Sides,
    Ordinal,
    Multiply,
    Divide,
    Quotient,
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
    /// The pattern takes each item of the value in turn.
    For(Binding<C>),
    If(Expression<C>),
    Where(Binding<C>),
}

pub struct Binding<C> {
    pub pattern: Pattern,
    pub value: Expression<C>,
    /// The place of its name, if it is written as a keyword argument would be.
    pub like_keyword: Option<Span>,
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
    /// Whether its name is a local one, which its body sees too.
    pub sees_itself: bool,
    pub is_remembered: bool,
    pub source: Arc<Source>,
    pub span: Span,
}

pub struct Argument<C> {
    pub keyword: Option<Symbol>,
    pub value: Expression<C>,
}

/// A part of a tree that is still being built.
pub fn unshared<T>(part: &mut Arc<T>) -> &mut T {
    Arc::get_mut(part).expect("a tree is not shared until it is whole")
}

impl Pattern {
    /// In the order of their slots.
    pub fn names(&self) -> Vec<Symbol> {
        match self {
            Pattern::Name(name) => vec![*name],
            Pattern::List(patterns) => patterns.iter().flat_map(Pattern::names).collect(),
        }
    }
}

impl<C> Clause<C> {
    pub fn expression(&mut self) -> &mut Expression<C> {
        match self {
            Clause::For(binding) | Clause::Where(binding) => &mut binding.value,
            Clause::If(condition) => condition,
        }
    }
}

impl<C> Binding<C> {
    pub fn is_used_in(&self, expression: &mut Expression<C>) -> bool {
        self.pattern.names().into_iter().any(|name| expression.mentions(name))
    }
}

impl<C> Expression<C> {
    /// Whether `name` occurs in this, whose names are not resolved yet, at a place where this does not bind it.
    pub fn mentions(&mut self, name: Symbol) -> bool {
        let binds = |pattern: &Pattern| pattern.names().contains(&name);
        // A binding hides the name from what follows it.
        let decides = |binding: &mut Binding<C>| match binding.value.mentions(name) {
            true => Some(true),
            false => binds(&binding.pattern).then_some(false),
        };
        descend(|| match &mut *self.kind {
            Kind::Name(other, ..) => *other == name,
            Kind::Lambda(lambda)
                if lambda.name == Some(name) || lambda.parameters.iter().any(binds) =>
            {
                false
            }
            Kind::Where(body, bindings) => {
                bindings.iter_mut().find_map(decides).unwrap_or_else(|| body.mentions(name))
            }
            Kind::Comprehension(comprehension) => {
                let Comprehension { item, clauses } = unshared(comprehension);
                let decided = clauses.iter_mut().find_map(|clause| match clause {
                    Clause::For(binding) | Clause::Where(binding) => decides(binding),
                    Clause::If(condition) => condition.mentions(name).then_some(true),
                });
                decided.unwrap_or_else(|| item.mentions(name))
            }
            kind => kind.children().into_iter().any(|child| child.mentions(name)),
        })
    }
}

impl<C> Kind<C> {
    /// The expressions that are directly inside this one.
    pub fn children(&mut self) -> Vec<&mut Expression<C>> {
        use std::iter::once;
        match self {
            Kind::Constant(_) | Kind::Name(..) | Kind::Local(..) => Vec::new(),
            Kind::List(items) | Kind::Set(items) | Kind::Switch(items) | Kind::Logic(_, items) => {
                items.iter_mut().collect()
            }
            Kind::Loop(_, only) | Kind::Negative(only) | Kind::Not(only) | Kind::Field(only, _) => {
                vec![only]
            }
            Kind::Where(body, rest) => {
                once(body).chain(rest.iter_mut().map(|b| &mut b.value)).collect()
            }
            Kind::Comprehension(comprehension) => {
                let Comprehension { item, clauses } = unshared(comprehension);
                once(item).chain(clauses.iter_mut().map(Clause::expression)).collect()
            }
            Kind::Options(left, right) => left.iter_mut().chain(right).collect(),
            Kind::Chain(first, rest) => {
                once(first).chain(rest.iter_mut().map(|r| &mut r.1)).collect()
            }
            Kind::Comparisons(first, rest) => {
                once(first).chain(rest.iter_mut().map(|r| &mut r.1)).collect()
            }
            Kind::If(condition, chosen, otherwise) => vec![condition, chosen, otherwise],
            Kind::Lambda(lambda) => vec![&mut unshared(lambda).body],
            Kind::Call(callee, rest) => {
                once(callee).chain(rest.iter_mut().map(|a| &mut a.value)).collect()
            }
            Kind::Index(owner, index) => vec![owner, index],
        }
    }
}

impl<C> Drop for Expression<C> {
    fn drop(&mut self) {
        let kind = std::mem::replace(&mut *self.kind, Kind::List(Vec::new()));
        grow_stack(|| drop(kind));
    }
}
