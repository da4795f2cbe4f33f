//! Reading a form in the notation that values print in.

use super::Form;
use uptimal_values::notation::{self, Readable};
use uptimal_values::{Error, Game, Result};

impl Readable for Form {
    fn braces(left: Vec<Form>, right: Vec<Form>) -> Form {
        Form::new(left, right)
    }

    fn into_value(self) -> Game {
        self.value()
    }
}

impl std::str::FromStr for Form {
    type Err = Error;

    /// Reads literals, braces and switches, and keeps the braces as they are written.
    fn from_str(text: &str) -> Result<Form> {
        notation::read(text)
    }
}
