//! Short lists of integers, and lists of those, as strings of bytes. Most positions are such lists, and in this shape
//! they are quick to hash, compare and keep.

use super::{List, Number, Value};
use smallvec::SmallVec;

/// A list that holds a packed one copies it, so a bound keeps deep lists from taking quadratic time.
const MAX_BYTES: usize = 512;

/// An integer from 0 to below this is one byte. Any other is `WIDE + n` and n bytes, with its sign in the lowest bit.
const WIDE: u8 = 0xf0;
const OPEN: u8 = 0xfe;
const CLOSE: u8 = 0xff;

/// The items of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Packed(SmallVec<[u8; 24]>);

impl Packed {
    /// `list`, if it is short and is seen to hold only integers that fit a word, and such lists.
    #[inline]
    pub fn of(list: &List) -> Option<Packed> {
        let mut packed = Packed::default();
        packed.items(list.as_slice()?, 0)?;
        (!packed.is_too_long()).then_some(packed)
    }

    fn items(&mut self, items: &[Value], depth: usize) -> Option<()> {
        if self.0.len() + items.len() > MAX_BYTES {
            return None;
        }
        for item in items {
            match item {
                Value::Number(Number::Small { value, .. }) => self.integer(*value),
                Value::List(list) if depth < 4 => {
                    self.0.push(OPEN);
                    self.items(list.as_slice()?, depth + 1)?;
                    self.0.push(CLOSE);
                }
                _ => return None,
            }
        }
        Some(())
    }

    #[inline]
    pub fn integer(&mut self, value: i64) {
        match u8::try_from(value) {
            Ok(byte) if byte < WIDE => self.0.push(byte),
            _ => self.wide(value),
        }
    }

    fn wide(&mut self, value: i64) {
        let folded = ((value << 1) ^ (value >> 63)).cast_unsigned();
        let length = (folded.ilog2() / 8 + 1) as u8;
        self.0.push(WIDE + length);
        self.0.extend_from_slice(&folded.to_le_bytes()[..length.into()]);
    }

    pub fn list(&mut self, inner: &Packed) {
        self.0.push(OPEN);
        self.0.extend_from_slice(&inner.0);
        self.0.push(CLOSE);
    }

    pub fn is_too_long(&self) -> bool {
        self.0.len() > MAX_BYTES
    }
}
