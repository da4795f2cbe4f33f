//! Judging the places of a graph's vertices, and making room between them. Lengths are in units.

use super::routes::{CLEARANCE, LEAST_APART, UNIT};
use crate::scene::{Point, distance, nearest_on, towards};

/// A straight edge that is nearer than this to a vertex would have to bend.
const GRAZE: f64 = (CLEARANCE + 0.5) / UNIT;
const ROUNDS: usize = 60;

pub fn pairs(count: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..count).flat_map(|a| (0..a).map(move |b| [a, b]))
}

/// The distance between the nearest two places.
pub fn nearest(places: &[Point]) -> f64 {
    pairs(places.len()).map(|[a, b]| distance(places[a], places[b])).fold(f64::INFINITY, f64::min)
}

pub fn scaled(places: &[Point], factor: f64) -> Vec<Point> {
    places.iter().map(|place| place.map(|length| factor * length)).collect()
}

/// Each vertex that is `within` this of a straight edge, with that edge and its nearest point.
fn near_edges<'a>(
    places: &'a [Point],
    edges: &'a [[usize; 2]],
    within: f64,
) -> impl Iterator<Item = (usize, [usize; 2], Point)> + 'a {
    edges.iter().flat_map(move |&[a, b]| {
        uptimal::limits::poll();
        (0..places.len())
            .filter(move |&vertex| vertex != a && vertex != b)
            .map(move |vertex| (vertex, [a, b], nearest_on(places[a], places[b], places[vertex])))
            .filter(move |&(vertex, _, foot)| distance(places[vertex], foot) < within)
    })
}

/// How many times a straight edge would come too near a vertex.
pub fn grazes(places: &[Point], edges: &[[usize; 2]]) -> usize {
    near_edges(places, edges, GRAZE).count()
}

/// How hard straight edges would be to follow: a crossing counts 1, and a graze 3.
pub fn clutter(places: &[Point], edges: &[[usize; 2]]) -> usize {
    let parts = |[a, b]: [usize; 2], ends: [usize; 2]| {
        let (a, b) = (places[a], places[b]);
        let side = |p: Point| (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);
        side(places[ends[0]]) * side(places[ends[1]]) < -1e-9
    };
    let cross = |&[e, f]: &[usize; 2]| parts(edges[e], edges[f]) && parts(edges[f], edges[e]);
    pairs(edges.len()).filter(cross).count() + 3 * grazes(places, edges)
}

/// The same places, nudged until no two are nearer than `apart`, and away from the straight `edges` as far as that
/// works. All move at once, which keeps any symmetry.
pub fn nudged(mut places: Vec<Point>, edges: &[[usize; 2]], apart: f64) -> Vec<Point> {
    for _ in 0..ROUNDS {
        uptimal::limits::poll();
        let mut pushes = vec![[0.0; 2]; places.len()];
        let mut push = |vertex: usize, way: Point, by: f64| {
            pushes[vertex] = [0, 1].map(|k| pushes[vertex][k] + by * way[k]);
        };
        for [a, b] in pairs(places.len()) {
            let lack = apart - distance(places[a], places[b]);
            if lack > 1e-6 {
                let way =
                    direction(places[b], places[a]).unwrap_or(((a + b) as f64).sin_cos().into());
                push(a, way, lack / 2.0);
                push(b, way, -lack / 2.0);
            }
        }
        for (vertex, [a, b], foot) in near_edges(&places, edges, 1.3 * GRAZE) {
            let lack = 1.3 * GRAZE - distance(places[vertex], foot);
            let aside = || direction(places[a], towards(places[a], places[b], 0.0, 1.0));
            let way = direction(foot, places[vertex]).or_else(aside).unwrap_or_default();
            push(vertex, way, lack / 2.0);
            [a, b].into_iter().for_each(|end| push(end, way, -lack / 4.0));
        }
        if pushes.iter().all(|&push| distance(push, [0.0; 2]) < 1e-4) {
            break;
        }
        for (place, push) in places.iter_mut().zip(pushes) {
            let damping = (0.25 / distance(push, [0.0; 2])).min(1.0);
            *place = [0, 1].map(|k| place[k] + damping * push[k]);
        }
    }
    // The routes of the edges rely on this distance, so it is not left to the nudges.
    scaled(&places, (LEAST_APART / nearest(&places).max(1e-3)).max(1.0))
}

fn direction(from: Point, to: Point) -> Option<Point> {
    let length = distance(from, to);
    (length > 1e-9).then(|| [0, 1].map(|k| (to[k] - from[k]) / length))
}
