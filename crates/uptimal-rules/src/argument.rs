//! What a built-in game is called with.

use crate::graphs::Graph;
use std::fmt;
use uptimal_values::{Error, Natural, Result};

/// One argument of the call that makes a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Argument {
    /// It is left out.
    Absent,
    /// True or false.
    Flag(bool),
    /// A whole number.
    Count(u64),
    /// Whole numbers, such as heaps or vertices.
    Counts(Vec<Natural>),
    /// Rows of integers.
    Rows(Vec<Vec<i64>>),
    /// A drawing, a code or a list of edges.
    Text(String),
    /// A graph.
    Graph(Graph),
}

impl Argument {
    /// [`Argument::Counts`], from any kind of whole number.
    pub fn counts(counts: impl IntoIterator<Item = impl Into<Natural>>) -> Argument {
        Argument::Counts(counts.into_iter().map(Into::into).collect())
    }
}

impl fmt::Display for Argument {
    /// Writes it as the language does.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Argument::Absent => f.write_str("none"),
            Argument::Flag(flag) => flag.fmt(f),
            Argument::Count(count) => count.fmt(f),
            Argument::Counts(counts) => write!(f, "[{}]", crate::action::listed(counts, ", ")),
            Argument::Rows(rows) => write!(f, "{rows:?}"),
            Argument::Text(text) => write!(f, "{text:?}"),
            Argument::Graph(graph) => graph.fmt(f),
        }
    }
}

/// The arguments of one call, read by their places. One that may be left out reads as false or as empty.
#[derive(Clone, Copy)]
pub struct Arguments<'a>(pub &'a [Argument]);

impl<'a> Arguments<'a> {
    /// The argument at `place`, as it is.
    pub fn get(self, place: usize) -> &'a Argument {
        self.0.get(place).unwrap_or(&Argument::Absent)
    }

    fn is_not(self, place: usize, wanted: &str) -> Error {
        Error::invalid(format!(
            "argument {} must be {wanted}, but is {}",
            place + 1,
            self.get(place)
        ))
    }

    /// True or false.
    pub fn flag(self, place: usize) -> Result<bool> {
        match self.get(place) {
            Argument::Absent => Ok(false),
            Argument::Flag(flag) => Ok(*flag),
            _ => Err(self.is_not(place, "true or false")),
        }
    }

    /// A whole number.
    pub fn count<N: TryFrom<u64>>(self, place: usize) -> Result<N> {
        let count = if let Argument::Count(count) = self.get(place) {
            N::try_from(*count).ok()
        } else {
            None
        };
        count.ok_or_else(|| self.is_not(place, "a whole number"))
    }

    /// Whole numbers.
    pub fn counts<N: TryFrom<Natural>>(self, place: usize) -> Result<Vec<N>> {
        let counts = match self.get(place) {
            Argument::Absent => Some(Vec::new()),
            Argument::Counts(counts) => {
                counts.iter().map(|count| count.clone().try_into().ok()).collect()
            }
            _ => None,
        };
        counts.ok_or_else(|| self.is_not(place, "a list of whole numbers below 2^64"))
    }

    /// Rows of integers.
    pub fn rows(self, place: usize) -> Result<&'a [Vec<i64>]> {
        match self.get(place) {
            Argument::Rows(rows) => Ok(rows),
            _ => Err(self.is_not(place, "rows of integers")),
        }
    }

    /// A text.
    pub fn text(self, place: usize) -> Result<&'a str> {
        match self.get(place) {
            Argument::Absent => Ok(""),
            Argument::Text(text) => Ok(text),
            _ => Err(self.is_not(place, "a text")),
        }
    }

    /// A graph.
    pub fn graph(self, place: usize) -> Result<&'a Graph> {
        match self.get(place) {
            Argument::Graph(graph) => Ok(graph),
            _ => Err(self.is_not(place, "a graph")),
        }
    }
}
