//! A sweep's file of rows, and the small file beside it that says how much of it counts.
//!
//! The rows reach the disk before the state is replaced in one step. So a kill at any moment leaves at most
//! some bytes that do not count, and the next run cuts them off.

use crate::checkpoint::checksum;
use crate::saving::{write_output, write_whole};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use uptimal_lang::{Failure, Rows, Shard};

const FORMAT: &str = "uptimal-sweep";
const VERSION: u32 = 1;
const BETWEEN_SAVES: Duration = Duration::from_millis(500);

/// What must be the same for two runs to be parts of one sweep.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    pub script: String,
    pub pool: String,
    pub function: String,
    pub filter: Option<String>,
    pub items: u64,
    /// Tells when a pool that is read from a file has changed.
    pub probe: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    format: String,
    version: u32,
    job: Job,
    /// Its number, and how many there are.
    shard: (u64, u64),
    /// The first item that has not been done.
    next: u64,
    stopped: u64,
    bytes: u64,
    crc32: u32,
}

pub struct Journal {
    path: PathBuf,
    state: State,
    /// Locked, so that two runs cannot write to one file.
    file: File,
    unsaved: Rows,
    saved_at: Instant,
}

fn state_path(rows: &Path) -> PathBuf {
    rows.with_added_extension("state")
}

fn refusal(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::new(format!("{} {cause}; it has been left as it is", path.display()))
}

fn unusable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::new(format!("cannot use {}: {error}", path.display()))
}

impl State {
    fn new(job: Job, shard: Shard) -> State {
        let next = shard.of(job.items).start;
        State {
            format: FORMAT.into(),
            version: VERSION,
            job,
            shard: (shard.number, shard.count),
            next,
            stopped: 0,
            bytes: 0,
            crc32: 0,
        }
    }

    fn read(rows: &Path) -> Result<State, Failure> {
        let path = state_path(rows);
        let damaged = |error: serde_json::Error| refusal(&path, format!("is damaged ({error})"));
        let json: serde_json::Value =
            serde_json::from_slice(&fs::read(&path).map_err(unusable(&path))?).map_err(damaged)?;
        if json["format"] != FORMAT {
            return Err(refusal(&path, format!("does not have the format {FORMAT}")));
        }
        if json["version"] != VERSION {
            return Err(refusal(
                &path,
                format!(
                    "has version {}, but this Uptimal reads version {VERSION}",
                    json["version"]
                ),
            ));
        }
        let state: State = serde_json::from_value(json).map_err(damaged)?;
        match Shard::new(state.shard.0, state.shard.1).map(|shard| shard.of(state.job.items)) {
            Some(indices) if (indices.start..=indices.end).contains(&state.next) => Ok(state),
            _ => Err(refusal(&path, "is damaged: its place is outside its shard")),
        }
    }

    fn write(&self, rows: &Path) -> io::Result<()> {
        write_whole(&state_path(rows), |file| {
            writeln!(file, "{}", serde_json::to_string_pretty(self)?)
        })
    }

    fn is_finished(&self) -> bool {
        self.next == Shard { number: self.shard.0, count: self.shard.1 }.of(self.job.items).end
    }

    /// Hands over the bytes that count, and refuses if they are not the ones that were written.
    fn replay(
        &self,
        path: &Path,
        file: &File,
        mut take: impl FnMut(&[u8]) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let (mut reader, mut found) = (BufReader::new(file.take(self.bytes)), (0, 0));
        while let bytes @ [_, ..] = reader.fill_buf().map_err(unusable(path))? {
            let length = bytes.len();
            found = (found.0 + length as u64, checksum(found.1, bytes));
            take(bytes).map_err(|error| Failure::new(format!("cannot write the rows: {error}")))?;
            reader.consume(length);
        }
        match found == (self.bytes, self.crc32) {
            true => Ok(()),
            false => Err(refusal(
                path,
                format!("is damaged: it is not what {} describes", state_path(path).display()),
            )),
        }
    }
}

