//! What expressions evaluate to.
//!
//! These types need each other. A function is a value, and holds the context that it was made in; a structured value
//! shows itself as a document, which holds values; and a message about a value quotes it.

mod builtin;
mod cgsuite;
mod context;
mod definitions;
mod document;
mod function;
mod key;
mod library;
mod list;
mod memory;
mod modulo;
mod number;
mod object;
pub mod order;
mod packed;
pub mod played_out;
mod scope;
mod set;
mod table;
mod text;
mod transfinite;
mod writer;

pub use builtin::{Arity, Body, Builtin, Parameter};
pub use context::{Context, Disk, ReadFile};
pub(crate) use definitions::watch;
pub use document::{Block, Document, Piece, STYLES};
pub use function::{Argument, Arguments, Closure, Foreign, Function};
pub use key::{Key, Shared};
pub use library::{Contents, Library, Topic};
pub use list::List;
pub use modulo::{Joined, Modulo};
pub(crate) use modulo::{MAX_MISERE_TEXT, too_large_to_write};
pub use number::Number;
pub(crate) use number::Origin;
pub use object::{Nothing, Object, Record};
pub(crate) use scope::{Locals, Scope, unpack, unpack_items};
pub use set::{Map, Set};
pub use table::Table;
pub use text::Text;
pub use transfinite::nimber_of;
pub(crate) use writer::Writer;
pub use writer::{abridged, brief, plain};

use crate::failure::{Failure, Result};
use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::Arc;
use uptimal::limits::descend;
use uptimal::{Dyadic, Form, Game, Integer, Natural, Outcome, Player};

// With a tag of one byte, values are moved in unaligned pieces, which stalls the processor. The size is the same.
#[repr(u64)]
#[derive(Clone)]
pub enum Value {
    Number(Number),
    /// Any game that was not made by arithmetic on numbers. It is evaluated only when it has to be.
    Game(Form),
    Bool(bool),
    Text(Text),
    Player(Player),
    Outcome(Outcome),
    /// How two games compare; `None` is "confused with".
    Order(Option<Ordering>),
    List(List),
    Function(Function),
    Object(Arc<dyn Object>),
}

impl Value {
    pub fn as_object<T: Object>(&self) -> Option<&T> {
        match self {
            Value::Object(object) => (&**object as &dyn std::any::Any).downcast_ref(),
            _ => None,
        }
    }

    /// The name of this value's type, as messages and JSON give it.
    pub fn kind(&self) -> &'static str {
        match self {
            Value::Number(_) => "number",
            Value::Game(_) => "game",
            Value::Bool(_) => "boolean",
            Value::Text(_) => "string",
            Value::Player(_) => "player",
            Value::Outcome(_) => "outcome",
            Value::Order(_) => "comparison",
            Value::List(_) => "list",
            Value::Function(_) => "function",
            Value::Object(object) => object.kind(),
        }
    }

    /// A failure that says that this is not what was `wanted`.
    pub fn is_not(&self, wanted: &str) -> Failure {
        let shown = brief(self);
        Failure::new(format!("expected {wanted}, but got the {} {shown}", self.kind()))
    }

    pub fn form(&self) -> Result<Form> {
        match self {
            Value::Game(form) => Ok(form.clone()),
            Value::Number(number) => number.form(),
            Value::Object(object) => object.form().ok_or_else(|| {
                self.is_not("a game").reworded(|message| message.to_string() + object.why_no_form())
            }),
            _ => Err(self.is_not("a game")),
        }
        .map(played_out::as_wanted)
    }

    /// Refuses a position that stands only for its value, for a question about a form.
    pub fn check_form(&self) -> Result<()> {
        match self {
            Value::Object(object) if object.is_only_a_value() => Err(Failure::new(format!(
                "a {} has a value in normal play, but no form: for the canonical one write value(G)",
                object.kind()
            ))),
            _ => Ok(()),
        }
    }

    pub fn game(&self) -> Result<Game> {
        match self {
            Value::Number(number) if !played_out::is_on() => Ok(number.dyadic()?.into()),
            _ => Ok(self.form()?.value()),
        }
    }

    /// This as a number. A game whose value is a number will do.
    pub fn number(&self) -> Result<Number> {
        match self {
            Value::Number(number) => Ok(number.clone()),
            Value::Game(form) => match form.value().as_number() {
                Some(number) => Ok(number.clone().into()),
                None => Err(self
                    .is_not("a number")
                    .reworded(|message| message.to_string() + &arithmetic_hint(form))),
            },
            _ => Err(self.is_not("a number")),
        }
    }

    /// This as a machine word, if it is stored as one.
    #[inline(always)]
    pub fn as_word(&self) -> Option<i64> {
        if let Value::Number(Number::Small { value, .. }) = self { Some(*value) } else { None }
    }

    pub fn integer(&self) -> Result<Integer> {
        self.number()?.as_integer().ok_or_else(|| self.is_not("an integer"))
    }

    #[inline]
    pub fn boolean(&self) -> Result<bool> {
        match self {
            Value::Bool(value) => Ok(*value),
            _ => Err(self.is_not("true or false")),
        }
    }

    pub fn list(&self) -> Result<List> {
        self.as_list().map(Cow::into_owned)
    }

    /// The same, without counting a reference to a list that this is.
    #[inline]
    pub fn as_list(&self) -> Result<Cow<'_, List>> {
        match self {
            Value::List(list) => Ok(Cow::Borrowed(list)),
            Value::Object(object) => {
                object.list().map(Cow::Owned).ok_or_else(|| self.is_not("a list"))
            }
            _ => Err(self.is_not("a list")),
        }
    }

    /// This with every number in it in its canonical form, so that `1 - 1` is `0`.
    pub fn with_canonical_numbers(&self) -> Result<Value> {
        match self {
            Value::Number(number) => Ok(number.canonical().into()),
            Value::List(List::Range(..) | List::NimValues(_)) => Ok(self.clone()),
            Value::List(list @ List::Lazy(_)) => {
                Value::from(list.to_vec()?).with_canonical_numbers()
            }
            _ => self.mapped(&Value::with_canonical_numbers),
        }
    }

    /// This with `change` made to each value that it stores, if it is a list, a record or a map.
    pub fn mapped(&self, change: &dyn Fn(&Value) -> Result<Value>) -> Result<Value> {
        let each = |values: &mut dyn Iterator<Item = &Value>| {
            values.map(|value| descend(|| change(value))).collect::<Result<Vec<_>>>()
        };
        Ok(match self {
            Value::List(list) if let Some(items) = list.as_slice() => {
                uptimal::limits::reserve(size_of_val(items));
                each(&mut items.iter())?.into()
            }
            _ if let Some(Record(fields)) = self.as_object() => {
                let values = each(&mut fields.iter().map(|field| &field.1))?;
                Record(fields.iter().map(|field| field.0).zip(values).collect()).into()
            }
            _ if let Some(map) = self.as_object::<Map>() => {
                map.with_values(each(&mut map.values().iter())?).into()
            }
            _ => self.clone(),
        })
    }

    /// The items of a list or a set, for the places where one of those stands for its items.
    pub fn as_items(&self) -> Option<List> {
        match self {
            Value::List(list) => Some(list.clone()),
            _ => self.as_object::<Set>()?.list(),
        }
    }
}

