//! Games that print as they were given, or in another notation, and not as their values do.

use crate::failure::Result;
use crate::value::{Document, Key, Object, Value};
use uptimal::Form;
use uptimal::limits::descend;

/// The longest text of a form.
const MAX_FORM_TEXT: usize = 1 << 24;

pub struct AsGiven(pub Form);

impl Object for AsGiven {
    fn kind(&self) -> &'static str {
        "form"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.0.abridged(MAX_FORM_TEXT)))
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Tree(self.0.game_tree()))
    }

    fn form(&self) -> Option<Form> {
        Some(self.0.clone())
    }
}

/// A game in another notation: as plain text, Unicode and LaTeX.
pub struct Written {
    pub texts: [String; 3],
    pub game: Form,
}

impl Object for Written {
    fn kind(&self) -> &'static str {
        "written game"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().styled(self.texts.clone()))
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Text(self.texts[0].as_str().into()))
    }

    fn form(&self) -> Option<Form> {
        Some(self.game.clone())
    }
}

/// The call that makes a position which would print as its value.
struct Called(String);

impl Object for Called {
    fn kind(&self) -> &'static str {
        "call"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.0.as_str()))
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Text(self.0.as_str().into()))
    }
}

/// A case as it is shown, in which a board is a board and not its value.
pub fn as_given(value: &Value) -> Value {
    match value {
        Value::Game(form) if form.as_canonical().is_none() => AsGiven(form.clone()).into(),
        Value::Object(object)
            if object.is_only_a_value()
                && let Some(call) = object.call_text() =>
        {
            Called(call).into()
        }
        Value::List(list) if let Ok(items) = list.iter() => {
            Value::List(descend(|| items.map(|item| as_given(&item)).collect()))
        }
        _ => value.clone(),
    }
}
