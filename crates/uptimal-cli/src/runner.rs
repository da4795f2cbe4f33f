//! Running scripts: results to standard output, errors to standard error, and an exit code.

use crate::arguments::{Format, Options};
use crate::progress;
use std::io::{ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::sync::Once;
use uptimal::{Interrupt, Limits};
use uptimal_lang::{Cause, Failure, Output, Script, Session, library};
use uptimal_system::disk::LocalDisk;
use uptimal_system::{files, machine, provenance, store};

/// Exit codes. After several failures the greatest is used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    BadInput = 1,
    Limit = 3,
    Interrupted = 130,
}

pub struct Runner {
    pub session: Session,
    pub interrupt: Interrupt,
    pub limits: Limits,
    /// The limits but for `timeout`, for commands that apply it in their own way.
    pub untimed: Limits,
    pub timeout: Option<std::time::Duration>,
    pub json: bool,
    keep_going: bool,
}

impl Runner {
    pub fn new(options: &Options) -> Runner {
        let interrupt = Interrupt::default();
        let mut limits = Limits::default().interrupt(interrupt.clone());
        if let Some(bytes) = options.max_memory.or_else(machine::default_memory_limit) {
            limits = limits.max_memory(bytes);
        }
        if let Some(threads) = options.threads {
            limits = limits.threads(threads.get());
        }
        let untimed = limits.clone();
        if let Some(timeout) = options.timeout {
            limits = limits.timeout(timeout);
        }
        let format = match options.format {
            Format::Text => uptimal_lang::Format::Text,
            Format::Unicode => uptimal_lang::Format::Unicode,
            Format::Latex => uptimal_lang::Format::Latex,
            Format::Csv => uptimal_lang::Format::Csv,
        };
        let output =
            Output { format, json: options.json, shorten: std::io::stdout().is_terminal() };
        Runner {
            session: Session::new(library(), limits.clone(), output)
                .with_files(files::reader())
                .with_disk(&LocalDisk),
            untimed,
            timeout: options.timeout,
            limits,
            interrupt,
            json: options.json,
            keep_going: options.keep_going,
        }
    }

    pub fn open_store(&self, path: &Path) -> Result<(), Failure> {
        self.limits.run(|| store::open(path))?
    }

    /// Writes the last results to the store, if there is one, even after a limit or Ctrl-C.
    pub fn flush_store(&self) {
        const LEAST: std::time::Duration = std::time::Duration::from_secs(1);
        store::flush(self.timeout.map_or(store::PATIENCE, |it| it.clamp(LEAST, store::PATIENCE)));
    }

    /// Prints a result. With `--json` it must be the text of an object, which is given the field `uptimal`.
    pub fn print_result(&self, line: &str) -> Exit {
        if self.json { print(&provenance::stamped(line)) } else { print(line) }
    }

    /// From here on Ctrl-C stops the computation. Until then, as while input is read, it ends the process.
    pub fn catch_interrupts(&self) {
        static CAUGHT: Once = Once::new();
        CAUGHT.call_once(|| {
            let interrupt = self.interrupt.clone();
            // If there can be no handler, Ctrl-C keeps its usual meaning.
            let _ = ctrlc::set_handler(move || match interrupt.is_raised() {
                true => std::process::exit(Exit::Interrupted as i32),
                false => interrupt.raise(),
            });
        });
    }

    pub fn run(&mut self, mut script: Script) -> Exit {
        self.catch_interrupts();
        let mut exit = Exit::Done;
        while let Some(result) = progress::showing(|| self.session.step(&mut script)) {
            show_warnings();
            exit = exit.max(match result {
                Ok(text) => text.map_or(Exit::Done, |text| self.print_result(&text)),
                Err(failure) => self.report_statement(&failure),
            });
            if self.interrupt.is_raised() {
                return Exit::Interrupted;
            }
            if exit != Exit::Done && !self.keep_going {
                break;
            }
        }
        exit
    }

    pub fn report(&self, failure: &Failure) -> Exit {
        if self.json {
            self.print_result(&failure.to_json());
        } else {
            warn(failure.rendered().trim_end());
            failure.partial().inspect(|partial| warn(&partial.text));
        }
        exit_for(failure)
    }

    /// The same, where `--json` also gives the `fields` of what was found before the failure.
    pub fn report_with(&self, failure: &Failure, fields: serde_json::Value) -> Exit {
        let mut json = failure.json();
        let (true, Some(json_fields), Some(fields)) =
            (self.json, json.as_object_mut(), fields.as_object())
        else {
            return self.report(failure);
        };
        for (name, value) in fields {
            json_fields.entry(name).or_insert_with(|| value.clone());
        }
        self.print_result(&json.to_string());
        exit_for(failure)
    }

    /// The same for a statement, which prints what it has proved in the place of its result.
    fn report_statement(&self, failure: &Failure) -> Exit {
        match failure.partial().filter(|partial| partial.is_result && !self.json) {
            Some(partial) => {
                print(&partial.text);
                warn(failure.rendered().trim_end());
                exit_for(failure)
            }
            None => self.report(failure),
        }
    }
}

fn exit_for(failure: &Failure) -> Exit {
    match failure.cause() {
        Cause::Input => Exit::BadInput,
        Cause::Timeout | Cause::Memory => Exit::Limit,
        Cause::Interrupted => Exit::Interrupted,
    }
}

/// Prints a line. If that cannot be done the process ends, quietly when the reader has had enough.
pub fn print(line: &str) -> Exit {
    match writeln!(std::io::stdout(), "{line}") {
        Ok(()) => Exit::Done,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            store::flush(store::PATIENCE);
            std::process::exit(Exit::Done as i32)
        }
        Err(error) => {
            let _ = writeln!(std::io::stderr(), "error: cannot write the result: {error}");
            std::process::exit(Exit::BadInput as i32)
        }
    }
}

pub fn show_warnings() {
    uptimal_lang::warnings::take().iter().for_each(|warning| warn(&format!("warning: {warning}")));
}

/// Writes a line to standard error. With that gone there is nobody to tell.
pub fn warn(line: &str) {
    let _ = writeln!(std::io::stderr(), "{line}");
}
