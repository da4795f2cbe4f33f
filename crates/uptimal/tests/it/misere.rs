//! Genus, canonical forms and quotients against each other, and against playing the game out.

use crate::boards::positions;
use crate::day;
use crate::definitions::random_form;
use std::collections::HashMap;
use uptimal::rulesets::*;
use uptimal::{Certificate, Form, Genus, Misere, Outcome, Player, Quotient};

/// Misère play by trying every move.
#[derive(Default)]
struct Brute(HashMap<(Form, Player), bool>);

impl Brute {
    fn wins(&mut self, form: &Form, mover: Player) -> bool {
        if let Some(&wins) = self.0.get(&(form.clone(), mover)) {
            return wins;
        }
        let options = form.options(mover);
        let wins =
            options.is_empty() || options.iter().any(|option| !self.wins(option, mover.opponent()));
        self.0.insert((form.clone(), mover), wins);
        wins
    }

    fn assert_plays_as_library(&mut self, form: &Form) {
        for player in Player::BOTH {
            assert_eq!(form.misere_wins_first(player), self.wins(form, player), "{form}");
            let moves = form.moves(player);
            let mut expected: Vec<String> = moves
                .iter()
                .filter(|m| !self.wins(&m.result(), player.opponent()))
                .map(|m| m.to_string())
                .collect();
            let mut found: Vec<String> =
                form.misere_winning_moves(player).iter().map(|m| m.to_string()).collect();
            expected.sort();
            found.sort();
            assert_eq!(found, expected, "{form}");
        }
    }
}

/// The misère nim value of `heaps` of `game` beside `twos` Nim heaps of 2 and `ones` of 1, by the mex rule.
fn misere_value(
    game: &HeapGame,
    mut heaps: Vec<u64>,
    (twos, ones): (u8, u8),
    seen: &mut HashMap<(Vec<u64>, u8, u8), u64>,
) -> u64 {
    heaps.sort_unstable();
    if let Some(&value) = seen.get(&(heaps.clone(), twos, ones)) {
        return value;
    }
    let heaps_of = |form: Form| {
        form.as_heaps()
            .unwrap()
            .1
            .iter()
            .map(|heap| u64::try_from(heap).unwrap())
            .collect::<Vec<_>>()
    };
    let mut options: Vec<_> = game
        .position(heaps.clone())
        .options(Player::Left)
        .into_iter()
        .map(|option| (heaps_of(option), (twos, ones)))
        .collect();
    options.extend(
        twos.checked_sub(1)
            .into_iter()
            .flat_map(|twos| [ones, ones + 1].map(|ones| (heaps.clone(), (twos, ones)))),
    );
    options.extend(ones.checked_sub(1).map(|ones| (heaps.clone(), (twos, ones))));
    let values: Vec<u64> =
        options.into_iter().map(|(heaps, small)| misere_value(game, heaps, small, seen)).collect();
    let value =
        if values.is_empty() { 1 } else { (0..).find(|value| !values.contains(value)).unwrap() };
    seen.insert((heaps, twos, ones), value);
    value
}

fn games() -> Vec<HeapGame> {
    let codes = [".77", ".137", ".6", ".35", ".123", ".314", "4.7", ".3F", ".34", ".75"]
        .map(|code| HeapGame::octal(code).unwrap());
    codes.into_iter().chain([HeapGame::grundys_game()]).collect()
}

#[test]
fn outcomes_and_moves_are_those_of_playing_out() {
    let (mut rng, mut brute, atoms) = (fastrand::Rng::with_seed(1), Brute::default(), day(2));
    for _ in 0..200 {
        brute.assert_plays_as_library(
            &(random_form(&mut rng, &atoms, 2) - random_form(&mut rng, &atoms, 1)
                + nim([rng.u8(..3)])),
        );
        brute.assert_plays_as_library(
            &(nim([rng.u8(..3), rng.u8(..6), rng.u8(..2)])
                + uptimal::Game::nimber(rng.u8(..3)).into()),
        );
    }
    for form in positions(6, 1) {
        brute.assert_plays_as_library(&form);
    }
    for game in games() {
        brute.assert_plays_as_library(&game.position([rng.u64(..9), rng.u64(..6)]));
        brute.assert_plays_as_library(
            &(game.position([rng.u64(..8)]) + HeapGame::kayles().position([5])),
        );
    }
}

#[test]
fn genus_forms_and_quotients_agree_with_the_mex_rule() {
    for game in games() {
        let mut seen = HashMap::new();
        let quotient = game.quotient(Some(9)).unwrap();
        assert_eq!(quotient.certificate().verify().map(|_| ()), Ok(()), "{game}");
        for heaps in (0..=9).flat_map(|a| (a..=9).map(move |b| vec![a, b])) {
            let form = game.position(heaps.clone());
            let genus = form.genus().unwrap();
            let expected: Vec<String> = (0..8)
                .map(|twos| misere_value(&game, heaps.clone(), (twos, 0), &mut seen).to_string())
                .collect();
            assert_eq!(
                format!("{}^({})", form.value().birthday(), expected.join(",")).parse::<Genus>(),
                Ok(genus.clone()),
                "{form}"
            );
            let outcome = if expected[0] == "0" { Outcome::P } else { Outcome::N };
            let canonical = form.misere_form().unwrap();
            assert_eq!(
                [quotient.outcome(&heaps).unwrap(), canonical.outcome(), form.misere_outcome()],
                [outcome; 3],
                "{form}"
            );
            assert_eq!(canonical.form().genus(), Ok(genus.clone()), "{form}");
            assert_eq!(
                genus.nim_heaps().map(|heaps| nim(heaps).genus().unwrap()),
                genus.is_tame().then_some(genus)
            );
        }
    }
}

