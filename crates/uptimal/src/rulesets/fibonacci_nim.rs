//! Fibonacci Nim: take from one heap, but at most twice as many counters as the last move took.

use crate::base::dyadic::Natural;
use crate::base::limits;
use crate::base::player::Player;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset};
use crate::form::Form;
use crate::form::picture::Picture;
use crate::form::placed::{Rest, Run};
use crate::game::Game;

/// The position of Fibonacci Nim in which the next move may take at most `cap`. With no cap it is the
/// opening, in which any number short of the whole heap may be taken.
pub fn fibonacci_nim(heap: u64, cap: Option<u64>) -> Form {
    Evaluator::shared(FibonacciNim).form((heap, cap.unwrap_or(heap.saturating_sub(1)).min(heap)))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct FibonacciNim;

/// The heap, and the most that may be taken, which is at most the heap.
type Position = (u64, u64);

struct Take(u64);

impl std::fmt::Display for Take {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "take {}", self.0)
    }
}

fn after(heap: u64, taken: u64) -> Position {
    (heap - taken, taken.saturating_mul(2).min(heap - taken))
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
fn is_won((heap, cap): Position) -> bool {
    zeckendorf(heap).first().is_some_and(|&term| term <= cap)
}

impl Ruleset for FibonacciNim {
    type Position = Position;
    type Move = Take;

    const IS_TUNED: bool = false;

    fn moves(&self, &(heap, cap): &Position, _: Player, mut visit: impl FnMut(Take, Position)) {
        limits::list_length(&Natural::from(cap), "moves");
        (1..=cap).for_each(|taken| visit(Take(taken), after(heap, taken)));
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn value_shortcut(&self, &at: &Position) -> Option<Game> {
        (!is_won(at)).then(Game::zero)
    }

    fn wins_alone(&self, &at: &Position, _: Player) -> Option<bool> {
        Some(is_won(at))
    }

    fn picture(&self, &(heap, _): &Position) -> Option<Picture> {
        Picture::heaps(&[heap])
    }

    fn name(&self, &(heap, cap): &Position) -> String {
        if cap == heap.saturating_sub(1) {
            format!("fibonacci_nim({heap})")
        } else {
            format!("fibonacci_nim({heap}, {cap})")
        }
    }

    /// What a winning move takes lies wholly below the smallest term that it leaves, so it is some of the
    /// smallest terms.
    fn winning_runs(
        &self,
        &(heap, cap): &Position,
        _: Player,
        rest: Rest,
        _: usize,
    ) -> Option<Vec<Run<Position>>> {
        let sums = zeckendorf(heap).into_iter().scan(0, |sum, term| {
            *sum += term;
            Some(*sum)
        });
        let winning = sums.filter(|&taken| taken <= cap && !is_won(after(heap, taken)));
        rest.is_zero().then(|| {
            winning.map(|taken| Run::single(Take(taken).to_string(), after(heap, taken))).collect()
        })
    }
}
