//! A place in the source. There is no lexer, since `*`, `-` and `v` mean one thing where an operand is
//! expected and another after one.

use crate::failure::{Failure, Result};
use crate::source::Span;
use uptimal_values::notation::literal::{is_minus, is_name_char, is_star};

pub const KEYWORDS: [&str; 8] = ["if", "then", "else", "for", "in", "and", "or", "not"];

/// Spaces of every kind, with the invisible characters that editors and web pages leave behind.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}')
}

/// If `text` starts a string: its length with its quotes, or `None` if it is never closed.
///
/// Word processors curl one quote of a pair or both, so a curly quote may end any string. It does not if it pairs with
/// one inside the string, or if what follows it could not follow a string.
pub fn string_length(text: &str) -> Option<Option<usize>> {
    let mut chars = text.char_indices();
    let first = chars.next()?.1;
    let (straight, opening, closing) = match first {
        '"' | '“' | '”' | '„' => ('"', '“', '”'),
        '\'' | '‘' | '’' => ('\'', '‘', '’'),
        _ => return None,
    };
    let (mut open, mut first_end) = (0, None);
    while let Some((place, c)) = chars.next() {
        let end = place + c.len_utf8();
        let goes_on = || {
            let rest = text[end..].trim_start_matches([' ', '\u{a0}']);
            let word = rest.split(|c| !is_name_char(c)).next().unwrap_or_default();
            text[end..].starts_with(straight) || !(word.is_empty() || KEYWORDS.contains(&word))
        };
        match c {
            '\\' => drop(chars.next()),
            _ if c == straight => return Some(Some(end)),
            _ if c == opening && (goes_on() || first == '"') => open += 1,
            _ if c == closing && open > 0 => {
                (open, first_end) = (open - 1, first_end.or(Some(end)))
            }
            _ if (c == opening || c == closing) && !goes_on() => return Some(Some(end)),
            _ => {}
        }
    }
    Some(first_end)
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// The source, up to the end of the statement.
    pub text: &'a str,
    pub place: usize,
    /// Where the last thing that was read ends.
    pub last_end: usize,
}

impl<'a> Cursor<'a> {
    /// What is left, after any spaces and comments.
    pub fn rest(&mut self) -> &'a str {
        loop {
            let rest = self.text[self.place..].trim_start_matches(is_space);
            self.place = self.text.len() - rest.len();
            if !rest.starts_with('#') {
                return rest;
            }
            self.place += rest.find('\n').unwrap_or(rest.len());
        }
    }

    /// What follows the last thing read, with no space skipped.
    pub fn adjacent(&self) -> &'a str {
        &self.text[self.last_end..]
    }

    pub fn start(&mut self) -> usize {
        self.rest();
        self.place
    }

    pub fn advance(&mut self, bytes: usize) {
        self.place += bytes;
        self.last_end = self.place;
    }

    pub fn span_from(&self, start: usize) -> Span {
        Span { start, end: self.last_end.max(start) }
    }

    /// Reads `symbol` if it is next. A minus or an asterisk in it stands for the typeset ones too.
    pub fn eat(&mut self, symbol: &str) -> bool {
        if symbol.starts_with(is_name_char) {
            return self
                .word()
                .filter(|word| *word == symbol)
                .map(|word| self.advance(word.len()))
                .is_some();
        }
        let rest = self.rest();
        let mut found = rest.chars();
        let same = |wanted: char| {
            found.next().is_some_and(|c| {
                c == wanted || wanted == '-' && is_minus(c) || wanted == '*' && is_star(c)
            })
        };
        let matched = symbol.chars().all(same);
        if matched {
            self.advance(rest.len() - found.as_str().len());
        }
        matched
    }

    pub fn sees(&self, symbol: &str) -> bool {
        self.clone().eat(symbol)
    }

    pub fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    /// The name or keyword that is next, which is not read yet.
    pub fn word(&mut self) -> Option<&'a str> {
        let rest = self.rest();
        let word = &rest[..rest.find(|c| !is_name_char(c)).unwrap_or(rest.len())];
        word.starts_with(|c: char| !c.is_ascii_digit()).then_some(word)
    }

    pub fn name(&mut self) -> Option<&'a str> {
        self.word().filter(|word| !KEYWORDS.contains(word)).inspect(|word| self.advance(word.len()))
    }

    /// Reads a string in quotes, if one is next.
    pub fn string(&mut self) -> Option<String> {
        let rest = self.rest();
        let length = string_length(rest)??;
        self.advance(length);
        Some(unquote(&rest[..length]))
    }

    /// A failure at what is next, which is not `wanted`.
    pub fn expected(&mut self, wanted: &str) -> Failure {
        let rest = self.rest();
        let found = self.word().unwrap_or(&rest[..rest.ceil_char_boundary(1)]);
        let span = Span { start: self.place, end: self.place + found.len() };
        let hint = super::hints::of(&self.text[..self.last_end], found, rest);
        if found.is_empty() {
            return Failure::new(format!("expected {wanted}, but the statement ends{hint}"))
                .at(span);
        }
        let shown = if found.contains(char::is_control) {
            found.escape_debug().to_string()
        } else {
            found.into()
        };
        Failure::new(format!("expected {wanted}, but found `{shown}`{hint}")).at(span)
    }
}

/// The text between the quotes, with `\n` and `\t` as usual and `\` before a quote or itself dropped.
fn unquote(quoted: &str) -> String {
    let mut chars = quoted.chars();
    chars.next();
    chars.next_back();
    let mut text = String::new();
    while let Some(c) = chars.next() {
        match (c, chars.clone().next()) {
            ('\\', Some(next)) if "nt\\\"'“”‘’".contains(next) => {
                chars.next();
                text.push(match next {
                    'n' => '\n',
                    't' => '\t',
                    other => other,
                });
            }
            _ => text.push(c),
        }
    }
    text
}
