//! Help and the reference manual, written from the registry.

use super::parameter::Arity;
use super::{Builtin, TOPICS, builtins};
use std::fmt::Write;

impl Builtin {
    /// The call with its parameters' names: `cool(game, tax)`.
    pub fn signature(&self) -> String {
        self.write_signature(false)
    }

    fn write_signature(&self, typed: bool) -> String {
        let parameters = self.parameters.iter().map(|parameter| {
            let mark = match parameter.arity {
                Arity::Required => "",
                Arity::Optional => "?",
                Arity::Many => "...",
                Arity::Keywords => " = ...",
            };
            let informative = typed && parameter.kind != parameter.name && parameter.kind != "any";
            let kind = if informative { format!(": {}", parameter.kind) } else { String::new() };
            format!("{}{mark}{kind}", parameter.name)
        });
        format!("{}({})", self.name, parameters.collect::<Vec<_>>().join(", "))
    }

    /// What `help(name)` prints.
    pub fn help(&self) -> String {
        format!(
            "{}\n{}\n\n{}",
            self.write_signature(true),
            self.summary,
            self.transcript().trim_end()
        )
    }

    fn transcript(&self) -> String {
        self.examples
            .iter()
            .map(|(expression, printed)| format!("> {expression}\n{printed}\n"))
            .collect()
    }
}

/// What `help` prints.
pub fn overview() -> String {
    let mut text = String::from(
        "Type a game to see its value: {2|0}, 1/2^*, nim(5, 2, 4), domineering(4, 4), or a sum of them.\n\
         describe(G) says who wins, by how much and where to move. g = ... gives a name, and _ is the last answer.\n\
         help(name) explains a function:\n",
    );
    for topic in TOPICS.iter() {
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
pub fn reference() -> String {
    let mut text = String::from(
        "# Function reference\n\n\
         `uptimal reference` writes this page from the registry of functions.\n\n\
         A parameter marked `?` may be left out, and one marked `...` takes any number of arguments or one\n\
         list. Every parameter can be given by name.\n",
    );
    for topic in TOPICS.iter() {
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

/// Every function's name, with its examples and what they print.
pub fn examples() -> impl Iterator<Item = (&'static str, &'static [(&'static str, &'static str)])> {
    builtins().map(|builtin| (builtin.name, &builtin.examples[..]))
}
