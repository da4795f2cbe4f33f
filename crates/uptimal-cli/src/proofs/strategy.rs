//! Playing from a proof.

use super::verify;
use std::path::Path;
use uptimal::play::Match;
use uptimal::unstable::{form_of, sum_of};
use uptimal::{Move, Player};
use uptimal_lang::Failure;
use uptimal_proofs::file::Proof;
use uptimal_proofs::ledger::Ledger;
use uptimal_system::files;

/// The positions that a proof shows to be lost, which its winner moves to.
pub struct Strategy {
    pub winner: Player,
    ledger: Ledger,
}

impl Strategy {
    /// Checks the proof at `path`, and starts a match that it wins: one in which the person has this `side` and `first`
    /// starts, where those are given.
    pub fn read(
        path: &Path,
        side: Option<Player>,
        first: Option<Player>,
    ) -> Result<(Strategy, Match), Failure> {
        let verified =
            verify(&files::name(path), &files::read_bytes(path, Proof::MAX_BYTES)?, false)?;
        let start = |first: Player| {
            let wins = verified.proof.claims[first.index()]?;
            Some((first, if wins { first } else { first.opponent() }))
        };
        let starts: Vec<_> = Player::BOTH.into_iter().filter_map(start).collect();
        let suits = |start: &&(Player, Player)| {
            first.is_none_or(|first| first == start.0) && side != Some(start.1)
        };
        let Some(&(first, winner)) = starts.iter().find(suits) else {
            let cases =
                starts.iter().map(|(first, winner)| format!("for {winner} when {first} starts"));
            let cases = cases.collect::<Vec<_>>().join(", and ");
            return Err(Failure::new(format!(
                "the computer plays from the proof, which has moves only {cases}"
            )));
        };
        let game = Match::new(form_of(&verified.games.difference()), first, false);
        Ok((Strategy { winner, ledger: verified.checked.ledger }, game))
    }

    /// A move to a position that the proof shows to be lost, if there is one.
    pub fn choose(&mut self, game: &Match) -> Option<Move> {
        let opponent = game.mover().opponent();
        let wins = |made: &&Move| self.ledger.shows_loss(opponent.view(sum_of(&made.result())));
        game.moves().iter().find(wins).cloned()
    }
}
