//! The two players.

use std::fmt;
use std::ops::Neg;

/// Left, who likes positive values, or Right, who likes negative ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    /// Blue, black or vertical in the books.
    Left,
    /// Red, white or horizontal in the books.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Player; 2] = [Player::Left, Player::Right];

    /// The other player.
    #[inline]
    pub const fn opponent(self) -> Player {
        match self {
            Player::Left => Player::Right,
            Player::Right => Player::Left,
        }
    }

    /// `value` as this player sees it: unchanged for Left, negated for Right.
    ///
    /// A rule written for Left serves Right when it is applied to Right's view.
    #[inline]
    pub fn view<T: Neg<Output = T>>(self, value: T) -> T {
        match self {
            Player::Left => value,
            Player::Right => -value,
        }
    }

    /// This player's place in a `[left, right]` pair.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Left", "Right"][self.index()])
    }
}
