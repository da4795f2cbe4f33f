//! Finding a pattern everywhere on a board at once, and making its moves.
//!
//! Each symbol has a *code* from 1 up, and a cell that is out of play has the code 0. A position is `N` sets of cells,
//! called *planes*, one for each bit of the codes. `K` is 2 to the power `N`.

use super::pattern::{Pattern, Spot, WALL};
use crate::boards::bits::Bits;
use crate::boards::layout::Layout;

/// The code of `symbol`, which is one of `symbols` or a wall.
pub fn code(symbols: &[char], symbol: char) -> usize {
    symbols.iter().position(|&known| known == symbol).map_or(0, |place| place + 1)
}

/// For each code, those of `cells` that have it.
#[inline(always)]
pub fn decoded<B: Bits, const N: usize, const K: usize>(cells: &B, planes: &[B; N]) -> [B; K] {
    let mut sets: [B; K] = std::array::from_fn(|_| B::default());
    sets[0] = cells.clone();
    for (bit, plane) in planes.iter().enumerate() {
        for code in 0..1 << bit {
            sets[code | 1 << bit] = sets[code].and(plane);
            sets[code] = sets[code].without(plane);
        }
    }
    sets
}

/// Adds `cells` to the planes of the bits of `code`.
#[inline(always)]
pub fn encode<B: Bits, const N: usize>(planes: &mut [B; N], cells: &B, code: usize) {
    for (bit, plane) in planes.iter_mut().enumerate() {
        if code >> bit & 1 == 1 {
            *plane = plane.or(cells);
        }
    }
}

/// A symbol's code, and how far its cell's index is past that of the anchor.
#[derive(Clone, Copy)]
pub struct Placed {
    code: u8,
    offset: u16,
}

impl Placed {
    /// The code and the offset. Each is below its bound already, but the remainders let the compiler see that.
    #[inline(always)]
    pub fn parts<B: Bits, const K: usize>(self) -> (usize, usize) {
        (usize::from(self.code) % K, usize::from(self.offset) % B::CAPACITY)
    }

    /// The cell of `spot`, which must be one in play of a pattern that fits the board, with `symbol` in it.
    pub fn new<B: Bits>(grid: &Layout<B>, symbols: &[char], spot: &Spot, symbol: char) -> Placed {
        let offset =
            grid.offset(spot.step).try_into().expect("the anchor is the first cell in play");
        Placed { code: code(symbols, symbol) as u8, offset }
    }
}

/// Cells in groups of three, which is enough for most patterns, so that the loop over one group is unrolled.
pub type Threes = Box<[[Placed; 3]]>;

/// The last cell is repeated to fill its group. To test or to write it again does no harm.
pub fn in_threes(cells: Vec<Placed>) -> Threes {
    cells
        .chunks(3)
        .map(|group| std::array::from_fn(|place| group[place.min(group.len() - 1)]))
        .collect()
}

/// A step from a cell to another, on one board.
pub struct Step<B> {
    /// The cells from which it stays on the board.
    from: B,
    /// It adds the first of these to an index, and takes away the second.
    shifts: [usize; 2],
}

impl<B: Bits> Step<B> {
    pub fn new(grid: &Layout<B>, step: (i32, i32)) -> Step<B> {
        let offset = grid.offset(step);
        Step {
            from: grid.with_room_for(&[step]),
            shifts: [offset.max(0), -offset.min(0)].map(|by| by as usize),
        }
    }

    /// Where it takes `cells`.
    #[inline(always)]
    pub fn after(&self, cells: &B) -> B {
        cells.and(&self.from).shl(self.shifts[0]).shr(self.shifts[1])
    }

    /// How far apart the indices of its ends are, and the lower end of the step from each of `cells`.
    #[inline(always)]
    pub fn lower_ends(&self, cells: &B) -> (usize, B) {
        (self.shifts[0] + self.shifts[1], cells.shr(self.shifts[1]))
    }

    /// The cells that it takes to any of `cells`.
    #[inline(always)]
    pub fn before(&self, cells: &B) -> B {
        cells.shl(self.shifts[1]).shr(self.shifts[0]).and(&self.from)
    }
}

/// One pattern on one board.
pub struct Matcher<B, const N: usize> {
    pub pattern: Pattern,
    /// The cells on which the anchor leaves room for the rest.
    anchors: B,
    needs: Threes,
    /// From the anchor to each cell that must be a wall.
    walls: Box<[Step<B>]>,
    /// What a move changes in each plane, if its anchor is the first cell.
    flips: [B; N],
}

impl<B: Bits, const N: usize> Matcher<B, N> {
    /// `pattern` on `grid`, if it fits anywhere.
    #[inline(never)]
    pub fn new(grid: &Layout<B>, symbols: &[char], pattern: &Pattern) -> Option<Self> {
        let steps: Vec<_> = pattern.in_play().map(|spot| spot.step).collect();
        let anchors = Some(grid.with_room_for(&steps)).filter(|anchors| !anchors.is_empty())?;
        let mut flips = std::array::from_fn(|_| B::default());
        for spot in pattern.changes() {
            let [old, new] =
                [spot.before, spot.after].map(|symbol| Placed::new(grid, symbols, spot, symbol));
            encode(&mut flips, &B::bit(old.offset.into()), (old.code ^ new.code).into());
        }
        let walls = pattern.spots().iter().filter(|spot| spot.before == WALL);
        Some(Matcher {
            pattern: pattern.clone(),
            anchors,
            needs: in_threes(
                pattern
                    .in_play()
                    .map(|spot| Placed::new(grid, symbols, spot, spot.before))
                    .collect(),
            ),
            walls: walls.map(|spot| Step::new(grid, spot.step)).collect(),
            flips,
        })
    }

    /// The anchors at which each cell of the pattern is in the set of its symbol. The sets may overlap.
    #[inline(always)]
    pub fn matches<const K: usize>(&self, grid: &Layout<B>, sets: &[B; K]) -> B {
        let mut found = self.anchors.clone();
        for needs in &self.needs {
            for (code, offset) in needs.map(Placed::parts::<B, K>) {
                found = found.and(&sets[code].shr(offset));
            }
            if !B::IS_WORD && found.is_empty() {
                break;
            }
        }
        for wall in &self.walls {
            found = found.without(&wall.before(&grid.all.without(&sets[0])));
        }
        found
    }

    /// `at` after the move with its anchor at this index.
    #[inline(always)]
    pub fn applied(&self, at: &[B; N], anchor: usize) -> [B; N] {
        std::array::from_fn(|plane| at[plane].xor(&self.flips[plane].shl(anchor % B::CAPACITY)))
    }
}
