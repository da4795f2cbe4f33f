use crate::{answers, ask, engine, items};
use serde_json::{Value as Json, json};
use uptimal_lang::{Output, Script, Session, library};

fn exported(source: &str, format: &str) -> String {
    let answer = ask(json!({"job": "cell", "cells": [source], "only": [0, format]}));
    answer["text"].as_str().unwrap_or_else(|| panic!("{answer}")).into()
}

fn shown(source: &str) -> Json {
    ask(json!({"job": "cell", "cells": [source]}))
}

/// Numbers are `a`, `b` and `v`. `f` may call `g`, and both look their names up when they are called.
fn statement(random: &mut fastrand::Rng) -> String {
    let mut term = |calls: &[&str]| match random.usize(..4 + calls.len()) {
        0 => random.u8(1..100).to_string(),
        number @ 1..4 => ["a", "b", "v"][number - 1].to_string(),
        call => format!("{}({})", calls[call - 4], random.u8(..3)),
    };
    let [any, other, inner, plain] = [&["f", "g"][..], &["f", "g"], &["g"], &[]].map(&mut term);
    match random.u8(..10) {
        name @ 0..3 => format!("{} = {any} + 2 * ({other})", ["a", "b", "v"][usize::from(name)]),
        3 => format!("f(x) = x + {inner}"),
        4 => format!("remember g(x) = x + {plain}"),
        5 => format!("g = x -> 3 * x + {plain}"),
        6 => format!("a = _ + {any}"),
        7 => format!("_ - ({any})"),
        _ => format!("{any} + {other}"),
    }
}

#[test]
fn a_cell_gives_what_the_whole_script_would_however_it_is_edited() {
    const START: &str = "a = 1; b = 2; v = 3; g(x) = a; f(x) = b; 0";
    let (mut random, mut engine, mut compared) = (fastrand::Rng::with_seed(16), engine(), 0);
    let mut cells = vec![START.to_string()];
    cells.extend((0..14).map(|_| statement(&mut random)));
    for _ in 0..600 {
        cells[random.usize(1..15)] = statement(&mut random);
        let cells = &cells[..random.usize(2..=15)];
        let mut session = Session::new(library(), Default::default(), Output::default());
        session.run(Script::new("above", &cells[..cells.len() - 1].join("\n"))).unwrap();
        let expected =
            session.step(&mut Script::new("cell", &cells[cells.len() - 1])).unwrap().unwrap();
        let answer =
            answers(&mut engine, &json!({"job": "cell", "cells": cells, "only": [0, "text"]}));
        assert_eq!(answer[0]["text"].as_str(), expected.as_deref(), "{cells:#?}");
        compared += usize::from(expected.is_some());
    }
    assert!(compared > 100);
}

#[test]
fn only_the_definitions_that_a_cell_uses_are_run() {
    let heavy = "value(domineering(9, 9))";
    let cells = [&format!("{heavy}\nslow = {heavy}\nquick = 6"), "7 * quick"];
    let answer = ask(json!({"job": "cell", "cells": cells, "seconds": 5}));
    assert_eq!([&answer["blocks"], &answer["warnings"]], [&json!([{"line": ["42"]}]), &json!([])]);
}

#[test]
fn a_definition_is_kept_between_runs() {
    let (mut engine, rules) = (engine(), "slow = sum([k * k for k in 1..2000000])");
    let mut steps = |last: &str| {
        let before = uptimal_values::limits::steps();
        assert_eq!(
            answers(&mut engine, &json!({"job": "cell", "cells": [rules, last]}))[0]["ok"],
            true
        );
        uptimal_values::limits::steps() - before
    };
    assert!(steps("slow + 1") > 100 * steps("slow + 2"));
}

#[test]
fn a_definition_that_fails_hides_the_one_before_it() {
    let answer = ask(
        json!({"job": "cell", "cells": ["total = 1", "\ntotal = 1 + tempreature(*)", "total"]}),
    );
    assert_eq!(answer["ok"], false);
    let warning = answer["warnings"][0].as_str().unwrap();
    assert!(
        warning.starts_with("`total` has no value, since line 2 of cell 2 failed"),
        "{warning}"
    );
}

#[test]
fn a_fault_is_placed_in_the_cell_that_has_it_even_after_that_moves() {
    let mut engine = engine();
    for (above, place) in [(vec![], 0), (vec!["1"], 1)] {
        let cells = [above, vec!["\nf(x) = x / 0", "f(1)"]].concat();
        let answer = &answers(&mut engine, &json!({"job": "cell", "cells": cells}))[0];
        assert_eq!([&answer["cell"], &answer["line"]], [place, 2]);
    }
}

#[test]
fn values_are_typeset_and_text_never_is() {
    let math = shown("+-(1/2)")["blocks"][0]["line"][0]["math"].to_string();
    assert!(math.contains("±") && math.contains("<mfrac>"), "{math}");
    let texts = shown(r#"["<b>\\frac", record(a = "</math>")]"#)["blocks"][0]["line"].take();
    assert!(items(&texts).iter().all(|piece| piece["math"].is_null()), "{texts}");
    // A formula that the converter refused would fall back on text in silence.
    for value in [
        "^^*3",
        "Tiny(2)",
        "1 + Miny(1/2)",
        "^<2>",
        "v[3]",
        "{4|3||2|||-1}",
        "+-(1*, 2)",
        "over",
        "dud",
        "N",
    ] {
        assert!(shown(value)["blocks"][0]["line"][0]["math"].is_string(), "{value}");
    }
}

#[test]
fn tables_are_tables_and_a_census_is_shown_once() {
    let table = json!([{"table": [[["n"]], [["1"]], [["2"]]], "more": 0}]);
    assert_eq!(shown("[record(n = n) for n in 1..2]")["blocks"], table);
    let census = shown("census(born_by(1), outcome)");
    assert!(
        census["svg"].is_null()
            && items(&census["blocks"]).iter().any(|block| block["table"].is_array())
    );
    assert_eq!(shown("1..1000000000000")["was_shortened"], true);
}

#[test]
fn each_file_is_offered_only_where_it_makes_sense_and_is_whole() {
    assert_eq!(shown("{2|0}")["exports"], json!(["text", "latex"]));
    assert_eq!(shown("game_tree(^)")["exports"], json!(["svg", "tikz"]));
    assert_eq!(exported("1/2", "latex"), "$\\frac{1}{2}$");
    assert!(exported("describe(1/2)", "latex").starts_with("Value: $"));
    let own = "nim_values(ruleset(n -> [k for k in 0..(n - 1)]), 1)";
    assert_eq!(exported(own, "csv"), "heap,nim_value\n0,0\n1,1");
}

#[test]
fn a_description_tells_its_facts_as_they_come_and_keeps_them_at_a_limit() {
    static TOLD: std::sync::Mutex<Vec<String>> = std::sync::Mutex::new(Vec::new());
    let mut engine = engine().telling(|line| TOLD.lock().unwrap().push(line.into()));
    let job = json!({"job": "cell", "cells": ["describe(clobber(7, 7) + 1)"], "seconds": 2});
    let stopped = answers(&mut engine, &job).pop().unwrap();
    assert_eq!(stopped["kind"], "timeout");
    let told = TOLD.lock().unwrap();
    assert!(
        told[0].contains("Outcome: unknown") && told[0].contains("Left stop: 1"),
        "{}",
        told[0]
    );
    for last in [told[told.len() - 1].clone(), stopped["so_far"].to_string()] {
        assert!(last.contains("Outcome: Left wins") && last.contains("Value: unknown"), "{last}");
    }
}
