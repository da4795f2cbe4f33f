//! Each shortcut against its definition, on all 1,474 values born by day 3 and on deeper ones.

use crate::definitions::{Slow, ZERO, atoms, random_form};
use crate::{day, game};
use std::collections::{HashMap, HashSet};
use uptimal::{Dyadic, Form, Game, Integer, Player, Player::*, Style};

/// Day 3, then seeded games with larger numbers, ups and stars in them.
fn pool() -> Vec<Game> {
    let (mut rng, atoms) = (fastrand::Rng::with_seed(3), atoms());
    let deeper: Vec<Game> = (0..500).map(|_| random_form(&mut rng, &atoms, 3).value()).collect();
    [day(3), atoms, deeper].concat()
}

#[test]
fn counts_are_the_published_ones() {
    assert_eq!([0, 1, 2, 3].map(|n| day(n).len()), [1, 4, 22, 1474]);
    assert_eq!(day(3).into_iter().filter(|g| g.is_all_small()).count(), 67);
    assert_eq!([0, 1, 2].map(|n| Form::born_by(n).unwrap().len()), [1, 4, 256]);
    assert!(Game::born_by(4).is_err() && Form::born_by(3).is_err());
}

#[test]
fn stored_forms_are_canonical_and_distinct() {
    let mut slow = Slow::new();
    let pool: HashSet<Game> = pool().into_iter().collect();
    let mut trees = HashSet::new();
    for &g in &pool {
        let id = slow.import(g);
        assert_eq!(slow.simplified(Player::BOTH.map(|p| slow.options(id, p))), id, "{g}");
        assert_eq!(Game::new(g.options(Left), g.options(Right)), g);
        assert_eq!(slow.import(-g), slow.negative(id), "{g}");
        assert_eq!(g.birthday(), slow.height(id).into(), "{g}");
        assert_eq!(g.is_all_small(), slow.is_all_small(id), "{g}");
        assert_eq!(g.as_number().cloned(), slow.number(id), "{g}");
        let stops = Player::BOTH.map(|p| slow.stop(id, p));
        assert_eq!(Player::BOTH.map(|p| g.stop(p)), stops, "{g}");
        assert_eq!(g.is_infinitesimal(), stops.iter().all(Dyadic::is_zero), "{g}");
        trees.insert(id);
    }
    assert_eq!(trees.len(), pool.len());
}

#[test]
fn simplifying_matches_the_definition() {
    let (mut slow, mut rng, pool) = (Slow::new(), fastrand::Rng::with_seed(1), pool());
    for round in 0..20_000 {
        let from = if round % 2 == 0 { &pool[..] } else { &pool[1474..1502] };
        let sides = [(); 2].map(|()| {
            (0..rng.usize(..4)).map(|_| from[rng.usize(..from.len())]).collect::<Vec<_>>()
        });
        let ids = sides.clone().map(|side| side.into_iter().map(|g| slow.import(g)).collect());
        assert_eq!(
            slow.import(Game::new(sides[0].clone(), sides[1].clone())),
            slow.simplified(ids),
            "{sides:?}"
        );
    }
}

#[test]
fn order_matches_the_definition_on_every_pair() {
    let mut slow = Slow::new();
    let pool: Vec<(Game, usize)> = [day(3), atoms(), vec![game("*9"), game("^*17")]]
        .concat()
        .into_iter()
        .map(|g| (g, slow.import(g)))
        .collect();
    for &(g, a) in &pool {
        for &(h, b) in &pool {
            assert_eq!(g <= h, slow.at_most(a, b), "{g} <= {h}");
        }
    }
}

#[test]
fn sums_match_the_definition() {
    let (mut slow, mut rng, pool) = (Slow::new(), fastrand::Rng::with_seed(2), pool());
    let fixed = ["*", "^", "*2", "-1/2", "1v*"].map(game);
    for &g in &pool {
        for h in fixed.into_iter().chain([pool[rng.usize(..1502)]]) {
            let (a, b) = (slow.import(g), slow.import(h));
            assert_eq!(slow.import(g + h), slow.plus(a, b), "{g} + {h}");
        }
    }
}

