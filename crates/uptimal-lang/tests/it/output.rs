//! Each format of output.

use crate::transcript;
use uptimal::Limits;
use uptimal_lang::{Format, Output, Session, library};

fn written(output: Output, source: &str) -> String {
    transcript(&mut Session::new(library(), Limits::default(), output), source)
}

fn formatted(format: Format, source: &str) -> String {
    written(Output { format, ..Output::default() }, source)
}

#[test]
fn unicode_and_latex() {
    let games = "[-1/2^*, vv, {1|*2}, +-3/8, ^<2>, 1Miny(2)]";
    assert_eq!(formatted(Format::Unicode, games), "[−½↑∗, ⇓, {1|∗2}, ±3/8, ↑<2>, 1Miny(2)]");
    assert_eq!(
        formatted(Format::Latex, games),
        r"[-\frac{1}{2}{\uparrow}{\ast}, {\Downarrow}, \{1 \mid {\ast}2\}, \pm \frac{3}{8}, {\uparrow}^{2}, 1{-}_{2}]"
    );
}

#[test]
fn users_text_stays_text() {
    let table = r#"table([["=1+1", 1/2], ["\\input{x} 100%", -3]], columns = ["a_b", "@c"])"#;
    assert_eq!(
        formatted(Format::Csv, table),
        "a_b,\"=\"\"@c\"\"\"\n\"=\"\"=1+1\"\"\",\"=\"\"1/2\"\"\"\n\\input{x} 100%,-3"
    );
    assert!(formatted(Format::Latex, table).contains(r"\textbackslash{}input\{x\} 100\% & $-3$"));
}

#[test]
fn json_has_the_text_and_the_structure() {
    let json = |source| written(Output { json: true, shorten: true, ..Output::default() }, source);
    assert_eq!(
        json("[1, 1/2, *]"),
        r#"{"ok":true,"text":"[1, 1/2, *]","type":"list","value":[1,"1/2","*"]}"#
    );
    assert!(
        json("describe(nim(1, 2))")
            .contains(r#""left_moves":[{"label":"2 to 1","part":0,"after":"nim(1, 1)""#)
    );
    assert!(json("1..5000").contains("4999, 5000]"));
}

#[test]
fn a_person_gets_large_results_shortened() {
    let large = "g = sum([{n|0} + {n|^||-n} for n in 1..4])";
    for source in [&format!("{large}; g"), "1..pow(10, 20)", "pow(2, 100000)"] {
        let shown = written(Output { shorten: true, ..Output::default() }, source);
        assert!(shown.len() < 2000 && shown.contains("...") && shown.contains("named("), "{shown}");
    }
}

/// MathJax has none of the commands of text mode, and pdfLaTeX refuses them in maths mode.
#[test]
fn a_value_in_latex_is_all_maths() {
    for (source, latex) in [
        ("{0|off}", r"\{0 \mid \mathbf{off}\}"),
        ("[1/2 + over, on & *]", r"[\frac{1}{2}\mathbf{over}, \mathbf{on} \mathbin{\&} {\ast}]"),
        (r#"hydra_ordinal("(((())))")"#, r"\text{w}{{}^\wedge}\text{w}"),
        (r#"form(domineering(".|#"))"#, r#"\texttt{domineering(".}{|}\#\texttt{")}"#),
        ("\"a\u{7}b\\tc_↑\"", r"\text{a b c}\_{\uparrow}"),
    ] {
        assert_eq!(formatted(Format::Latex, source), latex);
    }
    let table = formatted(Format::Latex, "table([[\"a\u{1}\\n\\nb\"]], columns = [\"x\"])");
    assert!(table.contains(r"a   b \\"), "{table}");
}
