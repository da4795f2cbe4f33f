//! Which spots of a board a move touches.

use super::graphs::edge_name;
use super::heaps::counter_name;
use uptimal::internal::{Picture, Square, Tiling, cell_name};
use uptimal::{Move, Natural};

/// How a move is pointed at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gesture {
    /// Each lists spots in an order in which they may be clicked.
    pub ways: Vec<Vec<String>>,
    /// Whether its spots are marked one by one, and not as a path.
    pub(crate) is_scattered: bool,
}

/// `picture` is that of the part before the move.
pub fn gesture(picture: &Picture, made: &Move) -> Gesture {
    let words = || made.label().split(|c: char| !c.is_ascii_alphanumeric());
    let numbers = || words().filter_map(|word| word.parse::<usize>().ok()).collect::<Vec<_>>();
    let only = |way: Vec<String>| Gesture {
        ways: Vec::from_iter(Some(way).filter(|way| !way.is_empty())),
        is_scattered: false,
    };
    match picture {
        Picture::Heaps(sizes) => {
            Gesture { ways: in_heaps(sizes, made).unwrap_or_default(), is_scattered: true }
        }
        Picture::Graph { .. } => only(match numbers()[..] {
            [a, b] => vec![edge_name([a, b])],
            _ => numbers().iter().map(usize::to_string).collect(),
        }),
        Picture::Grid { tiling: Tiling::Numbered, .. } => {
            only(numbers().iter().map(usize::to_string).collect())
        }
        Picture::Grid { columns, squares, .. } => {
            let cells: Vec<usize> = words().filter_map(|word| cell(word, *columns)).collect();
            let mut gesture = only(
                cells.iter().map(|index| cell_name(index / columns, index % columns)).collect(),
            );
            // A domino can be laid from either end.
            if cells.len() == 2
                && cells.iter().all(|&index| squares.get(index) == Some(&Square::Empty))
            {
                gesture.ways.push(gesture.ways[0].iter().rev().cloned().collect());
            }
            gesture
        }
        _ => Gesture::default(),
    }
}

/// The index of the cell that `word` names, such as `b3`.
fn cell(word: &str, columns: usize) -> Option<usize> {
    let (letters, row) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let column = (0..columns).find(|&column| super::grids::column_name(column) == letters)?;
    Some(row.parse::<usize>().ok()?.checked_sub(1)? * columns + column)
}

/// A click on a counter takes it with those above it, or else splits the heap there.
fn in_heaps(sizes: &[Natural], made: &Move) -> Option<Vec<Vec<String>>> {
    let label = made.label().split(',').next()?;
    let (label, which) = label.split_once(" (heap ").map_or((label, None), |(label, which)| {
        (label, which.trim_end_matches(')').parse::<usize>().ok())
    });
    if let Some((size, left)) = label
        .split_once(" to ")
        .and_then(|(size, left)| Some((size.parse::<Natural>().ok()?, left)))
    {
        let heap = which.map_or_else(
            || sizes.iter().position(|other| *other == size),
            |which| which.checked_sub(1),
        )?;
        let mut ways: Vec<_> = left
            .split(" + ")
            .filter_map(|left| left.parse().ok())
            .map(|left| vec![counter_name(sizes, heap, &left)])
            .collect();
        ways.dedup();
        return Some(ways);
    }
    let Picture::Heaps(after) = uptimal::internal::picture(made.after())? else { return None };
    let changed =
        (0..sizes.len()).filter(|&heap| after.len() == sizes.len() && after[heap] != sizes[heap]);
    let way: Vec<String> = changed.map(|heap| counter_name(sizes, heap, &after[heap])).collect();
    let mut ways = vec![way.clone(), way.into_iter().rev().collect()];
    ways.dedup();
    ways.retain(|way| !way.is_empty());
    Some(ways)
}
