//! Writing results, in each format.

pub mod csv;
pub mod json;
pub mod rows;

use crate::failure::Result;
use crate::value::{Value, Writer};
use uptimal::Style;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Unicode,
    Latex,
    Csv,
}

/// How results are written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Output {
    pub format: Format,
    /// One JSON object for each result, whose `text` is in `format`.
    pub json: bool,
    /// Whether a person is reading, so that what is too large to read is shortened.
    pub shorten: bool,
}

/// About a screenful.
const READABLE: usize = 1500;

impl Output {
    pub fn write(&self, value: &Value) -> Result<String> {
        let (mut text, was_shortened) = self.text(value)?;
        if was_shortened {
            text += "\n(Shortened; output to a file or a pipe never is.";
            text += match value {
                Value::Game(_) => {
                    " named(_) gives this game whole, with its shared subgames named.)"
                }
                _ => " _ is this answer, and named(G) writes a large game compactly.)",
            };
        }
        if self.json { json::line(value, text) } else { Ok(text) }
    }

    /// The value alone in this format, and whether it was shortened.
    pub fn text(&self, value: &Value) -> Result<(String, bool)> {
        let style = match self.format {
            Format::Csv => return Ok((csv::write(value)?, false)),
            Format::Text => Style::Text,
            Format::Unicode => Style::Unicode,
            Format::Latex => Style::Latex,
        };
        let mut writer = Writer::new(style, (self.shorten && !self.json).then_some(READABLE));
        writer.result(value)?;
        Ok((writer.text, writer.was_shortened))
    }
}
