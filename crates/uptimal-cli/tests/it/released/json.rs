//! Exit codes, and the names and types of JSON fields.

use super::{assert_none, sample};
use crate::{stdout, uptimal};
use serde_json::Value;

/// Where `now` departs from the `released` shape, if it does. `runs.txt` says how shapes are written.
fn departure(released: &Value, now: &Value) -> Option<String> {
    let fits = match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            return released.iter().find_map(|(name, shape)| {
                let fault =
                    now.get(name).map_or(Some(" is gone".into()), |it| departure(shape, it));
                Some(format!(".{name}{}", fault?))
            });
        }
        (Value::Array(released), Value::Array(now)) => {
            let is_met = |shape: &Value| now.iter().any(|item| departure(shape, item).is_none());
            let shape = released.iter().find(|shape| !is_met(shape))?;
            let first = now.first().and_then(|item| departure(shape, item));
            return Some(format!("[]{}", first.unwrap_or(" is empty".into())));
        }
        _ if released == "STRING" => now.is_string(),
        _ if released == "INTEGER" => now.is_i64() || now.is_u64(),
        _ if released == "BOOLEAN" => now.is_boolean(),
        _ => released == now,
    };
    (!fits).then(|| format!(" was {released}, and is now {now}"))
}

/// Splits as a shell does, with single quotes only.
fn words(line: &str) -> Vec<&str> {
    let pieces = line.split('\'').enumerate();
    pieces
        .flat_map(|(at, piece)| match at % 2 {
            0 => piece.split_whitespace().collect(),
            _ => vec![piece],
        })
        .collect()
}

fn replay(name: &str) {
    let folder = tempfile::tempdir().unwrap();
    let lines = sample(name);
    assert_none(lines.chunk_by(|_, next| !next.starts_with('$')).filter_map(|run| {
        let marked = |mark| run.iter().filter_map(move |line| line.strip_prefix(mark));
        let arguments = words(&run[0][1..]).into_iter().skip(1);
        let assert = uptimal(&[])
            .args(arguments.map(|word| word.replace("TMP", folder.path().to_str().unwrap())))
            .write_stdin(marked("< ").map(|line| format!("{line}\n")).collect::<String>())
            .assert();
        let code = assert.get_output().status.code();
        if code != Some(marked("exit ").next().map_or(0, |code| code.parse().unwrap())) {
            return Some(format!("{}: the exit code is now {code:?}", run[0]));
        }
        let shapes = run.iter().filter(|line| line.starts_with('{'));
        let released: Value = shapes.map(|line| line.parse::<Value>().unwrap()).collect();
        let parse = |line: &str| serde_json::from_str(line).unwrap_or(Value::from(line));
        let fault = departure(&released, &stdout(assert).lines().map(parse).collect())?;
        Some(format!("{}: {fault}", run[0]))
    }));
}

#[test]
fn commands_keep_their_exit_codes_and_fields() {
    replay("runs");
}

#[test]
fn results_keep_their_types_and_fields() {
    replay("results");
}

#[test]
fn findings_keep_their_ids_and_figures() {
    replay("findings");
}

#[cfg(unix)]
#[test]
fn an_interrupt_keeps_its_exit_code_and_kind() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    let mut child = Command::new(env!("CARGO_BIN_EXE_uptimal"))
        .args(["1; domineering(9, 9)", "--json", "--timeout", "60"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next();
    // Between two statements there would be nothing to interrupt, and so no failure.
    std::thread::sleep(std::time::Duration::from_millis(500));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let released = serde_json::json!({"ok": false, "error": "STRING", "kind": "interrupted"});
    assert_none(departure(&released, &lines.next().unwrap().unwrap().parse().unwrap()));
}
