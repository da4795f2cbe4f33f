//! How a rectangle of cells lies in a set of bits: row by row, `a1` first.

use super::bits::{Bits, with_bits};
use crate::action::{Action, GridMove};
use crate::cell::Cell;

/// A step from a cell to a neighbour, as rows down and columns right. Each is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(pub i8, pub i8);

/// Up the board.
pub const NORTH: Direction = Direction(-1, 0);
/// Down the board.
pub const SOUTH: Direction = Direction(1, 0);
/// To the left.
pub const WEST: Direction = Direction(0, -1);
/// To the right.
pub const EAST: Direction = Direction(0, 1);
/// The steps to the cells that share an edge.
pub const ORTHOGONAL: [Direction; 4] = [NORTH, WEST, EAST, SOUTH];
/// The steps within a row.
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

/// How the cells of a board are numbered in a set of [`Bits`], and the steps between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout<B> {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    /// Bits from one row to the next. It is 8 where that fits, since a word then flips and transposes
    /// in a few steps.
    pub(crate) stride: usize,
    pub(crate) all: B,
    pub(crate) first_column: B,
    last_column: B,
}

impl<B: Bits> Layout<B> {
    #[inline(never)]
    pub(crate) fn new(rows: usize, columns: usize) -> Layout<B> {
        let stride = if rows <= 8 && columns <= 8 { 8 } else { columns.max(1) };
        let each_row = |row: B| (0..rows).fold(B::default(), |set, _| set.shl(stride).or(&row));
        let all = if columns == 0 { B::default() } else { each_row(B::low(columns)) };
        let (first_column, last_column) = (each_row(B::bit(0)), each_row(B::bit(stride - 1)));
        Layout { rows, columns, stride, all, first_column, last_column }
    }

