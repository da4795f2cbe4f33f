//! Labelled nodes with lines between them: game trees, graphs of positions and partial orders.

mod given;
mod layers;
pub(crate) mod layout;
mod placing;
mod rings;
mod rotations;
mod routes;
mod shuffle;
mod spacing;
mod springs;
pub(crate) mod tree;
mod upright;

use crate::label::Label;
use crate::palette::{INK, MUTED, PAPER, pen_of};
use crate::scene::{Anchor, MARGIN, Mark, Point, Scene, TEXT, bounds, corners, distance, towards};
use routes::{CLEARANCE, Link, UNIT};
use uptimal::Player;

const LEVEL: f64 = 54.0;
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

/// A page that holds `nodes` and `curves`, which are moved onto it with the nodes' `places`.
fn page(
    nodes: &[Label],
    places: &mut [Point],
    curves: &mut [Vec<Point>],
    description: &str,
) -> Scene {
    let frames = nodes.iter().zip(places.iter()).flat_map(|(label, &place)| frame(label, place));
    let [low, high] = bounds(frames.chain(curves.iter().flatten().copied()));
    for point in places.iter_mut().chain(curves.iter_mut().flatten()) {
        *point = [0, 1].map(|k| point[k] - low[k] + MARGIN);
    }
    Scene::new(high[0] - low[0] + 2.0 * MARGIN, high[1] - low[1] + 2.0 * MARGIN, description)
}

fn frame(label: &Label, [x, y]: Point) -> Vec<Point> {
    corners([x - width(label) / 2.0, y - HEIGHT / 2.0], [width(label), HEIGHT])
}

fn write_nodes(
    scene: &mut Scene,
    nodes: &[Label],
    places: &[Point],
    outline: impl Fn(usize) -> Option<f64>,
) {
    for (node, (label, &[x, y])) in nodes.iter().zip(places).enumerate() {
        scene.add(
            Mark::Polygon(PAPER, outline(node).map(|width| INK.pen(width))),
            frame(label, [x, y]),
        );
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
        used.map(|(by, words)| (Mark::Line(pen_of(by, 1.6)), vec![Label::words(words)])).collect(),
    );
}

/// A graph of positions, which may have cycles. Play starts at node 0, which has a heavy outline.
pub fn graph(nodes: &[Label], arcs: &[Arc]) -> Scene {
    let edges: Vec<[usize; 2]> = arcs.iter().map(|arc| [arc.from, arc.to]).collect();
    let places = spacing::scaled(&placing::places(nodes.len(), &edges), UNIT);
    let curves = routes::curves(&places, &Link::all(&places, &edges), None);
    // Stretched so that each frame fits in the circle that the curves keep clear of.
    let widest = nodes.iter().map(width).fold(0.0, f64::max);
    let stretch = [(widest / 1.7 / CLEARANCE).max(1.5), 1.5];
    let stretched = |points: &[Point]| -> Vec<Point> {
        points.iter().map(|point| [0, 1].map(|k| stretch[k] * point[k])).collect()
    };
    let mut places = stretched(&places);
    let mut curves: Vec<_> = curves.iter().map(|curve| stretched(curve)).collect();
    let mut scene = page(nodes, &mut places, &mut curves, "A graph of positions");
    let is_outside = |node: usize, point: &Point| {
        (point[0] - places[node][0]).abs() > width(&nodes[node]) / 2.0 + 1.0
            || (point[1] - places[node][1]).abs() > HEIGHT / 2.0 + 1.0
    };
    for (arc, curve) in arcs.iter().zip(curves) {
        let curve = leaving(curve, |point| is_outside(arc.from, point));
        let mut curve =
            leaving(curve.into_iter().rev().collect(), |point| is_outside(arc.to, point));
        curve.reverse();
        scene.arrow(curve, pen_of(arc.by, 1.6));
    }
    write_nodes(&mut scene, nodes, &places, |node| Some(if node == 0 { 2.0 } else { 0.6 }));
    explain_arcs(&mut scene, arcs);
    scene
}

/// `curve` from where it first `is_outside` its node.
fn leaving(mut curve: Vec<Point>, is_outside: impl Fn(&Point) -> bool) -> Vec<Point> {
    let Some(first @ 1..) = curve.iter().position(&is_outside) else { return curve };
    let (from, to) = (curve[first - 1], curve[first]);
    let mut steps =
        (0..distance(from, to) as usize).map(|step| towards(from, to, step as f64, 0.0));
    curve.splice(..first, steps.find(is_outside));
    curve
}

/// The Hasse diagram in which each of `covers` has a greater node and one that is just below it.
pub fn order(nodes: &[Label], covers: &[[usize; 2]]) -> Scene {
    let layers =
        layers::places(&nodes.iter().map(|label| width(label) + 22.0).collect::<Vec<_>>(), covers);
    let on_page = |[x, level]: Point, down: f64| [x, LEVEL * level + down * HEIGHT / 2.0];
    let line = |(&[above, below], passes): (&[usize; 2], &Vec<Point>)| {
        let passes = passes.iter().flat_map(|&pass| [on_page(pass, -1.0), on_page(pass, 1.0)]);
        let [first, last] = [on_page(layers.nodes[above], 1.0), on_page(layers.nodes[below], -1.0)];
        [first].into_iter().chain(passes).chain([last]).collect()
    };
    let mut lines: Vec<Vec<Point>> = covers.iter().zip(&layers.passes).map(line).collect();
    let mut places: Vec<Point> = layers.nodes.iter().map(|&node| on_page(node, 0.0)).collect();
    let description = format!("The partial order of {} games", nodes.len());
    let mut scene = page(nodes, &mut places, &mut lines, &description);
    lines.into_iter().for_each(|line| scene.line(line, MUTED.pen(1.0)));
    write_nodes(&mut scene, nodes, &places, |_| None);
    scene.caption(Label::words("Higher is better for Left"));
    scene
}
