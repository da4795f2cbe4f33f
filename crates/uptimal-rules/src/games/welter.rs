//! Welter's game: coins lie on distinct squares, numbered from 0. Move one to any lower empty
//! square.

use crate::action::{Action, HeapMove, listed};
use crate::argument::Argument;
use crate::entry::{Constructor, Entry, Kind, Topic};
use crate::heaps::Heaps;
use crate::identity::Identity;
use crate::picture::{Picture, Square};
use crate::ruleset::{
    Facets, Identified, OnHeaps, OtherParts, OwnFacets, Position, Presentation, Ruleset, Run,
};
use uptimal_values::{Error, Game, Natural, Player, Result, limits};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "welter",
    title: "Welter's game",
    rules: "Welter's game: move a coin to any lower empty square. The squares start at 0.",
    plainly: "Move one coin to any empty square that has a lower number.",
    opening: &["[2, 5, 7, 9]"],
    examples: &[("welter(0, 4)", "*3")],
    ..Entry::new(
        Topic::Heaps,
        &[Kind::Many.named("coins")],
        Constructor::Position(|given| welter(given.counts(0)?.into())),
    )
}];

/// The position of Welter's game with coins on these squares.
pub fn welter(coins: Heaps) -> Result<Position> {
    let mut seen = rustc_hash::FxHashSet::default();
    if let Some(square) = coins.iter().find(|&&square| !seen.insert(square)) {
        return Err(Error::invalid(format!(
            "two coins are on the same square, {square}: the squares must be distinct"
        )));
    }
    Ok(Position::of(Welter, coins))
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

fn slide(coins: &Heaps, place: usize, square: u64) -> (Action, Heaps) {
    let mut after = coins.clone();
    after[place] = square;
    (Action::OnHeap(HeapMove::new(coins, place, &[square])), after)
}

impl Ruleset for Welter {
    type Position = Heaps;
    type Move = Action;

    fn moves(&self, coins: &Heaps, _: Player, mut visit: impl FnMut(Action, Heaps)) {
        limits::list_length(
            &coins.iter().map(|&coin| Natural::from(coin)).sum::<Natural>(),
            "moves",
        );
        for (place, &coin) in coins.iter().enumerate() {
            for (action, after) in (0..coin)
                .filter(|square| !coins.contains(square))
                .map(|square| slide(coins, place, square))
            {
                visit(action, after);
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

    fn name(&self, coins: &Heaps) -> String {
        format!("welter({})", listed(coins, ", "))
    }

    fn facets(&self) -> Facets<'_, Heaps> {
        Facets::none().presentation(self).identity(self).heaps(self)
    }
}

impl Presentation<Heaps> for Welter {
    fn picture(&self, coins: &Heaps) -> Option<Picture> {
        let square = |at| {
            if coins.contains(&at) { Square::Piece(None, at.to_string()) } else { Square::Empty }
        };
        Picture::numbers(coins.iter().max().map_or(0, |last| last.saturating_add(1)), square)
    }
}

impl Identified<Heaps> for Welter {
    fn identity(&self, coins: &Heaps) -> Option<Identity> {
        Some(Identity::new("welter", [Argument::counts(coins.clone())]))
    }
}

impl OnHeaps<Heaps> for Welter {
    /// Each bit of a coin's share flips with that bit of its square and ignores the higher ones, so exactly
    /// one square gives any share.
    fn winning_runs(
        &self,
        coins: &Heaps,
        _: Player,
        others: OtherParts,
        _: usize,
    ) -> Option<Vec<Run<Heaps>>> {
        let change = u64::try_from(&others.nimber).ok().filter(|_| others.game == Game::zero())?
            ^ welters_function(coins);
        let winning = |place: usize| {
            let fixed = [&coins[..place], &coins[place + 1..]].concat();
            let wanted = share(coins[place], &fixed) ^ change;
            let square =
                (0..64).fold(0, |square, bit| square | (share(square, &fixed) ^ wanted) & 1 << bit);
            let (action, after) = (square < coins[place] && !fixed.contains(&square))
                .then(|| slide(coins, place, square))?;
            Some(Run::single(action, after))
        };
        Some((0..coins.len()).filter_map(winning).collect())
    }
}
