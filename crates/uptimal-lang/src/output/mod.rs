//! Writing results, in each format.

pub mod csv;
mod document;
pub mod json;
mod text;

pub use document::{Document, Table};

use crate::failure::Result;
use crate::value::Value;
use text::Writer;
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
        let style = match self.format {
            Format::Text | Format::Csv => Style::Text,
            Format::Unicode => Style::Unicode,
            Format::Latex => Style::Latex,
        };
        let text = if self.format == Format::Csv {
            csv::write(value)?
        } else {
            let mut writer = Writer::new(style, (self.shorten && !self.json).then_some(READABLE));
            writer.result(value)?;
            if writer.was_shortened {
                writer.text += "\n(Shortened; output to a file or a pipe never is.";
                writer.text += match value {
                    Value::Game(_) => {
                        " named(_) gives this game whole, with its shared subgames named.)"
                    }
                    _ => " _ is this answer, and named(G) writes a large game compactly.)",
                };
            }
            writer.text
        };
        if self.json { json::line(value, text) } else { Ok(text) }
    }
}

/// A value as plain text, whole.
pub fn plain(value: &Value) -> Result<String> {
    Output::default().write(value)
}

/// A value in about `room` bytes, and whether it had to be shortened for that.
pub fn abridged(value: &Value, style: Style, room: usize) -> Result<(String, bool)> {
    let mut writer = Writer::new(style, Some(room));
    writer.value(value)?;
    Ok((writer.text, writer.was_shortened))
}

/// A value as it is quoted in a message: short, and without evaluating any game.
pub fn brief(value: &Value) -> String {
    const LENGTH: usize = 60;
    let mut writer = Writer::new(Style::Text, Some(LENGTH));
    writer.as_given = true;
    let failed = writer.value(value).is_err();
    let line = writer.text.lines().next().unwrap_or_default();
    let kept = &line[..line.floor_char_boundary(2 * LENGTH)];
    if failed || kept.len() < writer.text.len() { format!("{kept}...") } else { writer.text }
}
