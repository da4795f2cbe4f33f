//! The search on sums that mix rulesets and sizes of board, against canonical forms. Every board here is too large
//! for the search to replace it by its value.

use crate::boards::{drawing, on_wide_board};
use crate::definitions::{atoms, random_form};
use std::cmp::Ordering;
use uptimal::rulesets::*;
use uptimal::{Dyadic, Evaluator, Form, Game, Limits, Outcome, Player, Ruleset};

/// A seeded part. A form remembers its value, so a test that needs both makes it twice.
fn large_part(rng: &mut fastrand::Rng) -> Form {
    let (kind, is_wide, is_negated) = (rng.u8(..13), rng.u8(..4) == 0, rng.bool());
    let mut board = |size, symbols| {
        let board = drawing(rng, size, symbols);
        if is_wide { on_wide_board(&board) } else { board }
    };
    let part = match kind {
        0 => domineering(&board((4, 4), "..........#")),
        1 => domineering(&board((2, 9), "............#")),
        2 => clobber(&board((2, 5), "xo")),
        3 => cram(&board((3, 5), "..............#")),
        4 => nogo(&board((1, 8), ".")),
        5 => toads_and_frogs(&board((1, 11), "ttff..")),
        6 => konane(&board((3, 4), "xxoo.")),
        7 => amazons(&format!("x{}o", drawing(rng, (1, 6), "........xo"))),
        8 => domineering(&board((3, 5), "..........#")).map(|board| board.impartial()),
        9 => snort(&Graph::path(rng.usize(9..11)).unwrap(), &[0], &[]),
        10 => hackenbush_stalk(&drawing(rng, (1, 12), "lre")),
        11 => cannibal_clobber(&board((1, 8), "xo")),
        _ => {
            let options =
                [(3, 5), (2, 7)].map(|size| domineering(&board(size, ".........#")).unwrap());
            Ok(Form::new([options[0].clone(), nim([3u8])], [options[1].clone()]))
        }
    };
    if is_negated { -part.unwrap() } else { part.unwrap() }
}

/// A sum whose value is not known to it, the value, and so a small game that makes it close.
fn close_sum(seed: u64) -> (Form, Game) {
    let build = || {
        let mut rng = fastrand::Rng::with_seed(seed);
        let sum = large_part(&mut rng) + large_part(&mut rng);
        (sum, random_form(&mut rng, &atoms()[..14], 1).value())
    };
    let (sum, small) = build();
    let rest = small - Game::from(sum.value().mean());
    (build().0 + rest.into(), sum.value() + rest)
}

#[test]
fn the_search_of_a_close_mixed_sum_agrees_with_its_value() {
    let mut outcomes = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let (sum, value) = close_sum(seed);
        let threads = Limits::default().threads(1 + seed as usize % 3);
        let found = threads.run(|| Outcome::from_wins_first(|player| sum.wins_by_search(player)));
        assert_eq!(found, Ok(value.outcome()), "{sum}");
        outcomes.insert(value.outcome().to_string());
    }
    assert_eq!(outcomes.len(), 4);
}

#[test]
fn the_outcomes_of_the_parts_never_mislead() {
    let mut decided = 0;
    for seed in 100..260 {
        let build = || {
            let mut rng = fastrand::Rng::with_seed(seed);
            let twin = rng.clone();
            let sum =
                large_part(&mut rng) + large_part(&mut rng) + random_form(&mut rng, &atoms(), 0);
            if seed % 3 == 0 { sum - large_part(&mut twin.clone()) } else { sum }
        };
        for player in Player::BOTH {
            let found = build().wins_by_parts(player);
            assert!(
                found.is_none_or(|wins| wins == build().value().wins_first(player)),
                "{}",
                build()
            );
            decided += usize::from(found.is_some());
        }
    }
    assert!(decided > 30, "{decided}");
}

#[test]
fn games_whose_values_are_out_of_reach_are_decided_and_compared() {
    let board = |rows, columns| domineering((rows, columns)).unwrap();
    let number = |number: i64| Form::from(Game::from(number));
    for (sum, outcome) in [
        (board(9, 9) + number(100), Outcome::L),
        (board(128, 128) - number(100_000), Outcome::R),
        (board(7, 8) + board(8, 7), Outcome::P),
        (board(10, 10) - board(10, 10) + nim([1u8]), Outcome::N),
        (
            clobber((9, 9)).unwrap()
                + cram((9, 9)).unwrap()
                + Game::from(Dyadic::new(1, 40)).into(),
            Outcome::L,
        ),
        (konane((8, 8)).unwrap() + fission((9, 9)).unwrap() - number(200), Outcome::R),
        (Form::new([board(9, 9)], [board(8, 8)]) + number(100), Outcome::L),
        // The first board is zero.
        (board(4, 13) + clobber((4, 5)).unwrap(), Outcome::N),
    ] {
        assert_eq!(sum.outcome(), outcome, "{sum}");
    }
    assert_eq!(board(8, 8).compare(&number(1000)), Some(Ordering::Less));
    assert_eq!(board(7, 7).compare(&number(0)), None);
    assert_eq!(board(4, 13).compare(&number(0)), Some(Ordering::Equal));
    assert_eq!((board(9, 9) + number(1)).compare(&board(9, 9)), Some(Ordering::Greater));
}

/// With no room to number lists of parts, many sums on one line of play have one key.
#[test]
fn sums_that_share_a_key_are_no_cycle() {
    let build =
        || domineering((4, 6)).unwrap() + clobber((2, 6)).unwrap() + clobber((3, 4)).unwrap();
    let sum = build() - Game::from(build().value().mean()).into();
    let found = Limits::default().threads(1).frugal().run(|| sum.wins_by_search(Player::Left));
    assert_eq!(found, Ok(sum.value().wins_first(Player::Left)));
}

/// Left passes for ever, on a board that says that it is large.
struct SizedOn;

impl Ruleset for SizedOn {
    type Position = ();
    type Move = &'static str;

    fn moves(&self, (): &(), by: Player, mut visit: impl FnMut(&'static str, ())) {
        if by == Player::Left {
            visit("pass", ());
        }
    }

    fn size(&self, (): &()) -> Option<usize> {
        Some(100)
    }
}

#[test]
fn a_size_does_not_let_a_loopy_game_cancel() {
    let on = Evaluator::new(SizedOn).form(());
    let searched = Limits::default().run(|| (on.clone() - on.clone()).wins_by_search(Player::Left));
    assert!(matches!(searched, Err(uptimal::Error::Cycle(_))), "{searched:?}");
}
