//! Placing a partial order in levels, with few crossings.

use crate::scene::Point;

const SWEEPS: usize = 12;

/// Each node's place across, and its level from the top. Each of `covers` has a node and one below it.
pub fn places(widths: &[f64], covers: &[[usize; 2]]) -> Vec<Point> {
    let mut levels = vec![0; widths.len()];
    while let Some(&[above, below]) =
        covers.iter().find(|[above, below]| levels[*below] <= levels[*above])
    {
        uptimal::limits::poll();
        levels[below] = levels[above] + 1;
    }
    let mut rows = vec![Vec::new(); levels.iter().max().map_or(0, |last| last + 1)];
    levels.iter().enumerate().for_each(|(node, &level)| rows[level].push(node));
    let mut across = vec![0.0; widths.len()];
    // Down and up in turn, each row is sorted by the middle of its neighbours on the side that was just done.
    for sweep in 0..SWEEPS {
        let (near, far) = (sweep % 2, 1 - sweep % 2);
        for row in &mut rows {
            let middle = |node: usize| {
                let places: Vec<f64> = covers
                    .iter()
                    .filter(|cover| cover[far] == node)
                    .map(|cover| across[cover[near]])
                    .collect();
                if places.is_empty() {
                    across[node]
                } else {
                    places.iter().sum::<f64>() / places.len() as f64
                }
            };
            row.sort_by_cached_key(|&node| (middle(node) * 100.0) as i64);
            let pitch = row.iter().map(|&node| widths[node]).fold(70.0, f64::max);
            for (place, &node) in row.iter().enumerate() {
                across[node] = pitch * (place as f64 - (row.len() - 1) as f64 / 2.0);
            }
        }
        rows.reverse();
    }
    across.into_iter().zip(levels).map(|(x, level)| [x, level as f64]).collect()
}
