//! A game in progress, and an opponent for it.
//!
//! ```
//! use uptimal::play::Match;
//! use uptimal::{Player, rulesets::nim};
//!
//! let mut game = Match::new(nim([3u8, 4, 5]), Player::Left, false);
//! while let Some(advice) = game.advise() {
//!     game.play(advice.choice)?;
//! }
//! assert_eq!(game.winner(), Some(Player::Left));
//! # Ok::<(), uptimal::Error>(())
//! ```

mod advice;

pub use advice::{Advice, Obstacle, Prospect};

use crate::form::Form;
use crate::moves::Move;
use crate::other_sums::entails::TopEntails;
use std::time::Duration;
use uptimal_values::{Error, Player, Result};

/// A game in progress, with its history. The players move in turn.
#[derive(Clone)]
pub struct Match {
    start: Form,
    first: Player,
    is_misere: bool,
    is_entailing: bool,
    played: Vec<Move>,
    /// Those of the player to move.
    moves: Vec<Move>,
    thinking: Duration,
}

impl Match {
    /// The game from `start`, in which `first` moves first. With `misere`, a player who cannot move wins.
    pub fn new(start: Form, first: Player, misere: bool) -> Match {
        // A game with too many moves to list is refused now, and not after it has begun.
        drop(start.moves(first.opponent()));
        let (moves, thinking) = (start.moves(first).iter().collect(), Duration::from_secs(5));
        Match {
            start,
            first,
            is_misere: misere,
            is_entailing: false,
            played: Vec::new(),
            moves,
            thinking,
        }
    }

    /// A game of Top Entails, in normal play.
    pub fn entailing(start: &TopEntails, first: Player) -> Match {
        Match { is_entailing: true, ..Match::new(start.to_play(), first, false) }
    }

    /// This match, with so long for the engine to think about one move. It has 5 seconds by default.
    pub fn thinking(self, thinking: Duration) -> Match {
        Match { thinking, ..self }
    }

    /// Whether a player who cannot move wins.
    pub fn is_misere(&self) -> bool {
        self.is_misere
    }

    /// Whether it has entailing moves, so that its position has no ordinary value.
    pub fn is_entailing(&self) -> bool {
        self.is_entailing
    }

    /// The position now.
    pub fn position(&self) -> Form {
        self.played.last().map_or_else(|| self.start.clone(), Move::result)
    }

    fn mover_at(&self, turn: usize) -> Player {
        if turn.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    /// The player to move.
    pub fn mover(&self) -> Player {
        self.mover_at(self.played.len())
    }

    /// The moves so far, each with the player who made it.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = (Player, &Move)> {
        self.played.iter().enumerate().map(|(turn, made)| (self.mover_at(turn), made))
    }

    /// The moves of the player to move.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Who has won, if the player to move has no move.
    pub fn winner(&self) -> Option<Player> {
        self.moves
            .is_empty()
            .then(|| if self.is_misere { self.mover() } else { self.mover().opponent() })
    }

    /// Makes a move, which must be one of [`Match::moves`].
    pub fn play(&mut self, made: Move) -> Result<()> {
        if !self.moves.contains(&made) {
            return Err(Error::invalid(format!("{} has no move {made} here", self.mover())));
        }
        // The moves are listed first, so that a limit leaves the match as it was.
        self.moves = made.result().moves(self.mover().opponent()).iter().collect();
        self.played.push(made);
        Ok(())
    }

    /// Takes the last move back, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let turn = self.played.len().checked_sub(1)?;
        let before = self.played[..turn].last().map_or_else(|| self.start.clone(), Move::result);
        self.moves = before.moves(self.mover_at(turn)).iter().collect();
        self.played.pop()
    }
}
