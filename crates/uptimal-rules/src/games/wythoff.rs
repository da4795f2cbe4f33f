//! Wythoff's game: take any number from one of two heaps, or the same number from both.

use crate::action::Action;
use crate::argument::Argument;
use crate::entry::{Constructor, Entry, Kind, Topic};
use crate::identity::Identity;
use crate::picture::Picture;
use crate::ruleset::{
    Facets, Identified, OnHeaps, OtherParts, OwnFacets, Position, Presentation, Ruleset, Run,
};
use dashu_base::SquareRoot;
use uptimal_values::{Game, Natural, Player, limits};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "wythoff",
    title: "Wythoff's game",
    rules: "Wythoff's game: take any number from one of two heaps, or the same number from both.",
    plainly: "Move the queen any distance left, down, or diagonally left and down, towards the corner. It is \
            the same as taking any number of counters from one of two piles, or the same number from both.",
    opening: &["7", "10"],
    examples: &[(
        "winning_moves(wythoff(1000000, 1000001), left)",
        "[(1000000, 1000001) to (1, 2)]",
    )],
    ..Entry::new(
        Topic::Heaps,
        &[Kind::Count.named("a"), Kind::Count.named("b")],
        Constructor::Position(|given| Ok(wythoff(given.count(0)?, given.count(1)?))),
    )
}];

/// The position of Wythoff's game with these two heaps. Who wins, and how, is instant at any size.
pub fn wythoff(a: u64, b: u64) -> Position {
    Position::of(Wythoff, [a, b])
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Wythoff;

/// The k-th losing position: the floors of k·φ and k·φ².
fn losing_pair(k: u64) -> [u128; 2] {
    let root =
        u128::try_from((Natural::from(k).pow(2) * 5u8).sqrt()).expect("it has at most 66 bits");
    let lower = (root + u128::from(k)) / 2;
    [lower, lower + u128::from(k)]
}

fn is_lost([a, b]: [u64; 2]) -> bool {
    losing_pair(a.abs_diff(b))[0] == a.min(b).into()
}

/// The heap that makes a losing position with `heap`. Every number is in exactly one losing pair.
fn partner(heap: u64) -> u128 {
    // The k with floor(k·φ) or floor(k·φ²) equal to the heap is next to heap/φ or heap/φ².
    let over_phi = (losing_pair(heap)[0] - u128::from(heap)) as u64;
    let near = [over_phi, heap - over_phi].into_iter().flat_map(|k| k.saturating_sub(1)..=k + 1);
    let pair =
        near.map(losing_pair).find(|pair| pair.contains(&heap.into())).expect("Beatty's theorem");
    pair[0] + pair[1] - u128::from(heap)
}

impl Ruleset for Wythoff {
    type Position = [u64; 2];
    type Move = Action;

    fn moves(&self, &[a, b]: &[u64; 2], _: Player, mut visit: impl FnMut(Action, [u64; 2])) {
        limits::list_length(&(Natural::from(a) + b + a.min(b)), "moves");
        let options = (0..a)
            .map(|a| [a, b])
            .chain((0..b).map(|b| [a, b]))
            .chain((1..=a.min(b)).map(|k| [a - k, b - k]));
        options.for_each(|option| visit(Action::OnPair([a, b], option), option));
    }

    fn normalize(&self, [a, b]: [u64; 2]) -> [u64; 2] {
        [a.min(b), a.max(b)]
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn value_shortcut(&self, &[a, b]: &[u64; 2]) -> Option<Game> {
        if a.min(b) == 0 { Some(Game::nimber(a + b)) } else { is_lost([a, b]).then(Game::zero) }
    }

    fn wins_alone(&self, &at: &[u64; 2], _: Player) -> Option<bool> {
        Some(!is_lost(at))
    }

    fn name(&self, [a, b]: &[u64; 2]) -> String {
        format!("wythoff({a}, {b})")
    }

    fn facets(&self) -> Facets<'_, [u64; 2]> {
        Facets::none().presentation(self).identity(self).heaps(self)
    }
}

impl Presentation<[u64; 2]> for Wythoff {
    fn picture(&self, heaps: &[u64; 2]) -> Option<Picture> {
        Picture::heaps(heaps)
    }
}

impl Identified<[u64; 2]> for Wythoff {
    fn identity(&self, heaps: &[u64; 2]) -> Option<Identity> {
        Some(Identity::new("wythoff", heaps.map(Argument::Count)))
    }
}

impl OnHeaps<[u64; 2]> for Wythoff {
    fn winning_runs(
        &self,
        &[a, b]: &[u64; 2],
        _: Player,
        others: OtherParts,
        _: usize,
    ) -> Option<Vec<Run<[u64; 2]>>> {
        let below =
            |target: u128, heap: u64| u64::try_from(target).ok().filter(|&target| target < heap);
        let diagonal = below(losing_pair(a.abs_diff(b))[0], a.min(b))
            .map(|low| [a, b].map(|heap| heap - (a.min(b) - low)));
        let options =
            [below(partner(b), a).map(|a| [a, b]), below(partner(a), b).map(|b| [a, b]), diagonal];
        others.is_zero().then(|| {
            options
                .into_iter()
                .flatten()
                .map(|option| Run::single(Action::OnPair([a, b], option), option))
                .collect()
        })
    }
}
