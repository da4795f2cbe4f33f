//! The top of a game's tree, for sharing its search among machines.
//!
//! A *line* is a row of moves from the start, each named by its place as in a proof. Every process reads it alike.

use super::proofs::{form_of, prove, restored, sum_of, terms};
use crate::form::Form;
use crate::outcome::Decider;
use rustc_hash::FxHashMap;
use uptimal_proofs::goals::Goals;
use uptimal_proofs::goals::sum::{Sum, Sums};
use uptimal_solvers::proving::likeliest_first;
use uptimal_values::{Error, Player, Result};

pub struct Top {
    /// In the view of the player who starts.
    start: Sum,
    sums: Sums,
    /// The number of each goal that has been listed.
    numbers: FxHashMap<Sum, usize>,
}

impl Top {
    /// If it `is_plain`, so are its proofs, and symmetric positions are not one goal.
    pub fn new(form: &Form, first: Player, is_plain: bool) -> Result<Top> {
        // A checker has the positions as their identities make them.
        let form = terms(form).map_or_else(|| Ok(form.clone()), |terms| restored(&terms))?;
        let (start, sums) = (first.view(sum_of(&form)), Sums::new(is_plain));
        Ok(Top { start, sums, numbers: FxHashMap::default() })
    }

    fn after(&mut self, line: &[usize]) -> Result<Sum> {
        line.iter().try_fold(self.start.clone(), |sum, &place| {
            let moves = self.sums.moves(&sum);
            let made =
                moves.get(place).ok_or_else(|| Error::invalid("this line has no such move"))?;
            Ok(self.sums.after(&sum, made))
        })
    }

    /// The moves after `line`, with the likeliest to win first. Each is its place, and the number of its goal.
    pub fn branches(&mut self, line: &[usize]) -> Result<Vec<(usize, usize)>> {
        let sum = self.after(line)?;
        let moves = self.sums.moves(&sum);
        let branch = |place: usize| {
            let mut next = self.sums.after(&sum, &moves[place]);
            let (key, count) =
                (self.sums.key(&mut next).expect("every sum has one"), self.numbers.len());
            (place, *self.numbers.entry(key).or_insert(count))
        };
        Ok(likeliest_first(&sum, &moves).map(branch).collect())
    }

    /// Whether the player to move after `line` wins or loses, unless the search meets a cycle.
    pub fn wins(&mut self, line: &[usize]) -> Result<Option<bool>> {
        Ok(Decider::new(form_of(&self.after(line)?)).wins_first(Player::Left).ok())
    }

    /// The steps of a proof that she `wins`, or that she loses.
    pub fn prove(&mut self, line: &[usize], wins: bool) -> Result<Vec<u8>> {
        prove(&self.after(line)?, [Some(wins), None], self.sums.is_plain)
    }
}
