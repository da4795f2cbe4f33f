//! A sweep's file of rows: a [journal](crate::journal), whose manifest is the [`State`] beside it.

use super::state::{Job, State, refusal, state_path, unusable};
use crate::journal::{IN_USE, Journal, checksum};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use uptimal_lang::{Failure, Rows, Shard};

const BETWEEN_SAVES: Duration = Duration::from_millis(500);

pub struct RowsFile {
    path: PathBuf,
    state: State,
    journal: Journal,
    unsaved: Rows,
    saved_at: Instant,
}

impl RowsFile {
    /// Starts or resumes. A file that is refused is left as it was.
    pub fn open(path: &Path, job: Job, shard: Shard) -> Result<RowsFile, Failure> {
        if path.exists() && !path.is_file() {
            return Err(refusal(path, "is not a plain file"));
        }
        let stale_state = remove_stale_state(path);
        // Of runs that start together, only the one that holds the lock writes a state.
        let journal = Journal::open(path, true).map_err(unusable(path))?;
        drop(stale_state);
        let journal = journal.ok_or_else(|| refusal(path, IN_USE))?;
        let state = if state_path(path).exists() {
            State::read(path)?
        } else if journal.is_empty().map_err(unusable(path))? {
            let state = State::new(job.clone(), shard);
            state.save(path).map_err(unusable(path))?;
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
                    "is from another sweep, or its script or filter has changed: \
                     shard {number}/{count} of `{}` over `{}`",
                    job.function, job.pool
                ),
            ));
        }
        state.replay(path, journal.file(), |_| Ok(()))?;
        let unsaved = Rows { next: state.next, ..Rows::default() };
        Ok(RowsFile { path: path.into(), state, journal, unsaved, saved_at: Instant::now() })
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
        self.journal.append(self.state.bytes, self.unsaved.text.as_bytes())?;
        self.state.next = self.unsaved.next;
        self.state.stopped += std::mem::take(&mut self.unsaved.stopped);
        self.state.bytes += self.unsaved.text.len() as u64;
        self.state.crc32 = checksum(self.state.crc32, self.unsaved.text.as_bytes());
        self.unsaved.text.clear();
        self.saved_at = Instant::now();
        self.state.save(&self.path)
    }
}

/// Removes a state whose rows are gone, since a user who has deleted the rows wants to start again.
///
/// It gives the old state, locked, for the caller to hold until the rows exist. A run that starts at the same moment
/// waits for that lock and then finds the rows, so it cannot take the new state for the old one.
fn remove_stale_state(rows: &Path) -> Option<File> {
    if rows.exists() {
        return None;
    }
    let state = File::open(state_path(rows)).ok()?;
    state.lock().ok();
    if !rows.exists() {
        fs::remove_file(state_path(rows)).ok();
    }
    Some(state)
}
