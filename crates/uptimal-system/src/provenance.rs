//! Which program gave a result.

use serde_json::{Value as Json, json};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The commit that it was built from, if the build could tell.
pub const COMMIT: Option<&str> = option_env!("UPTIMAL_COMMIT");

/// The field `uptimal` of a result or of a saved file.
pub fn json() -> Json {
    json!({"version": VERSION, "commit": COMMIT})
}
