//! Who wins a partizan sum. Small parts are replaced by their values, bounds end a branch early, and the
//! most promising move is tried first.

use super::table::Key;
use super::{Overtaken, Searcher, Verdict};
use crate::base::player::Player;
use crate::engine::ruleset::Ruleset;
use crate::game::Game;
use smallvec::SmallVec;

/// Facts about a node with Left to move. Those for Right to move are three bits higher.
const WON: u32 = 1;
const LOST: u32 = 2;
const BUSY: u32 = 4;

/// How many of the best moves are looked up before the first is searched.
const GLANCED_AT: usize = 6;

#[derive(Clone)]
struct Part<P> {
    at: P,
    negated: bool,
    size: u32,
    /// Each player's [`Ruleset::value_bound`] for this part, with its sign taken into account.
    bounds: [Option<i32>; 2],
    /// Whether it may fall short of those bounds by an infinitesimal.
    is_infinitesimal: bool,
}

/// The large parts, largest first, and the value of all the others.
#[derive(Clone)]
struct Sum<P> {
    large: SmallVec<[Part<P>; 2]>,
    rest: Game,
}

enum Move<P> {
    InPart(usize, P),
    InRest(Game),
}

/// The sum after a move, which is built only when it is looked at.
enum Child<P> {
    Unbuilt(Move<P>),
    Open(Sum<P>, Key<P>),
    Settled(Verdict),
}

impl<P> Sum<P> {
    /// Whether `mover` wins, if the bounds of the large parts settle it.
    #[inline]
    fn settled(&self, mover: Player) -> Option<bool> {
        if self.large.is_empty() {
            return Some(self.rest.wins_first(mover));
        }
        let bound = |player: Player| {
            let bounds = self.large.iter().map(|part| part.bounds[player.index()].map(i64::from));
            i32::try_from(-bounds.sum::<Option<i64>>()?).ok()
        };
        // Infinitesimals change no stop, but may decide a game whose stop is just at the bound.
        let by_a_number = self.large.iter().any(|part| part.is_infinitesimal);
        let (own, other) = (mover.view(self.rest), mover.opponent().view(self.rest));
        if bound(mover.opponent())
            .is_some_and(|halves| other.is_surely_at_least(halves, by_a_number))
        {
            return Some(false);
        }
        bound(mover)
            .is_some_and(|halves| own.is_surely_not_at_most(halves, by_a_number))
            .then_some(true)
    }

    /// The bits for `mover`. A key is that of the sum or of its negative, whichever has its first part
    /// the right way up.
    #[inline]
    fn shift(&self, mover: Player) -> u32 {
        3 * (mover.index() as u32 ^ u32::from(self.large[0].negated))
    }
}

fn verdict(facts: u32) -> Verdict {
    if facts & (WON | LOST) == 0 { Verdict::Busy } else { Verdict::of(facts & WON != 0) }
}

