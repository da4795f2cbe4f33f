//! Moore's Nim: take any numbers of counters from at least one heap and at most k heaps.

use crate::base::dyadic::Natural;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::player::Player;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset};
use crate::form::Form;
use crate::form::picture::Picture;
use crate::form::placed::{Rest, Run};
use crate::game::Game;
use crate::heaps::play::{Heaps, listed};

/// The position of Moore's Nim with these heaps, where a move takes from at most `k` of them.
pub fn moore(k: usize, heaps: impl IntoIterator<Item = u64>) -> Result<Form> {
    if k == 0 {
        return Err(Error::invalid("a move of Moore's Nim must be allowed at least 1 heap"));
    }
    Ok(Evaluator::shared(Moore(k)).form(heaps.into_iter().collect()))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Moore(usize);

struct Take(Heaps);

impl std::fmt::Display for Take {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "to ({})", listed(&self.0, ", "))
    }
}

impl Moore {
    /// Moore's theorem: the losing positions are those in which every binary column adds up to a multiple
    /// of k + 1. This gives one that a move reaches, or `heaps` itself if it is one.
    fn losing_target(&self, heaps: &[u64]) -> Heaps {
        let modulus = self.0.min(heaps.len()) + 1;
        let (mut target, mut lowered) = (Heaps::from_slice(heaps), Vec::new());
        for bit in (0..64).rev().map(|place| 1u64 << place) {
            // A heap that has lost a higher bit may have any lower ones.
            lowered.iter().for_each(|&heap: &usize| target[heap] &= !bit);
            let holders: Vec<usize> =
                (0..heaps.len()).filter(|&heap| target[heap] & bit != 0).collect();
            let excess = holders.len() % modulus;
            if excess > 0 && modulus - excess <= lowered.len() {
                lowered[..modulus - excess].iter().for_each(|&heap| target[heap] |= bit);
            } else {
                holders[..excess].iter().for_each(|&heap| target[heap] &= !bit);
                lowered.extend(&holders[..excess]);
            }
        }
        target
    }

    /// Visits each way to lower at most `spare` of the heaps from `first` on, and at least one.
    fn lower(heaps: &mut Heaps, first: usize, spare: usize, visit: &mut impl FnMut(&Heaps)) {
        for place in (first..heaps.len()).take_while(|_| spare > 0) {
            let heap = heaps[place];
            for left in 0..heap {
                heaps[place] = left;
                visit(heaps);
                limits::descend(|| Moore::lower(heaps, place + 1, spare - 1, visit));
            }
            heaps[place] = heap;
        }
    }
}

impl Ruleset for Moore {
    type Position = Heaps;
    type Move = Take;

    const IS_TUNED: bool = false;

    fn moves(&self, heaps: &Heaps, _: Player, mut visit: impl FnMut(Take, Heaps)) {
        let mut count = 0u64;
        Moore::lower(&mut heaps.clone(), 0, self.0, &mut |option| {
            count += 1;
            limits::list_length(&Natural::from(count), "moves or more");
            visit(Take(option.clone()), option.clone());
        });
    }

    fn normalize(&self, mut heaps: Heaps) -> Heaps {
        heaps.retain(|heap| *heap > 0);
        heaps.sort_unstable();
        heaps
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn value_shortcut(&self, heaps: &Heaps) -> Option<Game> {
        match self.0 {
            1 => Some(Game::nimber(heaps.iter().fold(0, |sum, heap| sum ^ heap))),
            k if heaps.len() <= k => {
                Some(Game::nimber(heaps.iter().map(|&heap| u128::from(heap)).sum::<u128>()))
            }
            _ => (self.losing_target(heaps) == *heaps).then(Game::zero),
        }
    }

    fn wins_alone(&self, heaps: &Heaps, _: Player) -> Option<bool> {
        Some(self.losing_target(heaps) != *heaps)
    }

    fn picture(&self, heaps: &Heaps) -> Option<Picture> {
        Picture::heaps(heaps)
    }

    fn name(&self, heaps: &Heaps) -> String {
        format!("moore({})({})", self.0, listed(heaps, ", "))
    }

    fn winning_runs(
        &self,
        heaps: &Heaps,
        _: Player,
        rest: Rest,
        wanted: usize,
    ) -> Option<Vec<Run<Heaps>>> {
        let target = Some(self.losing_target(heaps)).filter(|target| target != heaps);
        let is_enough = rest.is_zero() && (wanted == 1 || target.is_none());
        is_enough.then(|| {
            target
                .map(|target| Run::single(Take(target.clone()).to_string(), target))
                .into_iter()
                .collect()
        })
    }
}
