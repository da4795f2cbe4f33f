//! Bad input gets a message that names the cause and the place.

use crate::{results, run, session};

#[test]
fn messages() {
    let sources = [
        "temprature(*)",
        "1/0",
        "{1/3|0}",
        "{3|2|1}",
        "{1, 0}",
        "nim(3, 2^20)",
        "nim(3*2)",
        "nim(-1)",
        "n = 2; n^2",
        "g = 1; g-1^",
        "n = 2; n*2*3",
        "2x",
        "cool({1|-1})",
        "cool(*, 1, 2)",
        "cool(*, taxx = 1)",
        "domineering(\"..|.z\")",
        "describe(*).outcom",
        "[1, 2][2]",
        "max(*, 0)",
        "outcome(*) == 0",
        "nim(1, 2",
        "[1)",
        "f(x) = 1 / x; f(0)",
        "f(x) = f(x); f(0)",
        "left_options(*1000000000000)",
        "pow(10, pow(10, 10))",
    ];
    let rendered = |source| results(&mut session(), source).pop().unwrap().unwrap_err().rendered();
    insta::assert_snapshot!(sources.map(rendered).join("\n"));
}

#[test]
fn a_failing_line_gives_one_error_and_the_next_line_runs() {
    for bad in ["{1|", "nim(1,", "\"abc", "1 +", ")", "oops; 5", "[1, (2]", "@"] {
        let printed = run(&format!("{bad}\n7\n{bad}\nnim(8)"));
        let kinds: Vec<&str> = printed
            .lines()
            .map(|line| if line.starts_with("error") { "error" } else { line })
            .collect();
        assert_eq!(kinds, ["error", "7", "error", "*8"], "{bad}");
    }
}

#[test]
fn no_jumble_of_tokens_is_an_internal_error() {
    let tokens: Vec<&str> = "{ } | || , ( ) [ ] * *2 ^ v v[2] ^<2> 1 0 -1 1/2 0.5 + - +- / % : .. . == <> = -> ; \n \" \
        x where remember import // set if then else for in not nim len Tiny ½ ↑ “ # é".split(' ').collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let source: String = (0..rng.usize(1..9))
            .flat_map(|_| [tokens[rng.usize(..tokens.len())], ["", " "][rng.usize(..2)]])
            .collect();
        for failure in results(&mut session(), &source).into_iter().filter_map(Result::err) {
            assert!(
                !failure.rendered().contains("internal error") && failure.place().is_some(),
                "{source}"
            );
        }
    }
}
