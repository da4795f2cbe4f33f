//! Loopy games, compounds, passes and entailing moves, against playing them out.

use crate::boards::plain_value;
use crate::day;
use crate::definitions::random_form;
use std::cmp::Ordering;
use std::collections::HashMap;
use uptimal::rulesets::*;
use uptimal::{Compound, Form, Game, Limits, LoopyNimValue, LoopyOption, Outcome, Player};

fn random_graph(rng: &mut fastrand::Rng, impartial: bool) -> Form {
    let count = rng.usize(1..5);
    let mut side =
        || (0..count).filter(|_| rng.u8(..3) == 0).map(LoopyOption::Node).collect::<Vec<_>>();
    let nodes = (0..count)
        .map(|_| [side(), side()])
        .map(|[left, right]| if impartial { [left.clone(), left] } else { [left, right] });
    Form::loopy(nodes.collect()).unwrap()
}

/// Whether `player` can force a win within `moves` moves when `mover` starts.
fn forces(
    form: &Form,
    player: Player,
    mover: Player,
    moves: usize,
    seen: &mut HashMap<(Form, Player, Player, usize), bool>,
) -> bool {
    let key = (form.clone(), player, mover, moves);
    if !seen.contains_key(&key) {
        let options = form.options(mover);
        let mut wins = options
            .iter()
            .map(|option| moves > 0 && forces(option, player, mover.opponent(), moves - 1, seen));
        let wins = if mover == player { wins.any(|wins| wins) } else { wins.all(|wins| wins) };
        seen.insert(key.clone(), wins);
    }
    seen[&key]
}

#[test]
fn loopy_outcomes_are_those_of_bounded_play() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (sum, mut seen) =
            (random_graph(&mut rng, false) - random_graph(&mut rng, false), HashMap::new());
        for first in Player::BOTH {
            let winner =
                Player::BOTH.into_iter().find(|&player| forces(&sum, player, first, 33, &mut seen));
            assert_eq!(sum.outcome().winner(first), winner, "{sum}");
            assert_eq!(sum.winning_move(first).is_some(), winner == Some(first), "{sum}");
            assert!(winner.is_some() || !sum.drawing_moves(first).is_empty(), "{sum}");
        }
    }
}

#[test]
fn sides_and_order_predict_every_sum() {
    let mut rng = fastrand::Rng::with_seed(2);
    let tests: Vec<Form> = (0..25)
        .map(|_| random_graph(&mut rng, false))
        .chain(day(2).into_iter().map(Form::from))
        .collect();
    let rank = |outcome: Outcome, first| outcome.winner(first).map_or(0, |winner| winner.view(1));
    for _ in 0..120 {
        let (game, other) = (random_graph(&mut rng, false), random_graph(&mut rng, false));
        let sides = Form::with_sides(&game, &game).unwrap();
        assert!(
            Player::BOTH.iter().all(|&player| game.side(player).unwrap().is_stopper()),
            "{game}"
        );
        assert_eq!(
            (game.compare(&sides), game.loopy_text()),
            (Some(Ordering::Equal), sides.loopy_text()),
            "{game}"
        );
        let is_at_least = game.compare(&other).is_some_and(Ordering::is_ge);
        for test in &tests {
            let [a, b, c] =
                [&game, &sides, &other].map(|form| (form.clone() + test.clone()).outcome());
            assert_eq!(a, b, "{game} beside {test}");
            assert!(
                !is_at_least || Player::BOTH.iter().all(|&first| rank(a, first) >= rank(c, first)),
                "{game} and {other}"
            );
        }
    }
}

/// With no room to spare, even a small integer is not played out.
#[test]
fn integers_and_large_short_parts_beside_a_loop_need_not_be_played_out() {
    for limits in [Limits::default(), Limits::default().frugal()] {
        limits.run(loops_beside_short_games).unwrap();
    }
}

