//! What went wrong, and where in the source.

use crate::source::{Source, Span};
use crate::stopped::{self, Note};
use codespan_reporting::diagnostic::{Diagnostic, Label};
use codespan_reporting::files::SimpleFile;
use codespan_reporting::term;
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use uptimal::{Limits, limits};

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a statement failed, which decides the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Input,
    Timeout,
    Memory,
    Interrupted,
}

/// A statement's failure. It is boxed, so that results stay small in deep recursions.
#[derive(Clone, Debug)]
pub struct Failure(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    message: String,
    cause: Cause,
    /// Whether the input was sound, but past one of the limits on size.
    is_too_large: bool,
    /// The error of another language that this one carries through the engine.
    foreign: Option<Arc<dyn Any + Send + Sync>>,
    span: Option<Span>,
    source: Option<Arc<Source>>,
    /// What the work that a limit stopped had to say, until a session makes it into `partial`.
    note: Option<Note>,
    partial: Option<Partial>,
}

/// How far a statement had got when a limit stopped it.
#[derive(Clone, Debug)]
pub struct Partial {
    pub text: String,
    pub json: serde_json::Value,
    /// Whether it stands in for the result, and so belongs with results and not with messages.
    pub is_result: bool,
    /// The value of the language that those were written from.
    pub report: Note,
}

/// Returns a [`Failure`] with a formatted message.
#[macro_export]
macro_rules! fail {
    ($($format:tt)*) => {
        return Err($crate::failure::Failure::new(format!($($format)*)))
    };
}
pub use fail;

/// The same, for a request that is past a limit on size.
#[macro_export]
macro_rules! refuse {
    ($($format:tt)*) => {
        return Err(uptimal::Error::TooLarge(format!($($format)*)).into())
    };
}
pub use refuse;

/// The engine's callbacks and lazy lists cannot fail, so a failure there unwinds to the nearest [`guarded`].
pub fn raising<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|failure| raise(failure))
}

#[cold]
fn raise(failure: Failure) -> ! {
    // A boundary on the way here may have turned a limit into this failure. If that limit still holds, it unwinds as
    // itself, so that whoever set it can catch it: play's time to think, say, which is no failure of the user's.
    if failure.cause() != Cause::Input {
        limits::check();
    }
    resume_unwind(Box::new(failure))
}

/// The result of `work`, or a failure that was raised in it. Limits unwind on, to a run further out.
pub fn catching<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        Err(payload.downcast().map_or_else(|other| resume_unwind(other), |failure| *failure))
    })
}

/// The boundary that limits, and failures that are raised, unwind to.
pub fn guarded<T>(limits: &Limits, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let (mut work, mut result) = (Some(work), None);
    guard(limits, &mut || result = work.take().map(|work| work()))?;
    result.expect("the work has been done")
}

