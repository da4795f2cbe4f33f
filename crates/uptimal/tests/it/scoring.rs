//! Scoring forms, their sums and their order, against plain minimax.

use fastrand::Rng;
use std::cmp::Ordering;
use uptimal::Player;
use uptimal::scoring::Scoring;

/// Each side is an atom, or else options.
#[derive(Clone)]
struct Tree([Result<i64, Vec<Tree>>; 2]);

impl Tree {
    fn random(rng: &mut Rng, height: usize) -> Tree {
        let score = rng.i64(-2..=2);
        if height == 0 {
            return Tree([Ok(score), Ok(score)]);
        }
        Tree([(); 2].map(|()| {
            match rng.usize(..5) {
                0 => Ok(rng.i64(-3..=3)),
                count => Err((0..count.div_ceil(3))
                    .map(|_| rng.usize(..height))
                    .collect::<Vec<_>>()
                    .into_iter()
                    .map(|lower| Tree::random(rng, lower))
                    .collect()),
            }
        }))
    }

    fn text(&self) -> String {
        let [left, right] = self.0.each_ref().map(|side| match side {
            Ok(atom) => format!("^{atom}"),
            Err(options) => options.iter().map(Tree::text).collect::<Vec<_>>().join(","),
        });
        format!("<{left}|{right}>")
    }

    fn game(&self) -> Scoring {
        self.text().parse().unwrap()
    }

    fn options(&self) -> impl Iterator<Item = &Tree> {
        self.0.iter().filter_map(|side| side.as_ref().err()).flatten()
    }

    fn atoms(&self) -> Vec<i64> {
        self.0.iter().flatten().copied().chain(self.options().flat_map(Tree::atoms)).collect()
    }

    fn is_guaranteed(&self) -> bool {
        let atoms = self.atoms();
        self.0[0].iter().all(|own| atoms.iter().all(|atom| own <= atom))
            && self.0[1].iter().all(|own| atoms.iter().all(|atom| own >= atom))
            && self.options().all(Tree::is_guaranteed)
    }
}

fn minimax(parts: &[&Tree], mover: Player) -> i64 {
    let (side, mut scores) = (mover.index(), Vec::new());
    for (place, part) in parts.iter().enumerate() {
        for option in part.0[side].as_ref().err().into_iter().flatten() {
            let after = [&parts[..place], &[option], &parts[place + 1..]].concat();
            scores.push(mover.view(minimax(&after, mover.opponent())));
        }
    }
    let atoms = || parts.iter().flat_map(|part| &part.0[side]).sum();
    scores.into_iter().max().map_or_else(atoms, |best| mover.view(best))
}

#[test]
fn sums_score_as_minimax_does() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..600 {
        let trees: Vec<Tree> = (0..rng.usize(1..4)).map(|_| Tree::random(&mut rng, 3)).collect();
        let sum: Scoring = trees.iter().map(Tree::game).sum();
        for first in Player::BOTH {
            let (score, best) = sum.best_moves(first);
            assert_eq!(score, minimax(&Vec::from_iter(&trees), first), "{sum}");
            assert_eq!((-sum.clone()).score(first.opponent()), -score);
            let mut keeping = sum.moves(first);
            keeping.retain(|made| made.result.score(first.opponent()) == score);
            assert_eq!(best, keeping);
        }
        assert_eq!(
            trees[0].game().is_guaranteed(),
            trees[0].is_guaranteed(),
            "{}",
            trees[0].text()
        );
    }
}

#[test]
fn the_order_is_what_sums_show() {
    let mut rng = Rng::with_seed(2);
    let mut guaranteed = |count, height| {
        let trees = std::iter::repeat_with(|| Tree::random(&mut rng, height));
        trees.filter(Tree::is_guaranteed).take(count).collect::<Vec<_>>()
    };
    let (games, others) = (guaranteed(40, 2), guaranteed(600, 3));
    let scores = |game: &Tree| {
        let beside = others
            .iter()
            .flat_map(|other| Player::BOTH.map(|first| minimax(&[game, other], first)));
        beside.collect::<Vec<_>>()
    };
    let scores: Vec<_> = games.iter().map(scores).collect();
    let (mut related, mut unrefuted) = (0, 0);
    for (g, ours) in games.iter().zip(&scores) {
        for (h, theirs) in games.iter().zip(&scores) {
            let is_at_least = g.game().compare(&h.game()).unwrap().is_some_and(Ordering::is_ge);
            let seems_so = ours.iter().zip(theirs).all(|(a, b)| a >= b);
            assert!(seems_so || !is_at_least, "{} and {}", g.text(), h.text());
            related += usize::from(is_at_least);
            unrefuted += usize::from(seems_so && !is_at_least);
        }
    }
    // These few games need not hold a witness for every pair, but nearly do.
    assert!(related > 200 && unrefuted < related / 8, "{related} {unrefuted}");
}
