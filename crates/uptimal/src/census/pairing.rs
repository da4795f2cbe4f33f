//! The pairs of a pool, each with an index.

/// Which pairs of a pool are taken. An item is always paired with itself too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// Each pair once, for an operation in which order does not matter. A census gives a pair in the order of its
    /// cell.
    Commutative,
    /// Each pair once, with the earlier item of the pool first. A census gives a pair in that order.
    Forward,
    /// Each pair in both orders, which a census files in different cells.
    Ordered,
}

impl Pairing {
    /// How many pairs a pool of `items` has.
    pub fn count(self, items: u64) -> u128 {
        let items = u128::from(items);
        if self == Pairing::Ordered { items * items } else { items * (items + 1) / 2 }
    }

    /// The places in the pool of the pair at `index`, which is below their [count](Pairing::count).
    ///
    /// ```
    /// use uptimal::census::Pairing;
    ///
    /// assert_eq!([0, 1, 2].map(|index| Pairing::Forward.places(2, index)), [[0, 0], [0, 1], [1, 1]]);
    /// ```
    pub fn places(self, items: u64, index: u64) -> [u64; 2] {
        if self == Pairing::Ordered {
            return [index / items, index % items];
        }
        // Counted from the end, the rows of the triangle have lengths 1, 2, 3 and so on.
        let back = self.count(items) - 1 - u128::from(index);
        let row = ((8 * back + 1).isqrt() - 1) / 2;
        [row, back - row * (row + 1) / 2].map(|back| items - 1 - back as u64)
    }

    /// The cell of a pair whose parts have the quantities at these places.
    pub(super) fn cell(self, [a, b]: [usize; 2]) -> [usize; 2] {
        if self == Pairing::Ordered { [a, b] } else { [a.min(b), a.max(b)] }
    }
}
