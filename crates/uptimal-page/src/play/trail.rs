//! A sum's parts, each with the moves that were made on it. A position forgets who laid which domino, but a player
//! wants to see that.

use crate::picture;
use serde_json::{Value as Json, json};
use std::rc::Rc;
use uptimal::picture::Picture;
use uptimal::{Argument, Form, Move, Player};
use uptimal_lang::Session;
use uptimal_lang::failure::{Result, refuse};
use uptimal_lang::functions::scripted;
use uptimal_rules::entry::Kind;
use uptimal_rules::games::catalogue;

const MAX_PARTS: usize = 60;
const MAX_SQUARES: usize = 2500;
pub const NAME_LENGTH: usize = 80;

pub fn check_parts(count: usize) -> Result<()> {
    if count > MAX_PARTS {
        refuse!("this position has too many parts for the page: the limit is {MAX_PARTS}");
    }
    Ok(())
}

pub fn check_squares(count: usize) -> Result<()> {
    if count > MAX_SQUARES {
        refuse!("this board is too large for the page: the limit is {MAX_SQUARES} squares");
    }
    Ok(())
}

#[derive(Clone)]
struct Part {
    start: Form,
    now: Form,
    /// Each move with its turn in the whole game, and its player.
    played: Vec<(usize, Player, Rc<Move>)>,
}

#[derive(Clone)]
pub struct Trail<'a> {
    parts: Vec<Part>,
    turns: usize,
    /// Where the position was made, which may have its own game under the name of one of ours.
    session: &'a Session,
}

fn untouched(form: &Form) -> Vec<Part> {
    let part = |now: Form| Part { start: now.clone(), now, played: Vec::new() };
    form.parts().into_iter().map(part).collect()
}

impl<'a> Trail<'a> {
    pub fn new(start: &Form, session: &'a Session) -> Trail<'a> {
        Trail { parts: untouched(start), turns: 0, session }
    }

    pub fn play(&mut self, by: Player, made: &Move) {
        let (place, mut pieces) = (made.part(), untouched(made.after()));
        if let [piece] = &mut pieces[..]
            && let Some(Part { start, played, .. }) = self.parts.get(place).cloned()
            && picture::has_board(made.before())
            && picture::has_board(&piece.now)
        {
            (piece.start, piece.played) = (start, played);
            piece.played.push((self.turns, by, Rc::new(made.clone())));
        }
        self.parts.splice(place..=place, pieces);
        self.turns += 1;
        // Moves name their parts by place, so the list must be the sum's own.
        let result = made.result();
        if !self.parts.iter().map(|part| &part.now).eq(&result.parts()) {
            self.parts = untouched(&result);
        }
    }

    pub fn after(&self, by: Player, made: &Move) -> Trail<'a> {
        let mut trail = self.clone();
        trail.play(by, made);
        trail
    }

    pub fn json(&self) -> Result<Json> {
        check_parts(self.parts.len())?;
        self.parts.iter().map(|part| self.part(part)).collect()
    }

    fn part(&self, Part { start, now, played }: &Part) -> Result<Json> {
        if let Some(Picture::Grid { squares, .. }) = now.picture() {
            check_squares(squares.len())?;
        }
        let recalled = |(turn, by, made): &(usize, Player, Rc<Move>)| {
            let board = made.before().picture();
            let mut json = picture::action(made, board.as_ref())?;
            json["by"] = by.to_string().into();
            json["turn"] = (*turn).into();
            json["ago"] = (self.turns - 1 - turn).into();
            if matches!(board, None | Some(Picture::Heaps(_))) {
                json["before"] = picture::of(made.before())?;
            }
            Ok(json)
        };
        let name = start.abridged(NAME_LENGTH);
        let game = name.trim_start_matches('-').split('(').next();
        let game = game.filter(|game| self.session.definition(game).is_none());
        Ok(json!({
            "name": now.abridged(NAME_LENGTH),
            "game": scripted::position_of(start).map(|found| found.0).or(game),
            "is_negative": name.starts_with('-'),
            "settings": settings(now),
            "start": picture::of(start)?,
            "picture": picture::of(now)?,
            "played": played.iter().map(recalled).collect::<Result<Json>>()?,
        }))
    }
}

/// The numbers that a built-in game was called with, such as the kings in hand, which its picture does not show.
fn settings(part: &Form) -> Option<Json> {
    let identity = part.identity()?;
    let entry = catalogue().find(|entry| entry.name == identity.ruleset)?;
    let given = entry.parameters.iter().zip(&identity.arguments).filter(|(parameter, argument)| {
        let is_number = matches!(parameter.kind, Kind::Count | Kind::Counts | Kind::Many);
        (is_number || matches!(parameter.kind, Kind::Flag | Kind::Code | Kind::Game(_)))
            && **argument != Argument::Absent
    });
    let written =
        given.map(|(parameter, argument)| (parameter.name.into(), argument.to_string().into()));
    Some(Json::Object(written.collect()))
}
