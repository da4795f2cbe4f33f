//! Statements and operators, by recursive descent.

use super::ast::{
    Argument, Comparison, Expression, Kind, Lambda, Operator, Pattern, Statement, Vocabulary,
};
use super::cursor::Cursor;
use super::{Symbol, ambiguity, locals, resolve};
use crate::failure::{Failure, Result};
use crate::source::{Source, Span};
use std::sync::Arc;
use uptimal::limits::descend;
use uptimal_values::notation::MAX_NESTING;
use uptimal_values::notation::literal::{Literal, overlong_number, too_many_digits};

/// Levels of operators, loosest first. A longer symbol comes before one that it starts with.
enum Level {
    /// The word, and the value of an operand that decides the whole.
    Logic(&'static str, bool),
    Chain(&'static [(&'static str, Operator)]),
    Not,
    Comparisons,
}

const LEVELS: [Level; 9] = [
    Level::Logic("or", true),
    Level::Logic("and", false),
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
        ("//", Operator::Quotient),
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
    let mut parser = Parser::new(source, span, vocabulary, is_defined);
    let cursor = parser.cursor;
    let first = parser.statement();
    if first.is_err() {
        // To read `v*n` as a game fails before the `where` that names `v` is reached.
        locals::likely_names(&source.text[span.range()]).for_each(|name| parser.bind(name));
    }
    if parser.bound_downs.is_empty() {
        return first;
    }
    // A comprehension or `where` binds `v` after its uses, which were read as downs. Now they are names.
    Parser { cursor, depth: 0, setting: Setting::default(), ..parser }.statement()
}

/// The name that the statement at `span` defines, whether or not the rest of it can be read.
pub fn defined_name<C>(
    source: &Arc<Source>,
    span: Span,
    vocabulary: &dyn Vocabulary<C>,
) -> Option<Symbol> {
    let mut parser = Parser::new(source, span, vocabulary, &|_| false);
    parser.function_head().map(|head| head.name).or_else(|| parser.keyword())
}

/// The file that the statement at `span` names, if it is `import "file"`.
pub fn import(text: &str, span: Span) -> Option<Result<String>> {
    let mut cursor = Cursor { text: &text[..span.end], place: span.start, last_end: span.start };
    cursor.eat("import").then_some(())?;
    let file = cursor.string();
    if file.is_none() && cursor.clone().name().is_some_and(|name| name != "where") {
        return Some(Err(cursor.expected("the name of a file, in quotes")));
    }
    let is_whole = cursor.rest().is_empty();
    file.map(
        |file| if is_whole { Ok(file) } else { Err(cursor.expected("the end of the statement")) },
    )
}

/// What surrounds an expression.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    /// Whether the innermost brackets are braces.
    pub is_option: bool,
    /// Whether they are those of a call.
    pub is_argument: bool,
    /// Whether a `where` after it belongs to something larger.
    pub leaves_where: bool,
}

/// `f(x, y) =`, perhaps after `remember`.
pub(super) struct Head {
    start: usize,
    pub name: Symbol,
    parameters: Vec<Pattern>,
    is_remembered: bool,
}

pub(super) struct Parser<'a, C> {
    pub cursor: Cursor<'a>,
    source: &'a Arc<Source>,
    pub vocabulary: &'a dyn Vocabulary<C>,
    is_defined: &'a dyn Fn(Symbol) -> bool,
    /// The names that this statement binds and that could be read as downs.
    bound_downs: Vec<&'a str>,
    depth: usize,
    pub setting: Setting,
}

impl<'a, C> Parser<'a, C> {
    fn new(
        source: &'a Arc<Source>,
        span: Span,
        vocabulary: &'a dyn Vocabulary<C>,
        is_defined: &'a dyn Fn(Symbol) -> bool,
    ) -> Self {
        let text = &source.text[..span.end];
        Parser {
            cursor: Cursor { text, place: span.start, last_end: span.start },
            source,
            vocabulary,
            is_defined,
            bound_downs: Vec::new(),
            depth: 0,
            setting: Setting::default(),
        }
    }

    pub fn finish(&self, start: usize, kind: Kind<C>) -> Expression<C> {
        Expression { span: self.cursor.span_from(start), kind: Box::new(kind), is_shallow: false }
    }

    /// Whether the word that is next is a user's name, though it may look like downs.
    pub fn sees_users_name(&mut self) -> bool {
        let is_users =
            |word: &str| self.bound_downs.contains(&word) || (self.is_defined)(Symbol::new(word));
        self.cursor.clone().word().is_some_and(|word| word.starts_with('v') && is_users(word))
    }

