//! Stops, up-brackets, means, temperatures and inquiries by search, against canonical forms.

use crate::boards::drawing;
use crate::game;
use uptimal::limits::{self, Turn};
use uptimal::rulesets::*;
use uptimal::{Bounds, Dyadic, Error, Form, Game, Inquiry, Limits, Moves, Player, Proved};

/// Boards whose values are just too dear to come before a search starts, alone and in sums.
fn dear_games(seed: u64) -> Vec<Form> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut holed = |(rows, columns): (usize, usize), holes: usize| {
        let mut cells = vec!["."; rows * columns];
        cells[..holes].fill("#");
        rng.shuffle(&mut cells);
        domineering(&cells.chunks(columns).map(<[_]>::concat).collect::<Vec<_>>().join("|"))
            .unwrap()
    };
    let mut forms: Vec<Form> = ["0", "3/64", "{5/8|-1/4}", "Tiny(1/2)"]
        .map(|beside| holed((5, 6), 3) + game(beside).into())
        .into();
    forms.extend([
        -holed((3, 10), 1) + nim([5u8, 2]),
        holed((4, 7), 2) + clobber("xoxoxxo").unwrap(),
        holed((6, 5), 3) - domineering((3, 4)).unwrap(),
        Form::new([holed((5, 6), 3)], [game("-3/2").into()]),
        amazons(["x...|....|...o", "..x.|o...|...."][seed as usize % 2]).unwrap(),
        clobber(&drawing(&mut rng, (3, 5), "xo")).unwrap() + game("^^^*").into(),
    ]);
    forms
}

fn allows(bounds: &Bounds, number: &Dyadic) -> bool {
    bounds.low.as_ref().is_none_or(|low| low <= number)
        && bounds.high.as_ref().is_none_or(|high| number <= high)
}

#[test]
fn what_searches_measure_is_what_the_value_has() {
    let mut searched = 0;
    for form in dear_games(1) {
        let stops = Player::BOTH.map(|first| form.stop(first));
        let kinds = (form.is_number(), form.is_infinitesimal(), form.up_bracket());
        searched += usize::from(form.value_within(Turn::of(1000)).is_err());
        let bounds = [form.mean_bounds(), form.temperature_bounds()];
        let heat = [form.mean(), form.temperature()];
        let value = form.value();
        assert_eq!(stops, Player::BOTH.map(|first| value.stop(first)), "{form}");
        assert_eq!(
            kinds,
            (value.as_number().is_some(), value.is_infinitesimal(), value.up_bracket()),
            "{form}"
        );
        assert_eq!(heat, [value.mean(), value.temperature()], "{form}");
        assert!(allows(&bounds[0], &heat[0]) && allows(&bounds[1], &heat[1]), "{form}");
        assert_eq!(bounds, [form.mean_bounds(), form.temperature_bounds()], "{form}");
    }
    assert!(searched >= 4, "only {searched} did without their values");
}

#[test]
fn symmetry_and_sums_give_what_no_value_could() {
    let [square, oblong, all_small] =
        [domineering((11, 11)), domineering((10, 11)), clobber((8, 8))].map(Result::unwrap);
    let sum = square + game("{4|1}").into() + oblong.clone() - oblong + all_small.clone();
    assert_eq!(sum.mean(), Dyadic::new(5, 1));
    assert_eq!(sum.mean_bounds(), Dyadic::new(5, 1).into());
    assert_eq!((all_small + game("{3/8|-1}").into()).stop(Player::Left), Dyadic::new(3, 3));
}

#[test]
fn a_board_that_is_nearly_symmetric_is_not_taken_for_its_own_negative() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut unbalanced = 0;
    for _ in 0..60 {
        let board = domineering(&drawing(&mut rng, (4, 4), "..........#")).unwrap();
        assert!(allows(&board.mean_bounds(), &board.value().mean()), "{board}");
        unbalanced += usize::from(!board.value().mean().is_zero());
    }
    assert!(unbalanced > 10);
}

#[test]
fn a_cycle_is_reported_though_a_search_would_not_meet_it() {
    let sum = Form::new([], [Form::over()]) + clobber("xoxoxo").unwrap() + Game::from(100).into();
    assert!(matches!(Limits::default().run(|| sum.stop(Player::Left)), Err(Error::Cycle(_))));
    assert!(matches!(Limits::default().run(|| sum.mean_bounds()), Err(Error::Cycle(_))));
}

fn labels(moves: &Moves) -> Vec<String> {
    moves.iter().map(|winning| winning.to_string()).collect()
}

