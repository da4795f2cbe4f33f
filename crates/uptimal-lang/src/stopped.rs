//! A note that work leaves when it is stopped. A limit unwinds with nothing but its error, and must go on doing so
//! for whoever set it. So the note waits here, and the boundary that the limit reaches puts it in the failure.

use std::any::Any;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

pub type Note = Arc<dyn Any + Send + Sync>;

thread_local! {
    static NOTE: Cell<Option<Note>> = const { Cell::new(None) };
}

/// Does `work` on `state`. If it is stopped, a `note` of that state replaces any that was left further in.
#[inline]
pub fn noting<S, T>(
    state: &mut S,
    work: impl FnOnce(&mut S) -> T,
    note: impl FnOnce(&S) -> Option<Note>,
) -> T {
    catch_unwind(AssertUnwindSafe(|| work(state))).unwrap_or_else(|payload| {
        if let Some(note) = note(state) {
            NOTE.set(Some(note));
        }
        resume_unwind(payload)
    })
}

pub fn take() -> Option<Note> {
    NOTE.take()
}
