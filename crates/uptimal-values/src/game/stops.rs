//! Stops: the number that is reached when both players play well and halt at the first number.

use super::store::Game;
use crate::dyadic::Dyadic;
use crate::player::Player;
use crate::tables::Table;
use std::sync::LazyLock;

/// Stops that are too large or too fine for a node's own word.
static EXACT: LazyLock<Table<Game, Dyadic>> = LazyLock::new(Table::default);

impl Game {
    /// The stop when `first` moves first.
    ///
    /// ```
    /// use uptimal::{Dyadic, Game, Player};
    ///
    /// let game: Game = "{3|2||1}".parse()?;
    /// assert_eq!(game.stop(Player::Left), Dyadic::from(2));
    /// assert_eq!(game.stop(Player::Right), Dyadic::from(1));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn stop(self, first: Player) -> Dyadic {
        first.view(first.view(self).left_stop())
    }

    fn left_stop(self) -> Dyadic {
        if let Some(nus) = self.nus() {
            return nus.number.clone();
        }
        self.cuts().own.stop().unwrap_or_else(|| {
            EXACT.get_or_compute(&self, || {
                let stops = self.lefts().iter().map(|option| option.stop(Player::Right));
                stops.max().expect("a game that is not a number has options")
            })
        })
    }

    /// The number that this game is infinitesimally close to, if there is one.
    pub(crate) fn nearby_number(self) -> Option<Dyadic> {
        let [left, right] = Player::BOTH.map(|first| self.stop(first));
        (left == right).then_some(left)
    }

    /// Whether both stops are zero, so that the game lies between all positive and negative numbers.
    pub fn is_infinitesimal(self) -> bool {
        let cuts = self.cuts();
        cuts.own.level() == 0 && cuts.negative.level() == 0
    }
}
