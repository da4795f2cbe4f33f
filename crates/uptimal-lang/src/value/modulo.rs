//! A game in misère play modulo a universe. As any game does, it keeps its form and prints as its value. But that
//! value, and `==` and `<` with it, are those of its universe. It does not pass for a plain game, since most functions
//! would then answer for normal play.

use super::{Document, Key, Object, Value, played_out};
use crate::failure::{Failure, Result, fail};
use crate::syntax::ast::Operator;
use std::cmp::Ordering;
use uptimal::{Form, MisereValue, Player, Universe};

/// The longest text of a canonical form of misère play.
pub const MAX_MISERE_TEXT: usize = 1 << 26;

/// The refusal of a longer one, which is of this `kind`.
pub fn too_large_to_write(kind: &str, birthday: u32) -> Failure {
    Failure::new(format!(
        "this {kind}, born on day {birthday}, is too large to write out: the limit is {} MiB",
        MAX_MISERE_TEXT >> 20
    ))
}

#[derive(Clone)]
pub struct Modulo {
    pub form: Form,
    pub universe: Universe,
}

impl From<MisereValue> for Value {
    fn from(value: MisereValue) -> Value {
        Modulo { form: value.form(), universe: value.universe() }.into()
    }
}

impl Value {
    /// The form of a game or of a misère value, for a question that is not about normal play.
    pub fn any_form(&self) -> Result<Form> {
        let given = |modulo: &Modulo| Ok(played_out::as_wanted(modulo.form.clone()));
        self.as_object().map_or_else(|| self.form(), given)
    }
}

/// The universe of some games that make up one, if any of them is a misère value.
#[derive(Clone, Copy, Default)]
pub struct Joined(pub Option<Universe>);

impl Joined {
    /// The form of one more of them.
    pub fn form(&mut self, part: &Value) -> Result<Form> {
        if let Some(&Modulo { universe, .. }) = part.as_object()
            && let Some(first) = self.0.replace(universe).filter(|&first| first != universe)
        {
            fail!("these misère values are of different universes, \"{first}\" and \"{universe}\"");
        }
        part.any_form()
    }

    /// The game that they make.
    pub fn whole(self, form: Form) -> Value {
        match self.0 {
            Some(universe) => Modulo { form, universe }.into(),
            None => form.into(),
        }
    }
}

impl Modulo {
    pub fn value(&self) -> Result<MisereValue> {
        Ok(self.form.misere_value(self.universe)?)
    }

    /// The form of a game that is combined with this one.
    fn beside(&self, other: &Value) -> Result<Form> {
        Joined(Some(self.universe)).form(other)
    }

    fn text(&self) -> Result<String> {
        let value = self.value()?;
        let text = value.form().abridged(MAX_MISERE_TEXT);
        if text.ends_with("...") {
            return Err(too_large_to_write(self.kind(), value.birthday()));
        }
        Ok(text)
    }

    fn facts(&self) -> impl Iterator<Item = (&'static str, Value)> {
        let birthday = self.value().map(|value| ("birthday", u64::from(value.birthday()).into()));
        [("universe", self.universe.to_string().into())].into_iter().chain(birthday)
    }

    fn with(&self, form: Form) -> Value {
        Modulo { form, universe: self.universe }.into()
    }
}

impl Object for Modulo {
    fn kind(&self) -> &'static str {
        "misère value"
    }

    fn show(&self) -> Result<Document> {
        let text = self.text()?;
        let latex = text
            .replace('{', "\\{")
            .replace('}', "\\}")
            .replace('*', "{\\ast}")
            .replace('|', " \\mid ");
        Ok(Document::inline().styled([
            text.clone(),
            text.replace('*', "∗").replace('-', "−"),
            latex,
        ]))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let options = |value: MisereValue| {
            Player::BOTH
                .map(|p| (["left_options", "right_options"][p.index()], value.options(p).into()))
        };
        self.facts().chain(self.value().into_iter().flat_map(options)).collect()
    }

    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        self.text().map(|text| ("text", text.into())).into_iter().chain(self.facts()).collect()
    }

    fn identity(&self, by_form: bool) -> Result<Key> {
        Ok(match by_form {
            true => Key::list(vec![
                Key::Text(self.universe.to_string().into()),
                Key::Form(self.form.clone()),
            ]),
            false => Key::Modulo(self.value()?),
        })
    }

    fn why_no_form(&self) -> &'static str {
        ", which has no value in normal play. For its plain game write form(G)"
    }

    fn negative(&self) -> Option<Value> {
        Some(self.with(-self.form.clone()))
    }

    fn operate(&self, operator: Operator, a: &Value, b: &Value) -> Option<Result<Value>> {
        let form = match (operator, a, b) {
            (Operator::Add, ..) => self.beside(a).and_then(|a| Ok(a + self.beside(b)?)),
            (Operator::PlusMinus, ..) => {
                self.beside(a).and_then(|a| Ok(a + Form::switch([self.beside(b)?])))
            }
            (Operator::Multiply, count @ Value::Number(_), _) | (Operator::Multiply, _, count) => {
                count.integer().map(|count| self.form.times(count))
            }
            _ => return None,
        };
        Some(form.map(|form| self.with(form)))
    }

    fn has_own_order(&self) -> bool {
        true
    }

    fn compare(&self, other: &Value) -> Option<Result<Option<Ordering>>> {
        let order =
            || Ok(self.value()?.compare(self.beside(other)?.misere_value(self.universe)?)?);
        other.any_form().is_ok().then(order)
    }
}
