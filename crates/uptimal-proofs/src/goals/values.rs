//! The value of a position by its definition: the game whose options are the values of its options.

use super::parts::{normalized, split};
use super::signed;
use crate::lemmas::{Lemma, Used};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use uptimal_rules::ruleset::{ErasedRules, Hashable, Keep};
use uptimal_values::game::Stored;
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::{Game, Player};

/// The values of normal parts. `None` marks those on the way from the first to the one in hand.
pub struct Values<P>(FxHashMap<P, Option<Game>>);

impl<P> Default for Values<P> {
    fn default() -> Self {
        Values(FxHashMap::default())
    }
}

impl<P: Hashable> Values<P> {
    pub fn of(
        &mut self,
        rules: &dyn ErasedRules<P>,
        at: &P,
        used: &Used,
        turn: Turn,
    ) -> Result<Game, Halt> {
        let (normal, negated) = normalized(rules, at, used);
        let value = match self.0.get(&normal) {
            Some(&known) => known.ok_or_else(|| Halt::Cycle([rules.name(&normal)].into()))?,
            None => {
                turn.go_on()?;
                self.0.insert(normal.clone(), None);
                let value = limits::descend_game(|| self.play_out(rules, &normal, used, turn));
                let value = value.inspect_err(|_| _ = self.0.remove(&normal))?;
                self.0.insert(normal, Some(value));
                value
            }
        };
        Ok(signed(value, negated))
    }

    fn play_out(
        &mut self,
        rules: &dyn ErasedRules<P>,
        at: &P,
        used: &Used,
        turn: Turn,
    ) -> Result<Game, Halt> {
        if let Some(value) = rules.value_shortcut(at) {
            used.note(Lemma::Theorem, true);
            return Ok(value);
        }
        let mut side = |player| {
            let mut options = Vec::new();
            rules.options(at, player, Keep::Form, &mut |option| limits::push(&mut options, option));
            let value = |option: &P| {
                limits::poll();
                let mut parts = SmallVec::<[P; 4]>::new();
                split(rules, option, used, |part| parts.push(part));
                parts.iter().try_fold(Game::zero(), |sum, part| {
                    let value = self.of(rules, part, used, turn)?;
                    turn.bound(|| sum.plus(value))
                })
            };
            options.iter().map(value).collect::<Result<Vec<Game>, Halt>>()
        };
        let left = side(Player::Left)?;
        let right = if rules.is_impartial() { left.clone() } else { side(Player::Right)? };
        turn.bound(|| Game::new(left, right))
    }
}
