//! Lists the files of the web page, which go inside the binary. The static site is a copy of the same two folders.

use std::path::Path;
use std::{env, fs, io};

/// Each folder, with the start of the addresses that its files are served under.
const FOLDERS: [(&str, &str); 2] = [("web/src", ""), ("../../docs/pictures", "pictures/")];

fn list(folder: &Path, address: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let (entry, address) = (entry?, address.to_string());
        let (path, address) = (entry.path(), address + &entry.file_name().to_string_lossy());
        match path.is_dir() {
            true => list(&path, &(address + "/"), files)?,
            false => files.push(format!("({address:?}, include_bytes!({path:?})),")),
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let [root, out] =
        ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|name| env::var_os(name).expect("Cargo sets it"));
    let mut files = Vec::new();
    for (folder, address) in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        list(&Path::new(&root).join(folder), address, &mut files)?;
    }
    files.sort();
    fs::write(Path::new(&out).join("files.rs"), format!("[{}]", files.concat()))
}
