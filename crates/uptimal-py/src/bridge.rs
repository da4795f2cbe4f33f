//! What the native module asks of the package's Python half.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

/// The functions of `uptimal._bridge`.
pub struct Bridge {
    pub classify: Py<PyAny>,
    pub wrap: Py<PyAny>,
    pub fraction: Py<PyAny>,
    pub parts: Py<PyAny>,
    pub award: Py<PyAny>,
    pub exception: Py<PyAny>,
    pub add_partial: Py<PyAny>,
    pub kind_of: Py<PyAny>,
}

pub fn bridge(py: Python<'_>) -> PyResult<&Bridge> {
    static BRIDGE: PyOnceLock<Bridge> = PyOnceLock::new();
    BRIDGE.get_or_try_init(py, || {
        let module = py.import("uptimal._bridge")?;
        let get = |name| module.getattr(name).map(Bound::unbind);
        Ok(Bridge {
            classify: get("classify")?,
            wrap: get("wrap")?,
            fraction: get("Fraction")?,
            parts: get("Parts")?,
            award: get("Award")?,
            exception: get("exception")?,
            add_partial: get("add_partial")?,
            kind_of: get("kind_of")?,
        })
    })
}
