//! What is proved of a game while the work on it is unfinished, with the rest marked unknown.

use super::list_of;
use super::moves::{LISTED_MOVES, NAME_LENGTH, show_moves};
use crate::failure::{Result, guarded};
use crate::stopped::{Note, noting};
use crate::value::{Document, Object, Record, Value};
use std::sync::Arc;
use uptimal::{Bounds, Form, Game, Limits, Move, Player, Proved, Style, limits};

/// A longer value is left out, since to write it may be just what the limit stopped.
const LONGEST_VALUE: usize = 1 << 16;
/// Of more winning moves than this, only their number is given.
const MOST_MOVES: u32 = 4096;

/// What the work was for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    Description,
    Outcome,
    /// Whether this player wins, or by which moves.
    Win(Player),
    Stop(Player),
}

#[derive(Clone)]
pub struct SoFar {
    pub proved: Proved,
    pub asked: Asked,
    pub nodes: u64,
}

impl Asked {
    /// The `answer` to this question about `form`. If a limit stops it, the failure says how far the search got.
    #[inline]
    pub fn of<T>(self, form: &Form, answer: impl FnOnce(&Form) -> T) -> T {
        let before = limits::nodes();
        noting(&mut (), |()| answer(form), |()| self.note(form, before))
    }

    #[cold]
    fn note(self, form: &Form, nodes_before: u64) -> Option<Note> {
        let nodes = limits::nodes() - nodes_before;
        // With no nodes, the time went on values or on a graph of positions, and there was no search to speak of.
        (nodes > 0).then(|| SoFar { proved: Proved::new(form.clone()), asked: self, nodes }.note())
    }

    /// The players whose first moves are in question.
    fn players(self) -> impl Iterator<Item = Player> {
        let is_asked = move |&player: &Player| match self {
            Asked::Description | Asked::Outcome => true,
            Asked::Win(asked) => asked == player,
            Asked::Stop(_) => false,
        };
        Player::BOTH.into_iter().filter(is_asked)
    }
}

/// The name of a field of each player's.
macro_rules! of_player {
    ($player:expr, $name:literal) => {
        [concat!("left_", $name), concat!("right_", $name)][$player.index()]
    };
}

/// A number of the description.
struct Quantity {
    title: &'static str,
    /// The fields for it, and for its bounds while it is unknown.
    names: [&'static str; 2],
    bounds: Bounds,
}

impl SoFar {
    pub fn note(self) -> Note {
        Arc::new(Value::from(self))
    }

    fn quantities(&self) -> Vec<Quantity> {
        let stop = |player: Player| Quantity {
            title: ["Left stop", "Right stop"][player.index()],
            names: [of_player!(player, "stop"), of_player!(player, "stop_bounds")],
            bounds: self.proved.stop(player),
        };
        match self.asked {
            Asked::Stop(player) => vec![stop(player)],
            Asked::Description if !self.proved.is_loopy() => vec![
                stop(Player::Left),
                stop(Player::Right),
                Quantity {
                    title: "Mean",
                    names: ["mean", "mean_bounds"],
                    bounds: self.proved.mean(),
                },
                Quantity {
                    title: "Temperature",
                    names: ["temperature", "temperature_bounds"],
                    bounds: self.proved.temperature(),
                },
            ],
            _ => Vec::new(),
        }
    }

    fn has_outcome(&self) -> bool {
        matches!(self.asked, Asked::Description | Asked::Outcome)
    }

    fn written_value(&self) -> Option<Game> {
        self.proved
            .value()
            .filter(|value| value.styled(Style::Text).within(LONGEST_VALUE).is_some())
    }

    /// The first moves of `player` that are known to win, to lose, or neither.
    fn first_moves(&self, player: Player, wins: Option<bool>) -> Vec<&Move> {
        let moves = self.proved.first_moves(player).into_iter().flatten();
        moves.filter(|first| first.1 == wins).map(|first| &first.0).collect()
    }

