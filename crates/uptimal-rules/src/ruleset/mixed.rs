//! The ruleset whose positions bring their own rules, so that the parts of one sum can be of different games.

use super::Ruleset;
use super::erased::Keep;
use super::facets::{Facets, Hints, Knowledge};
use super::position::Position;
use crate::action::Action;
use uptimal_values::{Game, Player};

/// In a sum of different games, sizes are in percent of the largest small size of the part's own ruleset.
pub const SMALL: usize = 100;

/// It asks each position's own rules, and adds nothing to them.
#[derive(PartialEq, Eq, Hash)]
pub struct Mixed {
    /// Whether all the positions that it is given are impartial.
    pub is_impartial: bool,
}

impl Mixed {
    /// The size of `position` beside those of other games.
    pub fn size_of(position: &Position) -> Option<usize> {
        let rules = position.rules();
        match position.size() {
            Some(size) => Some(size.saturating_mul(SMALL).div_ceil(rules.small_size().max(1))),
            // Nim values come far faster than any search of a heap.
            None => (rules.is_impartial() && position.heaps().is_some()).then_some(0),
        }
    }
}

impl Ruleset for Mixed {
    type Position = Position;
    type Move = Action;

    fn moves(&self, at: &Position, by: Player, mut visit: impl FnMut(Action, Position)) {
        at.moves(by, &mut visit);
    }

    fn options(&self, at: &Position, by: Player, mut visit: impl FnMut(Position)) {
        at.options(by, Keep::Form, &mut visit);
    }

    fn value_parts(&self, at: Position, mut visit: impl FnMut(Position)) {
        at.parts(Keep::Value, &mut visit);
    }

    fn normalize_signed(&self, at: Position) -> (Position, bool) {
        at.normalized()
    }

    fn is_impartial(&self) -> bool {
        self.is_impartial
    }

    /// Rules that are a script get their shortcuts from a solver, which a proof must not rest on.
    fn value_shortcut(&self, at: &Position) -> Option<Game> {
        at.rules().has_identities().then(|| at.rules().value_shortcut(at.at()))?
    }

    fn is_short(&self, at: &Position) -> bool {
        at.rules().is_short(at.at())
    }

    fn size(&self, at: &Position) -> Option<usize> {
        Mixed::size_of(at)
    }

    fn small_size(&self) -> usize {
        SMALL
    }

    fn promise(&self, at: &Position, player: Player) -> i32 {
        at.rules().promise(at.at(), player)
    }

    fn facets(&self) -> Facets<'_, Position> {
        Facets::none().knowledge(self)
    }
}

impl Knowledge<Position> for Mixed {
    fn add_hints(&self, at: &Position, hints: &mut Hints) {
        *hints = at.hints();
    }
}
