//! Values that outlive a run.

use crate::declare::function;
use crate::value::{Context, Nothing, Topic, Value};
use std::sync::Arc;

pub fn topic() -> Topic {
    let functions = vec![
        function("save(value, path)", |context: Context, value: Value, path: Arc<str>| {
            context.disk("write files")?.save(&value, &path).map(|()| Nothing)
        })
        .about("Writes a value to a file, which it replaces in one step. Games keep their forms.")
        .example("if false then save(born_by(2), \"day2.json\") else none", "none"),
        function("load(path)", |context: Context, path: Arc<str>| {
            context.disk("read files")?.load(&path, &context.read_script(&path)?)
        })
        .about("The value that `save` wrote to a file.")
        .example("if false then load(\"day2.json\") else []", "[]"),
        function("stored()", |context: Context| context.disk("use a store")?.stored())
            .about("A table of the values and outcomes in the store of results that is open.")
            .example("if false then stored() else []", "[]"),
    ];
    Topic { title: "Saving results", functions }
}