    fn winning_move(&self, player: Player) -> Option<Move> {
        match self.proved.winning_moves(player) {
            Some(moves) => moves.get(0u8),
            None => self.first_moves(player, Some(true)).first().map(|&first| first.clone()),
        }
    }

    /// Each finished fact as a line, after the name of its field.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let mut facts = Vec::new();
        for player in Player::BOTH {
            if let Some(wins) = self.proved.wins_first(player) {
                let line = format!(
                    "{player} {} moving first.",
                    if wins { "wins" } else { "does not win" }
                );
                facts.push((of_player!(player, "wins_first"), line));
            }
            if let Some(winning) = self.winning_move(player) {
                facts.push((
                    of_player!(player, "move"),
                    format!("{player} wins by moving {winning}."),
                ));
            }
            if let Some(moves) = self.proved.winning_moves(player).filter(|moves| !moves.is_empty())
            {
                let line =
                    format!("{player}'s winning moves: {}", names(&mut moves.iter(), moves.len()));
                facts.push((of_player!(player, "moves"), line));
            }
        }
        if let Some(outcome) = self.proved.outcome() {
            facts.push(("outcome", format!("Outcome: {} ({outcome})", outcome.in_words())));
        }
        for Quantity { title, names, bounds } in self.quantities() {
            facts.extend(bounds.exact().map(|number| (names[0], format!("{title}: {number}"))));
        }
        facts
    }

    fn show_player(&self, mut document: Document, player: Player) -> Document {
        if let Some(moves) = self.proved.winning_moves(player) {
            return show_moves(
                document,
                player,
                "wins",
                moves,
                self.proved.form().parts().len() > 1,
            );
        }
        document = document.line(match self.proved.wins_first(player) {
            Some(true) => format!("{player} wins moving first."),
            Some(false) => format!("{player} does not win moving first."),
            None => format!("Whether {player} wins moving first is unknown."),
        });
        let Some(moves) = self.proved.first_moves(player) else { return document };
        let settled = moves.len() - self.first_moves(player, None).len();
        document = document.words(format!(" First moves settled: {settled} of {}.", moves.len()));
        for (title, wins) in [("  winning: ", true), ("  losing: ", false)] {
            let moves = self.first_moves(player, Some(wins));
            if !moves.is_empty() {
                let count = moves.len().into();
                document = document.line(title).name(names(&mut moves.into_iter().cloned(), count));
            }
        }
        document
    }
}

/// The first of so many `moves`.
fn names(moves: &mut dyn Iterator<Item = Move>, count: uptimal::Natural) -> String {
    let listed: Vec<String> = moves.take(LISTED_MOVES).map(|first| first.to_string()).collect();
    match count - listed.len() {
        more if more.is_zero() => listed.join(", "),
        more => format!("{} and {more} more", listed.join(", ")),
    }
}

fn show_bounds(document: Document, bounds: &Bounds) -> Document {
    match (bounds.low.clone(), bounds.high.clone()) {
        (Some(low), Some(high)) if low == high => document.value(low),
        (Some(low), Some(high)) => {
            document.words("unknown, but from ").value(low).words(" to ").value(high)
        }
        (Some(low), None) => document.words("unknown, but at least ").value(low),
        (None, Some(high)) => document.words("unknown, but at most ").value(high),
        (None, None) => document.words("unknown"),
    }
}

/// Bounds as a list, with `none` for one that is missing.
pub fn low_and_high(bounds: Bounds) -> [Value; 2] {
    [bounds.low, bounds.high].map(Value::or_none)
}