/// Gives how many first moves it has settled.
fn assert_true(proved: &Proved, value: Game, winning: &[Vec<String>; 2]) -> usize {
    let (form, mut settled) = (proved.form(), 0);
    assert!(proved.outcome().is_none_or(|outcome| outcome == value.outcome()), "{form}");
    assert!(allows(&proved.mean(), &value.mean()), "{form}");
    assert!(allows(&proved.temperature(), &value.temperature()), "{form}");
    for (player, winning) in Player::BOTH.into_iter().zip(winning) {
        assert!(proved.wins_first(player).is_none_or(|wins| wins == value.wins_first(player)));
        assert!(allows(&proved.stop(player), &value.stop(player)), "{form}");
        assert!(proved.winning_moves(player).is_none_or(|moves| labels(moves) == *winning));
        for (first, wins) in proved.first_moves(player).into_iter().flatten() {
            assert!(
                wins.is_none_or(|wins| wins == winning.contains(&first.to_string())),
                "{first} in {form}"
            );
            settled += usize::from(wins.is_some());
        }
    }
    settled
}

#[test]
fn all_that_an_inquiry_proves_on_its_way_is_true() {
    let (mut stops, mut settled) = (0, 0);
    for form in dear_games(2) {
        let (mut inquiry, mut stages) = (Inquiry::new(form.clone()), Vec::new());
        while inquiry.advance() {
            stages.push(inquiry.proved().clone());
        }
        let value = form.value();
        let winning = Player::BOTH.map(|player| {
            let moves = form.moves(player);
            let wins =
                moves.iter().filter(|first| !first.result().value().wins_first(player.opponent()));
            wins.map(|first| first.to_string()).collect()
        });
        settled +=
            stages.iter().map(|proved| assert_true(proved, value, &winning)).max().unwrap_or(0);
        stops +=
            usize::from(stages.iter().any(|proved| proved.stop(Player::Right).exact().is_some()));
        assert_true(inquiry.proved(), value, &winning);
        assert_eq!(inquiry.proved().value(), Some(value));
    }
    assert!(
        stops >= 4 && settled >= 40,
        "before the values came: {stops} stops and {settled} moves"
    );
}

#[test]
fn one_player_s_hard_question_does_not_hold_up_the_other_s() {
    // Right wins at once by moving to -100, and Left must move to a board that is out of reach.
    let hard = domineering((11, 12)).unwrap();
    let mut inquiry = Inquiry::new(Form::new([hard], [Game::from(-100).into()]));
    let before = limits::steps();
    while inquiry.proved().winning_moves(Player::Right).is_none() {
        assert!(inquiry.advance() && limits::steps() - before < 5_000_000);
    }
    assert_eq!(labels(inquiry.proved().winning_moves(Player::Right).unwrap()), ["to -100"]);
    assert_eq!(inquiry.proved().wins_first(Player::Left), None);
}

#[test]
fn moves_that_are_too_many_to_list_are_not_looked_up() {
    let star = Form::from(Game::nimber(1u64 << 40));
    for heap in [nim([1u64 << 20]), -nim([1u64 << 40]), star] {
        let mut proved = Proved::new(domineering((11, 12)).unwrap() + heap);
        let before = limits::steps();
        proved.look_up(Player::Left);
        assert!(proved.first_moves(Player::Left).is_none());
        assert!(limits::steps() - before < 100_000, "{}", proved.form());
    }
}

#[test]
fn an_inquiry_gives_the_facts_that_come_at_once_beside_a_board_that_is_out_of_reach() {
    let board = || domineering((9, 9)).unwrap();
    let after_a_while = |form: Form, is_enough: fn(&Proved) -> bool| {
        let mut inquiry = Inquiry::new(form);
        (0..100).any(|_| inquiry.advance() && is_enough(inquiry.proved()))
    };
    let switch = || board() + "{101|-99}".parse::<Form>().unwrap();
    assert!(after_a_while(switch(), |proved| proved.mean().exact() == Some(&1.into())));
    assert!(after_a_while(board() - board(), |proved| proved.value() == Some(Game::zero())));
    assert!(after_a_while(board() + Form::on(), |proved| proved.is_loopy()));
}

#[test]
fn stops_are_found_beside_a_switch() {
    // The Left stop of this board is 1, and it is its own negative.
    let board = domineering((6, 6)).unwrap();
    let sum = board + "{100|-100}".parse::<Form>().unwrap();
    assert_eq!(sum.stop(Player::Left), 99.into());
}