    /// Moves on only if `part` succeeds.
    pub fn attempt<T>(&mut self, part: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (cursor, bound) = (self.cursor, self.bound_downs.len());
        let found = part(self);
        if found.is_none() {
            self.cursor = cursor;
            self.bound_downs.truncate(bound);
        }
        found
    }

    pub fn eat_equals(&mut self) -> bool {
        !self.cursor.sees("==") && self.cursor.eat("=")
    }

    /// Reads `name =`.
    pub fn keyword(&mut self) -> Option<Symbol> {
        self.attempt(|parser| parser.cursor.name().filter(|_| parser.eat_equals())).map(Symbol::new)
    }

    pub fn function_head(&mut self) -> Option<Head> {
        self.attempt(|parser| {
            let start = parser.cursor.start();
            let first = parser.cursor.name()?;
            let second = if first == "remember" { parser.cursor.name() } else { None };
            let name = second.unwrap_or(first);
            parser.cursor.eat("(").then(|| parser.bind(name))?;
            let parameters = parser.patterns(")", 0)?;
            let (name, is_remembered) = (Symbol::new(name), second.is_some());
            parser.eat_equals().then_some(Head { start, name, parameters, is_remembered })
        })
    }

    fn function(&mut self, head: Head, body: Expression<C>, sees_itself: bool) -> Expression<C> {
        let Head { start, name, parameters, is_remembered } = head;
        let lambda = self.lambda(start, parameters, body);
        let lambda = Lambda { name: Some(name), sees_itself, is_remembered, ..lambda };
        self.finish(start, Kind::Lambda(Arc::new(lambda)))
    }

    pub fn local_function(&mut self, head: Head) -> Result<Expression<C>> {
        let body = self.without_locals()?;
        Ok(self.function(head, body, true))
    }

    fn statement(&mut self) -> Result<Statement<C>> {
        let (name, mut expression) = match self.function_head() {
            Some(head) => {
                let body = self.expression()?;
                (Some(head.name), self.function(head, body, false))
            }
            None => (self.keyword(), self.expression()?),
        };
        if !self.cursor.rest().is_empty() {
            return Err(self.cursor.expected("an operator or the end of the statement"));
        }
        if let Kind::Lambda(lambda) = &*expression.kind {
            ambiguity::in_definition(lambda, self.is_defined)?;
        }
        let read_by_functions = resolve::resolve(&mut expression, self.is_defined)?;
        Ok(Statement { name, expression, read_by_functions })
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

    fn lambda(&self, start: usize, parameters: Vec<Pattern>, body: Expression<C>) -> Lambda<C> {
        let (source, span) = (self.source.clone(), self.cursor.span_from(start));
        Lambda {
            name: None,
            parameters,
            body,
            sees_itself: false,
            is_remembered: false,
            source,
            span,
        }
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
        self.expression_in(Setting::default())
    }

    /// An expression that ends before any `where`.
    pub fn without_locals(&mut self) -> Result<Expression<C>> {
        self.expression_in(Setting { leaves_where: true, ..self.setting })
    }

    pub fn expression_in(&mut self, setting: Setting) -> Result<Expression<C>> {
        let outer = std::mem::replace(&mut self.setting, setting);
        let expression = self.nested(|parser| {
            let start = parser.cursor.start();
            let parameters = parser.attempt(|parser| {
                let parameters = match parser.cursor.eat("(") {
                    true => parser.patterns(")", 0)?,
                    false => vec![parser.pattern(0)?],
                };
                (parser.cursor.eat("->") || parser.cursor.eat("→")).then_some(parameters)
            });
            if let Some(parameters) = parameters {
                let body = parser.expression_in(Setting { is_option: false, ..setting })?;
                let lambda = parser.lambda(start, parameters, body);
                return Ok(parser.finish(start, Kind::Lambda(Arc::new(lambda))));
            }
            let body = parser.level(0)?;
            if setting.leaves_where { Ok(body) } else { parser.with_locals(body) }
        });
        self.setting = outer;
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
                Level::Logic(word, decisive) => {
                    self.chain(left, &[(*word, ())], index, |first, rest| {
                        let rest = rest.into_iter().map(|((), operand)| operand);
                        Kind::Logic(*decisive, [first].into_iter().chain(rest).collect())
                    })?
                }
                Level::Chain(operators) => self.chain(left, operators, index, Kind::Chain)?,
                Level::Comparisons => self.chain(
                    left,
                    &COMPARISONS[2 * usize::from(self.setting.is_option)..],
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
        let setting = Setting { is_argument: true, ..Setting::default() };
        Ok(Argument { keyword: self.keyword(), value: self.expression_in(setting)? })
    }
}
