//! The searches that count moves and that add atomic weights, against canonical forms.
//!
//! The engine is asked directly, so that no board is first split, cropped or replaced by its value. Each board is
//! played beside the games that make it closest, where a bound that is too bold by the least amount gives a wrong
//! winner.

use crate::boards::drawing;
use crate::game;
use std::collections::HashMap;
use uptimal::{Form, Game, Limits, Player, rulesets};
use uptimal_rules::games::{amazons::amazons, clobber, domineering::domineering, nogo::nogo};
use uptimal_rules::ruleset::{Hashable, Opening, Position, Targets};
use uptimal_solvers::engines;
use uptimal_solvers::search::Effort;

fn assert_winners(sum: &[(&Position, bool)], value: Game, rest: Game) {
    for player in Player::BOTH {
        let found = engines::wins_first(sum, rest, player, Effort::ANY).unwrap().unwrap();
        let names: Vec<_> = sum.iter().map(|(part, negated)| (part.to_string(), negated)).collect();
        assert_eq!(found, (value + rest).wins_first(player), "{player} in {names:?} + {rest}");
    }
}

/// Beside every integer from below one stop to above the other, and each stop with something small or hot.
fn assert_counts_hold(board: &Position, rng: &mut fastrand::Rng) {
    let negated = rng.bool();
    let value = Form::from(board.clone()).value().times(if negated { -1 } else { 1 });
    let [left, right] = Player::BOTH.map(|first| value.stop(first));
    let mut integer: uptimal::Integer = right.floor() - 1;
    while integer <= left.floor() + 1 {
        assert_winners(&[(board, negated)], value, -Game::from(integer.clone()));
        integer += 1;
    }
    let others = ["0", "*", "^", "v", "^^*", "1/4", "-1/2", "{1|0}", "{0|-2}", "+-4", "{0||0|-1}"];
    for stop in [left, right] {
        let rest = game(others[rng.usize(..others.len())]) - Game::from(stop);
        assert_winners(&[(board, negated)], value, rest);
    }
}

#[test]
fn counts_of_domineering_hold() {
    let mut rng = fastrand::Rng::with_seed(1);
    let words = [((4, 5), "........#"), ((5, 5), ".....#"), ((6, 6), "..#"), ((8, 8), ".#")];
    let wider = [((3, 13), "...#"), ((12, 4), "..#"), ((9, 9), "..###"), ((5, 14), ".#")];
    for (size, symbols) in [words, wider].concat().repeat(20) {
        let board = drawing(&mut rng, size, symbols);
        // One large region would take too long to evaluate.
        if is_quick(&rulesets::domineering(&board).unwrap()) {
            assert_counts_hold(&domineering(board.as_str().into()).unwrap(), &mut rng);
        }
    }
}

/// A count that is too bold may be so on few boards, and seldom decides a search. So here it is asked by itself, of
/// many.
fn assert_counts_alone_hold<P: Hashable>(board: &Position) {
    let rules = board.shared().typed::<P>().unwrap();
    let Some(Opening { tactics, board: mut at }) = rules.opening(board.at().get()) else { return };
    let Ok(value) = Form::from(board.clone()).value_within(uptimal::limits::Turn::of(1000)) else {
        return;
    };
    for player in Player::BOTH {
        let value = player.view(value);
        let stop = i32::try_from(value.stop(Player::Left).floor()).unwrap();
        for (target, is_favourite) in (stop - 1..=stop + 1).flat_map(|n| [(n, false), (n, true)]) {
            let targets = Targets { to_win: target, to_lose: target };
            let wins = (value - Game::from(target)).wins_first(Player::Left);
            let count = tactics.count(&mut at.clone(), targets, is_favourite);
            assert_ne!(count, Some(!wins), "{player} in {board}, who must make {target}");
        }
        tactics.pass(&mut at);
    }
}

#[test]
fn counts_alone_hold_on_many_small_boards() {
    let mut rng = fastrand::Rng::with_seed(6);
    let sizes =
        [((4, 4), "....#"), ((4, 5), "...#"), ((5, 4), "..#"), ((5, 5), "...##"), ((3, 7), "...#")];
    for (size, symbols) in sizes.repeat(2000) {
        let board = domineering(drawing(&mut rng, size, symbols).as_str().into());
        assert_counts_alone_hold::<[u64; 1]>(&board.unwrap());
    }
    for _ in 0..1000 {
        let boards = [
            nogo(drawing(&mut rng, (4, 4), "...xxoo#").as_str().into()),
            amazons(drawing(&mut rng, (4, 4), "...#####xo").as_str().into()),
        ];
        boards.iter().flatten().for_each(assert_counts_alone_hold::<[u64; 3]>);
    }
}