#[test]
fn stops_too_large_or_fine_for_a_word_change_nothing() {
    let (mut rng, pool) = (fastrand::Rng::with_seed(4), pool());
    for shift in
        ["8191", "8192", "-8193", "100000000000000000000001", "1/32768", "-3/1099511627776"]
            .map(game)
    {
        for &g in pool.iter().step_by(3) {
            let h = pool[rng.usize(..pool.len())];
            assert_eq!((g + shift).partial_cmp(&(h + shift)), g.partial_cmp(&h));
            assert_eq!((g + shift) + h, (g + h) + shift);
            assert_eq!((g + shift).stop(Left), &g.stop(Left) + shift.as_number().unwrap());
            if Game::new([g], [h]).as_number().is_none() {
                assert_eq!(Game::new([g + shift], [h + shift]), Game::new([g], [h]) + shift);
            }
        }
    }
}

#[test]
fn thermographs_match_the_definition() {
    const BITS: usize = 6;
    let (mut slow, mut seen) = (Slow::new(), HashMap::new());
    for g in [pool(), ["^5", "3/4v4*", "1/2*7", "5/8^*6", "v4*4"].map(game).to_vec()].concat() {
        let id = slow.import(g);
        let walls = slow.walls(id, BITS, 6 << BITS, &mut seen);
        let thermograph = g.thermograph();
        let tax = |step: usize| Dyadic::new(step, BITS) - 1.into();
        for (step, expected) in walls.iter().enumerate().step_by(3) {
            assert_eq!(&Player::BOTH.map(|p| thermograph.wall(p, &tax(step))), expected, "{g}");
            assert_eq!(&g.walls(&tax(step)), expected, "{g}");
        }
        let mast = walls.iter().position(|[left, right]| left == right).unwrap();
        assert_eq!((g.temperature(), g.mean()), (tax(mast), walls[mast][0].clone()), "{g}");
        assert_eq!((thermograph.temperature(), thermograph.mean()), (&g.temperature(), &g.mean()));
    }
}

#[test]
fn cooling_and_heating_match_the_definitions() {
    let mut slow = Slow::new();
    for g in pool() {
        for tax in [Dyadic::new(1, 2), Dyadic::from(1), g.temperature().max(Dyadic::ZERO)] {
            let cooled = g.cool(&tax).unwrap();
            assert_eq!(Player::BOTH.map(|p| cooled.stop(p)), g.walls(&tax), "{g} by {tax}");
            assert_eq!(
                (g + game("{2|*}")).cool(&tax).unwrap(),
                cooled + game("{2|*}").cool(&tax).unwrap()
            );
        }
        assert!((g.freeze() - g.mean().into()).is_infinitesimal(), "{g}");
        assert_eq!(g.freeze().as_number().is_some(), g.as_number().is_some(), "{g}");
        let (id, bonus) = (slow.import(g), slow.import(game("1*")));
        assert_eq!(slow.import(g.heat(game("1*"))), slow.heat(id, bonus), "{g}");
    }
}

#[test]
fn norton_products_are_linear_and_overheating_agrees_with_them() {
    for g in day(3) {
        for unit in ["^", "1*"].map(game) {
            let product = |g: Game| g.norton(unit).unwrap();
            assert_eq!(product(g + game("1/2*")), product(g) + product(game("1/2*")), "{g}");
        }
        // The only incentive of 1* is *, so both pay 1 for a move.
        assert_eq!(g.overheat(game("1*"), game("1")), g.norton(game("1*")).unwrap());
    }
}

#[test]
fn atomic_weights_and_brackets_match_their_definitions() {
    let small: Vec<Game> = day(3).into_iter().filter(|g| g.is_all_small()).collect();
    let sums = small.iter().flat_map(|&g| small.iter().step_by(5).map(move |&h| g + h));
    let (mut slow, remote) = (Slow::new(), game("*16"));
    for g in sums {
        // G has atomic weight W when G - W·↑ lies within one up of a remote star.
        let error = g - g.atomic_weight().unwrap().norton(Game::up()).unwrap();
        assert!(remote - Game::up() < error && error < remote + Game::up(), "{g}");
        let id = slow.import(g);
        let ups: Vec<_> = (-9..=9).map(|n| (Integer::from(n), slow.import(Game::ups(n)))).collect();
        let low = ups.iter().rfind(|(_, ups)| slow.at_most(*ups, id)).unwrap().0.clone();
        let high = ups.iter().find(|(_, ups)| slow.at_most(id, *ups)).unwrap().0.clone();
        assert_eq!(g.up_bracket().unwrap(), [low, high], "{g}");
    }
}

