//! How a rectangle of cells lies in a set of bits: row by row, `a1` first.

use super::bits::Bits;
use std::fmt;

/// A step from a cell to a neighbour, as rows down and columns right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(pub i8, pub i8);

pub const NORTH: Direction = Direction(-1, 0);
pub const SOUTH: Direction = Direction(1, 0);
pub const WEST: Direction = Direction(0, -1);
pub const EAST: Direction = Direction(0, 1);
pub const ORTHOGONAL: [Direction; 4] = [NORTH, WEST, EAST, SOUTH];
pub const ALONG_ROWS: [Direction; 2] = [WEST, EAST];
/// The steps of a king, and the lines of a queen.
pub const KINGS: [Direction; 8] = [
    Direction(-1, -1),
    NORTH,
    Direction(-1, 1),
    WEST,
    EAST,
    Direction(1, -1),
    SOUTH,
    Direction(1, 1),
];

/// The name of a cell: its column's letters and its row's number.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub row: usize,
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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout<B> {
    pub rows: usize,
    pub columns: usize,
    /// Bits from one row to the next. It is 8 where that fits, since a word then flips and transposes
    /// in a few steps.
    pub stride: usize,
    pub all: B,
    pub first_column: B,
    last_column: B,
}

impl<B: Bits> Layout<B> {
    pub fn new(rows: usize, columns: usize) -> Layout<B> {
        let stride = if rows <= 8 && columns <= 8 { 8 } else { columns.max(1) };
        let each_row = |row: B| (0..rows).fold(B::default(), |set, _| set.shl(stride).or(&row));
        let all = if columns == 0 { B::default() } else { each_row(B::low(columns)) };
        let (first_column, last_column) = (each_row(B::bit(0)), each_row(B::bit(stride - 1)));
        Layout { rows, columns, stride, all, first_column, last_column }
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell { row: index / self.stride, column: index % self.stride }
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.stride + cell.column
    }

    /// The index one step from `index`. The caller knows that there is a cell there.
    #[inline]
    pub fn next(&self, index: usize, Direction(down, right): Direction) -> usize {
        index.wrapping_add_signed(isize::from(down) * self.stride as isize + isize::from(right))
    }

    /// Each of `cells` moved one step. Cells that leave the board may linger beyond its edge, but
    /// never wrap round.
    #[inline]
    pub fn shift(&self, cells: &B, Direction(down, right): Direction) -> B {
        let moved = match right {
            0 => cells.clone(),
            1 => cells.without(&self.last_column).shl(1),
            _ => cells.without(&self.first_column).shr(1),
        };
        match down {
            0 => moved,
            1 => moved.shl(self.stride),
            _ => moved.shr(self.stride),
        }
    }

    /// The cells whose neighbour in `direction` is one of `cells`.
    #[inline]
    pub fn before(&self, cells: &B, Direction(down, right): Direction) -> B {
        self.shift(cells, Direction(-down, -right))
    }

    /// The cells of `open` in an unbroken line from `from`, nearest first.
    #[inline]
    pub fn ray(&self, from: usize, direction: Direction, open: &B) -> impl Iterator<Item = usize> {
        let step = move |&cell: &usize| self.shift(&B::bit(cell), direction).and(open).first();
        std::iter::successors(step(&from), step)
    }

    /// The cells one step from any of `cells`.
    #[inline]
    pub fn around<const D: usize>(&self, cells: &B, directions: [Direction; D]) -> B {
        directions
            .iter()
            .fold(B::default(), |all, &direction| all.or(&self.shift(cells, direction)))
    }

    /// The cells of `within` that steps in `directions` reach from `seed`.
    #[inline]
    pub fn flood<const D: usize>(&self, seed: B, within: &B, directions: [Direction; D]) -> B {
        let mut reached = seed;
        loop {
            let grown = self.around(&reached, directions).and(within).or(&reached);
            if grown == reached {
                return reached;
            }
            if !B::IS_WORD {
                crate::base::limits::poll();
            }
            reached = grown;
        }
    }

    /// Visits each connected region of `cells`.
    #[inline]
    pub fn regions<const D: usize>(
        &self,
        mut cells: B,
        directions: [Direction; D],
        mut visit: impl FnMut(B),
    ) {
        while let Some(first) = cells.first() {
            let region = self.flood(B::bit(first), &cells, directions);
            cells = cells.xor(&region);
            visit(region);
        }
    }

