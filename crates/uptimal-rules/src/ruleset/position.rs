//! A position together with its rules, whatever their types.

use super::Ruleset;
use super::boxed::Boxed;
use super::erased::{ErasedRules, Hashable, Keep};
use super::facets::{Facets, Hints};
use super::runs::{OtherParts, Run};
use super::shared::SharedRules;
use super::tactics::Opening;
use crate::action::Action;
use crate::heaps::TakeAndBreak;
use crate::identity::Identity;
use crate::picture::{Alphabet, Picture};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use uptimal_values::{Natural, Player, Result, limits};

/// A position of any ruleset. It can be played, drawn and named with no solver at all.
#[derive(Clone)]
pub struct Position {
    rules: Arc<SharedRules>,
    at: Boxed,
}

impl Position {
    /// `at`, under rules that share their tables with all equal rules.
    pub fn of<R: Ruleset + Eq + Hash>(rules: R, at: R::Position) -> Position {
        Position::new(SharedRules::of(rules), at)
    }

    /// `at`, which must be of the type that `rules` take.
    #[inline(never)]
    pub fn new<P: Hashable>(rules: Arc<SharedRules>, at: P) -> Position {
        Position { rules, at: Boxed::new(at) }
    }

    /// Its rules, with their tables.
    #[inline]
    pub fn shared(&self) -> &Arc<SharedRules> {
        &self.rules
    }

    /// Its rules, which take [`Position::at`].
    #[inline]
    pub fn rules(&self) -> &dyn ErasedRules<Boxed> {
        self.rules.boxed()
    }

    /// The position without its rules.
    #[inline]
    pub fn at(&self) -> &Boxed {
        &self.at
    }

    /// The ruleset and its own position, if the ruleset is of type `R` and has not been made impartial.
    pub fn downcast<R: Ruleset>(&self) -> Option<(&R, &R::Position)> {
        Some((self.rules.downcast()?, self.at.get()))
    }

    /// Whether `other` has the same rules.
    pub fn shares_rules_with(&self, other: &Position) -> bool {
        Arc::ptr_eq(&self.rules, &other.rules)
    }

    fn facets(&self) -> Facets<'_, Boxed> {
        self.rules().facets()
    }

    /// Another position of the same rules.
    pub fn sibling(&self, at: Boxed) -> Position {
        limits::poll();
        Position { rules: self.rules.clone(), at }
    }

    /// Visits each move of `by`, with the position that it leads to.
    pub fn moves(&self, by: Player, visit: &mut dyn FnMut(Action, Position)) {
        // A move that both players had is one move when they are made impartial.
        let mut seen = self.rules().is_made_impartial().then(rustc_hash::FxHashSet::default);
        self.rules().moves(&self.at, by, &mut |action, option| {
            if seen.as_mut().is_none_or(|seen| seen.insert((action.clone(), option.clone()))) {
                visit(action, self.sibling(option));
            }
        });
    }

    /// Visits the options of `by`.
    pub fn options(&self, by: Player, keep: Keep, visit: &mut dyn FnMut(Position)) {
        self.rules().options(&self.at, by, keep, &mut |option| visit(self.sibling(option)));
    }

    /// Visits its independent parts. Those of a wide board move to a word if they fit one.
    pub fn parts(&self, keep: Keep, visit: &mut dyn FnMut(Position)) {
        let is_wide =
            self.facets().reductions.is_some_and(|reductions| reductions.is_wider_than_a_word());
        self.rules().parts(self.at.clone(), keep, &mut |part| {
            let part = self.sibling(part);
            visit(is_wide.then(|| part.on_shared_word()).flatten().unwrap_or(part));
        });
    }

    /// The position that stands for this one, and whether it is its negative.
    pub fn normalized(&self) -> (Position, bool) {
        let (at, negated) = self.rules().normalize_signed(self.at.clone());
        (self.sibling(at), negated)
    }

    /// This position with both players allowed either player's moves, if that `is_wanted`.
    pub fn made_impartial_if(self, is_wanted: bool) -> Position {
        if is_wanted { Position { rules: self.rules.made_impartial(), ..self } } else { self }
    }

    /// See [`Reductions::cropped`](super::Reductions::cropped).
    pub fn cropped(&self) -> Option<Position> {
        Some(
            self.facets()
                .reductions?
                .cropped(&self.at)?
                .made_impartial_if(self.rules().is_made_impartial()),
        )
    }

    /// See [`Reductions::on_shared_word`](super::Reductions::on_shared_word).
    pub fn on_shared_word(&self) -> Option<Position> {
        Some(
            self.facets()
                .reductions?
                .on_shared_word(&self.at)?
                .made_impartial_if(self.rules().is_made_impartial()),
        )
    }

    /// What its rules promise of it.
    pub fn hints(&self) -> Hints {
        self.rules().hints(&self.at)
    }

    /// See [`Ruleset::size`].
    pub fn size(&self) -> Option<usize> {
        self.rules().size(&self.at)
    }

    /// See [`Reductions::opening`](super::Reductions::opening).
    pub fn opening(&self) -> Option<Opening> {
        self.rules().opening(&self.at)
    }

    /// See [`OnHeaps::heaps`](super::OnHeaps::heaps).
    pub fn heaps(&self) -> Option<(TakeAndBreak, Vec<Natural>)> {
        self.facets().heaps?.heaps(&self.at)
    }

    /// See [`OnHeaps::winning_runs`](super::OnHeaps::winning_runs).
    pub fn winning_runs(
        &self,
        by: Player,
        others: OtherParts,
        wanted: usize,
    ) -> Option<Vec<Run<Position>>> {
        let with_rules = |run: Run<Boxed>| {
            let rules = self.rules.clone();
            run.map(move |at| Position { rules: rules.clone(), at })
        };
        Some(
            self.facets()
                .heaps?
                .winning_runs(&self.at, by, others, wanted)?
                .into_iter()
                .map(with_rules)
                .collect(),
        )
    }

    /// What it looks like.
    pub fn picture(&self) -> Option<Picture> {
        self.facets().presentation?.picture(&self.at)
    }

    /// See [`Presentation::derived`](super::Presentation::derived).
    pub fn derived(&self) -> Vec<String> {
        let facet = self.facets().presentation.filter(|_| !self.rules().is_made_impartial());
        facet.map_or(Vec::new(), |facet| facet.derived(&self.at))
    }

    /// What its cells can hold, if it is on a grid.
    pub fn alphabet(&self) -> Option<Alphabet> {
        self.facets().presentation?.alphabet()
    }

    /// The position of the same rules, size and state that has these cells, row by row.
    pub fn redrawn(&self, cells: &[char]) -> Option<Result<Position>> {
        Some(self.facets().presentation?.redrawn(&self.at, cells)?.map(|at| self.sibling(at)))
    }

    /// What it is called outside this process.
    pub fn identity(&self) -> Option<Identity> {
        Some(Identity {
            is_made_impartial: self.rules().is_made_impartial(),
            ..self.facets().identity?.identity(&self.at)?
        })
    }
}

impl fmt::Display for Position {
    /// Writes the call that makes it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let call = self.facets().presentation.and_then(|presentation| presentation.call(&self.at));
        let call = call.unwrap_or_else(|| self.rules().name(&self.at));
        if self.rules().is_made_impartial() {
            write!(f, "impartial({call})")
        } else {
            f.write_str(&call)
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.shares_rules_with(other) && self.at == other.at
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rules.hash, &self.at).hash(state);
    }
}
