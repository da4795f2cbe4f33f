//! The child process: a job on each line of its input, and lines of JSON in answer. It reads no files.

use super::turn::Turn;
use crate::arguments::Options;
use crate::runner::{Exit, Runner, print};
use serde::{Deserialize, Serialize};
use serde_json::json;
use uptimal_lang::figures::{self, Marks};
use uptimal_lang::findings::Finding;
use uptimal_lang::{Failure, Format, Output, Script, Session, Value, library, warnings};

/// The last line of an answer.
pub const FINISHED: &str = "finished";
/// The last line from a worker that holds so much memory that it should be replaced.
pub const WORN_OUT: &str = "worn out";
/// The most bytes in one result.
const MAX_RESULT: usize = 32 << 20;

#[derive(Serialize, Deserialize)]
pub enum Job {
    Run(Run),
    Play(Turn),
    Verdict(Verdict),
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    source: String,
    /// Asks for just the statement with this index, counted from 0, whole and in this format.
    #[serde(default)]
    only: Option<(usize, Export)>,
}

/// Asks for the verdict of a finding, whose numbers its script computes.
#[derive(Serialize, Deserialize)]
pub struct Verdict {
    id: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Export {
    Svg,
    Csv,
    Latex,
    Json,
}

pub fn run(runner: &Runner, options: &Options) -> Exit {
    let (sender, jobs) = std::sync::mpsc::channel();
    // The input ends when the server does, and then no computation should outlive it.
    std::thread::spawn(move || {
        let _ =
            std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        std::process::exit(Exit::Done as i32)
    });
    for line in jobs {
        let session = Session::new(library(), runner.limits.clone(), Output::default());
        match serde_json::from_str(&line) {
            Ok(Job::Run(run)) => run.answer(session),
            Ok(Job::Play(turn)) => drop(print(
                &turn.answer(session).unwrap_or_else(|failure| failure.json()).to_string(),
            )),
            Ok(Job::Verdict(Verdict { id })) => {
                let found = Finding::named(&id).and_then(|finding| finding.recompute(session));
                let answer = found.map(|found| json!({"ok": true, "text": found.verdict}));
                print(&answer.unwrap_or_else(|failure| failure.json()).to_string());
            }
            Err(error) => drop(print(&Failure::new(error.to_string()).to_json())),
        }
        // Those of a job that showed no result are not for the next one.
        warnings::take();
        let is_worn = options
            .max_memory
            .is_some_and(|limit| uptimal_values::limits::memory_in_use() > limit / 3);
        print(if is_worn { WORN_OUT } else { FINISHED });
    }
    Exit::Done
}

impl Run {
    /// Each statement is announced by one line, and its result or failure follows in another.
    fn answer(&self, mut session: Session) {
        let mut script = Script::new("worksheet", &self.source);
        for index in 0..=self.only.map_or(usize::MAX, |only| only.0) {
            let Some((line, statement)) = script.upcoming() else { return };
            print(&json!({"index": index, "line": line, "statement": statement}).to_string());
            let result = session.step_with(&mut script, |value| match self.only {
                None => shown(value).map(Some),
                Some((wanted, format)) => {
                    (wanted == index).then(|| exported(value, format)).transpose()
                }
            });
            let answer = match result {
                Some(Ok(Some(Some(answer)))) => answer.to_string(),
                Some(Err(failure)) => failure.to_json(),
                _ => continue,
            };
            let too_large = || {
                Failure::new(format!(
                    "this result is too large for the page: the limit is {} MiB",
                    MAX_RESULT >> 20
                ))
            };
            print(&if answer.len() > MAX_RESULT { too_large().to_json() } else { answer });
        }
    }
}

fn shown(value: &Value) -> Result<serde_json::Value, Failure> {
    // A position that is too large to draw still has its answer.
    let svg =
        figures::natural(value, Marks::IfQuick).and_then(Result::ok).map(|figure| figure.svg());
    let text = Output { shorten: true, ..Output::default() }.write(value)?;
    Ok(
        json!({"ok": true, "type": value.kind(), "text": text, "svg": svg, "warnings": warnings::take()}),
    )
}

fn exported(value: &Value, format: Export) -> Result<serde_json::Value, Failure> {
    let written = |format| Output { format, ..Output::default() }.write(value);
    Ok(match format {
        Export::Svg => json!({"ok": true, "text": figures::of(value, Marks::IfQuick)?.svg()}),
        Export::Csv => json!({"ok": true, "text": written(Format::Csv)?}),
        Export::Latex => json!({"ok": true, "text": written(Format::Latex)?}),
        Export::Json => json!({"ok": true, "value": uptimal_lang::structure(value, 0)?}),
    })
}
