//! Writing a scene in each format.

mod png;
mod svg;
mod terminal;
mod tikz;

/// How far the baseline of a text lies below its middle, as a share of its size.
const BASELINE: f64 = 0.35;

/// A length to a hundredth of a point, with no trailing zeros.
fn short(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}
