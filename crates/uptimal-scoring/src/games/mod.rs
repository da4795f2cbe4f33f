//! Scoring games in general: forms, games whose rules are data, their sums, and what is asked of those.

pub mod described;
mod forms;
mod order;
mod search;
mod sum;

pub use forms::Side;
pub use sum::{MAX_PARTS, Scoring, ScoringMove, parts_of};

use crate::dots::{self, Coins};
use crate::part::{Award, Part};
use order::Order;
use search::{Search, sorted};
use std::cmp::Ordering;
use uptimal_values::{Error, Player, Result};

/// Whether a move, at this place among all, keeps a margin.
type Keeps = Box<dyn FnMut(usize, &ScoringMove, i64) -> bool>;

impl From<Coins> for Scoring {
    fn from(coins: Coins) -> Scoring {
        Part::new(coins).into()
    }
}

impl Scoring {
    /// Its parts, if all are of Dots and Boxes, which has a faster search. Such a game is its own negative.
    pub(crate) fn coins(&self) -> Option<Vec<&Coins>> {
        self.parts.iter().map(Part::position).collect()
    }

    /// Left's points less Right's with best play, when `first` starts.
    pub fn score(&self, first: Player) -> i64 {
        let margin = match self.coins() {
            Some(coins) => dots::Solver::new(&coins).margin(),
            None => Search::default().margin(&sorted(self.parts.clone()), first),
        };
        self.lead + first.view(margin)
    }

    /// That score, and every first move that keeps it.
    pub fn best_moves(&self, first: Player) -> (i64, Vec<ScoringMove>) {
        self.best(first, usize::MAX)
    }

    /// The same for Left and for Right. Dots and Boxes is searched only once.
    pub fn best_moves_of_both(&self) -> [(i64, Vec<ScoringMove>); 2] {
        let (score, best) = self.best_moves(Player::Left);
        let right = self.coins().map(|_| {
            let mut moves = self.moves(Player::Right);
            moves.retain(|made| {
                best.iter().any(|it| (it.part, &it.action) == (made.part, &made.action))
            });
            (2 * self.lead - score, moves)
        });
        [(score, best), right.unwrap_or_else(|| self.best_moves(Player::Right))]
    }

    /// A player's score and best moves, with at most so many moves.
    pub(crate) fn best(&self, first: Player, most: usize) -> (i64, Vec<ScoringMove>) {
        let (margin, mut keeps): (i64, Keeps) = match self.coins() {
            Some(coins) => {
                let mut solver = dots::Solver::new(&coins);
                (solver.margin(), Box::new(move |place, _, margin| solver.gains(place, margin)))
            }
            None => {
                let mut search = Search::default();
                let margin = search.margin(&sorted(self.parts.clone()), first);
                let keeps = move |_, made: &ScoringMove, margin| {
                    let award = Award { points: made.points, again: made.again };
                    search.after(award, sorted(made.result.parts.clone()), first, margin) >= margin
                };
                (margin, Box::new(keeps))
            }
        };
        let mut moves: Vec<_> = self.moves(first).into_iter().enumerate().collect();
        if most == 1 {
            moves.sort_by_key(|(_, made)| -made.points);
        }
        let best = moves.into_iter().filter(|(place, made)| keeps(*place, made, margin));
        (self.lead + first.view(margin), best.map(|(_, made)| made).take(most).collect())
    }

    /// Whether a player who runs out of moves never does better than she could by play: at every position, a Left atom
    /// is at most, and a Right atom at least, every atom in or below it.
    pub fn is_guaranteed(&self) -> bool {
        Order::default().facts(&sorted(self.parts.clone())).is_guaranteed
    }

    /// How this compares with `other` beside every guaranteed game, whoever starts. `None` is "confused with". Both
    /// must be guaranteed.
    pub fn compare(&self, other: &Scoring) -> Result<Option<Ordering>> {
        let mut order = Order::default();
        let parts = [self, other].map(|game| sorted(game.parts.clone()));
        for (parts, which) in parts.iter().zip(["first", "second"]) {
            if !order.facts(parts).is_guaranteed {
                return Err(Error::Invalid(format!(
                    "only guaranteed scoring games can be compared, and the {which} is not guaranteed"
                )));
            }
        }
        let (g, h) = ((&parts[0], self.lead), (&parts[1], other.lead));
        Ok(match (order.is_at_least(g, h), order.is_at_least(h, g)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        })
    }
}
