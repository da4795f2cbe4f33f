//! Heaps as stacks of counters.

use super::{Spot, Spots};
use crate::label::Label;
use crate::palette::{INK, MUTED, ORANGE, PAPER};
use crate::scene::{Anchor, MARGIN, Mark, Scene, TEXT, corners};
use uptimal::{Error, Natural, Result};

/// A larger heap is drawn as one block.
const MAX_COUNTERS: usize = 60;
const MAX_HEAPS: usize = 200;
/// The counters in one column.
const COLUMN: usize = 15;
const COUNTER: f64 = 22.0;

/// The size of a heap whose counters are each drawn.
pub fn counted(size: &Natural) -> Option<usize> {
    usize::try_from(size).ok().filter(|&size| size <= MAX_COUNTERS)
}

/// The name of the counter that has `below` counters under it, or of the whole heap if it is too large for counters.
pub fn counter_name(sizes: &[Natural], heap: usize, below: &Natural) -> String {
    match counted(&sizes[heap]) {
        Some(_) => format!("heap {} counter {}", heap + 1, below + 1u8),
        None => format!("heap {}", heap + 1),
    }
}

/// A size in a few digits.
pub fn digits(size: &Natural) -> String {
    let digits = size.to_string();
    if digits.len() > 24 {
        format!("{}... ({} digits)", &digits[..8], digits.len())
    } else {
        digits
    }
}

pub fn draw(sizes: &[Natural]) -> Result<(Scene, Spots)> {
    if sizes.len() > MAX_HEAPS {
        return Err(Error::TooLarge(format!(
            "{} heaps are too many to draw: the limit is {MAX_HEAPS}",
            sizes.len()
        )));
    }
    let tallest = sizes
        .iter()
        .map(|size| counted(size).map_or(6, |size| size.min(COLUMN)))
        .max()
        .unwrap_or(0)
        .max(1);
    let table = MARGIN + COUNTER * tallest as f64 + 2.0;
    let (mut scene, mut spots, mut left) =
        (Scene::new(0.0, table + 28.0, ""), Spots::new(), MARGIN);
    let fill = ORANGE.towards(PAPER, 0.35);
    for (heap, size) in sizes.iter().enumerate() {
        let label = Label::words(&digits(size));
        let columns = counted(size).map_or(1, |size| size.div_ceil(COLUMN).max(1)) as f64;
        let width = (COUNTER * columns).max(label.width(TEXT)) + 18.0;
        let middle = left + width / 2.0;
        for below in 0..counted(size).unwrap_or(0) {
            let at = [
                middle + COUNTER * ((below / COLUMN) as f64 - (columns - 1.0) / 2.0),
                table - 2.0 - COUNTER * ((below % COLUMN) as f64 + 0.5),
            ];
            scene.disc(at, 0.36 * COUNTER, fill, INK.pen(0.8));
            spots.insert(
                counter_name(sizes, heap, &below.into()),
                Spot { radius: 0.5 * COUNTER, ..Spot::square(at, COUNTER) },
            );
        }
        if counted(size).is_none() {
            let outline =
                corners([middle - COUNTER / 2.0, MARGIN], [COUNTER, table - MARGIN - 2.0]);
            scene.add(Mark::Polygon(fill, Some(INK.pen(0.8))), outline.clone());
            spots.insert(
                counter_name(sizes, heap, size),
                Spot { centre: [middle, table / 2.0], radius: 0.7 * COUNTER, outline },
            );
        }
        scene.text([middle, table + 12.0], label, TEXT, Anchor::Middle);
        left += width;
    }
    scene.width = left.max(MARGIN + 40.0) + MARGIN;
    scene.line([[MARGIN, table], [scene.width - MARGIN, table]], MUTED.pen(1.2));
    Ok((scene, spots))
}
