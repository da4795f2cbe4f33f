//! Results and saved files name the program that made them.

use crate::{stdout, uptimal};
use serde_json::Value as Json;
use std::fs;
use uptimal_system::provenance::{self, COMMIT, VERSION};

#[test]
fn every_line_of_json_names_the_build() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, input, count) in [
        (&["1; 1/0"][..], "", 2),
        (&["run", "-"], "describe(*)", 1),
        (&["domineering(9, 9)", "--timeout", "0.05"], "", 1),
        (&["draw", "*", "-o", "star.svg"], "", 1),
        (&["draw", "*"], "", 1),
        (&["mcgs", "-"], "[nimber] 1 {B win}", 2),
    ] {
        let mut command = uptimal(arguments);
        let printed =
            stdout(command.arg("--json").current_dir(&folder).write_stdin(input).assert());
        assert_eq!(printed.lines().count(), count, "{printed}");
        for line in printed.lines() {
            assert_eq!(line.parse::<Json>().unwrap()["uptimal"], provenance::json(), "{line}");
        }
    }
}

#[test]
fn saved_files_name_the_build() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, file) in [
        (&["octal", "0.6", "--to", "100", "--checkpoint", "run"][..], "run/checkpoint.json"),
        (&["sweep", "1..3", "outcome", "-o", "rows"], "rows.state"),
        (&["save(*, 'star')"], "star"),
    ] {
        uptimal(arguments).current_dir(&folder).assert().success();
        let json: Json = fs::read_to_string(folder.path().join(file)).unwrap().parse().unwrap();
        assert_eq!(json["uptimal"], provenance::json(), "{file}");
    }
}

#[test]
fn the_version_keeps_its_first_line() {
    let first = format!("uptimal {VERSION}\n");
    assert_eq!(stdout(uptimal(&["-V"]).assert()), first);
    let second = COMMIT.map_or(String::new(), |commit| format!("commit {commit}\n"));
    assert_eq!(stdout(uptimal(&["--version"]).assert()), first + &second);
}

#[test]
fn the_citation_has_this_version() {
    let citation = fs::read_to_string("../../CITATION.cff").unwrap();
    assert!(citation.lines().any(|line| line == format!("version: {VERSION}")));
}