fn is_quick(form: &Form) -> bool {
    form.value_within(uptimal::limits::Turn::of(50_000)).is_ok()
}

#[test]
fn counts_of_nogo_hold() {
    let mut rng = fastrand::Rng::with_seed(2);
    let sizes =
        [((3, 4), "......xo"), ((4, 4), "....xxo"), ((4, 5), "...xo#"), ((5, 5), "...xxoo")];
    for (size, symbols) in sizes.repeat(25) {
        let legal =
            std::iter::repeat_with(|| nogo(drawing(&mut rng, size, symbols).as_str().into()));
        let board = legal.flatten().next().unwrap();
        if is_quick(&board.clone().into()) {
            assert_counts_hold(&board, &mut rng);
        }
    }
}

#[test]
fn counts_of_amazons_hold() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (size, symbols) in
        [((3, 3), "......#xo"), ((3, 5), "....###xo"), ((5, 5), "....######xo")].repeat(40)
    {
        let board = amazons(drawing(&mut rng, size, symbols).as_str().into()).unwrap();
        if is_quick(&board.clone().into()) {
            assert_counts_hold(&board, &mut rng);
        }
    }
}

/// Strips this long have parts whose canonical forms the search does without.
#[test]
fn atomic_weights_of_strips_hold() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut strip = |length: usize| {
        let mut is_left = false;
        let stone = |_| {
            is_left ^= rng.u8(..5) > 0;
            if is_left { 'x' } else { 'o' }
        };
        // Boards of one size have the same rules.
        let stones: String = (0..length).map(stone).collect();
        clobber::clobber(format!("{stones:.<20}").as_str().into()).unwrap()
    };
    for round in 0..40 {
        let (long, short) = (strip(14 + round % 7), strip(2 + round % 6));
        let value = Form::from(long.clone()).value() - Form::from(short.clone()).value();
        let weight = value.atomic_weight().unwrap().mean().floor();
        for (ups, other) in
            (-2..=2).flat_map(|ups| ["0", "*", "*2", "{0|v*}"].map(|other| (ups, other)))
        {
            let rest = Game::ups(ups) - Game::ups(weight.clone()) + game(other);
            assert_winners(&[(&long, false), (&short, true)], value, rest);
        }
    }
}

#[test]
fn published_results_hold_at_any_number_of_threads() {
    let ups = |count: usize| Form::from(Game::ups(count));
    for threads in 1..=3 {
        let run = Limits::default().threads(threads).run(|| {
            // Chen and others, and Folkersen and others.
            assert!(rulesets::clobber((1, 44 + 2 * threads)).unwrap().wins_first(Player::Left));
            let copies = 14 + threads;
            let strip = rulesets::clobber(&"xxo".repeat(copies)).unwrap();
            assert_eq!((strip - ups(copies.div_ceil(2))).outcome().to_string(), "P");
            // Du, Wei and Müller.
            let (size, outcome) = [((3, 6), "N"), ((4, 4), "P"), ((6, 3), "N")][threads - 1];
            assert_eq!(rulesets::nogo(size).unwrap().outcome().to_string(), outcome);
        });
        run.unwrap();
    }
}

#[test]
fn the_reductions_of_cram_keep_its_nim_value() {
    fn by_mex(empty: u64, known: &mut HashMap<u64, u32>) -> u32 {
        if let Some(&value) = known.get(&empty) {
            return value;
        }
        let dominoes = (0..48).flat_map(|cell| [3u64 << cell, 0x101 << cell]);
        let fitting = dominoes.filter(|domino| empty & domino == *domino);
        let options = fitting.fold(0u32, |seen, domino| seen | 1 << by_mex(empty ^ domino, known));
        *known.entry(empty).or_insert(options.trailing_ones())
    }
    let mut rng = fastrand::Rng::with_seed(5);
    for size in [(4, 6), (5, 5), (6, 5)].repeat(20) {
        let board = drawing(&mut rng, size, "..#");
        let row = |row: &str| row.chars().fold(0, |row, cell| row << 1 | u64::from(cell == '.'));
        let empty = board.split('|').fold(0, |rows, text| rows << 8 | row(text));
        let expected = Game::nimber(by_mex(empty, &mut HashMap::new()));
        assert_eq!(rulesets::cram(&board).unwrap().value(), expected, "{board}");
    }
}
