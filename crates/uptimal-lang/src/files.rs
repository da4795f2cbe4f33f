//! Reading text files as people save them.

use crate::failure::Failure;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::io::Read;
use std::path::Path;

/// The largest file that is read.
const MAX_BYTES: u64 = 1 << 28;

/// What messages call the file at `path`.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// The text of the file at `path`, where `-` is standard input.
pub fn read(path: &Path) -> Result<String, Failure> {
    let refuse = |cause: &dyn std::fmt::Display| {
        Failure::new(format!("cannot read {}: {cause}", name(path)))
    };
    let source: Box<dyn Read> = match path == "-" {
        true => Box::new(std::io::stdin()),
        false => Box::new(std::fs::File::open(path).map_err(|error| refuse(&error))?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(|error| refuse(&error))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(refuse(&format!("it is too large: the limit is {} MiB", MAX_BYTES >> 20)));
    }
    decode(&bytes).ok_or_else(|| refuse(&"it is not text in UTF-8, UTF-16 or Windows-1252"))
}

/// A byte-order mark decides. Without one, the zero bytes of UTF-16 give it away, and what is not
/// UTF-8 comes from Windows.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| {
        match bytes.iter().position(|&byte| byte == 0) {
            Some(place) if place % 2 == 0 => (UTF_16BE, 0),
            Some(_) => (UTF_16LE, 0),
            None if str::from_utf8(bytes).is_ok() => (UTF_8, 0),
            None => (WINDOWS_1252, 0),
        }
    });
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
    (!text.contains('\0')).then(|| text.into_owned())
}