impl Journal {
    /// Starts or resumes. A file that is refused is left as it was.
    pub fn open(path: &Path, job: Job, shard: Shard) -> Result<Journal, Failure> {
        if path.exists() && !path.is_file() {
            return Err(refusal(path, "is not a plain file"));
        }
        // A user who has deleted the rows wants to start again.
        if !path.exists() {
            fs::remove_file(state_path(path)).ok();
        }
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .map_err(unusable(path))?;
        // Of runs that start together, only the one that holds the lock writes a state.
        if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            return Err(refusal(path, "is in use by another run"));
        }
        let state = if state_path(path).exists() {
            State::read(path)?
        } else if file.metadata().map_err(unusable(path))?.len() == 0 {
            let state = State::new(job.clone(), shard);
            state.write(path).map_err(unusable(path))?;
            state
        } else {
            return Err(refusal(
                path,
                "is there already, and is not from a sweep that can be resumed",
            ));
        };
        if (&state.job, state.shard) != (&job, (shard.number, shard.count)) {
            let (job, (number, count)) = (&state.job, state.shard);
            return Err(refusal(
                path,
                format!(
                    "is from another sweep, or its script or filter has changed: shard {number}/{count} of `{}` over `{}`",
                    job.function, job.pool
                ),
            ));
        }
        state.replay(path, &file, |_| Ok(()))?;
        let unsaved = Rows { next: state.next, ..Rows::default() };
        Ok(Journal { path: path.into(), state, file, unsaved, saved_at: Instant::now() })
    }

    pub fn next(&self) -> u64 {
        self.state.next
    }

    pub fn stopped(&self) -> u64 {
        self.state.stopped
    }

    pub fn add(&mut self, rows: Rows) -> Result<(), Failure> {
        self.unsaved.text += &rows.text;
        self.unsaved.next = rows.next;
        self.unsaved.stopped += rows.stopped;
        if self.saved_at.elapsed() < BETWEEN_SAVES { Ok(()) } else { self.save() }
    }

    pub fn save(&mut self) -> Result<(), Failure> {
        self.append().map_err(|error| {
            Failure::new(format!(
                "cannot write {}: {error}; the same command resumes from what is safe",
                self.path.display()
            ))
        })
    }

    fn append(&mut self) -> io::Result<()> {
        self.file.set_len(self.state.bytes)?;
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(self.unsaved.text.as_bytes())?;
        self.file.sync_data()?;
        self.state.next = self.unsaved.next;
        self.state.stopped += std::mem::take(&mut self.unsaved.stopped);
        self.state.bytes += self.unsaved.text.len() as u64;
        self.state.crc32 = checksum(self.state.crc32, self.unsaved.text.as_bytes());
        self.unsaved.text.clear();
        self.saved_at = Instant::now();
        self.state.write(&self.path)
    }
}

/// Joins finished shards, given in any order, into the files that the unsharded sweep writes. Gives how many
/// items were stopped.
pub fn merge(paths: &[PathBuf], output: &Path) -> Result<u64, Failure> {
    if output.exists() {
        return Err(refusal(output, "is there already"));
    }
    // A shell pattern for the shards may well catch their states too.
    let rows = paths.iter().filter(|path| path.extension().is_none_or(|end| end != "state"));
    let mut shards =
        rows.map(|path| Ok((State::read(path)?, path))).collect::<Result<Vec<_>, Failure>>()?;
    shards.sort_by_key(|(state, _)| state.shard);
    let (first, first_path) =
        shards.first().ok_or_else(|| Failure::new("there is no file of rows to merge"))?;
    for (number, (state, path)) in (1..).zip(&shards) {
        if (&state.job, state.shard.1) != (&first.job, first.shard.1) {
            return Err(Failure::new(format!(
                "{} and {} are not shards of one sweep",
                first_path.display(),
                path.display()
            )));
        }
        if state.shard.0 < number {
            return Err(Failure::new(format!("shard {} is given twice", state.shard.0)));
        }
        if !state.is_finished() {
            return Err(Failure::new(format!(
                "{} is unfinished: run its sweep again to resume it",
                path.display()
            )));
        }
    }
    if let Some(missing) = (1..=first.shard.1).find(|&number| {
        shards.get(number as usize - 1).is_none_or(|shard| shard.0.shard.0 != number)
    }) {
        return Err(Failure::new(format!("shard {missing} of {} is missing", first.shard.1)));
    }
    let mut whole = State { next: first.job.items, ..State::new(first.job.clone(), Shard::WHOLE) };
    write_output(output, |merged| {
        for (state, path) in &shards {
            let copy = |bytes: &[u8]| {
                whole.crc32 = checksum(whole.crc32, bytes);
                merged.write_all(bytes)
            };
            state
                .replay(path, &File::open(path)?, copy)
                .map_err(|failure| io::Error::other(failure.message().to_string()))?;
            (whole.bytes, whole.stopped) =
                (whole.bytes + state.bytes, whole.stopped.saturating_add(state.stopped));
        }
        whole.write(output)
    })
    .map_err(|error| Failure::new(format!("cannot merge into {}: {error}", output.display())))?;
    Ok(whole.stopped)
}
