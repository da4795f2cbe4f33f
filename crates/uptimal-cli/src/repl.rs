//! The interactive prompt, with history and completion.

use crate::runner::{Exit, Runner, print};
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{CompletionType, Config, Context, Editor, Helper};
use std::path::PathBuf;
use uptimal_lang::{Failure, Script};

struct Language {
    names: Vec<&'static str>,
}

impl Helper for Language {}

impl Highlighter for Language {}

impl Hinter for Language {
    type Hint = String;
}

impl Completer for Language {
    type Candidate = &'static str;

    fn complete(
        &self,
        line: &str,
        place: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<&'static str>)> {
        let start =
            line[..place].trim_end_matches(uptimal_values::notation::literal::is_name_char).len();
        Ok((
            start,
            self.names
                .iter()
                .copied()
                .filter(|name| name.starts_with(&line[start..place]))
                .collect(),
        ))
    }
}

impl Validator for Language {
    /// Open brackets, or an operator at the end, continue a statement, until an empty line gives up on it.
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        let ready = uptimal_lang::is_complete(context.input()) || context.input().ends_with('\n');
        Ok(if ready { ValidationResult::Valid(None) } else { ValidationResult::Incomplete })
    }
}

pub fn run(runner: &mut Runner) -> Exit {
    converse(runner).map_or_else(
        |error| runner.report(&Failure::new(format!("cannot use the terminal: {error}"))),
        |()| Exit::Done,
    )
}

fn converse(runner: &mut Runner) -> rustyline::Result<()> {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .auto_add_history(true)
        .max_history_size(2000)?;
    let mut editor: Editor<Language, DefaultHistory> = Editor::with_config(config.build())?;
    // History is a convenience: a missing or read-only file must not stop the REPL.
    let history = history_file().inspect(|file| drop(editor.load_history(file)));
    print(concat!(
        "Uptimal ",
        env!("CARGO_PKG_VERSION"),
        ". Type help for the functions, and Ctrl-D to leave."
    ));
    loop {
        editor.set_helper(Some(Language { names: runner.session.names() }));
        match editor.readline("> ") {
            Ok(line) if matches!(line.trim(), "quit" | "exit") => return Ok(()),
            Ok(line) => {
                history.iter().for_each(|file| drop(editor.append_history(file)));
                runner.interrupt.reset();
                runner.run(Script::new("input", &line));
            }
            Err(ReadlineError::Interrupted) => {}
            Err(ReadlineError::Eof) => return Ok(()),
            Err(error) => return Err(error),
        }
    }
}

fn history_file() -> Option<PathBuf> {
    std::env::var_os("UPTIMAL_HISTORY")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".uptimal_history")))
}
