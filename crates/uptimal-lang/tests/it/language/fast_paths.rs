//! The evaluator's shortcuts for small integers, against the plain way.

use crate::{check, run};

#[test]
fn conditions_on_words_agree_with_values() {
    let numbers = "[-7, -1, 0, 1, 2, 1/2, 9223372036854775807, -9223372036854775807, {0|}]";
    for operator in ["+", "-", "*", "//", "%"] {
        for comparison in ["==", "!=", "<", "<=", ">", ">=", "<>"] {
            // No shortcut goes through a call.
            let source = format!(
                "xs = {numbers}; same(x) = x
all([(a {operator} b {comparison} c) == (same(a {operator} b) {comparison} c)
  for a in xs for b in xs for c in xs if b != 0])"
            );
            assert_eq!(run(&source), "true", "{operator} {comparison}");
        }
    }
    check(
        "
        xs = [3, {0|}]; [1 in xs, 2 in xs, xs == [3, 1], xs != [3, 1], xs == [3], xs[-1] == 1]  =>  \
            [true, false, true, false, false, true]
        c = [1, 2]; c == [0, 1 // 0]  =>  error: division by zero
        c = [1, 2]; c[2] == 1  =>  error: index 2 is outside this list of 2 items, which are counted from 0",
    );
}

#[test]
fn lists_share_a_key_exactly_when_they_are_equal() {
    check(
        "
        ns = [0, 1, -1, 239, 240, 241, 254, 255, 256, -256, 65536, pow(2, 62), -pow(2, 63), pow(2, 63)]; \
            len(distinct(sum([[[a, b], [[a], b], [a, [b]], [[a, b]], [[], a, b]] for a in ns for b in ns])))  =>  980
        [len(distinct([1..n, [k for k in 1..n], [{k - 1|} for k in 1..n]])) for n in [0, 3, 320, 330, 331, 600]]  =>  \
            [1, 1, 1, 1, 1, 1]
        wrap(x, n) = if n == 0 then x else [wrap(x, n - 1)]; \
            [len(distinct([wrap([1], n), wrap(1..1, n), wrap([2], n)])) for n in [4, 5, 255, 256, 20000]]  =>  \
            [2, 2, 2, 2, 2]",
    );
}

#[test]
fn domineering_on_a_list_of_cells() {
    check(
        "
        cover(d, last) = s -> [[c for c in s if c != a and c != a + d] for a in s if a % 4 != last and a + d in s]; \
            ruleset(left = cover(4, 4), right = cover(1, 3))(0..15) == domineering(4, 4)  =>  true",
    );
}
