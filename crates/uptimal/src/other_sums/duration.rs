//! How long a game lasts when the players care about that too.

use super::recursion::{Recursion, with_rule};
use crate::form::Form;
use uptimal_values::Player;

/// Whether the player to move wins a game that lasts `moves` moves.
pub fn mover_wins(moves: u64, misere: bool) -> bool {
    moves.is_multiple_of(2) == misere
}

impl Form {
    /// The number of moves when `first` starts, the winner hurries and the loser delays.
    pub fn remoteness(&self, first: Player, misere: bool) -> u64 {
        self.duration(first, misere, true)
    }

    /// The number of moves when `first` starts, the winner delays and the loser hurries.
    pub fn suspense(&self, first: Player, misere: bool) -> u64 {
        self.duration(first, misere, false)
    }

    /// The most moves that the game can last when `first` starts and the players take turns.
    pub fn longest_play(&self, first: Player) -> u64 {
        let rule = |game: &mut Recursion<u64>, form: &Form, mover: Player| {
            game.of_options(form, mover, mover.opponent())
                .into_iter()
                .max()
                .map_or(0, |moves| moves + 1)
        };
        with_rule(&rule, |game| game.of(self, first))
    }

    fn duration(&self, first: Player, misere: bool, winner_hurries: bool) -> u64 {
        let rule = |game: &mut Recursion<u64>, form: &Form, mover: Player| {
            let lengths =
                game.of_options(form, mover, mover.opponent()).into_iter().map(|moves| moves + 1);
            let preference = |&moves: &u64| {
                let wins = mover_wins(moves, misere);
                (wins, if wins == winner_hurries { u64::MAX - moves } else { moves })
            };
            lengths.max_by_key(preference).unwrap_or(0)
        };
        with_rule(&rule, |game| game.of(self, first))
    }
}
