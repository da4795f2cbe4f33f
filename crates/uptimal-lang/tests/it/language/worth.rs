//! `worth(G)` in a user's ruleset, against braces.

use crate::{check, run};

const RULES: &str =
    "r(a, b) = ruleset(left = n -> [worth(a)], right = n -> [parts(worth(b), worth(a))])(0)";

#[test]
fn it_keeps_the_form() {
    let games = "[0, 1 - 1, *2 + *2, {3|1}, 1/2, domineering(2, 3), -clobber(\"xo|o.\"), * : 1]";
    let is_same = "same_form(g, h) and g == h and outcome(g) == outcome(h) and \
                   misere_outcome(g + *) == misere_outcome(h + *) where g = r(a, b), h = {a | a + b}";
    assert_eq!(
        run(&format!("{RULES}; all([{is_same} for a in {games} for b in {games}])")),
        "true"
    );
}

#[test]
fn it_may_loop() {
    let games = "[on, over, dud, a{0|b{a|*}}, ^]";
    let is_same = "r(a, b) == {a | a + b} and outcome(r(a, b) + *) == outcome({a | a + b} + *)";
    assert_eq!(
        run(&format!("{RULES}; all([{is_same} for a in {games} for b in {games}])")),
        "true"
    );
}

#[test]
fn it_is_not_played_out_for_its_value() {
    check(
        "
        ruleset(left = n -> [worth({3|1})], right = n -> [worth(0)])(1)  =>  {{3|1}|0}
        r = ruleset(left = n -> [worth(pow(10, 20))], right = n -> []); [r(0), outcome(r(0) - 5)]  =>  \
            [100000000000000000001, L]
        ruleset(n -> [parts(k, worth(*1000000), worth(*1000000)) for k in 0..n - 1])(2)  =>  *2
        moves(ruleset(left = n -> [worth({3|1})], right = n -> [])(1), left)[0].label  =>  1 to worth({3|1})",
    );
}

#[test]
fn impartial_rules_take_only_impartial_games() {
    check(
        "
        genus(ruleset(n -> [worth(*2 + *2), worth(kayles(3))])(0)) == genus({*2 + *2, kayles(3)})  =>  true
        outcome(ruleset(n -> [worth(dud)])(0))  =>  D",
    );
    for option in ["worth(1)", "parts(0, worth(1 - 1))", "worth(on)", "worth({*|*,^})"] {
        let printed = run(&format!("ruleset(n -> [{option} for k in 1..n])(1)"));
        assert!(printed.contains("is partizan, but these rules are impartial"), "{printed}");
    }
    assert!(run("ruleset(n -> [])(worth(^))").contains("is partizan"));
}