/// The canonical form of a game that may loop.
pub fn simplified(form: &Form) -> uptimal::Result<Form> {
    form.short_value().map_or_else(|| Form::with_sides(form, form), |value| Ok(value.into()))
}

/// What to write instead, for `3*2` and `2^20`, which are games.
pub fn arithmetic_hint(form: &Form) -> String {
    let simple =
        form.as_canonical().filter(|game| game.styled(uptimal::Style::Text).within(60).is_some());
    let Some(parts) = simple.and_then(Game::uptimal).filter(|parts| !parts.number.is_zero()) else {
        return String::new();
    };
    let (number, nimber) = (&parts.number, &parts.nimber);
    match &parts.digits[..] {
        [] if !nimber.is_zero() => {
            format!(", which is {number} plus a nimber: for a product write {number} * {nimber}")
        }
        [ups] if nimber.is_zero() && *ups > Integer::ZERO => {
            format!(", which is {number} plus {ups} ups: for a power write pow({number}, {ups})")
        }
        _ => String::new(),
    }
}

impl<T: Object> From<T> for Value {
    fn from(object: T) -> Value {
        Value::Object(Arc::new(object))
    }
}

impl From<Form> for Value {
    fn from(form: Form) -> Value {
        match form.as_canonical().and_then(Game::as_number) {
            Some(number) => number.clone().into(),
            None => Value::Game(played_out::as_wanted(form)),
        }
    }
}

macro_rules! conversions {
    ($($type:ty => |$value:ident| $body:expr,)*) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Value {
                $body
            }
        }
    )*};
}

conversions! {
    Game => |game| Form::from(game).into(),
    Number => |number| Value::Number(number),
    Dyadic => |number| Value::Number(number.into()),
    Integer => |n| Dyadic::from(n).into(),
    Natural => |n| Dyadic::from(n).into(),
    i64 => |n| Value::Number(n.into()),
    u64 => |n| i64::try_from(n).map_or_else(|_| Natural::from(n).into(), Value::from),
    usize => |n| (n as u64).into(),
    bool => |value| Value::Bool(value),
    String => |text| Value::Text(text.into()),
    &str => |text| Value::Text(text.into()),
    Player => |player| Value::Player(player),
    Outcome => |outcome| Value::Outcome(outcome),
    Option<Ordering> => |order| Value::Order(order),
    List => |list| Value::List(list),
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }
}

impl<T: Into<Value>> From<[T; 2]> for Value {
    fn from(items: [T; 2]) -> Value {
        Vec::from(items).into()
    }
}
