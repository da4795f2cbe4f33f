//! The text of a file that `save` writes: one line of JSON, with a header and a checksum.

use super::{from_json, to_json};
use crate::failure::{Cause, Failure, Result, fail};
use crate::value::Value;
use serde_json::{Value as Json, json};

const FORMAT: &str = "uptimal-value";
const VERSION: u64 = 1;

/// `provenance` names the program that writes it.
pub fn write(value: &Value, provenance: Json) -> Result<String> {
    let contents = to_json(value)?;
    let mut file = json!({
        "format": FORMAT, "version": VERSION, "uptimal": provenance, "crc32": checksum(&contents),
    });
    file["contents"] = contents;
    Ok(file.to_string() + "\n")
}

pub fn read(text: &str) -> Result<Value> {
    // A parsed array takes far more room than its text.
    uptimal::limits::reserve(text.len().saturating_mul(16));
    let file: Json = match serde_json::from_str(text) {
        Ok(file) => file,
        Err(error) => fail!("it is damaged, or `save` did not write it ({error})"),
    };
    if file["format"] != FORMAT {
        fail!("`save` did not write it: it does not have the format {FORMAT}");
    }
    if file["version"] != VERSION {
        fail!("it has version {}, but this Uptimal reads version {VERSION}", file["version"]);
    }
    if file["crc32"] != checksum(&file["contents"]) {
        fail!("it is damaged: its checksum is wrong");
    }
    // A fault is in the file as a whole, and not at some column of a text inside it.
    from_json(&file["contents"]).map_err(|failure| match failure.cause() {
        Cause::Input if !failure.is_too_large() => Failure::new(failure.message()),
        _ => failure,
    })
}

/// Of the JSON with no spaces, so a file that has only been laid out anew still opens.
fn checksum(contents: &Json) -> u32 {
    crc32fast::hash(contents.to_string().as_bytes())
}
