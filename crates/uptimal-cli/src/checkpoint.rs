//! The folder in which a long run keeps its nim values.
//!
//! `values.bin` is a [journal](crate::journal), and `checkpoint.json` is its manifest.

use crate::journal::{IN_USE, Journal, Manifest, Unreadable, checksum, refusal};
use serde::{Deserialize, Serialize};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use uptimal_lang::Failure;
use uptimal_system::provenance::Stamp;

pub const MANIFEST: &str = "checkpoint.json";
const VALUES: &str = "values.bin";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    format: String,
    version: u32,
    #[serde(default)]
    uptimal: Stamp,
    game: String,
    heaps: u64,
    bytes: u64,
    /// The CRC-32 of the game's name and then of the bytes that count.
    crc32: u32,
}

pub struct Checkpoint {
    folder: PathBuf,
    manifest: Contents,
    values: Journal,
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
        let refuse =
            |cause: String| refusal(format_args!("the checkpoint {}", folder.display()), cause);
        let unusable = |error: io::Error| {
            Failure::new(format!("cannot use the checkpoint {}: {error}", folder.display()))
        };
        let start = checksum(0, game.as_bytes());
        let read = || match fs::read(folder.join(MANIFEST)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            text => Contents::of_game(&text.map_err(unusable)?, game).map(Some).map_err(refuse),
        };
        let is_new = read()?.is_none_or(|manifest| manifest.bytes == 0);
        fs::create_dir_all(folder).map_err(unusable)?;
        let values = match Journal::open(&folder.join(VALUES), is_new) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(refuse(format!("is damaged: {VALUES} is missing")));
            }
            other => other.map_err(unusable)?.ok_or_else(|| refuse(IN_USE.into()))?,
        };
        // Nothing is written before the lock is held, and until then another run may have gone on.
        let manifest = match read()? {
            Some(manifest) => manifest,
            None if !values.is_empty().map_err(unusable)? => {
                return Err(refuse(format!("is damaged: {MANIFEST} is missing")));
            }
            None => {
                let manifest = Contents {
                    format: Contents::FORMAT.into(),
                    version: Contents::VERSION,
                    uptimal: Stamp,
                    game: game.into(),
                    heaps: 0,
                    bytes: 0,
                    crc32: start,
                };
                manifest.write(&folder.join(MANIFEST)).map_err(unusable)?;
                manifest
            }
        };
        let mut bytes = Vec::new();
        values.file().take(manifest.bytes).read_to_end(&mut bytes).map_err(unusable)?;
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
            Failure::new(format!(
                "cannot write the checkpoint {folder}: {error}; its first {saved} heaps are safe, \
                 and the same command resumes from them"
            ))
        })
    }

    fn append(&mut self, values: impl Iterator<Item = u64>) -> io::Result<()> {
        let mut bytes = Vec::new();
        let count = values.map(|value| encode(value, &mut bytes)).count();
        self.values.append(self.manifest.bytes, &bytes)?;
        self.manifest.heaps += count as u64;
        self.manifest.bytes += bytes.len() as u64;
        self.manifest.crc32 = checksum(self.manifest.crc32, &bytes);
        self.manifest.write(&self.folder.join(MANIFEST))
    }
}

impl Manifest for Contents {
    const FORMAT: &str = "uptimal-octal-checkpoint";
    const VERSION: u32 = 1;
}

impl Contents {
    /// The manifest in `text`, or what is wrong with it as a checkpoint of `game`.
    fn of_game(text: &[u8], game: &str) -> Result<Contents, String> {
        let manifest = Contents::parse(text).map_err(|fault| match fault {
            Unreadable::Damaged(error) => {
                format!("is damaged: {MANIFEST} cannot be read ({error})")
            }
            Unreadable::OtherFormat => format!(
                "is damaged, or not Uptimal's: {MANIFEST} does not have the format {}",
                Contents::FORMAT
            ),
            Unreadable::OtherVersion(cause) => cause,
        })?;
        if manifest.game == game {
            Ok(manifest)
        } else {
            Err(format!("is for another game, {}, not for {game}", manifest.game))
        }
    }
}
