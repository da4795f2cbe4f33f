//! Each ruleset's splits, symmetries and shortcuts, against its plain moves.

use std::collections::HashMap;
use uptimal::rulesets::domineering;
use uptimal::{Form, Game, Limits, Player};

/// The value by trying every move on the board as it is.
pub fn plain_value(form: &Form, seen: &mut HashMap<Form, Game>) -> Game {
    if let Some(&value) = seen.get(form) {
        return value;
    }
    let [left, right] = Player::BOTH
        .map(|p| form.options(p).iter().map(|x| plain_value(x, seen)).collect::<Vec<_>>());
    let value = Game::new(left, right);
    seen.insert(form.clone(), value);
    value
}

/// A drawing whose cells are drawn from `symbols`.
pub fn drawing(rng: &mut fastrand::Rng, (rows, columns): (usize, usize), symbols: &str) -> String {
    let symbols: Vec<char> = symbols.chars().collect();
    let mut row = |_| (0..columns).map(|_| symbols[rng.usize(..symbols.len())]).collect::<String>();
    (0..rows).map(&mut row).collect::<Vec<_>>().join("|")
}

/// `drawing` in the middle of a blocked board that is too large for a machine word.
pub fn on_wide_board(drawing: &str) -> String {
    let rows: Vec<String> = drawing.split('|').map(|row| format!("{:#^23}", row)).collect();
    format!("{0}|{1}|{0}", "#".repeat(23), rows.join("|"))
}

#[test]
fn domineering_shortcuts_keep_the_value() {
    let mut rng = fastrand::Rng::with_seed(1);
    for size in [(4, 4), (3, 5), (5, 3), (2, 9), (9, 2), (1, 12), (4, 5)].repeat(25) {
        let board = drawing(&mut rng, size, "....#");
        let expected = plain_value(&domineering(&board).unwrap(), &mut HashMap::new());
        assert_eq!(domineering(&board).unwrap().value(), expected, "{board}");
        assert_eq!(domineering(&on_wide_board(&board)).unwrap().value(), expected, "{board}");
    }
}

#[test]
fn a_part_too_large_for_a_word_has_its_plain_value() {
    let arms = [
        "#########.",
        "#########.",
        "#########.",
        "#########.",
        "#########.",
        "########..",
        ".........",
    ];
    let board = format!("{}#", arms.join("|"));
    let form = domineering(&board).unwrap();
    assert_eq!(form.value(), plain_value(&form, &mut HashMap::new()));
    assert_eq!(domineering((1, 1001)).unwrap().value(), Game::from(-500));
}

#[test]
fn domineering_has_its_published_values_on_any_number_of_threads() {
    // Winning Ways, chapter 5. Each size has its own tables, so each count of threads starts afresh.
    for (threads, size, value) in
        [(1, (5, 5), "0"), (2, (4, 5), "1"), (5, (5, 4), "-1"), (2, (3, 4), "-3/2")]
    {
        let found = Limits::default().threads(threads).run(|| domineering(size).unwrap().value());
        assert_eq!(found, Ok(crate::game(value)));
    }
}

#[test]
fn bad_boards_name_the_fault() {
    let message = |board: &str| domineering(board).unwrap_err().to_string();
    assert!(message("..|.").contains("row 2"));
    assert!(message("..|.z").contains("`z` in row 2, at b2"));
    assert!(domineering((100_000, 100_000)).unwrap_err().to_string().contains("limit"));
    assert_eq!(domineering("\n  ..\r\n  .#\n").unwrap(), domineering("..|.#").unwrap());
}
