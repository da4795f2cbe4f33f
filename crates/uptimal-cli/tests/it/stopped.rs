//! What a statement still says when a limit stops it. Each game has facts that come at once, and others that never do.

use crate::{stderr, stdout, uptimal};
use serde_json::{Value as Json, json};

/// Left's move to -1 loses, and her other is to a board that is out of reach. Right wins by moving to -2.
const GAME: &str = "{-1, domineering(11, 12) | -2}";

fn partial(expression: &str) -> Json {
    let run = uptimal(&["--json", "--timeout", "2", expression]).assert().code(3);
    let line: Json = serde_json::from_str(&stdout(run)).unwrap();
    assert_eq!([&line["ok"], &line["kind"]], [&json!(false), &json!("timeout")]);
    assert_eq!(line["error"], "unknown within the time limit of 2 s");
    line["partial"].clone()
}

#[test]
fn a_stopped_description_has_only_what_is_proved() {
    let facts = partial(&format!("describe({GAME})"));
    assert_eq!(facts["right_wins_first"], true);
    assert_eq!(facts["right_moves"][0]["label"], "to -2");
    assert_eq!(
        facts["left_first_moves"],
        json!({"winning": [], "losing": ["to -1"], "open": ["to domineering(11, 12)"]})
    );
    for name in ["outcome", "left_wins_first", "left_moves", "left_stop", "value"] {
        assert!(facts.get(name).is_none(), "{name}");
        assert!(facts["unknown"].as_array().unwrap().contains(&name.into()), "{name}");
    }
}

#[test]
fn a_stopped_description_is_printed_in_the_place_of_the_result() {
    let run = uptimal(&["--timeout", "1", "describe(clobber(7, 7) + 1/2)"]).assert().code(3);
    let output = run.get_output();
    let [printed, message] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    for line in
        ["Outcome: Left wins, whoever starts (L)", "Left stop: 1/2", "Mean: 1/2", "Value: unknown"]
    {
        assert!(printed.lines().any(|printed| printed == line), "{printed}");
    }
    assert!(
        message.starts_with("error: unknown within the time limit") && !message.contains("Outcome")
    );
}

#[test]
fn the_limit_on_memory_leaves_the_facts_too() {
    let run = uptimal(&["--max-memory", "50M", "describe(clobber(7, 7) + 100)"]).assert();
    let printed = stdout(run.code(3));
    assert!(printed.contains("(L)\n") && printed.contains("Mean: 100\n"), "{printed}");
}

#[test]
fn a_stopped_search_says_how_far_it_got() {
    let facts = partial(&format!("wins_first({GAME}, left)"));
    assert_eq!(facts["left_first_moves"]["losing"], json!(["to -1"]));
    assert!(facts["nodes"].as_u64() > Some(0) && facts.get("right_wins_first").is_none());
    let run = uptimal(&["--timeout", "2", &format!("outcome({GAME})")]).assert().code(3).stdout("");
    let message = stderr(run);
    assert!(message.contains("First moves settled: 1 of 2.\n  losing: to -1\n"), "{message}");
}
