//! The order of guaranteed games, by the test of Larsson, Nowakowski, Neto and Santos.

use super::forms::{Side, Tree};
use super::search::{Search, options, refuse_cycle, sorted};
use crate::part::{Part, Parts};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use uptimal_values::{Error, Player, limits};

/// A position, with Left's points so far.
type At<'a> = (&'a Parts, i64);

/// What the test needs to know of a position. Scores do not count the points so far.
pub struct Facts {
    /// Each option, with the points that Left gains by the move.
    options: [Vec<(Parts, i64)>; 2],
    height: usize,
    /// The least and the greatest atom in or below it.
    atoms: [i64; 2],
    pub is_guaranteed: bool,
}

#[derive(Default)]
pub struct Order {
    /// `None` while they are being found.
    facts: FxHashMap<Parts, Option<Rc<Facts>>>,
    waiting: FxHashMap<(Parts, Player), i64>,
    decided: FxHashMap<(Parts, Parts, i64), bool>,
    search: Search,
}

impl Order {
    pub fn facts(&mut self, parts: &Parts) -> Rc<Facts> {
        if let Some(known) = self.facts.get(parts) {
            return known.clone().unwrap_or_else(|| refuse_cycle(parts));
        }
        self.facts.insert(parts.clone(), None);
        let options = Player::BOTH.map(|by| {
            let all = options(parts, by);
            if all.iter().any(|(award, _)| award.again) {
                limits::stop(Error::invalid(
                    "a move of this game earns another, and the theory of guaranteed games has no such moves",
                ));
            }
            Vec::from_iter(all.into_iter().map(|(award, after)| (after, by.view(award.points))))
        });
        let own = Player::BOTH.map(|by| {
            options[by.index()].is_empty().then(|| parts.iter().map(|part| part.atom(by)).sum())
        });
        let (mut atoms, mut height, mut is_guaranteed) =
            (Vec::from_iter(own.into_iter().flatten()), 0, true);
        for (option, points) in options.iter().flatten() {
            let below = limits::descend_game(|| self.facts(option));
            atoms.extend(below.atoms.map(|atom| atom + points));
            height = height.max(below.height + 1);
            is_guaranteed &= below.is_guaranteed;
        }
        atoms.sort_unstable();
        let atoms = [atoms[0], atoms[atoms.len() - 1]];
        is_guaranteed &=
            own.into_iter().zip(atoms).all(|(own, end)| own.is_none_or(|it| it == end));
        let facts = Rc::new(Facts { options, height, atoms, is_guaranteed });
        self.facts.insert(parts.clone(), Some(facts.clone()));
        facts
    }

    /// The score when `first` starts, beside as many waiting moves of her opponent's as are worst for her.
    fn beside_waiting(&mut self, parts: &Parts, first: Player) -> i64 {
        if let Some(&score) = self.waiting.get(&(parts.clone(), first)) {
            return score;
        }
        let mut sides = [Side::Atom(0), Side::Atom(0)];
        sides[first.opponent().index()] = Side::Options(vec![0.into()]);
        let wait = Part::new(Tree::new(sides).expect("it is shallow"));
        let margins = (0..=self.facts(parts).height).map(|count| {
            let waits = std::iter::repeat_n(wait.clone(), count);
            self.search.margin(&sorted(parts.iter().cloned().chain(waits).collect()), first)
        });
        let score = first.view(margins.min().expect("there may be no waiting move"));
        self.waiting.insert((parts.clone(), first), score);
        score
    }

    /// Whether `g` scores no less than `h` beside every guaranteed game, whoever starts.
    pub fn is_at_least(&mut self, g: At, h: At) -> bool {
        let key = (g.0.clone(), h.0.clone(), g.1 - h.1);
        if let Some(&holds) = self.decided.get(&key) {
            return holds;
        }
        let holds = limits::descend_game(|| {
            Player::BOTH.into_iter().all(|first| {
                g.1 + self.beside_waiting(g.0, first) >= h.1 + self.beside_waiting(h.0, first)
            }) && self.maintains(Player::Left, g, h)
                && self.maintains(Player::Right, h, g)
        });
        self.decided.insert(key, holds);
        holds
    }

    /// Whether `a` is as good for `player` as `b`.
    fn is_as_good(&mut self, player: Player, a: At, b: At) -> bool {
        if player == Player::Left { self.is_at_least(a, b) } else { self.is_at_least(b, a) }
    }

    /// Whether each move of `player` in `worse` is matched by one of hers in `better`, or is answered by her opponent.
    fn maintains(&mut self, player: Player, better: At, worse: At) -> bool {
        let (own, other) = (player.index(), player.opponent().index());
        let matches = self.facts(better.0);
        self.facts(worse.0).options[own].iter().all(|(option, points)| {
            let moved = (option, worse.1 + points);
            matches.options[own]
                .iter()
                .any(|(option, points)| self.is_as_good(player, (option, better.1 + points), moved))
                || self.facts(option).options[other].iter().any(|(answer, points)| {
                    self.is_as_good(player, better, (answer, moved.1 + points))
                })
        })
    }
}
