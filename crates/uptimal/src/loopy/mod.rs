//! Loopy games, in which a position may come round again. Endless play is a draw.
//!
//! A game is known by its two sides: the *onside* counts endless play as a win for Left, and the *offside* as a
//! win for Right. They add side by side, and between them they give the outcome and the order.

mod beside;
mod graphs;
mod literal;
mod written;

pub(crate) use beside::is_at_least;
pub use graphs::GameGraph;
pub use written::LoopyOption;
pub(crate) use written::{sided, sides_of};

use crate::form::Form;
use beside::Beside;
use dashu_base::UnsignedAbs;
use uptimal_solvers::loopy::nim_value::{self, LoopyNimValue};
use uptimal_solvers::loopy::{Graph, retrograde, stopper, text};
use uptimal_values::notation::Style;
use uptimal_values::{Error, Game, Integer, Outcome, Player, Result};

impl Form {
    pub(crate) fn loopy_outcome(&self) -> Outcome {
        beside::outcome(self)
    }

    /// How long play lasts when `first` starts, with sides that favour `first`, unless it never ends.
    pub(crate) fn loopy_remoteness(&self, first: Player) -> Option<u32> {
        let sides = graphs::sides(self);
        retrograde::remoteness(&sides[first.index() % sides.len()])[first.index()]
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
            || self.side_graph(favoured).map(graphs::into_form),
            |value| Ok(value.into()),
        )
    }

    fn side_graph(&self, favoured: Player) -> Result<Graph> {
        let beside = Beside::exactly(self);
        let (graph, integer) = (beside.side(favoured), beside.integer.clone());
        // G - 1 >= G, as it is for on and off, makes every integer vanish beside G.
        if integer.is_zero() || retrograde::at_least(graph, &Integer::NEG_ONE, graph, favoured) {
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

    /// The same in a `style`. Only LaTeX differs from plain text.
    pub fn styled_loopy_text(&self, style: Style) -> Result<String> {
        text::write(&[self.side_graph(Player::Left)?, self.side_graph(Player::Right)?], style)
    }

    /// Smith's generalised nim value of an impartial form that may loop.
    pub fn loopy_nim_value(&self) -> Result<LoopyNimValue> {
        let of_part = |part: &Form| match (
            part.short_value().and_then(Game::as_nimber),
            &graphs::sides(part)[..],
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
