//! Nim values side by side in memory, for NumPy and its like to read in place.

use super::lanes::{Values, each_width};
use super::sequence::NimValues;
use std::sync::Arc;
use uptimal_values::limits;

/// The values stay where they are, unchanged, for as long as this lives.
pub struct Packed {
    values: Arc<Values>,
}

impl Packed {
    /// Values that were computed are shared. Those that a period stands for are written out, unless one is too large.
    pub fn of(sequence: &NimValues) -> Option<Packed> {
        let (stored, count) = (sequence.shared(), usize::try_from(sequence.last_heap()).ok()? + 1);
        if count <= stored.len() {
            return Some(Packed { values: stored });
        }
        let largest = u32::try_from(sequence.largest().1).ok()?;
        limits::reserve(count << usize::from(largest > 0xff) << usize::from(largest > 0xffff));
        let all = sequence.iter().inspect(|_| limits::poll());
        let values = match largest {
            ..=0xff => Values::Bytes(all.map(|value| value as u8).collect()),
            0x100..=0xffff => Values::Shorts(all.map(|value| value as u16).collect()),
            _ => Values::Words(all.map(|value| value as u32).collect()),
        };
        Some(Packed { values: Arc::new(values) })
    }

    /// The address of the first value, and the bytes in each.
    pub fn layout(&self) -> (usize, usize) {
        each_width!(&*self.values, values => (values.as_ptr().expose_provenance(), size_of_val(&values[0])))
    }
}
