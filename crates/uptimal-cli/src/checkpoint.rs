//! The folder in which a long run keeps its nim values.
//!
//! `values.bin` only grows, and `checkpoint.json` says how much of it counts. The values reach the disk
//! before the manifest is replaced in one step, so a kill or a full disk at any moment leaves the last
//! checkpoint whole, with at most some bytes after it that do not count.

use crate::saving::write_whole;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use uptimal_lang::Failure;

const FORMAT: &str = "uptimal-octal-checkpoint";
const VERSION: u32 = 1;
const MANIFEST: &str = "checkpoint.json";
const VALUES: &str = "values.bin";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    format: String,
    version: u32,
    game: String,
    heaps: u64,
    bytes: u64,
    /// The CRC-32 of the game's name and then of the bytes that count.
    crc32: u32,
}

pub struct Checkpoint {
    folder: PathBuf,
    manifest: Manifest,
    /// Locked, so that two runs cannot write to one folder.
    values: File,
}

/// Each value takes seven bits of each of its bytes, lowest first. The top bit says that more follow.
pub fn decode(bytes: &[u8]) -> impl Iterator<Item = u32> {
    let value = |bytes: &[u8]| {
        bytes.iter().rev().fold(0u32, |value, byte| value << 7 | u32::from(byte & 0x7f))
    };
    bytes.split_inclusive(|byte| byte & 0x80 == 0).map(value)
}

fn encode(mut value: u64, bytes: &mut Vec<u8>) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
}

pub fn checksum(before: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(before);
    hasher.update(bytes);
    hasher.finalize()
}

/// Whether `file` is one of those of the checkpoint in `folder`.
pub fn owns(folder: &Path, file: &Path) -> bool {
    let file = fs::canonicalize(file).ok();
    file.is_some()
        && [MANIFEST, VALUES].iter().any(|name| fs::canonicalize(folder.join(name)).ok() == file)
}

impl Checkpoint {
    /// Opens or starts the checkpoint of `game`, and gives its encoded values. One that is refused is left
    /// as it was.
    pub fn open(folder: &Path, game: &str) -> Result<(Checkpoint, Vec<u8>), Failure> {
        let refuse = |cause: String| {
            Failure::new(format!(
                "the checkpoint {} {cause}; it has been left as it is",
                folder.display()
            ))
        };
        let unusable = |error: io::Error| {
            Failure::new(format!("cannot use the checkpoint {}: {error}", folder.display()))
        };
        let start = checksum(0, game.as_bytes());
        let read = || match fs::read(folder.join(MANIFEST)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            text => Manifest::parse(&text.map_err(unusable)?, game).map(Some).map_err(refuse),
        };
        let is_new = read()?.is_none_or(|manifest| manifest.bytes == 0);
        fs::create_dir_all(folder).map_err(unusable)?;
        let mut options = File::options();
        let mut values =
            match options.read(true).write(true).create(is_new).open(folder.join(VALUES)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    return Err(refuse(format!("is damaged: {VALUES} is missing")));
                }
                other => other.map_err(unusable)?,
            };
        // Nothing is written before the lock is held, and until then another run may have gone on.
        if let Err(fs::TryLockError::WouldBlock) = values.try_lock() {
            return Err(refuse("is in use by another run".into()));
        }
        let manifest = match read()? {
            Some(manifest) => manifest,
            None if values.metadata().map_err(unusable)?.len() > 0 => {
                return Err(refuse(format!("is damaged: {MANIFEST} is missing")));
            }
            None => {
                let (format, game) = (FORMAT.into(), game.into());
                let manifest =
                    Manifest { format, version: VERSION, game, heaps: 0, bytes: 0, crc32: start };
                manifest.write(folder).map_err(unusable)?;
                manifest
            }
        };
        let mut bytes = Vec::new();
        (&mut values).take(manifest.bytes).read_to_end(&mut bytes).map_err(unusable)?;
        let heaps = bytes.iter().filter(|&&byte| byte & 0x80 == 0).count() as u64;
        if (bytes.len() as u64, heaps, checksum(start, &bytes))
            != (manifest.bytes, manifest.heaps, manifest.crc32)
        {
            return Err(refuse(format!("is damaged: {VALUES} is not what {MANIFEST} describes")));
        }
        Ok((Checkpoint { folder: folder.into(), manifest, values }, bytes))
    }

    /// How many heaps it holds.
    pub fn heaps(&self) -> u64 {
        self.manifest.heaps
    }

    /// Adds the values of the next heaps.
    pub fn save(&mut self, values: impl Iterator<Item = u64>) -> Result<(), Failure> {
        let saved = self.manifest.heaps;
        self.append(values).map_err(|error| {
            let folder = self.folder.display();
            Failure::new(format!("cannot write the checkpoint {folder}: {error}; its first {saved} heaps are safe, and the same command resumes from them"))
        })
    }

    fn append(&mut self, values: impl Iterator<Item = u64>) -> io::Result<()> {
        let mut bytes = Vec::new();
        let count = values.map(|value| encode(value, &mut bytes)).count();
        self.values.set_len(self.manifest.bytes)?;
        self.values.seek(SeekFrom::End(0))?;
        self.values.write_all(&bytes)?;
        self.values.sync_data()?;
        self.manifest.heaps += count as u64;
        self.manifest.bytes += bytes.len() as u64;
        self.manifest.crc32 = checksum(self.manifest.crc32, &bytes);
        self.manifest.write(&self.folder)
    }
}

impl Manifest {
    /// The manifest, or what is wrong with the checkpoint.
    fn parse(text: &[u8], game: &str) -> Result<Manifest, String> {
        let damaged =
            |error: serde_json::Error| format!("is damaged: {MANIFEST} cannot be read ({error})");
        let json: serde_json::Value = serde_json::from_slice(text).map_err(damaged)?;
        if json["format"] != FORMAT {
            return Err(format!(
                "is damaged, or not Uptimal's: {MANIFEST} does not have the format {FORMAT}"
            ));
        }
        if json["version"] != VERSION {
            return Err(format!(
                "has version {}, but this Uptimal reads version {VERSION}",
                json["version"]
            ));
        }
        let manifest: Manifest = serde_json::from_value(json).map_err(damaged)?;
        if manifest.game == game {
            Ok(manifest)
        } else {
            Err(format!("is for another game, {}, not for {game}", manifest.game))
        }
    }

    fn write(&self, folder: &Path) -> io::Result<()> {
        write_whole(&folder.join(MANIFEST), |file| {
            writeln!(file, "{}", serde_json::to_string_pretty(self)?)
        })
    }
}
