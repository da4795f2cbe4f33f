//! The reasons for a hint: what the values say, and how each try by the loser is answered.

use super::{Trail, if_quick};
use crate::typeset::Setter;
use serde_json::{Value as Json, json};
use std::cmp::Ordering;
use std::time::Duration;
use uptimal::play::{Advice, Match, Prospect};
use uptimal::{Form, Game, Limits, Player};
use uptimal_lang::failure::Result;
use uptimal_lang::value::Document;

/// How many of the loser's tries are shown with their answers, and how long all of those may take.
const SHOWN_TRIES: usize = 12;
const ANSWERING: Duration = Duration::from_secs(3);

pub fn reasons(game: &Match, trail: &Trail, advice: &Advice) -> Result<Json> {
    // Both verdicts rest on one position, in which the player to move loses.
    let (mut lost, mut trail) = (game.clone(), trail.clone());
    match advice.prospect {
        Prospect::Wins => {
            trail.play(game.mover(), &advice.choice);
            lost.play(advice.choice.clone())?;
        }
        Prospect::Loses => {}
        Prospect::Draws | Prospect::Unknown(_) => return Ok(Json::Null),
    }
    let has_values = !game.is_misere() && !game.is_entailing();
    let values =
        has_values.then(|| if_quick(|| by_values(&lost.position(), lost.mover()))).flatten();
    let mut answers = Vec::new();
    Limits::default().timeout(ANSWERING).attempt(|| answer_tries(&lost, &trail, &mut answers));
    Ok(json!({
        "loser": lost.mover().to_string(),
        "parts": trail.json()?,
        "values": values.map(|values| Setter::default().document(&values)).transpose()?,
        "tries": lost.moves().len(),
        "answers": answers,
    }))
}

/// It stops at the first try for which no winning answer is proved in time.
fn answer_tries(lost: &Match, trail: &Trail, answers: &mut Vec<Json>) -> Option<()> {
    let step = lost.moves().len().div_ceil(SHOWN_TRIES).max(1);
    for tried in lost.moves().iter().step_by(step) {
        let mut game = lost.clone();
        game.play(tried.clone()).ok()?;
        let mut trail = trail.after(lost.mover(), tried);
        // In misère play a try may leave the winner with no move to make.
        let answer = game.advise();
        if let Some(answer) = &answer {
            (answer.prospect == Prospect::Wins).then_some(())?;
            trail.play(game.mover(), &answer.choice);
        }
        answers.push(json!({
            "tried": tried.label(),
            "answer": answer.map(|answer| answer.choice.label().to_string()),
            "parts": trail.json().ok()?,
        }));
    }
    Some(())
}

/// Why `loser`, who is to move in `position`, loses it, if it is a short game.
fn by_values(position: &Form, loser: Player) -> Option<Document> {
    let (total, parts) = (position.short_value()?, position.parts());
    let mut document = Document::default();
    if parts.len() > 1 {
        let values: Option<Vec<Game>> = parts.iter().map(Form::short_value).collect();
        document =
            document.line("Its parts are worth ").values(values?, "").words(", which add up to ");
    } else {
        document = document.line("It is worth ");
    }
    let meaning = match (total.partial_cmp(&Game::from(0))?, loser) {
        (Ordering::Equal, _) => "A position that is worth 0 is lost for whoever has to move.",
        (Ordering::Greater, Player::Right) => {
            "That is more than 0, so Left wins whoever moves next."
        }
        (Ordering::Less, Player::Left) => "That is less than 0, so Right wins whoever moves next.",
        _ => return None,
    };
    Some(document.value(total).words(". ").words(meaning))
}
