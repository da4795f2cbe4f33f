//! A census or a check that plays its games out does not assume the law that it tests.

use crate::{check, run};
use uptimal::{Evaluator, Form, Player, Ruleset};
use uptimal_lang::Value;

/// Two heaps, from which a move takes one counter of each, or one of either. Its splitter is wrong.
struct Missplit;

impl Ruleset for Missplit {
    type Position = [u8; 2];
    type Move = u8;

    fn moves(&self, &[a, b]: &[u8; 2], _: Player, mut visit: impl FnMut(u8, [u8; 2])) {
        for [x, y] in [[1, 0], [0, 1], [1, 1]].into_iter().filter(|&[x, y]| x <= a && y <= b) {
            visit(0, [a - x, b - y]);
        }
    }

    fn parts(&self, [a, b]: [u8; 2], visit: impl FnMut([u8; 2])) {
        [[a, 0], [0, b]].into_iter().for_each(visit);
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn size(&self, _: &[u8; 2]) -> Option<usize> {
        Some(0)
    }
}

#[test]
fn a_wrong_law_in_the_engine_shows_only_when_games_are_played_out() {
    let (mut session, rules) = (crate::session(), Evaluator::new(Missplit));
    let games: Vec<Form> = [[1, 1], [1, 0], [0, 1]].map(|at| rules.form(at)).into();
    session.define("G", Value::from(games));
    for (question, assumed, played) in [
        ("check_split(G[0], [G[1], G[2]], play_out = it).same_value", "true", "false"),
        ("check_split([G[0]], g -> [G[1], G[2]], play_out = it).same_value", "1", "0"),
        ("check([G[0]], g -> g == G[1] + G[2], play_out = it).holds", "true", "false"),
        ("check([G[0]], g -> genus(g + *).base == 1, play_out = it).holds", "true", "false"),
        ("census([G[1]], nim_value, op = (g, h) -> G[0], add = xor, play_out = it).adds", "1", "0"),
        ("census([G[0]], nim_value, play_out = it).table[0].first", "0", "2"),
    ] {
        let both =
            crate::transcript(&mut session, &format!("[{question} for it in [false, true]]"));
        assert_eq!(both, format!("[{assumed}, {played}]"), "{question}");
    }
}

#[test]
fn each_report_says_how_it_was_made() {
    for call in [
        "census(born_by(1), outcome",
        "check(1..2, n -> true",
        "check_split(*, [*]",
        "check_split([*], g -> [g]",
    ] {
        assert!(run(&format!("{call})")).contains("laws of sums were assumed"), "{call}");
        assert!(
            run(&format!("{call}, play_out = true)")).contains("played out move by move"),
            "{call}"
        );
        assert_eq!(
            run(&format!("[{call}).played_out, {call}, play_out = true).played_out]")),
            "[false, true]"
        );
    }
}

#[test]
fn the_solvers_of_heaps_are_not_used_when_games_are_played_out() {
    let ask = |test: &str| run(&format!("check([kayles], R -> {test}, play_out = true).holds"));
    assert_eq!(ask("nim_values(R, 5) == [0, 1, 2, 3, 1, 4] and not period(R, 12).proved"), "true");
    assert!(ask("quotient(R, 4).order > 0").contains("cannot be played out"));
    // The solver would do this at once.
    assert_eq!(
        run(
            "check([1], n -> len(nim_values(kayles, 500)) > 0, timeout = 0.2, play_out = true).stopped"
        ),
        "1"
    );
}

#[test]
fn a_test_that_is_played_out_can_still_read_its_games() {
    check(
        r#"
        check([nim(2, 3)], g -> heaps(g + nim(1)) == [2, 3, 1] and len(summands(g + *)) == 2, play_out = \
            true).holds  =>  true
        check([domineering(2, 2)], g -> len(cells(g)) == 4 and text(form(g + g)) == "domineering(2, 2) + \
            domineering(2, 2)", play_out = true).holds  =>  true
        check(pairs(1..4), (a, b) -> outcome(top_entails(a, b)) == outcome(top_entails(b, a)), play_out = \
            true).holds  =>  true
        c = check([1], n -> true, play_out = true); form(nim(1) + nim(2))  =>  nim(1) + nim(2)"#,
    );
}
