//! `uptimal play`.

use crate::{stdout, uptimal};

fn played(arguments: &[&str], typed: &str) -> String {
    stdout(uptimal(&[&["play"], arguments].concat()).write_stdin(typed).assert().success())
}

fn assert_in_order(transcript: &str, pieces: &[&str]) {
    pieces.iter().fold(transcript, |rest, piece| {
        rest.split_once(piece).unwrap_or_else(|| panic!("{piece} in {transcript}")).1
    });
}

#[test]
fn the_computer_punishes_a_blunder() {
    let transcript = played(&["nim(1, 2)"], "hint\n2 to 0\n");
    assert_in_order(
        &transcript,
        &["heap 2: 2  o o", "You win by 2 to 1.", "Right plays 1 to 0.", "Right wins."],
    );
    assert_in_order(
        &played(&["nim(1, 2)", "--misere"], "2 to 1\n1 to 0\n"),
        &["Right plays 1 to 0", "Right wins."],
    );
}

#[test]
fn a_heap_is_picked_by_its_number() {
    let transcript = played(&["nim(3, 3, 3)", "--two-players"], "2: 3 to 1\nHeap 3: 3 to 0\n");
    assert_in_order(&transcript, &["nim(3, 1, 3)", "nim(3, 1, 0)"]);
}

#[test]
fn moves_with_like_names_are_told_apart() {
    let long =
        "pad = [1 for i in 1..40]; ruleset(s -> [pad + [k] for k in 0..(s[-1] - 1)])(pad + [2])";
    assert_in_order(&played(&[long], "hint\n#1\n"), &["You win by", " #1.", "Left wins."]);
    let cased =
        r#"ruleset(s -> if s == "x" then ["ab", "AB"] else if s == "ab" then [""] else [])("x")"#;
    assert!(played(&[cased], "\"x\" to \"AB\"\n").contains("Left wins."));
}

#[test]
fn a_lost_computer_makes_the_game_last() {
    assert!(played(&["nim(4, 4)", "--first", "right"], "").contains("Right plays 4 to 3"));
}

#[test]
fn a_sum_has_values_undo_and_forgiving_moves() {
    let transcript = played(
        &["domineering(2, 2) + nim(2)", "--two-players"],
        "values\nundo\nz9\nA2 a1\n2\n2: 2 to 1\nundo\nundo\nquit\n",
    );
    assert_in_order(
        &transcript,
        &[
            "(value +-1)",
            "(value *2)",
            "no move of yours",
            "`z9` is not a move",
            "1 # .",
            "That could be: 2: 2 to 0, 2: 2 to 1",
            "(value *)",
            "Left> ",
            "Right> ",
            "1 . .",
            "Left> ",
        ],
    );
}

#[test]
fn a_position_too_large_to_solve_is_still_played() {
    let transcript =
        played(&["amazons(8, 8)", "--as", "right", "--first", "left", "--timeout", "0.05"], "");
    assert_in_order(&transcript, &["too large to solve", "Left plays", "Right> "]);
}

#[test]
fn a_won_loopy_game_is_brought_to_its_end() {
    let game = "ruleset(left = n -> [n] + [n - 1 for k in [1] if n > 0], right = n -> [n for k in [1] if n > 0])(3)";
    let transcript =
        played(&[game, "--as", "right", "--first", "left"], "3 to 3\n2 to 2\n1 to 1\n");
    assert_in_order(
        &transcript,
        &["Left plays 3 to 2", "Left plays 2 to 1", "Left plays 1 to 0", "Left wins."],
    );
}

#[test]
fn an_entailing_move_must_be_answered() {
    let transcript = played(&["top_entails(3, 5)", "--two-players"], "3 to 2\nmoves\n");
    assert!(transcript.contains("Right> 2 to 1, entailing, 2 to 1 + 1\n"), "{transcript}");
}

#[test]
fn a_box_earns_another_move_and_the_points_decide() {
    let board = r#"dots_and_boxes(1, 2, "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2")"#;
    assert_in_order(
        &played(&[board], "values\nb2 b1\nundo\nb1-b2\nc1-c2\n"),
        &[
            "With best play Left wins by 2.",
            "Left 1, Right 0",
            "Left 0, Right 0",
            "The game is over, and Left wins by 2.",
        ],
    );
}

#[test]
fn a_ko_cannot_be_retaken_at_once() {
    assert_in_order(
        &played(&[r#"go("xO.o")"#, "--two-players"], "hint\nc1\nb1\npass\nb1\n"),
        &[
            "The score depends on a ko. A guess is c1.",
            "x . X o",
            "the ko rule forbids",
            "Left wins by 1.",
        ],
    );
}
