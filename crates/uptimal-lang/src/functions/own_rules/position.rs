//! The positions of a user's ruleset: any value, a sum of positions, or a game that stands for itself.

use crate::failure::{Result, raising};
use crate::value::{Document, Key, Object, Value, brief};
use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use uptimal::Form;
use uptimal::limits::descend;

/// The most positions of a loopy game that are listed to see whether it is impartial.
const MAX_LOOPY_POSITIONS: usize = 1 << 22;

/// A game that is played by its own moves, where a position would be played by the rules.
pub struct Worth(pub Form);

impl Worth {
    pub fn is_impartial(&self) -> bool {
        if self.0.short_value().is_some() {
            return self.0.is_impartial();
        }
        let is_even = |[left, right]: &[Vec<usize>; 2]| {
            left.iter().collect::<BTreeSet<_>>() == right.iter().collect()
        };
        match self.0.game_graph(MAX_LOOPY_POSITIONS) {
            Some(graph) => graph.options.iter().all(is_even),
            None => self.0.is_impartial(),
        }
    }
}

impl Object for Worth {
    fn kind(&self) -> &'static str {
        "worth"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline()
            .name("worth")
            .symbol("(")
            .value(Value::Game(self.0.clone()))
            .symbol(")"))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("game", Value::Game(self.0.clone()))]
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Form(self.0.clone()))
    }
}

pub struct Parts(pub Vec<Value>);

impl Object for Parts {
    fn kind(&self) -> &'static str {
        "sum of positions"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name("parts").symbol("(").values(self.0.clone(), "").symbol(")"))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("positions", self.0.clone().into())]
    }
}

/// A user's position. Numbers count by value, and other games by form.
#[derive(Clone)]
pub struct Position {
    pub(super) key: Key,
    pub value: Value,
}

impl Position {
    pub fn new(value: Value) -> Result<Position> {
        let value = match value {
            Value::Number(number) => number.canonical().into(),
            other => other,
        };
        Ok(Position { key: Key::by_form(&value)?, value })
    }

    /// The positions that this one falls into.
    pub fn pieces(&self) -> Option<Vec<Position>> {
        let pieces = self
            .value
            .as_object::<Parts>()?
            .0
            .iter()
            .map(|piece| raising(Position::new(piece.clone())));
        Some(
            pieces
                .flat_map(|piece| descend(|| piece.pieces()).unwrap_or_else(|| vec![piece]))
                .collect(),
        )
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.key == other.key
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&brief(&self.value))
    }
}
