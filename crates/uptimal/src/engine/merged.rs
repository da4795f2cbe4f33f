//! A ruleset as it is, or with both players allowed either player's moves.

use super::ruleset::Ruleset;
use crate::base::dyadic::Natural;
use crate::base::player::Player;
use crate::form::Form;
use crate::form::placed::{Rest, Run};
use crate::game::Game;
use crate::heaps::game::HeapGame;
use std::sync::Arc;

/// The choice is made at run time, so that `impartial(G)` needs no second copy of the engine's code.
pub struct Played<R> {
    pub rules: Arc<R>,
    /// Merging keeps what is true of forms, but none of the shortcuts for values.
    pub merged: bool,
}

impl<R> Played<R> {
    /// Whose moves `by` may make.
    #[inline]
    fn movers(&self, by: Player) -> impl Iterator<Item = Player> {
        Player::BOTH.into_iter().filter(move |&player| self.merged || player == by)
    }
}

impl<R: Ruleset> Ruleset for Played<R> {
    type Position = R::Position;
    type Move = R::Move;

    const IS_TUNED: bool = R::IS_TUNED;

    #[inline]
    fn moves(&self, at: &R::Position, by: Player, mut visit: impl FnMut(R::Move, R::Position)) {
        self.movers(by).for_each(|player| self.rules.moves(at, player, &mut visit));
    }

    #[inline]
    fn options(&self, at: &R::Position, by: Player, mut visit: impl FnMut(R::Position)) {
        self.movers(by).for_each(|player| self.rules.options(at, player, &mut visit));
    }

    #[inline]
    fn parts(&self, at: R::Position, visit: impl FnMut(R::Position)) {
        self.rules.parts(at, visit);
    }

    #[inline]
    fn normalize_signed(&self, at: R::Position) -> (R::Position, bool) {
        let (at, negated) = self.rules.normalize_signed(at);
        (at, negated && !self.merged)
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        self.merged || self.rules.is_impartial()
    }

    #[inline]
    fn value_shortcut(&self, at: &R::Position) -> Option<Game> {
        if self.merged { None } else { self.rules.value_shortcut(at) }
    }

    #[inline]
    fn value_options(&self, at: &R::Position, by: Player, visit: impl FnMut(R::Position)) {
        if self.merged {
            self.options(at, by, visit)
        } else {
            self.rules.value_options(at, by, visit)
        }
    }

    #[inline]
    fn value_parts(&self, at: R::Position, visit: impl FnMut(R::Position)) {
        if self.merged { self.rules.parts(at, visit) } else { self.rules.value_parts(at, visit) }
    }

    #[inline]
    fn value_bound(&self, at: &R::Position, player: Player) -> Option<i32> {
        if self.merged { None } else { self.rules.value_bound(at, player) }
    }

    #[inline]
    fn is_short(&self, at: &R::Position) -> bool {
        self.rules.is_short(at)
    }

    #[inline]
    fn is_infinitesimal(&self, at: &R::Position) -> bool {
        if self.merged { self.rules.is_short(at) } else { self.rules.is_infinitesimal(at) }
    }

    #[inline]
    fn size(&self, at: &R::Position) -> Option<usize> {
        self.rules.size(at)
    }

    #[inline]
    fn small_size(&self) -> usize {
        if self.merged { self.rules.small_size() / 2 } else { self.rules.small_size() }
    }

    #[inline]
    fn promise(&self, at: &R::Position, player: Player) -> i32 {
        if self.merged { 0 } else { self.rules.promise(at, player) }
    }

    #[inline]
    fn delegate(&self, at: &R::Position) -> Option<Form> {
        self.rules.delegate(at).map(|form| if self.merged { form.impartial() } else { form })
    }

    fn cropped(&self, at: &R::Position) -> Option<Form> {
        self.rules.cropped(at).map(|form| if self.merged { form.impartial() } else { form })
    }

    fn wins_alone(&self, at: &R::Position, by: Player) -> Option<bool> {
        if self.merged { None } else { self.rules.wins_alone(at, by) }
    }

    fn misere_wins_alone(&self, at: &R::Position, by: Player) -> Option<bool> {
        if self.merged { None } else { self.rules.misere_wins_alone(at, by) }
    }

    fn heaps(&self, at: &R::Position) -> Option<(HeapGame, Vec<Natural>)> {
        if self.merged { None } else { self.rules.heaps(at) }
    }

    fn name(&self, at: &R::Position) -> String {
        self.rules.name(at)
    }

    fn call(&self, at: &R::Position) -> String {
        let call = self.rules.call(at);
        if self.merged { format!("impartial({call})") } else { call }
    }

    fn winning_runs(
        &self,
        at: &R::Position,
        by: Player,
        rest: Rest,
        wanted: usize,
    ) -> Option<Vec<Run<R::Position>>> {
        if self.merged { None } else { self.rules.winning_runs(at, by, rest, wanted) }
    }
}
