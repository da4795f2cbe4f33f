//! Which program gave a result.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value as Json, json};
use std::sync::LazyLock;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The commit that it was built from, if the build could tell.
pub const COMMIT: Option<&str> = match env!("UPTIMAL_COMMIT") {
    commit if commit.is_empty() => None,
    commit => Some(commit),
};

/// The identity of a built-in game names its rules and does not hold them. So this goes up whenever those of any such
/// game change, or a fault is mended that gave wrong answers. Stored results and checkpoints of other editions stay,
/// and are never used.
pub const EDITION: u32 = 1;

/// What `--version` prints after the command's name.
pub const LONG_VERSION: &str = match COMMIT {
    Some(_) => concat!(env!("CARGO_PKG_VERSION"), "\ncommit ", env!("UPTIMAL_COMMIT")),
    None => VERSION,
};

/// The field `uptimal` of a result or of a saved file.
pub fn json() -> Json {
    json!({"version": VERSION, "commit": COMMIT})
}

/// The text of a JSON object that has other fields, with that one after them.
pub fn stamped(object: &str) -> String {
    static FIELD: LazyLock<String> = LazyLock::new(|| format!(",\"uptimal\":{}}}", json()));
    [object.strip_suffix('}').expect("a result is a JSON object"), &FIELD].concat()
}

/// That field in a file that is written again and again. Whatever was read, it is written as this program's.
#[derive(Default)]
pub struct Stamp;

impl Serialize for Stamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Stamp {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Stamp, D::Error> {
        IgnoredAny::deserialize(deserializer).map(|_| Stamp)
    }
}