#[test]
fn reduced_forms_are_the_simplest_nearby_games() {
    let pool = pool();
    let mut simplest: HashMap<Game, Game> = HashMap::new();
    for &g in &pool {
        let reduced = g.reduced();
        assert!((g - reduced).is_infinitesimal(), "{g}");
        assert!(reduced.birthday() <= g.birthday(), "{g}");
        for small in ["*", "^*2", "Tiny(1)"].map(game) {
            assert_eq!((g + small).reduced(), reduced, "{g} + {small}");
        }
        simplest.entry(reduced).or_insert(g);
    }
    let classes: Vec<Game> = day(3).into_iter().filter(|g| simplest.contains_key(g)).collect();
    for (place, &g) in classes.iter().enumerate() {
        assert!(classes[..place].iter().all(|&h| !(g - h).is_infinitesimal()), "{g}");
    }
}

#[test]
fn incentives_are_the_maximal_gains() {
    for g in day(3) {
        let gains: HashSet<Game> = Player::BOTH
            .iter()
            .flat_map(|&p| g.options(p).into_iter().map(move |x| p.view(x - g)))
            .collect();
        let maximal: HashSet<Game> =
            gains.iter().copied().filter(|x| !gains.iter().any(|y| y > x)).collect();
        assert_eq!(HashSet::from_iter(g.incentives()), maximal, "{g}");
    }
}

#[test]
fn uptimals_are_recognised_exactly() {
    let mut digits_of = HashMap::new();
    for code in 0..625 * 4 {
        let digits = [1, 5, 25, 125].map(|place| code / place % 5 - 2);
        let sum: Game =
            digits.iter().zip(1..).map(|(&digit, n)| Game::up_nth(n).times(digit)).sum();
        digits_of.insert(sum + Game::nimber(code as u32 / 625), (digits, code as u32 / 625));
    }
    let found = |g: Game| {
        let uptimal = g.uptimal()?;
        let digit = |place: usize| {
            uptimal.digits.get(place).map_or(0, |digit| i32::try_from(digit).unwrap())
        };
        Some(([0, 1, 2, 3].map(digit), u32::try_from(uptimal.nimber).unwrap()))
    };
    for g in day(3)
        .into_iter()
        .filter(|g| g.is_infinitesimal())
        .chain(digits_of.keys().copied().step_by(7))
    {
        assert_eq!(found(g), digits_of.get(&g).copied(), "{g}");
    }
    assert_eq!(Game::first_ups(3), (1..=3).map(Game::up_nth).sum());
}

#[test]
fn every_value_reads_back() {
    let named = (1..5).flat_map(|n| [Game::up_nth(n), Game::first_ups(n), Game::from(n).tiny()]);
    let shifted: Vec<Game> =
        named.flat_map(|g| ["0", "*", "*2", "-3/2", "1*"].map(|x| g + game(x))).collect();
    for g in [pool(), shifted].concat().into_iter().flat_map(|g| [g, -g, g.switch()]) {
        for style in [Style::Text, Style::Unicode] {
            assert_eq!(g.styled(style).to_string().parse(), Ok(g));
        }
    }
}

#[test]
fn explanations_end_at_the_canonical_form() {
    let (mut rng, atoms, mut slow) = (fastrand::Rng::with_seed(5), atoms(), Slow::new());
    for _ in 0..2000 {
        let explanation = random_form(&mut rng, &atoms, 2).explain();
        let mut sides = explanation.options.clone();
        for step in explanation.steps {
            match step {
                uptimal::Step::Dominated { player, option, by } => {
                    assert!(
                        player.view(option) < player.view(by)
                            && sides[player.index()].contains(&by)
                    );
                    sides[player.index()].retain(|&other| other != option);
                }
                uptimal::Step::Reversible { player, option, replacements, .. } => {
                    sides[player.index()].retain(|&other| other != option);
                    sides[player.index()].extend(replacements);
                }
                _ => unreachable!(),
            }
        }
        let ids = sides.map(|side| side.into_iter().map(|g| slow.import(g)).collect());
        assert_eq!(slow.tree(ids), slow.import(explanation.value));
    }
    assert_eq!(slow.import(Game::zero()), ZERO);
}
