//! Go endgames: the sum of the regions, against play on the whole board.

use fastrand::Rng;
use std::collections::HashMap;
use uptimal::grid::Cell;
use uptimal::scoring::{Go, Point, Sgf, Worth};
use uptimal::{Dyadic, Evaluator, Form, Game, Outcome, Player, Ruleset};

/// A board on which no group lacks a liberty, with a few `open` points of which some have mortal stones.
fn random(rng: &mut Rng, rows: usize, columns: usize, open: usize) -> Go {
    loop {
        let mut cells: Vec<char> =
            (0..rows * columns).map(|_| ['x', 'x', 'o'][rng.usize(..3)]).collect();
        for _ in 0..open {
            cells[rng.usize(..rows * columns)] =
                ['.', '.', '.', '.', '.', 'X', 'O', 'O'][rng.usize(..8)];
        }
        let go =
            Go::new(&cells.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("|"))
                .unwrap();
        if go.value().is_ok() {
            return go;
        }
    }
}

/// The moves outside the territories, by plain play on the board.
fn moves(go: &Go, by: Player) -> Vec<(Cell, Go)> {
    let open = go.owners().into_iter().enumerate().filter(|(_, owner)| owner.is_none());
    open.filter_map(|(index, _)| Some((go.cell(index), go.after(by, go.cell(index))?))).collect()
}

/// The value of the whole board less its count, when `held` may not capture with a stone that stays mortal.
fn unsplit(go: &Go, held: Player, known: &mut HashMap<String, Game>) -> Game {
    if let Some(&game) = known.get(&go.drawing()) {
        return game;
    }
    let [left, right] = Player::BOTH.map(|by| {
        let is_allowed = |(cell, after): &(Cell, Go)| {
            let stone = after.points()[cell.row * go.columns() + cell.column];
            by != held || after.prisoners() == go.prisoners() || stone == Point::Immortal(by)
        };
        let value = |(_, after): (Cell, Go)| {
            unsplit(&after, held, known) + (after.count() - go.count()).into()
        };
        moves(go, by).into_iter().filter(is_allowed).map(value).collect::<Vec<_>>()
    });
    *known.entry(go.drawing()).or_insert(Game::new(left, right))
}

#[test]
fn the_regions_add_up_to_the_whole_board() {
    let (mut rng, mut sums, mut kos) = (Rng::with_seed(1), 0, 0);
    for round in 0..250 {
        let go = random(&mut rng, 2 + round % 2, 4 + round % 3, 7);
        let [low, high] =
            Player::BOTH.map(|held| unsplit(&go, held, &mut HashMap::new()) + go.count().into());
        match go.value().unwrap() {
            Some(value) => assert!(low <= value && value <= high, "{go}"),
            None => assert!(low < high, "{go}"),
        }
        assert_eq!(go.negative().value().unwrap(), go.value().unwrap().map(|value| -value));
        sums += usize::from(low == high && go.regions().len() > 1);
        kos += usize::from(low != high);
    }
    assert!(sums > 60 && kos > 15, "{sums} {kos}");
}

/// A board with every capture allowed, beside a short game that takes its points.
struct Beside;

impl Ruleset for Beside {
    type Position = (Go, Game);
    type Move = &'static str;

