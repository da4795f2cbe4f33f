//! The folder in which `uptimal solve` keeps its work.
//!
//! `search.bin` is one line of JSON, then the engines' tables, and then a CRC-32 of both, lowest byte first. It
//! is replaced in one step, so a kill or a full disk leaves the save before. `search.lock` is empty, and is locked for
//! as long as a run lasts.

use super::question::{Answer, Asked, Question};
use crate::journal::{IN_USE, Journal, Manifest, Unreadable, checksum, refusal};
use crate::proofs::printable;
use crate::saving::write_whole;
use serde::{Deserialize, Serialize};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use uptimal::unstable::Tables;
use uptimal_lang::Failure;
use uptimal_proofs::statement::Subject;
use uptimal_system::provenance::{EDITION, Stamp};

const SEARCH: &str = "search.bin";
const LOCK: &str = "search.lock";

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    uptimal: Stamp,
    edition: u32,
    title: String,
    asked: Asked,
    subject: Subject,
    #[serde(flatten)]
    done: Done,
}

impl Manifest for Header {
    const FORMAT: &str = "uptimal-search-checkpoint";
    const VERSION: u32 = 1;
}

/// What all the runs so far have done.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Done {
    pub nodes: u64,
    pub milliseconds: u64,
    pub answer: Option<Answer>,
}

pub struct Checkpoint<'a> {
    folder: PathBuf,
    question: &'a Question,
    tables: &'a Tables<'a>,
    _lock: Journal,
}

/// Whether `file` would be one of those of the checkpoint in `folder`.
pub fn owns(folder: &Path, file: &Path) -> bool {
    let parent =
        std::path::absolute(file).ok().and_then(|file| fs::canonicalize(file.parent()?).ok());
    file.file_name().is_some_and(|name| name == SEARCH || name == LOCK)
        && parent == fs::canonicalize(folder).ok()
}

impl<'a> Checkpoint<'a> {
    /// Opens or starts the checkpoint of `question`, and puts what it holds into the `tables`. One that is refused is
    /// left as it was.
    pub fn open(
        folder: &Path,
        question: &'a Question,
        tables: &'a Tables<'a>,
    ) -> Result<(Checkpoint<'a>, Done), Failure> {
        let refuse =
            |cause: String| refusal(format_args!("the checkpoint {}", folder.display()), cause);
        let unusable = |error: io::Error| {
            Failure::new(format!("cannot use the checkpoint {}: {error}", folder.display()))
        };
        if folder.join(crate::checkpoint::MANIFEST).exists() {
            return Err(refuse("is for another question, that of `uptimal octal`".into()));
        }
        let read = || match fs::read(folder.join(SEARCH)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some).map_err(unusable),
        };
        // Not even the lock is made beside a save that will be refused.
        if !folder.join(LOCK).exists() {
            read()?
                .iter()
                .try_for_each(|bytes| parse(bytes, question).map(drop))
                .map_err(refuse)?;
        }
        fs::create_dir_all(folder).map_err(unusable)?;
        let lock = Journal::open(&folder.join(LOCK), true).map_err(unusable)?;
        let _lock = lock.ok_or_else(|| refuse(IN_USE.into()))?;
        let checkpoint = Checkpoint { folder: folder.into(), question, tables, _lock };
        let Some(bytes) = read()? else {
            // From now on the folder is this question's, and a disk that cannot be written is found out at once.
            return checkpoint
                .save(Done::default(), u8::MAX)
                .map(|()| (checkpoint, Done::default()));
        };
        let (done, saved) = parse(&bytes, question).map_err(refuse)?;
        tables
            .load(saved)
            .ok_or_else(|| refuse(format!("is damaged: the tables of {SEARCH} are malformed")))?;
        Ok((checkpoint, done))
    }

    /// Saves the tables, less the entries that cost under `least_effort`.
    pub fn save(&self, done: Done, least_effort: u8) -> Result<(), Failure> {
        let header = Header {
            format: Header::FORMAT.into(),
            version: Header::VERSION,
            uptimal: Stamp,
            edition: EDITION,
            title: self.question.title(),
            asked: self.question.asked,
            subject: self.question.subject.clone(),
            done,
        };
        let written = write_whole(&self.folder.join(SEARCH), |file| {
            let mut summed = Summed { file, sum: 0 };
            writeln!(summed, "{}", serde_json::to_string(&header)?)?;
            self.tables.save(least_effort, &mut summed)?;
            summed.file.write_all(&summed.sum.to_le_bytes())
        });
        written.map_err(|error| {
            Failure::new(format!(
                "cannot write the checkpoint {}: {error}; what it held is safe, and the same command resumes from that",
                self.folder.display()
            ))
        })
    }
}

/// What has been done and the bytes of the tables, or what is wrong with `bytes` as a save of `question`.
fn parse<'b>(bytes: &'b [u8], question: &Question) -> Result<(Done, &'b [u8]), String> {
    let line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let header = Header::parse(line).map_err(|fault| match fault {
        Unreadable::OtherVersion(cause) => cause,
        _ => format!("is damaged, or not Uptimal's: the first line of {SEARCH} cannot be read"),
    })?;
    let summed =
        bytes.split_last_chunk().filter(|(body, sum)| checksum(0, body).to_le_bytes() == **sum);
    let tables = summed.and_then(|(body, _)| body.get(line.len() + 1..));
    let tables = tables.ok_or(format!("is damaged: the checksum of {SEARCH} is wrong"))?;
    if (header.asked, &header.subject) != (question.asked, &question.subject) {
        let title = printable(&header.title);
        let changed = if header.title == question.title() {
            ", by other rules or another script"
        } else {
            ""
        };
        return Err(format!("is for another question: {title}{changed}"));
    }
    if header.edition != EDITION {
        return Err("was made under another edition of the built-in rules".into());
    }
    if header.done.answer.is_some_and(|answer| !answer.is_to(header.asked)) {
        return Err("is damaged: its answer is not to its question".into());
    }
    Ok((header.done, tables))
}

/// A file, and the checksum of what has been written to it.
struct Summed<'a> {
    file: &'a mut dyn Write,
    sum: u32,
}

impl Write for Summed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.file.write(bytes)?;
        self.sum = checksum(self.sum, &bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
