//! The literals that name loopy games: `^<on>` and `^[on]`.

use super::written::LoopyOption;
use crate::form::Form;
use uptimal_values::notation::literal::{Literal, LoopyUps};
use uptimal_values::{Error, Player, Result};

impl TryFrom<&Literal> for Form {
    type Error = Error;

    /// The game that it names, which may loop.
    fn try_from(literal: &Literal) -> Result<Form> {
        let Some((ups, is_down, short)) = literal.loopy_ups() else {
            return literal.value().map(Form::from);
        };
        let (zero, node) = (|| LoopyOption::Game(Form::default()), LoopyOption::Node);
        let loopy = match ups {
            LoopyUps::All => Form::upon(),
            // {0||0|0,pass}
            LoopyUps::Onth => Form::loopy(vec![
                [vec![zero()], vec![node(1)]],
                [vec![zero()], vec![zero(), node(1)]],
            ])?,
        };
        (loopy.negated_if(is_down) + short.value()?.into()).side(Player::Left)
    }
}
