//! A proof as a file: one line of JSON, the steps compressed as by zlib, and a CRC-32 of both.

use crate::statement::Subject;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use uptimal_values::{Error, Result, limits};

const FORMAT: &str = "uptimal-proof";
const VERSION: u32 = 1;
/// Higher levels save a fifth, and take longer than checking does.
const LEVEL: u8 = 2;
/// No stream of zlib's grows by more than this.
const MAX_RATIO: usize = 1032;

const CHANGED: &str =
    "its checksum is wrong. A proof is binary, so a change of its line ends spoils it too";

pub struct Proof {
    /// The program that wrote it.
    pub uptimal: Json,
    pub subject: Subject,
    /// Whether Left and Right win moving first, where it says.
    pub claims: [Option<bool>; 2],
    /// Whether it says that it uses no lemma.
    pub is_plain: bool,
    pub steps: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    uptimal: Json,
    left_wins_first: Option<bool>,
    right_wins_first: Option<bool>,
    plain: bool,
    /// The length of the steps, before they are compressed.
    bytes: usize,
    #[serde(flatten)]
    subject: Subject,
}

impl Proof {
    /// The largest file that is read.
    pub const MAX_BYTES: u64 = 1 << 34;

    /// Whether a file that has these `bytes` is meant for a proof, though it may be damaged.
    pub fn is_started_by(bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
        start.contains(&format!(r#"{{"format":"{FORMAT}""#))
            || first_line(bytes).is_ok_and(|(header, _)| header["format"] == FORMAT)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Header {
            format: FORMAT.into(),
            version: VERSION,
            uptimal: self.uptimal.clone(),
            left_wins_first: self.claims[0],
            right_wins_first: self.claims[1],
            plain: self.is_plain,
            bytes: self.steps.len(),
            subject: self.subject.clone(),
        };
        let mut bytes = serde_json::to_vec(&header).expect("its keys are strings");
        bytes.push(b'\n');
        bytes.extend(miniz_oxide::deflate::compress_to_vec_zlib(&self.steps, LEVEL));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Proof> {
        if !Proof::is_started_by(bytes) {
            return Err(Error::invalid("it is no proof of who wins"));
        }
        let (header, rest) = first_line(bytes)?;
        let header: Header = read_header(header, FORMAT, VERSION)?;
        let damaged = |cause: &str| Error::invalid(format!("it is damaged: {cause}"));
        let (packed, _) = rest
            .split_last_chunk()
            .filter(|(_, sum)| **sum == crc32fast::hash(&bytes[..bytes.len() - 4]).to_le_bytes())
            .ok_or_else(|| damaged(CHANGED))?;
        let steps = unpacked(packed, header.bytes)
            .ok_or_else(|| damaged("its steps do not unpack to the length that it gives"))?;
        let claims = [header.left_wins_first, header.right_wins_first];
        if claims == [None; 2] {
            return Err(Error::invalid("it claims nothing"));
        }
        let Header { uptimal, subject, plain, .. } = header;
        Ok(Proof { uptimal, subject, claims, is_plain: plain, steps })
    }
}

/// The contents of a zlib stream, if they have this `length` and the stream is all of `packed`.
fn unpacked(packed: &[u8], length: usize) -> Option<Vec<u8>> {
    use core::inflate_flags::{
        TINFL_FLAG_PARSE_ZLIB_HEADER, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
    };
    use miniz_oxide::inflate::{TINFLStatus, core};
    (length / MAX_RATIO <= packed.len()).then(|| limits::reserve(length))?;
    let flags = TINFL_FLAG_PARSE_ZLIB_HEADER | TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let mut steps = vec![0; length];
    let result = core::decompress(&mut Default::default(), packed, &mut steps, 0, flags);
    (result == (TINFLStatus::Done, packed.len(), length)).then_some(steps)
}

fn first_line(bytes: &[u8]) -> Result<(Json, &[u8])> {
    let (line, rest) = bytes.split_at(bytes.iter().take_while(|&&byte| byte != b'\n').count());
    let json = serde_json::from_slice(line).map_err(|error| {
        Error::invalid(format!("it is damaged: its first line is not JSON ({error})"))
    })?;
    Ok((json, rest.get(1..).unwrap_or_default()))
}

/// The fields of `json`, if it has this `format` and this `version`. It may have no others, which a reader might take
/// for part of what was checked.
pub(crate) fn read_header<T: Serialize + DeserializeOwned>(
    json: Json,
    format: &str,
    version: u32,
) -> Result<T> {
    if json["format"] != format {
        return Err(Error::invalid(format!("it does not have the format {format}")));
    }
    if json["version"] != version {
        let found = &json["version"];
        return Err(Error::invalid(format!(
            "it has version {found}, but this Uptimal reads version {version}"
        )));
    }
    let malformed =
        |cause: &dyn std::fmt::Display| Error::invalid(format!("it is malformed: {cause}"));
    let header = T::deserialize(&json).map_err(|error| malformed(&error))?;
    let known = serde_json::to_value(&header).expect("its keys are strings");
    let mut names = json.as_object().into_iter().flat_map(|fields| fields.keys());
    match names.find(|name| known.get(name).is_none()) {
        Some(name) => Err(malformed(&format!("no such file has the field {name:?}"))),
        None => Ok(header),
    }
}
