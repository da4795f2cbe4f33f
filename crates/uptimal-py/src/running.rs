//! Running the engine from Python: limits, the GIL, Ctrl-C, and failures as exceptions and back.

use crate::convert::{Crossing, bridge};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use std::cell::RefCell;
use std::ffi::CString;
use std::time::{Duration, Instant};
use uptimal::internal::{check, unless_turn_ends};
use uptimal::{Error, Interrupt, Limits};
use uptimal_lang::{Cause, Failure, Output, Session, warnings};

/// Seconds, bytes and threads.
pub type Settings = (Option<f64>, Option<u64>, Option<usize>);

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

/// Work that calls Python keeps the GIL and one thread: to fight for the GIL at each position would be far slower.
pub fn run<T: Send>(
    crossing: &Crossing,
    (seconds, bytes, threads): Settings,
    work: impl FnOnce(Session) -> Result<T, Failure> + Send,
) -> PyResult<T> {
    let (py, holds_gil, interrupt) = (crossing.py, crossing.calls_python, Interrupt::default());
    let mut limits = Limits::default().interrupt(interrupt.clone());
    limits = seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .into_iter()
        .fold(limits, Limits::timeout);
    limits = bytes.into_iter().fold(limits, Limits::max_memory);
    limits = if holds_gil { Some(1) } else { threads }.into_iter().fold(limits, Limits::threads);
    let session = Session::new(limits, Output::default()).with_files();
    CALLS.with_borrow_mut(|calls| {
        calls.push(Call { interrupt, holds_gil, looked: Instant::now(), signal: None })
    });
    // A callback may have called back in. The end of the engine's turn cannot unwind through it, so it is raised.
    let work =
        || unless_turn_ends(|| work(session)).unwrap_or_else(|| Err(Error::Interrupted.into()));
    let result = if holds_gil { work() } else { py.detach(work) };
    if let Some(signal) = CALLS.with_borrow_mut(Vec::pop).and_then(|call| call.signal) {
        return Err(signal);
    }
    if CALLS.with_borrow(Vec::is_empty) {
        for warning in warnings::take().into_iter().filter_map(|warning| CString::new(warning).ok())
        {
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &warning, 3)?;
        }
    }
    result.map_err(|failure| exception(py, &failure))
}

pub fn exception(py: Python<'_>, failure: &Failure) -> PyErr {
    if let Some(raised) = failure.foreign::<PyErr>() {
        return raised.clone_ref(py);
    }
    // A limit of a call further out, perhaps one of the engine's own turns, is not for the callback between to catch.
    let is_nested = CALLS.with_borrow(|calls| !calls.is_empty());
    let kind = match failure.cause() {
        Cause::Timeout | Cause::Interrupted
            if is_nested && unless_turn_ends(|| Limits::default().run(check)) != Some(Ok(())) =>
        {
            "abandoned"
        }
        Cause::Timeout | Cause::Interrupted => "timeout",
        Cause::Memory => "memory",
        Cause::Input if failure.is_too_large() => "too large",
        Cause::Input => "input",
    };
    let made = bridge(py).and_then(|bridge| {
        bridge.exception.bind(py).call1((kind, failure.message(), failure.place()))
    });
    made.map_or_else(|error| error, PyErr::from_value)
}

/// The failure that carries a callback's exception to the caller. One of our own limits keeps its meaning, so that a
/// census counts the case as stopped.
pub fn failure(py: Python<'_>, raised: PyErr) -> Failure {
    let kind = bridge(py)
        .and_then(|bridge| bridge.kind_of.bind(py).call1((raised.value(py),))?.extract::<String>());
    let failure = match kind.as_deref() {
        Ok("abandoned") => {
            check();
            Error::Interrupted.into()
        }
        Ok("timeout") => Error::Timeout(Duration::ZERO).into(),
        Ok("memory") => Error::Memory(0).into(),
        Ok("too large") => Error::TooLarge(String::new()).into(),
        _ => Failure::new(""),
    };
    failure.reworded(|_| raised.value(py).to_string()).carrying(raised)
}
