//! `import "file"`, which runs another script for its definitions.

use super::{Script, Session};
use crate::failure::{Result, fail, refuse};
use std::path::{Component, Path, PathBuf};

/// Links between folders can hide a cycle, since the language sees only the names of files.
const MAX_DEPTH: usize = 32;

impl Session {
    /// Runs `file`, which is relative to `importer`, and prints nothing. If it fails, nothing is defined.
    pub(super) fn import(&mut self, importer: &Script, file: &str) -> Result<()> {
        let folder = Path::new(importer.name()).parent().unwrap_or(Path::new(""));
        // To a reader of files, a lone minus is standard input.
        let name = folder.join(if file == "-" { "./-" } else { file }).display().to_string();
        let mut chain = importer.importers.clone();
        chain.push(importer.name().to_string());
        if let Some(first) = chain.iter().position(|earlier| plainest(earlier) == plainest(&name)) {
            fail!("these scripts import each other: {} -> {name}", chain[first..].join(" -> "));
        }
        if chain.len() > MAX_DEPTH {
            refuse!("imports are nested too deeply: the limit is {MAX_DEPTH}");
        }
        let text = self.context.read_script(&name)?;
        let mut inner = self.clone();
        let script = Script::imported_by(chain, &name, &text);
        inner.imported.push(script.text().into());
        inner.run(script)?;
        *self = inner;
        Ok(())
    }

    /// The text of each script that has been imported, in order. Saved work that rests on them is stale if they change.
    pub fn imported(&self) -> impl Iterator<Item = &str> {
        self.imported.iter().map(|text| &**text)
    }
}

/// `name` without any `.`, and without a folder that `..` leaves again.
fn plainest(name: &str) -> PathBuf {
    let mut path = PathBuf::new();
    for part in Path::new(name).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => drop(path.pop()),
            _ => path.push(part),
        }
    }
    path
}
