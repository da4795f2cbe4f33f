//! A game in progress, which the terminal and the web page both drive.

mod engine;
mod reading;

pub use engine::{Advice, Prospect};

use crate::failure::{Result, fail};
use crate::value::{Value, abridged};
use std::time::Duration;
use uptimal::internal::{check, entailing_form, within};
use uptimal::rulesets::TopEntails;
use uptimal::{Form, Limits, Move, Player, Style};

/// How long the value of one part may take.
const VALUING: Duration = Duration::from_secs(1);

/// The result of `work`, unless it fails or meets a limit of its own. The user's limits still stop it.
pub(crate) fn attempt<T>(work: impl FnOnce() -> T) -> Option<T> {
    let result = Limits::default().run(work).ok();
    check();
    result
}

pub struct Match {
    start: Form,
    first: Player,
    pub misere: bool,
    is_entailing: bool,
    played: Vec<Move>,
    /// How long the engine may think about one move.
    pub thinking: Duration,
}

impl Match {
    pub fn new(game: &Value, first: Player, misere: bool) -> Result<Match> {
        let entailing = game.as_object::<TopEntails>();
        if misere && entailing.is_some() {
            fail!("the theory of entailing moves covers only normal play");
        }
        let start = entailing.map_or_else(|| game.form(), |game| Ok(entailing_form(game)))?;
        // A game with too many moves to list is refused now, and not after it has begun.
        Player::BOTH.iter().for_each(|&player| drop(start.moves(player)));
        Ok(Match {
            start,
            first,
            misere,
            is_entailing: entailing.is_some(),
            played: Vec::new(),
            thinking: Duration::from_secs(5),
        })
    }

    pub fn position(&self) -> Form {
        self.played.last().map_or_else(|| self.start.clone(), Move::result)
    }

    fn mover_at(&self, turn: usize) -> Player {
        if turn.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    pub fn mover(&self) -> Player {
        self.mover_at(self.played.len())
    }

    pub fn history(&self) -> impl DoubleEndedIterator<Item = (Player, &Move)> {
        self.played.iter().enumerate().map(|(turn, made)| (self.mover_at(turn), made))
    }

    pub fn moves(&self) -> Vec<Move> {
        self.position().moves(self.mover()).iter().collect()
    }

    /// Who has won, if the player to move has no move.
    pub fn winner(&self) -> Option<Player> {
        let is_over = self.position().moves(self.mover()).is_empty();
        is_over.then(|| if self.misere { self.mover() } else { self.mover().opponent() })
    }

    /// `made` is one of [`Match::moves`].
    pub fn play(&mut self, made: Move) {
        self.played.push(made);
    }

    pub fn undo(&mut self) -> Option<Move> {
        self.played.pop()
    }

    /// What a part is worth under this match's rule, in words.
    pub fn worth(&self, part: &Form) -> String {
        let shown = |value: Value| Some(abridged(&value, Style::Text, 80).ok()?.0);
        let work = || match (self.is_entailing, self.misere) {
            (true, _) => Some("no ordinary value".into()),
            (_, false) => Some(format!("value {}", shown(part.clone().into())?)),
            _ if part.is_impartial() => {
                Some(format!("genus {}", shown(part.genus().ok()?.into())?))
            }
            _ => Some(format!("misère outcome {} by itself", part.misere_outcome())),
        };
        attempt(|| within(VALUING, work))
            .flatten()
            .flatten()
            .unwrap_or_else(|| "value not found".into())
    }
}
