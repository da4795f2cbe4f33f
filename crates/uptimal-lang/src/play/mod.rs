//! What the terminal and the web page share of a [`Match`]: starting one from a value, and the words about it.

mod reading;
mod spelling;

pub use reading::{names, read};

use crate::failure::{Result, fail};
use crate::value::{Value, abridged};
use std::time::Duration;
use uptimal::play::{Match, Prospect};
use uptimal::rulesets::TopEntails;
use uptimal::{Form, Limits, Player, Style};
use uptimal_scoring::play::{Match as ScoredMatch, Position};

/// How long the value of one part may take.
const VALUING: Duration = Duration::from_secs(1);

pub fn start(game: &Value, first: Player, misere: bool) -> Result<Match> {
    Ok(match game.as_object::<TopEntails>() {
        Some(_) if misere => fail!("the theory of entailing moves covers only normal play"),
        Some(game) => Match::entailing(game, first),
        None => Match::new(game.check_form().and_then(|()| game.form())?, first, misere),
    })
}

/// The match from `game`, if that is played for points.
pub fn for_points(game: &Value, first: Player, misere: bool) -> Result<Option<ScoredMatch>> {
    match position(game) {
        Some(_) if misere => fail!("a game that is played for points has no misère play"),
        Some(position) => Ok(Some(ScoredMatch::new(position, first)?)),
        None => Ok(None),
    }
}

/// A game that is played for points, if `value` is one.
pub fn position(value: &Value) -> Option<Position> {
    let scoring = || value.as_object().cloned().map(Position::Scoring);
    value.as_object().cloned().map(Position::Go).or_else(scoring)
}

/// What to tell a player whose best move is `choice`.
pub fn hint(prospect: Prospect, choice: &str) -> String {
    match prospect {
        Prospect::Wins => format!("You win by {choice}."),
        Prospect::Draws => format!("You cannot win, but you draw by {choice}."),
        Prospect::Loses => {
            format!("Every move loses against best play. To make the game last, try {choice}.")
        }
        Prospect::Unknown(reason) => format!("{reason}. A guess is {choice}."),
    }
}

/// What a part is worth under the rule of `game`, in words.
pub fn worth(game: &Match, part: &Form) -> String {
    let shown = |value: Value| Some(abridged(&value, Style::Text, 80).ok()?.0);
    let work = || match (game.is_entailing(), game.is_misere()) {
        (true, _) => Some("no ordinary value".into()),
        (_, false) => Some(format!("value {}", shown(part.clone().into())?)),
        _ if part.is_impartial() => Some(format!("genus {}", shown(part.genus().ok()?.into())?)),
        _ => Some(format!("misère outcome {} by itself", part.misere_outcome())),
    };
    let found = Limits::default().timeout(VALUING).attempt(work).flatten();
    found.unwrap_or_else(|| "value not found".into())
}
