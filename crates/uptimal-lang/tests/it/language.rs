//! Notation and expressions.

mod collections;
mod continuation;
mod fast_paths;
mod imports;
mod locals;
mod remembered;
mod tables_and_periods;
mod worth;

use crate::{check, run};

#[test]
fn literals_are_read_as_far_as_they_go() {
    check(
        "
        [0.75, 1_000_000, 1/3, 4/2, 1½, −¾]  =>  [3/4, 1000000, 1/3, 2, 3/2, -3/4]
        [3*2, 3 * 2, 2^20, 2*0.5, 1/0.5]  =>  [3*2, 6, 2^20, 1, 2]
        n = 12; [n*2, 2*n, 2*(n), n/2/3, n - 1, n-1, n%5]  =>  [24, 24, 24, 2, 11, 11, 2]
        [-1^, -(1^), 3 + -1, 3+-1, 1 - 1^, 2*^]  =>  [-1^, -1v, 2, {4|2}, v, ^^]
        [+-1*, +-(1*), +-{2|1}, +-{1, {2|0}}, ±1]  =>  [+-(1*), +-(1*), +-{2|1}, +-{1,{2|0}}, +-1]
        [{3|2||1}, {0||0|-2}, {|}, {[0, *]|0}, {0, *}]  =>  [{{3|2}|1}, Tiny(2), 0, ^*, *2]
        [1Tiny(2), -1Miny(1/2), ^<2>, v[3]*, ↑², ⇓∗]  =>  [1Tiny(2), -1Miny(1/2), ^<2>, v[3]*, ^<2>, vv*]
        [* <> 0, ^ > 0, 0 < 1/3 < {2|1}, {1|0} <> 1/3, * in [0, *]]  =>  [true, true, true, true, true]",
    );
}

#[test]
fn users_names_shadow_built_in_ones_and_downs() {
    check(
        "
        N = 10; value = 2; N + value  =>  12
        [v*2 for v in 1..2]  =>  [2, 4]
        v = [7, 8]; v[1]  =>  8
        f(u, v2) = u - v2; [f(5, 3), f(v2 = 5, u = 3), v2]  =>  [2, -2, vv]",
    );
}

#[test]
fn forms_survive_until_a_value_is_asked_for() {
    check(
        "
        [(1/2 + 1/2) : 1, (1 - 1) : 1, value(1 - 1) : 1]  =>  [5/4, 1/2, 1]
        [same_form(1 + 2, 3), same_form(3 - 1, 2), same_form(2 * *, * + *)]  =>  [true, false, true]
        [[10, 20][1 - 1/2 + 1/2], nim(3 - 1), len(distinct([1 - 1, 0]))]  =>  [20, *2, 1]
        len([g for g in [3 * domineering(30, 30)]])  =>  1
        9223372036854775807 + 1 - (-9223372036854775808)  =>  18446744073709551616",
    );
}

