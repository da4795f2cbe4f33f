//! A game with every shortcut switched off, for testing a law against play itself.

use super::any_form::AnyForm;
use super::evaluator::Evaluator;
use super::ruleset::Ruleset;
use crate::base::limits;
use crate::base::player::Player;
use crate::base::table::hash_of;
use crate::form::Form;
use crate::form::build::Build;
use crate::form::picture::Picture;
use std::sync::Arc;

/// Whether the form is known to be impartial, which only spares listing the same moves twice.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PlayedOut(bool);

fn whole(summands: &[Form]) -> Form {
    summands.iter().cloned().sum()
}

/// Lists the summands of `form`. The heaps of a position count as such, since that is how its rules define it.
fn list_summands(form: Form, summands: &mut Vec<Form>) {
    for part in form.parts().into_iter().filter(|part| !part.is_empty()) {
        match part.as_heaps() {
            Some((_, heaps)) if heaps.len() != 1 || heaps[0].is_zero() => {
                AnyForm.parts(part, |heap| summands.push(heap));
            }
            _ => summands.push(part),
        }
    }
}

impl Ruleset for PlayedOut {
    /// The summands, which are played side by side and never solved apart.
    type Position = Arc<[Form]>;
    type Move = String;

    const IS_TUNED: bool = false;

    fn moves(&self, at: &Arc<[Form]>, by: Player, mut visit: impl FnMut(String, Arc<[Form]>)) {
        AnyForm.moves(&whole(at), by, |label, option| visit(label, option.parts().into()));
    }

    /// The summands are kept in one order, so that the table meets each position once.
    fn options(&self, at: &Arc<[Form]>, by: Player, mut visit: impl FnMut(Arc<[Form]>)) {
        for place in (0..at.len()).filter(|&place| place == 0 || at[place - 1] != at[place]) {
            AnyForm.options(&at[place], by, |option| {
                limits::poll();
                let mut summands = [&at[..place], &at[place + 1..]].concat();
                list_summands(option, &mut summands);
                summands.sort_unstable_by_key(hash_of);
                visit(summands.into());
            });
        }
    }

    fn is_impartial(&self) -> bool {
        self.0
    }

    fn picture(&self, at: &Arc<[Form]>) -> Option<Picture> {
        crate::internal::picture(&whole(at))
    }

    fn name(&self, at: &Arc<[Form]>) -> String {
        format!("played_out({})", whole(at))
    }
}

impl Form {
    /// The same game tree as one position, which is solved move by move: no part is solved by itself, and no
    /// symmetry of a board or formula is used.
    ///
    /// ```
    /// use uptimal::{Game, rulesets::nim};
    ///
    /// assert_eq!(nim([5u8, 2, 4]).played_out().value(), Game::nimber(3u8));
    /// ```
    pub fn played_out(&self) -> Form {
        if Build::position::<PlayedOut>(self).is_some() {
            return self.clone();
        }
        let form = self.as_built();
        Evaluator::shared(PlayedOut(form.is_plainly_impartial())).form(form.parts().into())
    }

    /// This sum with each part that is played out as it was before.
    pub(crate) fn as_built(&self) -> Form {
        let built =
            |form: &Form| Build::position::<PlayedOut>(form).map(|(_, summands)| whole(summands));
        let of_part = |part: &Form| part.under_sign(built).unwrap_or_else(|| part.clone());
        self.parts().iter().map(of_part).sum()
    }
}
