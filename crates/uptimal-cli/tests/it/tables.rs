//! Reading games and graphs from tables.

use crate::{stderr, stdout, uptimal};

fn read(call: &str, text: &str) -> String {
    stdout(uptimal(&[call]).write_stdin(text).assert().success())
}

#[test]
fn our_own_csv_reads_back() {
    let games = "[0, -1/2, {0,*|-1}, +-1, 1*, 12345678901234567890, \
                 1 + sum([{n|-n} + Tiny(n) for n in 1..3]), pow(10, 300)]";
    for (written, call) in [
        (games.to_string(), r#"read_games("-")"#),
        (format!("[record(value = g) for g in {games}]"), r#"read_games("-")"#),
        (format!("[record(n = 1, value = g, hot = true) for g in {games}]"), r#"read_games("-")"#),
        (format!("[record(n = 1, g = g) for g in {games}]"), r#"read_games("-", column = "g")"#),
        (format!("[[1, g] for g in {games}]"), r#"read_games("-", column = 1)"#),
    ] {
        let csv = stdout(uptimal(&["--format", "csv", &written]).assert().success());
        assert_eq!(read(&format!("{call} == {games}"), &csv), "true\n", "{csv}");
    }
}

#[test]
fn what_a_spreadsheet_saves_gives_the_games() {
    for text in [
        "0\r\n\"{0,*|-1}\"\r\n",
        "0,,\n,,\n\"{0,*|-1}\",,\n",
        "temperature\n0\n{0,*|-1}",
        "sep=;\nn;value\n1;0\n2;{0,*|-1}",
        "Value\n0\n{0,*|-1}",
        "n;value\n1;0\n2;{0,*|-1}",
        "\tgame\n1\t0\n2\t{0,*|-1}",
    ] {
        assert_eq!(read(r#"read_games("-")"#, text), "[0, {0,*|-1}]\n", "{text:?}");
    }
    assert_eq!(
        read(r#"read_games("-", domineering)"#, "n,board\n1,\"=\"\"..|..\"\"\"\n"),
        "[+-1]\n"
    );
    assert_eq!(
        read(r#"read_games("-")"#, "# by hand\nboard,value\n#.|..,*\n# more\n..|..,+-1\n"),
        "[*, +-1]\n"
    );
    assert_eq!(read(r#"read_games("-", domineering)"#, "board\n\"..\r\n..\"\n.\n"), "[+-1, 0]\n");
    assert_eq!(read(r#"snort(read_graph("-"))"#, "0,1\n1,2\n"), "+-2\n");
    assert_eq!(read(r#"read_games("-", snort)"#, ">>sparse6<<:Bd\n:An\n"), "[+-2, +-1]\n");
}

#[test]
fn what_is_ambiguous_names_the_cause_and_the_line() {
    for (call, text, cause) in [
        (r#"read_games("-")"#, "a,b\n1,2", "the columns a, b"),
        (r#"read_games("-", column = "c")"#, "a,b\n1,2", "no column `c`"),
        (r#"read_games("-")"#, "n,value\n1,2\n3,", "nothing in column 1 (in -, line 3)"),
        (r#"read_games("-")"#, "n,value\n1,nim(1,2)", "has 3 cells"),
        (r#"read_games("-")"#, "value\n1\n#NAME?", "a spreadsheet's error"),
        (r#"read_games("-")"#, "0\n01/02/2024", "a date"),
        (r#"read_games("-")"#, "“{0|1}”", "a string"),
        (r#"read_games("-", snort)"#, "0,1\n1,2", "read_graph"),
        (r#"read_games("-")"#, ":Bd", "graph6"),
    ] {
        let message = stderr(uptimal(&[call]).write_stdin(text).assert().code(1));
        assert!(message.contains(cause), "{message}");
    }
}
