//! Nim values by the method of Lemoine and Viennot ("Nimbers are inevitable").
//!
//! The question at each node is whether a part plus a Nim heap is lost, which one good move refutes.
//! Where an option falls apart, the nim values of all but its largest part go into the heap.

use super::table::Key;
use super::{Overtaken, Searcher, Verdict};
use crate::base::player::Player;
use crate::base::table::hash_of;
use crate::engine::ruleset::Ruleset;
use crate::game::Game;
use smallvec::SmallVec;

/// Bit n of the facts says that the nim value is not n. Larger values are left to the fold.
const SEARCHED_VALUES: u32 = 24;
/// These bits hold the nim value plus one, once it is known.
const EXACT: u32 = 31 << SEARCHED_VALUES;
const BUSY: u32 = 1 << 31;

/// The parts of a position that are not small, largest last, and the nim value of the small ones.
struct Sum<P> {
    large: SmallVec<[(usize, P); 1]>,
    nimber: u32,
}

type Parts<P> = SmallVec<[P; 2]>;

fn key<P>(part: P) -> Key<P> {
    // No partizan node has this tail.
    Key { first: part, tail: u32::MAX - 1, rest: Game::zero() }
}

fn exact(facts: u32) -> Option<u32> {
    ((facts & EXACT) >> SEARCHED_VALUES).checked_sub(1)
}

/// What the facts about a part say of that part plus a heap of `nimber`.
fn verdict(facts: u32, nimber: u32) -> Verdict {
    match exact(facts) {
        Some(value) => Verdict::of(value != nimber),
        None if nimber < SEARCHED_VALUES && facts >> nimber & 1 == 1 => Verdict::Won,
        None => Verdict::Busy,
    }
}

