//! Arguments, scripts, limits and exit codes.

use crate::{stderr, stdout, uptimal};
use serde_json::Value;

#[test]
fn an_expression_may_start_with_a_minus_and_hold_statements() {
    uptimal(&["-1^; -heat(*, 1); g = 2; --g", "--format", "unicode"])
        .assert()
        .success()
        .stdout("−1↑\n±1\n2\n");
}

#[test]
fn exit_codes_tell_failures_apart() {
    uptimal(&["1; oops; 2"]).assert().code(1).stdout("1\n");
    assert!(stderr(uptimal(&["run", "missing.upt"]).assert().code(1)).contains("missing.upt"));
    assert!(stderr(uptimal(&["--jsno"]).assert().code(2)).contains("--json"));
    for usage in [
        &["1", "--timeout", "-1"][..],
        &["1", "--max-memory", "512"],
        &["1", "--threads", "0"],
        &["1", "2"],
    ] {
        uptimal(usage).assert().code(2);
    }
    assert!(
        stderr(uptimal(&["domineering(9, 9)", "--timeout", "0.2"]).assert().code(3))
            .contains("time limit")
    );
}

#[test]
fn after_the_memory_limit_small_statements_still_work() {
    let script =
        "domineering(9, 9)\ndomineering(3, 3)\nlen([[n] for n in 1..100000000])\nnim(1, 2)\n";
    let run = uptimal(&["run", "-", "--json", "--keep-going", "--max-memory", "64M"])
        .write_stdin(script)
        .assert();
    let lines: Vec<Value> =
        stdout(run.code(3)).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let summary: Vec<&str> =
        lines.iter().map(|line| line["text"].as_str().or(line["kind"].as_str()).unwrap()).collect();
    assert_eq!(summary, ["memory", "+-1", "memory", "*3"]);
}

#[test]
fn output_does_not_depend_on_threads_or_on_what_came_before() {
    let value = |threads, before| {
        stdout(
            uptimal(&[&format!("x = {before}; domineering(4, 6) + ^"), "--threads", threads])
                .assert()
                .success(),
        )
    };
    assert_eq!(value("1", "0"), value("4", "reverse(born_by(3))"));
}

#[cfg(unix)]
#[test]
fn an_interrupt_stops_the_computation() {
    use std::io::BufRead;
    use std::process::{Command, Stdio};
    let mut command = Command::new(env!("CARGO_BIN_EXE_uptimal"));
    let mut child = command
        .args(["1; domineering(9, 9); 2", "--json", "--keep-going"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = std::io::BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(lines.all(|line| line.unwrap().contains("interrupted")));
}

#[test]
fn a_line_that_is_left_out_of_a_definition_gets_a_warning() {
    let warned = |script: &str| stderr(uptimal(&[script]).assert().success());
    assert!(warned("g = 1\n  - 2").contains("line 2 starts with `-`, so it is a new statement"));
    assert_eq!(warned("g = 1\n- 2\ng = 1 -\n  2\ng = 1; -2\ng = 1\n  *2"), "");
}

#[test]
fn a_game_that_is_taken_as_a_position_gets_a_warning() {
    let warned = |expression: &str| stderr(uptimal(&[expression]).assert().success());
    let warning = warned("ruleset(n -> if n == 0 then [] else [*2])(1)");
    assert!(
        warning.starts_with("warning: the option *2 of the position 1")
            && warning.lines().count() == 1,
        "{warning}"
    );
    assert_eq!(warned("ruleset(left = left_options, right = right_options)(^*)"), "");
}
