//! Which spots of a board a move touches.

use super::graphs::edge_name;
use super::heaps::counter_name;
use uptimal::grid::GridMove;
use uptimal::picture::Picture;
use uptimal::{Action, Move, Natural};

/// How a move is pointed at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gesture {
    /// Each lists spots in an order in which they may be clicked.
    pub ways: Vec<Vec<String>>,
    /// The places of the heaps that it changes. Their spots are marked one by one, and not as a path.
    pub heaps: Vec<usize>,
}

/// `picture` is that of the part before the move.
pub fn gesture(picture: &Picture, made: &Move) -> Gesture {
    if let Picture::Heaps(sizes) = picture {
        in_heaps(sizes, made)
    } else {
        pointing(made.action())
    }
}

/// The same on any board but one of heaps.
pub fn pointing(action: &Action) -> Gesture {
    let only = |way: Vec<String>| Gesture { ways: vec![way], ..Gesture::default() };
    match action {
        // A domino can be laid from either end.
        Action::OnGrid(GridMove::Cover(a, b)) => in_any_order(names([a, b])),
        Action::Rewrite(_) => in_any_order(names(action.cells())),
        Action::Pick(picked) => in_any_order(names(picked.iter().map(|one| one.0))),
        Action::OnGrid(on_grid) => only(names(on_grid.cells())),
        Action::Vertex(vertex) => only(names([vertex])),
        Action::Edge(ends, _) => only(vec![edge_name(*ends)]),
        Action::Number(number) => only(names([number])),
        // A coin goes from one numbered square to another.
        Action::OnHeap(coin) => only(names([&coin.size].into_iter().chain(&coin.left))),
        _ => Gesture::default(),
    }
}

fn names(spots: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    spots.into_iter().map(|spot| spot.to_string()).collect()
}

/// A few spots may be clicked in any order, and more from either end.
fn in_any_order(spots: Vec<String>) -> Gesture {
    fn orders(spots: &[String]) -> Vec<Vec<String>> {
        let from = |first: usize| {
            let others = orders(&[&spots[..first], &spots[first + 1..]].concat());
            others.into_iter().map(move |others| [&spots[first..=first], &others].concat())
        };
        if spots.is_empty() { vec![Vec::new()] } else { (0..spots.len()).flat_map(from).collect() }
    }
    let ways = if (1..=4).contains(&spots.len()) { orders(&spots) } else { both_ways(spots) };
    Gesture { ways, ..Gesture::default() }
}

fn both_ways(way: Vec<String>) -> Vec<Vec<String>> {
    let mut ways = vec![way.clone(), way.into_iter().rev().collect()];
    ways.dedup();
    ways.retain(|way| !way.is_empty());
    ways
}

/// A click on a counter takes it with those above it, or else splits the heap there.
fn in_heaps(sizes: &[Natural], made: &Move) -> Gesture {
    if let Action::OnHeap(on_heap) = made.action()
        && sizes.get(on_heap.place) == Some(&on_heap.size)
    {
        let nothing = [Natural::ZERO];
        let left = if on_heap.left.is_empty() { &nothing[..] } else { &on_heap.left };
        let mut ways: Vec<_> =
            left.iter().map(|left| vec![counter_name(sizes, on_heap.place, left)]).collect();
        ways.dedup();
        return Gesture { ways, heaps: vec![on_heap.place] };
    }
    // Any other move is pointed at in each heap that it changes.
    match made.after().picture() {
        Some(Picture::Heaps(after)) if after.len() == sizes.len() => {
            let heaps: Vec<usize> =
                (0..sizes.len()).filter(|&heap| after[heap] != sizes[heap]).collect();
            let way = heaps.iter().map(|&heap| counter_name(sizes, heap, &after[heap])).collect();
            Gesture { ways: both_ways(way), heaps }
        }
        _ => Gesture::default(),
    }
}
