//! Every example in the registry and in the docs prints what it says.

use crate::{session, transcript};
use std::path::{Path, PathBuf};
use uptimal_lang::{Builtin, library, reference};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[test]
fn every_function_has_an_example() {
    for Builtin { name, examples, .. } in library().functions() {
        assert!(examples.iter().any(|(source, _)| source.contains(name)), "{name}");
    }
}

#[test]
fn the_reference_is_up_to_date() {
    let page = std::fs::read_to_string(root().join("docs/reference.md")).unwrap();
    assert!(page == reference(library()), "run: cargo run -- reference > docs/reference.md");
}

/// An `uptimal` block holds lines that start with `> `, each followed by what it prints.
#[test]
fn the_examples_in_the_docs_are_true() {
    let pages = std::fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut faults = Vec::new();
    let mut count = 0;
    for page in pages.chain([root().join("README.md")]).filter(|path| path.is_file()) {
        let mut session = session();
        for block in std::fs::read_to_string(&page).unwrap().split("```uptimal").skip(1) {
            for example in block.split("```").next().unwrap().split("\n> ").skip(1) {
                let (source, expected) = example.split_once('\n').unwrap_or((example, ""));
                let printed = transcript(&mut session, source);
                count += 1;
                if printed != expected.trim_end() {
                    faults.push(format!("{}\n> {source}\n{printed}", page.display()));
                }
            }
        }
    }
    assert!(count > 0 && faults.is_empty(), "these print something else:\n{}", faults.join("\n\n"));
}
