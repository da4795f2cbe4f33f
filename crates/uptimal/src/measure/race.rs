//! A form's value, taking turns with searches that would make it needless. Nothing cheap tells which is faster: a
//! square board is far easier to search, and a long strip to evaluate. Only the time depends on who is first.

use crate::form::Form;
use crate::outcome::Decider;
use uptimal_solvers::turns::{FIRST_TURN, Method};
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::{Game, Player};

/// The steps that the value has before any search starts. The boards of a pool share most of their positions, so
/// nearly all of them need fewer than this, and cost just what their values do.
pub const HEAD_START: u64 = 32 * FIRST_TURN;

/// The steps of search for each step of the value, which takes over twice as long.
const SHARE: u64 = 4;

pub struct Race {
    form: Form,
    value: Method,
    /// The length of the value's next turn.
    length: u64,
    /// The steps of search since its last.
    searched: u64,
}

impl Form {
    /// The value, if it comes within its head start, or if no search may stand in for it.
    #[inline]
    pub(super) fn value_unless_dear(&self) -> Option<Game> {
        self.cheap_value().unwrap_or_else(|halt| self.raise(halt))
    }

    /// What `of_value` gives for that value, or else what `by_search` finds, unless play can loop.
    #[inline]
    pub(super) fn measured_if_short<T>(
        &self,
        of_value: fn(Game) -> T,
        by_search: fn(&Form) -> T,
    ) -> Option<T> {
        match self.cheap_value() {
            Ok(value) => Some(value.map_or_else(|| by_search(self), of_value)),
            Err(Halt::Cycle(_)) => None,
            Err(halt) => self.raise(halt),
        }
    }

    #[inline]
    fn cheap_value(&self) -> Result<Option<Game>, Halt> {
        match self.known_value().map_or_else(|| self.value_within(Turn::of(HEAD_START)), Ok) {
            Err(Halt::Paused) if self.is_plainly_short() => Ok(None),
            Err(Halt::Paused) => self.value_within(Turn::ENDLESS).map(Some),
            result => result.map(Some),
        }
    }
}

impl Race {
    pub fn new(form: Form) -> Race {
        Race { form, value: Method::default(), length: HEAD_START, searched: 0 }
    }

    /// The value's part in it, which drops out if it runs out of room.
    pub fn value(&self) -> &Method {
        &self.value
    }

    /// Counts `steps` of search, and gives the value a turn if they have earned it one.
    pub fn keep_pace(&mut self, steps: u64) -> Result<(), Halt> {
        self.searched += steps;
        let length = self.searched / SHARE;
        if length >= self.length {
            (self.length, self.searched) = (2 * length, 0);
            self.value.take_turn(length, |turn| self.form.value_within(turn))?;
        }
        Ok(())
    }

    /// Calls `round` until it says that it has finished, and then gives `None`, unless the value is found first.
    pub fn against(&mut self, round: &mut dyn FnMut() -> Result<bool, Halt>) -> Option<Game> {
        while self.form.known_value().is_none() {
            let before = limits::steps();
            limits::check();
            match Method::default().take_turn(0, |_| round()) {
                Ok(Some(true)) => return None,
                Ok(Some(false)) => {}
                // The search is out of room, or has met too long a line of play.
                Ok(None) | Err(_) => {
                    self.value.give_up_if(true);
                    break;
                }
            }
            self.keep_pace(limits::steps() - before).unwrap_or_else(|halt| self.form.raise(halt));
        }
        Some(self.form.value())
    }

    /// Whether the form is at least as good for `player` as `other`, which is when she wins their difference moving
    /// second.
    pub fn favours(&mut self, player: Player, other: Game) -> bool {
        let (mut decider, mut wins) = (Decider::new(self.form.clone() - other.into()), None);
        let value = self.against(&mut || {
            wins = decider.round(player.opponent())?;
            Ok(wins.is_some())
        });
        value.map_or(wins == Some(false), |value| player.view(value) >= player.view(other))
    }
}
