//! Failures as Python's exceptions, and back.

use crate::bridge::bridge;
use crate::signals;
use pyo3::prelude::*;
use std::cell::Cell;
use std::time::Duration;
use uptimal::limits::check;
use uptimal::{Error, Limits};
use uptimal_lang::{Cause, Failure};

thread_local! {
    /// Whether the callback that is running has been told of a limit of a call further out.
    static IS_ABANDONING: Cell<bool> = const { Cell::new(false) };
}

/// Stops at the limit that a callback was told of, if there was one. The callback may have caught the exception, but
/// what it then returns or raises rests on work that was cut short, and must not get into any table.
pub fn stop_if_abandoned() {
    if IS_ABANDONING.take() {
        check();
    }
}

pub fn exception(py: Python<'_>, failure: &Failure) -> PyErr {
    if let Some(raised) = failure.foreign::<PyErr>() {
        return raised.clone_ref(py);
    }
    // A limit of a call further out is not for the callback between to catch.
    let is_outer = || signals::is_in_call() && Limits::default().run(check).is_err();
    let kind = match failure.cause() {
        Cause::Timeout | Cause::Interrupted if is_outer() => {
            IS_ABANDONING.set(true);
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
    with_partial(py, made.map_or_else(|error| error, PyErr::from_value), failure)
}

/// `error`, with what `failure` says of how far the work got.
pub fn with_partial(py: Python<'_>, error: PyErr, failure: &Failure) -> PyErr {
    if let Some((partial, bridge)) = failure.json().get("partial").zip(bridge(py).ok()) {
        // The error matters more than any failure to add to it.
        let _ = bridge.add_partial.bind(py).call1((error.value(py), partial.to_string()));
    }
    error
}

/// The failure that carries a callback's exception to the caller. One of our own limits keeps its meaning, so that a
/// census counts the case as stopped.
pub fn failure(py: Python<'_>, raised: PyErr) -> Failure {
    let kind = bridge(py)
        .and_then(|bridge| bridge.kind_of.bind(py).call1((raised.value(py),))?.extract::<String>());
    let failure = match kind.as_deref() {
        Ok("abandoned") => Error::Interrupted.into(),
        Ok("timeout") => Error::Timeout(Duration::ZERO).into(),
        Ok("memory") => Error::Memory(0).into(),
        Ok("too large") => Error::TooLarge(String::new()).into(),
        _ => Failure::new(""),
    };
    failure.reworded(|_| raised.value(py).to_string()).carrying(raised)
}
