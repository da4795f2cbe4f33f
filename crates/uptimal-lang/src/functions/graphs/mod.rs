//! Graphs, and games on them.

mod families;
mod notation;
mod object;
mod operations;

use super::games;
use crate::value::Topic;
use uptimal_rules::entry;

pub fn topic() -> Topic {
    let mut functions = games::of(entry::Topic::Graphs);
    functions.extend(notation::functions());
    functions.extend(families::functions());
    functions.extend(operations::functions());
    Topic { title: "Games on graphs", functions }
}
