//! A game with one pass, which either player may use once.

use crate::form::Form;
use uptimal_rules::action::Action;
use uptimal_rules::ruleset::{Facets, Oracle, OwnFacets, Position, Reductions, Ruleset};
use uptimal_values::limits::Halt;
use uptimal_values::{Game, Player, Result};

impl Form {
    /// This game with one shared pass. Unless the pass `may_end` the game, it is not allowed when it would leave
    /// the opponent with no move.
    pub fn with_pass(&self, may_end: bool) -> Form {
        Position::of(WithPass { may_end }, (self.clone(), true)).into()
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct WithPass {
    may_end: bool,
}

impl Ruleset for WithPass {
    /// The game, and whether the pass is still there.
    type Position = (Form, bool);
    type Move = Action;

    fn moves(
        &self,
        (form, has_pass): &(Form, bool),
        by: Player,
        mut visit: impl FnMut(Action, (Form, bool)),
    ) {
        form.actions(by).for_each(|(action, option)| visit(action, (option, *has_pass)));
        if *has_pass && (self.may_end || !form.options(by.opponent()).is_empty()) {
            visit(Action::Pass, (form.clone(), false));
        }
    }

    fn normalize(&self, (form, has_pass): (Form, bool)) -> (Form, bool) {
        (form.normal(), has_pass)
    }

    fn name(&self, (form, has_pass): &(Form, bool)) -> String {
        if *has_pass {
            format!("with_pass({form}, may_end = {})", self.may_end)
        } else {
            form.to_string()
        }
    }

    fn facets(&self) -> Facets<'_, (Form, bool)> {
        Facets::none().reductions(self)
    }
}

impl Reductions<(Form, bool)> for WithPass {
    /// A pass that is always allowed is a star beside the game.
    fn value_from_others(
        &self,
        (form, has_pass): &(Form, bool),
        oracle: Oracle,
    ) -> Result<Option<Game>, Halt> {
        if *has_pass && !self.may_end {
            return Ok(None);
        }
        let value = form.value_within(oracle.turn)?;
        oracle.turn.bound(|| Some(value + Game::nimber(u8::from(*has_pass))))
    }
}
