//! What an expression can reach: the user's definitions, the built-in names, and perhaps files.

use super::definitions::{Definitions, watch};
use super::{Library, Value};
use crate::failure::{Result, fail};
use crate::syntax::Symbol;
use std::sync::Arc;

/// Gives the text of the file with this name.
pub type ReadFile = Arc<dyn Fn(&str) -> Result<String> + Send + Sync>;

/// What a front end that has files does for `save`, `load` and `stored`.
pub trait Disk: Send + Sync {
    fn save(&self, value: &Value, name: &str) -> Result<()>;
    /// The value in `text`, which is that of the file `name`.
    fn load(&self, name: &str, text: &str) -> Result<Value>;
    /// A table of what the store of results holds.
    fn stored(&self) -> Result<Value>;
}

/// A clone is a snapshot: a ruleset keeps one, so that a later definition cannot change rules whose results have been
/// memoised.
#[derive(Clone)]
pub struct Context(Arc<Contents>);

#[derive(Clone)]
struct Contents {
    definitions: Definitions,
    library: &'static Library,
    files: Option<ReadFile>,
    disk: Option<&'static dyn Disk>,
}

impl Context {
    pub fn new(library: &'static Library) -> Context {
        Context(Arc::new(Contents {
            definitions: Definitions::default(),
            library,
            files: None,
            disk: None,
        }))
    }

    pub fn library(&self) -> &'static Library {
        self.0.library
    }

    pub fn define(&mut self, name: Symbol, value: Value) {
        Arc::make_mut(&mut self.0).definitions.insert(name, value);
    }

    /// What the user has defined under `name`.
    #[inline]
    pub fn definition(&self, name: Symbol) -> Option<&Value> {
        self.0.definitions.get(name)
    }

    pub fn defines(&self, name: Symbol) -> bool {
        self.definition(name).is_some()
    }

    /// The user's names, and then the built-in ones.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.definitions.names().map(Symbol::as_str).chain(self.library().names())
    }

    /// A number that two contexts share only if every function gives the same in both.
    pub(super) fn version(&self) -> u64 {
        self.0.definitions.version()
    }

    pub fn with_files(mut self, files: Option<ReadFile>) -> Context {
        Arc::make_mut(&mut self.0).files = files;
        self
    }

    pub fn with_disk(mut self, disk: &'static dyn Disk) -> Context {
        Arc::make_mut(&mut self.0).disk = Some(disk);
        self
    }

    /// There is none where files cannot be read. `deed` says what it was wanted for.
    pub fn disk(&self, deed: &str) -> Result<&'static dyn Disk> {
        match (self.0.disk, &self.0.files) {
            (Some(disk), Some(_)) => Ok(disk),
            _ => fail!("expressions cannot {deed} here: that needs the command or Python"),
        }
    }

    pub fn read_file(&self, name: &str) -> Result<String> {
        // Its lines may be expressions that use any definition.
        watch(self.0.definitions.names());
        self.read_script(name)
    }

    pub(crate) fn read_script(&self, name: &str) -> Result<String> {
        match &self.0.files {
            Some(read) => read(name),
            None => fail!("expressions cannot read files here"),
        }
    }
}
