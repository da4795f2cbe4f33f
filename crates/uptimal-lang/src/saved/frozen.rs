//! A report that has been saved. It keeps its fields and how it prints, but not the work that made it.

use crate::declare::FromValue;
use crate::failure::{Result, fail};
use crate::syntax::Symbol;
use crate::value::{Block, Document, List, Object, Piece, Record, Table, Value};
use std::sync::Arc;
use uptimal::Form;

/// What its kind starts with, so that a function which needs the report itself says why this will not do.
const PREFIX: &str = "saved ";

pub struct Frozen {
    kind: &'static str,
    document: Document,
    fields: Record,
    json_fields: Record,
    table: Option<Table>,
    form: Option<Form>,
    list: Option<List>,
}

/// All that `object` shows of itself, as plain values.
pub fn freeze(object: &dyn Object) -> Result<Vec<Value>> {
    let document = object.show()?;
    let block = |block: Block| match block {
        Block::Line(pieces) => pieces.into_iter().map(piece_as_value).collect::<Vec<_>>().into(),
        Block::Table(table) => Value::from(table),
    };
    Ok(vec![
        object.kind().trim_start_matches(PREFIX).into(),
        document.is_inline.into(),
        document.blocks.into_iter().map(block).collect::<Vec<_>>().into(),
        Record(object.fields()).into(),
        Record(object.json_fields()).into(),
        Value::or_none(object.table()),
        Value::or_none(object.form().map(Value::Game)),
        Value::or_none(object.list()),
    ])
}

/// The report of which [`freeze`] gave these `values`.
pub fn thaw(values: &[Value]) -> Result<Frozen> {
    let [kind, is_inline, blocks, fields, json_fields, table, form, list] = values else {
        fail!("a saved report has 8 items, but this has {}", values.len());
    };
    let block = |block: &Value| match block.as_object::<Table>() {
        Some(table) => Ok(Block::Table(table.clone())),
        None => Vec::from_value(block)?.iter().map(piece).collect::<Result<_>>().map(Block::Line),
    };
    let blocks = Vec::from_value(blocks)?.iter().map(block).collect::<Result<_>>()?;
    let record = |value: &Value| value.as_object().cloned().ok_or_else(|| value.is_not("a record"));
    Ok(Frozen {
        kind: Symbol::new(&format!("{PREFIX}{}", Arc::<str>::from_value(kind)?)).as_str(),
        document: Document { blocks, is_inline: is_inline.boolean()? },
        fields: record(fields)?,
        json_fields: record(json_fields)?,
        table: table.as_object().cloned(),
        form: (!form.is_none()).then(|| form.form()).transpose()?,
        list: (!list.is_none()).then(|| list.list()).transpose()?,
    })
}

fn piece_as_value(piece: Piece) -> Value {
    let (kind, content): (&str, Value) = match piece {
        Piece::Words(words) => ("words", words.into()),
        Piece::Name(name) => ("name", name.into()),
        Piece::Symbol(symbol) => ("symbol", symbol.into()),
        Piece::Styled(texts) => ("styled", Vec::from(texts).into()),
        Piece::Value(value) => ("value", value),
    };
    [kind.into(), content].into()
}

fn piece(value: &Value) -> Result<Piece> {
    Ok(match &Vec::<Value>::from_value(value)?[..] {
        [Value::Text(kind), content] => match (&**kind, content) {
            ("words", Value::Text(words)) => Piece::Words(words.to_string()),
            ("name", Value::Text(name)) => Piece::Name(name.to_string()),
            ("symbol", Value::Text(symbol)) => Piece::Symbol(Symbol::new(symbol).as_str()),
            ("styled", _) if let [a, b, c] = &Vec::<Arc<str>>::from_value(content)?[..] => {
                Piece::Styled([a, b, c].map(ToString::to_string))
            }
            ("value", _) => Piece::Value(content.clone()),
            _ => return Err(value.is_not("a piece of a line")),
        },
        _ => return Err(value.is_not("a piece of a line")),
    })
}

impl Object for Frozen {
    fn kind(&self) -> &'static str {
        self.kind
    }

    fn show(&self) -> Result<Document> {
        Ok(self.document.clone())
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        self.fields.fields()
    }

    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        self.json_fields.fields()
    }

    fn table(&self) -> Option<Table> {
        self.table.clone()
    }

    fn form(&self) -> Option<Form> {
        self.form.clone()
    }

    fn list(&self) -> Option<List> {
        self.list.clone()
    }
}
