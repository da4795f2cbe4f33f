//! Fibonacci Nim: take from one heap, but at most twice as many counters as the last move took.

use crate::action::Action;
use crate::argument::Argument;
use crate::entry::{Constructor, Entry, Kind, Topic};
use crate::identity::Identity;
use crate::picture::Picture;
use crate::ruleset::{
    Facets, Identified, OnHeaps, OtherParts, OwnFacets, Position, Presentation, Ruleset, Run,
};
use uptimal_values::{Game, Natural, Player, limits};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "fibonacci_nim",
    title: "Fibonacci Nim",
    rules: "Fibonacci Nim: take at most `cap`, and then at most twice what the last move took. With no cap, \
            the opener may take anything short of the whole heap.",
    plainly: "The first player takes any number of counters, but not all. After that you take at least one, \
            and at most twice as many as your opponent just took.",
    opening: &["20"],
    examples: &[("winning_moves(fibonacci_nim(20), left)", "[take 2]")],
    ..Entry::new(
        Topic::Heaps,
        &[Kind::Count.named("heap"), Kind::Count.optional("cap")],
        Constructor::Position(|given| {
            let cap = (*given.get(1) != Argument::Absent).then(|| given.count(1));
            Ok(fibonacci_nim(given.count(0)?, cap.transpose()?))
        }),
    )
}];

/// The position of Fibonacci Nim in which the next move may take at most `cap`. With no cap it is the
/// opening, in which any number short of the whole heap may be taken.
pub fn fibonacci_nim(heap: u64, cap: Option<u64>) -> Position {
    Position::of(FibonacciNim, [heap, cap.unwrap_or(heap.saturating_sub(1)).min(heap)])
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct FibonacciNim;

/// The heap, and the most that may be taken, which is at most the heap.
type Capped = [u64; 2];

fn after(heap: u64, taken: u64) -> Capped {
    [heap - taken, taken.saturating_mul(2).min(heap - taken)]
}

/// The terms of the Zeckendorf sum of `heap`, smallest first.
fn zeckendorf(mut heap: u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1u64, 1u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    let mut terms: Vec<u64> = pairs.map(|pair| pair.1).collect();
    terms.reverse();
    terms.retain(|&term| heap.checked_sub(term).inspect(|&left| heap = left).is_some());
    terms.reverse();
    terms
}

/// Whinihan's theorem: the mover wins exactly when the smallest term may be taken.
fn is_won([heap, cap]: Capped) -> bool {
    zeckendorf(heap).first().is_some_and(|&term| term <= cap)
}

impl Ruleset for FibonacciNim {
    type Position = Capped;
    type Move = Action;

    fn moves(&self, &[heap, cap]: &Capped, _: Player, mut visit: impl FnMut(Action, Capped)) {
        limits::list_length(&Natural::from(cap), "moves");
        (1..=cap).for_each(|taken| visit(Action::Take(taken), after(heap, taken)));
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn value_shortcut(&self, &at: &Capped) -> Option<Game> {
        (!is_won(at)).then(Game::zero)
    }

    fn wins_alone(&self, &at: &Capped, _: Player) -> Option<bool> {
        Some(is_won(at))
    }

    fn name(&self, &[heap, cap]: &Capped) -> String {
        if cap == heap.saturating_sub(1) {
            format!("fibonacci_nim({heap})")
        } else {
            format!("fibonacci_nim({heap}, {cap})")
        }
    }

    fn facets(&self) -> Facets<'_, Capped> {
        Facets::none().presentation(self).identity(self).heaps(self)
    }
}

impl Presentation<Capped> for FibonacciNim {
    fn picture(&self, &[heap, _]: &Capped) -> Option<Picture> {
        Picture::heaps(&[heap])
    }
}

impl Identified<Capped> for FibonacciNim {
    fn identity(&self, at: &Capped) -> Option<Identity> {
        Some(Identity::new("fibonacci_nim", at.map(Argument::Count)))
    }
}

impl OnHeaps<Capped> for FibonacciNim {
    /// What a winning move takes lies wholly below the smallest term that it leaves, so it is some of the
    /// smallest terms.
    fn winning_runs(
        &self,
        &[heap, cap]: &Capped,
        _: Player,
        others: OtherParts,
        _: usize,
    ) -> Option<Vec<Run<Capped>>> {
        let sums = zeckendorf(heap).into_iter().scan(0, |sum, term| {
            *sum += term;
            Some(*sum)
        });
        let winning = sums.filter(|&taken| taken <= cap && !is_won(after(heap, taken)));
        others.is_zero().then(|| {
            winning.map(|taken| Run::single(Action::Take(taken), after(heap, taken))).collect()
        })
    }
}
