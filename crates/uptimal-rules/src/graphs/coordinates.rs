//! Where a vertex lies on the page. Coordinates are kept as whole millionths, so that graphs can be compared and
//! hashed, and so that each coordinate has a short decimal that reads back exactly.

use std::f64::consts::{PI, TAU};
use uptimal_values::{Error, Result};

/// A row and a column, in millionths.
pub type Point = [i64; 2];

const UNIT: f64 = 1e6;
/// Up to here a coordinate has at most 15 digits, all of which an `f64` keeps.
const MAX_LENGTH: f64 = 1e9;

pub fn length(millionths: i64) -> f64 {
    millionths as f64 / UNIT
}

/// The nearest point to the coordinates that are `given` for `vertex`.
pub fn point(vertex: usize, given: [f64; 2]) -> Result<Point> {
    match given.into_iter().find(|length| !(0.0..=MAX_LENGTH).contains(&length.abs())) {
        Some(length) => Err(Error::invalid(format!(
            "vertex {vertex} has the coordinate {length:e}, which is not within {MAX_LENGTH} of zero"
        ))),
        None => Ok(given.map(|length| (length * UNIT).round() as i64)),
    }
}

/// The point that is `radius` from the origin, and `step` of `steps` clockwise from the top. It has two decimal places,
/// which is enough to draw and little to print.
pub fn around(radius: f64, step: usize, steps: usize) -> [f64; 2] {
    let (sin, cos) = (TAU * step as f64 / steps as f64).sin_cos();
    // The nudge keeps a value that is exactly half way from depending on the last bit of a sine.
    [-cos, sin].map(|length| (100.0 * radius * length + 1e-6).round() / 100.0)
}

/// The least radius at which `count` points of a circle are 1 from each other and from its centre.
pub fn radius(count: usize) -> f64 {
    if count <= 6 { 1.0 } else { 0.5 / (PI / count as f64).sin() }
}
