//! Positions with their type erased too, so that one sum can hold those of any rulesets.

use super::erased::{ErasedRules, Hashable, Keep};
use super::facets::{Facets, Hints, Identified, OnHeaps, Oracle, Presentation, Reductions};
use super::position::Position;
use super::runs::{OtherParts, Run};
use super::tactics::Opening;
use crate::action::Action;
use crate::heaps::TakeAndBreak;
use crate::identity::Identity;
use crate::picture::{Alphabet, Picture};
use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use uptimal_values::limits::Halt;
use uptimal_values::tables::hash_of;
use uptimal_values::{Game, Natural, Player, Result};

/// A position of any type, on the heap, and its hash.
#[derive(Clone)]
pub struct Boxed(Arc<dyn Contents>, u64);

trait Contents: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<P: Hashable> Contents for P {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Boxed {
    pub(super) fn new<P: Hashable>(at: P) -> Boxed {
        let hash = hash_of(&at);
        Boxed(Arc::new(at), hash)
    }

    /// The position inside, which must be of type `P`.
    #[inline]
    pub fn get<P: 'static>(&self) -> &P {
        (&*self.0 as &dyn Any).downcast_ref().expect("a position goes only to its own rules")
    }

    /// The same, where `P` may also be the box itself.
    #[inline]
    pub fn opened<P: 'static>(&self) -> &P {
        (self as &dyn Any).downcast_ref().unwrap_or_else(|| self.get())
    }
}

impl PartialEq for Boxed {
    #[inline]
    fn eq(&self, other: &Boxed) -> bool {
        self.1 == other.1 && Contents::equals(&*self.0, &*other.0)
    }
}

impl Eq for Boxed {}

impl Hash for Boxed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.1);
    }
}

/// Rules on positions of type `P`, as rules on boxed positions.
pub(super) struct Boxing<P>(pub Arc<dyn ErasedRules<P>>);

impl<P: Hashable> ErasedRules<Boxed> for Boxing<P> {
    fn moves(&self, at: &Boxed, by: Player, visit: &mut dyn FnMut(Action, Boxed)) {
        self.0.moves(at.get(), by, &mut |action, option| visit(action, Boxed::new(option)));
    }

    fn options(&self, at: &Boxed, by: Player, keep: Keep, visit: &mut dyn FnMut(Boxed)) {
        self.0.options(at.get(), by, keep, &mut |option| visit(Boxed::new(option)));
    }

    fn parts(&self, at: Boxed, keep: Keep, visit: &mut dyn FnMut(Boxed)) {
        self.0.parts(at.get::<P>().clone(), keep, &mut |part| visit(reboxed(&at, part)));
    }

    fn normalize_signed(&self, at: Boxed) -> (Boxed, bool) {
        let (normal, negated) = self.0.normalize_signed(at.get::<P>().clone());
        (reboxed(&at, normal), negated)
    }

    fn is_impartial(&self) -> bool {
        self.0.is_impartial()
    }

    fn value_shortcut(&self, at: &Boxed) -> Option<Game> {
        self.0.value_shortcut(at.get())
    }

    fn wins_alone(&self, at: &Boxed, by: Player, misere: bool) -> Option<bool> {
        self.0.wins_alone(at.get(), by, misere)
    }

    fn is_short(&self, at: &Boxed) -> bool {
        self.0.is_short(at.get())
    }

    fn size(&self, at: &Boxed) -> Option<usize> {
        self.0.size(at.get())
    }

    fn small_size(&self) -> usize {
        self.0.small_size()
    }

    fn promise(&self, at: &Boxed, player: Player) -> i32 {
        self.0.promise(at.get(), player)
    }

    fn name(&self, at: &Boxed) -> String {
        self.0.name(at.get())
    }

    fn facets(&self) -> Facets<'_, Boxed> {
        // Its knowledge is in its hints.
        Facets {
            presentation: Some(self),
            identity: Some(self),
            knowledge: None,
            heaps: Some(self),
            reductions: Some(self),
        }
    }

    fn hints(&self, at: &Boxed) -> Hints {
        self.0.hints(at.get())
    }

    fn is_made_impartial(&self) -> bool {
        self.0.is_made_impartial()
    }

    fn has_identities(&self) -> bool {
        self.0.has_identities()
    }

    fn made_impartial(&self) -> Box<dyn ErasedRules<Boxed>> {
        Box::new(Boxing(self.0.made_impartial().into()))
    }
}

/// `at` in a box, which is `before` if that holds it already, as it often does.
fn reboxed<P: Hashable>(before: &Boxed, at: P) -> Boxed {
    if *before.get::<P>() == at { before.clone() } else { Boxed::new(at) }
}

impl<P: Hashable> Presentation<Boxed> for Boxing<P> {
    fn picture(&self, at: &Boxed) -> Option<Picture> {
        self.0.facets().presentation?.picture(at.get())
    }

    fn call(&self, at: &Boxed) -> Option<String> {
        self.0.facets().presentation?.call(at.get())
    }

    fn derived(&self, at: &Boxed) -> Vec<String> {
        self.0.facets().presentation.map_or(Vec::new(), |facet| facet.derived(at.get()))
    }

    fn alphabet(&self) -> Option<Alphabet> {
        self.0.facets().presentation?.alphabet()
    }

    fn redrawn(&self, at: &Boxed, cells: &[char]) -> Option<Result<Boxed>> {
        Some(self.0.facets().presentation?.redrawn(at.get(), cells)?.map(Boxed::new))
    }
}

impl<P: Hashable> Identified<Boxed> for Boxing<P> {
    fn identity(&self, at: &Boxed) -> Option<Identity> {
        self.0.facets().identity?.identity(at.get())
    }
}

impl<P: Hashable> OnHeaps<Boxed> for Boxing<P> {
    fn heaps(&self, at: &Boxed) -> Option<(TakeAndBreak, Vec<Natural>)> {
        self.0.facets().heaps?.heaps(at.get())
    }

    fn winning_runs(
        &self,
        at: &Boxed,
        by: Player,
        others: OtherParts,
        wanted: usize,
    ) -> Option<Vec<Run<Boxed>>> {
        let runs = self.0.facets().heaps?.winning_runs(at.get(), by, others, wanted)?;
        Some(runs.into_iter().map(|run| run.map(Boxed::new)).collect())
    }
}

impl<P: Hashable> Reductions<Boxed> for Boxing<P> {
    fn cropped(&self, at: &Boxed) -> Option<Position> {
        self.0.facets().reductions?.cropped(at.get())
    }

    fn on_shared_word(&self, at: &Boxed) -> Option<Position> {
        self.0.facets().reductions?.on_shared_word(at.get())
    }

    fn is_wider_than_a_word(&self) -> bool {
        self.0.facets().reductions.is_some_and(Reductions::is_wider_than_a_word)
    }

    fn sole_owner(&self, at: &Boxed) -> Option<Player> {
        self.0.facets().reductions?.sole_owner(at.get())
    }

    fn opening(&self, at: &Boxed) -> Option<Opening> {
        self.0.facets().reductions?.opening(at.get())
    }

    fn value_from_others(&self, at: &Boxed, oracle: Oracle) -> Result<Option<Game>, Halt> {
        self.0
            .facets()
            .reductions
            .map_or(Ok(None), |reductions| reductions.value_from_others(at.get(), oracle))
    }
}