impl<R: Ruleset> Searcher<'_, R> {
    pub(super) fn sum_is_won(
        &mut self,
        positions: &[(R::Position, bool)],
        rest: Game,
        mover: Player,
    ) -> Result<bool, Overtaken> {
        let mut sum = Sum { large: SmallVec::new(), rest };
        positions.iter().for_each(|(at, negated)| self.include(&mut sum, at.clone(), *negated));
        if let Some(wins) = sum.settled(mover) {
            return Ok(wins);
        }
        let key = self.key(&sum);
        Ok(self.solve(&sum, key, mover, false)? == Verdict::Won)
    }

    /// Adds the parts of a position to `sum`.
    #[inline]
    fn include(&mut self, sum: &mut Sum<R::Position>, at: R::Position, negated: bool) {
        let rules = self.rules;
        rules.value_parts(at, |part| {
            let (at, flipped) = rules.normalize_signed(part);
            let negated = negated != flipped;
            let size = rules.size(&at);
            let small = size.is_some_and(|size| size <= rules.small_size());
            // A partizan shortcut may be as costly as the value itself.
            let value = match small {
                true => Some(self.values.part(at.clone())),
                false if rules.is_impartial() => rules.value_shortcut(&at),
                false => None,
            };
            if let Some(value) = value {
                sum.rest = sum.rest.plus(if negated { -value } else { value });
                return;
            }
            // G - G = 0, unless G has a cycle.
            let cancels =
                |other: &Part<_>| other.at == at && other.negated != negated && rules.is_short(&at);
            if let Some(twin) = sum.large.iter().position(cancels) {
                sum.large.remove(twin);
                return;
            }
            let is_infinitesimal = rules.is_infinitesimal(&at);
            let bounds = Player::BOTH.map(|player| match is_infinitesimal {
                true => Some(0),
                false => rules.value_bound(&at, if negated { player.opponent() } else { player }),
            });
            let part =
                Part { size: size.unwrap_or(0) as u32, at, negated, bounds, is_infinitesimal };
            let order = |part: &Part<_>| crate::base::table::hash_of(&part.at);
            let later = |other: &Part<_>| {
                other.size.cmp(&part.size).then_with(|| order(other).cmp(&order(&part))).is_lt()
            };
            sum.large.insert(sum.large.iter().position(later).unwrap_or(sum.large.len()), part);
        });
    }

    #[inline]
    fn key(&mut self, sum: &Sum<R::Position>) -> Key<R::Position> {
        let first = &sum.large[0];
        let tail = self
            .table
            .tail(sum.large[1..].iter().map(|part| (&part.at, part.negated != first.negated)));
        Key {
            first: first.at.clone(),
            tail,
            rest: if first.negated { -sum.rest } else { sum.rest },
        }
    }

    fn solve(
        &mut self,
        sum: &Sum<R::Position>,
        key: Key<R::Position>,
        mover: Player,
        polite: bool,
    ) -> Result<Verdict, Overtaken> {
        let shift = sum.shift(mover);
        let facts =
            self.visit(key, ((WON | LOST) << shift, BUSY << shift), polite, |searcher| {
                Ok(if searcher.has_winning_move(sum, mover)? { WON } else { LOST } << shift)
            })?;
        Ok(verdict(facts >> shift))
    }

    fn has_winning_move(
        &mut self,
        sum: &Sum<R::Position>,
        mover: Player,
    ) -> Result<bool, Overtaken> {
        let opponent = mover.opponent();
        let mut moves = self.moves(sum, mover).into_iter().map(|(_, option)| option);
        // Before searching any, look whether one of the best is known to win.
        let mut best = Vec::with_capacity(GLANCED_AT);
        for option in moves.by_ref().take(GLANCED_AT) {
            match self.child(sum, &option, opponent) {
                Child::Settled(Verdict::Lost) => return Ok(true),
                Child::Settled(_) => {}
                open => best.push(open),
            }
        }
        let is_lost = |child: &Child<_>| matches!(child, Child::Open(next, key) if self.table.facts(key) >> next.shift(opponent) & LOST != 0);
        if best.iter().any(is_lost) {
            return Ok(true);
        }
        self.any_lost(
            best.into_iter().chain(moves.map(Child::Unbuilt)),
            |searcher, child, polite| {
                loop {
                    match child {
                        Child::Unbuilt(option) => *child = searcher.child(sum, option, opponent),
                        Child::Open(next, key) => {
                            return searcher.solve(next, key.clone(), opponent, polite);
                        }
                        Child::Settled(verdict) => return Ok(*verdict),
                    }
                }
            },
        )
    }

    /// The moves of `mover`, the most promising first.
    #[inline]
    fn moves(&self, sum: &Sum<R::Position>, mover: Player) -> Vec<(i32, Move<R::Position>)> {
        let mut moves = Vec::with_capacity(32);
        for (place, part) in sum.large.iter().enumerate() {
            if place > 0
                && sum.large[place - 1].at == part.at
                && sum.large[place - 1].negated == part.negated
            {
                continue;
            }
            let player = if part.negated { mover.opponent() } else { mover };
            let before = self.rules.promise(&part.at, player);
            self.rules.value_options(&part.at, player, |option| {
                crate::base::limits::poll();
                moves.push((
                    before - self.rules.promise(&option, player),
                    Move::InPart(place, option),
                ));
            });
        }
        moves.sort_by_key(|child| child.0);
        moves.extend(sum.rest.unordered_options(mover).map(|option| (0, Move::InRest(option))));
        moves
    }

    /// The sum after `option`, with `next_mover` to move.
    #[inline]
    fn child(
        &mut self,
        sum: &Sum<R::Position>,
        option: &Move<R::Position>,
        next_mover: Player,
    ) -> Child<R::Position> {
        let mut next = sum.clone();
        match option {
            Move::InPart(place, option) => {
                let negated = next.large.remove(*place).negated;
                self.include(&mut next, option.clone(), negated);
            }
            Move::InRest(option) => next.rest = *option,
        }
        if let Some(wins) = next.settled(next_mover) {
            return Child::Settled(Verdict::of(wins));
        }
        let key = self.key(&next);
        self.table.prefetch(&key);
        Child::Open(next, key)
    }
}
