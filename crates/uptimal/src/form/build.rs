//! How a form was put together, for taking it apart in one process and building it again in another.

use super::{Form, Kind, View};
use crate::base::player::Player;
use crate::engine::{evaluator::Evaluator, position::Position, ruleset::Ruleset};
use crate::game::Game;
use std::any::Any;

/// The last step that made a form.
#[allow(missing_docs)]
pub enum Build {
    Canonical(Game),
    Options([Vec<Form>; 2]),
    Sum(Form, Form),
    Negative(Form),
    Ordinal(Form, Form),
    /// The onside and the offside, by which alone it is known.
    Sides(Form, Form),
    Position,
}

impl Build {
    /// The step that made `form`.
    pub fn of(form: &Form) -> Build {
        match form.view() {
            View::Canonical(game) => Build::Canonical(game),
            View::Built(Kind::Options(sides)) => Build::Options(sides.clone()),
            View::Built(Kind::Sum(a, b)) => Build::Sum(a.clone(), b.clone()),
            View::Built(Kind::Negative(inner)) => Build::Negative(inner.clone()),
            View::Built(Kind::Ordinal { base, branch }) => {
                Build::Ordinal(base.clone(), branch.clone())
            }
            View::Built(Kind::Position(_)) => crate::loopy::rules::sides_of(form)
                .map_or(Build::Position, |sides| Build::Sides(sides[0].clone(), sides[1].clone())),
        }
    }

    /// The options of `game`, unless it is a number plus ups plus a nimber, which may have far too many.
    pub fn options_of(game: Game) -> Option<[Vec<Game>; 2]> {
        (!game.is_nus())
            .then(|| Player::BOTH.map(|player| game.unordered_options(player).collect()))
    }

    /// The evaluator and the position, if `form` is a position of the ruleset `R`.
    pub fn position<R: Ruleset>(form: &Form) -> Option<(&Evaluator<R>, &R::Position)> {
        let position = (form.as_position()? as &dyn Any).downcast_ref::<Position<R>>()?;
        Some((&position.evaluator, &position.at))
    }
}
