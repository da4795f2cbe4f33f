//! Labelled nodes with lines between them: game trees, graphs of positions and partial orders.

mod given;
mod layers;
pub(crate) mod layout;
mod springs;

use crate::label::Label;
use crate::palette::{INK, MUTED, PAPER, pen_of};
use crate::scene::{Anchor, MARGIN, Mark, Point, Scene, TEXT, bow, corners, ring_through, towards};
use uptimal::Player;

const LEVEL: f64 = 62.0;
const HEIGHT: f64 = 20.0;

/// A move by one player, or by either.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arc {
    pub from: usize,
    pub to: usize,
    pub by: Option<Player>,
}

fn width(label: &Label) -> f64 {
    label.width(TEXT) + 10.0
}

/// A page that holds `nodes`, whose `places` are moved onto it.
fn page(nodes: &[Label], places: &mut [Point], border: f64, description: &str) -> Scene {
    let half = |node: usize| [width(&nodes[node]) / 2.0 + border, HEIGHT / 2.0 + border];
    let low = [0, 1].map(|k| {
        (0..nodes.len()).map(|node| places[node][k] - half(node)[k]).fold(f64::MAX, f64::min)
    });
    places.iter_mut().for_each(|place| *place = [0, 1].map(|k| place[k] - low[k]));
    let [width, height] = [0, 1]
        .map(|k| (0..nodes.len()).map(|node| places[node][k] + half(node)[k]).fold(0.0, f64::max));
    Scene::new(width, height, description)
}

fn write_nodes(
    scene: &mut Scene,
    nodes: &[Label],
    places: &[Point],
    outline: impl Fn(usize) -> Option<f64>,
) {
    for (node, (label, &[x, y])) in nodes.iter().zip(places).enumerate() {
        let frame = corners([x - width(label) / 2.0, y - HEIGHT / 2.0], [width(label), HEIGHT]);
        scene.add(Mark::Polygon(PAPER, outline(node).map(|width| INK.pen(width))), frame);
        scene.text([x, y], label.clone(), TEXT, Anchor::Middle);
    }
}

fn explain_arcs(scene: &mut Scene, arcs: &[Arc]) {
    let kinds = [
        (Some(Player::Left), "a move by Left"),
        (Some(Player::Right), "a move by Right"),
        (None, "a move by either"),
    ];
    let used = kinds.into_iter().filter(|(by, _)| arcs.iter().any(|arc| arc.by == *by));
    scene.legend(
        used.map(|(by, words)| (Mark::Line(pen_of(by, 1.6)), Label::words(words))).collect(),
    );
}

/// A tree whose root is node 0, and whose `arcs` lead to later nodes. Left's moves go down to the left.
pub fn tree(nodes: &[Label], arcs: &[Arc]) -> Scene {
    // From the leaves up: how far each subtree reaches on either side of its root, and where its children are.
    let mut reach: Vec<[f64; 2]> =
        nodes.iter().map(|label| [width(label) / 2.0 + 4.0; 2]).collect();
    let mut offsets = vec![0.0; nodes.len()];
    for parent in (0..nodes.len()).rev() {
        let children = |by| {
            arcs.iter().filter(move |arc| arc.from == parent && arc.by == by).map(|arc| arc.to)
        };
        let breadth = |by| children(by).map(|child| reach[child][0] + reach[child][1]).sum::<f64>();
        let (left, either) = (breadth(Some(Player::Left)), breadth(None));
        let start = -left - either / 2.0;
        let mut edge = start;
        for child in [Some(Player::Left), None, Some(Player::Right)].into_iter().flat_map(children)
        {
            offsets[child] = edge + reach[child][0];
            edge = offsets[child] + reach[child][1];
        }
        reach[parent] = [reach[parent][0].max(-start), reach[parent][1].max(edge)];
    }
    let mut places = vec![[0.0; 2]; nodes.len()];
    for arc in arcs {
        places[arc.to] = [places[arc.from][0] + offsets[arc.to], places[arc.from][1] + LEVEL];
    }
    let mut scene = page(nodes, &mut places, MARGIN, "A game tree");
    for arc in arcs {
        let (from, to) = (places[arc.from], places[arc.to]);
        scene.line(
            [[from[0], from[1] + HEIGHT / 2.0], [to[0], to[1] - HEIGHT / 2.0]],
            pen_of(arc.by, 1.6),
        );
    }
    write_nodes(&mut scene, nodes, &places, |_| None);
    explain_arcs(&mut scene, arcs);
    scene
}

/// A graph of positions, which may have cycles. Play starts at node 0, which has a heavy outline.
pub fn graph(nodes: &[Label], arcs: &[Arc]) -> Scene {
    let edges: Vec<[usize; 2]> = arcs.iter().map(|arc| [arc.from, arc.to]).collect();
    let unit = nodes.iter().map(width).fold(30.0, f64::max) + 60.0;
    let mut places: Vec<Point> =
        springs::places(nodes.len(), &edges).iter().map(|[x, y]| [x * unit, y * 90.0]).collect();
    let mut scene = page(nodes, &mut places, 42.0, "A graph of positions");
    let is_outside = |node: usize, point: &Point| {
        (point[0] - places[node][0]).abs() > width(&nodes[node]) / 2.0 + 1.0
            || (point[1] - places[node][1]).abs() > HEIGHT / 2.0 + 1.0
    };
    for arc in arcs {
        let (from, to) = (places[arc.from], places[arc.to]);
        let is_right = arc.by == Some(Player::Right);
        let curve = match arc.from == arc.to {
            true => {
                ring_through(from, [from[0], from[1] + if is_right { 1.0 } else { -1.0 }], 19.0)
            }
            false => bow(from, to, if is_right { 18.0 } else { 7.0 }),
        };
        let finer = curve.windows(2).flat_map(|ends| {
            [0.0, 0.25, 0.5, 0.75].map(|share| {
                towards(ends[0], ends[1], share * crate::scene::distance(ends[0], ends[1]), 0.0)
            })
        });
        scene.arrow(
            finer
                .filter(|point| is_outside(arc.from, point) && is_outside(arc.to, point))
                .collect(),
            pen_of(arc.by, 1.6),
        );
    }
    write_nodes(&mut scene, nodes, &places, |node| Some(if node == 0 { 2.0 } else { 0.6 }));
    explain_arcs(&mut scene, arcs);
    scene
}

/// The Hasse diagram in which each of `covers` has a greater node and one that is just below it.
pub fn order(nodes: &[Label], covers: &[[usize; 2]]) -> Scene {
    let mut places =
        layers::places(&nodes.iter().map(|label| width(label) + 22.0).collect::<Vec<_>>(), covers);
    places.iter_mut().for_each(|place| place[1] *= LEVEL - 8.0);
    let mut scene =
        page(nodes, &mut places, MARGIN, &format!("The partial order of {} games", nodes.len()));
    for &[above, below] in covers {
        let (from, to) = (places[above], places[below]);
        // A line that skips a level bends, so that it does not seem to end at a node on its way.
        let bend = if to[1] - from[1] > LEVEL { 24.0 } else { 0.0 };
        scene.line(
            bow([from[0], from[1] + HEIGHT / 2.0], [to[0], to[1] - HEIGHT / 2.0], bend),
            MUTED.pen(1.0),
        );
    }
    write_nodes(&mut scene, nodes, &places, |_| None);
    scene.caption(Label::words("Higher is better for Left"));
    scene
}
