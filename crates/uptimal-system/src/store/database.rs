//! The store's file, which is a redb database. It is open only for one transaction at a time, so processes share it.
//!
//! To open a database for writing changes its bytes. So that is done only after reading has shown that it is a store.

use redb::backends::{FileBackend, InMemoryBackend};
use redb::{
    Builder, Database, DatabaseError, Error, ReadTransaction, ReadableDatabase, ReadableTable,
    StorageBackend, TableDefinition, TableError,
};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::ops::Bound::Unbounded;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

const VERSION: u64 = 1;

/// It has the one key `version`.
const HEADER: TableDefinition<&str, u64> = TableDefinition::new("uptimal-store");
const RESULTS: TableDefinition<&[u8], &[u8]> = TableDefinition::new("results");

const CACHE_BYTES: usize = 1 << 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

/// A key, and its record.
pub type Entry = (Vec<u8>, Vec<u8>);

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    InUse,
    /// A writer was killed. Its last commit stands, but the file must be tidied before it can be read.
    Unfinished,
    /// What is wrong with the file, as the rest of a sentence about it.
    Refused(String),
}

impl Fault {
    pub fn damaged(cause: impl std::fmt::Display) -> Fault {
        Fault::Refused(format!("is damaged ({cause})"))
    }

    fn of_another_kind() -> Fault {
        Fault::Refused("is damaged, or is no store of Uptimal's".into())
    }

    pub fn cause(&self) -> &str {
        match self {
            Fault::InUse => "is held by another process",
            Fault::Unfinished => "cannot be recovered",
            Fault::Refused(cause) => cause,
        }
    }
}

impl<E: Into<Error>> From<E> for Fault {
    fn from(error: E) -> Fault {
        match error.into() {
            Error::DatabaseAlreadyOpen => Fault::InUse,
            Error::RepairAborted => Fault::Unfinished,
            Error::Corrupted(cause) => Fault::damaged(cause),
            Error::Io(error) => match error.kind() {
                ErrorKind::InvalidData => Fault::of_another_kind(),
                ErrorKind::UnexpectedEof => Fault::damaged("it has been cut short"),
                _ => Fault::Refused(format!("cannot be used: {error}")),
            },
            other => Fault::Refused(format!("cannot be used: {other}")),
        }
    }
}

/// The file, and how long a transaction waits for other processes. It keeps to the limits meanwhile.
#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub path: &'a Path,
    pub patience: Duration,
}

