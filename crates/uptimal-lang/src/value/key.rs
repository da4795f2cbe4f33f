//! Values as keys of hash tables.

use super::packed::Packed;
use super::{Number, Text, Value};
use crate::failure::{Result, fail};
use std::sync::Arc;
use uptimal::limits::descend;
use uptimal::{Form, Game, Integer, Natural, Outcome};
use uptimal_values::limits::grow_stack;
use uptimal_values::tables::hash_of;

/// What is left of a value when only equality matters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Small(i64),
    Fraction(Arc<(Integer, Natural)>),
    Game(Game),
    Form(Form),
    Tree(uptimal::GameTree),
    Misere(uptimal::Misere),
    Modulo(uptimal::MisereValue),
    Scoring(Arc<uptimal::scoring::Scoring>),
    Text(Text),
    Outcome(Outcome),
    /// A tag that tells kinds apart, and a number that tells values of that kind apart.
    Tagged(&'static str, u64),
    /// Every list that can be packed is, so that equal lists have one key.
    Packed(Packed),
    List(Keys),
    Object(&'static str, Box<Key>),
    Shared(Shared),
}

/// An object of another language that equal objects share, by its address. The key keeps it alive, so that the
/// address is not used again.
#[derive(Clone, Debug)]
pub struct Shared(pub usize, pub Arc<dyn std::any::Any + Send + Sync>);

impl PartialEq for Shared {
    fn eq(&self, other: &Shared) -> bool {
        self.0 == other.0
    }
}

impl Eq for Shared {}

impl std::hash::Hash for Shared {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_usize(self.0);
    }
}

#[derive(Clone, Debug, Eq)]
pub struct Keys(Vec<Key>, u64);

impl Key {
    /// A key that two values share exactly when they are `==`.
    pub fn by_value(value: &Value) -> Result<Key> {
        Key::new(value, false)
    }

    /// A key that tells games apart by how they were built, and so evaluates none.
    #[inline]
    pub fn by_form(value: &Value) -> Result<Key> {
        Key::new(value, true)
    }

    pub fn new(value: &Value, by_form: bool) -> Result<Key> {
        Ok(match value {
            Value::Game(form) if by_form => Key::Form(form.clone()),
            Value::Number(number) => Key::number(number),
            Value::Game(form) => match form.short_value() {
                Some(game) => game
                    .as_number()
                    .map_or(Key::Game(game), |number| Key::number(&number.clone().into())),
                // The text of a canonical form is unique, but one that loops may still equal a short game.
                None => match super::simplified(form)?.as_canonical() {
                    Some(game) => Key::by_value(&game.into())?,
                    None => {
                        Key::Object("loopy game", Box::new(Key::Text(form.loopy_text()?.into())))
                    }
                },
            },
            Value::Bool(value) => Key::Tagged("boolean", u64::from(*value)),
            Value::Player(player) => Key::Tagged("player", player.index() as u64),
            Value::Order(order) => {
                Key::Tagged("comparison", order.map_or(3, |order| (order as i8 + 1) as u64))
            }
            Value::Text(text) => Key::Text(text.clone()),
            Value::Outcome(outcome) => Key::Outcome(*outcome),
            Value::List(list) if let Some(packed) = Packed::of(list) => Key::Packed(packed),
            Value::List(list) => {
                list.stored_count()?;
                let keys: Vec<Key> = descend(|| {
                    list.iter()?.map(|item| Key::new(&item, by_form)).collect::<Result<_>>()
                })?;
                Key::list(keys)
            }
            Value::Function(_) => fail!("functions cannot be compared"),
            _ if let Some(game) = value.as_infinite_nim()
                && !by_form
                && game.nim_value().as_natural().is_some() =>
            {
                Key::by_value(&super::nimber_of(game))?
            }
            Value::Object(object)
                if !by_form
                    && object.is_only_a_value()
                    && let Some(form) = object.form() =>
            {
                Key::by_value(&form.into())?
            }
            Value::Object(object) => {
                Key::Object(object.kind(), Box::new(descend(|| object.identity(by_form))?))
            }
        })
    }

    /// The key of a list whose items have these.
    pub fn list(keys: Vec<Key>) -> Key {
        let mut packed = Packed::default();
        let fits = keys.iter().all(|key| {
            match key {
                Key::Small(value) => packed.integer(*value),
                Key::Packed(inner) => packed.list(inner),
                _ => return false,
            }
            !packed.is_too_long()
        });
        if fits {
            return Key::Packed(packed);
        }
        let hash = hash_of(&keys);
        Key::List(Keys(keys, hash))
    }

    fn number(number: &Number) -> Key {
        number.as_small().map_or_else(|| Key::Fraction(Arc::new(number.parts())), Key::Small)
    }
}

// Lists can nest as deeply as a recursion goes, so these must not recurse on the plain stack.

impl PartialEq for Keys {
    fn eq(&self, other: &Keys) -> bool {
        self.1 == other.1 && grow_stack(|| self.0 == other.0)
    }
}

impl std::hash::Hash for Keys {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.1);
    }
}

impl Drop for Keys {
    fn drop(&mut self) {
        grow_stack(|| self.0.clear());
    }
}
