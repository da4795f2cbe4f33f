//! Nim: take any number of counters from one heap.

use crate::base::dyadic::Natural;
use crate::base::limits;
use crate::base::player::Player;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset};
use crate::form::Form;
use crate::form::placed::{Rest, Run};
use crate::game::Game;
use crate::heaps::game::HeapGame;
use crate::heaps::play::{Label, listed};
use std::sync::Arc;

/// The Nim position with these heaps, which may be of any size.
///
/// ```
/// use uptimal::{Game, rulesets::nim};
///
/// assert_eq!(nim([5u8, 2, 4]).value(), Game::nimber(3u8));
/// ```
pub fn nim(heaps: impl IntoIterator<Item = impl Into<Natural>>) -> Form {
    Evaluator::shared(Nim).form(heaps.into_iter().map(Into::into).collect())
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Nim;

type Heaps = Arc<[Natural]>;

fn nim_sum(heaps: &[Natural]) -> Natural {
    heaps.iter().fold(Natural::ZERO, |sum, heap| sum ^ heap)
}

/// The move that leaves `left` counters in the heap at `place`.
fn reduce(heaps: &Heaps, place: usize, left: Natural) -> (String, Heaps) {
    let label = Label::new(heaps, place, std::slice::from_ref(&left)).to_string();
    let mut after = heaps.to_vec();
    after[place] = left;
    (label, after.into())
}

impl Ruleset for Nim {
    type Position = Heaps;
    type Move = String;

    fn moves(&self, heaps: &Heaps, _: Player, mut visit: impl FnMut(String, Heaps)) {
        limits::list_length(&heaps.iter().sum::<Natural>(), "moves");
        for (place, heap) in heaps.iter().enumerate() {
            for left in 0..limits::list_length(heap, "moves") {
                let (label, after) = reduce(heaps, place, left.into());
                visit(label, after);
            }
        }
    }

    fn parts(&self, heaps: Heaps, visit: impl FnMut(Heaps)) {
        heaps.iter().map(|heap| [heap.clone()].into()).for_each(visit);
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        true
    }

    /// Bouton's theorem.
    fn value_shortcut(&self, heaps: &Heaps) -> Option<Game> {
        Some(Game::nimber(nim_sum(heaps)))
    }

    fn name(&self, heaps: &Heaps) -> String {
        format!("nim({})", listed(heaps, ", "))
    }

    fn heaps(&self, heaps: &Heaps) -> Option<(HeapGame, Vec<Natural>)> {
        Some((HeapGame::nim(), heaps.to_vec()))
    }

    fn winning_runs(
        &self,
        heaps: &Heaps,
        by: Player,
        rest: Rest,
        _: usize,
    ) -> Option<Vec<Run<Heaps>>> {
        let total = rest.nimber ^ nim_sum(heaps);
        let in_heap = |(place, heap): (usize, &Natural)| {
            let ranges = Rest { game: rest.game, nimber: &total ^ heap }.winning_nimbers(by, heap);
            ranges.into_iter().map(move |range| {
                let heaps = heaps.clone();
                Run::over(range, move |left| reduce(&heaps, place, left))
            })
        };
        Some(heaps.iter().enumerate().flat_map(in_heap).collect())
    }
}
