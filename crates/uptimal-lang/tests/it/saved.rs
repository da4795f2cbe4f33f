//! Values as JSON, and back.

use crate::{run, session, transcript};
use serde_json::json;
use uptimal_lang::saved::{from_json, to_json};
use uptimal_lang::{Session, Value, library};

/// A session in which `x` is the value of `source`, and `y` is that after it has been saved and loaded.
fn round_trip(source: &str) -> Result<Session, String> {
    let mut session = session();
    let value = session.evaluate("test", source).map_err(|it| format!("bad: {}", it.message()))?;
    let text =
        session.work(|_| to_json(&value)).map_err(|it| it.message().to_string())?.to_string();
    let again = session.work(|_| from_json(&text.parse().unwrap()));
    session.define("y", again.unwrap_or_else(|it| panic!("{source}: {}", it.message())));
    session.define("x", value);
    Ok(session)
}

fn holds(source: &str, claim: &str) {
    assert_eq!(transcript(&mut round_trip(source).unwrap(), claim), "true", "{source}: {claim}");
}

#[test]
fn the_result_of_every_example_prints_alike_or_is_refused_by_name() {
    let mut refused = Vec::new();
    for (source, _) in library().functions().flat_map(|function| &function.examples) {
        match round_trip(source) {
            Ok(mut it) => {
                assert_eq!(transcript(&mut it, "y"), transcript(&mut it, "x"), "{source}")
            }
            Err(message) => refused.push(message),
        }
    }
    refused.retain(|message| !message.starts_with("the figure cannot be saved"));
    assert_eq!(refused, [""; 0]);
}

#[test]
fn plain_values_stay_equal() {
    for source in [
        "[none, true, '', 'é\"', left, right, L, P, outcome(on - on), compare(*, 0), compare(0, 1)]",
        "[0, -1, pow(2, 53) + 1, -pow(2, 63), pow(3, 100000), -1/3, 5/1024]",
        "[[], [[]], 3..7, set([*, 1, 'a']), map([[[1, 2], record(a = set([]))]])]",
        "[table([record(n = 1, g = *)]), report(a = 1), parts(1, [2]), worth(^), take([1, 2])]",
        "[grid(2, 3), graph('0-1, 5'), digraph('0>1'), octal('0.137'), grid_game('.. -> ##')]",
        "[thermograph({3|1}), misere_form(nim(2, 2)), genus(nim(2, 3))]",
        "[misere_simplest({0, *|{*|0}}, 'dicot'), 1 / omega - omega * omega, *(omega + 2)]",
    ] {
        holds(source, "x == y and text(x) == text(y)");
    }
    holds("1..pow(10, 30)", "len(x) == len(y)");
    holds("grid(2, 3)", "coordinates(x) == coordinates(y)");
    holds(
        "[kayles, moore(2), grid_game('.. -> ##')]",
        "[r(1, 4) for r in x] == [r(1, 4) for r in y]",
    );
    holds("census(born_by(1), mean)", "x.adds == y.adds and text(x) == text(y)");
    holds("describe({2|0})", "y.temperature == 1 and text(x) == text(y)");
}

#[test]
fn games_and_numbers_keep_their_forms() {
    for source in [
        "1 - 1",
        "3 - 5",
        "1/2 + 1/2",
        "{*, *2|*} - nim(2, 2)",
        "clobber('xo|ox') + ordinal_sum(*, 1)",
        "g = grid_game(left = 'x. -> .x', right = '.o -> o.'); g('x..o')",
        "ruleset(n -> [n - k for k in 1..2 if k <= n])(5)",
        "chomp(2, 3)",
    ] {
        holds(source, "same_form(x, y)");
    }
    holds("loopy('a={b|0}; b={a,1|}') + over", "x == y");
    // This would never finish if it were evaluated.
    holds("domineering(12, 12)", "len(left_options(y)) == 132");
}

#[test]
fn what_is_shared_stays_shared() {
    let mut session = session();
    let source = "f(n) = if n == 0 then [*, 1] else (g -> [g, g])(f(n - 1))
        h(n) = if n == 0 then * else (g -> {g|g + 1})(h(n - 1)); [f(100), h(100), pow(2, 60) * {1|0}]";
    let json = to_json(&session.evaluate("test", source).unwrap()).unwrap();
    assert!(json.to_string().len() < 20_000);
    assert_eq!(to_json(&from_json(&json).unwrap()).unwrap(), json);
}

#[test]
fn deep_values_are_saved_up_to_a_limit() {
    let nested = |depth| (0..depth).fold(Value::from(0i64), |inner, _| vec![inner].into());
    let saved = |depth| session().work(|_| to_json(&nested(depth)));
    assert!(from_json(&saved(10_000).unwrap().to_string().parse().unwrap()).is_ok());
    assert!(saved(10_001).unwrap_err().message().contains("nested too deeply"));
}

#[test]
fn what_cannot_be_saved_is_named() {
    for (source, message) in [
        ("[1, record(f = n -> n + 1)]", "the function n -> n + 1 cannot be saved"),
        ("ruleset(n -> [])", "the ruleset ruleset(n -> []) cannot be saved"),
    ] {
        assert!(round_trip(source).err().unwrap().starts_with(message), "{source}");
    }
}

#[test]
fn malformed_json_is_refused() {
    for json in [
        json!(null),
        json!({"value": [0]}),
        json!({"value": 0.5}),
        json!({"nodes": [["list", [0]]], "value": [0]}),
        json!({"nodes": [["game", 0]], "value": [0]}),
        json!({"nodes": [["fraction", "1", "0"]], "value": [0]}),
        json!({"nodes": [["text", "load('x')"]], "value": [0]}),
        json!({"nodes": [["hologram"]], "value": [0]}),
        json!({"games": [["sum", 0, 0]], "value": 1}),
    ] {
        assert!(session().work(|_| from_json(&json)).is_err(), "{json}");
    }
}

#[test]
fn there_is_no_saving_where_there_are_no_files() {
    for source in ["save(1, 'x')", "load('x')", "stored()"] {
        assert!(run(source).contains("here: that needs the command or Python"), "{source}");
    }
}

#[test]
fn games_for_points_keep_their_positions() {
    let games = [
        r#"go("o.O.|xxxx", prisoners = 2, komi = 1/2)"#,
        r#"dots_and_boxes(1, 2, "a1-b1") - scoring([chains(2, cut = [1]) + 1], 0) + 3"#,
        r##"grid_game(award(1, ".. -> ##", again = true), name = "pairs")(1, 5)"##,
        "remove_cells(removal_game(1..3, [award(n, take([n])) for n in 1..3]), [2])",
    ];
    for game in games {
        holds(
            game,
            "[text(best_moves(y, left)), score(y, right)] == [text(best_moves(x, left)), score(x, right)]",
        );
    }
    holds("nimstring(1, 2)", "text(winning_moves(y, left)) == text(winning_moves(x, left))");
    holds(r#"thermograph(go("xO.o"), komaster = right)"#, "text(y) == text(x)");
    assert!(round_trip("ruleset(n -> [], scoring = true)(1)").is_err());
}
