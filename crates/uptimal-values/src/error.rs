//! Why a question got no answer.

use std::time::Duration;

/// Why a question got no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is malformed, or the question makes no sense for it.
    #[error("{0}")]
    Invalid(String),
    /// The request is past one of the fixed size limits.
    #[error("{0}")]
    TooLarge(String),
    /// One line of play is past the limit on length, and may never end.
    #[error("{0}")]
    TooLong(String),
    /// Play can go on for ever. These positions form a cycle.
    #[error("play can loop for ever, so this is not a short game: {}", show_cycle(.0))]
    Cycle(Vec<String>),
    /// The time limit was reached.
    #[error("unknown within the time limit of {} s", .0.as_secs_f64())]
    Timeout(Duration),
    /// The memory limit, in bytes, was reached.
    #[error("unknown within the memory limit of {} MiB", .0 >> 20)]
    Memory(u64),
    /// An [`Interrupt`](crate::limits::Interrupt) was raised.
    #[error("interrupted")]
    Interrupted,
    /// A limit was reached after part of the work was done.
    #[error("{cause}; {progress}")]
    #[non_exhaustive]
    Unfinished {
        /// The limit.
        cause: Box<Error>,
        /// How far the work had got.
        progress: String,
    },
}

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// [`Error::Invalid`], from any kind of text.
    pub fn invalid(message: impl Into<String>) -> Error {
        Error::Invalid(message.into())
    }

    /// [`Error::Unfinished`]: this limit, with how far the work had got.
    pub fn after(self, progress: String) -> Error {
        Error::Unfinished { cause: Box::new(self), progress }
    }
}

fn show_cycle(positions: &[String]) -> String {
    const SHOWN: usize = 20;
    let mut steps: Vec<String> = positions.iter().take(SHOWN).cloned().collect();
    if positions.len() > SHOWN {
        steps.push(format!("({} more)", positions.len() - SHOWN));
    }
    steps.extend(positions.first().cloned());
    steps.join(" -> ")
}
