//! A result as the worksheet shows it, and as the files that it can be saved to.

use crate::typeset::Setter;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use uptimal_lang::census::CensusReport;
use uptimal_lang::failure::Result;
use uptimal_lang::figures::{self, Figure, Marks};
use uptimal_lang::value::{Block, Function};
use uptimal_lang::{Format, Output, Value, play, structure};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Export {
    Text,
    Latex,
    Csv,
    Json,
    Svg,
    Tikz,
}

pub fn shown(value: &Value) -> Result<Json> {
    let mut setter = Setter::default();
    let blocks = setter.blocks(value)?;
    let is_figure = value.as_object::<Figure>().is_some();
    // The figure of a census is its table again. A position that is too large to draw still has its answer.
    let is_census = value.as_object::<CensusReport>().is_some();
    let figure = if is_census { None } else { figures::natural(value, Marks::IfQuick) };
    let svg = figure.and_then(Result::ok).map(|figure| figure.svg());
    let has_rows = matches!(value, Value::List(_)) || has_table(value)?;
    let is_for_points = play::position(value).is_some();
    let exports = [
        ("text", !is_figure),
        ("latex", !is_figure),
        ("csv", has_rows),
        ("svg", svg.is_some() || is_census),
        ("tikz", svg.is_some() || is_census),
    ];
    Ok(json!({
        "ok": true,
        "blocks": blocks,
        "was_shortened": setter.was_shortened,
        "svg": svg,
        "is_game": is_for_points || matches!(value, Value::Game(_)),
        "is_for_points": is_for_points,
        "exports": exports.iter().filter(|export| export.1).map(|export| export.0).collect::<Json>(),
    }))
}

fn has_table(value: &Value) -> Result<bool> {
    let Value::Object(object) = value else { return Ok(false) };
    let is_table = |block: &Block| matches!(block, Block::Table(_));
    Ok(object.table().is_some() || object.show()?.blocks.iter().any(is_table))
}

pub fn exported(value: &Value, format: Export) -> Result<Json> {
    let written = |format| Output { format, ..Output::default() }.write(value);
    let text = match format {
        Export::Json => return Ok(json!({"ok": true, "value": structure(value, 0)?})),
        Export::Text => written(Format::Text)?,
        Export::Latex if is_formula(value)? => format!("${}$", written(Format::Latex)?),
        Export::Latex => written(Format::Latex)?,
        Export::Csv => written(Format::Csv)?,
        Export::Svg => figures::of(value, Marks::IfQuick)?.svg(),
        Export::Tikz => figures::of(value, Marks::IfQuick)?.tikz(),
    };
    Ok(json!({"ok": true, "text": text}))
}

/// Whether its LaTeX is for maths mode. Reports, help and figures are for text mode.
fn is_formula(value: &Value) -> Result<bool> {
    Ok(match value {
        Value::Text(text) => !text.contains('\n'),
        Value::Function(function) => !matches!(function, Function::Builtin(_)),
        Value::Object(object) => value.as_object::<Figure>().is_none() && object.show()?.is_inline,
        _ => true,
    })
}
