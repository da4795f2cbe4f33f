//! Where the answers to costly questions outlive the process, if a front end has opened such a place.

use crate::game::Game;
use crate::player::Player;
use parking_lot::RwLock;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// What is asked of a game, in normal play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// Its value.
    Value,
    /// Whether this player wins it moving first.
    WinsFirst(Player),
}

/// The answer to a [`Question`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// The value.
    Value(Game),
    /// Whether the player wins.
    Wins(bool),
}

/// Answers, each under a `key` that stands for the same game in every process. It reports its own faults, and the
/// work goes on without it.
pub trait Archive: Send + Sync {
    /// The answer, if it has one. Unless the search is to be `thorough`, a miss costs next to nothing, and an answer
    /// that another process has added may be missed.
    fn find(&self, question: Question, key: &str, thorough: bool) -> Option<Answer>;

    /// Keeps an answer about the game that people know as `name`.
    fn keep(&self, question: Question, key: &str, name: &str, answer: Answer);

    /// Hears that a costly answer is about a game that has no key.
    fn pass_over(&self);
}

static IS_OPEN: AtomicBool = AtomicBool::new(false);
static ARCHIVE: RwLock<Option<Arc<dyn Archive>>> = RwLock::new(None);

/// Has every thread use `archive` from now on, or none.
pub fn set(archive: Option<Arc<dyn Archive>>) {
    let mut current = ARCHIVE.write();
    IS_OPEN.store(archive.is_some(), Relaxed);
    *current = archive;
}

/// Whether there is one. A browser never has one, so all that depends on this is left out of its build.
#[inline(always)]
pub fn is_open() -> bool {
    !cfg!(target_family = "wasm") && IS_OPEN.load(Relaxed)
}

/// The one that is open.
pub fn current() -> Option<Arc<dyn Archive>> {
    ARCHIVE.read().clone()
}
