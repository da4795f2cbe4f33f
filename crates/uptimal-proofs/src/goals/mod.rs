//! The three kinds of goal, with their moves and what settles them.
//!
//! Every goal is a sum in the view of the player to move: she is Left, and after her move the sum is negated.

pub mod board;
pub mod parts;
pub mod sum;
mod values;

use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::Hash;
use uptimal_values::{Game, Player, limits};

/// One kind of goal.
pub trait Goals {
    type Goal: Clone;
    type Move;
    /// Goals that have one key have one winner.
    type Key: Clone + Eq + Hash;

    /// Whether the mover wins, if that takes no move to see. `claim` is what she is said to do.
    fn verdict(&mut self, goal: &mut Self::Goal, claim: bool) -> Option<bool>;

    /// Leaves out of a goal the moves that a lemma shows to lose, just as [`Goals::verdict`] does if she is said to.
    fn narrow(&mut self, _: &mut Self::Goal) {}

    /// Her moves, in the order by which proofs name them.
    fn moves(&mut self, goal: &Self::Goal) -> Vec<Self::Move>;

    fn after(&mut self, goal: &Self::Goal, made: &Self::Move) -> Self::Goal;

    /// A goal that is only a value may have none.
    fn key(&mut self, goal: &mut Self::Goal) -> Option<Self::Key>;

    fn proved(&mut self) -> &mut Proved<Self::Key>;

    /// Whether a proof that the mover does as `wins` says has ended, for this goal or one with its key.
    #[inline]
    fn is_proved(&mut self, goal: &mut Self::Goal, wins: bool) -> bool {
        self.key(goal).is_some_and(|key| self.proved().has(&key, wins))
    }

    /// Notes that the proof of the goal with this `key` has ended.
    fn record(&mut self, key: Self::Key, wins: bool) {
        self.proved().insert(key, wins);
    }
}

/// The goals whose proofs have ended: those that the mover loses, and those that she wins.
pub struct Proved<K>([FxHashSet<K>; 2]);

impl<K> Default for Proved<K> {
    fn default() -> Self {
        Proved(Default::default())
    }
}

impl<K: Eq + Hash> Proved<K> {
    #[inline]
    pub fn has(&self, key: &K, wins: bool) -> bool {
        self.0[usize::from(wins)].contains(key)
    }

    #[inline]
    pub fn insert(&mut self, key: K, wins: bool) {
        let keys = &mut self.0[usize::from(wins)];
        if keys.len() == keys.capacity() {
            limits::reserve(3 * keys.len() * size_of::<K>());
        }
        keys.insert(key);
    }
}

/// Left's options in values, in the order in which they print. Finding that order is slow, so they are kept.
#[derive(Default)]
struct Options(FxHashMap<Game, Vec<Game>>);

impl Options {
    #[inline]
    fn of(&mut self, value: Game) -> impl Iterator<Item = Game> {
        let options = match value == Game::zero() {
            true => &[][..],
            false => self.0.entry(value).or_insert_with(|| value.options(Player::Left)),
        };
        options.iter().copied()
    }
}

/// Whose moves the mover makes in a part.
#[inline]
pub fn player_in(is_negated: bool) -> Player {
    Player::BOTH[usize::from(is_negated)]
}

#[inline]
pub fn signed(value: Game, is_negated: bool) -> Game {
    player_in(is_negated).view(value)
}
