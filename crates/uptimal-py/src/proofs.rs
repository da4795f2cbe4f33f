//! What `solve` and `verify` need of the engine. The sharing of the work among a cluster is in Python.

use crate::crossing::Crossing;
use crate::running::{self, Settings};
use pyo3::prelude::*;
use std::path::PathBuf;
use std::sync::Mutex;
use uptimal::unstable::{self, terms};
use uptimal::{Form, Player};
use uptimal_lang::Failure;
use uptimal_lang::failure::guarded;
use uptimal_proofs::file::Proof;
use uptimal_proofs::statement::Subject;
use uptimal_proofs::steps::Step;
use uptimal_system::{files, provenance};

/// Does `work` under the limits on the form of `game`, and tells it whether that calls Python.
fn on_form<T: Send>(
    game: &Bound<'_, PyAny>,
    settings: Settings,
    work: impl FnOnce(Form, bool) -> Result<T, Failure> + Send,
) -> PyResult<T> {
    let mut crossing = Crossing::new(game.py(), false);
    let (value, calls_python) = (crossing.inwards(game)?, crossing.calls_python);
    running::run(game.py(), calls_python, settings, |session| {
        session.work(|_| work(value.form()?, calls_python))
    })
}

/// See [`unstable::Top`]. Each is used by one thread at a time.
#[pyclass(frozen)]
pub struct Top {
    top: Mutex<unstable::Top>,
    calls_python: bool,
}

impl Top {
    fn work<T: Send>(
        &self,
        py: Python<'_>,
        settings: Settings,
        work: impl FnOnce(&mut unstable::Top) -> uptimal::Result<T> + Send,
    ) -> PyResult<T> {
        running::limited(py, self.calls_python, settings, |limits| {
            let top = &mut *self.top.lock().expect("nothing unwinds past `guarded`");
            guarded(&limits, || Ok(work(top)?))
        })
    }
}

#[pymethods]
impl Top {
    #[new]
    fn new(
        game: &Bound<'_, PyAny>,
        right_starts: bool,
        is_plain: bool,
        settings: Settings,
    ) -> PyResult<Top> {
        on_form(game, settings, |form, calls_python| {
            let top = unstable::Top::new(&form, Player::BOTH[usize::from(right_starts)], is_plain)?;
            Ok(Top { top: top.into(), calls_python })
        })
    }

    fn branches(
        &self,
        py: Python<'_>,
        line: Vec<usize>,
        settings: Settings,
    ) -> PyResult<Vec<(usize, usize)>> {
        self.work(py, settings, |top| top.branches(&line))
    }

    fn wins(&self, py: Python<'_>, line: Vec<usize>, settings: Settings) -> PyResult<Option<bool>> {
        self.work(py, settings, |top| top.wins(&line))
    }

    fn prove(
        &self,
        py: Python<'_>,
        line: Vec<usize>,
        wins: bool,
        settings: Settings,
    ) -> PyResult<Vec<u8>> {
        self.work(py, settings, |top| top.prove(&line, wins))
    }
}

/// The bytes of the step `known`, `all`, or `move` with its `place`.
#[pyfunction]
#[pyo3(signature = (kind, place = 0))]
pub fn step(kind: &str, place: usize) -> Vec<u8> {
    let step = match kind {
        "known" => Step::Known,
        "all" => Step::All,
        _ => Step::Move(place),
    };
    let mut bytes = Vec::new();
    step.write(&mut bytes);
    bytes
}

fn subject_of(form: &Form) -> Result<Subject, Failure> {
    let refusal = "a proof from Python can hold only values, built-in boards and heaps, grid_game and removal_game. \
                   For any other game, such as a ruleset(...), give its script to `uptimal solve`";
    Ok(Subject { game: terms(form).ok_or_else(|| Failure::new(refusal))?, ..Subject::default() })
}

/// Refuses now what [`write_proof`] would refuse after the search.
#[pyfunction]
pub fn check_provable(game: &Bound<'_, PyAny>, path: PathBuf, settings: Settings) -> PyResult<()> {
    on_form(game, settings, |form, _| {
        subject_of(&form).and_then(|_| uptimal_cli::proofs::check_path(&path))
    })
}

#[pyfunction]
pub fn write_proof(
    game: &Bound<'_, PyAny>,
    claims: [Option<bool>; 2],
    is_plain: bool,
    steps: &[u8],
    path: PathBuf,
    settings: Settings,
) -> PyResult<()> {
    on_form(game, settings, |form, _| {
        let (uptimal, subject, steps) = (provenance::json(), subject_of(&form)?, steps.to_vec());
        uptimal_cli::proofs::write(&Proof { uptimal, subject, claims, is_plain, steps }, &path)
            .map(drop)
    })
}

/// What `uptimal verify --json` prints.
#[pyfunction]
pub fn verify(
    py: Python<'_>,
    path: PathBuf,
    must_be_plain: bool,
    settings: Settings,
) -> PyResult<String> {
    running::run(py, false, settings, |session| {
        let bytes = files::read_bytes(&path, Proof::MAX_BYTES)?;
        let report = session.work(|_| uptimal_cli::verify::report(&path, &bytes, must_be_plain))?;
        Ok(provenance::stamped(&report.to_string()))
    })
}