impl<R: Ruleset> Searcher<'_, R> {
    pub(super) fn nim_value(&mut self, at: R::Position) -> Result<u32, Overtaken> {
        let Sum { large, nimber } = self.split([at], 0);
        large.iter().try_fold(nimber, |sum, (_, part)| Ok(sum ^ self.part_value(part)?))
    }

    pub(super) fn sum_is_nonzero(
        &mut self,
        positions: impl Iterator<Item = R::Position>,
        nimber: u32,
    ) -> Result<bool, Overtaken> {
        let mut sum = self.split(positions, nimber);
        Ok(self.judge(&mut sum, false)? == Verdict::Won)
    }

    fn split(
        &mut self,
        positions: impl IntoIterator<Item = R::Position>,
        nimber: u32,
    ) -> Sum<R::Position> {
        let mut parts = Parts::new();
        let nimber = positions.into_iter().fold(nimber, |sum, at| sum ^ self.sift(at, &mut parts));
        self.sum(parts, nimber)
    }

    /// Lists the large parts of `at`, and gives the nim value of the small ones.
    #[inline]
    fn sift(&mut self, at: R::Position, large: &mut Parts<R::Position>) -> u32 {
        let (rules, mut nimber) = (self.rules, 0);
        rules.value_parts(at, |part| match rules.size(&part) {
            Some(size) if size <= rules.small_size() => nimber ^= self.small_value(part),
            _ => large.push(part),
        });
        nimber
    }

    /// The same fragment recurs in the same place so often that it is looked up before it is normalised.
    #[inline]
    fn small_value(&mut self, part: R::Position) -> u32 {
        let hash = hash_of(&part);
        self.fragments.get(hash, &part).unwrap_or_else(|| {
            let value = self.folded_value(self.rules.normalize_signed(part.clone()).0);
            self.fragments.put(hash, part, value);
            value
        })
    }

    #[inline]
    fn sum(&self, parts: Parts<R::Position>, nimber: u32) -> Sum<R::Position> {
        let mut sum = Sum { large: SmallVec::new(), nimber };
        for part in parts {
            let (part, _) = self.rules.normalize_signed(part);
            let size = self.rules.size(&part);
            let twin = sum.large.iter().position(|other| other.1 == part);
            if let Some(twin) = twin.filter(|_| self.rules.is_short(&part)) {
                sum.large.remove(twin);
            } else if let Some(nimber) = self.rules.value_shortcut(&part).and_then(small_nimber) {
                sum.nimber ^= nimber;
            } else {
                sum.large.push((size.unwrap_or(0), part));
            }
        }
        sum.large.sort_by_key(|part| part.0);
        sum
    }

    fn folded_value(&mut self, part: R::Position) -> u32 {
        small_nimber(self.values.part(part)).unwrap_or_else(|| {
            crate::base::limits::stop(crate::Error::TooLarge(
                "this nim value is too large to search: the limit is 2^32".into(),
            ))
        })
    }

    fn part_value(&mut self, part: &R::Position) -> Result<u32, Overtaken> {
        if let Some(value) = exact(self.table.facts(&key(part.clone()))) {
            return Ok(value);
        }
        for nimber in 0..SEARCHED_VALUES {
            if self.couple(part, nimber, false)? == Verdict::Lost {
                return Ok(nimber);
            }
        }
        Ok(self.folded_value(part.clone()))
    }

    /// Who wins `sum`, which is left with at most one large part.
    fn judge(&mut self, sum: &mut Sum<R::Position>, polite: bool) -> Result<Verdict, Overtaken> {
        while sum.large.len() > 1 {
            let (_, part) = sum.large.remove(0);
            sum.nimber ^= self.part_value(&part)?;
        }
        match sum.large.first() {
            Some((_, part)) => self.couple(part, sum.nimber, polite),
            None => Ok(Verdict::of(sum.nimber != 0)),
        }
    }

    /// Who wins `part` plus a heap of `nimber`.
    fn couple(
        &mut self,
        part: &R::Position,
        nimber: u32,
        polite: bool,
    ) -> Result<Verdict, Overtaken> {
        if nimber >= SEARCHED_VALUES {
            return Ok(Verdict::of(self.part_value(part)? != nimber));
        }
        let facts =
            self.visit(key(part.clone()), (EXACT | 1 << nimber, BUSY), polite, |searcher| {
                searcher.learn_about(part, nimber)
            })?;
        Ok(verdict(facts, nimber))
    }

    /// Facts that tell whether the nim value of `part` is `nimber`.
    fn learn_about(&mut self, part: &R::Position, nimber: u32) -> Result<u32, Overtaken> {
        let is = |value: u32| (value + 1) << SEARCHED_VALUES;
        // The value of each option that is known is not the value of this part. One that leaves only small parts
        // often settles the question, and then the others need not even be split.
        let (rules, mut excluded, mut open) = (self.rules, 0u32, Vec::with_capacity(32));
        rules.value_options(part, Player::Left, |option| {
            if excluded >> nimber & 1 == 0 {
                crate::base::limits::poll();
                let mut large = Parts::new();
                match self.sift(option, &mut large) {
                    value @ ..SEARCHED_VALUES if large.is_empty() => excluded |= 1 << value,
                    value => open.push((large, value)),
                }
            }
        });
        if excluded >> nimber & 1 == 1 {
            return Ok(excluded);
        }
        if open.is_empty() {
            return Ok(is(excluded.trailing_ones()));
        }
        let mut options: Vec<_> =
            open.into_iter().map(|(large, value)| self.sum(large, value)).collect();
        // A loop with nothing else in it lets the processor overlap the cache misses.
        options
            .iter()
            .flat_map(|sum| &sum.large)
            .for_each(|(_, part)| self.table.prefetch(&key(part.clone())));
        options.retain_mut(|sum| {
            let mut last_facts = 0;
            sum.large.retain(|(_, part)| {
                let facts = self.table.facts(&key(part.clone()));
                exact(facts)
                    .map(|value| sum.nimber ^= value)
                    .or_else(|| {
                        last_facts = facts;
                        None
                    })
                    .is_none()
            });
            if sum.large.is_empty() && sum.nimber < SEARCHED_VALUES {
                excluded |= 1 << sum.nimber;
            }
            sum.nimber ^= nimber;
            sum.large.len() > 1
                || (sum.large.len() == 1 && verdict(last_facts, sum.nimber) != Verdict::Won)
        });
        if excluded >> nimber & 1 == 1 {
            return Ok(excluded);
        }
        let size = |sum: &Sum<_>| sum.large.last().map_or(0, |part| part.0);
        let promise =
            |sum: &Sum<_>| sum.large.last().map_or(0, |part| rules.promise(&part.1, Player::Left));
        options.sort_by_cached_key(|sum| (size(sum), -promise(sum)));
        if self.any_lost(options, |searcher, sum, polite| searcher.judge(sum, polite))? {
            return Ok(excluded | 1 << nimber);
        }
        for smaller in (0..nimber).filter(|smaller| excluded >> smaller & 1 == 0) {
            if self.couple(part, smaller, false)? == Verdict::Lost {
                return Ok(is(smaller));
            }
        }
        Ok(is(nimber))
    }
}

fn small_nimber(value: Game) -> Option<u32> {
    u32::try_from(value.as_nimber()?).ok()
}
