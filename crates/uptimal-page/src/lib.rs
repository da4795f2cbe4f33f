//! What the web page asks of the engine. A job comes in as JSON, and lines of JSON go out, so the same code answers
//! in a browser's worker and in a child process of `uptimal serve`. It touches neither files nor the machine.
//!
//! Each job brings all that it depends on. An engine only remembers in order to be quicker, so one can be killed at any
//! time, which is how the page stops a computation.
//!
//! The jobs belong to the page, and may change in any release.

#![doc(hidden)]
#![allow(missing_docs)]

mod allowance;
mod article;
mod catalogue;
mod gallery;
mod manual;
mod picture;
mod play;
mod typeset;
mod worksheet;

pub use allowance::Allowance;

use serde::Deserialize;
use serde_json::Value as Json;
use uptimal::Limits;
use uptimal_lang::failure::Result;
use uptimal_lang::{Failure, Output, Session, library, live, warnings};
use uptimal_values::limits::memory_in_use;

/// The last line of an answer, by which the page knows that it is whole.
pub const FINISHED: &str = r#"{"finished":true}"#;
/// The last line from an engine that holds so much memory that it should be replaced.
pub const WORN_OUT: &str = r#"{"finished":true,"is_worn":true}"#;
/// The most bytes in one line of an answer.
const MAX_LINE: usize = 32 << 20;

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
enum Job {
    Catalogue,
    Manual,
    Cell(worksheet::Cell),
    Turn(play::Turn),
    Explore(play::Explore),
    Article(article::Request),
}

#[derive(Deserialize)]
struct Request {
    #[serde(flatten)]
    job: Job,
    /// The limits that the user has chosen.
    seconds: Option<u64>,
    megabytes: Option<u32>,
}

pub struct Engine {
    allowance: Allowance,
    results: worksheet::Results,
    tell: fn(&str),
}

impl Engine {
    pub fn new(allowance: Allowance) -> Engine {
        Engine { allowance, results: worksheet::Results::default(), tell: |_| {} }
    }

    /// The same engine, which gives `tell` a line for each fact that a cell proves on the way to a result. Those come
    /// from deep inside a statement, where nothing that is borrowed can reach.
    pub fn telling(self, tell: fn(&str)) -> Engine {
        Engine { tell, ..self }
    }

    /// Does the job in `request`, and gives each line of the answer to `send`.
    pub fn answer(&mut self, request: &str, send: &mut dyn FnMut(&str)) {
        let mut send_json = |line: Json| match line.to_string() {
            line if line.len() <= MAX_LINE => send(&line),
            _ => {
                let most = MAX_LINE >> 20;
                let refusal = format!("this is too large for the page: the limit is {most} MiB");
                send(&Failure::new(refusal).to_json())
            }
        };
        let mut memory = self.allowance.memory(None);
        match serde_json::from_str::<Request>(request) {
            Ok(Request { job, seconds, megabytes }) => {
                memory = self.allowance.memory(megabytes);
                let limits =
                    Limits::default().timeout(self.allowance.time(seconds)).max_memory(memory);
                let limits = self.allowance.threads.into_iter().fold(limits, Limits::threads);
                let session = Session::new(library(), limits, Output::default());
                if let Err(failure) = self.work(job, session, &mut send_json) {
                    send_json(failure.json());
                }
            }
            Err(error) => send_json(Failure::new(format!("this is no job: {error}")).json()),
        }
        // Those of a job that showed no result are not for the next one.
        warnings::take();
        send(if memory_in_use() > memory / 2 { WORN_OUT } else { FINISHED });
    }

    fn work(&mut self, job: Job, session: Session, send: &mut dyn FnMut(Json)) -> Result<()> {
        let answer = match job {
            Job::Catalogue => catalogue::json(&session, &self.allowance)?,
            Job::Manual => manual::pages(),
            Job::Cell(cell) => {
                let tell = self.tell;
                let listener = move |update| worksheet::tell_so_far(&update, tell);
                return live::listening(listener, || cell.run(&session, &mut self.results, send));
            }
            Job::Turn(turn) => turn.answer(session)?,
            Job::Explore(explore) => explore.answer(session)?,
            Job::Article(request) => request.answer(session)?,
        };
        send(answer);
        Ok(())
    }
}
