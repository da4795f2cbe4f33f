//! One turn of play. The engine keeps no game: each request brings the moves so far.

use super::{Trail, if_quick, listed, scored, value_of, why};
use crate::picture;
use crate::typeset::inline;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use uptimal::play::{Match, Prospect};
use uptimal::{Form, Move, Player};
use uptimal_lang::failure::{Result, fail};
use uptimal_lang::{Session, play};

/// What is wanted besides the position.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    #[default]
    Nothing,
    /// The best move, for the computer to make or as a hint.
    Advice,
    /// The values of the parts, and every winning move.
    Reveal,
    /// The advice with its reasons.
    Why,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Turn {
    expression: String,
    misere: bool,
    right_first: bool,
    /// Each is a place in the list of moves that its player had.
    moves: Vec<usize>,
    question: Question,
}

impl Turn {
    pub fn answer(&self, mut session: Session) -> Result<Json> {
        let start = session.evaluate("position", &self.expression)?;
        session.work(|_| {
            let first = if self.right_first { Player::Right } else { Player::Left };
            if let Some(mut game) = play::for_points(&start, first, self.misere)? {
                self.moves.iter().try_for_each(|&place| game.play(place))?;
                return Ok(match self.question {
                    Question::Nothing => scored::table(&game)?,
                    Question::Advice => scored::advice(&game, false),
                    Question::Why => scored::reasons(&game),
                    Question::Reveal => scored::advice(&game, true),
                });
            }
            let mut game = play::start(&start, first, self.misere)?;
            let mut trail = Trail::new(&game.position(), &session);
            for (turn, &place) in self.moves.iter().enumerate() {
                let Some(made) = listed(game.moves())?.get(place).cloned() else {
                    fail!("move {} of this game is not legal", turn + 1);
                };
                trail.play(game.mover(), &made);
                game.play(made)?;
            }
            match self.question {
                Question::Nothing => table(&game, &trail),
                Question::Advice => advice(&game, None),
                Question::Why => advice(&game, Some(&trail)),
                Question::Reveal => Ok(revealed(&game)),
            }
        })
    }
}

fn table(game: &Match, trail: &Trail) -> Result<Json> {
    let parts = trail.json()?;
    let boards: Vec<_> = game.position().parts().iter().map(Form::picture).collect();
    let action = |made: &Move| picture::action(made, boards[made.part()].as_ref());
    let recalled = |(by, made): (Player, &Move)| {
        let by = by.to_string();
        json!({"by": by, "part": made.part(), "label": made.label()})
    };
    Ok(json!({
        "ok": true,
        "parts": parts,
        "mover": game.mover().to_string(),
        "winner": game.winner().map(|winner| winner.to_string()),
        "moves": listed(game.moves())?.iter().map(action).collect::<Result<Json>>()?,
        "history": game.history().map(recalled).collect::<Json>(),
    }))
}

/// With a `trail`, the reasons are given too.
fn advice(game: &Match, trail: Option<&Trail>) -> Result<Json> {
    let Some(advice) = game.advise() else { fail!("the game is over") };
    let (prospect, obstacle) = match advice.prospect {
        Prospect::Wins => ("wins", None),
        Prospect::Draws => ("draws", None),
        Prospect::Loses => ("loses", None),
        Prospect::Unknown(obstacle) => ("unknown", Some(obstacle.to_string())),
    };
    Ok(json!({
        "ok": true,
        "prospect": prospect,
        "obstacle": obstacle,
        "place": listed(game.moves())?.iter().position(|made| *made == advice.choice),
        "why": trail.map(|trail| why::reasons(game, trail, &advice)).transpose()?,
    }))
}

fn revealed(game: &Match) -> Json {
    let (position, winning) = (game.position(), game.winning());
    json!({
        "ok": true,
        "worths": position.parts().iter().map(|part| worth(game, part)).collect::<Json>(),
        "total": worth(game, &position),
        "obstacle": winning.is_none().then(|| game.obstacle().to_string()),
        "winning": winning,
    })
}

/// What `form` is worth under the rule of `game`: a word for the quantity, and its value if that was found.
fn worth(game: &Match, form: &Form) -> Json {
    let (quantity, value) = match (game.is_entailing(), game.is_misere()) {
        (true, _) => return Json::Null,
        (_, false) => ("value", value_of(form)),
        _ if if_quick(|| Some(form.is_impartial())) == Some(true) => {
            ("genus", if_quick(|| inline(&form.genus().ok()?.into()).ok()))
        }
        _ => ("misère outcome", if_quick(|| inline(&form.misere_outcome().into()).ok())),
    };
    json!({"quantity": quantity, "value": value})
}
