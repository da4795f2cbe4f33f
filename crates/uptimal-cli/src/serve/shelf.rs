//! The user's worksheets and games, as one file each. A browser keeps what is saved apart for each port, so work that
//! it alone had would be gone when the server came back on another.

use super::http::Refusal;
use crate::saving::write_whole;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// One change to one record.
#[derive(Deserialize)]
pub struct Change {
    id: String,
    /// What it becomes, or nothing to delete it.
    record: Option<Json>,
    /// The stamps of the versions that the page has seen, and so may replace.
    seen: Vec<String>,
}

fn folder() -> Result<PathBuf, Refusal> {
    let usual = || Some(std::env::home_dir()?.join(".uptimal_work"));
    let folder = std::env::var_os("UPTIMAL_WORK").map(PathBuf::from).or_else(usual);
    folder.ok_or_else(|| Refusal(500, "there is no home folder: set UPTIMAL_WORK".into()))
}

fn refusal(folder: &Path, error: &io::Error) -> Refusal {
    Refusal(500, format!("cannot keep work in {}: {error}", folder.display()))
}

fn read(file: &Path) -> io::Result<Json> {
    Ok(serde_json::from_slice(&fs::read(file)?)?)
}

/// Every record, and the names of the files that could not be read, which are left as they are.
pub fn list() -> Result<Json, Refusal> {
    let (folder, mut records, mut damaged) = (folder()?, Vec::new(), Vec::new());
    let files = match fs::read_dir(&folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        files => Some(files.map_err(|error| refusal(&folder, &error))?),
    };
    let files = files.into_iter().flatten().flatten().map(|entry| entry.path());
    for file in files.filter(|file| file.extension().is_some_and(|ending| ending == "json")) {
        match read(&file) {
            Ok(record) => records.push(record),
            Err(_) => damaged.push(file.display().to_string()),
        }
    }
    Ok(json!({"ok": true, "records": records, "damaged": damaged}))
}

impl Change {
    /// Makes the change, unless another tab has written a version that this one has not seen.
    pub fn apply(&self) -> Result<Json, Refusal> {
        let is_plain = self.id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if !is_plain || !(1..=64).contains(&self.id.len()) {
            return Err(Refusal(400, "an id is up to 64 letters, digits and dashes".into()));
        }
        let folder = folder()?;
        let is_made = self.apply_in(&folder).map_err(|error| refusal(&folder, &error))?;
        Ok(json!({"ok": true, "is_made": is_made}))
    }

    fn apply_in(&self, folder: &Path) -> io::Result<bool> {
        fs::create_dir_all(folder)?;
        // Two servers may share the folder.
        let lock = File::create(folder.join("lock"))?;
        lock.lock()?;
        let file = folder.join(format!("{}.json", self.id));
        let is_seen = |kept: Json| self.seen.iter().any(|stamp| kept["stamp"] == **stamp);
        if file.exists() && !read(&file).is_ok_and(is_seen) {
            return Ok(false);
        }
        match &self.record {
            Some(record) => write_whole(&file, |file| writeln!(file, "{record}"))?,
            None if file.exists() => fs::remove_file(file)?,
            None => {}
        }
        Ok(true)
    }
}
