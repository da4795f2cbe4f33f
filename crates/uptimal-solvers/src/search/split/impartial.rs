//! Nim values by the method of Lemoine and Viennot ("Nimbers are inevitable").
//!
//! The question at each node is whether a part plus a Nim heap is lost, which one good move refutes.
//! Where an option falls apart, the nim values of all but its largest part go into the heap.

use super::entries::{Key, NIM_BUSY, NIM_VALUE};
use super::{Searcher, by_rank};
use crate::search::walk::{Stop, Verdict, Walker, any_lost};
use smallvec::SmallVec;
use uptimal_rules::ruleset::{Hashable, Keep};
use uptimal_values::tables::hash_of;
use uptimal_values::{Error, Game, Player, Result, limits};

/// Bit n of the facts says that the nim value is not n. Larger values are left to the fold.
const SEARCHED_VALUES: u32 = 24;
/// These bits hold the nim value plus one, once it is known.
const EXACT: u32 = 31 << SEARCHED_VALUES;

/// The parts of a position that are not small, largest last, and the nim value of the small ones.
struct Sum<P> {
    large: SmallVec<[(usize, P); 1]>,
    nimber: u32,
}

type Parts<P> = SmallVec<[P; 2]>;

fn key<P>(part: P) -> Key<P> {
    Key { first: part, tail: NIM_VALUE, rest: Game::zero() }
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

impl<P: Hashable> Searcher<'_, P> {
    pub(super) fn nim_value(&mut self, at: P) -> Result<u32, Stop> {
        let Sum { large, nimber } = self.split(&[(at, false)], 0)?;
        large.iter().try_fold(nimber, |sum, (_, part)| Ok(sum ^ self.part_value(part)?))
    }

    pub(super) fn sum_is_nonzero(
        &mut self,
        positions: &[(P, bool)],
        nimber: u32,
    ) -> Result<bool, Stop> {
        let mut sum = self.split(positions, nimber)?;
        Ok(self.judge(&mut sum, false)? == Verdict::Won)
    }

    /// An impartial game is its own negative, so the signs of `positions` do not matter.
    fn split(&mut self, positions: &[(P, bool)], mut nimber: u32) -> Result<Sum<P>, Stop> {
        let mut parts = Parts::new();
        for (at, _) in positions {
            nimber ^= self.sift(at.clone(), &mut parts)?;
        }
        Ok(self.sum(parts, nimber))
    }

    /// Lists the large parts of `at`, and gives the nim value of the small ones.
    fn sift(&mut self, at: P, large: &mut Parts<P>) -> Result<u32, Stop> {
        let (rules, mut nimber, mut stop) = (self.rules, 0, None);
        rules.parts(at, Keep::Value, &mut |part| match rules.size(&part) {
            _ if stop.is_some() => {}
            Some(size) if size <= self.small_size => match self.small_value(part) {
                Ok(value) => nimber ^= value,
                Err(cause) => stop = Some(cause),
            },
            _ => large.push(part),
        });
        stop.map_or(Ok(nimber), Err)
    }

    /// The same fragment recurs in the same place so often that it is looked up before it is normalised.
    #[inline]
    fn small_value(&mut self, part: P) -> Result<u32, Stop> {
        let hash = hash_of(&part);
        if let Some(value) = self.fragments.get(hash, &part) {
            return Ok(value);
        }
        let value = self.folded_value(self.rules.normalize_signed(part.clone()).0)?;
        self.fragments.put(hash, part, value);
        Ok(value)
    }

    #[inline]
    fn sum(&self, parts: Parts<P>, nimber: u32) -> Sum<P> {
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
                let size = size.unwrap_or(0);
                sum.large.insert(sum.large.partition_point(|other| other.0 <= size), (size, part));
            }
        }
        sum
    }

    fn folded_value(&mut self, part: P) -> Result<u32, Stop> {
        let too_large =
            || Error::TooLarge("this nim value is too large to search: the limit is 2^32".into());
        Ok(small_nimber(self.values.part(part)?).unwrap_or_else(|| limits::stop(too_large())))
    }

    fn part_value(&mut self, part: &P) -> Result<u32, Stop> {
        if let Some(value) = exact(self.walk.table.facts(&key(part.clone()))) {
            return Ok(value);
        }
        for nimber in 0..SEARCHED_VALUES {
            if self.couple(part, nimber, false)? == Verdict::Lost {
                return Ok(nimber);
            }
        }
        self.folded_value(part.clone())
    }

    /// Who wins `sum`, which is left with at most one large part.
    fn judge(&mut self, sum: &mut Sum<P>, polite: bool) -> Result<Verdict, Stop> {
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
    fn couple(&mut self, part: &P, nimber: u32, polite: bool) -> Result<Verdict, Stop> {
        if nimber >= SEARCHED_VALUES {
            return Ok(Verdict::of(self.part_value(part)? != nimber));
        }
        let facts =
            self.visit(key(part.clone()), (EXACT | 1 << nimber, NIM_BUSY), polite, |searcher| {
                searcher.learn_about(part, nimber)
            })?;
        Ok(verdict(facts, nimber))
    }

    /// Facts that tell whether the nim value of `part` is `nimber`.
    fn learn_about(&mut self, part: &P, nimber: u32) -> Result<u32, Stop> {
        let is = |value: u32| (value + 1) << SEARCHED_VALUES;
        // The value of each option that is known is not the value of this part. One that leaves only small parts
        // often settles the question, and then the others need not even be split.
        let (rules, mut excluded, mut open) = (self.rules, 0u32, Vec::with_capacity(32));
        let mut stop = None;
        rules.options(part, Player::Left, Keep::Value, &mut |option| {
            if excluded >> nimber & 1 == 0 && stop.is_none() {
                limits::poll();
                let mut large = Parts::new();
                match self.sift(option, &mut large) {
                    Ok(value @ ..SEARCHED_VALUES) if large.is_empty() => excluded |= 1 << value,
                    Ok(value) => open.push((large, value)),
                    Err(cause) => stop = Some(cause),
                }
            }
        });
        stop.map_or(Ok(()), Err)?;
        if excluded >> nimber & 1 == 1 {
            return Ok(excluded);
        }
        if open.is_empty() {
            return Ok(is(excluded.trailing_ones()));
        }
        // The cache misses overlap the work on the options that follow.
        let fetched = |(large, value)| {
            let sum = self.sum(large, value);
            sum.large.iter().for_each(|(_, part)| self.walk.table.prefetch(&key(part.clone())));
            sum
        };
        let mut options: Vec<_> = open.into_iter().map(fetched).collect();
        options.retain_mut(|sum| {
            let mut last_facts = 0;
            sum.large.retain(|(_, part)| {
                let facts = self.walk.table.facts(&key(part.clone()));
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
        // The smallest first, and among those the most promising.
        let rank =
            |sum| ((size(sum).min(2000) as i32) << 20) - promise(sum).clamp(-(1 << 19), 1 << 19);
        let order = by_rank(options.iter().map(rank));
        if any_lost(order, |&mut place, polite| self.judge(&mut options[place], polite))? {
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
