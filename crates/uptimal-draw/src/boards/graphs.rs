//! Games on graphs. What has left play stays as a faint trace.

use super::{PAGE_WIDTH, Spot, Spots, text};
use crate::figure::Figure;
use crate::label::Label;
use crate::networks::layout::{GraphLayout, RADIUS, check_size, graph_layout};
use crate::palette::{INK, MUTED, PAPER, RULE, fill_of, pen_of};
use crate::scene::{Anchor, Mark, Point, SMALL, Scene, distance, towards};
use uptimal::picture::Picture;
use uptimal::rulesets::Graph;
use uptimal::{Error, Result};

const MAX_GRAPHS: usize = 256;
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
    let picture = graph.to_picture();
    let Picture::Graph { vertices, edges, is_directed, .. } = &picture else {
        unreachable!("a graph's picture is of a graph")
    };
    let (scene, _) = draw(&picture)?;
    Ok((scene, text::graph(vertices, edges, *is_directed, "vertices")))
}

pub fn edge_name([a, b]: [usize; 2]) -> String {
    format!("{}-{}", a.min(b), a.max(b))
}

pub fn draw(picture: &Picture) -> Result<(Scene, Spots)> {
    let (&Picture::Graph { ref vertices, ref edges, is_grounded, is_directed, .. }, Some(layout)) =
        (picture, graph_layout(picture)?)
    else {
        unreachable!("only a graph's picture is drawn here")
    };
    let GraphLayout { size: [width, height], places, curves } = layout;
    let (mut scene, mut spots) = (Scene::new(width, height, ""), Spots::new());
    let is_ground = |vertex: usize| is_grounded && vertex == 0;
    for (edge, curve) in edges.iter().zip(curves) {
        let (from, to) = (curve[0], curve[curve.len() - 1]);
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
            true => scene.arrow(up_to_rim(curve), pen),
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

/// An arc's `curve` from its tail, ending at the rim of its head, where the arrow shows.
fn up_to_rim(mut curve: Vec<Point>) -> Vec<Point> {
    let (tail, head) = (curve[0], curve[curve.len() - 1]);
    curve.retain(|&point| point == tail || distance(point, head) > RADIUS + 2.0);
    curve.push(towards(head, curve[curve.len() - 1], RADIUS + 1.0, 0.0));
    curve
}
