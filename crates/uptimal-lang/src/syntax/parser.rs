//! Statements and operators, by recursive descent.

use super::ast::{
    Argument, Comparison, Expression, Kind, Lambda, Operator, Pattern, Statement, Vocabulary,
};
use super::cursor::Cursor;
use super::{Symbol, ambiguity};
use crate::failure::{Failure, Result};
use crate::source::{Source, Span};
use std::sync::Arc;
use uptimal::limits::descend;
use uptimal_values::notation::MAX_NESTING;
use uptimal_values::notation::literal::{Literal, overlong_number, too_many_digits};

/// Levels of operators, loosest first. A longer symbol comes before one that it starts with.
enum Level {
    Chain(&'static [(&'static str, Operator)]),
    Not,
    Comparisons,
}

const LEVELS: [Level; 9] = [
    Level::Chain(&[("or", Operator::Or)]),
    Level::Chain(&[("and", Operator::And)]),
    Level::Not,
    Level::Comparisons,
    Level::Chain(&[("..", Operator::Range)]),
    Level::Chain(&[
        ("+-", Operator::PlusMinus),
        ("±", Operator::PlusMinus),
        ("+", Operator::Add),
        ("-", Operator::Subtract),
    ]),
    Level::Chain(&[("&", Operator::Sides)]),
    Level::Chain(&[(":", Operator::Ordinal)]),
    Level::Chain(&[
        ("*", Operator::Multiply),
        ("×", Operator::Multiply),
        ("·", Operator::Multiply),
        ("⋅", Operator::Multiply),
        ("/", Operator::Divide),
        ("%", Operator::Remainder),
    ]),
];

/// The first two are bars where they end an option.
const COMPARISONS: [(&str, Comparison); 17] = [
    ("∥", Comparison::Confused),
    ("‖", Comparison::Confused),
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("≠", Comparison::Unequal),
    ("<>", Comparison::Confused),
    ("⧏", Comparison::LessOrConfused),
    ("⧐", Comparison::GreaterOrConfused),
    ("⩽", Comparison::AtMost),
    ("⩾", Comparison::AtLeast),
    ("<=", Comparison::AtMost),
    ("≤", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("≥", Comparison::AtLeast),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
    ("in", Comparison::In),
];

/// Parses the statement at `span`. `is_defined` tells which names the user has defined.
pub fn parse<C>(
    source: &Arc<Source>,
    span: Span,
    vocabulary: &dyn Vocabulary<C>,
    is_defined: &dyn Fn(Symbol) -> bool,
) -> Result<Statement<C>> {
    if let Some(place) = overlong_number(&source.text[span.range()]) {
        let start = span.start + place;
        return Err(Failure::from(too_many_digits()).at(Span { start, end: start }));
    }
    let cursor = Cursor { text: &source.text[..span.end], place: span.start, last_end: span.start };
    let mut parser = Parser {
        cursor,
        source,
        vocabulary,
        is_defined,
        bound_downs: Vec::new(),
        depth: 0,
        is_in_option: false,
    };
    let first = parser.statement();
    if parser.bound_downs.is_empty() {
        return first;
    }
    // A comprehension binds `v` after its uses, which were read as downs. Now they are names.
    Parser { cursor, depth: 0, is_in_option: false, ..parser }.statement()
}

pub(super) struct Parser<'a, C> {
    pub cursor: Cursor<'a>,
    source: &'a Arc<Source>,
    pub vocabulary: &'a dyn Vocabulary<C>,
    is_defined: &'a dyn Fn(Symbol) -> bool,
    /// The names that this statement binds and that could be read as downs.
    bound_downs: Vec<&'a str>,
    depth: usize,
    /// Whether the innermost brackets are braces.
    is_in_option: bool,
}

impl<'a, C> Parser<'a, C> {
    pub fn finish(&self, start: usize, kind: Kind<C>) -> Expression<C> {
        Expression { span: self.cursor.span_from(start), kind: Box::new(kind) }
    }

    /// Whether the word that is next is a user's name, though it may look like downs.
    pub fn sees_users_name(&mut self) -> bool {
        let is_users =
            |word: &str| self.bound_downs.contains(&word) || (self.is_defined)(Symbol::new(word));
        self.cursor.clone().word().is_some_and(|word| word.starts_with('v') && is_users(word))
    }

    /// Moves on only if `part` succeeds.
    fn attempt<T>(&mut self, part: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (cursor, bound) = (self.cursor, self.bound_downs.len());
        let found = part(self);
        if found.is_none() {
            self.cursor = cursor;
            self.bound_downs.truncate(bound);
        }
        found
    }

    fn eat_equals(&mut self) -> bool {
        !self.cursor.sees("==") && self.cursor.eat("=")
    }

    fn statement(&mut self) -> Result<Statement<C>> {
        let start = self.cursor.start();
        let head = self.attempt(|parser| {
            let name = parser.cursor.name()?;
            let parameters = if parser.cursor.eat("(") {
                parser.bind(name);
                Some(parser.patterns(")", 0)?)
            } else {
                None
            };
            parser.eat_equals().then(|| (Symbol::new(name), parameters))
        });
        let (name, parameters) = head.unzip();
        let expression = match parameters.flatten() {
            Some(parameters) => self.lambda(start, name, parameters)?,
            None => self.expression()?,
        };
        if !self.cursor.rest().is_empty() {
            return Err(self.cursor.expected("an operator or the end of the statement"));
        }
        if let Kind::Lambda(lambda) = &*expression.kind {
            ambiguity::in_definition(lambda, self.is_defined)?;
        }
        Ok(Statement { name, expression })
    }

