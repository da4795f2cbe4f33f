//! `uptimal mcgs`.

use crate::{stderr, stdout, uptimal};

#[test]
fn every_section_and_command_is_read() {
    let printed = stdout(uptimal(&["mcgs", "tests/samples/every-section.test"]).assert().success());
    assert_eq!(
        printed,
        "tests/samples/every-section.test:15: B: win\n\
         1 of the 20 that passed had no expected answer, so nothing was checked there\n\
         20 passed, 0 failed, 0 timed out\n"
    );
}

#[test]
fn a_wrong_expectation_fails_and_a_hard_case_times_out() {
    let empty = ["........."; 9].join("|");
    let run = uptimal(&["mcgs", "-", "--timeout", "0.1"])
        .write_stdin(format!("[nimber] 1 {{B loss}}\n[domineering] {empty} {{B win}}"))
        .assert();
    let printed = stdout(run.code(1));
    assert!(
        printed.contains(":1: B: FAILED: expected loss")
            && printed.ends_with("0 passed, 1 failed, 1 timed out\n"),
        "{printed}"
    );
}

#[test]
fn a_malformed_file_is_refused_at_the_fault() {
    let faults = [
        ("[clober] XO {B}", "clobber"),
        ("XO {B}", "section"),
        ("[nimber]3 {N}", "never closed"),
        ("[nogo] XO {B}", "liberty"),
        ("[nimber] 1 {B wins}", "1:13"),
    ];
    for (text, expected) in faults {
        assert!(
            stderr(uptimal(&["mcgs", "-"]).write_stdin(text).assert().code(1)).contains(expected),
            "{text}"
        );
    }
}

#[test]
fn fractions_may_hold_spaces_and_what_was_not_checked_is_said() {
    let run = |text: &str| {
        let ended = uptimal(&["mcgs", "-", "--json"]).write_stdin(text).assert().success();
        let ended = ended.get_output();
        [&ended.stdout, &ended.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned())
    };
    let [printed, warned] = run(
        "{version 1.2} [dyadic_rational] (-5 / 4) [switch_game] (3 /2, 1/ 2) {B win, W win, B}",
    );
    assert!(
        printed
            .ends_with(&crate::stamped(r#"{"passed":3,"failed":0,"timed_out":0,"unchecked":1}"#)),
        "{printed}"
    );
    assert!(warned.contains("version 1.2"), "{warned}");
    assert!(
        run("")[1].contains("no question") && run("{version 1.7} [nimber] 1 {N 1}")[1].is_empty()
    );
}
