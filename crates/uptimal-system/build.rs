//! Finds the commit that is being built.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=UPTIMAL_COMMIT");
    let commit = env::var("UPTIMAL_COMMIT").ok().or_else(packaged).or_else(checked_out);
    let commit = commit.as_deref().and_then(|text| text.split_whitespace().next());
    println!("cargo::rustc-env=UPTIMAL_COMMIT={}", commit.unwrap_or_default());
}

/// `scripts/release` leaves the first of these files in an sdist, and Cargo the second in a packaged crate.
fn packaged() -> Option<String> {
    fs::read_to_string("COMMIT").ok().or_else(|| {
        let info = fs::read_to_string(".cargo_vcs_info.json").ok()?;
        Some(info.split_once("\"sha1\"")?.1.split('"').nth(1)?.to_string())
    })
}

fn checked_out() -> Option<String> {
    // Source that has been unpacked inside some other repository must not take that one's commit.
    if git(&["ls-files", "--full-name", "build.rs"])? != "crates/uptimal-system/build.rs" {
        return None;
    }
    // Git says where each file is, since a worktree has its own HEAD and shares the branches.
    let place = |name: &str| git(&["rev-parse", "--git-path", name]).map(PathBuf::from);
    for name in ["HEAD", "reftable"] {
        place(name).filter(|path| path.exists()).inspect(|path| watch(path));
    }
    // A branch that has been packed has no file until its next commit, so then its folder is watched.
    if let Some(branch) = git(&["symbolic-ref", "--quiet", "HEAD"]).and_then(|name| place(&name)) {
        branch.ancestors().find(|path| path.exists()).inspect(|path| watch(path));
    }
    git(&["rev-parse", "--verify", "--quiet", "HEAD"])
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn git(arguments: &[&str]) -> Option<String> {
    let output = Command::new("git").args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_string())
}
