//! Forms against their game trees, played out move by move.

use crate::definitions::{Slow, atoms, random_form};
use crate::{day, game};
use std::collections::HashMap;
use uptimal::rulesets::{domineering, nim};
use uptimal::{Form, Game, Player};

/// Forms built in every way that there is.
fn assorted(seed: u64, count: usize) -> Vec<Form> {
    let (mut rng, atoms) = (fastrand::Rng::with_seed(seed), day(1));
    let part = |rng: &mut fastrand::Rng| match rng.u8(..6) {
        0 => nim([rng.u8(..4), rng.u8(..3)]),
        1 => domineering(["..|..", ".#|..", "...", ".|."][rng.usize(..4)]).unwrap(),
        2 => Game::nimber(rng.u8(..4)).into(),
        _ => random_form(rng, &atoms, 2),
    };
    let whole = |_| match (part(&mut rng), part(&mut rng), rng.u8(..4)) {
        (a, _, 0) => a,
        (a, b, 1) => a + b,
        (a, b, 2) => a - b,
        (a, b, _) => a.ordinal_sum(b),
    };
    (0..count).map(whole).collect()
}

#[test]
fn values_and_trees_are_those_of_the_moves() {
    let (mut slow, mut seen) = (Slow::new(), HashMap::new());
    let forms = assorted(1, 300);
    let trees: Vec<_> = forms.iter().map(|form| slow.play_out(form, &mut seen)).collect();
    fn impartial(slow: &Slow, id: usize) -> bool {
        let [left, right] = Player::BOTH.map(|player| slow.options(id, player));
        left == right && left.into_iter().all(|option| impartial(slow, option))
    }
    for (form, &tree) in forms.iter().zip(&trees) {
        let value = slow.import(form.value());
        assert!(slow.at_most(value, tree) && slow.at_most(tree, value), "{form}");
        assert_eq!(form.is_impartial(), impartial(&slow, tree), "{form}");
        for (other, &other_tree) in forms.iter().zip(&trees) {
            assert_eq!(form.same_form(other), tree == other_tree, "{form} and {other}");
        }
    }
}

#[test]
fn winning_moves_are_the_moves_that_win() {
    let (mut rng, atoms) = (fastrand::Rng::with_seed(2), atoms());
    for form in assorted(3, 600) {
        let sum = form + random_form(&mut rng, &atoms, 1) - nim([rng.u8(..12)])
            + game("*5").times(rng.u8(..2)).into();
        assert_eq!(sum.outcome(), sum.value().outcome(), "{sum}");
        for player in Player::BOTH {
            let mut expected = sum.options(player);
            expected.retain(|option| player.view(option.value()) >= Game::zero());
            let found: Vec<Form> =
                sum.winning_moves(player).iter().map(|winning| winning.result()).collect();
            let parts = |forms: &[Form]| {
                forms.iter().map(Form::parts).collect::<std::collections::HashSet<_>>()
            };
            assert_eq!(parts(&found), parts(&expected), "{player} in {sum}");
            assert_eq!(sum.winning_move(player).is_some(), sum.wins_first(player));
        }
    }
}

#[test]
fn huge_heaps_list_their_winning_moves_lazily() {
    let heap = 1u128 << 100;
    let moves = (nim([heap, 5]) + game("{2|1}").into()).winning_moves(Player::Left);
    assert_eq!(moves.len(), (heap + 6).into());
    assert_eq!(moves.get(heap - 1).unwrap().label(), format!("{heap} to {}", heap - 1));
    assert_eq!(nim([heap, heap + 1]).winning_moves(Player::Right).len(), 1u8.into());
}

#[test]
fn long_and_doubled_sums_are_cheap() {
    let star = Form::from(Game::star());
    let long: Form = std::iter::repeat_n(star.clone(), 200_001).sum();
    assert_eq!(long.value(), Game::star());
    assert_eq!((-Form::from(Game::up()).times(1u128 << 100)).value(), Game::ups(-(1i128 << 100)));
}
