//! The commands in the docs print what they say.

use std::path::Path;

/// How the docs write the version and the commit.
#[cfg(unix)]
const ANY_BUILD: &str = r#"{"version":"...","commit":"..."}"#;

/// A `console` block holds commands that start with `$ `, each followed by what it prints. The
/// commands of one page share a folder.
#[cfg(unix)]
#[test]
fn the_commands_in_the_docs_are_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let binaries = Path::new(env!("CARGO_BIN_EXE_uptimal")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let pages = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let (mut count, provenance) = (0, uptimal_system::provenance::json().to_string());
    for page in pages.chain([root.join("README.md")]).filter(|path| path.is_file()) {
        let folder = tempfile::tempdir().unwrap();
        for block in std::fs::read_to_string(&page).unwrap().split("```console").skip(1) {
            for example in block.split("```").next().unwrap().split("\n$ ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                let mut shell = assert_cmd::Command::new("sh");
                shell
                    .args(["-c", &format!("exec 2>&1; {command}")])
                    .env("PATH", &path)
                    .current_dir(&folder);
                assert_eq!(
                    crate::stdout(shell.assert()).replace(&provenance, ANY_BUILD).trim_end(),
                    expected.trim_end(),
                    "{command}"
                );
                count += 1;
            }
        }
    }
    assert!(count > 0);
}
