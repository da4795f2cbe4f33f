//! What the page needs to know of the language: its functions, its games and the findings.

use crate::allowance::Allowance;
use crate::gallery;
use serde_json::{Value as Json, json};
use uptimal_lang::failure::Result;
use uptimal_lang::findings::{Finding, THEMES, Theme};
use uptimal_lang::value::Topic;
use uptimal_lang::{Builtin, Session, library};

pub fn json(session: &Session, allowance: &Allowance) -> Result<Json> {
    let limits = |seconds, megabytes| {
        let (time, memory) = (allowance.time(seconds), allowance.memory(megabytes));
        json!({"seconds": time.as_secs_f64(), "megabytes": memory >> 20})
    };
    Ok(json!({
        "ok": true,
        "version": env!("CARGO_PKG_VERSION"),
        "usual": limits(None, None),
        "most": limits(Some(u64::MAX), Some(u32::MAX)),
        "functions": library().topics().iter().flat_map(functions).collect::<Json>(),
        "constants": library().constant_names(),
        "games": gallery::games(session)?,
        "themes": THEMES.iter().map(theme).collect::<Result<Json>>()?,
    }))
}

fn functions(topic: &Topic) -> impl Iterator<Item = Json> {
    topic.functions.iter().map(|builtin: &Builtin| {
        json!({
            "name": builtin.name,
            "topic": topic.title,
            "signature": builtin.signature(),
            "summary": builtin.summary,
            "examples": builtin.examples,
        })
    })
}

fn theme(theme: &Theme) -> Result<Json> {
    let finding = |id: &&str| {
        let finding = Finding::named(id)?;
        Ok(json!({
            "id": id,
            "title": finding.title(),
            "claim": finding.claim(),
            "script": finding.script,
        }))
    };
    let findings = theme.ids.iter().map(finding).collect::<Result<Json>>()?;
    Ok(json!({"title": theme.title, "about": theme.about, "findings": findings}))
}
