//! One node of the explorer's tree: a position, and each player's options with the best ones first.

use super::Trail;
use crate::typeset::inline;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use std::cmp::Ordering;
use uptimal::{Form, Move, Player};
use uptimal_lang::Session;
use uptimal_lang::failure::{Result, fail, refuse};

const MAX_OPTIONS: usize = 1000;
/// The options of each player that are drawn.
const SHOWN: usize = 60;

#[derive(Deserialize)]
pub struct Explore {
    expression: String,
    /// The way down: for each move, whether it is Left's, and its place among that player's moves.
    path: Vec<(bool, usize)>,
}

/// How an option stands among its player's others, by value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// No option is better, and none before it is equal.
    Best,
    /// It is equal to one of the best.
    Equal,
    Dominated,
}

impl Explore {
    pub fn answer(&self, mut session: Session) -> Result<Json> {
        let start = session.evaluate("position", &self.expression)?;
        session.work(|_| {
            let mut position = start.form()?;
            let mut trail = Trail::new(&position, &session);
            for &(is_left, place) in &self.path {
                let by = if is_left { Player::Left } else { Player::Right };
                let Some(made) = position.moves(by).get(place) else {
                    fail!("there is no such move")
                };
                trail.play(by, &made);
                position = made.result();
            }
            let mut node = node(&position, &trail)?;
            for by in Player::BOTH {
                node[by.to_string()] = options(&position, &trail, by)?;
            }
            node["ok"] = true.into();
            Ok(node)
        })
    }
}

fn node(position: &Form, trail: &Trail) -> Result<Json> {
    Ok(json!({
        "parts": trail.json()?,
        "value": inline(&position.clone().into())?,
        "outcome": position.outcome().in_words(),
    }))
}

fn options(position: &Form, trail: &Trail, by: Player) -> Result<Json> {
    let moves = position.moves(by);
    if moves.len() > MAX_OPTIONS.into() {
        refuse!("{by} has too many moves to explore: the limit is {MAX_OPTIONS}");
    }
    let moves: Vec<Move> = moves.iter().collect();
    // Values compare far faster than the boards that have them.
    let value = |after: Form| after.short_value().map_or(after, Form::from);
    let values: Vec<Form> = moves.iter().map(Move::result).map(value).collect();
    let better = if by == Player::Left { Ordering::Greater } else { Ordering::Less };
    let any = |others: &[Form], order, own: &Form| {
        others.iter().any(|other| other.compare(own) == Some(order))
    };
    let standing = |(place, own): (usize, &Form)| match () {
        _ if any(&values, better, own) => (Standing::Dominated, place),
        _ if any(&values[..place], Ordering::Equal, own) => (Standing::Equal, place),
        _ => (Standing::Best, place),
    };
    let mut ranked: Vec<_> = values.iter().enumerate().map(standing).collect();
    ranked.sort_unstable();
    let option = |&(standing, place): &(Standing, usize)| {
        let mut option = node(&values[place], &trail.after(by, &moves[place]))?;
        option["standing"] = ["best", "equal", "dominated"][standing as usize].into();
        option["wins"] = (values[place].outcome().winner(by.opponent()) == Some(by)).into();
        option["place"] = place.into();
        option["label"] = moves[place].label().into();
        Ok(option)
    };
    let shown = ranked.iter().take(SHOWN).map(option).collect::<Result<Json>>()?;
    Ok(json!({"options": shown, "count": moves.len()}))
}
