//! Definitions that last from one cell of a notebook to the next.

use crate::crossing::{Crossing, Raw};
use crate::running::{self, Settings};
use pyo3::prelude::*;
use std::sync::{Mutex, MutexGuard, PoisonError};
use uptimal::Limits;
use uptimal_lang::{Output, Script, Session, Value, warnings};

#[derive(Clone)]
struct State {
    session: Session,
    /// Whether a definition may call Python.
    calls_python: bool,
}

#[pyclass(frozen, module = "uptimal._native")]
pub struct Worksheet(Mutex<State>);

impl Worksheet {
    /// Never held while Python runs, since Python may come back in.
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes a copy, and drops what it replaces unlocked: that may run a finaliser in Python.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state().clone();
        let result = change(&mut state);
        std::mem::swap(&mut *self.state(), &mut state);
        result
    }

    fn outwards<'py>(
        &self,
        py: Python<'py>,
        value: Value,
        settings: Settings,
    ) -> PyResult<Bound<'py, PyAny>> {
        let State { session, calls_python } = self.state().clone();
        let value = running::limited(py, calls_python, settings, |limits| {
            session.limited(limits).work(|context| context.exported(value))
        })?;
        let mut crossing = Crossing::new(py, false);
        crossing.calls_python = calls_python;
        crossing.outwards(&value)
    }
}

#[pymethods]
impl Worksheet {
    #[new]
    fn new() -> Worksheet {
        let session = running::session(Limits::default());
        Worksheet(Mutex::new(State { session, calls_python: false }))
    }

    fn define(&self, name: &str, value: &Bound<'_, PyAny>) -> PyResult<()> {
        let mut crossing = Crossing::new(value.py(), false);
        let value = crossing.inwards(value)?;
        self.change(|state| {
            state.session.define(name, value);
            state.calls_python |= crossing.calls_python;
        });
        Ok(())
    }

    fn defines(&self, name: &str) -> bool {
        self.state().session.definition(name).is_some()
    }

    fn definition<'py>(
        &self,
        py: Python<'py>,
        name: &str,
        settings: Settings,
    ) -> PyResult<Bound<'py, PyAny>> {
        let value = self.state().session.definition(name);
        self.outwards(py, Value::or_none(value), settings)
    }

    /// Runs a script up to its first failure, which `listener.failed` is told of as the command would print it.
    /// With `is_shown` each result goes to `listener.show` as it comes, and otherwise the last one is given back.
    fn run<'py>(
        &self,
        name: &str,
        text: &str,
        settings: Settings,
        listener: &Bound<'py, PyAny>,
        is_shown: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, mut script, mut last) = (listener.py(), Script::new(name, text), None);
        // A game is solved when it is written, so that is done within the statement, whose limits and line it has.
        let written = |value: &Value| {
            let output = Output { shorten: true, ..Output::default() };
            Ok((value.clone(), is_shown.then(|| output.write(value)).transpose()?))
        };
        while script.upcoming().is_some() {
            let (mut warned, mut rendered) = (Vec::new(), None);
            let result = self.change(|State { session, calls_python }| {
                running::limited(py, *calls_python, settings, |limits| {
                    *session = session.limited(limits);
                    let result = session.step_with(&mut script, written).unwrap_or(Ok(None));
                    warned = warnings::take();
                    result.inspect_err(|failure| {
                        let so_far = failure.partial().map_or("", |partial| &partial.text);
                        rendered = Some(failure.rendered() + so_far);
                    })
                })
            });
            for warning in warned {
                listener.call_method1("warn", (warning,))?;
            }
            if let Some(rendered) = rendered {
                listener.call_method1("failed", (rendered,))?;
            }
            match result? {
                Some((value, Some(text))) => {
                    let raw = Raw::new(value, self.state().calls_python);
                    listener.call_method1("show", (raw, text))?;
                }
                Some((value, None)) => last = Some(value),
                None => {}
            }
        }
        self.outwards(py, Value::or_none(last), settings)
    }
}
