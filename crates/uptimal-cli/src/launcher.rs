//! How to start this command again. Inside Python the running executable is the interpreter, not the command.

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::sync::OnceLock;

static WORDS: OnceLock<Vec<OsString>> = OnceLock::new();

/// Keeps a program and its first arguments. With none, the running executable is the command.
pub fn set(words: Vec<OsString>) {
    WORDS.get_or_init(|| words);
}

/// `uptimal`, ready for its arguments.
pub fn command() -> io::Result<Command> {
    let Some((program, arguments)) = WORDS.get().and_then(|words| words.split_first()) else {
        return std::env::current_exe().map(Command::new);
    };
    let mut command = Command::new(program);
    command.args(arguments);
    Ok(command)
}
