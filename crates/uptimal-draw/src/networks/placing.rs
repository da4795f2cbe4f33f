//! Choosing places for a graph that has no coordinates: several are tried, and the clearest is kept.

use super::spacing::{clutter, grazes, nearest, nudged, scaled};
use super::{rings, springs};
use crate::scene::{Point, bounds};
use std::collections::VecDeque;

/// Beyond this many vertices or edges, the first try is kept.
const SMALL_GRAPH: [usize; 2] = [40, 120];
/// How many more starts the springs get while edges cross.
const STARTS: u64 = 8;
/// Components go on in a new row beyond this width.
const ROW: f64 = 10.0;

/// How many edges each vertex is from `start`, where a path joins them.
pub fn steps_from(start: usize, count: usize, edges: &[[usize; 2]]) -> Vec<Option<usize>> {
    let mut neighbours = vec![Vec::new(); count];
    for &[a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut steps = vec![None; count];
    let mut pending = VecDeque::from([(start, 0)]);
    while let Some((vertex, taken)) = pending.pop_front() {
        if steps[vertex].is_none() {
            steps[vertex] = Some(taken);
            pending.extend(neighbours[vertex].iter().map(|&next| (next, taken + 1)));
        }
    }
    steps
}

/// The place of each vertex, with neighbours about 1 apart. Components lie side by side.
pub fn places(count: usize, edges: &[[usize; 2]]) -> Vec<Point> {
    let steps: Vec<_> = (0..count).map(|start| steps_from(start, count, edges)).collect();
    let mut places = vec![[0.0; 2]; count];
    let (mut corner, mut bottom) = ([0.0; 2], 0.0f64);
    for first in (0..count).filter(|&vertex| steps[vertex][..vertex].iter().all(Option::is_none)) {
        let members: Vec<usize> =
            (0..count).filter(|&vertex| steps[first][vertex].is_some()).collect();
        let row = |&a: &usize| members.iter().map(|&b| steps[a][b].unwrap_or(0)).collect();
        let local = component(&members.iter().map(row).collect::<Vec<_>>());
        let [low, high] = bounds(local.iter().copied());
        if corner[0] > 0.0 && corner[0] + high[0] - low[0] > ROW {
            corner = [0.0, bottom + 1.0];
        }
        for (&vertex, place) in members.iter().zip(local) {
            places[vertex] = [0, 1].map(|k| corner[k] + place[k] - low[k]);
        }
        bottom = bottom.max(corner[1] + high[1] - low[1]);
        corner[0] += high[0] - low[0] + 1.0;
    }
    places
}

/// The places for a connected graph, whose vertices are so many edges `apart`.
fn component(apart: &[Vec<usize>]) -> Vec<Point> {
    let count = apart.len();
    let edges: Vec<_> = super::spacing::pairs(count).filter(|&[a, b]| apart[a][b] == 1).collect();
    if let Some(end) = apart.iter().find(|row| row.contains(&(count - 1))) {
        return end.iter().map(|&steps| [steps as f64, 0.0]).collect();
    }
    if 2 * edges.len() == count * (count - 1) {
        return roomy(rings::circle(count), &edges);
    }
    let is_small = count <= SMALL_GRAPH[0] && edges.len() <= SMALL_GRAPH[1];
    let tried = |start| {
        let places = springs::places(apart, &edges, start);
        let places = scaled(&places, 1.0 / nearest(&places).clamp(0.7, 1.0));
        roomy(nudged(places, if is_small { &edges } else { &[] }, 0.85), &edges)
    };
    let first = tried(0);
    if !is_small {
        return first;
    }
    let mut best = (clutter(&first, &edges), first);
    for start in 1..=STARTS {
        if best.0 == 0 {
            return best.1;
        }
        let places = tried(start);
        let faults = clutter(&places, &edges);
        if faults < best.0 {
            best = (faults, places);
        }
    }
    // Readers know a symmetric graph by its symmetry, which is worth some crossings.
    let allowed = if best.0 == 0 { 0 } else { 2 * best.0 + 1 };
    rings::places(apart, &edges)
        .map(|places| roomy(places, &edges))
        .filter(|places| clutter(places, &edges) <= allowed)
        .unwrap_or(best.1)
}

/// The same places a little larger, if that lets every edge be straight.
fn roomy(places: Vec<Point>, edges: &[[usize; 2]]) -> Vec<Point> {
    let mut larger = [1.0, 1.15, 1.3, 1.5].into_iter().map(|factor| scaled(&places, factor));
    larger.find(|places| grazes(places, edges) == 0).unwrap_or(places)
}
