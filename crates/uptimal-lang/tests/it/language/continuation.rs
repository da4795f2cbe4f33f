//! Statements that go on in the next line.

use crate::run;
use uptimal_lang::is_complete;

#[test]
fn a_line_that_cannot_end_or_start_a_statement_is_joined() {
    for source in [
        "f(n) =\nn + 1\nf(2)",
        "f = n ->\n  n + 1\nf(2)",
        "x = 1 + # one\n# and\n2\nx",
        "1 +\n\n  2",
        "x = 3 *\n  1\nx",
        "7 //\n\t2",
        "a + b where\n  a = 1,\n  b = 2",
        "a + b\n  # the parts\n  where a = 1,\n    b = 2",
        "a + b\n  where\n    a = 1,\n    b = 2",
        "a + b\n  where [a, b] = [1, 2]",
        "x = if 1 > 2 then\n  0 else\n  3\nx",
        "if true\n  and false\nthen 0\nelse 3",
        "x = 2\n  + 2\n  - 1\nx",
        "    x\n      = 3\n    x",
    ] {
        assert_eq!(run(source), "3", "{source}");
    }
}

#[test]
fn lines_that_are_statements_stay_apart() {
    for (source, printed) in [
        ("g = 1 + *\n  2\ng", "2\n1*"),
        ("g = 1*\n  2\ng", "2\n1*"),
        ("g = if true then 0 else *\n  2", "2"),
        ("g = ^\n  2\ng = ^<2>\n  3", "2\n3"),
        ("1\n  -2\n  +3\n  * + 1\n  +-1\n  (4)\n  [5]", "1\n-2\n3\n1*\n+-1\n4\n[5]"),
        ("1\n  where = 2\n  where + 1\n  where\n    x = where\n  x", "1\n3\n2\n2"),
        ("where = 2\nx = 3 * where\n  y = x*where\n  z = y - where\n  z", "10"),
        ("where = [4]\n1\n  where[0]\n  where[0] == 4\n  where in [[4]]", "1\n4\ntrue\ntrue"),
        ("1\n  if true then 2 else 3\n  not true", "1\n2\nfalse"),
    ] {
        assert_eq!(run(source), printed, "{source}");
    }
}

#[test]
fn a_slip_does_not_swallow_what_follows() {
    assert_eq!(
        run("1 +\n2"),
        "error: expected an expression, but the statement ends. To go on in the next line, indent it\n2"
    );
    for source in ["x = 1 +\n\n2", "x = 1 *\n2", "x =; 2\n2", "x = 1 +\ny = 2\ny"] {
        let printed = run(source);
        assert!(printed.starts_with("error") && printed.ends_with("\n2"), "{source}");
    }
}

#[test]
fn a_line_that_was_meant_to_go_on_gets_a_hint() {
    for (source, hint) in [
        ("a + b where\n  a = 1\n  b = 2", "comma between"),
        ("f(n) = a\nwhere a = n", "indent the `where`"),
        ("x = 7\n  // 2", "To divide"),
        ("import(\"file\")", "no brackets"),
    ] {
        assert!(run(source).contains(hint), "{source}: {}", run(source));
    }
}

#[test]
fn the_prompt_waits_for_the_rest() {
    for text in ["f(n) =", "x = 1 + # more", "a where", "a where a = 1,", "f(n) =\n  if n then"] {
        assert!(!is_complete(text), "{text}");
    }
    for text in ["1 + *", "^<2>", "where", "x = where", "f(n) =\n  n", "1 + # more\n  2", "1 +; 2"]
    {
        assert!(is_complete(text), "{text}");
    }
}
