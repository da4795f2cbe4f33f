//! Where the vertices and the edges of a graph lie on the page.

use super::{given, springs};
use crate::scene::{Point, bow, distance, ring_through, towards};
use uptimal::picture::Picture;
use uptimal::{Error, Result};

const MAX_VERTICES: usize = 300;
const MAX_EDGES: usize = 3000;
const UNIT: f64 = 58.0;
const BORDER: f64 = 34.0;
/// The radius of a vertex.
pub const RADIUS: f64 = 11.0;

/// A graph on a page whose y grows downwards, with neighbours about 58 apart.
#[derive(Clone, Debug)]
pub struct GraphLayout {
    /// The width and the height of the page.
    pub size: [f64; 2],
    /// The centre of each vertex. The ground of Hackenbush is a line at the height of the first.
    pub places: Vec<[f64; 2]>,
    /// A line for each edge, from its first end to its second.
    pub curves: Vec<Vec<[f64; 2]>>,
}

/// The layout of `picture`, if it is of a graph. It fails if the graph is too large to draw.
pub fn graph_layout(picture: &Picture) -> Result<Option<GraphLayout>> {
    let Picture::Graph { vertices, edges, is_grounded, is_directed, coordinates } = picture else {
        return Ok(None);
    };
    let (is_grounded, is_directed, coordinates) =
        (*is_grounded, *is_directed, coordinates.as_deref());
    check_size(vertices.len(), edges.len())?;
    let index =
        |label: usize| vertices.iter().position(|vertex| vertex.label == label).unwrap_or(0);
    let ends: Vec<[usize; 2]> = edges.iter().map(|edge| edge.label.map(index)).collect();
    let given = coordinates.and_then(given::places);
    let is_given = given.is_some();
    let mut places = match given {
        Some(places) => places,
        None if is_grounded => upright(vertices.len(), &ends),
        None => springs::places(vertices.len(), &ends),
    };
    let extreme = |places: &[Point], pick: fn(f64, f64) -> f64| {
        [0, 1].map(|k| places.iter().map(|place| place[k]).reduce(pick).unwrap_or(0.0))
    };
    let low = extreme(&places, f64::min);
    places
        .iter_mut()
        .for_each(|place| *place = [0, 1].map(|k| BORDER + UNIT * (place[k] - low[k])));
    let [width, height] = extreme(&places, f64::max).map(|length| length.max(BORDER) + BORDER);
    let is_ground = |vertex: usize| is_grounded && vertex == 0;
    let mut curves = Vec::new();
    for (place, &[a, b]) in ends.iter().enumerate() {
        // The ground is a line, which an edge meets straight below its other end.
        let end = |own: usize, other: usize| {
            [places[if is_ground(own) { other } else { own }][0], places[own][1]]
        };
        let (from, to) = (end(a.min(b), a.max(b)), end(a.max(b), a.min(b)));
        let is_twin = |other: &&[usize; 2]| **other == [a, b] || **other == [b, a];
        let [earlier, twins] =
            [&ends[..place], &ends].map(|ends| ends.iter().filter(is_twin).count() as f64);
        let detour = match is_grounded {
            true if from[1] == to[1] && distance(from, to) > 1.5 * UNIT => 20.0,
            false if is_given => detour(from, to, &places),
            _ => 0.0,
        };
        let side = earlier - (twins - 1.0) / 2.0;
        let mut curve = match a == b {
            true => ring_through(from, [from[0], from[1] - 1.0], 13.0 + 5.0 * earlier),
            // Opposite arcs pass a vertex on opposite sides.
            false if is_directed && twins > 1.0 => bow(from, to, side * (2.0 * detour).max(16.0)),
            false => bow(from, to, 16.0 * side + detour),
        };
        if a > b {
            curve.reverse();
        }
        curves.push(curve);
    }
    Ok(Some(GraphLayout { size: [width, height], places, curves }))
}

pub fn check_size(vertices: usize, edges: usize) -> Result<()> {
    match vertices > MAX_VERTICES || edges > MAX_EDGES {
        true => Err(Error::TooLarge(format!(
            "this graph is too large to draw: the limit is {MAX_VERTICES} vertices and {MAX_EDGES} edges"
        ))),
        false => Ok(()),
    }
}

/// How far an edge bends so as not to run through a vertex, where it would pass for two edges.
fn detour(from: Point, to: Point, places: &[Point]) -> f64 {
    let length = distance(from, to);
    let is_in_the_way = |&place: &Point| {
        let along = distance(from, place);
        along.max(distance(place, to)) < length
            && distance(place, towards(from, to, along, 0.0)) < RADIUS
    };
    if places.iter().any(is_in_the_way) {
        (12.0 + 3.5 * length / UNIT).min(BORDER - 9.0)
    } else {
        0.0
    }
}

/// A picture that stands on vertex 0. A vertex is as high as it is far from there, over the middle of what
/// hangs from it.
fn upright(count: usize, edges: &[[usize; 2]]) -> Vec<Point> {
    let heights: Vec<usize> =
        springs::steps_from(0, count, edges).iter().map(|steps| steps.unwrap_or(1)).collect();
    let is_joined = |a: usize, b: usize| edges.contains(&[a, b]) || edges.contains(&[b, a]);
    let parent = |vertex: usize| {
        (0..count)
            .find(|&other| heights[other] + 1 == heights[vertex] && is_joined(vertex, other))
            .unwrap_or(0)
    };
    let parents: Vec<usize> = (0..count).map(parent).collect();
    let mut by_height: Vec<usize> = (1..count).collect();
    by_height.sort_by_key(|&vertex| heights[vertex]);
    let mut leaves = vec![0.0f64; count];
    for &vertex in by_height.iter().rev() {
        leaves[vertex] = leaves[vertex].max(1.0);
        leaves[parents[vertex]] += leaves[vertex];
    }
    // Where each vertex's next child starts.
    let mut next = vec![0.0; count];
    let mut places = vec![[leaves.first().map_or(0.0, |leaves| leaves / 2.0), 0.0]; count];
    for vertex in by_height {
        next[vertex] = next[parents[vertex]];
        next[parents[vertex]] += leaves[vertex];
        places[vertex] = [next[vertex] + leaves[vertex] / 2.0, -(heights[vertex] as f64)];
    }
    places
}
