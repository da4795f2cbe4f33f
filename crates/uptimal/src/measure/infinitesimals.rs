//! Whether a game is a number or an infinitesimal, and between which multiples of up it lies.

use super::bounds::Bounds;
use super::race::Race;
use crate::form::Form;
use uptimal_values::theory::infinitesimal::{greatest, no_up_bracket};
use uptimal_values::{Dyadic, Game, Integer, Player, Result};

impl Form {
    /// Whether the value is a number. Like [`Form::stop`], it may do without the value.
    pub fn is_number(&self) -> bool {
        if let Some(value) = self.value_unless_dear() {
            return value.as_number().is_some();
        }
        // No number is confused with zero, and that is far less work to show than a stop is.
        let mut race = Race::new(self.clone());
        match Player::BOTH.map(|player| race.favours(player, Game::zero())) {
            [left, right] if left == right => left,
            _ => self.equals(self.searched_stop(Player::Left)),
        }
    }

    /// Whether this short game is `number`.
    pub(super) fn equals(&self, number: Dyadic) -> bool {
        let (mut race, number) = (Race::new(self.clone()), number.into());
        Player::BOTH.into_iter().all(|player| race.favours(player, number))
    }

    /// Whether both stops are zero. Like [`Form::stop`], it may do without the value.
    pub fn is_infinitesimal(&self) -> bool {
        self.value_unless_dear().map_or_else(|| self.has_zero_stops(), Game::is_infinitesimal)
    }

    fn has_zero_stops(&self) -> bool {
        let is_not_zero = |bounds: &Bounds| !bounds.allow(&Dyadic::ZERO);
        Player::BOTH.into_iter().all(|first| !is_not_zero(&self.stop_until(first, &is_not_zero)))
    }

    /// The greatest a and the least b with a·↑ <= G <= b·↑, for an infinitesimal G. Like [`Form::stop`], it may do
    /// without the value.
    ///
    /// ```
    /// use uptimal::rulesets::clobber;
    ///
    /// assert_eq!(clobber("xxo")?.up_bracket()?, [1.into(), 1.into()]);
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn up_bracket(&self) -> Result<[Integer; 2]> {
        if let Some(value) = self.value_unless_dear() {
            return value.up_bracket();
        }
        if !self.has_zero_stops() {
            return Err(no_up_bracket());
        }
        let mut race = Race::new(self.clone());
        Ok(Player::BOTH.map(|player| {
            let ups = |count: &Integer| player.view(Game::ups(count.clone()));
            player.view(greatest(|count| race.favours(player, ups(count))))
        }))
    }
}
