//! `remember f(x) = ...`.

use crate::{check, run, transcript};
use uptimal::Limits;
use uptimal_lang::{Output, Session, library};

const FIBONACCI: &str = "remember f(n) = if n < 2 then n else f(n - 1) + f(n - 2)";

fn hurried(threads: usize, source: &str) -> String {
    let limits = Limits::default().threads(threads).timeout(std::time::Duration::from_secs(30));
    transcript(&mut Session::new(library(), limits, Output::default()), source)
}

#[test]
fn a_recursion_takes_linear_time() {
    assert_eq!(hurried(1, &format!("{FIBONACCI}; f(90)")), "2880067194370816120");
    assert_eq!(hurried(1, &format!("f(90) where {FIBONACCI}")), "2880067194370816120");
    let kayles = "remember g(n) = mex([xor(g(a), g(n - k - a)) for k in 1..2 for a in 0..n - k])
[g(n) for n in reverse(0..400)] == reverse(nim_values(kayles, 400))";
    assert_eq!(hurried(4, kayles), "true");
}

#[test]
fn results_outlive_definitions_that_no_function_uses() {
    // Each call would be too deep by itself, if the one before were forgotten.
    let source = "remember deep(n) = if n == 0 then 0 else deep(n - 1) + 1
        first_half = deep(150000)\ndeep(300000)";
    // Other tests make other names watched, but this session defines none of those.
    assert_eq!(run(source), "300000");
}

#[test]
fn no_result_outlives_a_name_that_it_used() {
    for (source, printed) in [
        ("k = 1; remember f(n) = n + k; f(1); k = 2; f(1)", "2\n3"),
        ("g(n) = 1; remember f(n) = g(n); f(1); g(n) = j; j = 2; f(1); j = 3; f(1)", "1\n2\n3"),
        ("remember f(n) = abs(n); f(-1); abs(n) = 7; f(-1)", "1\n7"),
        ("remember f(n) = _ + n; 1; f(1); f(1)", "1\n2\n3"),
        (
            "k = 1; gs = [n -> k]; remember f(g) = g(0); f(gs[0]); k = 2; f(gs[0]); f(n -> 5)",
            "1\n2\n5",
        ),
        (
            "k = 1; remember f(n) = 0..n - k; r = ruleset(f); k = 2; f(3); r(3); f(3)",
            "[0, 1]\n*3\n[0, 1]",
        ),
        ("at(k) = f(0) where remember f(n) = k; [at(1), at(2)]", "[1, 2]"),
    ] {
        assert_eq!(run(source), printed, "{source}");
    }
}

#[test]
fn games_count_by_form_and_numbers_by_value() {
    check(
        "
        remember f(g) = misere_outcome(g); [f(*2 + *2), f(0), f(*2 + *2)]  =>  [P, N, P]
        remember f(x) = x[0] : 1; [f([1 - 1]), f([0])]  =>  [1, 1]
        remember f(a, b) = a - b; [f(1, 2), f(b = 1, a = 2), f([1, 2])]  =>  [-1, 1, -1]
        remember f(r, n) = r(n); [f(kayles, 4), f(nim, 4), f(ruleset(n -> []), 4)]  =>  [*, *4, 0]
        remember f(n) = n; f  =>  remember f(n) = n
        remember f(n) = f(n); f(0)  =>  \
            error: this recursion is too deep, and may never end: the limit is 200000 calls",
    );
}
