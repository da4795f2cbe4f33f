//! Sets, maps, `replace` and `//`.

use crate::{check, run, transcript};
use uptimal::Limits;
use uptimal_lang::{Format, Output, Session, library};

#[test]
fn sets() {
    check(
        "
        [set([3, 1, 3]), set(), set([1, * + *, 0, \"a\", [1]])]  =>  [set([1, 3]), set([]), set([0, 1, [1], \"a\"])]
        s = set(1..4); [s + [9, 1], s - set([2, 7]), s & (3..9)]  =>  \
            [set([1, 2, 3, 4, 9]), set([1, 3, 4]), set([3, 4])]
        s = set(1..99); [len(s), 99 in s, 0 in s, {0|} in s, sum(s), mex(s), max(s), s[0]]  =>  \
            [99, true, false, true, 4950, 0, 99, 1]
        [set([1]) < set(1..2), set([1]) <= set([1]), set([1]) <> set([2]), set(1..2) <= set([1])]  =>  \
            [true, true, true, false]
        [set([true, \"true\"]) == set([\"true\", true]), set([set([1, 2]), set([2, 1])])]  =>  \
            [true, set([set([1, 2])])]
        len(distinct([set([[1, 2]]), set([1..2]), set([[{0|}, 2]]), [[1, 2]]]))  =>  2
        {set([0, *]) | 0}  =>  ^*
        set([1]) - 1  =>  error: expected a set or a list (write one member as [x]), but got the number 1
        set([abs])  =>  error: functions cannot be compared",
    );
}

#[test]
fn maps() {
    check(
        "
        m = map([[2, \"b\"], [[0, 1], *], [2, \"c\"]]); [m, m[[0, 1]], 2 in m, \"c\" in m, len(m)]  =>  \
            [map([[2, \"c\"], [[0, 1], *]]), *, true, false, 2]
        m = map(record(b = 1, a = 2)); [[k for k in m], m.values, m.items[0]]  =>  [[\"a\", \"b\"], [2, 1], [\"a\", 2]]
        m = map(zip(1..3, 4..6)); [(m + map([[1, 0]])).values, (m - [2]).values, (m & [2]).values]  =>  \
            [[0, 5, 6], [4, 6], [5]]
        [map([[1, 2], [3, 4]]) == map([[3, 4], [1, 2]]), map([[1, 2]]) == map([[1, 3]])]  =>  [true, false]
        map()[3]  =>  error: this map has no key 3
        map([1])  =>  error: expected a pair [key, value], but got the number 1",
    );
}

#[test]
fn they_read_back_and_export() {
    let printed = run("[set(born_by(2)), map([[set([\"a\"]), map()], [1/3, none]])]");
    assert_eq!(run(&printed), printed);
    let written = |output, source| {
        transcript(&mut Session::new(library(), Limits::default(), output), source)
    };
    let json = Output { json: true, ..Output::default() };
    assert!(written(json, "set([2, 1])").ends_with(r#""type":"set","value":[1,2]}"#));
    assert!(written(json, "map([[1, *]])").ends_with(r#""type":"map","value":[[1,"*"]]}"#));
    assert_eq!(
        written(Output { format: Format::Csv, ..Output::default() }, "map([[1, 2]])"),
        "key,value\n1,2"
    );
}

#[test]
fn they_are_positions() {
    check(
        "
        cover(d) = s -> [s - [[r, c], b] for (r, c) in s if b in s where b = [r + d, c + 1 - d]]; \
            ruleset(left = cover(1), right = cover(0))(set([[r, c] for r in 0..2 \
            for c in 0..3])) == domineering(3, 4)  =>  true
        ruleset(m -> set([replace(m, k, n) for k in m for n in 0..m[k] - 1]))(map(record(a = 5, b = 3)))  =>  *6",
    );
}

#[test]
fn replacing_leaves_the_original() {
    check(
        "
        xs = [1, 2, 3]; [replace(xs, -1, [0]), replace(1..3, [0, 2], [8, 9]), xs]  =>  \
            [[1, 2, [0]], [8, 2, 9], [1, 2, 3]]
        [replace(\"a↑c\", 1, \"b\"), replace(\"t.f\", 0..1, \".t\")]  =>  [\"abc\", \".tf\"]
        [replace(map([[1, 2]]), 0, 5), replace(record(a = 1, b = 2), \"b\", 3)]  =>  \
            [map([[0, 5], [1, 2]]), record(a = 1, b = 3)]
        replace([1], 1, 0)  =>  error: index 1 is outside this list of 1 items, which are counted from 0
        replace(\"abc\", 0, \"xy\")  =>  error: expected one value for each index, but got 2 for 1
        replace(record(a = 1), \"z\", 0)  =>  error: this record has no field `z`: it has a",
    );
}

#[test]
fn integer_division_goes_with_the_remainder() {
    check(
        "
        [7 // 2, 7//2, -7 // 2, 7 // -2, 7/2 // 1, 5 // (2/3), 2 * 7 // 4, 12//2/3]  =>  [3, 3, -4, -4, 3, 7, 3, 2]
        xs = [-7, 3, 5/2, -1/3, pow(10, 30), -pow(2, 63)]; \
            all([a // b * b + a % b == a and a // b == floor(a / b) for a in xs for b in xs])  =>  true
        1 // 0  =>  error: division by zero
        pow(10, 30) // 0  =>  error: division by zero",
    );
}