impl Access<'_> {
    /// Starts a store, if there is no file or an empty one.
    pub fn create(self) -> Result<(), Fault> {
        match fs::metadata(self.path) {
            Ok(file) if !file.is_file() => {
                return Err(Fault::Refused("is not a plain file".into()));
            }
            Ok(file) if file.len() > 0 => return Ok(()),
            Err(error) if error.kind() == ErrorKind::NotFound && self.create_aside()? => {
                return Ok(());
            }
            _ => {}
        }
        self.patiently(|| start(self.path))
    }

    /// Makes it under another name and links it into place, so that no kill or full disk leaves half of one. It is
    /// `false` where that cannot be done, as on a file system that has no links.
    fn create_aside(self) -> Result<bool, Fault> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let ending = format!("{}-{}.new", std::process::id(), COUNT.fetch_add(1, Relaxed));
        let aside: PathBuf = self.path.with_added_extension(ending);
        if File::create_new(&aside).is_err() {
            return Ok(false);
        }
        let is_linked = start(&aside).map(|()| fs::hard_link(&aside, self.path).is_ok());
        fs::remove_file(aside).ok();
        Ok(is_linked? || fs::metadata(self.path).is_ok_and(|file| file.len() > 0))
    }

    /// Checks every page of the file, and shows `visit` every entry.
    pub fn scan(
        self,
        mut visit: impl FnMut(&[u8], &[u8]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.read(true, &mut |transaction| {
            for entry in transaction.open_table(RESULTS)?.iter()? {
                let (key, record) = entry?;
                visit(key.value(), record.value())?;
            }
            Ok(())
        })
    }

    pub fn get(self, key: &[u8]) -> Result<Option<Vec<u8>>, Fault> {
        let mut found = None;
        self.read(false, &mut |transaction| {
            found = transaction.open_table(RESULTS)?.get(key)?.map(|it| it.value().to_vec());
            Ok(())
        })?;
        Ok(found)
    }

    /// Puts all of `entries` on the disk, or none.
    pub fn put(self, entries: &[Entry]) -> Result<(), Fault> {
        self.read(false, &mut |_| Ok(()))?;
        self.patiently(|| {
            let database = builder(false).open(self.path)?;
            let mut transaction = database.begin_write()?;
            transaction.set_quick_repair(true);
            let mut results = transaction.open_table(RESULTS)?;
            for (key, record) in entries {
                results.insert(&key[..], &record[..])?;
            }
            drop(results);
            transaction.commit()?;
            Ok(database.close()?)
        })
    }

    fn read(
        self,
        is_checked: bool,
        work: &mut dyn FnMut(&ReadTransaction) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.patiently(|| {
            let open = || builder(is_checked).open_read_only(self.path);
            let database = match open() {
                Err(DatabaseError::RepairAborted) => {
                    recover(self.path).and_then(|()| Ok(open()?))?
                }
                other => other?,
            };
            let transaction = database.begin_read()?;
            check_header(&transaction)?;
            work(&transaction)
        })
    }

    fn patiently(self, mut work: impl FnMut() -> Result<(), Fault>) -> Result<(), Fault> {
        let start = Instant::now();
        loop {
            // redb trusts a file that it has not just checked, and may panic on one that has been damaged since.
            let result = catch_unwind(AssertUnwindSafe(&mut work));
            match result.unwrap_or_else(|_| Err(Fault::damaged("it cannot be read"))) {
                Err(Fault::InUse | Fault::Unfinished) if start.elapsed() < self.patience => {}
                result => return result,
            }
            uptimal::limits::check();
            std::thread::sleep(BETWEEN_TRIES);
        }
    }
}

fn builder(is_checked: bool) -> Builder {
    let mut builder = Database::builder();
    builder.set_cache_size(CACHE_BYTES).set_check_integrity_on_open(is_checked);
    builder
}

/// Another process may have started it first.
fn start(path: &Path) -> Result<(), Fault> {
    let database = builder(false).create(path)?;
    let transaction = database.begin_write()?;
    if transaction.list_tables()?.next().is_none() {
        transaction.open_table(HEADER)?.insert("version", VERSION)?;
        transaction.open_table(RESULTS)?;
    }
    transaction.commit()?;
    Ok(database.close()?)
}

fn check_header(transaction: &ReadTransaction) -> Result<(), Fault> {
    let version = match transaction.open_table(HEADER) {
        Ok(header) => header.get("version")?.map(|version| version.value()),
        Err(TableError::Storage(error)) => return Err(error.into()),
        Err(_) => None,
    };
    match version.ok_or_else(Fault::of_another_kind)? {
        VERSION => Ok(()),
        other => Err(Fault::Refused(format!(
            "has version {other}, but this Uptimal reads version {VERSION}"
        ))),
    }
}

/// Tidies the file after a kill. It is tried on a copy in memory first, so that only a sound store is ever changed.
fn recover(path: &Path) -> Result<(), Fault> {
    let copy = copy_of(path).map_err(|error| Fault::Refused(format!("cannot be used: {error}")))?;
    check_header(&builder(true).create_with_backend(copy.ok_or(Fault::InUse)?)?.begin_read()?)?;
    Ok(builder(false).open(path)?.close()?)
}

/// There is none while another process writes.
fn copy_of(path: &Path) -> Result<Option<InMemoryBackend>, redb::BackendError> {
    let (file, copy) = (FileBackend::new(File::open(path)?), InMemoryBackend::new());
    // A file system that has no locks is used without one.
    if matches!(file.try_lock_shared_range(Unbounded, Unbounded), Ok(false)) {
        return Ok(None);
    }
    let (length, mut buffer) = (file.len()?, vec![0; CACHE_BYTES]);
    copy.set_len(length)?;
    for offset in (0..length).step_by(CACHE_BYTES) {
        let piece = &mut buffer[..(length - offset).min(CACHE_BYTES as u64) as usize];
        file.read(offset, piece)?;
        copy.write(offset, piece)?;
    }
    file.close()?;
    Ok(Some(copy))
}
