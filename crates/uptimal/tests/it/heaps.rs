//! The theorems of heap games against plain play.

use crate::boards::plain_value;
use crate::game;
use std::collections::{BTreeSet, HashMap};
use uptimal::rulesets::*;
use uptimal::{Form, Game, Period, Periodicity, Player};

fn games() -> Vec<HeapGame> {
    let codes = [".137", ".77", ".07", "4.7", ".3F", ".1(26)", ".51", "8.3", ".156"]
        .map(|code| HeapGame::octal(code).unwrap());
    let named = [
        HeapGame::laskers_nim(),
        HeapGame::grundys_game(),
        HeapGame::subtraction(&[2, 5, 7]).unwrap(),
    ];
    codes.into_iter().chain(named).collect()
}

fn assert_plays_plainly(form: &Form, seen: &mut HashMap<Form, Game>) {
    let value = plain_value(form, seen);
    assert_eq!(form.outcome(), value.outcome(), "{form}");
    let moves = form.moves(Player::Left);
    let expected: BTreeSet<String> = moves
        .iter()
        .filter(|m| plain_value(&m.result(), seen) >= Game::zero())
        .map(|m| m.to_string())
        .collect();
    assert_eq!(
        form.winning_move(Player::Left).is_some_and(|m| expected.contains(&m.to_string())),
        !expected.is_empty(),
        "{form}"
    );
    assert_eq!(
        form.winning_moves(Player::Left).iter().map(|m| m.to_string()).collect::<BTreeSet<_>>(),
        expected,
        "{form}"
    );
    assert_eq!(form.value(), value, "{form}");
}

#[test]
fn heap_games_play_as_their_moves_say() {
    let mut rng = fastrand::Rng::with_seed(1);
    for heap_game in
        games().into_iter().chain([HeapGame::partizan_subtraction(&[1, 3], &[2, 3]).unwrap()])
    {
        let mut seen = HashMap::new();
        for rest in ["0", "*", "^", "1/2", "0"] {
            assert_plays_plainly(
                &(heap_game.position([rng.u64(..9), rng.u64(..6)]) + game(rest).into()),
                &mut seen,
            );
        }
    }
}

#[test]
fn closed_forms_play_as_their_moves_say() {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(2), HashMap::new());
    for _ in 0..150 {
        let heaps: Vec<u64> = (0..rng.usize(1..5)).map(|_| rng.u64(..6)).collect();
        let coins: BTreeSet<u64> = (0..rng.usize(1..6)).map(|_| rng.u64(..13)).collect();
        let forms = [
            wythoff(rng.u64(..22), rng.u64(..22)),
            moore(rng.usize(1..4), heaps).unwrap(),
            welter(coins).unwrap(),
            fibonacci_nim(rng.u64(..50), Some(rng.u64(..30)).filter(|_| rng.bool())),
        ];
        for form in forms {
            assert_plays_plainly(&(form + Game::nimber(rng.u8(..3) / 2).into()), &mut seen);
        }
    }
}

#[test]
fn winning_moves_that_repeat_with_the_period_are_all_found() {
    for (heap_game, heap) in [
        (HeapGame::kayles(), 700),
        (HeapGame::dawsons_chess(), 901),
        (HeapGame::octal(".B7").unwrap(), 100),
    ] {
        assert!(heap_game.period(None).unwrap().proved().is_some());
        let form = heap_game.position([heap]);
        let expected =
            form.options(Player::Left).into_iter().filter(|option| option.value() == Game::zero());
        let found = form.winning_moves(Player::Left);
        let names = |forms: &mut dyn Iterator<Item = Form>| {
            forms.map(|form| form.to_string()).collect::<Vec<_>>()
        };
        assert_eq!(names(&mut found.iter().map(|m| m.result())), names(&mut expected.into_iter()));
    }
}

#[test]
fn huge_heaps_have_a_winning_move_at_once() {
    let trillion = 1_000_000_000_000;
    let periodic = [
        HeapGame::kayles(),
        HeapGame::laskers_nim(),
        HeapGame::octal("0.(3)").unwrap(),
        HeapGame::subtraction(&[1, 2]).unwrap(),
    ];
    let others = [
        wythoff(trillion, 5),
        moore(2, [trillion, 7, 9]).unwrap(),
        welter([3, trillion]).unwrap(),
        fibonacci_nim(trillion, None),
    ];
    for form in periodic
        .iter()
        .flat_map(|game| [game.position([trillion]), game.position([trillion, 2 * trillion + 3])])
        .chain(others)
    {
        let winning = form.winning_move(Player::Left).unwrap_or_else(|| panic!("{form}"));
        assert!(
            !winning.result().wins_first(Player::Right)
                && winning.result().winning_move(Player::Right).is_none(),
            "{form}"
        );
    }
}

#[test]
fn proved_periods_are_the_least_and_hold_far_beyond_their_proofs() {
    let mut proved = 0;
    for code in (1..0o1000).map(|digits| format!(".{digits:03o}")) {
        let heap_game = HeapGame::octal(&code).unwrap();
        let Periodicity::Proved { period: Period { period, preperiod, .. }, through, .. } =
            heap_game.period(Some(300)).unwrap()
        else {
            continue;
        };
        proved += 1;
        let mut values: Vec<u64> = Vec::new();
        for heap in 0..4 * through {
            let value = |option: &Form| {
                option
                    .as_heaps()
                    .unwrap()
                    .1
                    .iter()
                    .fold(0, |sum, part| sum ^ values[usize::try_from(part).unwrap()])
            };
            let options: BTreeSet<u64> =
                heap_game.position([heap]).options(Player::Left).iter().map(value).collect();
            values.push((0..).find(|value| !options.contains(value)).unwrap());
        }
        let holds = |from: u64, p: u64| {
            values[from as usize..].iter().zip(&values[(from + p) as usize..]).all(|(a, b)| a == b)
        };
        assert!(holds(preperiod, period) && (1..period).all(|p| !holds(preperiod, p)), "{code}");
        assert!(preperiod == 0 || !holds(preperiod - 1, period), "{code}");
        assert!(
            heap_game.period(Some(through)).unwrap().proved().is_some()
                && heap_game.period(Some(through - 1)).unwrap().proved().is_none(),
            "{code}"
        );
    }
    assert!(proved > 200);
}

#[test]
fn a_pattern_that_is_only_seen_is_not_called_proved() {
    let Periodicity::Unproved { through: 300, observed: Some(seen), .. } =
        HeapGame::octal(".3F").unwrap().period(Some(300)).unwrap()
    else {
        panic!()
    };
    assert_eq!((seen.period, seen.saltus), (6, 3));
    assert!(matches!(
        HeapGame::grundys_game().period(Some(5000)),
        Ok(Periodicity::Unproved { observed: None, .. })
    ));
}
