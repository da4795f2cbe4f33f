//! Heap games.

use crate::failure::Result;
use crate::registry::{Many, Topic, function};
use uptimal::{Form, Natural, rulesets};

pub fn topic() -> Topic {
    let functions = vec![
        function("nim(heaps)", |Many(heaps): Many<Natural>| rulesets::nim(heaps))
            .about("Nim: take any number of counters from one heap. Heaps may be of any size.")
            .example("nim(5, 2, 4)", "*3"),
        function("nim_value(game)", nim_value)
            .about("The n of a game whose value is the nimber `*n`.")
            .example("nim_value(nim(5, 2, 4))", "3"),
    ];
    Topic { title: "Heap games", functions }
}

fn nim_value(form: Form) -> Result<Natural> {
    let value = form.value();
    let not_impartial = || {
        crate::value::Value::from(value).is_not("a nimber, such as the value of an impartial game")
    };
    value.as_nimber().cloned().ok_or_else(not_impartial)
}
