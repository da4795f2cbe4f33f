//! Values and documents as plain text, Unicode or LaTeX.

use super::document::{Block, Document, Piece};
use super::{Function, List, Table, Value};
use crate::failure::Result;
use crate::syntax::string_length;
use std::cmp::Ordering;
use uptimal::limits::{descend, poll, reserve};
use uptimal::{Game, Style};
use uptimal_draw::unstable::{escape_latex, escape_latex_in_maths};

/// The rows of a table that are shown to a person.
const READABLE_ROWS: u64 = 200;

/// A value as plain text, whole.
pub fn plain(value: &Value) -> Result<String> {
    let mut writer = Writer::new(Style::Text, None);
    writer.result(value)?;
    Ok(writer.text)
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

pub struct Writer {
    pub text: String,
    style: Style,
    /// The length at which one value is shortened.
    room: Option<usize>,
    pub was_shortened: bool,
    /// Whether games are written as they were given, and so need not be evaluated.
    as_given: bool,
}

impl Writer {
    pub fn new(style: Style, room: Option<usize>) -> Writer {
        Writer { text: String::new(), style, room, was_shortened: false, as_given: false }
    }

    fn is_latex(&self) -> bool {
        self.style == Style::Latex
    }

    fn push(&mut self, text: &str) {
        if self.text.len() + text.len() > self.text.capacity() {
            reserve(2 * (self.text.len() + text.len()));
        }
        self.text.push_str(text);
    }

    /// Text that must stay text. In LaTeX it is for text mode.
    fn words(&mut self, text: &str) {
        if self.is_latex() { self.push(&escape_latex(text)) } else { self.push(text) }
    }

    /// The same for maths mode, in the font of `command`.
    fn escaped(&mut self, command: &str, text: &str) {
        if self.is_latex() {
            self.push(&escape_latex_in_maths(command, text))
        } else {
            self.push(text)
        }
    }

    /// The whole result of a statement, where a string needs no quotes. One of several lines is a report.
    pub fn result(&mut self, value: &Value) -> Result<()> {
        match value {
            Value::Text(text) if text.contains('\n') => self.words(text),
            Value::Text(text) => self.escaped("text", text),
            Value::Function(Function::Builtin(builtin)) => {
                self.words(&builtin.printed.map_or_else(|| builtin.help(), |printed| printed()))
            }
            _ => self.value(value)?,
        }
        Ok(())
    }

    pub fn value(&mut self, value: &Value) -> Result<()> {
        match value {
            Value::Number(number) => self.number(&number.styled(self.style)),
            Value::Game(form) if self.as_given => {
                self.push(&form.abridged(self.room.unwrap_or(usize::MAX)))
            }
            Value::Object(object) if self.as_given && object.is_only_a_value() => {
                self.push(&object.call_text().unwrap_or_default())
            }
            Value::Game(form) => match form.short_value() {
                Some(game) => self.game(game)?,
                None => match form.styled_loopy_text(self.style) {
                    Ok(text) => self.push(&text),
                    // It is no error, since the rest of a list or of a report is still worth having.
                    Err(cause) => self.escaped("text", &format!("no value found ({cause})")),
                },
            },
            Value::Bool(value) => self.escaped("text", &value.to_string()),
            Value::Text(text) => self.escaped("text", &quoted(text)),
            Value::Player(player) => self.escaped("text", &player.to_string().to_lowercase()),
            Value::Outcome(outcome) => self.escaped("mathcal", &outcome.to_string()),
            Value::Order(order) => self.push(match (order, self.style) {
                (Some(Ordering::Less), _) => "<",
                (Some(Ordering::Equal), _) => "=",
                (Some(Ordering::Greater), _) => ">",
                (None, Style::Latex) => "\\parallel",
                (None, _) => "<>",
            }),
            Value::List(list) => descend(|| self.list(list))?,
            Value::Function(function) => self.escaped("texttt", function.text()),
            Value::Object(object) => descend(|| self.document(&object.show()?))?,
        }
        Ok(())
    }

    fn number(&mut self, digits: &str) {
        const KEPT: usize = 30;
        if self.room.is_none_or(|room| digits.len() <= room.max(4 * KEPT)) {
            return self.push(digits);
        }
        self.was_shortened = true;
        let (head, tail) =
            (&digits[..digits.floor_char_boundary(KEPT)], &digits[digits.len() - KEPT..]);
        self.push(&format!("{head}...({} characters in all)...{tail}", digits.len()));
    }

    fn game(&mut self, game: Game) -> Result<()> {
        let printed = game.styled(self.style);
        let text = match self.room {
            None => printed.whole()?,
            Some(room) => printed.within(room).unwrap_or_else(|| {
                self.was_shortened = true;
                printed.shortened(room / 3)
            }),
        };
        self.push(&text);
        Ok(())
    }

    fn list(&mut self, list: &List) -> Result<()> {
        let count = if self.room.is_some() {
            u64::try_from(list.len()).unwrap_or(u64::MAX)
        } else {
            list.stored_count()? as u64
        };
        let start = self.text.len();
        self.push("[");
        for index in 0..count {
            poll();
            self.push(if index == 0 { "" } else { ", " });
            if self.room.is_some_and(|room| self.text.len() - start > room) {
                self.was_shortened = true;
                self.escaped("text", &format!("... {} more", list.len() - index));
                break;
            }
            self.value(&list.get(index))?;
        }
        self.push("]");
        Ok(())
    }

    fn document(&mut self, document: &Document) -> Result<()> {
        for (place, block) in document.blocks.iter().enumerate() {
            if place > 0 {
                // A blank line ends a paragraph.
                self.push(if self.is_latex() { "\n\n" } else { "\n" });
            }
            match block {
                Block::Line(pieces) => {
                    pieces.iter().try_for_each(|piece| self.piece(piece, document.is_inline))?
                }
                Block::Table(table) => self.table(table)?,
            }
        }
        Ok(())
    }

    /// In LaTeX, a formula is in maths mode already, and the lines of a report are in text mode.
    fn piece(&mut self, piece: &Piece, in_formula: bool) -> Result<()> {
        let dollar = if self.is_latex() && !in_formula { "$" } else { "" };
        match piece {
            Piece::Words(words) if in_formula => self.escaped("text", words),
            Piece::Words(words) => self.words(words),
            Piece::Name(name) if self.is_latex() && !in_formula => {
                self.push(&format!("\\texttt{{{}}}", escape_latex(&name.replace('\n', " "))));
            }
            Piece::Name(name) => self.escaped("texttt", name),
            Piece::Symbol(symbol) => self.push(symbol),
            Piece::Styled([plain, unicode, latex]) => {
                let text = match self.style {
                    Style::Unicode => unicode,
                    Style::Latex => latex,
                    _ => plain,
                };
                self.push(&[dollar, text, dollar].concat());
            }
            Piece::Value(value) => {
                self.push(dollar);
                self.value(value)?;
                self.push(dollar);
            }
        }
        Ok(())
    }

    fn cell(&mut self, value: &Value) -> Result<String> {
        let mut writer = Writer::new(self.style, self.room.map(|room| room / 4));
        match value {
            // A blank line would end the table's paragraph.
            Value::Text(text) if self.is_latex() => writer.words(&text.replace('\n', " ")),
            Value::Text(text) => writer.words(text),
            _ => writer.piece(&Piece::Value(value.clone()), false)?,
        }
        self.was_shortened |= writer.was_shortened;
        Ok(writer.text)
    }

    fn table(&mut self, table: &Table) -> Result<()> {
        let count = table.rows.count()?;
        let shown = if self.room.is_some() {
            count.min(READABLE_ROWS)
        } else {
            table.rows.stored_count()? as u64
        };
        let headings = Some(table.heads()).filter(|columns| !columns.is_empty()).map(Value::from);
        let mut rows: Vec<Vec<String>> = Vec::new();
        for row in headings.into_iter().chain(table.rows.iter()?.take(shown as usize)) {
            rows.push(row.list()?.iter()?.map(|value| self.cell(&value)).collect::<Result<_>>()?);
        }
        let columns = rows.first().map_or(0, Vec::len);
        let lines: Vec<String> = if self.is_latex() {
            let mut lines: Vec<String> =
                rows.iter().map(|row| format!("{} \\\\", row.join(" & "))).collect();
            lines.insert(lines.len().min(1), "\\hline".into());
            lines.insert(0, format!("\\begin{{tabular}}{{{}}}", "l".repeat(columns.max(1))));
            lines.into_iter().chain(["\\end{tabular}".into()]).collect()
        } else {
            // One very wide cell must not pad all the others.
            let width = |column: usize| {
                rows.iter()
                    .map(|row| row[column].chars().count())
                    .filter(|&w| w <= 80)
                    .max()
                    .unwrap_or(0)
            };
            let widths: Vec<usize> = (0..columns).map(width).collect();
            let padded = |row: &Vec<String>| {
                row.iter()
                    .zip(&widths)
                    .map(|(cell, &width)| format!("{cell:width$}  "))
                    .collect::<String>()
            };
            rows.iter().map(|row| padded(row).trim_end().to_string()).collect()
        };
        self.push(&lines.join("\n"));
        if shown < count {
            self.was_shortened = true;
            self.words(&format!("\n... {} more rows", count - shown));
        }
        Ok(())
    }
}

/// A string as a literal that reads back.
fn quoted(text: &str) -> String {
    let quoted =
        format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"));
    let is_whole = string_length(&quoted) == Some(Some(quoted.len()));
    if is_whole { quoted } else { quoted.replace('”', "\\”") }
}