#[test]
fn hereditary_tameness_is_about_every_follower() {
    fn by_definition(form: &Form) -> bool {
        form.genus().unwrap().is_tame() && form.options(Player::Left).iter().all(by_definition)
    }
    for form in games().iter().flat_map(|game| (0..9).map(|heap| game.position([heap]))) {
        assert_eq!(form.is_hereditarily_tame(), Ok(by_definition(&form)), "{form}");
    }
}

#[test]
fn unequal_forms_are_told_apart() {
    assert_eq!([0, 1, 2, 3, 4].map(|day| Misere::born_by(day).unwrap().len()), [1, 2, 3, 5, 22]);
    let (mut rng, early) = (fastrand::Rng::with_seed(2), Misere::born_by(4).unwrap());
    let later: Vec<Misere> =
        (0..40).map(|_| Misere::new(early.iter().copied().filter(|_| rng.u8(..6) == 0))).collect();
    let pool = [early, later].concat();
    for (&g, &h) in pool.iter().flat_map(|g| pool.iter().map(move |h| (g, h))) {
        match g.distinguisher(h) {
            Some(test) => assert_ne!(
                (g.form() + test.form()).genus().unwrap().tail()[0].is_zero(),
                (h.form() + test.form()).genus().unwrap().tail()[0].is_zero()
            ),
            None => assert_eq!(g, h),
        }
    }
}

#[test]
fn quotients_have_their_published_sizes() {
    // Plambeck and Siegel, "Misère quotients for impartial games".
    let kayles = HeapGame::kayles().quotient(None).unwrap();
    let period = kayles.period().unwrap();
    assert_eq!(
        (kayles.order(), period.period, period.preperiod, kayles.last_heap()),
        (40, 12, 71, 168)
    );
    assert_eq!(HeapGame::kayles().quotient(Some(9)).unwrap().order(), 18);
    assert_eq!(HeapGame::nim().quotient(Some(8)).unwrap().order(), 18);
    assert_eq!(HeapGame::dawsons_kayles().quotient(Some(29)).unwrap().order(), 176);
    assert_eq!(
        HeapGame::kayles().position([3000, 4001]).misere_outcome(),
        kayles.outcome(&[3000, 4001]).unwrap()
    );
    let own = Quotient::of_rules(|heap| (0..heap).map(|left| vec![left]).collect(), 4).unwrap();
    assert!(own.order() == 10 && own.certificate().verify().is_ok());
    for (left, right) in kayles.relations() {
        let element = |word: Vec<u32>| {
            kayles
                .generators()
                .into_iter()
                .zip(word)
                .flat_map(|(heap, power)| vec![heap; power as usize])
                .fold(0, |x, heap| kayles.product(x, kayles.image(heap).unwrap()))
        };
        assert_eq!(element(left), element(right));
    }
}

#[test]
fn any_change_to_a_certificate_makes_it_fail() {
    let sample = include_str!("../samples/quotient-1.json");
    assert!(
        Certificate::from_json(sample)
            .unwrap()
            .verify()
            .unwrap()
            .contains("all heaps, with period 5")
    );
    let original: serde_json::Value = serde_json::from_str(sample).unwrap();
    let count = |pointer: &str| original.pointer(pointer).unwrap().as_array().unwrap().len();
    let order = count("/table");
    let entries =
        (0..order * order).map(|place| format!("/table/{}/{}", place / order, place % order));
    let others = ["/images", "/p_portion"]
        .into_iter()
        .flat_map(|list| (0..count(list)).map(move |place| format!("{list}/{place}")));
    for pointer in entries.chain(others).chain([
        "/period/0".into(),
        "/rules/code/takes/0/1".into(),
        "/version".into(),
    ]) {
        let mut changed = original.clone();
        let entry = changed.pointer_mut(&pointer).unwrap();
        *entry = ((entry.as_u64().unwrap() + 1) % order as u64).into();
        assert!(
            Certificate::from_json(&changed.to_string())
                .and_then(|certificate| certificate.verify())
                .is_err(),
            "{pointer}"
        );
    }
}

/// MathOverflow, "Can anyone analyze this misere game?".
#[test]
fn many_copies_of_a_form_in_braces_are_counted() {
    let star = |size: u8| Form::from(uptimal::Game::nimber(size));
    let set = |options: Vec<Form>| Form::new(options.clone(), options);
    let g = set(vec![star(0), star(2) + star(3), star(2).times(3)]);
    let h = set(vec![star(3), g.clone() + star(1), g.times(2)]);
    let wins = |count: u32| h.times(count).misere_wins_first(Player::Left);
    assert_eq!(
        (1..=18).filter(|&n| wins(n) == wins(n + 1)).collect::<Vec<_>>(),
        [1, 2, 3, 12, 14, 17]
    );
    assert_eq!(wins(1), Brute::default().wins(&h, Player::Left));
}

#[test]
fn many_copies_of_a_partizan_game_are_counted() {
    let half = Form::from(crate::game("1/2"));
    for count in 1..5 {
        Brute::default().assert_plays_as_library(&(half.times(count) + crate::game("^").into()));
    }
    assert_eq!(half.times(200).misere_outcome(), Outcome::R);
}
