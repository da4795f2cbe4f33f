//! Help and the reference manual, written from a library of functions.

use crate::value::Library;
use std::fmt::Write;

/// What `help` prints.
pub fn overview(library: &Library) -> String {
    let mut text = String::from(
        "Type a game to see its value: {2|0}, 1/2^*, nim(5, 2, 4), domineering(4, 4), or a sum of them.\n\
         describe(G) says who wins, by how much and where to move. g = ... gives a name, and _ is the last answer.\n\
         help(name) explains a function:\n",
    );
    for topic in library.topics() {
        let mut line = format!("\n{}:", topic.title);
        for function in &topic.functions {
            if line.len() + function.name.len() > 98 {
                text += &std::mem::replace(&mut line, "\n   ".to_string());
            }
            line = format!("{line} {}", function.name);
        }
        text += &line;
    }
    text
}

/// The reference manual, in Markdown.
pub fn reference(library: &Library) -> String {
    let mut text = String::from(
        "# Function reference\n\n\
         `uptimal reference` writes this page from the registry of functions.\n\n\
         A parameter marked `?` may be left out, and one marked `...` takes any number of arguments or one\n\
         list. Every parameter can be given by name.\n",
    );
    for topic in library.topics() {
        let _ = write!(text, "\n## {}\n", topic.title);
        for function in &topic.functions {
            let (signature, transcript) = (function.write_signature(true), function.transcript());
            let _ = write!(
                text,
                "\n### `{signature}`\n\n{}\n\n```uptimal\n{transcript}```\n",
                function.summary
            );
        }
    }
    text
}
