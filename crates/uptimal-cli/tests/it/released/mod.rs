//! The language and the command of release 0.1.0, which must stay as they are. Additions break nothing here.
//!
//! The lists are in `tests/samples/released`. A later release adds lines to them, and changes none.

mod arguments;
mod json;
mod language;
mod routes;

/// The lines of a sample, without its comments.
fn sample(name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("tests/samples/released/{name}.txt")).unwrap();
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(String::from).collect()
}

/// Reports every fault at once, since one change often causes several.
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "what was released has changed:\n{}", faults.join("\n"));
}
