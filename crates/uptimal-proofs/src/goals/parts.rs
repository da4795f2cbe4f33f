//! Sums in which every position is split into its independent parts as soon as it arises.

use super::values::Values;
use super::{Goals, Options, Proved, player_in, signed};
use crate::lemmas::{Lemma, Used};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use uptimal_rules::ruleset::{ErasedRules, Floors, Hashable, Keep};
use uptimal_values::game::Stored;
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::tables::hash_of;
use uptimal_values::{Game, Player};

/// A part lies where play left it, so that its moves do not depend on which of its images is the normal one.
#[derive(Clone)]
pub struct Part<P> {
    pub at: P,
    pub negated: bool,
    /// Its normal form and whether that is the negative of `at`, once they have been asked for.
    normal: Option<(P, bool)>,
}

#[derive(Clone)]
pub struct Goal<P> {
    pub parts: SmallVec<[Part<P>; 3]>,
    pub rest: Game,
}

impl<P> Goal<P> {
    pub fn new(parts: impl IntoIterator<Item = (P, bool)>, rest: Game) -> Goal<P> {
        let part = |(at, negated)| Part { at, negated, normal: None };
        Goal { parts: parts.into_iter().map(part).collect(), rest }
    }
}

pub enum Move<P> {
    InPart(usize, P),
    InRest(Game),
}

/// A sum's first normal part, a *link*, and its value. A link is twice the number of the list of the other parts, plus
/// 1 if the first is negated. The empty list has the number 0.
type Key<P> = (P, u32, Game);

/// What has been proved of the sums of one ruleset.
pub struct Book<P> {
    proved: Proved<Key<P>>,
    lists: FxHashMap<(P, u32), u32>,
    /// The nim value of each normal part that has been proved to have one.
    pub(crate) nimbers: FxHashMap<P, Game>,
    values: Values<P>,
    options: Options,
    pub used: Used,
}

impl<P> Default for Book<P> {
    fn default() -> Self {
        let (proved, lists, nimbers, values, options, used) = Default::default();
        Book { proved, lists, nimbers, values, options, used }
    }
}

pub struct Parts<'a, P> {
    pub rules: &'a dyn ErasedRules<P>,
    pub book: &'a mut Book<P>,
    pub is_impartial: bool,
}

impl<'a, P: Hashable> Parts<'a, P> {
    pub fn new(rules: &'a dyn ErasedRules<P>, book: &'a mut Book<P>) -> Self {
        let is_impartial = rules.is_impartial();
        book.used.note(Lemma::Impartial, is_impartial);
        Parts { rules, book, is_impartial }
    }

    /// The normal form of `part`, and whether the goal has its negative. An impartial game is its own negative.
    #[inline]
    pub fn normal<'p>(&self, part: &'p mut Part<P>) -> (&'p P, bool) {
        let (normal, flipped) =
            part.normal.get_or_insert_with(|| normalized(self.rules, &part.at, &self.book.used));
        (normal, part.negated != *flipped && !self.is_impartial)
    }

    /// The value of `at`, from those of all its followers.
    #[inline]
    pub fn value(&mut self, at: &P, turn: Turn) -> Result<Game, Halt> {
        self.book.values.of(self.rules, at, &self.book.used, turn)
    }

    /// Puts `value`, which is that of the position at `place`, in its stead.
    #[inline]
    pub fn replace(&self, goal: &mut Goal<P>, place: usize, value: Game) {
        let part = goal.parts.remove(place);
        goal.rest = goal.rest.plus(signed(value, part.negated));
    }

    /// Takes away the parts at two places, the earlier first, if they are short and opposite. Gives whether they were.
    #[inline]
    pub fn cancel(&self, goal: &mut Goal<P>, first: usize, second: usize) -> bool {
        let Ok([a, b]) = goal.parts.get_disjoint_mut([first, second]) else { return false };
        let ((a, a_is_negated), (b, b_is_negated)) = (self.normal(a), self.normal(b));
        let cancels = first < second
            && a == b
            && (self.is_impartial || a_is_negated != b_is_negated)
            && self.rules.is_short(a);
        if cancels {
            self.book.used.note(Lemma::Short, true);
            goal.parts.remove(second);
            goal.parts.remove(first);
        }
        cancels
    }
}

