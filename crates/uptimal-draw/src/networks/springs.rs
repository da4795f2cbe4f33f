//! Placing a graph by stress majorisation: distances on the page follow distances in the graph.

use crate::scene::{Point, distance, towards};
use std::collections::VecDeque;

const ROUNDS: usize = 150;
/// Up to this many vertices, a second start is tried.
const SMALL_GRAPH: usize = 40;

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

/// The place of each vertex, with no two nearer than about 1. Components lie side by side.
pub fn places(count: usize, edges: &[[usize; 2]]) -> Vec<Point> {
    let steps: Vec<_> = (0..count).map(|start| steps_from(start, count, edges)).collect();
    let mut places = vec![[0.0; 2]; count];
    let mut left = 0.0;
    for first in (0..count).filter(|&vertex| steps[vertex][..vertex].iter().all(Option::is_none)) {
        let members: Vec<usize> =
            (0..count).filter(|&vertex| steps[first][vertex].is_some()).collect();
        let local =
            component(members.len(), |a, b| steps[members[a]][members[b]].unwrap_or(0) as f64);
        let [least, most] = [f64::min, f64::max]
            .map(|pick| local.iter().map(|point| point[0]).reduce(pick).unwrap_or(0.0));
        members
            .iter()
            .zip(local)
            .for_each(|(&vertex, [x, y])| places[vertex] = [left + x - least, y]);
        left += most - least + 1.0;
    }
    places
}

fn component(count: usize, apart: impl Fn(usize, usize) -> f64) -> Vec<Point> {
    let all = || 0..count;
    let furthest = |from: &dyn Fn(usize) -> f64| {
        all().rev().max_by(|&a, &b| from(a).total_cmp(&from(b))).unwrap_or(0)
    };
    // It starts from the distances to two pairs of far vertices, and a small circle that parts twins.
    let east = furthest(&|vertex| apart(0, vertex));
    let north =
        furthest(&|vertex| apart(0, vertex).min(apart(east, vertex)) + apart(0, vertex) / 1000.0);
    let south = furthest(&|vertex| apart(north, vertex));
    let is_path = apart(0, east) as usize + 1 == count;
    let start = |vertex: usize| {
        let (sin, cos) = (vertex as f64 * std::f64::consts::TAU / count as f64).sin_cos();
        [
            apart(0, vertex) - apart(east, vertex) - cos,
            apart(north, vertex) - apart(south, vertex) - sin,
        ]
    };
    if is_path {
        return all().map(|vertex| [apart(0, vertex), 0.0]).collect();
    }
    let is_complete = all().all(|a| all().all(|b| apart(a, b) <= 1.0));
    let on_circle = |vertex: usize| {
        <[f64; 2]>::from((vertex as f64 * std::f64::consts::TAU / count as f64).sin_cos())
            .map(|length| -length)
    };
    let pairs = || all().flat_map(|a| (0..a).map(move |b| (a, b)));
    let stress = |places: &[Point]| -> f64 {
        pairs().map(|(a, b)| (distance(places[a], places[b]) / apart(a, b) - 1.0).powi(2)).sum()
    };
    let mut places: Vec<Point> = all().map(on_circle).collect();
    if !is_complete {
        // Either start can settle with a twist in it. The circle is taken only if it does clearly better.
        let from_afar = settled(all().map(start).collect(), &apart);
        let from_circle = (count <= SMALL_GRAPH).then(|| settled(places, &apart));
        places = from_circle
            .filter(|round| stress(round) < 0.8 * stress(&from_afar))
            .unwrap_or(from_afar);
    }
    let nearest = pairs().map(|(a, b)| distance(places[a], places[b])).fold(1.0, f64::min).max(0.3);
    // Turned so that edges run along the axes as far as they can, which squares a grid.
    let (mut sines, mut cosines) = (0.0, 0.0);
    for (a, b) in pairs().filter(|&(a, b)| apart(a, b) == 1.0) {
        let angle = 4.0 * (places[a][1] - places[b][1]).atan2(places[a][0] - places[b][0]);
        (sines, cosines) = (sines + angle.sin(), cosines + angle.cos());
    }
    let (sin, cos) = if sines.hypot(cosines) > 0.5 {
        (-sines.atan2(cosines) / 4.0).sin_cos()
    } else {
        (0.0, 1.0)
    };
    places
        .iter()
        .map(|[x, y]| [(x * cos - y * sin) / nearest, (x * sin + y * cos) / nearest])
        .collect()
}

/// Moves each vertex in turn to where the others would have it.
fn settled(mut places: Vec<Point>, apart: &impl Fn(usize, usize) -> f64) -> Vec<Point> {
    let count = places.len();
    for vertex in (0..ROUNDS).flat_map(|_| 0..count) {
        uptimal::limits::poll();
        let (mut total, mut weights) = ([0.0; 2], 0.0);
        for other in (0..count).filter(|&other| other != vertex) {
            let (wanted, weight) = (
                towards(places[other], places[vertex], apart(vertex, other), 0.0),
                apart(vertex, other).powi(-2),
            );
            (total, weights) = ([0, 1].map(|k| total[k] + weight * wanted[k]), weights + weight);
        }
        places[vertex] = total.map(|sum| sum / weights);
    }
    places
}