    fn bind(&mut self, name: &'a str) {
        if Literal::scan(name, false).is_some_and(|(_, length)| length == name.len()) {
            self.bound_downs.push(name);
        }
    }

    /// A name, or names in brackets. It looks only a little way ahead, since most brackets are not
    /// patterns.
    pub fn pattern(&mut self, depth: usize) -> Option<Pattern> {
        for (open, close) in [("(", ")"), ("[", "]")] {
            if depth < 8 && self.cursor.eat(open) {
                return self.patterns(close, depth + 1).map(Pattern::List);
            }
        }
        let name = self.cursor.name()?;
        self.bind(name);
        Some(Pattern::Name(Symbol::new(name)))
    }

    fn patterns(&mut self, close: &str, depth: usize) -> Option<Vec<Pattern>> {
        let mut patterns = Vec::new();
        while !self.cursor.eat(close) {
            patterns.push(self.pattern(depth)?);
            (self.cursor.eat(",") || self.cursor.sees(close)).then_some(())?;
        }
        Some(patterns)
    }

    fn lambda(
        &mut self,
        start: usize,
        name: Option<Symbol>,
        parameters: Vec<Pattern>,
    ) -> Result<Expression<C>> {
        let body = self.expression()?;
        let (source, span) = (self.source.clone(), self.cursor.span_from(start));
        Ok(self
            .finish(start, Kind::Lambda(Arc::new(Lambda { name, parameters, body, source, span }))))
    }

    /// One level of nesting. Brackets were counted beforehand, but `- - - 1` and `x -> x -> x` were not.
    pub fn nested<T>(&mut self, part: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth > 3 * MAX_NESTING {
            let place = self.cursor.start();
            let message = format!("nested too deeply: the limit is {MAX_NESTING}");
            return Err(Failure::new(message).at(Span { start: place, end: place }));
        }
        self.depth += 1;
        let result = descend(|| part(self));
        self.depth -= 1;
        result
    }

    pub fn expression(&mut self) -> Result<Expression<C>> {
        self.expression_or_option(false)
    }

    pub fn expression_or_option(&mut self, is_option: bool) -> Result<Expression<C>> {
        let outer = std::mem::replace(&mut self.is_in_option, is_option);
        let expression = self.nested(|parser| {
            let start = parser.cursor.start();
            let parameters = parser.attempt(|parser| {
                let parameters = match parser.cursor.eat("(") {
                    true => parser.patterns(")", 0)?,
                    false => vec![parser.pattern(0)?],
                };
                (parser.cursor.eat("->") || parser.cursor.eat("→")).then_some(parameters)
            });
            match parameters {
                Some(parameters) => parser.lambda(start, None, parameters),
                None => parser.level(0),
            }
        });
        self.is_in_option = outer;
        expression
    }

    /// An expression whose operators are of level `lowest` or tighter, by precedence climbing.
    fn level(&mut self, lowest: usize) -> Result<Expression<C>> {
        let start = self.cursor.start();
        let not = LEVELS.iter().position(|level| matches!(level, Level::Not)).unwrap_or_default();
        let mut left = if lowest <= not && self.cursor.eat("not") {
            let operand = self.nested(|parser| parser.level(not))?;
            self.finish(start, Kind::Not(operand))
        } else {
            self.prefixed()?
        };
        for (index, level) in LEVELS.iter().enumerate().skip(lowest).rev() {
            left = match level {
                Level::Chain(operators) => self.chain(left, operators, index, Kind::Chain)?,
                Level::Comparisons => self.chain(
                    left,
                    &COMPARISONS[2 * usize::from(self.is_in_option)..],
                    index,
                    Kind::Comparisons,
                )?,
                Level::Not => left,
            };
        }
        Ok(left)
    }

    fn chain<T: Copy>(
        &mut self,
        first: Expression<C>,
        operators: &[(&str, T)],
        level: usize,
        build: impl FnOnce(Expression<C>, Vec<(T, Expression<C>)>) -> Kind<C>,
    ) -> Result<Expression<C>> {
        let mut rest = Vec::new();
        loop {
            let before = self.cursor;
            let Some(&(symbol, operator)) =
                operators.iter().find(|(symbol, _)| self.cursor.eat(symbol))
            else {
                break;
            };
            ambiguity::in_operator(symbol, before, self.cursor)?;
            rest.push((operator, self.level(level + 1)?));
        }
        Ok(if rest.is_empty() { first } else { self.finish(first.span.start, build(first, rest)) })
    }

    /// Items split by commas, up to and with `close`.
    pub fn separated<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.cursor.eat(close) {
            items.push(item(self)?);
            if !self.cursor.eat(",") && !self.cursor.sees(close) {
                return Err(self.cursor.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(items)
    }

    pub fn argument(&mut self) -> Result<Argument<C>> {
        let keyword = self.attempt(|parser| parser.cursor.name().filter(|_| parser.eat_equals()));
        Ok(Argument { keyword: keyword.map(Symbol::new), value: self.expression()? })
    }
}
