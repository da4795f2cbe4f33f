//! A game with every shortcut switched off, for testing a law against play itself.

use crate::form::Form;
use crate::form::any_form::AnyForm;
use std::sync::Arc;
use uptimal_rules::action::Action;
use uptimal_rules::picture::Picture;
use uptimal_rules::ruleset::{Facets, Keep, Position, Presentation, Ruleset};
use uptimal_values::tables::hash_of;
use uptimal_values::{Player, limits};

/// Whether the form is known to be impartial, which only spares listing the same moves twice.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PlayedOut(bool);

fn whole(summands: &[Form]) -> Form {
    summands.iter().cloned().sum()
}

/// Lists the summands of `form`. The heaps of a position count as such, since that is how its rules define it.
fn list_summands(form: Form, summands: &mut Vec<Form>) {
    for part in form.parts().into_iter().filter(|part| !part.is_empty()) {
        match part.heaps() {
            Some((_, heaps)) if heaps.len() != 1 || heaps[0].is_zero() => {
                part.split(Keep::Form, &mut |heap| summands.push(heap));
            }
            _ => summands.push(part),
        }
    }
}

impl Ruleset for PlayedOut {
    /// The summands, which are played side by side and never solved apart.
    type Position = Arc<[Form]>;
    type Move = Action;

    fn moves(&self, at: &Arc<[Form]>, by: Player, mut visit: impl FnMut(Action, Arc<[Form]>)) {
        whole(at).actions(by).for_each(|(action, option)| visit(action, option.parts().into()));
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

    fn name(&self, at: &Arc<[Form]>) -> String {
        format!("played_out({})", whole(at))
    }

    fn facets(&self) -> Facets<'_, Arc<[Form]>> {
        Facets::none().presentation(self)
    }
}

impl Presentation<Arc<[Form]>> for PlayedOut {
    fn picture(&self, at: &Arc<[Form]>) -> Option<Picture> {
        whole(at).picture()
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
        if self.as_position_of::<PlayedOut>().is_some() {
            return self.clone();
        }
        let form = self.as_built();
        Position::of(PlayedOut(form.is_plainly_impartial()), form.parts().into()).into()
    }

    /// This sum, with each part that is [played out](Form::played_out) as it was before that.
    pub fn as_built(&self) -> Form {
        let built =
            |form: &Form| form.as_position_of::<PlayedOut>().map(|(_, summands)| whole(summands));
        let of_part = |part: &Form| part.under_sign(built).unwrap_or_else(|| part.clone());
        self.parts().iter().map(of_part).sum()
    }
}
