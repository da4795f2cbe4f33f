//! A turn of a game that is played for points.

use super::trail::{NAME_LENGTH, check_parts, check_squares};
use super::{if_quick, listed};
use crate::picture;
use crate::typeset::Setter;
use serde_json::{Value as Json, json};
use std::time::Duration;
use uptimal::picture::{Picture, Square, Tiling};
use uptimal::scoring::{Go, Point};
use uptimal::{Action, Dyadic, Player};
use uptimal_lang::failure::Result;
use uptimal_lang::functions::scoring::report;
use uptimal_scoring::dots::Coins;
use uptimal_scoring::games::parts_of;
use uptimal_scoring::part::Part;
use uptimal_scoring::play::{Advice, Match, Play, Position};

/// How long the engine thinks about one move.
const THINKING: Duration = Duration::from_secs(3);

/// One part of a position.
enum Shown<'a> {
    Go(&'a Go),
    Part(&'a Part),
}

fn shown(position: &Position) -> Vec<Shown<'_>> {
    match position {
        Position::Go(board) => vec![Shown::Go(board)],
        Position::Scoring(game) => parts_of(game).iter().map(Shown::Part).collect(),
    }
}

impl Shown<'_> {
    fn dots(&self) -> Option<(&Coins, usize, usize)> {
        let Shown::Part(part) = self else { return None };
        Coins::board_of(part)
    }

    fn picture(&self) -> Option<Picture> {
        let square = |&point: &Point| match point {
            Point::Empty => Square::Empty,
            Point::Off => Square::Blocked,
            Point::Immortal(owner) => Square::Piece(Some(owner), String::new()),
            Point::Mortal(owner) => Square::Piece(Some(owner), point.symbol().into()),
        };
        match self {
            Shown::Go(board) => {
                let squares = board.points().iter().map(square).collect();
                Some(Picture::Grid { columns: board.columns(), squares, tiling: Tiling::Lettered })
            }
            Shown::Part(part) => part.picture(),
        }
    }

    fn json(&self) -> Result<Json> {
        if let Some((coins, rows, columns)) = self.dots() {
            check_squares(rows * columns)?;
            let lines = Vec::from_iter(coins.lines().iter().map(|[a, b]| format!("{a}-{b}")));
            return Ok(json!({"kind": "dots", "rows": rows, "columns": columns, "lines": lines}));
        }
        let Some(picture) = self.picture() else { return Ok(Json::Null) };
        if let Picture::Grid { squares, .. } = &picture {
            check_squares(squares.len())?;
        }
        let mut json = picture::json(&picture)?;
        if let Shown::Go(board) = self {
            json["owners"] = board.owners().iter().map(|it| it.map(|by| by.to_string())).collect();
        }
        Ok(json)
    }

    fn part(&self, start: &Shown, played: Vec<Json>) -> Result<Json> {
        let (name, game) = match self {
            Shown::Go(board) => (board.to_string(), Some("go")),
            Shown::Part(part) => (part.to_string(), self.dots().map(|_| "dots_and_boxes")),
        };
        Ok(json!({
            "name": String::from_iter(name.chars().take(NAME_LENGTH)),
            "game": game,
            "is_negative": game.is_none() && name.starts_with('-'),
            "settings": null,
            "start": start.json()?,
            "picture": self.json()?,
            "played": played,
        }))
    }
}

/// What `made` does in the position `before`.
fn action(before: &Position, made: &Play) -> Json {
    let part = &shown(before)[made.part];
    let board = part.picture();
    let after = || shown(&made.result).get(made.part)?.picture();
    let mut json = picture::deed(made.part, &made.action, board.is_some(), board.as_ref(), &after);
    if made.action == Action::Pass {
        json["kind"] = "pass".into();
    }
    json
}

/// Each part with the moves that were made on it. Those are forgotten when parts come or go.
pub fn parts(game: &Match) -> Result<Json> {
    let (mut start, mut before, mut played) = (game.start(), game.start(), Vec::new());
    for (turn, (by, made)) in game.history().iter().enumerate() {
        let mut json = action(before, made);
        json["by"] = by.to_string().into();
        json["turn"] = turn.into();
        json["ago"] = (game.history().len() - 1 - turn).into();
        played.push(json);
        if shown(before).len() != shown(&made.result).len() {
            (start, played) = (&made.result, Vec::new());
        }
        before = &made.result;
    }
    let now = shown(game.position());
    check_parts(now.len())?;
    let own = |place: usize| played.iter().filter(|it| it["part"] == place).cloned().collect();
    now.iter()
        .zip(shown(start))
        .enumerate()
        .map(|(place, (now, start))| now.part(&start, own(place)))
        .collect()
}

fn points(number: &Dyadic) -> Json {
    number.to_f64().into()
}

pub fn table(game: &Match) -> Result<Json> {
    let (parts, ([left, right], is_over)) = (parts(game)?, game.tally());
    let winner = ["Right", "Nobody", "Left"][(left.cmp(&right) as i8 + 1) as usize];
    let moves = if is_over { Vec::new() } else { game.moves() };
    let recalled = |(by, made): &(Player, Play)| {
        let (by, label) = (by.to_string(), made.action.to_string());
        json!({"by": by, "part": made.part, "label": label})
    };
    Ok(json!({
        "ok": true,
        "parts": parts,
        "mover": game.mover().to_string(),
        "winner": is_over.then_some(winner),
        "points": {"Left": points(&left), "Right": points(&right)},
        "moves": listed(&moves)?.iter().map(|made| action(game.position(), made)).collect::<Json>(),
        "history": game.history().iter().map(recalled).collect::<Json>(),
    }))
}

/// The best move, or with `wants_all` each of them, and by how much its player then wins.
pub fn advice(game: &Match, wants_all: bool) -> Json {
    if game.tally().1 {
        return json!({"ok": true, "places": []});
    }
    let Advice { places, score } = game.advise(THINKING, wants_all);
    let margin = score.as_ref().ok().map(|score| game.mover().view(score.clone()));
    let prospect = |margin: &Dyadic| {
        ["loses", "draws", "wins"][(margin.cmp(&Dyadic::ZERO) as i8 + 1) as usize]
    };
    json!({
        "ok": true,
        "prospect": margin.as_ref().map_or("unknown", prospect),
        "margin": margin.as_ref().map(points),
        "obstacle": score.err(),
        "place": places.first(),
        "places": places,
    })
}

/// The advice, with what `describe` says of the position if that comes quickly.
pub fn reasons(game: &Match) -> Json {
    let mut advice = advice(game, false);
    advice["report"] =
        if_quick(|| Setter::default().blocks(&report(game.position().clone())).ok()).into();
    advice
}
