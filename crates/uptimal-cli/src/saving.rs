//! Writing a file so that it is never seen half written.

use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Replaces the file that `path` leads to in one step, and keeps its mode and its owner. Where that would destroy
/// something, it is written in place instead: a pipe, a device, a link to a file that is not there yet, or a file
/// with another name.
pub fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let buffered = |file: &mut dyn Write| {
        let mut file = BufWriter::new(file);
        write(&mut file).and_then(|()| file.flush())
    };
    let target = match fs::metadata(path) {
        Ok(file) if file.is_file() && !has_other_names(&file) => fs::canonicalize(path)?,
        Err(_) if !path.is_symlink() => path.into(),
        _ => return buffered(&mut File::create(path)?),
    };
    let mut file = AtomicWriteFile::open(target)?;
    buffered(&mut file)?;
    file.commit()
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}
