//! Moore's Nim: take any numbers of counters from at least one heap and at most k heaps.

use crate::action::{Action, listed};
use crate::argument::Argument;
use crate::entry::{Constructor, Entry, Kind, Topic};
use crate::heaps::Heaps;
use crate::identity::Identity;
use crate::picture::Picture;
use crate::ruleset::{
    Facets, Identified, OnHeaps, OtherParts, OwnFacets, Position, Presentation, Ruleset, Run,
};
use uptimal_values::{Error, Game, Natural, Player, Result, limits};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "moore",
    title: "Moore's Nim",
    rules: "The ruleset of Moore's Nim, in which a move takes from at most k heaps at once. Call it with the \
            heaps.",
    plainly: "Take as many counters as you like from several piles at once, up to a number of piles that is \
            chosen before the game starts.",
    opening: &["2", "[2, 3, 4, 5]"],
    examples: &[("outcome(moore(2)(3, 3, 3))", "P")],
    ..Entry::new(
        Topic::Heaps,
        &[Kind::Count.named("k")],
        Constructor::OnHeaps(|given, heaps| moore(given.count(0)?, heaps.into())),
    )
}];

/// The position of Moore's Nim with these heaps, where a move takes from at most `k` of them.
pub fn moore(k: usize, heaps: Heaps) -> Result<Position> {
    if k == 0 {
        return Err(Error::invalid("a move of Moore's Nim must be allowed at least 1 heap"));
    }
    Ok(Position::of(Moore(k), heaps))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Moore(usize);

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
    type Move = Action;

    fn moves(&self, heaps: &Heaps, by: Player, mut visit: impl FnMut(Action, Heaps)) {
        self.options(heaps, by, |option| visit(Action::ToHeaps(option.to_vec()), option));
    }

    fn options(&self, heaps: &Heaps, _: Player, mut visit: impl FnMut(Heaps)) {
        let mut count = 0u64;
        Moore::lower(&mut heaps.clone(), 0, self.0, &mut |option| {
            count += 1;
            limits::list_length(&Natural::from(count), "moves or more");
            visit(option.clone());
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

    fn name(&self, heaps: &Heaps) -> String {
        format!("moore({})({})", self.0, listed(heaps, ", "))
    }

    fn facets(&self) -> Facets<'_, Heaps> {
        Facets::none().presentation(self).identity(self).heaps(self)
    }
}

impl Presentation<Heaps> for Moore {
    fn picture(&self, heaps: &Heaps) -> Option<Picture> {
        Picture::heaps(heaps)
    }
}

impl Identified<Heaps> for Moore {
    fn identity(&self, heaps: &Heaps) -> Option<Identity> {
        Some(Identity::new(
            "moore",
            [Argument::Count(self.0 as u64), Argument::counts(heaps.clone())],
        ))
    }
}

impl OnHeaps<Heaps> for Moore {
    fn winning_runs(
        &self,
        heaps: &Heaps,
        _: Player,
        others: OtherParts,
        wanted: usize,
    ) -> Option<Vec<Run<Heaps>>> {
        let target = Some(self.losing_target(heaps)).filter(|target| target != heaps);
        let is_enough = others.is_zero() && (wanted == 1 || target.is_none());
        is_enough.then(|| {
            target
                .map(|target| Run::single(Action::ToHeaps(target.to_vec()), target))
                .into_iter()
                .collect()
        })
    }
}
