//! The positions of rulesets that are written in the language, as bytes in a checkpoint.

use uptimal::unstable::OwnSpelling;
use uptimal_rules::Position;

pub struct OwnPositions;

impl OwnSpelling for OwnPositions {
    fn write(&self, _: &Position) -> Option<Vec<u8>> {
        None
    }

    fn read(&self, _: &Position, _: &[u8]) -> Option<Position> {
        None
    }
}
