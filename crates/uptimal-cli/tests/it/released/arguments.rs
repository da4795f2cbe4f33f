//! Commands, positional arguments and flags, as `-h` lists them.

use super::{assert_none, sample};
use crate::{stdout, uptimal};
use std::collections::BTreeMap;

/// Each argument of `command`, with the words that the sample would use for it.
fn arguments(command: &str) -> BTreeMap<String, Vec<String>> {
    let line: Vec<&str> = command.split(' ').skip(1).chain(["-h"]).collect();
    let help = stdout(uptimal(&line).assert().success());
    // A command that is gone would be read as an expression, and get the help of `uptimal` itself.
    let usage = help.lines().find_map(|line| line.strip_prefix("Usage: ")).unwrap();
    let usage: Vec<&str> = usage.split(' ').collect();
    assert!(usage[1..].starts_with(&line[..line.len() - 1]), "`{command}` is gone");

    let (mut arguments, mut place) = (BTreeMap::new(), 0);
    // Where help is set on a line of its own, it is joined to its argument.
    let help = help.replace("\n          ", "  ");
    let entries = help.lines().filter_map(|line| line.strip_prefix("  ")).map(str::trim_start);
    for entry in entries.filter(|entry| entry.starts_with(['-', '<', '['])) {
        let (head, about) = entry.split_once("  ").unwrap_or((entry, ""));
        let mut words: Vec<String> = Vec::new();
        let flags = head.split([' ', ',']).filter(|word| word.starts_with('-'));
        words.extend(flags.map(String::from));
        let name = words.pop().unwrap_or_else(|| {
            place += 1;
            place.to_string()
        });
        let takes_value = head.contains(['<', '[']);
        let traits = [
            (takes_value, "value"),
            (!takes_value, "switch"),
            (head.ends_with("..."), "many"),
            (head.starts_with('<') || usage.contains(&&*name), "required"),
        ];
        words.extend(traits.iter().filter(|it| it.0).map(|it| it.1.into()));
        for (note, mark) in [("[possible values: ", "="), ("[default: ", "default=")] {
            let listed = about.split_once(note).and_then(|(_, rest)| rest.split(']').next());
            let values = listed.unwrap_or_default().split_terminator(", ");
            words.extend(values.map(|value| format!("{mark}{value}")));
        }
        arguments.insert(name, words);
    }
    arguments
}

#[test]
fn commands_keep_their_arguments() {
    let lines = sample("arguments");
    let mut sections = lines.chunk_by(|_, next| next.starts_with(' '));
    let global = &sections.next().unwrap()[1..];
    let mut faults = Vec::new();
    for section in sections {
        let (command, mut now) = (&section[0], arguments(&section[0]));
        let mut newly_required = Vec::new();
        for line in section[1..].iter().chain(global) {
            let released: Vec<String> = line.split_whitespace().map(String::from).collect();
            let words = now.remove(&released[0]).unwrap_or_default();
            // An argument that becomes optional breaks no command line.
            if !released[1..].iter().all(|word| word == "required" || words.contains(word)) {
                faults.push(format!("{command}: `{}` is now {words:?}", line.trim()));
            }
            if !line.contains("required") {
                newly_required.push((released[0].clone(), words));
            }
        }
        for (name, words) in newly_required.into_iter().chain(now) {
            if words.contains(&"required".into()) {
                faults.push(format!("{command}: the argument {name} is now required"));
            }
        }
    }
    assert_none(faults);
}
