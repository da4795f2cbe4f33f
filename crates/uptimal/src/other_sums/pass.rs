//! A game with one pass, which either player may use once.

use crate::base::player::Player;
use crate::engine::any_form::AnyForm;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset};
use crate::form::Form;
use crate::game::Game;

impl Form {
    /// This game with one shared pass. Unless the pass `may_end` the game, it is not allowed when it would leave
    /// the opponent with no move.
    pub fn with_pass(&self, may_end: bool) -> Form {
        Evaluator::shared(WithPass { may_end }).form((self.clone(), true))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct WithPass {
    may_end: bool,
}

impl Ruleset for WithPass {
    /// The game, and whether the pass is still there.
    type Position = (Form, bool);
    type Move = String;

    const IS_TUNED: bool = false;

    fn moves(
        &self,
        (form, has_pass): &(Form, bool),
        by: Player,
        mut visit: impl FnMut(String, (Form, bool)),
    ) {
        AnyForm.moves(form, by, |label, option| visit(label, (option, *has_pass)));
        if *has_pass && (self.may_end || !form.options(by.opponent()).is_empty()) {
            visit("pass".into(), (form.clone(), false));
        }
    }

    fn normalize(&self, (form, has_pass): (Form, bool)) -> (Form, bool) {
        (form.normal(), has_pass)
    }

    /// A pass that is always allowed is a star beside the game.
    fn value_shortcut(&self, (form, has_pass): &(Form, bool)) -> Option<Game> {
        (!has_pass || self.may_end).then(|| form.value() + Game::nimber(u8::from(*has_pass)))
    }

    fn name(&self, (form, has_pass): &(Form, bool)) -> String {
        if *has_pass {
            format!("with_pass({form}, may_end = {})", self.may_end)
        } else {
            form.to_string()
        }
    }
}
