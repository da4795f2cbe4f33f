//! `uptimal solve` and its checkpoints.

use crate::{stderr, stdout, uptimal};
use assert_cmd::Command;
use serde_json::{Value as Json, json};
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

fn solving(question: &[&str], folder: Option<&Path>) -> Command {
    let mut command = uptimal(&["solve", "--json", "--threads", "1"]);
    command
        .args(question)
        .args(folder.iter().flat_map(|folder| ["--checkpoint".as_ref(), *folder]));
    command
}

fn report(command: &mut Command, code: i32) -> Json {
    stdout(command.assert().code(code)).lines().last().unwrap().parse().unwrap()
}

fn nodes(report: &Json) -> u64 {
    report["nodes"].as_u64().unwrap()
}

#[test]
fn it_answers_each_kind_of_question() {
    let cases: [(&[&str], &str, Json); 8] = [
        (&["domineering(6, 6)", "--first", "left"], "wins", json!(true)),
        (&["domineering(5, 5)", "--first", "right"], "wins", json!(false)),
        (&["-domineering(2, 5) + nim(1, 2) + {3|1}"], "outcome", json!("L")),
        (&["r = ruleset(n -> [n - k for k in 1..3 if k <= n]); r(400)"], "outcome", json!("P")),
        (&["on + off"], "outcome", json!("D")),
        (&["cram(3, 6)", "--nim-value"], "nim_value", json!(4)),
        (&["g = clobber(\"xxoxxoxxo\"); g", "--against", "^"], "comparison", json!(">")),
        (&["*", "--against", "-^"], "comparison", json!("<>")),
    ];
    for (question, field, expected) in cases {
        let report = report(&mut solving(question, None), 0);
        assert_eq!(report[field], expected, "{question:?}");
        assert!(report["nodes"].is_u64() && report["uptimal"]["version"].is_string());
    }
    let refusals: [(&[&str], &str); 4] = [
        (&["{1|0}", "--nim-value"], "no nim value"),
        (&["on", "--against", "on"], "can be drawn"),
        (&["[1]"], "expected a game"),
        (&["1", "--proof", "no/such/folder"], "does not exist"),
    ];
    for (question, cause) in refusals {
        assert!(report(&mut solving(question, None), 1)["error"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn it_shows_nodes_their_rate_and_the_settled_first_moves() {
    let shown = stderr(uptimal(&["solve", "clobber(3, 6)", "--first", "left"]).assert().success());
    assert!(shown.contains(" a second. Left's first moves: 27 of 27 settled."), "{shown}");
    let moves = &report(&mut solving(&["domineering(6, 6)", "--first", "left"], None), 0)["first_moves"]
        ["left"];
    assert!(moves["count"] == 30 && moves["winning"].as_array().unwrap().len() > 1, "{moves}");
}

const OWN: &str = "r = ruleset(p -> [[p[0] - k, p[1]] for k in 1..3 if k <= p[0]] + \
    [[p[0], p[1] - k] for k in [1, 4] if k <= p[1]]); r([40, 41])";

/// Each sample was stopped halfway or later, and has one kind of table.
const SAMPLES: [(&str, &[&str]); 7] = [
    ("counted", &["domineering(7, 7)", "--first", "left"]),
    ("split", &["clobber(4, 4)", "--first", "left"]),
    ("weighed", &["clobber(1, 50)", "--first", "left"]),
    ("removal", &["node_kayles(grid(3, 19))", "--nim-value"]),
    ("mixed", &["clobber(2, 7) + nogo(1, 13)", "--first", "left"]),
    ("identities", &["king_dirt(\"....|....|....\", 2, 2, false)", "--first", "left"]),
    ("own", &[OWN, "--nim-value"]),
];

fn sample(name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let from = Path::new("tests/samples/searches-1").join(name).join("search.bin");
    fs::copy(from, folder.path().join("search.bin")).unwrap();
    folder
}

/// This fails if a table's keys come to mean something else, which needs a new version of the format.
#[test]
fn each_table_of_version_1_saves_the_work_that_it_holds() {
    for (name, question) in SAMPLES {
        let (fresh, folder) = (report(&mut solving(question, None), 0), sample(name));
        let resumed = report(&mut solving(question, Some(folder.path())), 0);
        assert_eq!(resumed["text"], fresh["text"], "{name}");
        assert!(10 * nodes(&resumed) < 7 * nodes(&fresh), "{name}: {resumed} after {fresh}");
        let again = report(&mut solving(question, Some(folder.path())), 0);
        assert!(again["text"] == fresh["text"] && nodes(&again) < nodes(&resumed) + 100, "{name}");
    }
}

#[test]
fn runs_that_a_limit_stops_add_up_to_about_one() {
    for question in
        [["nogo(3, 6)", "--first", "left"], ["cram(5, 7)", "--nim-value", "--keep-going"]]
    {
        let (fresh, folder) =
            (report(&mut solving(&question, None), 0), tempfile::tempdir().unwrap());
        let mut timeout = (fresh["seconds"].as_f64().unwrap() / 3.0).max(0.001);
        let last = loop {
            let mut command = solving(&question, Some(folder.path()));
            let output = command.args(["--timeout", &timeout.to_string()]).output().unwrap();
            let last: Json = serde_json::from_slice(&output.stdout).unwrap();
            if output.status.success() {
                break last;
            }
            assert!(output.status.code() == Some(3) && last["nodes"].is_u64(), "{last}");
            timeout *= 1.3;
        };
        let all = nodes(&last) + last["earlier_nodes"].as_u64().unwrap();
        assert!(
            last["text"] == fresh["text"] && 10 * all < 12 * nodes(&fresh),
            "{last} after {fresh}"
        );
    }
}

fn header(folder: &Path) -> Option<Json> {
    let bytes = fs::read(folder.join("search.bin")).ok()?;
    serde_json::from_slice(bytes.split(|&byte| byte == b'\n').next()?).ok()
}

#[test]
fn a_run_is_saved_as_it_goes_and_has_its_checkpoint_to_itself() {
    let (folder, question) = (tempfile::tempdir().unwrap(), ["domineering(11, 11)"]);
    let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_uptimal"));
    child.args(["solve", question[0], "--threads", "1", "--timeout", "100", "--checkpoint"]);
    let mut child = child.arg(folder.path()).stderr(std::process::Stdio::null()).spawn().unwrap();
    let started = Instant::now();
    while header(folder.path()).is_none_or(|header| nodes(&header) == 0)
        && started.elapsed().as_secs() < 60
    {
        std::thread::sleep(Duration::from_millis(50));
    }
    let refused =
        solving(&question, Some(folder.path())).args(["--timeout", "9"]).output().unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(String::from_utf8_lossy(&refused.stdout).contains("is in use by another run"));
    let saved = header(folder.path()).unwrap();
    let resumed = report(solving(&question, Some(folder.path())).args(["--timeout", "3"]), 3);
    assert!(nodes(&saved) > 0 && resumed["earlier_nodes"] == saved["nodes"], "{resumed}");
    assert!(saved["uptimal"]["version"].is_string());
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_last_save() {
    let (folder, question) = (sample("split"), SAMPLES[1].1);
    let before = fs::read(folder.path().join("search.bin")).unwrap();
    let mut capped = Command::new("sh");
    capped.args([
        "-c",
        "trap '' XFSZ; ulimit -f 8; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_uptimal"),
        "solve",
    ]);
    let capped = capped.args(question).arg("--checkpoint").arg(folder.path()).assert().code(1);
    assert!(stderr(capped).contains("what it held is safe"));
    assert_eq!(fs::read(folder.path().join("search.bin")).unwrap(), before);
    assert_eq!(report(&mut solving(question, Some(folder.path())), 0)["wins"], true);
}

#[test]
fn a_damaged_or_foreign_checkpoint_is_refused_and_left_alone() {
    let (own, bytes) =
        (SAMPLES[0].1, fs::read(sample("counted").path().join("search.bin")).unwrap());
    let replaced = |from: &str, to: &str| {
        let place = bytes.windows(from.len()).position(|it| it == from.as_bytes()).unwrap();
        [&bytes[..place], to.as_bytes(), &bytes[place + from.len()..]].concat()
    };
    let summed = |body: &[u8]| [body, &crc32fast::hash(body).to_le_bytes()].concat();
    let cases: [(&[&str], Vec<u8>, &str); 8] = [
        (own, bytes[..bytes.len() / 2].into(), "checksum"),
        (own, [&bytes[..999], &[bytes[999] ^ 1], &bytes[1000..]].concat(), "checksum"),
        (own, replaced("\"answer\":null", "\"answer\":{\"wins\":false}"), "checksum"),
        (own, Vec::new(), "damaged"),
        (own, summed(&bytes[..bytes.len() / 2]), "malformed"),
        (own, replaced("\"version\":1", "\"version\":9"), "version 9"),
        (
            &["domineering(7, 7)", "--first", "right"],
            bytes.clone(),
            "another question: whether Left wins",
        ),
        (&["domineering(7, 6)", "--first", "left"], bytes.clone(), "another question"),
    ];
    for (question, bytes, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("search.bin"), &bytes).unwrap();
        let error = report(&mut solving(question, Some(folder.path())), 1)["error"].to_string();
        assert!(error.contains(cause) && error.contains("left as it is"), "{error}");
        assert_eq!(fs::read(folder.path().join("search.bin")).unwrap(), bytes);
        assert!(cause == "malformed" || fs::read_dir(folder.path()).unwrap().count() == 1);
    }
}

#[test]
fn rules_that_change_in_a_file_are_another_question() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str, most: u8, code| {
        let rules = format!("r = ruleset(n -> [n - k for k in 1..{most} if k <= n])");
        fs::write(folder.path().join("rules.upt"), rules).unwrap();
        let mut saving = uptimal(&[&format!("save({most}, \"most.json\")")]);
        saving.current_dir(&folder).assert().success();
        report(
            solving(&[script], Some(script.len().to_string().as_ref())).current_dir(&folder),
            code,
        )
    };
    let loaded = "m = load(\"most.json\"); ruleset(n -> [n - k for k in 1..m if k <= n])(12)";
    for script in ["import \"rules.upt\"; r(12)", loaded] {
        assert_eq!(run(script, 3, 0)["outcome"], "P");
        assert!(run(script, 4, 1)["error"].to_string().contains("by other rules"));
    }
}
