//! What lets a long run survive a kill: a file that only grows, and a small manifest that says how much of it counts.
//!
//! New bytes reach the disk before the manifest is replaced in one step. So a kill or a full disk at any moment leaves
//! the last save whole, with at most some bytes after it that do not count, and the next save cuts those off.

use crate::saving::write_whole;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use uptimal_lang::Failure;

/// The file that only grows. It is locked, so that two runs cannot write to it.
pub struct Journal(File);

impl Journal {
    /// Gives `None` if another run holds the lock. A file system that has no locks is used without one.
    pub fn open(path: &Path, may_create: bool) -> io::Result<Option<Journal>> {
        let file = File::options().read(true).write(true).create(may_create).open(path)?;
        let is_in_use = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_in_use).then_some(Journal(file)))
    }

    pub fn file(&self) -> &File {
        &self.0
    }

    pub fn is_empty(&self) -> io::Result<bool> {
        Ok(self.0.metadata()?.len() == 0)
    }

    /// Puts `bytes` on the disk after the first `counted` bytes, in place of whatever follows those.
    pub fn append(&mut self, counted: u64, bytes: &[u8]) -> io::Result<()> {
        self.0.set_len(counted)?;
        self.0.seek(SeekFrom::End(0))?;
        self.0.write_all(bytes)?;
        self.0.sync_data()
    }
}

/// The JSON that describes a journal. Its fields `format` and `version` say how to read the rest.
pub trait Manifest: Serialize + DeserializeOwned {
    const FORMAT: &str;
    const VERSION: u32;

    fn parse(text: &[u8]) -> Result<Self, Unreadable> {
        let json: serde_json::Value = serde_json::from_slice(text).map_err(Unreadable::Damaged)?;
        if json["format"] != Self::FORMAT {
            return Err(Unreadable::OtherFormat);
        }
        if json["version"] != Self::VERSION {
            let (found, known) = (&json["version"], Self::VERSION);
            let cause = format!("has version {found}, but this Uptimal reads version {known}");
            return Err(Unreadable::OtherVersion(cause));
        }
        serde_json::from_value(json).map_err(Unreadable::Damaged)
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        write_whole(path, |file| writeln!(file, "{}", serde_json::to_string_pretty(self)?))
    }
}

pub enum Unreadable {
    Damaged(serde_json::Error),
    OtherFormat,
    /// It holds the cause of a [`refusal`].
    OtherVersion(String),
}

pub const IN_USE: &str = "is in use by another run";

/// Saved work that cannot be resumed. It is never repaired or replaced, since it may have taken days.
pub fn refusal(subject: impl Display, cause: impl Display) -> Failure {
    Failure::new(format!("{subject} {cause}; it has been left as it is"))
}

/// The CRC-32 of `bytes` after those whose CRC-32 is `before`.
pub fn checksum(before: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(before);
    hasher.update(bytes);
    hasher.finalize()
}
