//! Writing a file so that it is never seen half written.

use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

/// Replaces the file that `path` leads to in one step, and keeps its mode and its owner.
pub fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.into()))?;
    buffered(&mut file, write)?;
    file.commit()
}

/// The same for a file that the user has named. Where replacing it would destroy something, it is written in place: a
/// pipe, a device, a link to a file that is not there yet, or a file with another name.
pub fn write_output(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let is_plain = fs::metadata(path)
        .map_or(!path.is_symlink(), |file| file.is_file() && !has_other_names(&file));
    if is_plain { write_whole(path, write) } else { buffered(&mut create(path)?, write) }
}

/// Opening a pipe waits for its reader, and the limits must hold meanwhile.
fn create(path: &Path) -> io::Result<File> {
    let (path, (sender, opened)) = (path.to_owned(), mpsc::channel());
    std::thread::Builder::new().spawn(move || sender.send(File::create(path)))?;
    loop {
        match opened.recv_timeout(Duration::from_millis(20)) {
            Ok(file) => return file,
            Err(_) => uptimal::limits::check(),
        }
    }
}

fn buffered(
    file: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    write(&mut file).and_then(|()| file.flush())
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}
