//! Python's functions and objects, as values of the language.

use super::Crossing;
use crate::exceptions::{failure, stop_if_abandoned};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use std::sync::Arc;
use uptimal_lang::failure::Result;
use uptimal_lang::value::{Document, Foreign, Key, List, Object, Shared, Value};

pub struct Callback {
    /// What the user gave, which goes back out as it came in.
    pub object: Py<PyAny>,
    pub function: Py<PyAny>,
    pub name: String,
    pub arity: usize,
    /// Whether it lists the options of a position.
    pub is_rule: bool,
}

impl Foreign for Callback {
    fn name(&self) -> &str {
        &self.name
    }

    fn arity(&self) -> usize {
        self.arity
    }

    fn call(&self, values: Vec<Value>) -> Result<Value> {
        let result = Python::attach(|py| {
            let mut crossing = Crossing::new(py, self.is_rule);
            crossing.calls_python = true;
            let mut called = || {
                let arguments = values
                    .iter()
                    .map(|value| crossing.outwards(value))
                    .collect::<PyResult<Vec<_>>>()?;
                let result = self.function.bind(py).call1(PyTuple::new(py, arguments)?)?;
                if self.is_rule { crossing.options(&result) } else { crossing.inwards(&result) }
            };
            called().map_err(|raised| failure(py, raised))
        });
        stop_if_abandoned();
        result
    }
}

/// An object that the language has no value for. Equal ones share a `token`.
pub struct Opaque {
    pub object: Py<PyAny>,
    pub token: Option<Arc<Py<PyAny>>>,
}

impl Object for Opaque {
    fn kind(&self) -> &'static str {
        "Python object"
    }

    fn show(&self) -> Result<Document> {
        Python::attach(|py| {
            self.object
                .bind(py)
                .repr()
                .map(|text| Document::inline().name(text.to_string()))
                .map_err(|raised| failure(py, raised))
        })
    }

    fn identity(&self, _: bool) -> Result<Key> {
        let unhashable = || {
            Python::attach(|py| {
                self.object.bind(py).hash().map_or_else(
                    |raised| failure(py, raised),
                    |_| uptimal_lang::Failure::new("this object cannot be compared"),
                )
            })
        };
        let token = self.token.clone().ok_or_else(unhashable)?;
        Ok(Key::Shared(Shared(token.as_ptr().addr(), token)))
    }

    fn pairs(&self) -> Option<List> {
        Python::attach(|py| {
            let pairs = self.object.bind(py).cast::<PyDict>().ok()?.items();
            Crossing::new(py, false).items(&pairs).ok()
        })
    }

    fn list(&self) -> Option<List> {
        Python::attach(|py| Crossing::new(py, false).items(self.object.bind(py)).ok())
    }
}
