//! Strings, which are indexed by character in constant time.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

/// One character in so many has its place written down.
const BETWEEN_MARKS: usize = 32;

#[derive(Clone, Debug)]
pub struct Text(Arc<Marked>);

#[derive(Debug)]
struct Marked {
    text: Box<str>,
    /// The number of characters, and the byte at which each marked one starts.
    marks: OnceLock<(usize, Box<[usize]>)>,
}

impl Text {
    fn marks(&self) -> &(usize, Box<[usize]>) {
        self.0.marks.get_or_init(|| {
            let starts = self.char_indices().step_by(BETWEEN_MARKS).map(|(start, _)| start);
            (self.chars().count(), starts.collect())
        })
    }

    pub fn char_count(&self) -> usize {
        self.marks().0
    }

    /// The character at `index`, which is below their count.
    pub fn char_at(&self, index: usize) -> char {
        let mut from_mark = self[self.marks().1[index / BETWEEN_MARKS]..].chars();
        from_mark.nth(index % BETWEEN_MARKS).expect("the index is below the count")
    }
}

impl<T: Into<Box<str>>> From<T> for Text {
    fn from(text: T) -> Text {
        Text(Arc::new(Marked { text: text.into(), marks: OnceLock::new() }))
    }
}

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.text
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Text) -> bool {
        **self == **other
    }
}

impl Eq for Text {}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}
