//! Source text, and places in it.

/// A script, an argument or a line of the REPL.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// Whether another script imports it.
    pub is_imported: bool,
}

impl Source {
    pub fn new(name: &str, text: String) -> Source {
        Source { name: name.to_string(), text, is_imported: false }
    }
}

/// A stretch of a source, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn range(self) -> std::ops::Range<usize> {
        self.start..self.end
    }
}

/// The line, counted from 1, that has the byte at `place`.
pub fn line_of(text: &str, place: usize) -> usize {
    text[..place].matches('\n').count() + 1
}