impl Object for SoFar {
    fn kind(&self) -> &'static str {
        if self.asked == Asked::Description { "description" } else { "search" }
    }

    fn show(&self) -> Result<Document> {
        let game = self.proved.form().abridged(NAME_LENGTH);
        let mut document = Document::default().line("Proved so far of ").name(game).words(":");
        if self.has_outcome() {
            document = match self.proved.outcome() {
                Some(outcome) => document
                    .line(format!("Outcome: {} (", outcome.in_words()))
                    .value(outcome)
                    .words(")"),
                None => document.line("Outcome: unknown"),
            };
        }
        for player in self.asked.players() {
            document = self.show_player(document, player);
        }
        for Quantity { title, bounds, .. } in self.quantities() {
            document = show_bounds(document.line(format!("{title}: ")), &bounds);
        }
        if self.asked == Asked::Description {
            document = match (self.proved.value(), self.written_value()) {
                (_, Some(value)) => document.line("Value: ").value(value),
                (Some(_), None) => document.line("Value: found, but too long to write here"),
                (None, _) => document.line("Value: unknown"),
            };
        }
        Ok(match self.nodes {
            0 => document,
            nodes => document.line(format!("Nodes searched: {nodes}")),
        })
    }

    /// A fact that is not proved has no field, so that it cannot be taken for false or for an empty list.
    fn fields(&self) -> Vec<(&'static str, Value)> {
        let mut facts: Vec<(&'static str, Option<Value>)> = Vec::new();
        let mut extras = Vec::new();
        if self.has_outcome() {
            facts.push(("outcome", self.proved.outcome().map(Value::from)));
        }
        for player in self.asked.players() {
            let wins = self.proved.wins_first(player);
            facts.push((of_player!(player, "wins_first"), wins.map(Value::from)));
            let moves = self.proved.winning_moves(player).map(|moves| match moves.len() {
                count if count > MOST_MOVES.into() => Record(vec![("length", count.into())]).into(),
                _ => Value::from(list_of(moves.clone())),
            });
            facts.push((of_player!(player, "moves"), moves));
            extras.extend(
                self.winning_move(player).map(|first| (of_player!(player, "move"), first.into())),
            );
            if self.proved.first_moves(player).is_some()
                && self.proved.winning_moves(player).is_none()
            {
                let labels = |(name, wins)| {
                    let labels = self.first_moves(player, wins).into_iter().map(Move::to_string);
                    (name, Value::List(labels.map(Value::from).collect()))
                };
                let kinds = [("winning", Some(true)), ("losing", Some(false)), ("open", None)];
                extras.push((
                    of_player!(player, "first_moves"),
                    Record(kinds.map(labels).into()).into(),
                ));
            }
        }
        for Quantity { names, bounds, .. } in self.quantities() {
            facts.push((names[0], bounds.exact().cloned().map(Value::from)));
            if bounds.exact().is_none() {
                extras.push((names[1], low_and_high(bounds).into()));
            }
        }
        if self.asked == Asked::Description {
            facts.push(("value", self.written_value().map(Value::from)));
        }
        let mut fields = vec![("game", self.proved.form().abridged(1 << 16).into())];
        let mut unknown: Vec<Value> = Vec::new();
        for (name, fact) in facts {
            match fact {
                Some(fact) => fields.push((name, fact)),
                None => unknown.push(name.into()),
            }
        }
        fields.extend(extras);
        fields.extend([("unknown", unknown.into()), ("nodes", self.nodes.into())]);
        fields
    }

    fn so_far(&self, to_look: Option<&Limits>) -> Option<Value> {
        let mut report = self.clone();
        let proved = &mut report.proved;
        // If this is stopped in its turn, what it has found by then stays.
        let _ = to_look.map(|limits| {
            guarded(limits, || {
                self.asked.players().for_each(|player| proved.look_up(player));
                match self.asked {
                    Asked::Stop(first) => proved.look_up_stop(first),
                    Asked::Description => {
                        Player::BOTH.into_iter().for_each(|first| proved.look_up_stop(first))
                    }
                    Asked::Outcome | Asked::Win(_) => {}
                }
                Ok(())
            })
        });
        Some(report.into())
    }
}
