//! Reading text files as people save them, and saving figures.

use encoding_rs::{Encoding, WINDOWS_1252};
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use uptimal_lang::figures::{self, Marks};
use uptimal_lang::value::ReadFile;
use uptimal_lang::{Failure, Value};

/// The largest file that is read.
pub(crate) const MAX_BYTES: u64 = 1 << 28;

/// What messages call the file at `path`.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// The text of the file at `path`, where `-` is standard input.
pub fn read(path: &Path) -> Result<String, Failure> {
    let cause = "it is not text in UTF-8, Windows-1252, or UTF-16 with its byte-order mark";
    decode(&read_bytes(path, MAX_BYTES)?).ok_or_else(|| refusal(path, &cause))
}

/// Its bytes, of which there may be so many at `most`.
pub fn read_bytes(path: &Path, most: u64) -> Result<Vec<u8>, Failure> {
    let source: Box<dyn Read> = match path == "-" {
        true => Box::new(std::io::stdin()),
        false => Box::new(std::fs::File::open(path).map_err(|error| refusal(path, &error))?),
    };
    let mut bytes = Vec::new();
    source.take(most + 1).read_to_end(&mut bytes).map_err(|error| refusal(path, &error))?;
    if bytes.len() as u64 > most {
        return Err(refusal(path, &format!("it is too large: the limit is {} MiB", most >> 20)));
    }
    Ok(bytes)
}

fn refusal(path: &Path, cause: &dyn std::fmt::Display) -> Failure {
    Failure::new(format!("cannot read {}: {cause}", name(path)))
}

/// What lets a session's expressions read the machine's files.
pub fn reader() -> ReadFile {
    Arc::new(|name| read(Path::new(name)))
}

/// Writes the figure that suits `value` to `file`, in the format that its name asks for.
pub fn save_figure(value: &Value, title: Option<&str>, file: &Path) -> Result<(), Failure> {
    let bytes = figures::encoder(file)?(&figures::of(value, Marks::IfQuick)?.titled(title))?;
    std::fs::write(file, bytes)
        .map_err(|error| Failure::new(format!("cannot write {}: {error}", file.display())))
}

/// The encoding that an SGF file names for itself, unless it is UTF-8 whatever it says.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    (bytes.trim_ascii_start().starts_with(b"(") && str::from_utf8(bytes).is_err()).then_some(())?;
    let start = bytes.windows(3).position(|name| name == b"CA[")? + 3;
    Encoding::for_label(bytes[start..].split(|&byte| byte == b']').next()?)
        .filter(|it| it.is_ascii_compatible())
}

/// Nothing is guessed from the text. A mark names its encoding, as an SGF file may; with none, every byte has one
/// meaning, as part of a character of UTF-8 or else by itself in Windows-1252. So one stray byte changes no other
/// character.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text: String = match Encoding::for_bom(bytes).map(|mark| mark.0).or_else(|| declared(bytes))
    {
        Some(encoding) => encoding.decode(bytes).0.into(),
        None if bytes.contains(&0) => return None,
        None => bytes
            .utf8_chunks()
            .flat_map(|chunk| {
                [chunk.valid().into(), WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0]
            })
            .collect(),
    };
    (!text.contains('\0')).then_some(text)
}
