//! What a user should hear of though it is no error. A ruleset outlives the statement that made it, and runs on any
//! thread, so its warnings wait here until a front end takes them.

use std::sync::{Mutex, PoisonError};

/// So that a front end that never takes them, or a million rulesets with one fault, fill no memory.
const MAX_WAITING: usize = 10;

static WAITING: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn warn(message: String) {
    let mut waiting = WAITING.lock().unwrap_or_else(PoisonError::into_inner);
    if waiting.len() < MAX_WAITING && !waiting.contains(&message) {
        waiting.push(message);
    }
}

/// The warnings since this was last called.
pub fn take() -> Vec<String> {
    std::mem::take(&mut WAITING.lock().unwrap_or_else(PoisonError::into_inner))
}
