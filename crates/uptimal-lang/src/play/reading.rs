//! Moves as people type them.

use super::spelling::{spellings, words};
use uptimal::Move;
use uptimal::picture::Picture;
use uptimal::play::Match;
use uptimal_draw::unstable::gesture;

/// `wanted` as they would be typed. Where labels that were cut short coincide, a number tells them apart.
pub fn names(game: &Match, wanted: &[Move]) -> Vec<String> {
    let (moves, is_sum) = (game.moves(), game.position().parts().len() > 1);
    let name = |made: &Move| {
        let is_twin = |other: &Move| {
            other.part() == made.part()
                && other.label() == made.label()
                && other.after() != made.after()
        };
        let number = moves
            .iter()
            .any(is_twin)
            .then(|| moves.iter().position(|other| other == made))
            .flatten();
        let part = if is_sum { format!("{}: ", made.part() + 1) } else { String::new() };
        format!(
            "{part}{}{}",
            made.label(),
            number.map_or(String::new(), |place| format!(" #{}", place + 1))
        )
    };
    wanted.iter().map(name).collect()
}

/// The moves that `text` may mean: a label or its start, perhaps after the number of a part or a heap and a colon.
pub fn read(game: &Match, text: &str) -> Vec<Move> {
    if let Some(number) = text.rsplit_once('#').and_then(|(_, number)| number.parse::<usize>().ok())
    {
        return Vec::from_iter(game.moves().get(number.wrapping_sub(1)).cloned());
    }
    let pictures: Vec<_> = game.position().parts().iter().map(|part| part.picture()).collect();
    let (place, rest) = text
        .split_once(':')
        .map_or((String::new(), text), |(place, rest)| (place.trim().to_lowercase(), rest));
    // Where there is one part, a number alone can only be that of a heap.
    let is_there = |made: &Move| {
        let heap = place.trim_start_matches("heap").trim();
        match &pictures[made.part()] {
            Some(heaps @ Picture::Heaps(_)) if pictures.len() == 1 || place.starts_with("heap") => {
                gesture(heaps, made).heaps.iter().any(|changed| (changed + 1).to_string() == heap)
            }
            _ => place.trim_start_matches("part").trim() == (made.part() + 1).to_string(),
        }
    };
    let is_placed = place.ends_with(|c: char| c.is_ascii_digit()) && !place.starts_with("to ");
    let written = if is_placed { rest } else { text }.trim();
    let typed = words(written);
    let mut moves = game.moves().to_vec();
    moves.retain(|made| !typed.is_empty() && (!is_placed || is_there(made)));
    if moves.iter().any(|made| made.label() == written) {
        return moves.into_iter().filter(|made| made.label() == written).collect();
    }
    let is_exact = |made: &&Move| {
        let by_spots = || {
            pictures[made.part()]
                .as_ref()
                .is_some_and(|picture| gesture(picture, made).ways.contains(&typed))
        };
        // A hint names a move with its part, and that can be typed back whole.
        spellings(made.action()).contains(&typed) || by_spots() || words(&made.to_string()) == typed
    };
    let exact: Vec<Move> = moves.iter().filter(is_exact).cloned().collect();
    moves.retain(|made| {
        spellings(made.action()).iter().any(|spelling| spelling.starts_with(&typed))
    });
    if exact.is_empty() { moves } else { exact }
}
