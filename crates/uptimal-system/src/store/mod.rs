//! The store of results: the engine's [`Archive`], in a file that several processes may share.
//!
//! The whole file is checked when it is opened, and a hash of each key stays in memory, so most misses need no disk.
//! Another thread writes new results, and those that come quickly go together. A fault after the opening fails no
//! question: it gives a warning, and the work goes on without the store.

mod database;
mod record;

use database::{Access, Entry, Fault};
use parking_lot::Mutex;
use record::Record;
use rustc_hash::FxHashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Once, Weak};
use std::time::Duration;
use uptimal::limits;
use uptimal_lang::failure::{Cause, Failure, fail, raising};
use uptimal_lang::value::{Table, Value};
use uptimal_lang::warnings::warn;
use uptimal_values::archive::{self, Answer, Archive, Question};
use uptimal_values::tables::hash_of;

/// How long another process may hold the file before this one gives up.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// How long results gather after one write before the next, which is about what a kill can lose.
const GATHERING: Duration = Duration::from_millis(250);

static OPEN: Mutex<Option<Arc<Store>>> = Mutex::new(None);

/// Has every question use the store at `path`, which is started if there is none. A file that is refused is left as it
/// was, and so is the store that was open.
pub fn open(path: &Path) -> Result<(), Failure> {
    let refuse = |fault: Fault| {
        let left = if path.exists() { "; it has been left as it is" } else { "" };
        Failure::new(format!("the store {} {}{left}", path.display(), fault.cause()))
    };
    // A Python program may change its folder.
    let absolute = std::path::absolute(path).map_err(|error| refuse(error.into()))?;
    let (access, mut known) =
        (Access { path: &absolute, patience: PATIENCE }, FxHashSet::default());
    access.create().map_err(refuse)?;
    let note = |key: &[u8], record: &[u8]| {
        known.insert(hash_of(&key));
        record::body(key, record).map(drop)
    };
    access.scan(note).map_err(refuse)?;
    replace(Some(Arc::new_cyclic(|itself| Store {
        itself: itself.clone(),
        name: path.display().to_string(),
        path: absolute,
        state: Mutex::new(State { known, unwritten: Vec::new(), writer: None }),
        writing: Mutex::new(()),
        is_held: AtomicBool::new(false),
        has_failed: AtomicBool::new(false),
        passed_over: Once::new(),
    })));
    Ok(())
}

/// Writes what is left, and goes on with no store.
pub fn close() {
    replace(None);
}

fn replace(store: Option<Arc<Store>>) {
    flush(PATIENCE);
    let mut open = OPEN.lock();
    archive::set(store.clone().map(|store| store as _));
    *open = store;
}

fn current() -> Option<Arc<Store>> {
    OPEN.lock().clone()
}

/// Writes what is left, as a process must before it ends. It waits for other processes no longer than `patience`.
pub fn flush(patience: Duration) {
    if let Some(store) = current()
        && !store.write(patience)
    {
        warn(format!(
            "the store {} is held by another process, so the last results are not in it",
            store.name
        ));
    }
}

/// Whether `path` leads to the store that is open.
pub fn is_at(path: &Path) -> bool {
    let place = |path: &Path| path.canonicalize().ok();
    current().and_then(|store| place(&store.path)).is_some_and(|store| Some(store) == place(path))
}

/// A row for each result, in the order of the games' names.
pub(crate) fn contents() -> Result<Table, Failure> {
    let Some(store) = current() else {
        fail!("no store is open: give the command --store FILE, or call set_store in Python");
    };
    store.write(PATIENCE);
    let mut bodies = Vec::new();
    let take = |key: &[u8], record: &[u8]| {
        let body = record::body(key, record)?;
        bodies.extend(record::question(key).map(|question| (question, body.to_vec())));
        Ok(())
    };
    if let Err(fault) = store.access(PATIENCE).scan(take) {
        fail!("the store {} {}", store.name, fault.cause());
    }
    let read = |(question, body): (Question, Vec<u8>)| {
        limits::poll();
        Ok((question, Record::read(question, &body)?))
    };
    let mut records = bodies.into_iter().map(read).collect::<Result<Vec<_>, Failure>>()?;
    records.sort_by(|a, b| a.1.game.cmp(&b.1.game));
    let row = |(question, Record { game, answer, program: [version, commit] })| {
        let question = match question {
            Question::Value => "value".to_string(),
            Question::WinsFirst(player) => format!("{player} wins first"),
        };
        let answer = match answer {
            Answer::Value(value) => Value::from(value),
            Answer::Wins(wins) => wins.into(),
        };
        let (version, commit) = (Value::or_none(version), Value::or_none(commit));
        Value::from(vec![game.into(), question.into(), answer, version, commit])
    };
    let rows: Vec<Value> = records.into_iter().map(row).collect();
    Ok(Table::new(&["game", "question", "answer", "version", "commit"], rows))
}

