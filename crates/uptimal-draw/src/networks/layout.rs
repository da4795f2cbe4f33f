//! Where the vertices and the edges of a graph lie on the page.

use super::routes::{Link, UNIT, curves};
use super::{given, placing, upright};
use crate::scene::{Point, bounds};
use uptimal::picture::Picture;
use uptimal::{Error, Result};

const MAX_VERTICES: usize = 300;
const MAX_EDGES: usize = 3000;
/// The room around the vertices, and around a curve that goes beyond them.
const BORDERS: [f64; 2] = [30.0, 16.0];

/// A graph on a page whose y grows downwards, with neighbours about 58 apart.
#[derive(Clone, Debug)]
pub struct GraphLayout {
    /// The width and the height of the page.
    pub size: [f64; 2],
    /// The centre of each vertex. No two are nearer than 40. The ground of Hackenbush is a line at the height of the
    /// first.
    pub places: Vec<[f64; 2]>,
    /// A line for each edge, from its first end to its second. It stays 18 from every other vertex.
    pub curves: Vec<Vec<[f64; 2]>>,
}

/// The layout of `picture`, if it is of a graph. It fails if the graph is too large to draw.
pub fn graph_layout(picture: &Picture) -> Result<Option<GraphLayout>> {
    let Picture::Graph { vertices, edges, is_grounded, coordinates, .. } = picture else {
        return Ok(None);
    };
    check_size(vertices.len(), edges.len())?;
    let index =
        |label: usize| vertices.iter().position(|vertex| vertex.label == label).unwrap_or(0);
    let ends: Vec<[usize; 2]> = edges.iter().map(|edge| edge.label.map(index)).collect();
    let places = match coordinates.as_deref().and_then(given::places) {
        _ if *is_grounded => upright::places(vertices.len(), &ends),
        Some(places) => places,
        None => placing::places(vertices.len(), &ends),
    };
    let mut places: Vec<Point> =
        places.iter().map(|place| place.map(|length| UNIT * length)).collect();
    let mut curves = match is_grounded {
        true => {
            curves(places.get(1..).unwrap_or_default(), &upright::links(&places, &ends), Some(0.0))
        }
        false => curves(&places, &Link::all(&places, &ends), None),
    };
    let around = |point: &Point, border: f64| [-border, border].map(|by| point.map(|k| k + by));
    let [low, high] = bounds(
        (places.iter().flat_map(|place| around(place, BORDERS[0])))
            .chain(curves.iter().flatten().flat_map(|point| around(point, BORDERS[1]))),
    );
    for point in places.iter_mut().chain(curves.iter_mut().flatten()) {
        *point = [0, 1].map(|k| point[k] - low[k]);
    }
    let size = [0, 1].map(|k| (high[k] - low[k]).max(2.0 * BORDERS[0]));
    Ok(Some(GraphLayout { size, places, curves }))
}

pub fn check_size(vertices: usize, edges: usize) -> Result<()> {
    match vertices > MAX_VERTICES || edges > MAX_EDGES {
        true => Err(Error::TooLarge(format!(
            "this graph is too large to draw: the limit is {MAX_VERTICES} vertices and {MAX_EDGES} edges"
        ))),
        false => Ok(()),
    }
}
