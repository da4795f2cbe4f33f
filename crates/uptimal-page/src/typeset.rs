//! Results for reading in a browser: values as MathML, and tables as rows of cells.
//!
//! A block is `{line}`, `{table}` or `{text}`. A line and each cell are lists of pieces, and a piece is a string of
//! words, `{code}` or `{math, text}`. Only `math` is markup, and no text of a user's goes into it.

use pulldown_latex::{Parser, RenderConfig, Storage, push_mathml};
use serde_json::{Value as Json, json};
use uptimal::Style;
use uptimal::limits::{descend, poll};
use uptimal_lang::failure::Result;
use uptimal_lang::output::rows;
use uptimal_lang::value::{Block, Document, Function, List, Piece, Table, abridged, plain};
use uptimal_lang::{Value, figures::Figure};

/// A formula cannot be broken across lines, so a longer one is shown as text, which can.
const LONGEST_FORMULA: usize = 90;
/// The bytes of one value that are shown.
const READABLE: usize = 1500;
const READABLE_ITEMS: usize = 400;
const READABLE_ROWS: usize = 200;

#[derive(Default)]
pub struct Setter {
    pieces: Vec<Json>,
    pub was_shortened: bool,
}

/// `value` as the pieces of a line.
pub fn inline(value: &Value) -> Result<Json> {
    Setter::default().line(|setter| setter.value(value))
}

impl Setter {
    /// The whole result of a statement.
    pub fn blocks(&mut self, value: &Value) -> Result<Vec<Json>> {
        match value {
            Value::Text(_) | Value::Function(Function::Builtin(_)) => {
                Ok(vec![json!({"text": plain(value)?})])
            }
            _ if value.as_object::<Figure>().is_some() => Ok(Vec::new()),
            Value::Object(object) => self.document(&object.show()?),
            Value::List(list) if let Some(table) = as_table(value, list)? => {
                Ok(vec![self.table(&table)?])
            }
            _ => Ok(vec![json!({"line": self.line(|setter| setter.value(value))?})]),
        }
    }

    pub fn document(&mut self, document: &Document) -> Result<Vec<Json>> {
        let block = |block: &Block| match block {
            Block::Line(pieces) => Ok(json!({"line": self.line(|setter| setter.pieces(pieces))?})),
            Block::Table(table) => self.table(table),
        };
        document.blocks.iter().map(block).collect()
    }

    fn line(&mut self, write: impl FnOnce(&mut Setter) -> Result<()>) -> Result<Json> {
        write(self)?;
        Ok(std::mem::take(&mut self.pieces).into())
    }

    fn words(&mut self, words: &str) {
        match self.pieces.last_mut() {
            Some(Json::String(earlier)) => earlier.push_str(words),
            _ => self.pieces.push(words.into()),
        }
    }

    fn pieces(&mut self, pieces: &[Piece]) -> Result<()> {
        for piece in pieces {
            match piece {
                Piece::Words(words) => self.words(words),
                Piece::Symbol(symbol) => self.words(symbol),
                Piece::Name(name) => self.pieces.push(json!({"code": name})),
                Piece::Styled([_, unicode, latex]) => self.formula(unicode, latex),
                Piece::Value(value) => self.value(value)?,
            }
        }
        Ok(())
    }

    fn formula(&mut self, text: &str, latex: &str) {
        // `\text` is how the words of a user are written, such as the name of a game with no value.
        let is_fit = text.chars().count() <= LONGEST_FORMULA && !latex.contains("\\text");
        match is_fit.then(|| mathml(latex)).flatten() {
            Some(math) => self.pieces.push(json!({"math": math, "text": text})),
            None => self.words(text),
        }
    }

    fn value(&mut self, value: &Value) -> Result<()> {
        poll();
        match value {
            Value::List(list) => return descend(|| self.list(list)),
            Value::Object(object)
                if value.as_object::<Figure>().is_none()
                    && let Document { blocks, is_inline: true } = object.show()?
                    && let [Block::Line(pieces)] = &blocks[..] =>
            {
                return descend(|| self.pieces(pieces));
            }
            _ => {}
        }
        let (text, was_shortened) = abridged(value, Style::Unicode, READABLE)?;
        self.was_shortened |= was_shortened;
        match value {
            Value::Number(_) if text.chars().all(|c| c.is_ascii_digit()) => self.words(&text),
            Value::Number(_) | Value::Game(_) | Value::Outcome(_) if !was_shortened => {
                self.formula(&text, &abridged(value, Style::Latex, 20 * READABLE)?.0)
            }
            Value::Text(_) | Value::Function(_) => self.pieces.push(json!({"code": text})),
            _ => self.words(&text),
        }
        Ok(())
    }

    fn list(&mut self, list: &List) -> Result<()> {
        let count = u64::try_from(list.len()).unwrap_or(u64::MAX);
        self.words("[");
        for index in 0..count {
            self.words(if index == 0 { "" } else { ", " });
            let written = self.pieces.last().and_then(Json::as_str).map_or(0, str::len);
            if self.pieces.len() > 2 * READABLE_ITEMS || written > READABLE {
                self.was_shortened = true;
                self.words(&format!("… {} more", list.len() - index));
                break;
            }
            self.value(&list.get(index))?;
        }
        self.words("]");
        Ok(())
    }

    fn row(&mut self, cells: &[Value]) -> Result<Json> {
        let cell = |value: &Value| match value {
            Value::Text(text) => Ok(json!([&**text])),
            _ => self.line(|setter| setter.value(value)),
        };
        cells.iter().map(cell).collect()
    }

    fn table(&mut self, table: &Table) -> Result<Json> {
        let heads = Some(table.heads()).filter(|heads| !heads.is_empty());
        let mut lines = Vec::from_iter(heads.map(|heads| self.row(&heads)).transpose()?);
        for row in table.rows.iter()?.take(READABLE_ROWS) {
            lines.push(self.row(&rows::cells(row)?)?);
        }
        let more = table.rows.count()?.saturating_sub(READABLE_ROWS as u64);
        self.was_shortened |= more > 0;
        Ok(json!({"table": lines, "more": more}))
    }
}

/// A stored list of records with the same fields reads best as a table.
fn as_table(value: &Value, list: &List) -> Result<Option<Table>> {
    let table = list.as_slice().map(|_| rows::of(value)).transpose()?;
    Ok(table.filter(|table| !table.0.is_empty()).map(|(columns, rows)| Table::named(columns, rows)))
}

fn mathml(latex: &str) -> Option<String> {
    // On a screen the books' sign for miny is too like a minus, and the converter would raise the star.
    const CHANGES: [(&str, &str); 4] = [
        ("\\allowbreak", ""),
        ("{\\ast}", "{∗}"),
        ("{+}_", "\\,\\mathrm{Tiny}_"),
        ("{-}_", "\\,\\mathrm{Miny}_"),
    ];
    let latex = CHANGES.iter().fold(latex.to_string(), |latex, (old, new)| latex.replace(old, new));
    let (storage, mut math) = (Storage::new(), String::new());
    let events: Vec<_> = Parser::new(&latex, &storage).collect();
    if events.iter().any(|event| event.is_err()) {
        return None;
    }
    let config = RenderConfig { xml: true, ..RenderConfig::default() };
    push_mathml(&mut math, events.into_iter(), config).ok().map(|()| math)
}
