//! Games on graphs. What has left play stays as a faint trace.

use super::{PAGE_WIDTH, Spot, Spots, text};
use crate::figure::Figure;
use crate::label::Label;
use crate::networks::layout::{GraphLayout, check_size, graph_layout};
use crate::palette::{INK, MUTED, PAPER, RULE, fill_of, pen_of};
use crate::scene::{Anchor, Mark, Point, SMALL, Scene, distance, nearest_on, towards};
use uptimal::picture::{Marked, Picture};
use uptimal::rulesets::Graph;
use uptimal::{Action, Error, Move, Player, Result};

const MAX_GRAPHS: usize = 256;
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
        let mut row: Vec<Scene> = Vec::new();
        for (place, graph) in graphs.iter().enumerate() {
            let (mut scene, mut lines) = bare(graph)?;
            let name = graph.to_string();
            // Among several graphs, a place in the list finds one again, and takes less room than a name.
            let caption = if graphs.len() == 1 { name.clone() } else { format!("[{place}]") };
            if caption.len() <= CAPTION_LENGTH {
                scene.caption(Label::words(&caption));
                lines.insert(0, caption);
            }
            if row.iter().map(|other| other.width).sum::<f64>() + scene.width > PAGE_WIDTH {
                page.stack(Scene::row(std::mem::take(&mut row), 1.0));
            }
            row.push(scene);
            texts.push(lines.join("\n"));
            names.push(name);
        }
        page.stack(Scene::row(row, 1.0));
        page.description = names.join(", ");
        Ok(page.with_text(texts.join("\n\n")))
    }
}

/// A graph by itself, as a scene and as lines of text.
fn bare(graph: &Graph) -> Result<(Scene, Vec<String>)> {
    check_size(graph.vertices().len(), graph.edges().len())?;
    let picture = graph.to_picture();
    let Picture::Graph { vertices, edges, is_directed, .. } = &picture else {
        unreachable!("a graph's picture is of a graph")
    };
    let (scene, _) = draw(&picture, &[])?;
    Ok((scene, text::graph(vertices, edges, *is_directed, "vertices")))
}

/// A winning cut: who makes it, and the ends and the owner of the edge.
pub struct Cut {
    pub by: Option<Player>,
    pub ends: [usize; 2],
    pub owner: Option<Player>,
}

impl Cut {
    /// The cut that a move is, if it is one. Edges with the same ends may differ in colour.
    pub fn of(by: Option<Player>, made: &Move) -> Option<Cut> {
        let &Action::Edge(ends, colour) = made.action() else { return None };
        Some(Cut { by, ends, owner: by.filter(|_| colour.is_some_and(|colour| colour != "green")) })
    }
}

pub fn edge_name([a, b]: [usize; 2]) -> String {
    format!("{}-{}", a.min(b), a.max(b))
}

/// What the letters on the vertices of `picture` mean, if it has any.
pub fn key(picture: &Picture) -> Option<&'static str> {
    let Picture::Graph { vertices, .. } = picture else { return None };
    (vertices.iter().any(|vertex| vertex.is_present && vertex.owner.is_some()))
        .then_some("Only Left may play a vertex marked L, and only Right one marked R")
}

pub fn draw(picture: &Picture, cuts: &[Cut]) -> Result<(Scene, Spots)> {
    let (&Picture::Graph { ref vertices, ref edges, is_grounded, is_directed, .. }, Some(layout)) =
        (picture, graph_layout(picture)?)
    else {
        unreachable!("only a graph's picture is drawn here")
    };
    let (mut scene, mut spots) = (Scene::new(layout.size[0], layout.size[1], ""), Spots::new());
    // What has left play goes underneath.
    let mut lines: Vec<_> = edges.iter().zip(&layout.curves).collect();
    lines.sort_by_key(|(edge, _)| edge.is_present);
    for &(edge, curve) in &lines {
        let pen = match edge.is_present {
            false => RULE.pen(1.0),
            true if is_grounded || edge.owner.is_some() => pen_of(edge.owner, 2.8),
            true => INK.pen(1.3),
        };
        match is_directed {
            true => scene.arrow(up_to_rim(curve.clone()), pen),
            false => scene.line(curve.clone(), pen),
        }
        if edge.is_present {
            let spot = Spot::square(along(curve, 0.0)[0], 26.0);
            spots.entry(edge_name(edge.label)).or_insert(spot);
        }
    }
    for cut in cuts {
        let is_cut = |edge: &Marked<[usize; 2]>| {
            edge.is_present
                && edge.owner == cut.owner
                && edge_name(edge.label) == edge_name(cut.ends)
        };
        // Either player may cut an edge that is nobody's, and then each has a place on it.
        let shift =
            cut.by.filter(|_| cut.owner.is_none()).map_or(0.0, |by| [-4.0, 4.0][by.index()]);
        for (_, curve) in lines.iter().filter(|(edge, _)| is_cut(edge)) {
            let [at, ahead] = along(curve, shift);
            strike(
                &mut scene,
                cut.by,
                [1.0, -1.0].map(|side| towards(at, ahead, 3.0 * side, 10.0 * side)),
            );
        }
    }
    if is_grounded {
        joints(&mut scene, vertices, &layout, cuts);
    }
    for (vertex, &at) in vertices.iter().zip(&layout.places).skip(usize::from(is_grounded)) {
        if !is_grounded {
            numbered(&mut scene, vertex, at);
        }
        spots.insert(vertex.label.to_string(), Spot { radius: 15.0, ..Spot::square(at, 26.0) });
    }
    Ok((scene, spots))
}

