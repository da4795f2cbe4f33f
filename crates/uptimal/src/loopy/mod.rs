//! Loopy games, in which a position may come round again. Endless play is a draw.
//!
//! A game is known by its two sides: the *onside* counts endless play as a win for Left, and the *offside* as a
//! win for Right. They add side by side, and between them they give the outcome and the order.

mod beside;
mod graph;
mod literal;
mod nim_value;
mod play;
pub mod rules;
mod stopper;
mod text;

pub(crate) use beside::is_at_least;
pub use nim_value::LoopyNimValue;

use crate::base::dyadic::Integer;
use crate::base::error::{Error, Result};
use crate::base::limits::{self, Limits};
use crate::base::outcome::Outcome;
use crate::base::player::Player;
use crate::engine::play::Moves;
use crate::form::Form;
use crate::game::Game;
use crate::notation::Style;
use beside::Beside;
use dashu_base::UnsignedAbs;
use graph::Graph;

/// The result of `work`, unless it meets a cycle.
pub(crate) fn unless_loopy<T>(work: impl FnOnce() -> T) -> Option<T> {
    match Limits::default().run(work) {
        Ok(result) => Some(result),
        Err(Error::Cycle(_)) => None,
        Err(error) => limits::stop(error),
    }
}

/// The result of `work`, unless it meets a cycle, or a line of play so long that it may be part of one.
pub(crate) fn unless_loopy_or_long<T>(work: impl FnOnce() -> T) -> Option<T> {
    match Limits::default().run(|| unless_loopy(work)) {
        Ok(result) => result,
        Err(Error::TooLong(_)) => None,
        Err(error) => limits::stop(error),
    }
}

impl Form {
    /// The value, unless play can loop.
    pub fn short_value(&self) -> Option<Game> {
        self.known_value().or_else(|| unless_loopy(|| self.value()))
    }

    pub(crate) fn loopy_outcome(&self) -> Outcome {
        beside::outcome(self)
    }

    /// How long play lasts when `first` starts, with sides that favour `first`, unless it never ends.
    pub(crate) fn loopy_remoteness(&self, first: Player) -> Option<u32> {
        let sides = Graph::sides(self);
        play::remoteness(&sides[first.index() % sides.len()])[first.index()]
    }

    /// The moves after which `player` cannot be beaten, but cannot win either.
    pub fn drawing_moves(&self, player: Player) -> Moves {
        Moves::where_result(self.parts().into(), player, usize::MAX, |result| {
            result.outcome().winner(player.opponent()).is_none()
        })
    }

    /// Whether no position in this form has an endless run of alternating moves.
    pub fn is_stopper(&self) -> bool {
        self.short_value().is_some()
            || matches!(&Beside::exactly(self).sides[..], [graph] if graph.is_stopper())
    }

    /// The canonical stopper that equals this game when `favoured` wins all endless play: the onside for Left,
    /// and the offside for Right. Some games, such as Bach's carousel, have none.
    pub fn side(&self, favoured: Player) -> Result<Form> {
        self.short_value().map_or_else(
            || self.side_graph(favoured).map(Graph::into_form),
            |value| Ok(value.into()),
        )
    }

    fn side_graph(&self, favoured: Player) -> Result<Graph> {
        let beside = Beside::exactly(self);
        let (graph, integer) = (beside.side(favoured), beside.integer.clone());
        // G - 1 >= G, as it is for on and off, makes every integer vanish beside G.
        if integer.is_zero() || play::at_least(graph, &Integer::NEG_ONE, graph, favoured) {
            return stopper::side(graph, favoured);
        }
        // A loopy position beside each smaller integer is a node of its own.
        if graph.short_values()[0].is_none()
            && (&integer).unsigned_abs() > stopper::MAX_NODES.into()
        {
            return Err(stopper::too_large());
        }
        let sides = beside::played_out(self);
        stopper::side(&sides[favoured.index() % sides.len()], favoured)
    }

    /// The value of a loopy form in the books' notation: its canonical stopper, or `onside & offside`.
    pub fn loopy_text(&self) -> Result<String> {
        self.styled_loopy_text(Style::Text)
    }

    pub(crate) fn styled_loopy_text(&self, style: Style) -> Result<String> {
        text::write(&[self.side_graph(Player::Left)?, self.side_graph(Player::Right)?], style)
    }

    /// Smith's generalised nim value of an impartial form that may loop.
    pub fn loopy_nim_value(&self) -> Result<LoopyNimValue> {
        let of_part = |part: &Form| match (
            part.short_value().and_then(Game::as_nimber),
            &Graph::sides(part)[..],
        ) {
            (Some(nimber), _) => Ok(LoopyNimValue::Finite(nimber.clone())),
            (_, [graph]) if graph.is_impartial() => Ok(nim_value::of(graph)),
            _ => Err(Error::invalid(format!(
                "a nim value needs an impartial game, and {} is not one",
                part.abridged(60)
            ))),
        };
        self.parts()
            .iter()
            .try_fold(LoopyNimValue::Finite(0u8.into()), |sum, part| Ok(sum.plus(of_part(part)?)))
    }
}
