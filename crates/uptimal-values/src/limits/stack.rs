//! Deep recursion: a stack that grows, and a limit on depth.

use super::{poll, stop};
use crate::dyadic::Natural;
use crate::error::Error;
use std::cell::Cell;

/// The most levels of a recursion into the options of a game. A stack so deep takes about a second to unwind.
const MAX_DEPTH: usize = 300_000;

pub(super) const STACK_SEGMENT: usize = 16 << 20;

thread_local! {
    pub(super) static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// One level of a recursion that may be deep or long: polls, and grows the stack when it is low.
#[inline]
pub fn descend<T>(work: impl FnOnce() -> T) -> T {
    poll();
    grow_stack(work)
}

/// [`descend`], into an option of a game. A number or a multiple of up may be billions of moves deep.
#[inline]
pub fn descend_game<T>(work: impl FnOnce() -> T) -> T {
    let depth = DEPTH.get();
    if depth == MAX_DEPTH {
        too_deep();
    }
    // A run restores the count when it is stopped, which spares every level a guard to unwind through.
    DEPTH.set(depth + 1);
    let result = descend(work);
    DEPTH.set(depth);
    result
}

/// Stops at once if a recursion is going to be this deep, which spares the way down and the way back.
pub fn expect_depth(depth: &Natural) {
    if *depth >= MAX_DEPTH.into() {
        too_deep();
    }
}

#[cold]
fn too_deep() -> ! {
    stop(Error::TooLarge(format!(
        "this game is too deep to work through: the limit is {MAX_DEPTH} moves"
    )))
}

/// Runs `work` with stack to spare. It never stops the run, so it is safe in `Drop`.
#[inline]
pub fn grow_stack<T>(work: impl FnOnce() -> T) -> T {
    super::host::with_stack(STACK_SEGMENT, work)
}
