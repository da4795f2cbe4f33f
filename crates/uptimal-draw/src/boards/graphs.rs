//! Games on graphs. What has left play stays as a faint trace.

use super::{PAGE_WIDTH, Spot, Spots, text};
use crate::figure::Figure;
use crate::label::Label;
use crate::networks::{given, springs};
use crate::palette::{INK, MUTED, PAPER, RULE, fill_of, pen_of};
use crate::scene::{Anchor, Mark, Point, SMALL, Scene, bow, distance, ring_through, towards};
use uptimal::picture::{Marked, Picture};
use uptimal::rulesets::Graph;
use uptimal::{Error, Result};

const MAX_VERTICES: usize = 300;
const MAX_EDGES: usize = 3000;
const MAX_GRAPHS: usize = 256;
const UNIT: f64 = 58.0;
const BORDER: f64 = 34.0;
/// The radius of a vertex.
const RADIUS: f64 = 11.0;
/// The longest name that is written under a graph.
const CAPTION_LENGTH: usize = 44;

impl Figure {
    /// Up to 256 graphs with no game on them, in rows. Each is at its coordinates, if it has them.
    ///
    /// ```
    /// let figure = uptimal_draw::Figure::graphs(&["0>1, 2".parse()?])?;
    /// assert_eq!(figure.text(), "digraph(\"0>1, 2\")\nvertices: 0, 1, 2\narcs: 0>1");
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn graphs(graphs: &[Graph]) -> Result<Figure> {
        if graphs.len() > MAX_GRAPHS {
            return Err(Error::TooLarge(format!(
                "these graphs are too many to draw: the limit is {MAX_GRAPHS}"
            )));
        }
        let (mut page, mut texts, mut names) = (Scene::new(0.0, 0.0, ""), Vec::new(), Vec::new());
        let mut corner = [0.0; 2];
        for (place, graph) in graphs.iter().enumerate() {
            let (mut scene, mut lines) = bare(graph)?;
            let name = graph.to_string();
            // Among several graphs, a place in the list finds one again, and takes less room than a name.
            let caption = if graphs.len() == 1 { name.clone() } else { format!("[{place}]") };
            if caption.len() <= CAPTION_LENGTH {
                scene.caption(Label::words(&caption));
                lines.insert(0, caption);
            }
            if corner[0] + scene.width > PAGE_WIDTH {
                corner = [0.0, page.height];
            }
            let width = scene.width;
            page.place(scene, corner);
            corner[0] += width;
            texts.push(lines.join("\n"));
            names.push(name);
        }
        page.description = names.join(", ");
        Ok(page.with_text(texts.join("\n\n")))
    }
}

/// A graph by itself, as a scene and as lines of text.
fn bare(graph: &Graph) -> Result<(Scene, Vec<String>)> {
    check_size(graph.vertices().len(), graph.edges().len())?;
    let Picture::Graph { vertices, edges, is_directed, coordinates, .. } = graph.to_picture()
    else {
        unreachable!("a graph's picture is of a graph")
    };
    let (scene, _) = draw(&vertices, &edges, false, is_directed, coordinates.as_deref())?;
    Ok((scene, text::graph(&vertices, &edges, is_directed, "vertices")))
}

fn check_size(vertices: usize, edges: usize) -> Result<()> {
    match vertices > MAX_VERTICES || edges > MAX_EDGES {
        true => Err(Error::TooLarge(format!(
            "this graph is too large to draw: the limit is {MAX_VERTICES} vertices and {MAX_EDGES} edges"
        ))),
        false => Ok(()),
    }
}

pub fn edge_name([a, b]: [usize; 2]) -> String {
    format!("{}-{}", a.min(b), a.max(b))
}

pub fn draw(
    vertices: &[Marked<usize>],
    edges: &[Marked<[usize; 2]>],
    is_grounded: bool,
    is_directed: bool,
    coordinates: Option<&[[i64; 2]]>,
) -> Result<(Scene, Spots)> {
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
    let (mut scene, mut spots) = (Scene::new(width, height, ""), Spots::new());
    let is_ground = |vertex: usize| is_grounded && vertex == 0;
    for (place, (edge, &[a, b])) in edges.iter().zip(&ends).enumerate() {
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
        let curve = match a == b {
            true => ring_through(from, [from[0], from[1] - 1.0], 13.0 + 5.0 * earlier),
            // Opposite arcs pass a vertex on opposite sides.
            false if is_directed && twins > 1.0 => bow(from, to, side * (2.0 * detour).max(16.0)),
            false => bow(from, to, 16.0 * side + detour),
        };
        let pen = match (edge.is_present, is_grounded) {
            (false, _) => RULE.pen(1.0),
            (true, true) => pen_of(edge.owner, 3.4),
            (true, false) if edge.owner.is_some() => pen_of(edge.owner, 2.4),
            (true, false) => INK.pen(1.4),
        };
        let middle = if curve.len() == 2 {
            towards(from, to, distance(from, to) / 2.0, 0.0)
        } else {
            curve[curve.len() / 2]
        };
        match is_directed {
            true => scene.arrow(up_to_rim(curve, a > b), pen),
            false => scene.line(curve, pen),
        }
        if edge.is_present {
            spots
                .entry(edge_name(edge.label))
                .or_insert(Spot { radius: 8.0, ..Spot::square(middle, 26.0) });
        }
    }
    for (place, (vertex, &at)) in vertices.iter().zip(&places).enumerate() {
        if is_ground(place) {
            scene.line([[10.0, at[1]], [width - 10.0, at[1]]], INK.pen(2.0));
            scene.note([width / 2.0, at[1] + 12.0], "ground (0)");
            continue;
        }
        let ([fill, ink], pen) = match (vertex.is_present, vertex.owner) {
            (false, _) => ([PAPER, RULE.towards(MUTED, 0.4)], RULE.pen(1.0)),
            (true, None) => ([PAPER, INK], INK.pen(1.2)),
            (true, owner) => (fill_of(owner), pen_of(owner, 1.0).colour.pen(1.2)),
        };
        scene.disc(at, if is_grounded { 8.5 } else { RADIUS }, fill, pen);
        scene.add(
            Mark::Text(Label::words(&vertex.label.to_string()), SMALL, Anchor::Middle, ink),
            [at],
        );
        spots.insert(vertex.label.to_string(), Spot { radius: 15.0, ..Spot::square(at, 26.0) });
    }
    Ok((scene, spots))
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

/// An arc's `curve` from its tail, ending at the rim of its head, where the arrow shows.
fn up_to_rim(mut curve: Vec<Point>, is_backwards: bool) -> Vec<Point> {
    if is_backwards {
        curve.reverse();
    }
    let (tail, head) = (curve[0], curve[curve.len() - 1]);
    curve.retain(|&point| point == tail || distance(point, head) > RADIUS + 2.0);
    curve.push(towards(head, curve[curve.len() - 1], RADIUS + 1.0, 0.0));
    curve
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
