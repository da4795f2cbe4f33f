//! What writing a file does to what was there. Every link and pipe here is in the test's own folder.

use crate::{stderr, uptimal};
use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};

const VALUES: &str = "1 1\n2 2\n3 3\n";

fn export(path: &Path) {
    uptimal(&["octal", ".77", "--to", "3", "--from", "1", "--export", path.to_str().unwrap()])
        .assert()
        .success();
}

#[test]
fn an_export_goes_through_links_and_keeps_the_mode() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link, other_name, dangling] =
        ["file", "link", "other", "dangling"].map(|name| folder.path().join(name));
    fs::write(&file, "stale").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("file", &link).unwrap();
    export(&link);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), VALUES);
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);

    fs::write(&file, "stale").unwrap();
    fs::hard_link(&file, &other_name).unwrap();
    export(&other_name);
    assert_eq!(fs::read_to_string(&file).unwrap(), VALUES);

    symlink("new", &dangling).unwrap();
    export(&dangling);
    assert_eq!(fs::read_to_string(folder.path().join("new")).unwrap(), VALUES);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}

#[test]
fn an_export_to_a_pipe_reaches_its_reader() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let unread =
        ["octal", ".77", "--to", "3", "--timeout", "0.2", "--export", pipe.to_str().unwrap()];
    uptimal(&unread).assert().code(3);
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || fs::read_to_string(pipe).unwrap()
    });
    export(&pipe);
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), VALUES);
}

#[test]
fn an_export_cannot_start_past_its_end_or_replace_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = uptimal(&["octal", ".77", "--to", "3", "--from", "4", "--export", "values"]);
    assert!(stderr(run.current_dir(&folder).assert().code(1)).contains("past the last heap"));
    let mut run = uptimal(&[
        "octal",
        ".77",
        "--to",
        "3",
        "--checkpoint",
        "run",
        "--export",
        "run/values.bin",
    ]);
    assert!(stderr(run.current_dir(&folder).assert().code(1)).contains("part of the checkpoint"));
}

#[test]
fn of_runs_that_start_together_each_finishes_or_finds_the_work_in_use() {
    let commands: [&[&str]; 2] = [
        &["octal", ".6", "--to", "3000", "--checkpoint", "run"],
        &["sweep", "1..300", "birthday", "-o", "rows"],
    ];
    for (round, arguments) in commands.repeat(24).into_iter().enumerate() {
        let folder = tempfile::tempdir().unwrap();
        // Rows that were deleted leave their state behind.
        if round >= 24 {
            fs::write(folder.path().join("rows.state"), "stale").unwrap();
        }
        let start = |_| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_uptimal"));
            command
                .args(arguments)
                .current_dir(&folder)
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap()
        };
        for run in [(); 4].map(start) {
            let ended = run.wait_with_output().unwrap();
            let message = String::from_utf8_lossy(&ended.stderr);
            assert!(
                ended.status.success() || message.contains("in use by another run"),
                "{message}"
            );
        }
        uptimal(arguments).current_dir(&folder).assert().success();
    }
}
