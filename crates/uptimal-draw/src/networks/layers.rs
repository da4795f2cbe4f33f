//! Placing a partial order in levels, with few crossings.

use crate::scene::Point;

const SWEEPS: usize = 12;
/// The least room for a node, and the room for a line that passes between nodes.
const PITCH: f64 = 70.0;
const LANE: f64 = 14.0;

/// Places across, with levels from the top.
pub struct Layers {
    pub nodes: Vec<Point>,
    /// For each cover, where its line passes the levels between its ends.
    pub passes: Vec<Vec<Point>>,
}

/// Each of `covers` has a node and one below it.
pub fn places(widths: &[f64], covers: &[[usize; 2]]) -> Layers {
    let mut levels = vec![0; widths.len()];
    while let Some(&[above, below]) =
        covers.iter().find(|[above, below]| levels[*below] <= levels[*above])
    {
        uptimal::limits::poll();
        levels[below] = levels[above] + 1;
    }
    // A line takes a place of its own in each level that it skips, so that it passes behind no node.
    let mut chains = Vec::new();
    for &[above, below] in covers {
        let first = levels.len();
        levels.extend(levels[above] + 1..levels[below]);
        chains.push(
            [above].into_iter().chain(first..levels.len()).chain([below]).collect::<Vec<_>>(),
        );
    }
    let mut neighbours = vec![[Vec::new(), Vec::new()]; levels.len()];
    for ends in chains.iter().flat_map(|chain| chain.windows(2)) {
        neighbours[ends[1]][0].push(ends[0]);
        neighbours[ends[0]][1].push(ends[1]);
    }
    let mut rows = vec![Vec::new(); levels.iter().max().map_or(0, |last| last + 1)];
    levels.iter().enumerate().for_each(|(node, &level)| rows[level].push(node));
    let mut across = vec![0.0; levels.len()];
    // Down and up in turn, each row is sorted by the middle of its neighbours on the side that was just done.
    for sweep in 0..SWEEPS {
        for row in &mut rows {
            uptimal::limits::poll();
            let middle = |node: usize| match &neighbours[node][sweep % 2][..] {
                [] => across[node],
                near => near.iter().map(|&other| across[other]).sum::<f64>() / near.len() as f64,
            };
            row.sort_by_cached_key(|&node| (middle(node) * 100.0) as i64);
            let pitch =
                row.iter().filter_map(|&node| widths.get(node).copied()).fold(PITCH, f64::max);
            let room = |node: usize| if node < widths.len() { pitch } else { LANE };
            let mut left = -row.iter().map(|&node| room(node)).sum::<f64>() / 2.0;
            for &node in row.iter() {
                across[node] = left + room(node) / 2.0;
                left += room(node);
            }
        }
        rows.reverse();
    }
    let place = |node: usize| [across[node], levels[node] as f64];
    let passes =
        |chain: &Vec<usize>| chain[1..chain.len() - 1].iter().map(|&node| place(node)).collect();
    Layers {
        nodes: (0..widths.len()).map(place).collect(),
        passes: chains.iter().map(passes).collect(),
    }
}
