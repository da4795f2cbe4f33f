//! Running the engine from Python, under its limits and without the GIL where that can be done.

use crate::exceptions::{exception, with_partial};
use crate::signals;
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use std::ffi::CString;
use std::time::Duration;
use uptimal::{Interrupt, Limits};
use uptimal_lang::{Failure, Output, Session, library, warnings};
use uptimal_system::disk::LocalDisk;
use uptimal_system::files;

/// Seconds, bytes and threads.
pub type Settings = (Option<f64>, Option<u64>, Option<usize>);

pub fn session(limits: Limits) -> Session {
    Session::new(library(), limits, Output::default())
        .with_files(files::reader())
        .with_disk(&LocalDisk)
}

/// Does `work` in a session with no definitions.
pub fn run<T: Send>(
    py: Python<'_>,
    calls_python: bool,
    settings: Settings,
    work: impl FnOnce(Session) -> Result<T, Failure> + Send,
) -> PyResult<T> {
    limited(py, calls_python, settings, |limits| work(session(limits)))
}

/// Work that calls Python keeps the GIL and one thread: to fight for the GIL at each position would be far slower.
pub fn limited<T: Send>(
    py: Python<'_>,
    calls_python: bool,
    (seconds, bytes, threads): Settings,
    work: impl FnOnce(Limits) -> Result<T, Failure> + Send,
) -> PyResult<T> {
    let (holds_gil, interrupt) = (calls_python, Interrupt::default());
    let mut limits = Limits::default().interrupt(interrupt.clone());
    limits = seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .into_iter()
        .fold(limits, Limits::timeout);
    limits = bytes.into_iter().fold(limits, Limits::max_memory);
    limits = if holds_gil { Some(1) } else { threads }.into_iter().fold(limits, Limits::threads);
    let work = || work(limits);
    let (result, signal) =
        signals::watching(
            interrupt,
            holds_gil,
            || if holds_gil { work() } else { py.detach(work) },
        );
    if let Some(signal) = signal {
        return Err(result
            .err()
            .iter()
            .fold(signal, |signal, failure| with_partial(py, signal, failure)));
    }
    if !signals::is_in_call() {
        for warning in warnings::take().into_iter().filter_map(|warning| CString::new(warning).ok())
        {
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &warning, 3)?;
        }
    }
    result.map_err(|failure| exception(py, &failure))
}