/// `played_out` keeps each short part in the graph.
fn loops_beside_short_games() {
    let mut rng = fastrand::Rng::with_seed(5);
    let shorts = ["1", "-1", "3", "-4", "9", "-5/2", "{7|2}", "^70", "*66", "{70|-1}", "-2v80"]
        .map(crate::game);
    for _ in 0..120 {
        let mut sum = || random_graph(&mut rng, false) + shorts[rng.usize(..shorts.len())].into();
        let (game, other) = (sum(), sum());
        assert_eq!(game.outcome(), game.played_out().outcome(), "{game}");
        if ![&game, &other].iter().all(|form| form.parts()[1].value().birthday() > 60u8.into()) {
            assert_eq!(
                game.compare(&other),
                game.played_out().compare(&other.played_out()),
                "{game} and {other}"
            );
        }
        let is_number = game.parts()[1].value().as_number().is_some();
        if let Some(Ok(played)) = is_number.then(|| game.played_out().loopy_text()) {
            assert_eq!(game.loopy_text(), Ok(played), "{game}");
        }
    }
    // A large game as an option of a loop, against the same game with no stand-in.
    for _ in 0..25 {
        let [a, b] =
            [(); 2].map(|()| Form::from(shorts[rng.usize(5..shorts.len())].times(rng.i8(-1..=1))));
        let in_loop = |a: Form, b: Form| {
            let [a, b] = [a, b].map(LoopyOption::Game);
            Form::loopy(vec![
                [vec![a, LoopyOption::Node(1)], vec![LoopyOption::Node(0)]],
                [vec![], vec![b]],
            ])
            .unwrap()
        };
        let rest = Form::from(Game::from(rng.i32(-80..80)));
        let (game, played) =
            (in_loop(a.clone(), b.clone()), in_loop(a.played_out(), b.played_out()));
        assert_eq!(
            (game.clone() + rest.clone()).outcome(),
            (played.clone() + rest.clone()).outcome(),
            "{game} + {rest}"
        );
        assert_eq!(game.compare(&rest), played.compare(&rest), "{game} and {rest}");
    }
    let huge = |text: &str| Form::from(crate::game(text));
    assert_eq!((Form::dud() + huge("1000000000000")).outcome().to_string(), "D");
    assert_eq!((Form::over() - huge("{1000000000000|5}")).outcome(), Outcome::R);
    assert_eq!(Form::on().compare(&huge("1000000000*1000000000")), Some(Ordering::Greater));
    assert_eq!(Form::on().compare(&domineering((9, 9)).unwrap()), Some(Ordering::Greater));
    let high = Form::loopy(vec![[
        vec![LoopyOption::Game(huge("1000000000"))],
        vec![LoopyOption::Node(0)],
    ]])
    .unwrap();
    assert_eq!((high - huge("1000")).outcome(), Outcome::L);
    assert_eq!((Form::upon() + huge("{1000000000|-1000000000}")).outcome(), Outcome::N);
    assert!((Form::upon() + huge("{130|100}")).loopy_text().is_ok());
    assert_eq!((Form::off() + huge("1000000000")).loopy_text().unwrap(), "off");
}

#[test]
fn generalised_nim_values_predict_play_beside_nim_heaps() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..400 {
        let sum = random_graph(&mut rng, true) + random_graph(&mut rng, true);
        for heap in 0..5u8 {
            let expected = match sum.loopy_nim_value().unwrap() {
                LoopyNimValue::Finite(value) => ["N", "P"][usize::from(value == heap.into())],
                LoopyNimValue::Infinite(options) => {
                    ["D", "N"][usize::from(options.contains(&heap.into()))]
                }
            };
            assert_eq!(
                (sum.clone() + nim([heap])).outcome().to_string(),
                expected,
                "{sum} beside {heap}"
            );
        }
    }
}

#[test]
fn the_rules_for_compounds_and_passes_agree_with_play() {
    fn misere(form: &Form, mover: Player) -> bool {
        let options = form.options(mover);
        options.is_empty() || options.iter().any(|option| !misere(option, mover.opponent()))
    }
    let (mut rng, atoms) = (fastrand::Rng::with_seed(4), day(1));
    for round in 0..200 {
        let game = |_| {
            if round % 2 == 0 {
                HeapGame::kayles().position([rng.u64(..5)])
            } else {
                random_form(&mut rng, &atoms, 2)
            }
        };
        let games: Vec<Form> = (0..2 + round / 2 % 2).map(game).collect();
        let compounds =
            [Compound::Conjunctive, Compound::ContinuedConjunctive, Compound::Selective]
                .map(|kind| kind.of(games.clone()));
        for form in
            compounds.into_iter().chain([true, false].map(|may_end| games[0].with_pass(may_end)))
        {
            assert_eq!(form.outcome(), plain_value(&form, &mut HashMap::new()).outcome(), "{form}");
            assert_eq!(
                form.misere_outcome(),
                Outcome::from_wins_first(|player| misere(&form, player)),
                "{form}"
            );
        }
    }
}

