//! When a question goes to the archive, and which answers are kept there.
//!
//! Nothing tells beforehand what a question will cost. So the work always starts, and its steps are counted over all
//! its turns. A question that is over at once never has its key written, and only a costly one may wait for a disk.

use super::Form;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use uptimal_rules::ruleset::Position;
use uptimal_solvers::engines;
use uptimal_values::Game;
use uptimal_values::archive::{self, Answer, Question};
use uptimal_values::limits::{self, Halt, Turn};

/// The steps that make a question costly, which take some tens of milliseconds.
const COSTLY: u32 = 1 << 16;

/// The steps after which the archive is asked: first for what it can tell at once, and then thoroughly.
const LOOKS: [u32; 2] = [1 << 11, COSTLY];

/// Costly work leaves tables that make the next questions cheap, such as those about a board's options. A run that
/// takes the costly answer from the archive has no such tables. So for each so many costly steps, one cheap answer
/// about a large board is kept too.
const STEPS_FOR_A_CHEAP_ANSWER: u32 = 1 << 13;
const MAX_CHEAP_ANSWERS: u32 = 1 << 10;
static CHEAP_ANSWERS: AtomicU32 = AtomicU32::new(0);

const NAME_LENGTH: usize = 200;

/// What one question has cost. Its two lowest bits count the [`LOOKS`] that it has had, and the others its steps.
#[derive(Default)]
pub(crate) struct Cost(AtomicU32);

impl Cost {
    fn steps(&self) -> u32 {
        self.0.load(Relaxed) >> 2
    }

    fn looks(&self) -> usize {
        self.0.load(Relaxed) as usize & 3
    }

    /// Threads that share a question may lose each other's counts, which only puts off a look.
    fn set(&self, steps: u64, looks: usize) {
        self.0.store((steps.min(u64::from(u32::MAX >> 2)) as u32) << 2 | looks as u32, Relaxed);
    }

    /// Counts the steps since this thread had done `before`.
    pub(crate) fn count_since(&self, before: u64) {
        self.set(u64::from(self.steps()) + (limits::steps() - before), self.looks());
    }

    /// The archive's answer, if a look is due and finds one. The first is due at once for a question that `is_hard`.
    pub(crate) fn look(&self, form: &Form, question: Question, is_hard: bool) -> Option<Answer> {
        let due = LOOKS.iter().filter(|&&steps| steps <= self.steps()).count().max(is_hard.into());
        if due <= self.looks() {
            return None;
        }
        let find = |key: String| archive::current()?.find(question, &key, due == LOOKS.len());
        let answer = form.key().and_then(find);
        // An answer that is found has cost nothing, and may be asked for again.
        if answer.is_some() {
            self.set(0, 0)
        } else {
            self.set(self.steps().into(), due)
        }
        answer
    }

    /// Hands `answer` to the archive, if it is worth keeping.
    pub(crate) fn settle(&self, form: &Form, question: Question, answer: Answer) {
        let is_costly = self.steps() >= COSTLY;
        let spend = || CHEAP_ANSWERS.try_update(Relaxed, Relaxed, |n| n.checked_sub(1)).is_ok();
        let is_earned = || CHEAP_ANSWERS.load(Relaxed) > 0 && form.has_large_board() && spend();
        if !is_costly && !is_earned() {
            return;
        }
        let Some(archive) = archive::current() else { return };
        match form.key() {
            Some(key) => archive.keep(question, &key, &form.abridged(NAME_LENGTH), answer),
            None if is_costly => return archive.pass_over(),
            None => {}
        }
        if is_costly {
            let earned = self.steps() / STEPS_FOR_A_CHEAP_ANSWER;
            CHEAP_ANSWERS.update(Relaxed, Relaxed, |n| (n + earned).min(MAX_CHEAP_ANSWERS));
        }
    }
}

impl Form {
    /// The value of `position`, which this form is. The work pauses wherever a look is due.
    pub(super) fn archived_value(
        &self,
        position: &Position,
        cost: &Cost,
        turn: Turn,
    ) -> Result<Game, Halt> {
        loop {
            if let Some(Answer::Value(value)) = cost.look(self, Question::Value, false) {
                return Ok(value);
            }
            let until_look = LOOKS.get(cost.looks()).map(|due| due.saturating_sub(cost.steps()));
            let stretch = until_look.map_or(turn, |steps| limits::shortened(turn, steps.into()));
            let before = limits::steps();
            let result = engines::value(position, stretch);
            cost.count_since(before);
            match result {
                Ok(value) => {
                    cost.settle(self, Question::Value, Answer::Value(value));
                    return Ok(value);
                }
                Err(Halt::Paused) if stretch != turn && stretch.go_on().is_err() => {}
                Err(halt) => return Err(halt),
            }
        }
    }
}
