//! The values of statements, remembered for as long as neither their text nor anything that they need has changed.

use super::outline::{Outline, Statement};
use rustc_hash::FxHashMap;
use uptimal_lang::failure::Result;
use uptimal_lang::{Cause, Failure, Session, Value, warnings};

/// Past this many, the half that was used least lately is forgotten.
const MAX_REMEMBERED: usize = 2000;

/// A statement's text, and the serial numbers of the values that it was given. A function also keeps the place where it
/// was written, for its messages, so that counts for a statement that may make one.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    text: String,
    given: Vec<u64>,
    place: Option<[usize; 2]>,
}

#[derive(Clone)]
struct Found {
    serial: u64,
    value: Result<Value>,
    warnings: Vec<String>,
}

#[derive(Default)]
pub struct Results {
    /// Each with the time, by `clock`, at which it was last used.
    remembered: FxHashMap<Key, (Found, u64)>,
    clock: u64,
}

/// The work for one request, in which no statement is run twice, even if it fails.
pub struct Run<'a> {
    results: &'a mut Results,
    outline: &'a Outline,
    blank: &'a Session,
    found: FxHashMap<usize, Found>,
}

impl Results {
    pub(super) fn start<'a>(&'a mut self, outline: &'a Outline, blank: &'a Session) -> Run<'a> {
        if self.remembered.len() > MAX_REMEMBERED {
            let mut times: Vec<u64> = self.remembered.values().map(|entry| entry.1).collect();
            let middle = *times.select_nth_unstable(self.remembered.len() / 2).1;
            self.remembered.retain(|_, entry| entry.1 >= middle);
        }
        Run { results: self, outline, blank, found: FxHashMap::default() }
    }
}

impl Run<'_> {
    /// The value of the statement at `place`, with its warnings. `announce` hears of each statement that is started.
    pub fn result(
        &mut self,
        place: usize,
        announce: &mut dyn FnMut(&Statement),
    ) -> (Result<Value>, Vec<String>) {
        for earlier in self.outline.behind(place) {
            if !self.found.contains_key(&earlier) {
                announce(&self.outline.statements[earlier]);
                let found = self.find(&self.outline.statements[earlier]);
                self.found.insert(earlier, found);
            }
        }
        let Found { value, warnings, .. } = self.found[&place].clone();
        (value, warnings)
    }

    fn find(&mut self, statement: &Statement) -> Found {
        let key = Key {
            text: statement.text.clone(),
            given: statement.needs.iter().map(|need| self.found[need].serial).collect(),
            place: statement.may_make_function().then_some([statement.cell, statement.line]),
        };
        self.results.clock += 1;
        let now = self.results.clock;
        if let Some((found, used)) = self.results.remembered.get_mut(&key) {
            *used = now;
            return found.clone();
        }
        let (value, warnings) = self.evaluate(statement);
        let found = Found { serial: now, value, warnings };
        match &found.value {
            Ok(_) => drop(self.results.remembered.insert(key, (found.clone(), now))),
            Err(failure) if failure.cause() == Cause::Memory => self.results.remembered.clear(),
            Err(_) => {}
        }
        found
    }

    /// A name whose definition failed is not defined at all. To fall back on an earlier one would hide the failure.
    fn evaluate(&self, statement: &Statement) -> (Result<Value>, Vec<String>) {
        let (mut session, mut missing) = (self.blank.clone(), Vec::new());
        for need in &statement.needs {
            let giver = &self.outline.statements[*need];
            match &self.found[need].value {
                Ok(value) => session.define(giver.key(), value.clone()),
                Err(failure) => missing.push(format!(
                    "`{}` has no value, since line {} of cell {} failed: {failure}",
                    giver.key(),
                    giver.line,
                    giver.cell + 1
                )),
            }
        }
        let ran = session.step_with(&mut statement.script.clone(), |_| Ok(())).transpose();
        let value = ran.and_then(|_| {
            session.definition(statement.key()).ok_or_else(|| Failure::new("this has no value"))
        });
        (value, [missing, warnings::take()].concat())
    }
}