    fn moves(
        &self,
        (go, rest): &(Go, Game),
        by: Player,
        mut visit: impl FnMut(&'static str, (Go, Game)),
    ) {
        rest.options(by).into_iter().for_each(|option| visit("beside", (go.clone(), option)));
        // Prisoners can mount up for ever, but no small board makes up for so many.
        let is_close = *rest < 16.into() && *rest > (-16).into();
        for (_, after) in moves(go, by).into_iter().filter(|_| is_close) {
            let rest = *rest + (after.count() - go.count()).into();
            visit("stone", (after.with_points(0, Dyadic::ZERO).unwrap(), rest));
        }
    }
}

#[test]
fn a_value_that_needs_captures_is_that_of_the_loopy_game() {
    let (mut rng, mut met) = (Rng::with_seed(2), 0);
    for _ in 0..1000 {
        let go = random(&mut rng, 2, 3, 7);
        let [low, high] = Player::BOTH.map(|held| unsplit(&go, held, &mut HashMap::new()));
        if let Some(value) = go.value().unwrap().filter(|_| low != high) {
            let difference =
                Evaluator::new(Beside).form((go.clone(), Game::from(go.count()) - value));
            assert_eq!(difference.outcome(), Outcome::P, "{go}");
            met += 1;
        }
    }
    assert!(met > 5, "{met}");
}

/// Whether `mover` gets at least `target`, as she sees it, by the rules of a real game: a player may pass, two passes
/// end it, and no board may come again.
fn gets(
    go: &Go,
    mover: Player,
    target: &Dyadic,
    has_passed: bool,
    earlier: &mut Vec<String>,
) -> bool {
    let spoiling = Dyadic::from(1) - target.clone();
    // An eye beside a mortal stone is no territory yet, but it counts once nobody gains by a move.
    let counted = || go.value().unwrap().and_then(Game::as_number).cloned().unwrap_or(go.count());
    if has_passed && mover.view(counted()) >= *target {
        return true;
    }
    earlier.push(go.drawing());
    let by_stone = moves(go, mover).into_iter().any(|(_, after)| {
        !earlier.contains(&after.drawing())
            && !gets(&after, mover.opponent(), &spoiling, false, earlier)
    });
    earlier.pop();
    by_stone || !has_passed && !gets(go, mover.opponent(), &spoiling, true, earlier)
}

#[test]
fn final_scores_are_those_of_a_real_game() {
    let (mut rng, mut ranges) = (Rng::with_seed(3), 0);
    for round in 0..400 {
        let go = random(&mut rng, 1 + round % 3, 5, 5);
        for first in Player::BOTH {
            let score = go.final_score(first).unwrap();
            let mut ends = [&score.low, &score.high].map(|end| first.view(end.clone()));
            ends.sort();
            let gets = |target: Dyadic| gets(&go, first, &target, false, &mut Vec::new());
            assert!(gets(ends[0].clone()), "{go} {first}: {score:?}");
            assert!(!gets(&ends[1] + &1.into()), "{go} {first}: {score:?}");
            for (cell, after) in moves(&go, first) {
                let sure = after.score_with(first.opponent(), first.opponent()).unwrap().0;
                let sure = first.view(sure);
                assert_eq!(score.moves.contains(&cell), sure >= ends[0], "{go} {cell}");
                // The bounds allow only so many captures, and after one they count afresh.
                assert!(sure <= ends[0] || after.prisoners() != 0, "{go} {cell}");
            }
            ranges += usize::from(score.low != score.high);
        }
    }
    assert!(ranges > 10, "{ranges}");
}

#[test]
fn the_search_for_a_score_finds_the_stops_of_the_sum() {
    let mut rng = Rng::with_seed(4);
    let mut hot = std::iter::repeat_with(|| random(&mut rng, 3, 3, 8))
        .filter(|go| go.value().unwrap().is_some_and(|value| value.temperature() > Dyadic::ZERO));
    for _ in 0..25 {
        let go = hot.by_ref().take(7).reduce(|sum, go| sum.above(&go).unwrap()).unwrap();
        for first in Player::BOTH {
            let (score, stop) =
                (go.final_score(first).unwrap(), go.value().unwrap().unwrap().stop(first));
            assert_eq!([&score.low, &score.high], [&stop; 2], "{go}");
            for (cell, after) in moves(&go, first) {
                if let Some(value) = after.value().unwrap() {
                    assert_eq!(
                        score.moves.contains(&cell),
                        value.stop(first.opponent()) == stop,
                        "{go} {cell}"
                    );
                }
            }
            assert!(!score.moves.is_empty());
        }
    }
}

#[test]
fn a_ko_has_one_thermograph_on_the_board_and_as_a_loopy_game() {
    let (mut rng, mut kos) = (Rng::with_seed(5), 0);
    for _ in 0..300 {
        let go = random(&mut rng, 2, 4, 6);
        if let [region] = &go.regions()[..]
            && let Worth::Ko(graphs) = &region.worth
        {
            let count = i64::try_from(go.count().as_integer().unwrap()).unwrap();
            for (komaster, graph) in Player::BOTH.into_iter().zip(graphs) {
                assert_eq!(
                    Form::of_go(&go).unwrap().ko_thermograph(komaster).unwrap(),
                    graph.shifted(count),
                    "{go}"
                );
            }
            kos += 1;
        }
    }
    assert!(kos > 5, "{kos}");
}

#[test]
fn no_damage_to_a_record_loses_a_move_unnoticed() {
    let record = "(;SZ[5]KM[0.5]AB[aa:ba]AW[ee];B[cc];W[dc](;B[cb];W[dd]MA[dd])(;B[cd]))";
    let whole = Sgf::read(record, None).unwrap().board;
    assert_eq!(whole.to_string(), "go(\"xx...|..x..|..xO.|...O.|....o\", komi = 1/2)");
    for (place, _) in record.match_indices(['(', ')', '[', ']']) {
        let damaged = [&record[..place], &record[place + 1..]].concat();
        assert!(Sgf::read(&damaged, None).is_err(), "{damaged}");
    }
}
