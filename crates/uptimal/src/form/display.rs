//! Writing a form as it was given.

use super::{Form, Kind, View};
use std::fmt::{self, Write};
use uptimal_values::limits;
use uptimal_values::notation::Style;

impl fmt::Display for Form {
    /// Writes an expression that builds this form again.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        limits::descend(|| match self.view() {
            View::Canonical(game) => game.fmt(f),
            View::Built(Kind::Position(position)) => position.fmt(f),
            View::Built(Kind::Options([left, right])) => {
                write!(f, "{{{}|{}}}", Listed(left), Listed(right))
            }
            View::Built(Kind::Sum(a, b)) => match b.view() {
                View::Built(Kind::Negative(inner)) => write!(f, "{a} - {}", Operand(inner)),
                _ => write!(f, "{a} + {b}"),
            },
            View::Built(Kind::Negative(inner)) => write!(f, "-{}", Operand(inner)),
            View::Built(Kind::Ordinal { base, branch }) => {
                write!(f, "{} : {}", Operand(base), Operand(branch))
            }
        })
    }
}

impl fmt::Debug for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Form {
    /// This form as it was given, cut off with `...` after about `bytes` bytes.
    pub fn abridged(&self, bytes: usize) -> String {
        if let Some(game) = self.as_canonical() {
            return game.styled(Style::Text).shortened(bytes);
        }
        let mut capped = Capped { text: String::new(), room: bytes };
        if write!(capped, "{self}").is_err() {
            capped.text.push_str("...");
        }
        capped.text
    }
}

struct Capped {
    text: String,
    room: usize,
}

impl Write for Capped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let kept = text.floor_char_boundary(self.room);
        self.text.push_str(&text[..kept]);
        self.room -= kept;
        if kept == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

struct Listed<'a>(&'a [Form]);

impl fmt::Display for Listed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut forms = self.0.iter();
        forms.next().map_or(Ok(()), |first| first.fmt(f))?;
        forms.try_for_each(|form| write!(f, ",{form}"))
    }
}

/// A form in parentheses, if it needs them beside an operator.
struct Operand<'a>(&'a Form);

impl fmt::Display for Operand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.view() {
            View::Built(Kind::Sum(..) | Kind::Ordinal { .. }) => write!(f, "({})", self.0),
            _ => self.0.fmt(f),
        }
    }
}
