//! `save` and `load`, on files. What each kind of value keeps is tested with the language.

use crate::{stderr, stdout, uptimal};
use std::fs;

const SAMPLE: &str = "tests/samples/value-1.json";

#[test]
fn the_sample_opens_as_what_its_script_makes() {
    let script = fs::read_to_string("tests/samples/value-1.upt").unwrap();
    let same = "[[i, x[i]] for i in 0..(len(x) - 1) if text(x[i]) != text(sample[i])]";
    let script = format!("{script}\nx = load('{SAMPLE}'); len(x) == len(sample); {same}");
    assert_eq!(stdout(uptimal(&[&script]).assert().success()), "true\n[]\n");
}

#[test]
fn a_failed_save_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| uptimal(&[script]).current_dir(&folder).assert();
    run("save([1, *], 'x')").success();
    assert!(stderr(run("save([2, n -> n], 'x')").code(1)).contains("function n -> n cannot be"));
    assert!(stderr(run("save(1, 'no/x')").code(1)).contains("cannot write no/x"));
    assert_eq!(stdout(run("load('x')")), "[1, *]\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_file_that_is_not_right_is_refused_with_the_cause() {
    let (folder, sample) = (tempfile::tempdir().unwrap(), fs::read_to_string(SAMPLE).unwrap());
    for (text, cause) in [
        (sample[..sample.len() / 2].into(), "it is damaged, or"),
        (sample.replacen("xo", "ox", 1), "its checksum is wrong"),
        (sample.replacen("\"version\":1", "\"version\":2", 1), "it has version 2"),
        ("[1, 2]".to_string(), "`save` did not write it"),
    ] {
        fs::write(folder.path().join("x"), text).unwrap();
        let message = stderr(uptimal(&["load('x')"]).current_dir(&folder).assert().code(1));
        assert!(message.contains("cannot load x: ") && message.contains(cause), "{message}");
    }
}
