//! The trait that every game implements, its facets, and positions whose ruleset is not known by its type.

mod bounds;
mod boxed;
mod erased;
mod facets;
mod mixed;
mod position;
mod runs;
mod shared;
mod tactics;

pub use bounds::Floors;
pub use boxed::Boxed;
pub use erased::{Erased, ErasedRules, Hashable, Keep};
pub use facets::{
    Facets, Hints, Identified, Knowledge, OnHeaps, Oracle, OwnFacets, Presentation, Reductions,
};
pub use mixed::{Mixed, SMALL};
pub use position::Position;
pub use runs::{OtherParts, Run};
pub use shared::SharedRules;
pub(crate) use tactics::NARROWEST;
pub use tactics::{Board, Counted, Opening, Ranked, Tactics, Targets, is_brief};

use std::fmt::{Debug, Display};
use std::hash::Hash;
use uptimal_values::{Game, Player};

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
    /// A move, which displays as its label. An [`Action`](crate::action::Action) can also be marked on a picture.
    type Move: Display;

    /// Visits each move that the player `by` has, with the position that it leads to.
    fn moves(&self, at: &Self::Position, by: Player, visit: impl FnMut(Self::Move, Self::Position));

    /// Visits the position after each move. Give this too if labels are costly to make.
    #[inline]
    fn options(&self, at: &Self::Position, by: Player, mut visit: impl FnMut(Self::Position)) {
        self.moves(at, by, |_, option| visit(option));
    }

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
    fn value_options(&self, at: &Self::Position, by: Player, visit: impl FnMut(Self::Position)) {
        self.options(at, by, visit);
    }

    /// Visits parts whose sum has the same *value* as `at`.
    fn value_parts(&self, at: Self::Position, visit: impl FnMut(Self::Position)) {
        self.parts(at, visit);
    }

    /// Whether `by` wins moving first in `at` with nothing added to it, where a theorem tells that but not
    /// the value.
    fn wins_alone(&self, at: &Self::Position, by: Player) -> Option<bool> {
        let _ = (at, by);
        None
    }

    /// The same as [`Ruleset::wins_alone`], in misère play.
    fn misere_wins_alone(&self, at: &Self::Position, by: Player) -> Option<bool> {
        let _ = (at, by);
        None
    }

    /// A number h such that `at`, in the view of `player`, is worth at least h/2. The search uses it to
    /// end a branch early. It is asked of whole positions as well as of parts.
    fn value_bound(&self, at: &Self::Position, player: Player) -> Option<i32> {
        let _ = (at, player);
        None
    }

    /// A promise that all play from `at` ends, even if one player makes every move. The search then drops a part
    /// beside its negative, which is wrong of a game with a cycle.
    fn is_short(&self, at: &Self::Position) -> bool {
        let _ = at;
        false
    }

    /// How large the part `at` is, such as its count of cells. It only guides the search.
    fn size(&self, at: &Self::Position) -> Option<usize> {
        let _ = at;
        None
    }

    /// The search replaces a part of at most this [`Ruleset::size`] by its exact value.
    fn small_size(&self) -> usize {
        0
    }

    /// A guess at how good `at` is for `player`, who has just moved to it. The search tries the moves
    /// with the most promise first. A bad guess costs time, but never changes an answer.
    fn promise(&self, at: &Self::Position, player: Player) -> i32 {
        let _ = (at, player);
        0
    }

    /// How `at` is written in messages and in lists of moves.
    fn name(&self, at: &Self::Position) -> String {
        format!("{at:?}")
    }

    /// What else these rules offer: pictures, identities, or more knowledge for the search.
    fn facets(&self) -> Facets<'_, Self::Position> {
        Facets::none()
    }
}
