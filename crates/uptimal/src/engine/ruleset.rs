//! The one trait that every game implements.

use crate::base::player::Player;
use crate::form::placed::{Rest, Run};
use crate::game::Game;
use std::fmt::{Debug, Display};
use std::hash::Hash;

/// The rules of a game. Only [`Ruleset::moves`] is required; the other methods make it faster.
///
/// ```
/// use uptimal::{Evaluator, Player, Ruleset};
///
/// /// Left takes one counter from a heap, and Right takes two.
/// struct Uneven;
///
/// impl Ruleset for Uneven {
///     type Position = u32;
///     type Move = &'static str;
///
///     fn moves(&self, &heap: &u32, by: Player, mut visit: impl FnMut(&'static str, u32)) {
///         let (label, take) = if by == Player::Left { ("take one", 1) } else { ("take two", 2) };
///         if heap >= take {
///             visit(label, heap - take);
///         }
///     }
/// }
///
/// assert_eq!(Evaluator::new(Uneven).value(&2).to_string(), "{1|0}");
/// ```
pub trait Ruleset: Send + Sync + 'static {
    /// A position. Memo tables hold many, so smaller is faster.
    type Position: Clone + Eq + Hash + Debug + Send + Sync + 'static;
    /// The label of a move.
    type Move: Display;

    /// Visits each move that the player `by` has, with the position that it leads to.
    fn moves(&self, at: &Self::Position, by: Player, visit: impl FnMut(Self::Move, Self::Position));

    /// Visits independent parts whose sum has the same *form* as `at`. Parts in which nobody can
    /// move may be left out.
    fn parts(&self, at: Self::Position, mut visit: impl FnMut(Self::Position)) {
        visit(at);
    }

    /// A position with the same form as `at`, and the same for as many symmetric positions as can be.
    fn normalize(&self, at: Self::Position) -> Self::Position {
        at
    }

    /// Like [`Ruleset::normalize`], but it may give a position whose form is the negative of that of
    /// `at`, and then says so with `true`.
    fn normalize_signed(&self, at: Self::Position) -> (Self::Position, bool) {
        (self.normalize(at), false)
    }

    /// Whether both players have the same moves in every position.
    fn is_impartial(&self) -> bool {
        false
    }

    /// The value of `at`, where a theorem gives it without playing. Like the other `value_` methods,
    /// this is never used where the form matters.
    fn value_shortcut(&self, at: &Self::Position) -> Option<Game> {
        let _ = at;
        None
    }

    /// Visits enough of the options of `at` to give its value: dominated ones may be left out.
    fn value_options(
        &self,
        at: &Self::Position,
        by: Player,
        mut visit: impl FnMut(Self::Position),
    ) {
        self.moves(at, by, |_, option| visit(option));
    }

    /// Visits parts whose sum has the same *value* as `at`.
    fn value_parts(&self, at: Self::Position, visit: impl FnMut(Self::Position)) {
        self.parts(at, visit);
    }

    /// How `at` is written in messages and in lists of moves.
    fn name(&self, at: &Self::Position) -> String {
        format!("{at:?}")
    }

    /// For heaps too large to try every move: the moves after which `at` plus `rest` is won by `by`.
    #[doc(hidden)]
    fn winning_runs(
        &self,
        at: &Self::Position,
        by: Player,
        rest: Rest,
    ) -> Option<Vec<Run<Self::Position>>> {
        let _ = (at, by, rest);
        None
    }
}
