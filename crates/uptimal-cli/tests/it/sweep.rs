//! `uptimal sweep`, killed, sharded and misused.

use crate::{stderr, stdout, uptimal};
use std::fs;
use std::path::Path;

const SMALL: [&str; 5] =
    ["sweep", "positions(domineering, 3, 3)", "temperature", "--filter", "t -> t > 0"];

fn sweep(folder: &Path, job: &[&str], more: &[&str]) -> assert_cmd::assert::Assert {
    uptimal(&[job, more].concat()).current_dir(folder).assert()
}

#[test]
fn shards_merge_to_the_unsharded_result() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, read) =
        (folder.path(), |name: &str| fs::read_to_string(folder.path().join(name)).unwrap());
    sweep(folder, &SMALL, &["-o", "whole"]).success();
    assert_eq!(read("whole"), stdout(sweep(folder, &SMALL, &["--threads", "1"]).success()));
    for shard in ["1", "2", "3"] {
        sweep(folder, &SMALL, &["--shard", &format!("{shard}/3"), "-o", shard]).success();
    }
    let merge = |shards: &[&str]| sweep(folder, &["sweep", "-o", "merged", "--merge"], shards);
    assert!(stderr(merge(&["1", "3"]).code(1)).contains("shard 2 of 3 is missing"));
    assert!(stderr(merge(&["1", "1", "2", "3"]).code(1)).contains("given twice"));
    assert!(stderr(merge(&["1", "whole"]).code(1)).contains("not shards of one sweep"));
    merge(&["3", "1", "2"]).success();
    assert_eq!((read("merged"), read("merged.state")), (read("whole"), read("whole.state")));
    sweep(folder, &SMALL, &["--shard", "0/3"]).code(2);
}

#[test]
fn a_killed_sweep_loses_and_doubles_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let job = ["sweep", "1..3000", "n -> sum([k % 7 for k in n..(n + 3000)])"];
    let (rows, state) = (folder.path().join("rows"), folder.path().join("rows.state"));
    for _ in 0..2 {
        let before = fs::metadata(&rows).map_or(0, |file| file.len());
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_uptimal"));
        let mut child = command.args(job).arg("-o").arg(&rows).spawn().unwrap();
        while fs::metadata(&rows).map_or(0, |file| file.len()) <= before
            && child.try_wait().unwrap().is_none()
        {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(state.exists());
    }
    // A kill in the middle of a write leaves part of a row.
    fs::write(&rows, fs::read_to_string(&rows).unwrap() + "{\"index\":12").unwrap();
    sweep(folder.path(), &job, &["-o", "rows"]).success();
    assert!(fs::read_to_string(rows).unwrap() == stdout(sweep(folder.path(), &job, &[]).success()));
}

#[test]
fn a_sweep_does_not_go_on_after_an_imported_script_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let job = ["sweep", "1..3", "f", "--script", "main.upt", "-o", "rows"];
    write("main.upt", "import \"rules.upt\"");
    write("rules.upt", "f(n) = n");
    sweep(folder.path(), &job, &[]).success();
    sweep(folder.path(), &job, &[]).success();
    write("rules.upt", "f(n) = -n");
    sweep(folder.path(), &job, &[]).code(1);
}

#[test]
fn what_is_not_this_sweeps_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, rows) = (folder.path(), folder.path().join("rows"));
    fs::write(&rows, "my notes").unwrap();
    assert!(stderr(sweep(folder, &SMALL, &["-o", "rows"]).code(1)).contains("is there already"));
    assert_eq!(fs::read_to_string(&rows).unwrap(), "my notes");
    fs::remove_file(&rows).unwrap();
    sweep(folder, &SMALL, &["-o", "rows"]).success();
    assert!(stderr(sweep(folder, &SMALL[..3], &["-o", "rows"]).code(1)).contains("another sweep"));
    let damaged = fs::read_to_string(&rows).unwrap().replacen('1', "2", 1);
    fs::write(&rows, &damaged).unwrap();
    assert!(stderr(sweep(folder, &SMALL, &["-o", "rows"]).code(1)).contains("is damaged"));
    assert_eq!(fs::read_to_string(&rows).unwrap(), damaged);
}

#[test]
fn a_sweep_saved_in_version_1_resumes() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["sweep-1.jsonl", "sweep-1.jsonl.state"] {
        fs::copy(Path::new("tests/samples").join(name), folder.path().join(name)).unwrap();
    }
    let job = ["sweep", "heap_positions(kayles, 6)", "nim_value"];
    sweep(folder.path(), &job, &["-o", "sweep-1.jsonl"]).success();
    let rows = fs::read_to_string(folder.path().join("sweep-1.jsonl")).unwrap();
    assert_eq!(rows, stdout(sweep(folder.path(), &job, &[]).success()));
}

#[test]
fn an_item_that_a_limit_stops_keeps_its_row() {
    let job = [
        "sweep",
        "[2, 9]",
        "n -> value(domineering(n, n))",
        "--filter",
        "m -> false",
        "--timeout",
        "0.3",
    ];
    let rows = stdout(uptimal(&job).assert().code(3));
    assert_eq!(
        rows,
        "{\"index\":1,\"item\":9,\"stopped\":\"unknown within the time limit of 0.3 s\"}\n"
    );
}

#[test]
fn a_pool_is_read_from_a_file_as_people_save_it() {
    let folder = tempfile::tempdir().unwrap();
    let run = |text: &[u8], expression: &str| {
        fs::write(folder.path().join("pool"), text).unwrap();
        uptimal(&[expression]).current_dir(&folder).assert()
    };
    let games =
        run("\u{feff}# notes\r\n\r\n\t−1\u{a0}+ *\r\nnim(2)".as_bytes(), "read_games(\"pool\")");
    assert_eq!(stdout(games.success()), "[-1*, *2]\n");
    let boards = run(b"#.|..\n\x93\x85\x94\n", "read_games(\"pool\", ruleset = domineering)");
    assert_eq!(stdout(boards.success()), "[*, -1]\n");
    assert!(stderr(run(b"1\n\n{1|", "sum(read_games(\"pool\"))").code(1)).contains("pool, line 3"));
}
