//! From a form to its value.

use super::{Cost, Form, Kind, Repr, View};
use uptimal_solvers::engines;
use uptimal_values::game::graft;
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::{Game, Player, archive};

/// A sum with more parts than this is added half by half, since its halves may be shared.
pub(crate) const MAX_FLATTENED: u64 = 64;

impl Form {
    /// The value in normal play. This forgets the form.
    #[inline]
    pub fn value(&self) -> Game {
        self.known_value().unwrap_or_else(|| {
            self.value_within(Turn::ENDLESS).unwrap_or_else(|halt| self.raise(halt))
        })
    }

    /// The value, unless play can loop.
    pub fn short_value(&self) -> Option<Game> {
        match self.value_within(Turn::ENDLESS) {
            Ok(value) => Some(value),
            Err(Halt::Cycle(_)) => None,
            Err(halt) => halt.raise(),
        }
    }

    /// The value, unless `turn` is over first or play may never end. After a pause, asking again goes on from about
    /// where the work stopped. The way back there takes steps too, so make each turn longer than the last.
    ///
    /// ```
    /// use uptimal::limits::{Halt, Turn};
    /// use uptimal::{Form, rulesets::domineering};
    ///
    /// assert_eq!(domineering((7, 7))?.value_within(Turn::of(1000)), Err(Halt::Paused));
    /// assert!(matches!(Form::on().value_within(Turn::ENDLESS), Err(Halt::Cycle(_))));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn value_within(&self, turn: Turn) -> Result<Game, Halt> {
        let node = match &self.0 {
            Repr::Canonical(game) => return Ok(*game),
            Repr::Built(node) => node,
        };
        if let Some(&value) = node.value.get() {
            return Ok(value);
        }
        turn.go_on()?;
        // Computed outside the cell, so that no thread waits where it cannot be interrupted.
        let value = limits::descend(|| self.evaluate(&node.cost, turn))?;
        Ok(*node.value.get_or_init(|| value))
    }

    /// The value, if it has been computed.
    pub(crate) fn known_value(&self) -> Option<Game> {
        match &self.0 {
            Repr::Canonical(game) => Some(*game),
            Repr::Built(node) => node.value.get().copied(),
        }
    }

    fn evaluate(&self, cost: &Cost, turn: Turn) -> Result<Game, Halt> {
        match self.view() {
            View::Canonical(game) => Ok(game),
            View::Built(Kind::Options([left, right])) => {
                let (left, right) = (values_within(left, turn)?, values_within(right, turn)?);
                turn.bound(|| Game::new(left, right))
            }
            View::Built(Kind::Sum(a, b))
                if self.part_count() == 2 || self.part_count() > MAX_FLATTENED =>
            {
                let (a, b) = (a.value_within(turn)?, b.value_within(turn)?);
                turn.bound(|| a + b)
            }
            View::Built(Kind::Sum(..)) => {
                let values = values_within(&self.parts(), turn)?;
                turn.bound(|| values.into_iter().sum())
            }
            View::Built(Kind::Negative(inner)) => Ok(-inner.value_within(turn)?),
            View::Built(Kind::Ordinal { base, branch }) => {
                ordinal_sum(base, branch.value_within(turn)?, turn)
            }
            View::Built(Kind::Position(position)) if archive::is_open() => {
                self.archived_value(position, cost, turn)
            }
            View::Built(Kind::Position(position)) => engines::value(position, turn),
        }
    }
}

/// The value of each of `forms`.
pub(crate) fn values_within<'a>(
    forms: impl IntoIterator<Item = &'a Form>,
    turn: Turn,
) -> Result<Vec<Game>, Halt> {
    forms.into_iter().map(|form| form.value_within(turn)).collect()
}

/// By the colon principle only the value of the branch matters, but the base's own options do.
fn ordinal_sum(base: &Form, branch: Game, turn: Turn) -> Result<Game, Halt> {
    if let Some(base) = base.as_canonical() {
        if let (Some(m), Some(n)) = (base.as_nimber(), branch.as_nimber()) {
            return Ok(Game::nimber(m + n));
        }
        if base.as_integer().zip(branch.as_integer()).is_some_and(|(m, n)| m.sign() == n.sign()) {
            return Ok(base + branch);
        }
    }
    let options = [
        values_within(&base.options(Player::Left), turn)?,
        values_within(&base.options(Player::Right), turn)?,
    ];
    turn.bound(|| graft(&options, branch))
}
