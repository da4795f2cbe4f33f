//! `where a = ..., f(x) = ...`, and where its list of names ends.

use super::Symbol;
use super::ast::{Binding, Clause, Expression, Kind, Pattern};
use super::cursor::{Cursor, string_length};
use super::parser::Parser;
use crate::failure::{Failure, Result};
use crate::source::Span;
use uptimal::limits::poll;

impl<C> Parser<'_, C> {
    /// `body`, with the local names that follow it.
    pub(super) fn with_locals(&mut self, mut body: Expression<C>) -> Result<Expression<C>> {
        if !self.cursor.eat("where") {
            return Ok(body);
        }
        let bindings = match self.setting.is_argument {
            true => self.bindings_among_arguments(&mut body)?,
            false => self.bindings(usize::MAX)?,
        };
        Ok(self.finish(body.span.start, Kind::Where(body, bindings)))
    }

    /// `clause`, and the local names that follow it. They come first if the clause uses them.
    pub(super) fn clauses_with_locals(&mut self, mut clause: Clause<C>) -> Result<Vec<Clause<C>>> {
        let bindings = if self.cursor.eat("where") { self.bindings(usize::MAX)? } else { vec![] };
        let is_used = |binding: &Binding<C>| binding.is_used_in(clause.expression());
        let needed = bindings.iter().rposition(is_used).map_or(0, |last| last + 1);
        let mut clauses: Vec<Clause<C>> = bindings.into_iter().map(Clause::Where).collect();
        clauses.insert(needed, clause);
        Ok(clauses)
    }

    /// At least one binding, and at most `most`. A comma that no binding follows belongs to the brackets around.
    fn bindings(&mut self, most: usize) -> Result<Vec<Binding<C>>> {
        let Some(first) = self.binding()? else {
            return Err(self.cursor.expected("a name and `=` after `where`"));
        };
        let mut bindings = vec![first];
        while bindings.len() < most {
            let before = self.cursor;
            let next = if self.cursor.eat(",") { self.binding()? } else { None };
            let Some(next) = next else {
                self.cursor = before;
                break;
            };
            bindings.push(next);
        }
        if self.cursor.sees("where") {
            let start = self.cursor.start();
            let message = "ambiguous: this `where` could belong to the last name or to the whole \
                           expression: put brackets round what it belongs to, or write a comma";
            return Err(Failure::new(message).at(Span { start, end: start + "where".len() }));
        }
        Ok(bindings)
    }

    fn binding(&mut self) -> Result<Option<Binding<C>>> {
        let (pattern, value) = match self.function_head() {
            Some(head) => (Pattern::Name(head.name), self.local_function(head)?),
            None => {
                match self.attempt(|parser| parser.pattern(0).filter(|_| parser.eat_equals())) {
                    Some(pattern) => (pattern, self.without_locals()?),
                    None => return Ok(None),
                }
            }
        };
        Ok(Some(Binding { pattern, value, like_keyword: None }))
    }

    /// In `f(a + b where a = 1, b = 2, by = g)` the names go on to the last that `body` uses, since a later one would
    /// be of no use. The rest are keyword arguments.
    fn bindings_among_arguments(&mut self, body: &mut Expression<C>) -> Result<Vec<Binding<C>>> {
        let (start, mut keywords, mut count) = (self.cursor, Vec::new(), 1);
        while skip_argument(&mut self.cursor) {
            let (mut rest, place) = (self.cursor, self.cursor.start());
            let keyword = self.keyword();
            keywords
                .push(keyword.map(|name| Span { start: place, end: place + name.as_str().len() }));
            let is_local = match keyword {
                Some(name) => body.mentions(name) && !has_where(&mut rest),
                None if self.function_head().is_some() => true,
                None if self.attempt(|p| p.pattern(0).filter(|_| p.eat_equals())).is_some() => true,
                None => break,
            };
            count = if is_local { keywords.len() + 1 } else { count };
        }
        self.cursor = start;
        let mut bindings = self.bindings(count)?;
        for (place, span) in (1..bindings.len()).zip(keywords) {
            let (earlier, later) = bindings.split_at_mut(place + 1);
            let binding = &mut earlier[place];
            binding.like_keyword = span;
            if let (Some(span), Pattern::Name(name)) = (span, &binding.pattern)
                && !body.mentions(*name)
                && !later.iter_mut().any(|other| other.value.mentions(*name))
            {
                return Err(keyword_or_local(*name, span));
            }
        }
        Ok(bindings)
    }
}

pub fn keyword_or_local(name: Symbol, span: Span) -> Failure {
    let message = format!(
        "ambiguous: `{name}` could be a local name or a keyword argument: put brackets round the \
         expression and its local names"
    );
    Failure::new(message).at(span)
}

/// Moves past the next comma outside brackets, unless the arguments end or another `where` comes first.
fn skip_argument(cursor: &mut Cursor) -> bool {
    !has_where(cursor) && cursor.eat(",")
}

/// Moves to the end of this argument, or to a `where` outside brackets, and tells whether it was that.
fn has_where(cursor: &mut Cursor) -> bool {
    let mut depth = 0;
    loop {
        poll();
        let (word, rest) = (cursor.word(), cursor.rest());
        let Some(next) = rest.chars().next() else { return false };
        match next {
            _ if depth == 0 && word == Some("where") => return true,
            ',' | ')' | ']' | '}' if depth == 0 => return false,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        let length = word.map(str::len).filter(|&length| length > 0);
        cursor.advance(length.or_else(|| string_length(rest)?).unwrap_or(next.len_utf8()));
    }
}

/// The words before each `=` or `(` that follows a `where` in `text`, which may be local names.
pub fn likely_names(text: &str) -> impl Iterator<Item = &str> {
    let after = text.find("where").map_or("", |place| &text[place..]);
    after.match_indices(['=', '(']).filter_map(move |(place, _)| {
        let before = after[..place].trim_end();
        let word = before.rsplit(|c: char| !c.is_alphanumeric()).next();
        word.filter(|_| !after[place..].starts_with("=="))
    })
}
