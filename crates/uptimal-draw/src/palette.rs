//! Colours from the palette of Okabe and Ito, which colour-blind readers tell apart. No figure relies on hue
//! alone: Left is dark and solid, and Right is light and dashed, so that greyscale loses nothing.

use crate::paint::{Colour, Dash, Pen};
use uptimal::Player;

pub const INK: Colour = Colour([0x22, 0x22, 0x22]);
pub const MUTED: Colour = Colour([0x66, 0x66, 0x66]);
pub const RULE: Colour = Colour([0xd4, 0xd4, 0xd4]);
pub const PAPER: Colour = Colour([0xff, 0xff, 0xff]);
pub const BLUE: Colour = Colour([0x00, 0x72, 0xb2]);
pub const VERMILION: Colour = Colour([0xd5, 0x5e, 0x00]);
pub const GREEN: Colour = Colour([0x00, 0x9e, 0x73]);
pub const ORANGE: Colour = Colour([0xe6, 0x9f, 0x00]);
const PURPLE: Colour = Colour([0xcc, 0x79, 0xa7]);

/// The pen for what belongs to one player, or to both.
pub fn pen_of(owner: Option<Player>, width: f64) -> Pen {
    let (colour, dash) = match owner {
        Some(Player::Left) => (BLUE, Dash::Solid),
        Some(Player::Right) => (VERMILION, Dash::Dashed),
        None => (GREEN, Dash::Dotted),
    };
    Pen { colour, width, dash }
}

/// The fill of a piece, and the colour of what is written on it.
pub fn fill_of(owner: Option<Player>) -> [Colour; 2] {
    match owner {
        Some(Player::Left) => [BLUE, PAPER],
        Some(Player::Right) => [VERMILION.towards(PAPER, 0.78), INK],
        None => [GREEN.towards(PAPER, 0.45), INK],
    }
}

/// The pen of the series at `place` in a legend.
pub fn series(place: usize) -> Pen {
    let colour = [BLUE, VERMILION, INK, GREEN, PURPLE][place % 5];
    Pen { colour, width: 2.0, dash: [Dash::Solid, Dash::Dashed, Dash::Dotted][place % 3] }
}