    /// The rows and the columns.
    #[inline]
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// The cell at `index`.
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell { row: index / self.stride, column: index % self.stride }
    }

    /// `made`, with its cells by name.
    #[inline(never)]
    pub(crate) fn action(&self, made: GridMove) -> Action {
        Action::OnGrid(made.map(|index| self.cell(index)))
    }

    /// The index of `cell`.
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
    // Only where it is inlined are the directions constants, and for WebAssembly the compiler would not do that.
    #[inline(always)]
    pub fn flood<const D: usize>(&self, seed: B, within: &B, directions: [Direction; D]) -> B {
        let mut reached = seed;
        loop {
            let grown = self.around(&reached, directions).and(within).or(&reached);
            if grown == reached {
                return reached;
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

    /// [`Layout::regions`] for cells that share an edge, where most regions are large.
    #[inline]
    pub(crate) fn large_regions(&self, cells: B, mut visit: impl FnMut(B)) {
        let (Some(mut cells), Some(joined)) =
            (cells.as_word(), self.before(&cells, EAST).and(&cells).as_word())
        else {
            return self.regions(cells, ORTHOGONAL, visit);
        };
        let stride = self.stride as u32;
        while cells != 0 {
            // A carry runs east to the end of a stretch in one step.
            let step = |reached: u64| {
                let grown = reached
                    | reached >> 1 & joined
                    | (reached.unbounded_shl(stride) | reached.unbounded_shr(stride)) & cells;
                grown | (grown & joined).wrapping_add(joined) ^ joined
            };
            // To take several steps too many costs less than a branch that is guessed wrong.
            let mut reached = step(step(cells & cells.wrapping_neg()));
            while let grown = step(reached)
                && grown != reached
            {
                reached = step(grown);
            }
            cells ^= reached;
            visit(B::from_word(reached));
        }
    }

    /// The cells from which each of `steps`, as rows down and columns right, stays on the board.
    #[inline(never)]
    pub(crate) fn with_room_for(&self, steps: &[(i32, i32)]) -> B {
        let span = |length: usize, along: fn(&(i32, i32)) -> i32| {
            let (least, most) =
                steps.iter().map(along).fold((0, 0), |(a, b), k| (k.min(a), k.max(b)));
            least.unsigned_abs() as usize..length.saturating_sub(most as usize)
        };
        let (rows, columns) = (span(self.rows, |step| step.0), span(self.columns, |step| step.1));
        if columns.is_empty() {
            return B::default();
        }
        let row = B::low(columns.len()).shl(columns.start);
        rows.fold(B::default(), |cells, place| cells.or(&row.shl(place * self.stride)))
    }

    /// How far an index moves in a step of so many rows and columns.
    pub(crate) fn offset(&self, (down, right): (i32, i32)) -> isize {
        down as isize * self.stride as isize + right as isize
    }

    /// The smallest rectangle that holds `cells`.
    #[inline]
    pub(crate) fn bounds(&self, cells: &B) -> Bounds {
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
    #[inline(never)]
    pub(crate) fn inside_frame(&self, cells: &B) -> Option<Bounds> {
        if B::IS_WORD && (self.stride == 8 || self.rows == 1) {
            return None;
        }
        let bounds @ Bounds { height, width, .. } = self.bounds(cells);
        let is_faster = !B::IS_WORD || height.max(width) <= 8 || height.min(width) == 1;
        (is_faster && (1..self.rows * self.columns).contains(&(height * width))).then_some(bounds)
    }

    /// A part at the top left of the board of one word that all parts of its shape share, if it fits and is not there.
    #[inline(never)]
    pub(crate) fn on_shared_word<const N: usize>(
        &self,
        sets: &[B; N],
    ) -> Option<(Layout<u64>, [u64; N])> {
        let bounds = self.bounds(&sets.iter().fold(B::default(), |all, set| all.or(set)));
        // A few shapes serve for all parts, so that they share their tables.
        let size = match (bounds.height, bounds.width) {
            (..=8, ..=8) => (8, 8),
            (height, width) if height * width > 64 => return None,
            (height, width) if height < width => (height, 64 / height),
            (_, width) => (64 / width, width),
        };
        let grid = (size != self.size()).then(|| Layout::<u64>::new(size.0, size.1))?;
        let bit = |index: usize| 1 << grid.index(self.cell(index - bounds.start));
        let sets = sets.each_ref().map(|set| set.members().map(bit).sum());
        Some((grid, sets))
    }

    /// This board and `sets` as words, if they are.
    pub(crate) fn as_word<const N: usize>(&self, sets: &[B; N]) -> Option<(Layout<u64>, [u64; N])> {
        let words = || sets.each_ref().map(|set| set.as_word().unwrap_or_default());
        B::IS_WORD.then(|| (Layout::new(self.rows, self.columns), words()))
    }

    /// The rectangle of the whole board.
    pub(crate) fn whole(&self) -> Bounds {
        Bounds { start: 0, height: self.rows, width: self.columns }
    }

    /// The index of each cell of `bounds`, row by row.
    pub(crate) fn rows_of(&self, bounds: Bounds) -> impl Iterator<Item = std::ops::Range<usize>> {
        let starts = (0..bounds.height).map(move |row| bounds.start + row * self.stride);
        starts.map(move |start| start..start + bounds.width)
    }

    /// `cells`, which lie in the first `height` rows, with those rows in reverse order.
    #[inline]
    pub(crate) fn flip_rows(&self, cells: &B, height: usize) -> B {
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
    pub(crate) fn half_turn(&self, cells: &B, height: usize, width: usize) -> B {
        cells.reversed((height - 1) * self.stride + width)
    }

    /// `cells` with rows and columns exchanged. The result must fit the board.
    #[inline]
    pub(crate) fn transpose(&self, cells: &B) -> B {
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
pub(crate) struct Bounds {
    pub start: usize,
    pub height: usize,
    pub width: usize,
}

/// Visits the cells of each region that `members` make, edge to edge. They are given row by row, with this many
/// `columns`.
pub fn regions_of(
    members: &[bool],
    columns: usize,
    visit: &mut dyn FnMut(&mut dyn Iterator<Item = Cell>),
) {
    let rows = members.len() / columns.max(1);
    with_bits!(rows.max(1) * columns.max(1), B => {
        let grid = Layout::<B>::new(rows, columns);
        let indices = grid.rows_of(grid.whole()).flatten().zip(members).filter(|(_, is_member)| **is_member);
        let cells = indices.fold(B::default(), |cells, (index, _)| cells.toggled(index));
        grid.regions(cells, ORTHOGONAL, |region| visit(&mut region.members().map(|index| grid.cell(index))));
    })
}
