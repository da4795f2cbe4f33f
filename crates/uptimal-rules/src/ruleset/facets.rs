//! What a ruleset may offer beside its rules. Each job is a small trait, generic in the type of position.

use super::position::Position;
use super::runs::{OtherParts, Run};
use super::tactics::Opening;
use crate::heaps::TakeAndBreak;
use crate::identity::Identity;
use crate::picture::{Alphabet, Picture};
use uptimal_values::limits::{Halt, Turn};
use uptimal_values::{Game, Natural, Player, Result};

/// The traits that a ruleset implements beside [`Ruleset`](super::Ruleset), which gives them in its method `facets`.
///
/// ```
/// use uptimal::picture::Picture;
/// use uptimal::{Action, Evaluator, Facets, Player, Presentation, Ruleset};
///
/// /// Either player takes one counter.
/// struct SheLovesMe;
///
/// impl Ruleset for SheLovesMe {
///     type Position = u32;
///     type Move = Action;
///
///     fn moves(&self, &heap: &u32, _: Player, mut visit: impl FnMut(Action, u32)) {
///         if heap > 0 {
///             visit(Action::Take(1), heap - 1);
///         }
///     }
///
///     fn facets(&self) -> Facets<'_, u32> {
///         Facets::none().presentation(self)
///     }
/// }
///
/// impl Presentation<u32> for SheLovesMe {
///     fn picture(&self, &heap: &u32) -> Option<Picture> {
///         Some(Picture::Heaps(vec![heap.into()]))
///     }
/// }
///
/// assert!(Evaluator::new(SheLovesMe).form(3).picture().is_some());
/// ```
pub struct Facets<'a, P> {
    pub(super) presentation: Option<&'a dyn Presentation<P>>,
    pub(super) identity: Option<&'a dyn Identified<P>>,
    pub(super) knowledge: Option<&'a dyn Knowledge<P>>,
    pub(super) heaps: Option<&'a dyn OnHeaps<P>>,
    pub(super) reductions: Option<&'a dyn Reductions<P>>,
}

impl<'a, P> Facets<'a, P> {
    /// Nothing but the rules.
    #[inline]
    pub fn none() -> Self {
        Facets {
            presentation: None,
            identity: None,
            knowledge: None,
            heaps: None,
            reductions: None,
        }
    }

    /// These, and how positions are shown.
    #[inline]
    pub fn presentation(self, facet: &'a dyn Presentation<P>) -> Self {
        Facets { presentation: Some(facet), ..self }
    }

    /// These, and what positions are called outside the process.
    #[inline]
    pub fn identity(self, facet: &'a dyn Identified<P>) -> Self {
        Facets { identity: Some(facet), ..self }
    }

    /// These, and what the search may assume.
    #[inline]
    pub fn knowledge(self, facet: &'a dyn Knowledge<P>) -> Self {
        Facets { knowledge: Some(facet), ..self }
    }
}

/// The facets that only Uptimal's own rulesets have. They are a trait, since the crate `uptimal` does not export them.
pub trait OwnFacets<'a, P> {
    /// These, and play on heaps of any size.
    fn heaps(self, facet: &'a dyn OnHeaps<P>) -> Self;
    /// These, and the ways to turn a position into simpler ones.
    fn reductions(self, facet: &'a dyn Reductions<P>) -> Self;
}

impl<'a, P> OwnFacets<'a, P> for Facets<'a, P> {
    #[inline]
    fn heaps(self, facet: &'a dyn OnHeaps<P>) -> Self {
        Facets { heaps: Some(facet), ..self }
    }

    #[inline]
    fn reductions(self, facet: &'a dyn Reductions<P>) -> Self {
        Facets { reductions: Some(facet), ..self }
    }
}

/// How positions are shown and edited.
#[allow(unused_variables)]
pub trait Presentation<P> {
    /// What `at` looks like.
    fn picture(&self, at: &P) -> Option<Picture> {
        None
    }

    /// How `at` is written where it stands for a game, if that takes more than its name.
    fn call(&self, at: &P) -> Option<String> {
        None
    }

    /// What has been worked out about `at` from the rules alone, in sentences for the user.
    fn derived(&self, at: &P) -> Vec<String> {
        Vec::new()
    }

    /// What the cells can hold, if these are rules on a grid.
    fn alphabet(&self) -> Option<Alphabet> {
        None
    }

    /// `at` with these cells row by row, if these are rules on a grid.
    fn redrawn(&self, at: &P, cells: &[char]) -> Option<Result<P>> {
        None
    }
}

/// Positions that can be named outside the process.
pub trait Identified<P> {
    /// The identity of `at`. Positions with one identity must have the same moves, with the same labels.
    fn identity(&self, at: &P) -> Option<Identity>;
}

/// What is proved of one position, and lets a search end a branch early. A new kind of hint is a field here, which the
/// games that know it set and the search reads: everything between them passes the hints on whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// All play ends, even if one player makes every move.
    pub is_short: bool,
    /// It lies between all positive and all negative numbers, as an all-small game does.
    pub is_infinitesimal: bool,
    /// For Left and for Right, a number h such that it is worth at least h/2 in that player's view.
    pub bounds: [Option<i32>; 2],
}

/// What a search may assume, beyond what the methods of [`Ruleset`](super::Ruleset) say.
pub trait Knowledge<P> {
    /// Adds to the `hints` of `at`, which hold what those methods say. A false hint gives wrong answers.
    fn add_hints(&self, at: &P, hints: &mut Hints);
}

/// Games on heaps, which may be far too large to try every move.
#[allow(unused_variables)]
pub trait OnHeaps<P> {
    /// The game and the heaps, if each move is made in one heap by a code.
    fn heaps(&self, at: &P) -> Option<(TakeAndBreak, Vec<Natural>)> {
        None
    }

    /// The moves after which `at` plus `others` is won by `by`, if a theorem gives them. It may stop once it has as
    /// many as are `wanted`.
    fn winning_runs(
        &self,
        at: &P,
        by: Player,
        others: OtherParts,
        wanted: usize,
    ) -> Option<Vec<Run<P>>> {
        None
    }
}

/// How a ruleset asks for the value of another position, without knowing how that is found.
#[derive(Clone, Copy)]
pub struct Oracle {
    /// The turn that the work must keep to.
    pub turn: Turn,
    /// Gives the value of a position within a turn.
    pub value: fn(&Position, Turn) -> Result<Game, Halt>,
}

/// Theorems that turn a question about one position into a simpler one.
#[allow(unused_variables)]
pub trait Reductions<P> {
    /// `at` on a board with no frame of blocked cells, if it has a frame that slows the work.
    fn cropped(&self, at: &P) -> Option<Position> {
        None
    }

    /// The part `at` on the board of one machine word that all parts of its shape share, if it fits and is not there.
    fn on_shared_word(&self, at: &P) -> Option<Position> {
        None
    }

    /// Whether these rules have a board of more than one word, so that a part should leave it as soon as it can.
    fn is_wider_than_a_word(&self) -> bool {
        false
    }

    /// The one player who has pieces in `at`, where it is worth trying to count her moves in place of playing them all.
    fn sole_owner(&self, at: &P) -> Option<Player> {
        None
    }

    /// `at` for the search that counts moves, if the game has tactics that do better there than splitting does.
    fn opening(&self, at: &P) -> Option<Opening> {
        None
    }

    /// The value of `at`, if a theorem gives it from the values of other games.
    fn value_from_others(&self, at: &P, oracle: Oracle) -> Result<Option<Game>, Halt> {
        Ok(None)
    }
}