    /// The smallest rectangle that holds `cells`.
    #[inline]
    pub fn bounds(&self, cells: &B) -> Bounds {
        let Some(first) = cells.first() else { return Bounds::default() };
        if self.rows == 1 {
            return Bounds { start: first, height: 1, width: cells.span() - first };
        }
        if let Some(word) = cells.as_word().filter(|_| self.stride == 8) {
            let columns = [32, 16, 8].iter().fold(word, |word, shift| word | word >> shift) & 0xff;
            let (top, left) = (first / 8, columns.trailing_zeros() as usize);
            return Bounds {
                start: 8 * top + left,
                height: word.span().div_ceil(8) - top,
                width: columns.span() - left,
            };
        }
        let (mut rest, mut top, mut height, mut columns) = (cells.clone(), 0, 0, B::default());
        let row = B::low(self.stride);
        while !rest.is_empty() {
            columns = columns.or(&rest.and(&row));
            *(if columns.is_empty() { &mut top } else { &mut height }) += 1;
            rest = rest.shr(self.stride);
        }
        let left = columns.first().unwrap_or_default();
        Bounds { start: top * self.stride + left, height, width: columns.span() - left }
    }

    /// The smallest rectangle that holds `cells`, if a board of just that size is faster than this one. A word is
    /// at its fastest with rows of 8 bits, or with one row.
    #[inline]
    pub fn inside_frame(&self, cells: &B) -> Option<Bounds> {
        if B::IS_WORD && (self.stride == 8 || self.rows == 1) {
            return None;
        }
        let bounds @ Bounds { height, width, .. } = self.bounds(cells);
        let is_faster = !B::IS_WORD || height.max(width) <= 8 || height.min(width) == 1;
        (is_faster && (1..self.rows * self.columns).contains(&(height * width))).then_some(bounds)
    }

    /// The rectangle of the whole board.
    pub fn whole(&self) -> Bounds {
        Bounds { start: 0, height: self.rows, width: self.columns }
    }

    /// The index of each cell of `bounds`, row by row.
    pub fn rows_of(&self, bounds: Bounds) -> impl Iterator<Item = std::ops::Range<usize>> {
        let starts = (0..bounds.height).map(move |row| bounds.start + row * self.stride);
        starts.map(move |start| start..start + bounds.width)
    }

    /// `cells`, which lie in the first `height` rows, with those rows in reverse order.
    #[inline]
    pub fn flip_rows(&self, cells: &B, height: usize) -> B {
        if let Some(word) = cells.as_word().filter(|_| self.stride == 8) {
            return B::from_word(Bits::shr(&word.swap_bytes(), 64 - 8 * height));
        }
        let row = B::low(self.stride);
        (0..height).fold(B::default(), |set, r| {
            set.shl(self.stride).or(&cells.shr(r * self.stride).and(&row))
        })
    }

    /// `cells`, which lie in a rectangle of this size at the top left, given a half turn in it.
    #[inline]
    pub fn half_turn(&self, cells: &B, height: usize, width: usize) -> B {
        cells.reversed((height - 1) * self.stride + width)
    }

    /// `cells` with rows and columns exchanged. The result must fit the board.
    #[inline]
    pub fn transpose(&self, cells: &B) -> B {
        if let Some(word) = cells.as_word().filter(|_| self.stride == 8) {
            // Exchange the off-diagonal corners of blocks of 8, then of 4, then of 2.
            let swaps = [
                (28, 0x0000_0000_f0f0_f0f0),
                (14, 0x0000_cccc_0000_cccc),
                (7, 0x00aa_00aa_00aa_00aa),
            ];
            return B::from_word(swaps.iter().fold(word, |word, &(shift, mask): &(u32, u64)| {
                let moved = (word ^ word >> shift) & mask;
                word ^ moved ^ moved << shift
            }));
        }
        let mirror = |index| self.cell(index).column * self.stride + self.cell(index).row;
        cells.members().fold(B::default(), |set, index| set.toggled(mirror(index)))
    }
}

/// A rectangle of cells: the index of its top left corner, and its size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    pub start: usize,
    pub height: usize,
    pub width: usize,
}
