//! `uptimal._native`: values across the border, and calls under limits. The classes that users see are in Python.

mod bridge;
mod command;
mod crossing;
mod exceptions;
mod helpers;
mod proofs;
mod running;
mod signals;
mod worksheet;

use crossing::{Crossing, Raw};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use running::Settings;
use uptimal_lang::value::{Argument, Arguments, Arity};
use uptimal_lang::{Script, Session, Symbol, Value, library};
use uptimal_values::limits::{set_purge, set_watch};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Calls `callee`. With `positions`, the arguments are positions of a ruleset.
#[pyfunction]
fn call<'py>(
    callee: &Bound<'py, PyAny>,
    arguments: Vec<Bound<'py, PyAny>>,
    keywords: &Bound<'py, PyDict>,
    positions: bool,
    settings: Settings,
) -> PyResult<Bound<'py, PyAny>> {
    let py = callee.py();
    let mut crossing = Crossing::new(py, positions);
    let callee = crossing.inwards(callee)?;
    let mut given = Arguments::default();
    let named = keywords.iter().map(|(name, value)| (Some(name), value));
    for (name, value) in arguments.into_iter().map(|value| (None, value)).chain(named) {
        let keyword =
            name.map(|name| name.extract::<String>().map(|name| Symbol::new(&name))).transpose()?;
        given.0.push(Argument { keyword, value: crossing.inwards(&value)?, span: None });
    }
    let value = running::run(py, crossing.calls_python, settings, |session| {
        session.work(|context| context.call_with(&callee, given))
    })?;
    crossing.outwards(&value)
}

/// The last result of a script in which `names` are defined.
#[pyfunction]
#[pyo3(signature = (text, names, settings, as_game = false))]
fn evaluate<'py>(
    text: &str,
    names: &Bound<'py, PyDict>,
    settings: Settings,
    as_game: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let py = names.py();
    let mut crossing = Crossing::new(py, false);
    let names = names
        .iter()
        .map(|(name, value)| Ok((name.extract::<String>()?, crossing.inwards(&value)?)))
        .collect::<PyResult<Vec<_>>>()?;
    let value = running::run(py, crossing.calls_python, settings, |mut session: Session| {
        names.into_iter().for_each(|(name, value)| session.define(&name, value));
        let value = Value::or_none(session.run(Script::new("expression", text))?);
        session.work(
            |context| if as_game { value.form().map(Value::Game) } else { context.exported(value) },
        )
    })?;
    crossing.outwards(&value)
}

/// A function of the language, or else one of the helpers that only Python has.
#[pyfunction]
fn function(name: &str, is_helper: bool) -> Option<Raw> {
    if is_helper { helpers::named(name) } else { library().lookup(name) }
        .map(|value| Raw::new(value, false))
}

type Entry = (
    &'static str,
    &'static str,
    Vec<(&'static str, &'static str, &'static str)>,
    &'static str,
    Vec<(&'static str, &'static str)>,
);

/// Each function's name, summary, parameters, Rust result and examples.
#[pyfunction]
fn catalogue() -> Vec<Entry> {
    let arity = |arity| match arity {
        Arity::Required => "required",
        Arity::Optional => "optional",
        Arity::Many => "many",
        Arity::Keywords => "keywords",
    };
    let entry = |builtin: &uptimal_lang::Builtin| {
        let parameters = builtin
            .parameters
            .iter()
            .map(|parameter| (parameter.name, parameter.kind, arity(parameter.arity)));
        (
            builtin.name,
            builtin.summary,
            parameters.collect(),
            builtin.returns,
            builtin.examples.clone(),
        )
    };
    library().functions().map(entry).collect()
}

#[pyfunction]
fn constant_names() -> Vec<&'static str> {
    library().constant_names().to_vec()
}

#[pymodule(name = "_native")]
fn native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    set_watch(signals::watch);
    set_purge(|| mimalloc::collect(true));
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("COMMIT", uptimal_system::provenance::COMMIT)?;
    module.add("DEFAULT_MEMORY", uptimal_system::machine::default_memory_limit())?;
    module.add_class::<Raw>()?;
    module.add_class::<proofs::Top>()?;
    module.add_function(wrap_pyfunction!(proofs::step, module)?)?;
    module.add_function(wrap_pyfunction!(proofs::check_provable, module)?)?;
    module.add_function(wrap_pyfunction!(proofs::write_proof, module)?)?;
    module.add_function(wrap_pyfunction!(proofs::verify, module)?)?;
    module.add_class::<worksheet::Worksheet>()?;
    module.add_function(wrap_pyfunction!(command::command, module)?)?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(evaluate, module)?)?;
    module.add_function(wrap_pyfunction!(function, module)?)?;
    module.add_function(wrap_pyfunction!(catalogue, module)?)?;
    module.add_function(wrap_pyfunction!(constant_names, module)?)
}
