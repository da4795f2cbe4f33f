//! The positions of rulesets that are written in the language, as bytes in a checkpoint.

use uptimal::unstable::OwnSpelling;
use uptimal_lang::functions::own_rules::{self, OwnRules};
use uptimal_lang::saved::{from_json, to_json};
use uptimal_rules::Position;

pub struct OwnPositions;

impl OwnSpelling for OwnPositions {
    fn write(&self, position: &Position) -> Option<Vec<u8>> {
        let (_, at) = position.downcast::<OwnRules>()?;
        Some(to_json(&at.value).ok()?.to_string().into())
    }

    fn read(&self, like: &Position, bytes: &[u8]) -> Option<Position> {
        let value = from_json(&serde_json::from_slice(bytes).ok()?).ok()?;
        like.downcast::<OwnRules>()?;
        Some(Position::new(like.shared().clone(), own_rules::Position::new(value).ok()?))
    }
}
