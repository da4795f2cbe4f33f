//! Placing a graph at its own coordinates.

use super::routes::LEAST_APART;
use super::spacing::nudged;
use crate::scene::{Point, distance};

/// The widest that a picture of a few vertices grows in order to part the nearest two.
const LEAST_ROOM: f64 = 12.0;

/// The places of vertices with these rows and columns, to a scale at which the nearest two are 1 apart, as far as the
/// page allows. Any that are still crowded are nudged apart. There are none if two vertices coincide, since one would
/// hide the other.
pub fn places(coordinates: &[[i64; 2]]) -> Option<Vec<Point>> {
    let points: Vec<Point> =
        coordinates.iter().map(|&[row, column]| [column as f64, row as f64]).collect();
    let (mut nearest, mut furthest) = (f64::INFINITY, 0.0f64);
    for (index, &point) in points.iter().enumerate() {
        for apart in points[..index].iter().map(|&other| distance(point, other)) {
            (nearest, furthest) = (nearest.min(apart), furthest.max(apart));
        }
    }
    let unit = nearest.max(furthest / LEAST_ROOM.max(points.len() as f64));
    let places = points.iter().map(|point| point.map(|length| length / unit)).collect();
    (nearest > 0.0).then(|| nudged(places, &[], LEAST_APART))
}
