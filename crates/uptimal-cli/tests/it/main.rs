//! The `uptimal` command, run as a process.

mod docs;
mod draw;
mod edition;
mod findings;
mod limits;
mod mcgs;
mod octal;
mod play;
mod proofs;
mod provenance;
mod released;
mod running;
mod saved_files;
mod saved_values;
mod serve;
mod solve;
mod stopped;
mod store;
mod sweep;
mod tables;
#[cfg(unix)]
mod writing;

use assert_cmd::Command;
use assert_cmd::assert::Assert;

fn uptimal(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_uptimal"));
    command.args(arguments).timeout(std::time::Duration::from_secs(120));
    command
}

fn stdout(assert: Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

fn stderr(assert: Assert) -> String {
    String::from_utf8(assert.get_output().stderr.clone()).unwrap()
}

/// The line that `--json` prints for this object.
fn stamped(object: &str) -> String {
    uptimal_system::provenance::stamped(object) + "\n"
}
