//! Moves as results.

use crate::failure::Result;
use crate::value::{Document, List, Object, Value};
use uptimal::{Move, Moves};

pub fn list_of(moves: Moves) -> List {
    List::lazy(moves.len(), move |index| {
        moves.get(index).expect("the index is below the length").into()
    })
}

impl Object for Move {
    fn kind(&self) -> &'static str {
        "move"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.to_string()))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("label", self.label().into()),
            ("part", self.part().into()),
            ("after", self.after().clone().into()),
            ("result", self.result().into()),
        ]
    }

    /// Writing the value after each move could cost far more than finding the moves did.
    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        let mut fields = self.fields();
        for (_, value) in &mut fields[2..] {
            *value =
                value.form().map_or_else(|_| value.clone(), |form| form.abridged(1 << 16).into());
        }
        fields
    }
}
