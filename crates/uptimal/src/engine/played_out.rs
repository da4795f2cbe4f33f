//! A game with every shortcut switched off, for testing a law against play itself.

use super::any_form::AnyForm;
use super::evaluator::Evaluator;
use super::ruleset::Ruleset;
use crate::base::player::Player;
use crate::form::Form;
use crate::form::picture::Picture;

/// Whether the form is known to be impartial, which only spares listing the same moves twice.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PlayedOut(bool);

impl Ruleset for PlayedOut {
    type Position = Form;
    type Move = String;

    const IS_TUNED: bool = false;

    fn moves(&self, at: &Form, by: Player, visit: impl FnMut(String, Form)) {
        AnyForm.moves(at, by, visit);
    }

    fn options(&self, at: &Form, by: Player, visit: impl FnMut(Form)) {
        AnyForm.options(at, by, visit);
    }

    fn is_impartial(&self) -> bool {
        self.0
    }

    fn picture(&self, at: &Form) -> Option<Picture> {
        crate::internal::picture(at)
    }

    fn name(&self, at: &Form) -> String {
        format!("played_out({at})")
    }
}

impl Form {
    /// The same game tree as one position, which is solved move by move: with no splitting into parts, no
    /// symmetry and no formula.
    ///
    /// ```
    /// use uptimal::{Game, rulesets::nim};
    ///
    /// assert_eq!(nim([5u8, 2, 4]).played_out().value(), Game::nimber(3u8));
    /// ```
    pub fn played_out(&self) -> Form {
        let is_impartial = |part: &Form| match part.as_canonical() {
            Some(game) => game.as_nimber().is_some(),
            None => part.as_position().is_some_and(|placed| placed.has_impartial_rules()),
        };
        Evaluator::shared(PlayedOut(self.parts().iter().all(is_impartial))).form(self.clone())
    }
}
