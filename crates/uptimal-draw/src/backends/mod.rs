//! Writing a scene in each format.

mod png;
mod svg;
mod terminal;
mod tikz;

/// A length to a hundredth of a point, with no trailing zeros.
fn short(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}
