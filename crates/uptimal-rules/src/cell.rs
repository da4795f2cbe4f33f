//! The cells of a grid, and their names.

use std::fmt;

/// A cell of a grid. It displays as its column's letters and its row's number, so the top left one is `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// Counted from 0 at the top.
    pub row: usize,
    /// Counted from 0 at the left.
    pub column: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Columns run a to z, then aa, ab and so on, as in a spreadsheet.
        let places =
            std::iter::successors(Some(self.column), |column| (column / 26).checked_sub(1));
        let letters: Vec<char> =
            places.map(|column| char::from(b'a' + (column % 26) as u8)).collect();
        write!(f, "{}{}", letters.iter().rev().collect::<String>(), self.row + 1)
    }
}
