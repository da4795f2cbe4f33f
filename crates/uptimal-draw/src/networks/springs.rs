//! Placing a connected graph by stress majorisation: distances on the page follow distances in the graph.

use super::rings::circle;
use super::shuffle::shuffled;
use super::spacing::pairs;
use crate::scene::{Point, distance, towards};

const ROUNDS: usize = 150;
/// Up to this many vertices, the first start is also tried from a circle.
const SMALL_GRAPH: usize = 40;

/// The places of vertices that are so many `edges` `apart`. Each `start` may settle in another way.
pub fn places(apart: &[Vec<usize>], edges: &[[usize; 2]], start: u64) -> Vec<Point> {
    let round = circle(apart.len());
    let stress = |places: &[Point]| -> f64 {
        let strain = |[a, b]: [usize; 2]| distance(places[a], places[b]) / apart[a][b] as f64 - 1.0;
        pairs(apart.len()).map(|pair| strain(pair).powi(2)).sum()
    };
    let places = if start == 0 {
        // Either start can settle with a twist in it. The circle is taken only if it does clearly better.
        let from_afar = settled(from_afar(apart), apart);
        (apart.len() <= SMALL_GRAPH)
            .then(|| settled(round, apart))
            .filter(|round| stress(round) < 0.8 * stress(&from_afar))
            .unwrap_or(from_afar)
    } else {
        settled(shuffled(apart.len(), start).into_iter().map(|place| round[place]).collect(), apart)
    };
    let places = turned(&places, edges);
    squared(&places, edges).unwrap_or(places)
}

/// Places by the distances to two pairs of far vertices, and a small circle that parts twins.
fn from_afar(apart: &[Vec<usize>]) -> Vec<Point> {
    let count = apart.len();
    let furthest =
        |from: &dyn Fn(usize) -> usize| (0..count).rev().max_by_key(|&a| from(a)).unwrap_or(0);
    let east = furthest(&|vertex| apart[0][vertex]);
    let north =
        furthest(&|vertex| 1000 * apart[0][vertex].min(apart[east][vertex]) + apart[0][vertex]);
    let south = furthest(&|vertex| apart[north][vertex]);
    let start = |vertex: usize| {
        let (sin, cos) = (vertex as f64 * std::f64::consts::TAU / count as f64).sin_cos();
        let between = |a: usize, b: usize| apart[a][vertex] as f64 - apart[b][vertex] as f64;
        [between(0, east) - cos, between(north, south) - sin]
    };
    (0..count).map(start).collect()
}

/// Moves each vertex in turn to where the others would have it.
fn settled(mut places: Vec<Point>, apart: &[Vec<usize>]) -> Vec<Point> {
    for _ in 0..ROUNDS {
        let mut moved = 0.0f64;
        for (vertex, steps) in apart.iter().enumerate() {
            uptimal::limits::poll();
            let (mut total, mut weights) = ([0.0; 2], 0.0);
            for (other, &steps) in steps.iter().enumerate().filter(|&(other, _)| other != vertex) {
                let wanted = towards(places[other], places[vertex], steps as f64, 0.0);
                let weight = 1.0 / (steps * steps) as f64;
                total = [total[0] + weight * wanted[0], total[1] + weight * wanted[1]];
                weights += weight;
            }
            let place = total.map(|sum| sum / weights);
            moved = moved.max(distance(place, std::mem::replace(&mut places[vertex], place)));
        }
        if moved < 1e-4 {
            break;
        }
    }
    places
}

/// Turned so that edges run along the axes as far as they can, or else so that the picture lies on its long side.
fn turned(places: &[Point], edges: &[[usize; 2]]) -> Vec<Point> {
    let mean_angle = |lines: &[[usize; 2]], fold: f64, least: f64| {
        let (mut sines, mut cosines) = (0.0, 0.0);
        for &[a, b] in lines {
            let angle = fold * (places[a][1] - places[b][1]).atan2(places[a][0] - places[b][0]);
            (sines, cosines) = (sines + angle.sin(), cosines + angle.cos());
        }
        (sines.hypot(cosines) > least * lines.len() as f64).then(|| sines.atan2(cosines) / fold)
    };
    let angle = mean_angle(edges, 4.0, 0.6)
        .or_else(|| mean_angle(&Vec::from_iter(pairs(places.len())), 2.0, 0.02))
        .or_else(|| mean_angle(&edges[..1], 2.0, 0.0));
    let (sin, cos) = (-angle.unwrap_or(0.0)).sin_cos();
    places.iter().map(|[x, y]| [x * cos - y * sin, x * sin + y * cos]).collect()
}

/// The same picture on whole coordinates, if it is nearly a piece of a grid. Springs leave a grid a little bent.
fn squared(places: &[Point], edges: &[[usize; 2]]) -> Option<Vec<Point>> {
    let mut cells = vec![None; places.len()];
    cells[0] = Some([0.0; 2]);
    // One more pass after the last cell is found checks every edge.
    let mut is_done = false;
    while !is_done {
        is_done = !cells.contains(&None);
        for [a, b] in edges.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
            let way =
                [0, 1].map(|k| (places[b][k] - places[a][k]) / distance(places[a], places[b]));
            if way[0].abs().max(way[1].abs()) < 0.92 {
                return None;
            }
            let Some(from) = cells[a] else { continue };
            let cell = [0, 1].map(|k| from[k] + way[k].round());
            if *cells[b].get_or_insert(cell) != cell {
                return None;
            }
        }
    }
    let cells: Vec<Point> = cells.into_iter().flatten().collect();
    pairs(cells.len()).all(|[a, b]| cells[a] != cells[b]).then_some(cells)
}
