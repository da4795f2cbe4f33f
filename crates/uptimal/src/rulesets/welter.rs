//! Welter's game: coins lie on distinct squares, numbered from 0. Move one to any lower empty
//! square.

use crate::base::dyadic::Natural;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::player::Player;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset};
use crate::form::Form;
use crate::form::picture::{Picture, Square};
use crate::form::placed::{Rest, Run};
use crate::game::Game;
use crate::heaps::play::{Heaps, Label, listed};

/// The position of Welter's game with coins on these squares.
pub fn welter(coins: impl IntoIterator<Item = u64>) -> Result<Form> {
    let coins: Heaps = coins.into_iter().collect();
    let mut seen = rustc_hash::FxHashSet::default();
    if let Some(square) = coins.iter().find(|&&square| !seen.insert(square)) {
        return Err(Error::invalid(format!(
            "two coins are on the same square, {square}: the squares must be distinct"
        )));
    }
    Ok(Evaluator::shared(Welter).form(coins))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Welter;

/// What a coin on `square` adds to Welter's function beside the coins `others`: its square, and the mating
/// function of it and each other coin.
fn share(square: u64, others: &[u64]) -> u64 {
    limits::poll();
    others
        .iter()
        .fold(square, |sum, other| sum ^ (square ^ other) ^ (square ^ other).wrapping_sub(1))
}

fn welters_function(coins: &[u64]) -> u64 {
    (0..coins.len()).fold(0, |sum, place| sum ^ share(coins[place], &coins[..place]))
}

fn slide(coins: &Heaps, place: usize, square: u64) -> (Label<u64>, Heaps) {
    let mut after = coins.clone();
    after[place] = square;
    (Label::new(coins, place, &[square]), after)
}

impl Ruleset for Welter {
    type Position = Heaps;
    type Move = Label<u64>;

    const IS_TUNED: bool = false;

    fn moves(&self, coins: &Heaps, _: Player, mut visit: impl FnMut(Label<u64>, Heaps)) {
        limits::list_length(
            &coins.iter().map(|&coin| Natural::from(coin)).sum::<Natural>(),
            "moves",
        );
        for (place, &coin) in coins.iter().enumerate() {
            for (label, after) in (0..coin)
                .filter(|square| !coins.contains(square))
                .map(|square| slide(coins, place, square))
            {
                visit(label, after);
            }
        }
    }

    fn normalize(&self, mut coins: Heaps) -> Heaps {
        coins.sort_unstable();
        coins
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn value_shortcut(&self, coins: &Heaps) -> Option<Game> {
        Some(Game::nimber(welters_function(coins)))
    }

    fn picture(&self, coins: &Heaps) -> Option<Picture> {
        let square = |at| {
            if coins.contains(&at) { Square::Piece(None, at.to_string()) } else { Square::Empty }
        };
        Picture::numbers(coins.iter().max().map_or(0, |last| last.saturating_add(1)), square)
    }

    fn name(&self, coins: &Heaps) -> String {
        format!("welter({})", listed(coins, ", "))
    }

    /// Each bit of a coin's share flips with that bit of its square and ignores the higher ones, so exactly
    /// one square gives any share.
    fn winning_runs(
        &self,
        coins: &Heaps,
        _: Player,
        rest: Rest,
        _: usize,
    ) -> Option<Vec<Run<Heaps>>> {
        let change = u64::try_from(&rest.nimber).ok().filter(|_| rest.game == Game::zero())?
            ^ welters_function(coins);
        let winning = |place: usize| {
            let others = [&coins[..place], &coins[place + 1..]].concat();
            let wanted = share(coins[place], &others) ^ change;
            let square = (0..64)
                .fold(0, |square, bit| square | (share(square, &others) ^ wanted) & 1 << bit);
            let (label, after) = (square < coins[place] && !others.contains(&square))
                .then(|| slide(coins, place, square))?;
            Some(Run::single(label.to_string(), after))
        };
        Some((0..coins.len()).filter_map(winning).collect())
    }
}