#[test]
fn functions_lists_and_records() {
    check(
        "
        f(n) = if n == 0 then 0 else f(n - 1) + 1; f(100000)  =>  100000
        even(n) = n == 0 or odd(n - 1); odd(n) = n != 0 and even(n - 1); even(9)  =>  false
        add = a -> b -> a + b; add(1)(2)  =>  3
        [g + h for (g, h) in pairs([*, ^]) if g != h for k in 1..2]  =>  [^*, ^*]
        [(1..10)[-1], (0..9)[2..3], \"abc\"[1], -7 % 3, 7/2 % 1]  =>  [10, [2, 3], \"b\", 2, 1/2]
        [len(pairs(1..100)), len(pairs(1..9, ordered = true)), len(multisets(0..7, 3))]  =>  [5050, 81, 120]
        [len(1..pow(10, 30)) == pow(10, 30), record(a = 1, b = 2) == record(b = 2, a = 1)]  =>  [true, true]
        [max(*, 0, 1), pow(-1, pow(10, 30) + 1), pow(2/3, -2)]  =>  [1, -1, 9/4]",
    );
    assert_eq!(run("# a comment\nxs = [1, # one\n  2]\n\nxs; _[0]"), "[1, 2]\n1");
}

#[test]
fn sorting_never_puts_a_game_after_a_greater_one() {
    assert_eq!(
        run("xs = sort(reverse(born_by(2))); any([xs[i] > xs[j] for j in 0..21 for i in 0..j])"),
        "false"
    );
}

#[test]
fn what_is_printed_reads_back() {
    let printed = run("[g + h for g in born_by(3) for h in [0, ^<2>, -1Tiny(1)]]");
    assert_eq!(run(&printed), printed);
    let script = run("named(domineering(4, 4) + {3|2||*})");
    assert!(script.starts_with("g1 = "));
    assert_eq!(run(&script), run("domineering(4, 4) + {3|2||*}"));
}

#[test]
fn deep_nesting_works_up_to_its_limit() {
    let nested = |open: &str, core: &str, close: &str, depth| {
        [open.repeat(depth), core.into(), close.repeat(depth)].concat()
    };
    assert_eq!(run(&nested("{", "0", "|}", 5000)), "5000");
    assert_eq!(run(&nested("(", "1", ")", 5000)), "1");
    assert_eq!(run(&nested("", "1", " + 1", 100_000)), "100001");
    for (open, close) in [("{", "|}"), ("[", "]"), ("- ", ""), ("x -> ", ""), ("not ", "")] {
        assert!(run(&nested(open, "0", close, 1_000_000)).contains("nested too deeply"), "{open}");
    }
}

#[test]
fn own_rulesets_get_what_built_in_ones_get() {
    check(
        "
        r = ruleset(n -> [n - k for k in 1..2 if k <= n]); [outcome(r(99999)), nim_value(r(100000))]  =>  [P, 1]
        r = ruleset(n -> [parts(a, n - k - a) for k in 1..2 if k <= n for a in 0..(n - k)]); \
            [same_form(r(3, 2), r(3) + r(2)), r(11) == kayles(11)]  =>  [true, true]
        r = ruleset((a, b) -> [[a - k, b] for k in 1..a] + [[a, b - k] for k in 1..b]); \
            winning_moves(r(1, 3) + *, left)  =>  [[1, 3] to [1, 0] in r([1, 3])]
        r = ruleset(left = n -> [n - 1 for k in [1] if n > 0], right = n -> []); [impartial(r(3)), r(3) - 3]  =>  [*, 0]
        k = 1; r = ruleset(n -> [n - k for j in [1] if n >= k]); k = 2; r(3)  =>  *
        birthday(ruleset(n -> [(n + 1) % 3])(0))  =>  \
            error: play can loop for ever, so this is not a short game: 0 -> 1 -> 2 -> 0
        ruleset(n -> [1 / (n - 1) - 1/2])(3 - 2)  =>  error: division by zero (in the rules, at the position 1)",
    );
}

#[test]
fn positions_print_as_calls_that_make_them() {
    let positions = [
        "amazons(4, 4)",
        "clobber(2, 3)",
        "nogo(2, 2)",
        "king_dirt(\"x..\", 1, 1)",
        "sheep([[3, 0, 0, -2]])",
        "generalised_toads(\"t..f\", 1, 2, 1)",
        "snort(cycle(5))",
        "col(path(4))",
        "arc_kayles(grid(2, 3))",
        "hackenbush(\"lre\")",
        "impartial(konane(4, 4))",
        "octal(\"4.3(7)\")(5)",
        "moore(2)(1, 2)",
        "welter(1, 3)",
        "fibonacci_nim(6)",
        "wythoff(2, 2)",
        "partizan_subtraction([1], [2])(3)",
        "-ski_jumps(\"L.r.\")",
    ];
    for position in positions {
        let option = format!("left_options({position})[0]");
        let name = run(&format!("form({option})"));
        assert_eq!(run(&format!("text(form({name}))")), name, "{position}");
    }
}

#[test]
fn loopy_values_read_back() {
    for game in [
        "-1over",
        "upon + vv",
        "{on|off} + *",
        "a{-1|b{a|*}}",
        "a{b{a,0|*}|0}",
        "-upon",
        "over + under",
        "-(1 & 0)",
        "backsliding_toads_and_frogs(\"t.tf.f\")",
        "fox_and_geese(4, 4)",
    ] {
        let printed = run(game);
        assert_eq!(run(&format!("{printed}; ({game}) == _")), format!("{printed}\ntrue"), "{game}");
    }
}
