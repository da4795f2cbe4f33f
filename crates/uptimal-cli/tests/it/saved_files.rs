//! Files as people save them give the clean file's result.

use crate::{stdout, uptimal};

/// The text after editors and word processors have been at it, in each encoding that can hold it.
fn variants(clean: &str) -> Vec<Vec<u8>> {
    let mut is_open = false;
    let curly = |c: char| {
        is_open ^= c == '"';
        if c == '"' { ['”', '“'][usize::from(is_open)] } else { c }
    };
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n\n\t"),
        clean.trim_end().into(),
        clean.replace(' ', "\u{a0}"),
        clean.replace('-', "−"),
        clean.replace('-', "–"),
        clean.chars().map(curly).collect(),
    ];
    let encoded = |text: String| {
        let marked = format!("\u{feff}{text}");
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let (windows, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(&text);
        let windows = (!is_lossy).then(|| windows.into_owned());
        [
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into(),
            text.into(),
        ]
        .into_iter()
        .chain(windows)
    };
    texts.into_iter().flat_map(encoded).collect()
}

#[test]
fn scripts_pools_boards_and_mcgs_files_survive_editors() {
    for (arguments, clean, expected) in [
        (&["run", "-"][..], "# café\ng = domineering(\"..|..\")\ng - 1\n", "{0|-2}\n"),
        (&["read_games(\"-\")"], "{2 | -1}\nsnort(\"0-1, 2\")\n", "[{2|-1}, +-(1*)]\n"),
        (&["read_games(\"-\", domineering)"], "#. | ..\n\"....\"\n", "[*, -2]\n"),
        (
            &["mcgs", "-"],
            "{version 1.7}\n[integer_game] -1 [clobber_1xn] XXO\n{B loss}\n[clobber_1xn] XXO {winning moves B 2-3}\n",
            "2 passed, 0 failed, 0 timed out\n",
        ),
    ] {
        for bytes in variants(clean) {
            let shown = String::from_utf8_lossy(&bytes).into_owned();
            assert_eq!(
                stdout(uptimal(arguments).write_stdin(bytes).assert()),
                expected,
                "{shown:?}"
            );
        }
    }
}

#[test]
fn a_stray_byte_changes_no_other_character() {
    let script = [b"# caf\xe9\n", "↑ + ½".as_bytes(), b" + \xbd\n"].concat();
    assert_eq!(stdout(uptimal(&["run", "-"]).write_stdin(script).assert()), "1^\n");
    let unmarked = uptimal(&["run", "-"]).write_stdin(*b"1\0\n\0").assert().code(1);
    assert!(crate::stderr(unmarked).contains("byte-order mark"));
}

#[test]
fn a_game_record_is_read_in_the_encoding_that_it_declares() {
    let folder = tempfile::tempdir().unwrap();
    // The second byte of each name is a backslash or a bracket in ASCII.
    for (encoding, name) in [("Shift_JIS", b"\x94\x5c"), ("GBK", b"\xba\x5d")] {
        let head = format!("(;CA[{encoding}]SZ[3:2]KM[375]PB[");
        let record = [head.as_bytes(), name, b"]AB[ab:cb]PW[x]AW[aa];B[ba])"].concat();
        std::fs::write(folder.path().join("game.sgf"), record).unwrap();
        let mut command = crate::uptimal(&["read_sgf(\"game.sgf\", moves = 0).board"]);
        let output = command.current_dir(folder.path()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), "o..|xxx\n");
        assert!(String::from_utf8_lossy(&output.stderr).contains("the komi is read as 375 points"));
    }
}
