//! The functions that are made from the catalogue of games.

use crate::{check, run};
use uptimal_rules::games::catalogue;

#[test]
fn every_game_of_the_catalogue_is_a_function() {
    for entry in catalogue() {
        assert!(run(&format!("help({})", entry.name)).contains(entry.rules), "{}", entry.name);
    }
}

#[test]
fn each_kind_of_parameter_is_read() {
    check(
        r#"
        form(clobber(["xo", ".x"]))  =>  clobber("xo|.x")
        same_form(domineering(columns = 3, board = 2), domineering("...|..."))  =>  true
        same_form(king_dirt(["x.", ".."], 0, right = 1), king_dirt("x.|..", 0, 1, false))  =>  true
        [nim(pow(2, 70)), kayles([1, 2]), period(kayles).period]  =>  [*1180591620717411303424, *3, 12]
        [moore(2), form(moore(2)([1, 2]))]  =>  [moore(2), moore(2)(1, 2)]
        kayles(pow(2, 70))  =>  \
            error: in `heaps` of kayles: 1180591620717411303424 is too large: the limit is 18446744073709551615
        wythoff(1)  =>  error: missing the argument `b` of wythoff(a, b)
        octal(77)  =>  error: expected a code in quotes, such as "0.137", but got the number 77
        snort(path(2), left = 0)  =>  error: in `left` of snort: expected a list, but got the number 0"#,
    );
    for sized in ["domineering(3)", "king_dirt(3, 1, 1)"] {
        assert!(run(sized).starts_with("error: a board is rows and columns"), "{sized}");
    }
}

#[test]
fn confinement_holds_through_other_forms() {
    for board in ["G", "-G", "played_out(G)", "impartial(G)", "confined(G, cells(G))"] {
        let script = format!(
            r#"G = domineering(2, 2); g = confined({board}, ["a1", "a2"])
            distinct([m.label for by in [left, right] for m in moves(g, by)])"#
        );
        assert_eq!(run(&script), r#"["a1-a2"]"#, "{board}");
    }
}
