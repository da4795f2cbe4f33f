//! Placing a symmetric graph on rings with one centre, so that a turn of the page is one of its symmetries.

use super::rotations::{Rotation, rotations};
use super::spacing::{clutter, nearest, scaled};
use crate::scene::{Point, distance};
use std::f64::consts::{PI, TAU};

const MAX_ROTATIONS: usize = 24;
/// How much further out than the one before a ring may lie.
const GAPS: [f64; 6] = [0.0, 0.6, 1.0, 1.4, 2.0, 2.8];
/// How many crossings it is worth to save a unit of radius.
const SPRAWL: f64 = 2.0;
/// How many it is worth to have a ring turned to where its edges are shortest, which keeps spokes straight.
const TWIST: f64 = 3.0;

/// The point at `radius` from the origin, and at `angle` clockwise from the top.
fn at(radius: f64, angle: f64) -> Point {
    [radius * angle.sin(), -radius * angle.cos()]
}

/// The radius at which `count` points of a circle are 1 apart.
fn radius(count: usize) -> f64 {
    0.5 / (PI / count.max(2) as f64).sin()
}

/// Points 1 apart, clockwise from the top.
pub fn circle(count: usize) -> Vec<Point> {
    (0..count).map(|step| at(radius(count), TAU * step as f64 / count as f64)).collect()
}

/// The clearest of the symmetric pictures that are found, for vertices that are so many `edges` `apart`.
pub fn places(apart: &[Vec<usize>], edges: &[[usize; 2]]) -> Option<Vec<Point>> {
    let mut best: Option<(f64, Vec<Point>)> = None;
    for rotation in rotations(apart).iter().take(MAX_ROTATIONS) {
        for innermost in 0..rotation.cycles.len() {
            let Some((cost, places)) = on_rings(rotation, innermost, apart, edges) else {
                continue;
            };
            // A fault that comes round with each turn is seen as one.
            let cost = cost / rotation.cycles[0].len() as f64;
            if best.as_ref().is_none_or(|best| cost < best.0 - 1e-6) {
                best = Some((cost, places));
            }
        }
    }
    best.map(|best| best.1)
}

/// Each cycle on a ring, from the `innermost` outwards, with the cost of that picture.
fn on_rings(
    rotation: &Rotation,
    innermost: usize,
    apart: &[Vec<usize>],
    edges: &[[usize; 2]],
) -> Option<(f64, Vec<Point>)> {
    let order = rotation.cycles[0].len();
    let mut cycles: Vec<&Vec<usize>> = rotation.cycles.iter().collect();
    let inner = cycles[innermost];
    cycles.sort_by_key(|cycle| inner.iter().map(|&vertex| apart[vertex][cycle[0]]).min());
    // The vertices in the order in which they are placed, and the edges between those numbers.
    let placed: Vec<usize> =
        rotation.hub.iter().chain(cycles.iter().copied().flatten()).copied().collect();
    let mut ranks = vec![0; placed.len()];
    placed.iter().enumerate().for_each(|(rank, &vertex)| ranks[vertex] = rank);
    let edges: Vec<[usize; 2]> = edges.iter().map(|ends| ends.map(|end| ranks[end])).collect();
    let mut places = Vec::from_iter(rotation.hub.map(|_| [0.0; 2]));
    let (mut last, mut cost) = (radius(order).max(places.len() as f64), 0.0);
    let step = TAU / order as f64;
    for ring in 0..cycles.len() {
        let count = places.len() + order;
        let so_far: Vec<_> = edges.iter().copied().filter(|&[a, b]| a.max(b) < count).collect();
        let with_ring = |radius: f64, phase: f64| -> Vec<Point> {
            let ring = (0..order).map(|turn| at(radius, phase + step * turn as f64));
            places.iter().copied().chain(ring).collect()
        };
        // Half steps keep any mirror symmetry. The two that make the edges shortest are tried.
        let mut phases: Vec<f64> = (0..2 * order).map(|half| step * half as f64 / 2.0).collect();
        phases.sort_by_cached_key(|&phase| {
            let places = with_ring(last + 1.0, phase);
            let lengths = so_far.iter().map(|&[a, b]| distance(places[a], places[b]).powi(2));
            (1000.0 * lengths.sum::<f64>()).round() as i64
        });
        // Four corners look best with sides along the axes.
        let (phases, gaps) = match ring {
            0 => (&[if order == 4 { -step / 2.0 } else { 0.0 }][..], &GAPS[..1]),
            _ => (&phases[..2], &GAPS[..]),
        };
        let tries =
            phases.iter().flat_map(|&phase| gaps.iter().map(move |gap| (last + gap, phase)));
        let judged = tries.filter_map(|(radius, phase)| {
            let places = with_ring(radius, phase);
            let twist = if phase == phases[0] { 0.0 } else { TWIST };
            let factor = 1.0 / nearest(&places).min(1.0);
            let cost = || {
                clutter(&scaled(&places, factor), &so_far) as f64 + SPRAWL * factor * radius + twist
            };
            (factor < 5.5).then(cost).map(|cost| (cost, radius, places))
        });
        (cost, last, places) = judged.min_by(|a, b| a.0.total_cmp(&b.0))?;
    }
    let places = scaled(&places, 1.0 / nearest(&places).min(1.0));
    Some((cost, ranks.iter().map(|&rank| places[rank]).collect()))
}
