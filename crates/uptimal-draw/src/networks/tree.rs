//! Game trees, in which Left's moves go down to the left and Right's down to the right.

use super::{Arc, explain_arcs};
use crate::palette::pen_of;
use crate::scene::{MARGIN, Scene};
use uptimal::Player;

/// The room between neighbours in a row.
const GAP: f64 = 12.0;
/// The least that a move by one player goes to that player's side.
const SLANT: f64 = 20.0;

/// How far a subtree reaches to the left and to the right in each of its rows.
type Outline = Vec<[f64; 2]>;

/// A tree whose root is node 0, and whose `arcs` lead to later nodes, row by row.
pub fn draw(nodes: &[Scene], arcs: &[Arc]) -> Scene {
    let (offsets, outline) = offsets(nodes, arcs);
    let left = outline.iter().map(|row| row[0]).fold(0.0, f64::min);
    let (mut across, mut rows) = (vec![MARGIN - left; nodes.len()], vec![0; nodes.len()]);
    // The height of each row, and the furthest that a line goes across on its way there.
    let mut sizes = vec![[0.0f64; 2]; outline.len()];
    sizes[0][0] = nodes[0].height;
    for &Arc { from, to, .. } in arcs {
        (across[to], rows[to]) = (across[from] + offsets[to], rows[from] + 1);
        let [height, run] = sizes[rows[to]];
        sizes[rows[to]] = [height.max(nodes[to].height), run.max(offsets[to].abs())];
    }
    let mut bottoms = vec![MARGIN + sizes[0][0]];
    for [height, run] in &sizes[1..] {
        bottoms.push(bottoms[bottoms.len() - 1] + (0.25 * run).clamp(36.0, 90.0) + height);
    }
    let mut scene = Scene::new(0.0, 0.0, "A game tree");
    for &Arc { from, to, by } in arcs {
        let [rim, top] =
            [sizes[rows[to]][0], nodes[to].height].map(|height| bottoms[rows[to]] - height);
        let mut line = vec![[across[from], bottoms[rows[from]]], [across[to], top]];
        // A line to a low node turns at the rim of the row, if it could otherwise run into a taller neighbour.
        if offsets[to].abs() * (top - rim) / (top - line[0][1]) > (nodes[to].width + GAP) / 2.0 {
            line.insert(1, [across[to], rim]);
        }
        scene.line(line, pen_of(by, 1.5));
    }
    for (place, node) in nodes.iter().enumerate() {
        scene.place(
            node.clone(),
            [across[place] - node.width / 2.0, bottoms[rows[place]] - node.height],
        );
    }
    scene.width += MARGIN;
    scene.height += MARGIN;
    explain_arcs(&mut scene, arcs);
    scene
}

/// How far each node lies to the right of its parent, and the outline of the whole. From the leaves up, subtrees are
/// pushed together until their outlines nearly touch.
fn offsets(nodes: &[Scene], arcs: &[Arc]) -> (Vec<f64>, Outline) {
    let mut offsets = vec![0.0; nodes.len()];
    let mut outlines: Vec<Outline> = vec![Vec::new(); nodes.len()];
    for parent in (0..nodes.len()).rev() {
        let [left, either, right] = [Some(Player::Left), None, Some(Player::Right)].map(|by| {
            Vec::from_iter(
                arcs.iter().filter(|arc| arc.from == parent && arc.by == by).map(|arc| arc.to),
            )
        });
        let children = [&left[..], &either, &right].concat();
        let (mut below, mut least) = (Outline::new(), 0.0);
        for &child in &children {
            let outline = std::mem::take(&mut outlines[child]);
            let clear = below.iter().zip(&outline).map(|(before, own)| before[1] + GAP - own[0]);
            offsets[child] = clear.fold(least, f64::max);
            least = offsets[child] + if left.last() == Some(&child) { 2.0 * SLANT } else { 0.0 };
            for (row, reach) in outline.iter().enumerate() {
                let reach = reach.map(|length| length + offsets[child]);
                match below.get_mut(row) {
                    Some(before) => before[1] = reach[1],
                    None => below.push(reach),
                }
            }
        }
        let middle = match (left.last(), &either[..], right.first()) {
            (_, [first, .., last] | [first @ last], _) => (offsets[*first] + offsets[*last]) / 2.0,
            (Some(&a), _, Some(&b)) => (offsets[a] + offsets[b]) / 2.0,
            (Some(&a), ..) => offsets[a] + SLANT,
            (.., Some(&b)) => offsets[b] - SLANT,
            _ => 0.0,
        };
        children.iter().for_each(|&child| offsets[child] -= middle);
        let half = nodes[parent].width / 2.0;
        let below = below.iter().map(|reach| reach.map(|length| length - middle));
        outlines[parent] = [[-half, half]].into_iter().chain(below).collect();
    }
    (offsets, outlines.swap_remove(0))
}
