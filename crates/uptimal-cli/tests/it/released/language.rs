//! Functions, constants, and the fields of reports.

use super::{assert_none, sample};
use crate::{stdout, uptimal};
use serde_json::Value;

/// What `--json` gives for each expression.
fn results(expressions: &[String]) -> Vec<Value> {
    let run = uptimal(&["--json", "--keep-going"]).write_stdin(expressions.join("\n")).assert();
    let results: Vec<Value> =
        stdout(run).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(results.len(), expressions.len());
    results
}

fn name_and_parameters(signature: &str) -> Option<(&str, Vec<&str>)> {
    let (name, parameters) = signature.strip_suffix(')')?.split_once('(')?;
    Some((name, parameters.split_terminator(", ").collect()))
}

#[test]
fn functions_keep_their_parameters() {
    let reference = stdout(uptimal(&["reference"]).assert().success());
    let headings = reference.lines().filter(|line| line.starts_with('#'));
    let current: Vec<_> =
        headings.filter_map(|line| name_and_parameters(line.split('`').nth(1)?)).collect();
    let may_be_left_out = |parameter: &&str| parameter.contains('?') || parameter.contains("...");
    assert_none(sample("functions").iter().filter_map(|signature| {
        let (name, released) = name_and_parameters(signature).unwrap();
        let now = current.iter().find(|function| function.0 == name).map(|function| &function.1);
        let added = now.and_then(|now| now.strip_prefix(&released[..]));
        let is_kept = added.is_some_and(|added| added.iter().all(may_be_left_out));
        (!is_kept).then(|| format!("{signature} now takes {now:?}"))
    }));
}

#[test]
fn constants_keep_their_types_and_values() {
    let lines = sample("constants");
    let (names, kinds): (Vec<String>, Vec<&str>) = lines
        .iter()
        .map(|line| line.split_once(": ").map(|(name, kind)| (name.into(), kind)).unwrap())
        .unzip();
    assert_none(names.iter().zip(kinds).zip(results(&names)).filter_map(|((name, kind), now)| {
        (now["type"] != kind || now["text"] != *name).then(|| format!("{name} is now {now}"))
    }));
}

#[test]
fn reports_keep_their_fields() {
    let (mut report, mut expressions, mut kinds) = ("", Vec::new(), Vec::new());
    let lines = sample("fields");
    for line in &lines {
        let (name, kind) = line.rsplit_once(": ").unwrap();
        let field = name.strip_prefix("  ");
        report = if field.is_some() { report } else { name };
        expressions.push(format!("({report}){}", field.unwrap_or_default()));
        kinds.push(kind);
    }
    let cases = expressions.iter().zip(kinds).zip(results(&expressions));
    assert_none(cases.filter_map(|((expression, kind), now)| {
        (now["type"] != kind).then(|| format!("{expression} was of type {kind}, and is now {now}"))
    }));
}
