//! A game at the terminal that the last move decides.

use super::table::Played;
use crate::proofs::Strategy;
use crate::runner::print;
use uptimal::play::{Match, Prospect};
use uptimal::{Move, Player};
use uptimal_lang::{Failure, play};

pub struct LastMove {
    pub game: Match,
    /// The proof that the computer plays from, if any.
    pub strategy: Option<Strategy>,
}

impl Played for LastMove {
    type Move = Move;

    fn rule(&self) -> String {
        format!(
            "A player who cannot move {}.",
            if self.game.is_misere() { "wins" } else { "loses" }
        )
    }

    fn show(&self, with_values: bool) {
        let parts = self.game.position().parts();
        for (place, part) in parts.iter().enumerate() {
            let number =
                if parts.len() > 1 { format!("Part {}: ", place + 1) } else { String::new() };
            let worth = if with_values {
                format!("  ({})", play::worth(&self.game, part))
            } else {
                String::new()
            };
            print(&format!("{number}{}{worth}", part.abridged(100)));
            if let Some(picture) = part.picture() {
                print(&uptimal_draw::unstable::board_text(&picture));
            }
        }
    }

    fn mover(&self) -> Player {
        self.game.mover()
    }

    fn verdict(&self) -> Option<String> {
        self.game.winner().map(|winner| format!("{} cannot move. {winner} wins.", self.mover()))
    }

    fn moves(&self) -> Vec<Move> {
        self.game.moves().to_vec()
    }

    fn names(&self, moves: &[Move]) -> Vec<String> {
        play::names(&self.game, moves)
    }

    fn read(&self, typed: &str) -> Vec<Move> {
        let mut moves = play::read(&self.game, typed);
        let is_alike = |a: &Move, b: &Move| {
            (a.part(), a.label(), a.after()) == (b.part(), b.label(), b.after())
        };
        if moves.iter().all(|made| is_alike(made, &moves[0])) {
            moves.truncate(1);
        }
        moves
    }

    fn choose(&mut self) -> Option<Move> {
        if let Some(strategy) = &mut self.strategy {
            match strategy.choose(&self.game) {
                None => {
                    print("The proof leaves this position to a lemma, so the move is the engine's.")
                }
                proved => return proved,
            };
        }
        let advice = self.game.advise()?;
        if let Prospect::Unknown(reason) = advice.prospect {
            print(&format!("{reason}, so the move is a guess."));
        }
        Some(advice.choice)
    }

    fn hint(&self) -> String {
        let advice = self.game.advise();
        advice
            .map_or(String::new(), |it| play::hint(it.prospect, &self.names(&[it.choice]).concat()))
    }

    fn play(&mut self, made: Move) -> Result<(), Failure> {
        Ok(self.game.play(made)?)
    }

    fn movers(&self) -> Vec<Player> {
        self.game.history().map(|(by, _)| by).collect()
    }

    fn undo(&mut self) {
        self.game.undo();
    }
}
