//! The ruleset whose positions are forms. It is slower than a ruleset's own code, but it lets every
//! engine work on sums that mix rulesets, and on games written in braces.

use super::evaluator::Evaluator;
use super::fold::{Memo, fold};
use super::ruleset::Ruleset;
use crate::base::player::Player;
use crate::form::tree::Tree;
use crate::form::{Form, Kind, View};
use crate::game::Game;
use std::sync::LazyLock;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AnyForm;

impl AnyForm {
    pub fn evaluator() -> Evaluator<AnyForm> {
        Evaluator::shared(AnyForm)
    }

    /// The game tree of `form`.
    pub fn read(form: &Form) -> Tree {
        static TREES: LazyLock<Memo<AnyForm, Tree>> = LazyLock::new(Default::default);
        fold(&AnyForm, &TREES, form)
    }
}

/// Sizes are in percent of the largest small size of the part's own ruleset.
pub const SMALL: usize = 100;

impl Form {
    /// The game in which both players may make either player's moves.
    ///
    /// ```
    /// use uptimal::rulesets::{cram, domineering};
    ///
    /// assert_eq!(domineering((3, 4))?.impartial().value(), cram((3, 4))?.value());
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn impartial(&self) -> Form {
        let of_part = |part: Form| match part.unsigned().0.view() {
            View::Canonical(game) if game.as_nimber().is_some() => part.clone(),
            View::Built(Kind::Position(placed)) => placed.merged(),
            _ => AnyForm::evaluator().merged().form(part.clone()),
        };
        self.parts().into_iter().map(of_part).sum()
    }

    /// This form without its minus sign, and whether it had one.
    pub(crate) fn unsigned(&self) -> (&Form, bool) {
        match self.view() {
            View::Built(Kind::Negative(inner)) => (inner, true),
            _ => (self, false),
        }
    }

    pub(crate) fn plain_options(&self, by: Player, value_only: bool) -> Vec<Form> {
        self.as_position().map_or_else(|| self.options(by), |placed| placed.options(by, value_only))
    }

    /// Visits the parts of a sum, with each position split by its ruleset.
    pub(super) fn split(&self, value_only: bool, mut visit: impl FnMut(Form)) {
        for part in self.parts() {
            let (unsigned, negated) = part.unsigned();
            match unsigned.as_position() {
                Some(placed) => placed
                    .split(value_only, &mut |piece| visit(if negated { -piece } else { piece })),
                None if part.is_empty() => {}
                None => visit(part),
            }
        }
    }
}

impl Ruleset for AnyForm {
    type Position = Form;
    type Move = String;

    fn moves(&self, at: &Form, by: Player, mut visit: impl FnMut(String, Form)) {
        for (label, option) in at.labelled_options(by) {
            visit(label.unwrap_or_else(|| super::play::label_by_result(&option)), option);
        }
    }

    fn options(&self, at: &Form, by: Player, visit: impl FnMut(Form)) {
        at.plain_options(by, false).into_iter().for_each(visit);
    }

    fn parts(&self, at: Form, visit: impl FnMut(Form)) {
        at.split(false, visit);
    }

    fn normalize_signed(&self, at: Form) -> (Form, bool) {
        let (unsigned, negated) = at.unsigned();
        let (normal, flipped) = unsigned
            .as_position()
            .map_or_else(|| (unsigned.clone(), false), |placed| placed.normalized());
        (normal, negated != flipped)
    }

    /// The fold is for small parts only, which their own rulesets do best. The search asks this of no other part,
    /// since these rules are not impartial.
    fn value_shortcut(&self, at: &Form) -> Option<Game> {
        Some(at.value())
    }

    fn value_options(&self, at: &Form, by: Player, visit: impl FnMut(Form)) {
        at.plain_options(by, true).into_iter().for_each(visit);
    }

    fn value_parts(&self, at: Form, visit: impl FnMut(Form)) {
        at.split(true, visit);
    }

    fn value_bound(&self, at: &Form, player: Player) -> Option<i32> {
        at.as_position()?.value_bound(player)
    }

    fn is_short(&self, at: &Form) -> bool {
        at.as_position().is_some_and(|placed| placed.is_short())
    }

    fn is_infinitesimal(&self, at: &Form) -> bool {
        at.as_position().is_some_and(|placed| placed.is_infinitesimal())
    }

    fn size(&self, at: &Form) -> Option<usize> {
        match (at.as_position(), at.known_value()) {
            (_, Some(value)) if value.is_nus() || at.as_canonical().is_some() => Some(0),
            (Some(placed), _) => match placed.sizes() {
                Some((size, small)) => Some(size.saturating_mul(SMALL).div_ceil(small.max(1))),
                // Nim values come far faster than any search of a heap.
                None => (placed.has_impartial_rules() && placed.heaps().is_some()).then_some(0),
            },
            (None, _) => None,
        }
    }

    fn small_size(&self) -> usize {
        SMALL
    }

    fn promise(&self, at: &Form, player: Player) -> i32 {
        at.as_position().map_or(0, |placed| placed.promise(player))
    }

    fn name(&self, at: &Form) -> String {
        at.abridged(1 << 16)
    }
}
