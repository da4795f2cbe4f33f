//! Points in three dimensions, inside a labelled cube.

use crate::frame::span;
use crate::label::Label;
use crate::palette::{BLUE, INK, MUTED, ORANGE, PAPER, RULE};
use crate::scene::{Anchor, Mark, Point, SMALL, Scene, TEXT, towards};
use std::collections::BTreeMap;
use uptimal::Result;

const SIDE: f64 = 300.0;
const CENTRE: Point = [245.0, 215.0];
/// The view, in radians. Seen along an axis, Nim's tetrahedron fills a square and shows nothing.
const TURN: f64 = 0.36;
const TILT: f64 = 0.28;
const SHADES: f64 = 24.0;

/// The place on the page of a point of the unit cube, and its nearness from 0 to 1.
fn project(point: [f64; 3]) -> (Point, f64) {
    let [x, y, z] = point.map(|share| share - 0.5);
    let (across, away) = (x * TURN.cos() - y * TURN.sin(), x * TURN.sin() + y * TURN.cos());
    let (up, near) = (z * TILT.cos() + away * TILT.sin(), z * TILT.sin() - away * TILT.cos());
    ([CENTRE[0] + SIDE * across, CENTRE[1] - SIDE * up], 0.5 + near / 3f64.sqrt())
}

/// The points in a box, whose three axes have these `titles`.
pub fn draw(points: &[[f64; 3]], titles: [String; 3]) -> Result<Scene> {
    let ends = [0, 1, 2]
        .map(|k| span(points.iter().map(|point| point[k])))
        .into_iter()
        .collect::<Result<Vec<_>>>()?;
    let description = format!("{} points in three dimensions: {}", points.len(), titles.join(", "));
    let mut scene = Scene::new(2.0 * CENTRE[0], 2.0 * CENTRE[1] + 10.0, description);
    for (corner, axis) in (0..8)
        .flat_map(|corner| (0..3).map(move |axis| (corner, axis)))
        .filter(|(corner, axis)| corner >> axis & 1 == 0)
    {
        let ends = [corner, corner | 1 << axis]
            .map(|corner: usize| project([0, 1, 2].map(|k| (corner >> k & 1) as f64)).0);
        scene.line(ends, RULE.pen(0.8));
    }
    // Each axis is labelled on an edge of the outline, which no point can hide.
    let edges = [
        [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0]],
        [[0.0, 0.0, 0.0], [0.0, 1.0, 0.0]],
        [[0.0, 1.0, 0.0], [0.0, 1.0, 1.0]],
    ];
    for (k, edge) in edges.into_iter().enumerate() {
        let [from, to] = edge.map(|corner| project(corner).0);
        let beside = |share: f64, gap: f64| {
            towards(
                from,
                to,
                share * crate::scene::distance(from, to),
                if k == 0 { -gap } else { gap },
            )
        };
        scene.line([from, to], MUTED.pen(0.8));
        scene.text(
            beside(0.5, 26.0),
            Label::words(&titles[k]),
            TEXT,
            if k == 2 { Anchor::Upwards } else { Anchor::Middle },
        );
        for (share, value) in [0.04, 0.96].into_iter().zip(ends[k]) {
            scene.text(
                beside(share, 13.0),
                Label::words(&value.to_string()),
                SMALL,
                Anchor::Middle,
            );
        }
    }
    let longest = ends.iter().map(|[low, high]| high - low + 1.0).fold(0.0, f64::max);
    let radius = (0.55 * SIDE / longest).clamp(1.2, 6.0);
    // Of the points that fall in one place only the nearest can be seen.
    let mut seen: BTreeMap<[i32; 2], (Point, f64)> = BTreeMap::new();
    for point in points {
        uptimal::limits::poll();
        let share = |k: usize| {
            if ends[k][1] > ends[k][0] {
                (point[k] - ends[k][0]) / (ends[k][1] - ends[k][0])
            } else {
                0.5
            }
        };
        let (at, near) = project([0, 1, 2].map(share));
        let kept =
            seen.entry(at.map(|length| (length / radius.min(1.5)) as i32)).or_insert((at, near));
        if near > kept.1 {
            *kept = (at, near);
        }
    }
    let mut seen: Vec<(Point, f64)> = seen.into_values().collect();
    seen.sort_by(|a, b| a.1.total_cmp(&b.1));
    let shade = |point: &(Point, f64)| (point.1 * SHADES).floor() / SHADES;
    for layer in seen.chunk_by(|a, b| shade(a) == shade(b)) {
        // Near points are dark and far ones light, which shows depth in greyscale too.
        let near = (1.5 * shade(&layer[0]) - 0.2).clamp(0.0, 1.0);
        let fill = match near < 0.6 {
            true => ORANGE.towards(PAPER, 0.45).towards(BLUE, near / 0.6),
            false => BLUE.towards(INK, (near - 0.6) * 1.6),
        };
        let edge = (radius > 2.0).then(|| fill.towards(PAPER, 0.55).pen(0.3));
        scene.add(
            Mark::Discs(radius, Some(fill), edge),
            layer.iter().map(|point| point.0).collect::<Vec<_>>(),
        );
    }
    scene.caption(Label::words(&format!("{} points; the darker, the nearer", points.len())));
    Ok(scene)
}
