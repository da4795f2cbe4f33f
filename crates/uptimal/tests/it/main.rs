//! The library's shortcuts, held against slow versions that are written from the definitions.

mod boards;
mod bounds;
mod catalogue;
mod census;
mod day_three;
mod definitions;
mod described;
mod dots;
mod forms;
mod go;
mod graphs;
mod heaps;
mod in_rust;
mod kos;
mod laws;
mod limits;
mod measures;
mod misere;
mod mixed_sums;
mod operations;
mod other_sums;
mod proofs;
mod released;
mod scoring;
mod search;
mod stoppers;
mod transfinite;
mod turns;
mod universes;
mod whole_boards;

/// A game from its notation.
fn game(text: &str) -> uptimal::Game {
    text.parse().unwrap()
}

fn day(n: usize) -> Vec<uptimal::Game> {
    uptimal::Game::born_by(n).unwrap()
}
