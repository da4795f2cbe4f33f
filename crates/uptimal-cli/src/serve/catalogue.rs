//! What the page needs to know of the language: its functions, its boards and the findings.

use serde_json::{Value as Json, json};
use std::sync::LazyLock;
use uptimal_lang::findings::{FINDINGS, Finding};
use uptimal_lang::{Builtin, library};
use uptimal_rules::entry::Entry;
use uptimal_rules::games::catalogue;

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
        let listed = json!({
            "functions": library().functions().map(function).collect::<Json>(),
            "grids": catalogue().filter_map(grid).collect::<Json>(),
            "findings": FINDINGS.iter().map(finding).collect::<Json>(),
        });
        listed.to_string()
    });
    &CATALOGUE
}

/// What a cell can hold, if `entry` is a game on a grid that needs nothing but a drawing.
fn grid(entry: &Entry) -> Option<Json> {
    let (board, others) = entry.parameters.split_first()?;
    if board.name != "board" || others.iter().any(|parameter| !parameter.is_optional) {
        return None;
    }
    let mut symbols = entry.alphabet?().symbols;
    // The editor starts from the first symbol.
    symbols.sort_by_key(|&symbol| (symbol != '.', symbol == '#'));
    Some(json!({"name": entry.name, "symbols": symbols, "summary": entry.rules}))
}
