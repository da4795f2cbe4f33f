//! `save`, `load` and `stored`, on this machine's files.

use crate::saving::write_output;
use crate::{files, provenance, store};
use std::path::Path;
use uptimal_lang::failure::{Cause, Failure, Result, fail};
use uptimal_lang::saved::file;
use uptimal_lang::value::{Disk, Value};

pub struct LocalDisk;

impl Disk for LocalDisk {
    fn save(&self, value: &Value, name: &str) -> Result<()> {
        let path = Path::new(name);
        if name == "-" {
            fail!("cannot write -: `save` needs the name of a file");
        }
        if store::is_at(path) {
            fail!("cannot write {name}: it is the store of results");
        }
        let text = file::write(value, provenance::json())?;
        if text.len() as u64 > files::MAX_BYTES {
            let limit = files::MAX_BYTES >> 20;
            let message = format!("this value is too large to save: the limit is {limit} MiB");
            return Err(uptimal::Error::TooLarge(message).into());
        }
        write_output(path, |file| file.write_all(text.as_bytes()))
            .map_err(|error| Failure::new(format!("cannot write {name}: {error}")))
    }

    fn load(&self, name: &str, text: &str) -> Result<Value> {
        file::read(text).map_err(|failure| match failure.cause() {
            Cause::Input => failure.reworded(|cause| format!("cannot load {name}: {cause}")),
            _ => failure,
        })
    }

    fn stored(&self) -> Result<Value> {
        store::contents().map(Value::from)
    }
}

/// For a stranger's script, which must not reach this machine. What it saves is dropped.
pub struct NoDisk;

impl Disk for NoDisk {
    fn save(&self, _: &Value, _: &str) -> Result<()> {
        Ok(())
    }

    fn load(&self, name: &str, text: &str) -> Result<Value> {
        LocalDisk.load(name, text)
    }

    fn stored(&self) -> Result<Value> {
        fail!("there is no store here")
    }
}
