//! How a form was put together, for taking it apart in one process and building it again in another.

use crate::form::{Form, Kind, View};
use crate::loopy::sides_of;
use uptimal_values::Game;

/// The last step that made a form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Structure {
    /// The canonical form of a value.
    Canonical(Game),
    /// Left's options and Right's, in braces.
    Options([Vec<Form>; 2]),
    /// A sum.
    Sum(Form, Form),
    /// A negative.
    Negative(Form),
    /// An ordinal sum: the base and the branch.
    Ordinal(Form, Form),
    /// The onside and the offside, by which alone it is known.
    Sides(Form, Form),
    /// A position of a ruleset. See [`Form::identity`] and [`Form::as_position_of`].
    Position,
}

impl Form {
    /// The last step that made this form.
    pub fn structure(&self) -> Structure {
        match self.view() {
            View::Canonical(game) => Structure::Canonical(game),
            View::Built(Kind::Options(sides)) => Structure::Options(sides.clone()),
            View::Built(Kind::Sum(a, b)) => Structure::Sum(a.clone(), b.clone()),
            View::Built(Kind::Negative(inner)) => Structure::Negative(inner.clone()),
            View::Built(Kind::Ordinal { base, branch }) => {
                Structure::Ordinal(base.clone(), branch.clone())
            }
            View::Built(Kind::Position(_)) => sides_of(self)
                .map_or(Structure::Position, |[onside, offside]| Structure::Sides(onside, offside)),
        }
    }
}