/// The stroke of a cut, which looks like its line in the legend.
fn strike(scene: &mut Scene, by: Option<Player>, ends: [Point; 2]) {
    scene.line(ends, PAPER.pen(5.0));
    scene.line(ends, pen_of(by, 2.0));
}

/// A vertex with its number.
fn numbered(scene: &mut Scene, vertex: &Marked<usize>, at: Point) {
    let (ink, pen) = if vertex.is_present {
        (INK, INK.pen(1.2))
    } else {
        (RULE.towards(MUTED, 0.4), RULE.pen(1.0))
    };
    scene.disc(at, RADIUS, PAPER, pen);
    scene
        .add(Mark::Text(Label::words(&vertex.label.to_string()), SMALL, Anchor::Middle, ink), [at]);
}

/// Tags each vertex that is kept for one player. It stays hollow, since a filled one would pass for played.
pub fn tag(scene: &mut Scene, picture: &Picture, spots: &Spots) {
    let Picture::Graph { vertices, .. } = picture else { return };
    for vertex in vertices.iter().filter(|vertex| vertex.is_present) {
        let (Some(owner), Some(spot)) = (vertex.owner, spots.get(&vertex.label.to_string())) else {
            continue;
        };
        let ([fill, ink], at) =
            (fill_of(Some(owner)), [spot.centre[0] + 10.0, spot.centre[1] - 10.0]);
        scene.disc(at, 6.0, fill, pen_of(Some(owner), 1.0).colour.pen(0.8));
        scene.add(
            Mark::Text(Label::words(["L", "R"][owner.index()]), 9.0, Anchor::Middle, ink),
            [at],
        );
    }
}

/// The ground and the joints of Hackenbush. Only the ends of `cuts` are numbered, since the legend names no others.
fn joints(scene: &mut Scene, vertices: &[Marked<usize>], layout: &GraphLayout, cuts: &[Cut]) {
    for (place, (vertex, &at)) in vertices.iter().zip(&layout.places).enumerate() {
        let beside = if place == 0 {
            scene.line([[10.0, at[1]], [scene.width - 10.0, at[1]]], INK.pen(1.6));
            [scene.width / 2.0, at[1] + 11.0]
        } else {
            scene.disc(
                at,
                3.0,
                PAPER,
                if vertex.is_present { INK.pen(1.2) } else { RULE.pen(1.0) },
            );
            free_side(at, &layout.curves)
        };
        if cuts.iter().any(|cut| cut.ends.contains(&vertex.label)) {
            scene.note(beside, &vertex.label.to_string());
        }
    }
}

/// The place beside a joint that is furthest from the edges.
fn free_side(at: Point, curves: &[Vec<Point>]) -> Point {
    let room = |point: Point| {
        let pieces = curves.iter().flat_map(|curve| curve.windows(2));
        pieces.map(|ends| distance(point, nearest_on(ends[0], ends[1], point))).fold(10.0, f64::min)
    };
    let sides = [[13, 0], [-13, 0], [10, -9], [-10, -9], [10, 9], [-10, 9], [0, -13], [0, 13]];
    let places = sides.into_iter().map(|side| [0, 1].map(|k| at[k] + f64::from(side[k])));
    places.min_by_key(|&point| (-room(point)).round() as i64).unwrap_or(at)
}

/// The point of `curve` that is `shift` beyond its middle, and one that lies straight ahead of that.
fn along(curve: &[Point], shift: f64) -> [Point; 2] {
    let lengths = || curve.windows(2).map(|ends| (ends, distance(ends[0], ends[1])));
    let mut left = lengths().map(|piece| piece.1).sum::<f64>() / 2.0 + shift;
    for (ends, length) in lengths() {
        if left < length {
            return [left, left + 1.0].map(|gone| towards(ends[0], ends[1], gone, 0.0));
        }
        left -= length;
    }
    [curve[0]; 2]
}

/// An arc's `curve` from its tail, ending at the rim of its head, where the arrow shows.
fn up_to_rim(mut curve: Vec<Point>) -> Vec<Point> {
    let (tail, head) = (curve[0], curve[curve.len() - 1]);
    curve.retain(|&point| point == tail || distance(point, head) > RADIUS + 2.0);
    curve.push(towards(head, curve[curve.len() - 1], RADIUS + 1.0, 0.0));
    curve
}