/// All of [`guarded`] that is not generic, so that it is compiled once.
fn guard(limits: &Limits, work: &mut dyn FnMut()) -> Result<()> {
    // Any that is there now is of work whose limit was caught in some other way.
    stopped::take();
    let mut failure = match catch_unwind(AssertUnwindSafe(|| limits.run(work))) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.into(),
        Err(payload) => payload.downcast::<Failure>().map_or_else(
            |_| Failure::new("internal error: this is a fault in Uptimal, please report it"),
            |failure| *failure,
        ),
    };
    failure.0.note = stopped::take().or(failure.0.note.take());
    Err(failure)
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Failure {
        Failure(Box::new(Details {
            message: message.into(),
            cause: Cause::Input,
            is_too_large: false,
            foreign: None,
            span: None,
            source: None,
            note: None,
            partial: None,
        }))
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn cause(&self) -> Cause {
        self.0.cause
    }

    pub fn is_too_large(&self) -> bool {
        self.0.is_too_large
    }

    pub fn carrying(mut self, foreign: impl Any + Send + Sync) -> Failure {
        self.0.foreign = Some(Arc::new(foreign));
        self
    }

    pub fn foreign<T: Any>(&self) -> Option<&T> {
        self.0.foreign.as_ref()?.downcast_ref()
    }

    pub(crate) fn note(&self) -> Option<&Note> {
        self.0.note.as_ref()
    }

    pub fn partial(&self) -> Option<&Partial> {
        self.0.partial.as_ref()
    }

    pub(crate) fn with_partial(mut self, partial: Partial) -> Failure {
        (self.0.note, self.0.partial) = (None, Some(partial));
        self
    }

    /// Gives it a place, unless it has a more exact one.
    pub(crate) fn at(mut self, span: Span) -> Failure {
        self.0.span.get_or_insert(span);
        self
    }

    /// Says which text its place is in, unless that is known.
    pub(crate) fn within(mut self, source: &Arc<Source>) -> Failure {
        if self.0.span.is_some() {
            self.0.source.get_or_insert_with(|| source.clone());
        }
        self
    }

    pub(crate) fn span(&self) -> Option<Span> {
        self.0.span
    }

    pub fn reworded(mut self, reword: impl FnOnce(&str) -> String) -> Failure {
        self.0.message = reword(&self.0.message);
        self
    }

    /// The name of the text that its place is in.
    pub fn source_name(&self) -> Option<&str> {
        Some(&self.0.source.as_ref()?.name)
    }

    /// The line and the column, both counted from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        let before = &self.0.source.as_ref()?.text[..self.0.span?.start];
        let line = before.rsplit('\n').next().unwrap_or_default();
        Some((before.matches('\n').count() + 1, line.chars().count() + 1))
    }

    /// The message, over the line that it is about with the place marked.
    pub fn rendered(&self) -> String {
        const LONGEST_QUOTED_LINE: usize = 300;
        let plain = format!("error: {}\n", self.0.message);
        let (Some(source), Some(span), Some((line, column))) =
            (&self.0.source, self.0.span, self.place())
        else {
            return plain;
        };
        let quoted = source
            .text
            .lines()
            .skip(line - 1)
            .take(source.text[span.range()].lines().count().max(1));
        if quoted.into_iter().any(|text| text.len() > LONGEST_QUOTED_LINE) {
            return format!("{plain}  at {}:{line}:{column}\n", source.name);
        }
        let diagnostic = Diagnostic::error()
            .with_message(&self.0.message)
            .with_label(Label::primary((), span.range()));
        let file = SimpleFile::new(&source.name, &source.text);
        term::emit_into_string(&term::Config::default(), &file, &diagnostic)
            .map_or(plain, |text| format!("{}\n", text.trim_end()))
    }

    /// The line of `--json` output for this failure.
    pub fn to_json(&self) -> String {
        self.json().to_string()
    }

    pub fn json(&self) -> serde_json::Value {
        let kind = match self.0.cause {
            Cause::Input => "input",
            Cause::Timeout => "timeout",
            Cause::Memory => "memory",
            Cause::Interrupted => "interrupted",
        };
        let mut json = serde_json::json!({"ok": false, "error": self.0.message, "kind": kind});
        if let Some((line, column)) = self.place() {
            json["line"] = line.into();
            json["column"] = column.into();
        }
        if let Some(source) = self.0.source.as_ref().filter(|source| source.is_imported) {
            json["file"] = source.name.as_str().into();
        }
        if let Some(partial) = self.partial() {
            json["partial"] = partial.json.clone();
            json["partial"]["text"] = partial.text.as_str().into();
        }
        json
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.message())
    }
}

impl From<uptimal::Error> for Failure {
    fn from(error: uptimal::Error) -> Failure {
        let mut failure = Failure::new(error.to_string());
        failure.0.is_too_large =
            matches!(error, uptimal::Error::TooLarge(_) | uptimal::Error::TooLong(_));
        failure.0.cause = match error {
            uptimal::Error::Unfinished { cause, .. } => Failure::from(*cause).cause(),
            uptimal::Error::Timeout(_) => Cause::Timeout,
            uptimal::Error::Memory(_) => Cause::Memory,
            uptimal::Error::Interrupted => Cause::Interrupted,
            _ => Cause::Input,
        };
        failure
    }
}

/// ": did you mean `near`?" for the candidate that is nearest to `name`, or nothing if none is near.
pub fn suggestion<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let lower = name.to_lowercase();
    let distance = |candidate: &str| strsim::osa_distance(&lower, &candidate.to_lowercase());
    let near = |&(distance, candidate): &(usize, &str)| {
        distance <= name.len().min(9) / 3 || (name.len() > 3 && candidate.contains(&lower))
    };
    let nearest =
        candidates.into_iter().map(|candidate| (distance(candidate), candidate)).filter(near).min();
    nearest.map_or(String::new(), |(_, name)| format!(": did you mean `{name}`?"))
}
