//! What a census found.

use super::{Extent, Pairing, Stopped};

/// The table of a census of items of type `T` by a quantity of type `Q`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Census<T, Q> {
    /// Which pairs were taken.
    pub pairing: Pairing,
    /// How many there are, with those that a limit stopped.
    pub pairs: u64,
    /// The quantities of the pool's items, each once.
    pub quantities: Vec<Q>,
    /// The cells that some pair falls into, in order of their [`Cell::parts`].
    pub cells: Vec<Cell<T, Q>>,
    /// The pairs that fall into no cell, because a limit stopped them or one of their parts.
    pub stopped: Stopped,
    /// The first of those.
    pub first_stopped: Option<[T; 2]>,
}

/// The pairs whose parts have the same two quantities.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cell<T, Q> {
    /// The places of those two among [`Census::quantities`].
    pub parts: [usize; 2],
    /// A group for each result, starting with the one that has the smallest pair. There is at least one.
    pub groups: Vec<Group<T, Q>>,
}

/// The pairs of one cell that have one result.
#[derive(Clone, Debug)]
pub struct Group<T, Q> {
    /// The quantity of each of the pairs when it is combined.
    pub result: Q,
    /// How many pairs there are.
    pub count: u64,
    /// The smallest of them.
    pub smallest: [T; 2],
    /// That pair's extent, and its index.
    pub(super) rank: (Extent, u64),
}

impl<T, Q> Cell<T, Q> {
    /// Whether all its pairs have one result.
    pub fn is_settled(&self) -> bool {
        self.groups.len() == 1
    }

    /// How many pairs fall into it.
    pub fn pairs(&self) -> u64 {
        self.groups.iter().map(|group| group.count).sum()
    }
}

impl<T, Q: PartialEq> Census<T, Q> {
    /// The cell of the pairs whose parts have these quantities, if there are any.
    pub fn cell(&self, first: &Q, second: &Q) -> Option<&Cell<T, Q>> {
        let place = |quantity| self.quantities.iter().position(|other| other == quantity);
        let parts = self.pairing.cell([place(first)?, place(second)?]);
        Some(&self.cells[self.cells.binary_search_by_key(&parts, |cell| cell.parts).ok()?])
    }

    /// The cells in which the parts do not decide the whole.
    pub fn unsettled(&self) -> impl Iterator<Item = &Cell<T, Q>> {
        self.cells.iter().filter(|cell| !cell.is_settled())
    }

    /// The smallest two pairs that share a cell but not a result: those for which the larger of the two is smallest.
    pub fn counterexample(&self) -> Option<[&Group<T, Q>; 2]> {
        let disagreements = self.unsettled().map(|cell| [&cell.groups[0], &cell.groups[1]]);
        disagreements.min_by_key(|[smaller, larger]| (larger.rank.0, smaller.rank))
    }
}
