//! Values from Python and back. A Python function crosses as a value whose calls cross in their turn.

mod foreign;
mod raw;

pub use raw::Raw;

use crate::bridge::bridge;
use crate::exceptions::exception;
use foreign::{Callback, Opaque};
use pyo3::exceptions::{PyRecursionError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyInt, PyList, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use std::any::Any;
use std::sync::Arc;
use uptimal::{Integer, Natural};
use uptimal_lang::functions::own_rules::Parts;
use uptimal_lang::functions::scoring::Awarded;
use uptimal_lang::value::{Function, List, Nothing, Number, Record, Value, plain};
use uptimal_lang::{Symbol, library};
use uptimal_values::limits::grow_stack;
use uptimal_values::notation::literal::{MAX_DIGITS, too_many_digits};

/// A list that holds itself would otherwise never end.
const MAX_DEPTH: usize = 10_000;
/// An endless generator would otherwise fill the memory.
const MAX_ITEMS: usize = 1 << 26;

/// The values of one call on their way across.
pub struct Crossing<'py> {
    py: Python<'py>,
    /// Positions come back as they went in: tuples stay tuples, and floats stay floats.
    are_positions: bool,
    /// Whether any of them calls Python.
    pub calls_python: bool,
    depth: usize,
}

impl<'py> Crossing<'py> {
    pub fn new(py: Python<'py>, are_positions: bool) -> Crossing<'py> {
        Crossing { py, are_positions, calls_python: false, depth: 0 }
    }

    pub fn inwards(&mut self, object: &Bound<'py, PyAny>) -> PyResult<Value> {
        if object.is_exact_instance_of::<PyInt>() {
            return object
                .extract::<i64>()
                .map(Value::from)
                .or_else(|_| integer(object).map(Value::from));
        }
        if let Ok(text) = object.cast_exact::<PyString>() {
            return Ok(text.to_cow()?.as_ref().into());
        }
        if object.is_exact_instance_of::<PyTuple>() || object.is_exact_instance_of::<PyList>() {
            return self.items(object).map(Value::from);
        }
        if let Ok(truth) = object.cast_exact::<PyBool>() {
            return Ok(truth.is_true().into());
        }
        if let Ok(raw) = object.cast_exact::<Raw>() {
            self.calls_python |= raw.get().calls_python;
            return Ok(raw.get().value.clone());
        }
        if object.is_none() {
            return Ok(Nothing.into());
        }
        let bridge = bridge(self.py)?;
        if object.get_type().is(&bridge.parts) {
            return Ok(Parts(self.each(&object.getattr(intern!(self.py, "positions"))?)?).into());
        }
        if object.get_type().is(&bridge.award) {
            let items =
                <[Value; 3]>::try_from(self.each(object)?).ok().expect("it has three fields");
            let [points, option, again] = items;
            let awarded =
                again.boolean().and_then(|again| Awarded::new(points, option, Some(again)));
            return awarded.map(Value::from).map_err(|failure| exception(self.py, &failure));
        }
        let (kind, content): (Bound<'py, PyString>, Bound<'py, PyAny>) =
            bridge.classify.bind(self.py).call1((object, self.are_positions))?.extract()?;
        self.classified(&kind.to_cow()?, object, &content)
    }

    fn classified(
        &mut self,
        kind: &str,
        object: &Bound<'py, PyAny>,
        content: &Bound<'py, PyAny>,
    ) -> PyResult<Value> {
        let item = |place: usize| content.get_item(place);
        Ok(match kind {
            "same" => self.inwards(content)?,
            "items" => self.items(content)?.into(),
            "range" => List::range(integer(&item(0)?)?, integer(&item(1)?)?).into(),
            "constant" => library()
                .lookup(&content.extract::<String>()?)
                .ok_or_else(|| PyValueError::new_err("unknown constant"))?,
            "comparison" => Value::Order(content.extract::<Option<i8>>()?.map(|sign| sign.cmp(&0))),
            "fraction" => {
                let denominator = Natural::try_from(integer(&item(1)?)?).unwrap_or_default();
                Number::fraction(integer(&item(0)?)?, denominator)
                    .map_err(|failure| exception(self.py, &failure))?
                    .into()
            }
            "record" => {
                let names = item(0)?.extract::<Vec<String>>()?;
                Record(
                    names
                        .iter()
                        .map(|name| Symbol::new(name).as_str())
                        .zip(self.each(&item(1)?)?)
                        .collect(),
                )
                .into()
            }
            "function" => {
                self.calls_python = true;
                let (function, name, arity, is_rule) = content.extract()?;
                Value::Function(Function::Foreign(Arc::new(Callback {
                    object: object.clone().unbind(),
                    function,
                    name,
                    arity,
                    is_rule,
                })))
            }
            _ => {
                self.calls_python = true;
                let token = (!content.is_none()).then(|| Arc::new(content.clone().unbind()));
                Opaque { object: object.clone().unbind(), token }.into()
            }
        })
    }

    fn each(&mut self, iterable: &Bound<'py, PyAny>) -> PyResult<Vec<Value>> {
        if self.depth == MAX_DEPTH {
            return Err(PyRecursionError::new_err(format!(
                "nested too deeply: the limit is {MAX_DEPTH}"
            )));
        }
        self.depth += 1;
        let mut values = Vec::new();
        for item in iterable.try_iter()? {
            values.push(grow_stack(|| self.inwards(&item?))?);
            if values.len() % (1 << 16) == 0 {
                self.py.check_signals()?;
            }
            if values.len() > MAX_ITEMS {
                let error = uptimal::Error::TooLarge(format!(
                    "this has too many items: the limit is {MAX_ITEMS}"
                ));
                return Err(exception(self.py, &error.into()));
            }
        }
        self.depth -= 1;
        Ok(values)
    }

    pub fn items(&mut self, iterable: &Bound<'py, PyAny>) -> PyResult<List> {
        self.each(iterable).map(List::from)
    }

    /// What a rule returned, which may be any collection but a string.
    pub fn options(&mut self, listed: &Bound<'py, PyAny>) -> PyResult<Value> {
        if listed.is_instance_of::<PyString>()
            || !(listed.is_exact_instance_of::<PyList>()
                || listed.hasattr(intern!(self.py, "__iter__"))?)
        {
            return Err(PyTypeError::new_err(format!(
                "a rule must return a list of options, but it returned {}",
                listed.repr()?
            )));
        }
        self.items(listed).map(Value::from)
    }

    pub fn outwards(&self, value: &Value) -> PyResult<Bound<'py, PyAny>> {
        let py = self.py;
        let each = |values: &mut dyn Iterator<Item = Value>| {
            grow_stack(|| values.map(|value| self.outwards(&value)).collect::<PyResult<Vec<_>>>())
        };
        match value {
            Value::Number(number) => match (number.as_small(), number.as_integer()) {
                (Some(small), _) => small.into_bound_py_any(py),
                (_, Some(whole)) => python_integer(py, &whole),
                _ => {
                    let (top, bottom) = number.parts();
                    bridge(py)?
                        .fraction
                        .bind(py)
                        .call1((python_integer(py, &top)?, python_integer(py, &bottom.into())?))
                }
            },
            Value::Bool(truth) => truth.into_bound_py_any(py),
            Value::Text(text) => (&**text).into_bound_py_any(py),
            Value::List(list @ List::Stored(_)) => {
                let items = each(
                    &mut (0..u64::try_from(list.len()).unwrap_or(0)).map(|index| list.get(index)),
                )?;
                if self.are_positions {
                    PyTuple::new(py, items).map(Bound::into_any)
                } else {
                    PyList::new(py, items).map(Bound::into_any)
                }
            }
            Value::Function(Function::Foreign(foreign))
                if let Some(callback) = (&**foreign as &dyn Any).downcast_ref::<Callback>() =>
            {
                Ok(callback.object.bind(py).clone())
            }
            _ if value.is_none() => Ok(py.None().into_bound(py)),
            _ if let Some(opaque) = value.as_object::<Opaque>() => {
                Ok(opaque.object.bind(py).clone())
            }
            _ if let Some(Parts(positions)) = value.as_object() => bridge(py)?
                .parts
                .bind(py)
                .call1((PyTuple::new(py, each(&mut positions.iter().cloned())?)?,)),
            _ => {
                let is_word =
                    matches!(value, Value::Player(_) | Value::Outcome(_) | Value::Order(_));
                let word = is_word.then(|| plain(value).ok()).flatten();
                bridge(py)?.wrap.bind(py).call1((Raw::new(value.clone(), self.calls_python), word))
            }
        }
    }
}

/// By bytes, since Python refuses to write a long integer in decimal.
fn integer(object: &Bound<'_, PyAny>) -> PyResult<Integer> {
    let bits: usize = object.call_method0("bit_length")?.extract()?;
    // A decimal digit is a little more than 3.3 bits.
    if bits > MAX_DIGITS * 10 / 3 {
        return Err(exception(object.py(), &too_many_digits().into()));
    }
    let size = object.abs()?;
    let length = bits.div_ceil(8);
    let magnitude = Integer::from(Natural::from_le_bytes(
        size.call_method1("to_bytes", (length, "little"))?.cast::<PyBytes>()?.as_bytes(),
    ));
    Ok(if object.lt(0)? { -magnitude } else { magnitude })
}

fn python_integer<'py>(py: Python<'py>, integer: &Integer) -> PyResult<Bound<'py, PyAny>> {
    let size = py.get_type::<PyInt>().call_method1(
        "from_bytes",
        (PyBytes::new(py, &integer.clone().into_parts().1.to_le_bytes()), "little"),
    )?;
    if *integer < Integer::ZERO { size.neg() } else { Ok(size) }
}