#[inline]
pub(super) fn normalized<P: Hashable>(
    rules: &dyn ErasedRules<P>,
    at: &P,
    used: &Used,
) -> (P, bool) {
    let (normal, flipped) = rules.normalize_signed(at.clone());
    used.note(Lemma::Symmetry, flipped || normal != *at);
    (normal, flipped)
}

/// Visits the independent parts of `at`.
#[inline]
pub(super) fn split<P: Hashable>(
    rules: &dyn ErasedRules<P>,
    at: &P,
    used: &Used,
    mut visit: impl FnMut(P),
) {
    let (mut count, mut is_whole) = (0, false);
    rules.parts(at.clone(), Keep::Value, &mut |part| {
        (count, is_whole) = (count + 1, part == *at);
        visit(part);
    });
    used.note(Lemma::Split, count != 1 || !is_whole);
}

impl<P: Hashable> Goals for Parts<'_, P> {
    type Goal = Goal<P>;
    type Move = Move<P>;
    type Key = Key<P>;

    #[inline]
    fn verdict(&mut self, goal: &mut Goal<P>, _: bool) -> Option<bool> {
        if goal.parts.is_empty() {
            return Some(goal.rest.wins_first(Player::Left));
        }
        let floors = |part: &Part<P>| Floors::of(self.rules.hints(&part.at), part.negated);
        let floors: SmallVec<[Floors; 4]> = goal.parts.iter().map(floors).collect();
        let verdict = Floors::settle(floors.iter().copied(), goal.rest, Player::Left);
        self.book.used.note(Lemma::Bound, verdict.is_some());
        verdict
    }

    fn moves(&mut self, goal: &Goal<P>) -> Vec<Move<P>> {
        let mut moves = Vec::with_capacity(32);
        for (place, part) in goal.parts.iter().enumerate() {
            self.rules.options(&part.at, player_in(part.negated), Keep::Form, &mut |option| {
                limits::poll();
                limits::push(&mut moves, Move::InPart(place, option));
            });
        }
        moves.extend(self.book.options.of(goal.rest).map(Move::InRest));
        moves
    }

    /// The parts of an option go after the others.
    fn after(&mut self, goal: &Goal<P>, made: &Move<P>) -> Goal<P> {
        let (moved, rest) = match *made {
            Move::InPart(place, _) => (place, goal.rest),
            Move::InRest(option) => (usize::MAX, option),
        };
        let mut next = Goal { parts: SmallVec::new(), rest: -rest };
        for (_, part) in goal.parts.iter().enumerate().filter(|other| other.0 != moved) {
            next.parts.push(Part { negated: !part.negated, ..part.clone() });
        }
        if let Move::InPart(_, option) = made {
            let negated = !goal.parts[moved].negated;
            split(self.rules, option, &self.book.used, |at| {
                next.parts.push(Part { at, negated, normal: None });
            });
        }
        next
    }

    fn key(&mut self, goal: &mut Goal<P>) -> Option<Key<P>> {
        let mut normal: SmallVec<[(&P, bool); 4]> =
            goal.parts.iter_mut().map(|part| self.normal(part)).collect();
        if normal.len() > 1 {
            normal.sort_unstable_by_key(|&(part, negated)| (hash_of(part), negated));
        }
        let (&(first, negated), others) = normal.split_first()?;
        let lists = &mut self.book.lists;
        let later = others.iter().fold(0, |later, &(part, negated)| {
            let next = u32::try_from(2 * lists.len() + 2).expect("so many do not fit in memory");
            *lists.entry((part.clone(), later + u32::from(negated))).or_insert(next)
        });
        Some((first.clone(), later + u32::from(negated), goal.rest))
    }

    #[inline]
    fn proved(&mut self) -> &mut Proved<Key<P>> {
        &mut self.book.proved
    }

    fn record(&mut self, key: Key<P>, wins: bool) {
        if self.is_impartial && !wins && key.1 == 0 && key.2.as_nimber().is_some() {
            self.book.nimbers.insert(key.0.clone(), key.2);
        }
        self.book.proved.insert(key, wins);
    }
}