struct Store {
    itself: Weak<Store>,
    /// What messages call it.
    name: String,
    path: PathBuf,
    state: Mutex<State>,
    /// Held by the one thread that is writing.
    writing: Mutex<()>,
    /// Whether another process has outlasted the last wait. Then no question waits, until the file is free again.
    is_held: AtomicBool,
    has_failed: AtomicBool,
    passed_over: Once,
}

struct State {
    /// The hash of each key that the file is known to have, or soon will.
    known: FxHashSet<u64>,
    unwritten: Vec<Entry>,
    /// The process that has a thread to write those, if one has. A fork takes no thread with it.
    writer: Option<u32>,
}

impl Store {
    fn access(&self, patience: Duration) -> Access<'_> {
        Access { path: &self.path, patience }
    }

    fn give_up(&self, fault: &Fault) {
        if !self.has_failed.swap(true, Relaxed) {
            warn(format!("the store {} {}; going on without it", self.name, fault.cause()));
        }
    }

    /// It is `false` if the file was not free in time, and then the results still wait.
    fn write(&self, patience: Duration) -> bool {
        let Some(_writing) = self.writing.try_lock_for(patience) else { return false };
        let entries = self.state.lock().unwritten.clone();
        if !entries.is_empty() && !self.has_failed.load(Relaxed) {
            match self.access(patience).put(&entries) {
                Ok(()) => {}
                Err(Fault::InUse) => return false,
                Err(fault) => self.give_up(&fault),
            }
        }
        self.state.lock().unwritten.drain(..entries.len());
        true
    }

    fn write_until_done(&self) {
        loop {
            self.write(GATHERING);
            std::thread::sleep(GATHERING);
            let mut state = self.state.lock();
            if state.unwritten.is_empty() {
                state.writer = None;
                return;
            }
        }
    }

    fn answer(&self, question: Question, key: &[u8]) -> Result<Option<Answer>, Fault> {
        let unwritten = self.state.lock().unwritten.iter().find(|it| it.0 == key).cloned();
        let patience = if self.is_held.load(Relaxed) { Duration::ZERO } else { PATIENCE };
        let found = unwritten.map_or_else(|| self.access(patience).get(key), |it| Ok(Some(it.1)));
        self.is_held.store(found == Err(Fault::InUse), Relaxed);
        let Some(record) = found? else { return Ok(None) };
        match Record::read(question, record::body(key, &record)?) {
            Ok(record) => Ok(Some(record.answer)),
            Err(failure) if failure.cause() == Cause::Input => {
                Err(Fault::damaged(failure.message()))
            }
            Err(limit) => raising(Err(limit)),
        }
    }
}

impl Archive for Store {
    fn find(&self, question: Question, game: &str, thorough: bool) -> Option<Answer> {
        let key = record::key(question, game);
        let hash = hash_of(&&key[..]);
        if self.has_failed.load(Relaxed) || !(thorough || self.state.lock().known.contains(&hash)) {
            return None;
        }
        match self.answer(question, &key) {
            Ok(answer) => return answer.inspect(|_| _ = self.state.lock().known.insert(hash)),
            Err(Fault::InUse | Fault::Unfinished) => {}
            Err(fault) => self.give_up(&fault),
        }
        None
    }

    fn keep(&self, question: Question, game: &str, name: &str, answer: Answer) {
        let key = record::key(question, game);
        let hash = hash_of(&&key[..]);
        if self.has_failed.load(Relaxed) || self.state.lock().known.contains(&hash) {
            return;
        }
        let record = match record::write(&key, name, answer) {
            Ok(record) => record,
            Err(failure) => return warn(format!("{name} is not stored: {}", failure.message())),
        };
        let mut state = self.state.lock();
        if state.known.insert(hash) {
            state.unwritten.push((key, record));
        }
        let process = std::process::id();
        if state.writer != Some(process)
            && let Some(store) = self.itself.upgrade()
        {
            // With no thread to give, the results wait for the end of the run.
            let writer = std::thread::Builder::new().spawn(move || store.write_until_done());
            state.writer = writer.is_ok().then_some(process);
        }
    }

    fn pass_over(&self) {
        self.passed_over.call_once(|| {
            warn(
                "a costly result is not stored, since its game has no lasting identity, as with \
                 the positions of ruleset(...). Those of grid_game and removal_game have one"
                    .into(),
            );
        });
    }
}
