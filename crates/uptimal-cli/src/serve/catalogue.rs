//! What the page needs to know of the language: its functions, its boards and the findings.

use serde_json::{Value as Json, json};
use std::sync::LazyLock;
use uptimal::Limits;
use uptimal_lang::findings::{FINDINGS, Finding};
use uptimal_lang::{Builtin, Output, Session, library};

pub fn json() -> &'static str {
    static CATALOGUE: LazyLock<String> = LazyLock::new(|| {
        let function = |builtin: &Builtin| {
            json!({
                "name": builtin.name,
                "signature": builtin.signature(),
                "summary": builtin.summary,
            })
        };
        let finding = |finding: &Finding| {
            json!({
                "id": finding.id,
                "title": finding.title(),
                "claim": finding.claim(),
                "holds": finding.is_said_to_hold(),
                "script": finding.script,
            })
        };
        let catalogue = json!({
            "functions": library().functions().map(function).collect::<Json>(),
            "grids": library().functions().filter_map(grid).collect::<Json>(),
            "findings": FINDINGS.iter().map(finding).collect::<Json>(),
        });
        catalogue.to_string()
    });
    &CATALOGUE
}

/// What a cell can hold, if `builtin` is a ruleset that takes nothing but a drawing.
fn grid(builtin: &Builtin) -> Option<Json> {
    builtin.parameters.first().filter(|parameter| parameter.name == "board")?;
    let board = Session::new(library(), Limits::default(), Output::default())
        .evaluate("board", &format!("{}(\".\")", builtin.name));
    let mut symbols = uptimal::internal::alphabet(&board.ok()?.form().ok()?)?.symbols;
    // The editor starts from the first symbol.
    symbols.sort_by_key(|&symbol| (symbol != '.', symbol == '#'));
    Some(json!({"name": builtin.name, "symbols": symbols, "summary": builtin.summary}))
}
