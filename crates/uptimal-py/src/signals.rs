//! Ctrl-C, which Python hears of only if a call in progress looks for it.

use pyo3::prelude::*;
use std::cell::RefCell;
use std::time::{Duration, Instant};
use uptimal::Interrupt;

/// To take the GIL may mean a wait of some milliseconds, so a call that has let go of it looks for signals seldom.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// A call from Python that is in progress on this thread.
struct Call {
    interrupt: Interrupt,
    holds_gil: bool,
    looked: Instant,
    /// What a signal's handler raised.
    signal: Option<PyErr>,
}

thread_local! {
    /// More than one where a callback has called back in.
    static CALLS: RefCell<Vec<Call>> = const { RefCell::new(Vec::new()) };
}

/// Runs Python's signal handlers, and lets its other threads have a turn.
pub fn watch() {
    let is_due = |call: &mut Call| {
        (call.holds_gil || call.looked.elapsed() > BETWEEN_LOOKS) && call.signal.is_none()
    };
    if !CALLS.with_borrow_mut(|calls| calls.last_mut().is_some_and(is_due)) {
        return;
    }
    let looked = Python::try_attach(|py| {
        py.detach(|| ());
        py.check_signals()
    });
    CALLS.with_borrow_mut(|calls| {
        let Some(call) = calls.last_mut() else { return };
        (call.looked, call.signal) = (Instant::now(), looked.and_then(Result::err));
        if call.signal.is_some() {
            call.interrupt.raise();
        }
    });
}

/// Does the `work` of one call, and raises `interrupt` if a signal's handler raises. It gives that exception too.
pub fn watching<T>(
    interrupt: Interrupt,
    holds_gil: bool,
    work: impl FnOnce() -> T,
) -> (T, Option<PyErr>) {
    let call = Call { interrupt, holds_gil, looked: Instant::now(), signal: None };
    CALLS.with_borrow_mut(|calls| calls.push(call));
    let result = work();
    (result, CALLS.with_borrow_mut(Vec::pop).and_then(|call| call.signal))
}

/// Whether this thread is inside a call from Python.
pub fn is_in_call() -> bool {
    CALLS.with_borrow(|calls| !calls.is_empty())
}
