//! The small file beside a sweep's rows, which says what the sweep is and how far it has come.

use crate::journal::{self, Manifest, Unreadable, checksum};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use uptimal_lang::{Failure, Shard};
use uptimal_system::provenance::Stamp;

/// What must be the same for two runs to be parts of one sweep.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    /// With every script that is imported after it.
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
pub struct State {
    pub format: String,
    pub version: u32,
    #[serde(default)]
    pub uptimal: Stamp,
    pub job: Job,
    /// Its number, and how many there are.
    pub shard: (u64, u64),
    /// The first item that has not been done.
    pub next: u64,
    pub stopped: u64,
    pub bytes: u64,
    pub crc32: u32,
}

impl Manifest for State {
    const FORMAT: &str = "uptimal-sweep";
    const VERSION: u32 = 1;
}

pub fn state_path(rows: &Path) -> PathBuf {
    rows.with_added_extension("state")
}

pub fn refusal(path: &Path, cause: impl std::fmt::Display) -> Failure {
    journal::refusal(path.display(), cause)
}

pub fn unusable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::new(format!("cannot use {}: {error}", path.display()))
}

impl State {
    pub fn new(job: Job, shard: Shard) -> State {
        let next = shard.of(job.items).start;
        State {
            format: State::FORMAT.into(),
            version: State::VERSION,
            uptimal: Stamp,
            job,
            shard: (shard.number, shard.count),
            next,
            stopped: 0,
            bytes: 0,
            crc32: 0,
        }
    }

    pub fn read(rows: &Path) -> Result<State, Failure> {
        let path = state_path(rows);
        let text = fs::read(&path).map_err(unusable(&path))?;
        let state = State::parse(&text).map_err(|fault| match fault {
            Unreadable::Damaged(error) => refusal(&path, format!("is damaged ({error})")),
            Unreadable::OtherFormat => {
                refusal(&path, format!("does not have the format {}", State::FORMAT))
            }
            Unreadable::OtherVersion(cause) => refusal(&path, cause),
        })?;
        match Shard::new(state.shard.0, state.shard.1).map(|shard| shard.of(state.job.items)) {
            Some(indices) if (indices.start..=indices.end).contains(&state.next) => Ok(state),
            _ => Err(refusal(&path, "is damaged: its place is outside its shard")),
        }
    }

    pub fn save(&self, rows: &Path) -> io::Result<()> {
        self.write(&state_path(rows))
    }

    pub fn is_finished(&self) -> bool {
        self.next == Shard { number: self.shard.0, count: self.shard.1 }.of(self.job.items).end
    }

    /// Hands over the bytes that count, and refuses if they are not the ones that were written.
    pub fn replay(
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
