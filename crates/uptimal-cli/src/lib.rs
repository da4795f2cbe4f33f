//! The `uptimal` command, as a library for the binary and the Python package to share. It has no stable API.

#![doc(hidden)]

mod arguments;
mod checkpoint;
mod draw;
mod findings;
mod journal;
mod launcher;
mod mcgs;
mod octal;
mod progress;
pub mod proofs;
mod repl;
mod runner;
mod serve;
mod solve;
mod sweep;
mod terminal_play;
pub mod verify;

use arguments::{Arguments, Command};
use runner::{Exit, Runner};
use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::Path;
use uptimal_lang::{Failure, Script, library};
use uptimal_system::{files, saving};

/// Does what the `arguments` after the command's name ask, and ends the process.
///
/// `launcher` is the program that starts the command, with its own arguments. It is empty for the running executable.
pub fn main(arguments: Vec<OsString>, launcher: Vec<OsString>) -> ! {
    launcher::set(launcher);
    uptimal_values::limits::set_purge(|| mimalloc::collect(true));
    let Arguments { expression, command, options } = Arguments::read(&arguments);
    let mut runner = Runner::new(&options);
    let store = options.store.as_deref().map_or(Ok(()), |path| match command {
        Some(Command::Serve { .. } | Command::ServeWorker) => {
            Err(Failure::new("the server has no files, and takes no --store"))
        }
        Some(Command::Verify(_)) => {
            Err(Failure::new("a check trusts no store, and takes no --store"))
        }
        _ => runner.open_store(path),
    });
    let exit = match (command, expression) {
        _ if let Err(failure) = &store => runner.report(failure),
        (Some(Command::Run { file }), _) => run_file(&mut runner, &file),
        (Some(Command::Mcgs { files }), _) => mcgs::run(&runner, &files),
        (Some(Command::Octal(run)), _) => octal::run(&runner, &run),
        (Some(Command::Solve(run)), _) => solve::run(&runner, &run),
        (Some(Command::Verify(run)), _) => verify::run(&runner, &run),
        (Some(Command::Findings(run)), _) => findings::run(&runner, &run),
        (Some(Command::Sweep(run)), _) => sweep::run(&mut runner, &run),
        (Some(Command::Draw(run)), _) => draw::run(&mut runner, &run),
        (Some(Command::Play(run)), _) => terminal_play::run(&mut runner, &run),
        (Some(Command::Serve { port }), _) => serve::run(&runner, &options, port),
        (Some(Command::ServeWorker), _) => serve::worker::run(&options),
        (Some(Command::Reference), _) => {
            runner::print(uptimal_lang::reference(library()).trim_end())
        }
        (None, Some(expression)) => runner.run(Script::new("expression", &expression)),
        (None, None) if std::io::stdin().is_terminal() => repl::run(&mut runner),
        (None, None) => run_file(&mut runner, Path::new("-")),
    };
    runner.flush_store();
    runner::show_warnings();
    // Leaving at once spares freeing the tables one entry at a time.
    std::process::exit(exit as i32);
}

fn run_file(runner: &mut Runner, path: &Path) -> Exit {
    match files::read(path) {
        Ok(text) => runner.run(Script::new(&files::name(path), &text)),
        Err(failure) => runner.report(&failure),
    }
}
