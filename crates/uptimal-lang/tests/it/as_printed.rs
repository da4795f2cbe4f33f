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