#[test]
fn top_entails_agrees_with_play() {
    /// How many moves win, if the mover must play in the heap `forced`.
    fn winning(heaps: &[usize], forced: Option<usize>, lapse: bool) -> usize {
        let forced = forced.filter(|&place| heaps[place] > 0 || !lapse);
        let in_heap = |place: usize| {
            let with = |parts: &[usize]| [&heaps[..place], parts, &heaps[place + 1..]].concat();
            let splits = (1..=heaps[place] / 2)
                .filter(|&a| winning(&with(&[a, heaps[place] - a]), None, lapse) == 0)
                .count();
            splits
                + usize::from(
                    heaps[place] > 0
                        && winning(&with(&[heaps[place] - 1]), Some(place), lapse) == 0,
                )
        };
        (0..heaps.len())
            .filter(|&place| forced.is_none_or(|forced| forced == place))
            .map(in_heap)
            .sum()
    }
    for (a, b, lapse) in
        (0..7).flat_map(|a| (0..8 - a).flat_map(move |b| [(a, b, false), (a, b, true)]))
    {
        let (position, count) =
            (TopEntails::new([a, b], lapse).unwrap(), winning(&[a, b], None, lapse));
        assert_eq!(
            (position.winning_moves().len(), position.outcome() == Outcome::N),
            (count, count > 0),
            "{position}"
        );
    }
    // Winning Ways: the first loony heaps after 1 and 3.
    let values = TopEntails::new(1..=3000, false).unwrap().heap_values();
    assert_eq!(
        (1..).zip(values).filter(|heap| heap.1.is_none()).map(|heap| heap.0).collect::<Vec<_>>(),
        [1, 3, 2403, 2505]
    );
}

#[test]
fn richman_thresholds_mirror_and_their_bids_lead_to_the_best_moves() {
    for game in day(3).into_iter().step_by(5) {
        let auction = Form::from(game).richman();
        assert_eq!(&auction.threshold + &Form::from(-game).richman().threshold, 1.into());
        for (player, best) in Player::BOTH.into_iter().zip(auction.moves) {
            assert!(best.is_none_or(|best| best.result().richman().threshold
                == &auction.threshold - &player.view(auction.bid.clone())));
        }
    }
    assert!(Form::from(Game::zero()).richman().bid.is_negative());
}

#[test]
fn sylver_and_the_hydra_agree_with_their_definitions() {
    for (a, b) in [(2, 3), (3, 7), (4, 5), (5, 7)] {
        let gaps: Vec<usize> =
            (1..a * b).filter(|n| (0..=n / a).all(|k| (n - k * a) % b != 0)).collect();
        let form = sylver(&[a, b]).unwrap();
        assert_eq!(
            (form.longest_play(Player::Left) as usize + 1, form.to_string()),
            (gaps.len(), format!("sylver({a}, {b})"))
        );
        assert_eq!(sylver_gaps(&[a, b]), Ok(gaps));
        assert_eq!(form.value(), plain_value(&form, &mut HashMap::new()));
    }
    assert!(sylver(&[4, 6]).unwrap_err().to_string().starts_with("unknown"));

    #[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
    struct Tree(Vec<Tree>);
    fn chop(tree: &mut Tree, number: usize) {
        if tree.0[0].0[0].0.is_empty() {
            tree.0[0].0.pop();
            tree.0.extend(vec![tree.0[0].clone(); number]);
        } else {
            chop(&mut tree.0[0], number);
        }
        tree.0.sort_by(|a, b| b.cmp(a));
    }
    let node = |branches: &[Tree]| Tree(branches.to_vec());
    let head = node(&[]);
    let neck = node(std::slice::from_ref(&head));
    for (text, mut tree) in [
        ("(((())()))", node(&[node(&[neck.clone(), head.clone()])])),
        ("((()())(()))", node(&[node(&[head.clone(), head]), neck])),
    ] {
        let mut chops = 0;
        while tree.0.first().is_some_and(|branch| !branch.0.is_empty()) {
            chops += 1;
            chop(&mut tree, chops);
        }
        assert_eq!(text.parse::<Hydra>().unwrap().chops(), Ok((chops + tree.0.len()).into()));
    }
}

#[test]
fn no_rule_for_compounds_is_used_where_play_may_not_end() {
    use uptimal::{Compound, Error, Limits};
    for compound in [Compound::Conjunctive, Compound::ContinuedConjunctive, Compound::Selective] {
        let endless = compound.of([Form::dud().impartial(), Form::dud().impartial()]);
        assert_eq!(endless.outcome().to_string(), "D", "{endless}");
        assert!(
            matches!(Limits::default().run(|| endless.misere_outcome()), Err(Error::Cycle(_))),
            "{endless}"
        );
    }
}
