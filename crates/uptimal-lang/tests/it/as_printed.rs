//! Exercises typed as the books print them are read as the books mean them, or refused with advice.

use crate::{check, run};

#[test]
fn the_books_notation_is_read() {
    check(
        r#"
        [2·↑∗, 2.↑, 3⋅↓∗2, −2·↑, 2·{1|0}]  =>  [^^*, ^^, v3*2, vv, 1]
        4·↑∗ == {0|3·↑} and 3·↑ == {0|2·↑∗}  =>  true
        [+₂, −₂, ⧾₁, ⧿₁, 1+₂]  =>  [Tiny(2), Miny(2), Tiny(1), Miny(1), 1Tiny(2)]
        [↓₂ == -↑², ∗₃, 1⁄2, {+1|−1}, {0|·}, {∅|0}]  =>  [true, *3, 1/2, +-1, 1, -1]
        {3|2∥1} == {{3|2}|1} and {0∥0|−2} == Tiny(2)  =>  true
        [↑ ∥ ∗, ↑ ‖ ∗, {if (↑ ∥ ∗) then 1 else 0|}]  =>  [true, true, 2]
        [∗ ⧏ 0, ∗ ⧐ 0, 1 ⧏ 0, 1 ⩾ 0, 1 ⩽ 0]  =>  [true, true, false, true, false]
        [⋆, ⋆2, ⧾2, ⧿1/2, ⧾{1|0} == Tiny({1|0}), 1⧾2, ⧾2 + ⋆ == Tiny(2) + *]  =>  \
            [*, *2, Tiny(2), Miny(1/2), true, 1Tiny(2), true]
        [^<on> == {0||0|0,pass}, ↓<on>∗ == * - ^<on>, 0 < ^<on> < ^<9>, ^[on], 1v[on] == 1 - upon]  =>  \
            [true, true, true, upon, true]
        [^<1, ^<>*, 0<^<1, ^<1 and 1>0]  =>  [true, true, true, true]
        [toads_and_frogs("T□TFF"), domineering("□□|□□")]  =>  [^, +-1]
        [len("a “b” c"), len(“a “b” c”), len("5” wide"), len("”"), len('it’s'), len("a”) + len("b”), \
            len(„ab“)]  =>  [7, 7, 7, 1, 4, 2, 2]
        ["a\”, b", "“a”, b"]  =>  ["a\”, b", "“a”, b"]
        genus("2²⁰")  =>  2^20
        n = 3; [n*2, n *2, 2*n, 3 * 2, {1|0} * 2]  =>  [6, 6, 6, 6, 1]"#,
    );
}

#[test]
fn what_could_be_misread_is_refused_with_advice() {
    for (source, advice) in [
        ("n = 2; n·↑∗", "n * ^ + *"),
        ("↑ ∗2", "+ *2"),
        ("1 *2", "+ *2"),
        ("{2|0}*2", "+ *2"),
        ("Tiny(2)∗2", "+ *2"),
        ("G = ↑; outcome(G) = P", "write =="),
        ("↑ *", "holds no space"),
        ("1 1/2", "holds no space"),
        ("n = 2; ^<n>*", "up_nth(n)"),
        ("n = 2; v<n + 1>*", "up_nth(n + 1)"),
        ("⧾2*", "Tiny(...)"),
        ("tiny 2", "Tiny(G)"),
        ("↑ || *", "<>"),
        ("3 ⊕ 5", "xor"),
        ("↑^2", "up-second"),
        ("table([record(a = 1), record(a = 2, b = 3)])", "more fields"),
        ("plot([[1, 2], 3])", "a point"),
        ("cloud([[1, 2]], axes = [\"a\"])", "2 coordinates"),
    ] {
        let printed = run(source);
        assert!(printed.starts_with("error: ") && printed.contains(advice), "{source}: {printed}");
    }
}

#[test]
fn copies_of_a_number_have_the_form_of_their_sum() {
    check(
        "
        (2 * (1/2)) : 1  =>  5/4
        all([same_form(n * x, sum([x for k in 1..n])) and same_form(-n * x, n * -x) for n in 0..3 for x in \
            [1/2, -3/4, 2, 1 - 1, 1 - 3, 1/2 - 1]])  =>  true
        all([same_form(x * 2, x + x) for x in [1/2, 1 - 1, 1/2 + 1/2]])  =>  true
        big = pow(2, 70); [form(2 * (big - 1)), form(big * (2 - 1)), 3 * (1/3), (1/2) * (1/2)]  =>  \
            [2361183241434822606848 + -2, 2361183241434822606848 + -1180591620717411303424, 1, 1/4]",
    );
}

#[test]
fn a_position_of_ones_own_is_not_written_as_a_number() {
    check("S = ruleset(n -> [k for k in 0..(n - 1)]); form(S(4) + 4 - S(1))  =>  S(4) + 4 - S(1)");
}

#[test]
fn a_census_does_not_mirror_an_operation_that_it_tried_in_one_order() {
    let report = run("census([1, 0], outcome, op = (g, h) -> g - h)");
    assert!(
        report.contains("add ordered = true") && report.contains("\nL  P  L\nP     P\n"),
        "{report}"
    );
}
