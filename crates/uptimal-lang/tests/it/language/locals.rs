//! `where`.

use crate::{check, results, run, session};

#[test]
fn each_name_sees_those_before_it() {
    check(
        "
        f(n) = a + b where a = n * n, b = a + 1; f(3)  =>  19
        a = 5; [a where a = a + 1, a = 2 * a]  =>  [12]
        a where b = a, a = 1  =>  error: unknown name `a`
        x + y + z where [x, (y, z)] = [1, [2, 3]]  =>  6
        f(5) where k = 2, f(n) = if n == 0 then 1 else k * f(n - 1)  =>  32
        make(k) = f where f(n) = if n == 0 then k else f(n - 1); k = 0; make(7)(3)  =>  7
        f(100000) where f(n) = if n == 0 then 0 else f(n - 1) + 1  =>  100000
        (x -> y * y where y = x + 1)(2)  =>  9
        if a > 0 then a else 0 - a where a = -3  =>  3
        {a where a = 1 | b where b = 0, *}  =>  {1|0,*}
        total + totl where total = 1  =>  error: unknown name `totl`: did you mean `total`?",
    );
}

#[test]
fn the_new_words_are_still_names() {
    check(
        "
        where = 2; where + 1  =>  3
        where + 1 where where = 4  =>  5
        where(x) = x; record(where = where(1)).where  =>  1
        remember(x) = x; import = 2; remember(import) + import  =>  4
        [v + 1 where v = 2]  =>  [3]
        v*n where v = 2, n = 3  =>  6
        v(2) where v(x) = x + 1  =>  3
        a + v where a = 1  =>  1v",
    );
}

#[test]
fn commas_go_to_whichever_can_use_them() {
    check(
        "
        [a + b where a = 1, b = 2, 7, c where c = 8]  =>  [3, 7, 8]
        max(c where a = 1, b = a + 1, c = b + 1, 2)  =>  3
        sort(xs where xs = [1, 2, 3], by = x -> 0 - x)  =>  [3, 2, 1]
        sort(xs where n = 3, xs = 1..n, by = x -> y where y = 0 - x)  =>  [3, 2, 1]
        record(p = a where a = \"),\", q = a where a = 2)  =>  record(p = \"),\", q = 2)
        record(p = [q for q in a] where a = [1], q = 2)  =>  record(p = [1], q = 2)
        len(f(a) where a = 2, f(n) = 1..n)  =>  2
        ruleset(left = n -> xs where xs = 0..n - 1, right = n -> xs where xs = [])(3)  =>  3",
    );
    for doubtful in [
        "b = 5; record(p = a + b where a = 1, b = 2)",
        "f(b) = record(p = a + b where a = 1, b = 2)",
        "record(p = c where a = 1, q = 5, c = 2)",
        "ruleset(left = n -> f(right) where f = x -> [], right = n -> [])",
        "a where a = b where b = 1",
    ] {
        assert!(run(doubtful).starts_with("error: ambiguous"), "{doubtful}");
    }
}

#[test]
fn a_clause_names_things_for_the_rest_of_its_comprehension() {
    check(
        "
        [y where y = n * n for n in 1..3]  =>  [1, 4, 9]
        [y for n in 1..4 where y = n * n if y > 4]  =>  [9, 16]
        [y for n in 1..4 if y > 4 where y = n * n]  =>  [9, 16]
        [y for n in 0..2 if n != 0 where y = 1 / n]  =>  [1, 1/2]
        [y for n in xs where xs = 1..2, y = n + 1]  =>  [2, 3]
        sum([n * k for n in 1..3]) where k = 2  =>  12
        [f(1) for f in [x -> x + k for k in 1..2]]  =>  [2, 3]",
    );
}

#[test]
fn faults_have_their_places() {
    for (source, column, message) in [
        ("a where [a, b] = [1]", 18, "expected a list of 2 items, but got one of 1"),
        ("a where a = 1 / 0", 13, "division by zero"),
        ("a where 3", 9, "expected a name and `=` after `where`, but found `3`"),
    ] {
        let failure = results(&mut session(), source).remove(0).unwrap_err();
        assert_eq!((failure.place(), failure.message()), (Some((1, column)), message));
    }
}
