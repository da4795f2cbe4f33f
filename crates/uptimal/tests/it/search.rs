//! Win/loss search against canonical forms.

use crate::boards::{drawing, positions};
use crate::definitions::{atoms, random_form};
use uptimal::rulesets::*;
use uptimal::{Form, Game, Limits, Player};

/// The search goes first, while no value is known.
fn assert_search_agrees(sum: &Form) {
    let found = Player::BOTH.map(|player| sum.wins_by_search(player));
    assert_eq!(found, Player::BOTH.map(|player| sum.value().wins_first(player)), "{sum}");
}

#[test]
fn search_agrees_with_values_beside_any_game() {
    let (mut rng, atoms) = (fastrand::Rng::with_seed(1), atoms());
    // A second copy gives the value, so that the rest can be chosen to make the game close.
    for (form, copy) in positions(4, 6).into_iter().zip(positions(4, 6)) {
        let balance = Form::from(Game::from(-copy.value().mean()));
        assert_search_agrees(
            &(form + balance + random_form(&mut rng, &atoms[..14], 1).value().into()),
        );
    }
}

#[test]
fn search_agrees_with_values_on_sums_that_mix_rulesets() {
    let (mut rng, mut forms) = (fastrand::Rng::with_seed(2), positions(5, 3));
    rng.shuffle(&mut forms);
    for pair in forms.chunks_exact(2) {
        assert_search_agrees(&(pair[0].clone() - pair[1].clone()));
    }
}

#[test]
fn the_bounds_of_domineering_are_sound() {
    let mut rng = fastrand::Rng::with_seed(3);
    for size in [(5, 5), (4, 6), (6, 4), (3, 8), (2, 11)].repeat(30) {
        let board = drawing(&mut rng, size, "......#");
        let value = domineering(&board).unwrap().value();
        for halves in -2..=2 {
            let near = Game::from(value.mean().floor())
                + Game::from(halves / 2)
                + crate::game("{1|0}").times(halves % 2);
            assert_search_agrees(&(domineering(&board).unwrap() - near.into()));
        }
    }
}

#[test]
fn published_outcomes_hold_at_any_number_of_threads() {
    // Breuker, Uiterwijk and van den Herik for Domineering; Lemoine and Viennot for Cram.
    for (threads, size, outcome) in
        [(1, (6, 6), "N"), (2, (7, 7), "N"), (4, (6, 7), "L"), (3, (4, 13), "P")]
    {
        let found = Limits::default().threads(threads).run(|| domineering(size).unwrap().outcome());
        assert_eq!(found.unwrap().to_string(), outcome, "{size:?}");
    }
    for (threads, size, value) in [(1, (4, 5), 2u8), (2, (3, 9), 1), (4, (5, 6), 2)] {
        assert_eq!(
            Limits::default().threads(threads).run(|| cram(size).unwrap().value()),
            Ok(Game::nimber(value))
        );
    }
}

#[test]
fn winning_moves_are_found_where_values_are_out_of_reach() {
    let sum = domineering((7, 7)).unwrap() + nim([3u8, 3]);
    let winning = sum.winning_move(Player::Left).unwrap();
    assert!(winning.part() == 0 && !winning.result().wins_first(Player::Right));
}
