//! Which coins each string joins, on a board and in chains and loops.

use uptimal_rules::Cell;

/// The coins that a string joins.
pub type Ends = [usize; 2];
/// The end of a string that is at no coin.
pub const GROUND: usize = usize::MAX;

/// How the coins lie.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// So many rows and columns of boxes.
    Board(usize, usize),
    /// Chains of these lengths, and loops of those.
    Chains(Vec<usize>, Vec<usize>),
}

impl Layout {
    /// How many coins there are.
    pub fn coins(&self) -> usize {
        match self {
            Layout::Board(rows, columns) => rows * columns,
            Layout::Chains(chains, loops) => chains.iter().chain(loops).sum(),
        }
    }

    /// The dots at the ends of a line. The lines across come first, row by row, and then those down.
    pub fn dots(&self, string: usize) -> Option<[Cell; 2]> {
        let &Layout::Board(rows, columns) = self else { return None };
        let (place, width, down) = match string.checked_sub((rows + 1) * columns) {
            None => (string, columns, 0),
            Some(place) => (place, columns + 1, 1),
        };
        let (row, column) = (place / width, place % width);
        Some([Cell { row, column }, Cell { row: row + down, column: column + 1 - down }])
    }

    pub fn ends(&self) -> Vec<Ends> {
        let mut ends = Vec::new();
        match self {
            &Layout::Board(rows, columns) => {
                let coin = |row: usize, column: usize| {
                    if row < rows && column < columns { row * columns + column } else { GROUND }
                };
                for string in 0..2 * rows * columns + rows + columns {
                    let [Cell { row, column }, to] = self.dots(string).expect("it is a board");
                    let before = match to.row == row {
                        true => coin(row.wrapping_sub(1), column),
                        false => coin(row, column.wrapping_sub(1)),
                    };
                    ends.push([before, coin(row, column)]);
                }
            }
            Layout::Chains(chains, loops) => {
                let mut first = 0;
                for (place, &length) in chains.iter().chain(loops).enumerate() {
                    let last = first + length - 1;
                    let is_chain = place < chains.len();
                    ends.extend(is_chain.then_some([GROUND, first]));
                    ends.extend((first..last).map(|coin| [coin, coin + 1]));
                    ends.push([last, if is_chain { GROUND } else { first }]);
                    first = last + 1;
                }
            }
        }
        ends
    }

    /// Where each coin goes in each reflection and turn of the board.
    pub fn symmetries(&self) -> Vec<Vec<usize>> {
        let &Layout::Board(rows, columns) = self else { return Vec::new() };
        let image = |turn: usize, coin: usize| {
            let (row, column) = (coin / columns, coin % columns);
            let row = if turn & 1 == 0 { row } else { rows - 1 - row };
            let column = if turn & 2 == 0 { column } else { columns - 1 - column };
            if turn & 4 == 0 { row * columns + column } else { column * columns + row }
        };
        let turns = 1..if rows == columns { 8 } else { 4 };
        turns.map(|turn| (0..rows * columns).map(|coin| image(turn, coin)).collect()).collect()
    }
}
