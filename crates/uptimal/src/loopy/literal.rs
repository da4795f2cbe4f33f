//! The literals that name loopy games: `^<on>` and `^[on]`.

use super::rules::LoopyOption;
use crate::base::error::Result;
use crate::base::player::Player;
use crate::form::Form;
use crate::notation::literal::{Literal, Ups};

impl Literal {
    /// The game that it names, which may loop.
    pub fn form(&self) -> Result<Form> {
        let (zero, node) = (|| LoopyOption::Game(Form::default()), LoopyOption::Node);
        let (loopy, down) = match self.ups {
            Some((Ups::All, down)) => (Form::upon(), down),
            // {0||0|0,pass}
            Some((Ups::Onth, down)) => (
                Form::loopy(vec![
                    [vec![zero()], vec![node(1)]],
                    [vec![zero()], vec![zero(), node(1)]],
                ])?,
                down,
            ),
            _ => return self.value().map(Form::from),
        };
        let short = Literal { ups: None, ..self.clone() }.value()?;
        (if down { -loopy } else { loopy } + short.into()).side(Player::Left)
    }
}
