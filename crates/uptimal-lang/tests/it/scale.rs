//! Easy questions about large things, which a cost that grew faster than the job would never finish.

use crate::{check, run, transcript};
use uptimal::Limits;
use uptimal_lang::{Output, Session, library};

#[test]
fn ranges_are_not_gone_through() {
    check(
        r#"
        [x in 1..1000000000000 for x in [999999999999, 0, 1/2, {5|7}, {9|2}, on, "1"]]  =>  \
            [true, false, false, true, false, false, false]
        pow(10, 30) in 1..pow(10, 31)  =>  true
        [sum(1..1000000000000), min(-5..pow(10, 12)), max(1..pow(10, 20))]  =>  \
            [500000000000500000000000, -5, 100000000000000000000]
        [1..pow(10, 12) == 1..pow(10, 12), 0..pow(10, 12) == 1..(pow(10, 12) + 1)]  =>  [true, false]
        all([same_form(sum(a..b), sum([k for k in a..b])) for a in -3..3 for b in -3..3])  =>  true
        all([(x in a..b) == (x in [k for k in a..b]) for x in born_by(2) for a in -2..2 for b in -2..2])  =>  true"#,
    );
}

#[test]
fn lists_and_strings_are_joined_and_indexed_in_linear_time() {
    check(
        r#"
        len(sum([[k] for k in 1..300000]))  =>  300000
        [sum([1..2, [3], 4..4]), sum(["a", "é", ""])]  =>  [[1, 2, 3, 4], "aé"]
        s = sum(["a↑" for k in 1..200000]); \
            [count([s[i] == "↑" for i in 0..(len(s) - 1)]), len(s[1..300000]), s[-2]]  =>  [200000, 300000, "a"]"#,
    );
    assert!(run(r#"sum([[1], "a"])"#).starts_with("error: "));
}

#[test]
fn misere_tables_of_heaps_share_one_quotient() {
    let agrees = "[p for p in losing_positions(R, 3, 7, misere = true)] ==
        [[a, b, c] for a in 0..7 for b in 0..7 for c in 0..7 if misere_outcome(played_out(R(a, b, c))) == P]";
    let large = "len(losing_positions(R, 3, 31, misere = true)) > 1000";
    for game in ["dawsons_chess", "grundys_game"] {
        assert_eq!(run(&format!("R = {game}; ({agrees}); {large}")), "true\ntrue", "{game}");
    }
}

#[test]
fn slow_rules_meet_no_limit_that_nobody_set() {
    let rules = "R = ruleset(n -> [0 for k in 1..60000 if n > 0 and k == 1])";
    for (question, answer) in [
        ("outcome(R(1))", "N"),
        ("winning_moves(R(1), left)", "[1 to 0]"),
        ("misere_outcome(R(1))", "P"),
        ("R(1) == *", "true"),
    ] {
        for threads in [1, 2] {
            let mut session =
                Session::new(library(), Limits::default().threads(threads), Output::default());
            assert_eq!(transcript(&mut session, &format!("{rules}; {question}")), answer);
        }
    }
}

#[test]
fn each_comparison_asks_the_search() {
    check(
        "
        G = domineering(9, 9); [G < 1000, G <= 1000, G > 1000, G >= 1000, G == 1000, G != 1000, G <> 1000]  =>  \
            [true, true, false, false, false, true, false]
        G = domineering(6, 6); [G < 0, G <= 0, G > 0, G >= 0, G == 0, G <> 0, compare(G, 0)]  =>  \
            [false, false, false, false, false, true, <>]
        G = domineering(8, 8); [G == G, G < G, G >= G, G + ^ > G, G + * <> G]  =>  [true, false, true, true, true]",
    );
}

#[test]
fn many_copies_of_a_number_count_as_one_where_only_the_value_matters() {
    check(
        "[on > 3000001 * (1/2), over + 20 * (1/2), outcome(domineering(9, 9) + 3000000 * (1/2))]  =>  \
            [true, 10over, L]",
    );
}

#[test]
fn a_number_too_long_to_print_in_time_is_refused() {
    for source in ["7".repeat(1_500_001), format!("*{}", "₇".repeat(1_500_001))] {
        assert!(run(&source).contains("the limit is 1500000 digits"));
    }
}
