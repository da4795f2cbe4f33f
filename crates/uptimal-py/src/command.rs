//! The `uptimal` command that pip installs.

use pyo3::prelude::*;
use std::ffi::OsString;

/// What a Rust program ends with after a panic.
const PANICKED: i32 = 101;

/// Runs the command, and ends the process. `launcher` starts it again, for the workers of `serve`.
#[pyfunction]
pub fn command(py: Python<'_>, arguments: Vec<OsString>, launcher: Vec<OsString>) {
    let _ = py.detach(|| std::panic::catch_unwind(|| uptimal_cli::main(arguments, launcher)));
    std::process::exit(PANICKED)
}
