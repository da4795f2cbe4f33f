//! Saving what the engines have found about a form, and taking it up again.

use crate::form::Form;
use crate::form::any_form::AnyForm;
use std::io;
use uptimal_rules::Position;
use uptimal_solvers::snapshot;
use uptimal_solvers::stowage::{Reader, Setting, Spelling, Writer};

/// Writes and reads the positions of a front end's own rulesets.
pub trait OwnSpelling: Sync {
    fn write(&self, position: &Position) -> Option<Vec<u8>>;

    /// A position that has the same rules as `like`.
    fn read(&self, like: &Position, bytes: &[u8]) -> Option<Position>;
}

/// The tables of a question. The process that loads them must have made its form in the same way.
pub struct Tables<'a> {
    /// A position of the rules that serve mixed sums, and then those that the form adds up.
    given: Vec<Position>,
    own: &'a dyn OwnSpelling,
}

impl<'a> Tables<'a> {
    pub fn of(form: &Form, own: &'a dyn OwnSpelling) -> Tables<'a> {
        let parts = form.value_parts().unwrap_or_default();
        let positions = parts.iter().filter_map(|part| part.unsigned().0.as_position().cloned());
        Tables {
            given: [AnyForm::position(Form::default())].into_iter().chain(positions).collect(),
            own,
        }
    }

    fn setting(&self) -> Setting<'_> {
        Setting { given: &self.given, spelling: self }
    }

    /// See [`snapshot::save`].
    pub fn save(&self, least_effort: u8, file: &mut dyn io::Write) -> io::Result<()> {
        snapshot::save(self.setting(), least_effort, file)
    }

    /// See [`snapshot::load`].
    pub fn load(&self, bytes: &[u8]) -> Option<()> {
        snapshot::load(self.setting(), bytes)
    }
}

impl Spelling for Tables<'_> {
    /// A part of a mixed sum is nearly always one position of another ruleset.
    fn write(&self, position: &Position, out: &mut Writer) -> Option<()> {
        match position.shares_rules_with(&self.given[0]) {
            true => out.position(position.at().get::<Form>().as_position()?),
            false => self.own.write(position).map(|bytes| out.bytes(&bytes)),
        }
    }

    fn read(&self, like: &Position, input: &mut Reader) -> Option<Position> {
        match like.shares_rules_with(&self.given[0]) {
            true => {
                let inner = uptimal_values::limits::descend_game(|| input.position())?;
                Some(AnyForm::position(inner.into()))
            }
            false => self.own.read(like, input.bytes()?),
        }
    }
}
