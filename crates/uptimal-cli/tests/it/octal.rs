//! `uptimal octal` and its checkpoints.

use crate::{stderr, stdout, uptimal};
use assert_cmd::assert::Assert;
use std::fs;
use std::path::Path;

fn run(code: &str, to: &str, folder: &Path) -> Assert {
    uptimal(&["octal", code, "--to", to, "--json", "--checkpoint", folder.to_str().unwrap()])
        .assert()
}

fn unsaved(code: &str, to: &str) -> String {
    stdout(uptimal(&["octal", code, "--to", to, "--json"]).assert().success())
}

fn sample() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in ["checkpoint.json", "values.bin"] {
        fs::copy(Path::new("tests/samples/checkpoint-1").join(file), folder.path().join(file))
            .unwrap();
    }
    folder
}

#[test]
fn a_checkpoint_of_version_1_resumes_even_after_a_torn_write() {
    let folder = sample();
    let values = folder.path().join("values.bin");
    fs::write(&values, [fs::read(&values).unwrap(), vec![0xff; 9]].concat()).unwrap();
    for to in ["100", "6000", "7000"] {
        assert_eq!(stdout(run(".6", to, folder.path()).success()), unsaved("0.6", to));
    }
}

#[test]
fn a_run_that_is_killed_at_any_moment_resumes_with_the_same_result() {
    let folder = tempfile::tempdir().unwrap();
    for milliseconds in [1, 3, 7, 15, 30, 60, 120] {
        let arguments =
            ["octal", ".161", "--to", "100000", "--checkpoint", folder.path().to_str().unwrap()];
        let _ =
            uptimal(&arguments).timeout(std::time::Duration::from_millis(milliseconds)).output();
    }
    assert_eq!(stdout(run(".161", "100000", folder.path()).success()), unsaved(".161", "100000"));
}

#[cfg(unix)]
#[test]
fn a_run_that_cannot_write_says_so_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        "trap '' XFSZ; ulimit -f 16; exec \"$0\" octal .354 --to 50000 --checkpoint \"$1\"";
    let mut capped = assert_cmd::Command::new("sh");
    capped.args(["-c", script, env!("CARGO_BIN_EXE_uptimal"), folder.path().to_str().unwrap()]);
    assert!(stderr(capped.assert().code(1)).contains("are safe"));
    assert_eq!(stdout(run(".354", "50000", folder.path()).success()), unsaved(".354", "50000"));
}

#[test]
fn a_damaged_or_foreign_checkpoint_is_refused_and_left_alone() {
    type Damage<'a> = &'a dyn Fn(Vec<u8>) -> Vec<u8>;
    let replace = |from: &str, to: &str, bytes: Vec<u8>| {
        String::from_utf8(bytes).unwrap().replace(from, to).into_bytes()
    };
    let damages: [(&str, &str, Damage, &str); 6] = [
        (
            ".6",
            "values.bin",
            &|bytes| [&bytes[..99], &[bytes[99] ^ 1], &bytes[100..]].concat(),
            "damaged",
        ),
        (".6", "values.bin", &|bytes| bytes[..500].to_vec(), "damaged"),
        (".6", "checkpoint.json", &|bytes| bytes[..40].to_vec(), "damaged"),
        (
            ".6",
            "checkpoint.json",
            &|bytes| replace("\"version\": 1", "\"version\": 9", bytes),
            "version 9",
        ),
        (".16", "checkpoint.json", &|bytes| replace("0.6", "0.16", bytes), "damaged"),
        (".16", "values.bin", &|bytes| bytes, "another game"),
    ];
    for (code, file, damage, expected) in damages {
        let folder = sample();
        let path = folder.path().join(file);
        fs::write(&path, damage(fs::read(&path).unwrap())).unwrap();
        let contents = || {
            ["checkpoint.json", "values.bin"]
                .map(|file| fs::read(folder.path().join(file)).unwrap())
        };
        let before = contents();
        let printed = stdout(run(code, "9000", folder.path()).code(1));
        assert!(
            printed.contains(expected) && printed.contains(folder.path().to_str().unwrap()),
            "{printed}"
        );
        assert_eq!(contents(), before);
    }
}

/// The solver sizes its tables by the largest value.
#[test]
fn an_impossible_value_is_refused_even_under_a_true_checksum() {
    let (folder, values) = (tempfile::tempdir().unwrap(), [0, 0, 0xff, 0xff, 0xff, 0xff, 0x0f]);
    let sample = fs::read("tests/samples/checkpoint-1/checkpoint.json").unwrap();
    let mut manifest: serde_json::Value = serde_json::from_slice(&sample).unwrap();
    manifest["crc32"] =
        crc32fast::hash(&[manifest["game"].as_str().unwrap().as_bytes(), &values].concat()).into();
    (manifest["heaps"], manifest["bytes"]) = (3.into(), values.len().into());
    fs::write(folder.path().join("checkpoint.json"), manifest.to_string()).unwrap();
    fs::write(folder.path().join("values.bin"), values).unwrap();
    assert!(stdout(run(".6", "100", folder.path()).code(1)).contains("heap 2 cannot have"));
}
