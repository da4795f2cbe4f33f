//! Placing a picture that stands on the ground, which is vertex 0 and lies at height 0.

use super::placing::steps_from;
use super::routes::{Link, UNIT};
use crate::scene::Point;

/// A vertex is as high as it is far from the ground, over the middle of what stands on it.
pub fn places(count: usize, edges: &[[usize; 2]]) -> Vec<Point> {
    if count == 0 {
        return Vec::new();
    }
    let heights: Vec<usize> =
        steps_from(0, count, edges).iter().map(|steps| steps.unwrap_or(1)).collect();
    let mut neighbours = vec![Vec::new(); count];
    for &[a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    neighbours.iter_mut().for_each(|others| {
        others.sort_unstable();
        others.dedup();
    });
    let below = |vertex: usize| -> Vec<usize> {
        neighbours[vertex]
            .iter()
            .copied()
            .filter(|&other| heights[other] + 1 == heights[vertex])
            .collect()
    };
    let parents: Vec<usize> =
        (0..count).map(|vertex| below(vertex).first().map_or(0, |&first| first)).collect();
    let mut by_height = walk(&neighbours);
    by_height.sort_by_key(|&vertex| heights[vertex]);
    let mut leaves = vec![0.0f64; count];
    for &vertex in by_height.iter().rev() {
        leaves[vertex] = leaves[vertex].max(1.0);
        leaves[parents[vertex]] += leaves[vertex];
    }
    // Where each vertex's next child starts.
    let mut next = vec![0.0; count];
    let mut places = vec![[leaves[0] / 2.0, 0.0]; count];
    for &vertex in &by_height {
        next[vertex] = next[parents[vertex]];
        next[parents[vertex]] += leaves[vertex];
        places[vertex] = [next[vertex] + leaves[vertex] / 2.0, -(heights[vertex] as f64)];
    }
    // What closes a cycle moves over the middle of all that holds it up, if there is room.
    for &vertex in &by_height {
        let holders = below(vertex);
        if holders.len() < 2 {
            continue;
        }
        let middle =
            holders.iter().map(|&holder| places[holder][0]).sum::<f64>() / holders.len() as f64;
        let shift = middle - places[vertex][0];
        let mut is_carried = vec![false; count];
        by_height
            .iter()
            .for_each(|&other| is_carried[other] = other == vertex || is_carried[parents[other]]);
        let (carried, rest): (Vec<usize>, Vec<usize>) =
            (1..count).partition(|&other| is_carried[other]);
        let collide = |a: usize, b: usize| {
            heights[a] == heights[b] && (places[a][0] + shift - places[b][0]).abs() < 0.99
        };
        if !carried.iter().any(|&a| rest.iter().any(|&b| collide(a, b))) {
            carried.iter().for_each(|&other| places[other][0] += shift);
        }
    }
    places
}

/// All vertices but the ground, with each plant's together, so that no edge has to cross another plant.
fn walk(neighbours: &[Vec<usize>]) -> Vec<usize> {
    let (mut order, mut is_seen) = (Vec::new(), vec![false; neighbours.len()]);
    let mut pending: Vec<usize> = (1..neighbours.len()).rev().collect();
    is_seen[0] = true;
    while let Some(vertex) = pending.pop() {
        if !std::mem::replace(&mut is_seen[vertex], true) {
            order.push(vertex);
            pending.extend(neighbours[vertex].iter().rev());
        }
    }
    order
}

/// The ends of each edge, given the `places` on the page. The ground is a line, which an edge meets straight below its
/// other end. Loops on the ground stand in a row after all else.
pub fn links(places: &[Point], edges: &[[usize; 2]]) -> Vec<Link> {
    let mut right = places.iter().skip(1).map(|place| place[0]).fold(-UNIT, f64::max);
    let mut link = |ends: [usize; 2]| match ends {
        [0, 0] => {
            right += UNIT;
            [[right, 0.0]; 2]
        }
        [a, b] => ends.map(|end| if end == 0 { [places[a.max(b)][0], 0.0] } else { places[end] }),
    };
    edges.iter().map(|&ends| Link(link(ends))).collect()
}
