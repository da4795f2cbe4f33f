//! Outcome classes, and the partial order that they give to games.

use super::player::Player;
use std::cmp::Ordering;
use std::fmt;

/// Who wins with best play: the result if Left starts and the result if Right starts.
///
/// ```
/// use uptimal::{Game, Outcome, Player};
///
/// assert_eq!(Game::star().outcome(), Outcome::N);
/// assert_eq!(Outcome::P.winner(Player::Left), Some(Player::Right));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Outcome {
    winners: [Option<Player>; 2],
}

impl Outcome {
    /// Left wins, whoever starts.
    pub const L: Outcome = Outcome { winners: [Some(Player::Left), Some(Player::Left)] };
    /// Right wins, whoever starts.
    pub const R: Outcome = Outcome { winners: [Some(Player::Right), Some(Player::Right)] };
    /// The next player wins.
    pub const N: Outcome = Outcome { winners: [Some(Player::Left), Some(Player::Right)] };
    /// The previous player wins.
    pub const P: Outcome = Outcome { winners: [Some(Player::Right), Some(Player::Left)] };

    /// The five outcomes of loopy games in which a player who starts may draw: D, LD, DL, RD and DR.
    pub const WITH_DRAWS: [Outcome; 5] = {
        let (left, right) = (Some(Player::Left), Some(Player::Right));
        [
            Outcome { winners: [None, None] },
            Outcome { winners: [left, None] },
            Outcome { winners: [None, left] },
            Outcome { winners: [right, None] },
            Outcome { winners: [None, right] },
        ]
    };

    /// The outcome of a game that cannot be drawn, from whether each player wins moving first.
    pub fn from_wins_first(mut wins: impl FnMut(Player) -> bool) -> Outcome {
        let winner = |first: Player| Some(if wins(first) { first } else { first.opponent() });
        Outcome { winners: Player::BOTH.map(winner) }
    }

    /// The outcome with these winners if Left starts and if Right does, where `None` is a draw.
    pub fn from_winners(winners: [Option<Player>; 2]) -> Outcome {
        Outcome { winners }
    }

    /// Who wins when `first` starts, or `None` for a draw.
    pub fn winner(self, first: Player) -> Option<Player> {
        self.winners[first.index()]
    }

    /// Whether `player` wins moving first.
    pub fn wins_first(self, player: Player) -> bool {
        self.winner(player) == Some(player)
    }

    /// The outcome as a sentence without its full stop, such as "Left wins, whoever starts".
    pub fn in_words(self) -> String {
        let result = |winner: Option<Player>| match winner {
            Some(player) => format!("{player} wins"),
            None => "it is a draw".to_string(),
        };
        match self.winners {
            _ if self == Outcome::N => "the first player wins".to_string(),
            _ if self == Outcome::P => "the second player wins".to_string(),
            [a, b] if a == b => format!("{}, whoever starts", result(a)),
            [a, b] => format!("{} if Left starts, and {} if Right starts", result(a), result(b)),
        }
    }

    /// How a game with this outcome compares with zero. `None` is "confused with".
    pub fn sign(self) -> Option<Ordering> {
        match Player::BOTH.map(|player| self.wins_first(player)) {
            [true, false] => Some(Ordering::Greater),
            [false, true] => Some(Ordering::Less),
            [false, false] => Some(Ordering::Equal),
            [true, true] => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |winner: Option<Player>| winner.map_or("D", |p| ["L", "R"][p.index()]);
        match self.winners {
            _ if *self == Outcome::N => f.pad("N"),
            _ if *self == Outcome::P => f.pad("P"),
            [a, b] if a == b => f.pad(letter(a)),
            [a, b] => f.pad(&[letter(a), letter(b)].concat()),
        }
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
