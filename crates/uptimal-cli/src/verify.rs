//! `uptimal verify`: rechecking a saved misère quotient.

use crate::progress;
use crate::runner::{Exit, Runner, print};
use std::path::Path;
use uptimal::Certificate;
use uptimal_lang::Failure;
use uptimal_system::files;

pub fn run(runner: &Runner, path: &Path) -> Exit {
    let verified = files::read(path).and_then(|text| {
        runner.catch_interrupts();
        let checked =
            progress::showing(|| runner.limits.run(|| Certificate::from_json(&text)?.verify()))?;
        checked.map_err(|error| {
            Failure::new(format!("{} is not verified: {error}", files::name(path)))
        })
    });
    match verified.map(|claim| format!("Verified: {claim}.")) {
        Ok(text) if runner.json => {
            print(&serde_json::json!({"ok": true, "text": text}).to_string())
        }
        Ok(text) => print(&text),
        Err(failure) => runner.report(&failure),
    }
}
