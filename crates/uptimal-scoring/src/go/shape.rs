//! Open points as bitboards, with all that matters of the immortal stones round them.

use super::board::{Go, Point};
use uptimal_rules::Cell;
use uptimal_values::Player;

/// The most points in the least rectangle round a region, with one more column.
pub const MAX_SPAN: usize = 128;

/// Some regions, or what play has left of them. Rows are `stride` bits apart, with a spare bit between them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    /// The empty points and the mortal stones.
    cells: u128,
    stones: [u128; 2],
    /// The cells that lie beside each player's immortal stones.
    touch: [u128; 2],
    stride: u32,
}

/// A move.
pub struct Play {
    pub bit: u32,
    /// The points that Left gains in prisoners.
    pub prisoners: i64,
    /// Whether it captures with a stone that stays mortal. Every cycle has such a move by each player.
    pub may_repeat: bool,
    pub after: Shape,
}

/// Where a shape lies on its board.
#[derive(Clone, Copy)]
pub struct Frame {
    corner: Cell,
    stride: usize,
}

impl Frame {
    pub fn cell(self, bit: u32) -> Cell {
        let (row, column) = (bit as usize / self.stride, bit as usize % self.stride);
        Cell { row: self.corner.row + row, column: self.corner.column + column }
    }
}

fn bits(mut set: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(bit)
    })
}

impl Shape {
    /// The region of `go` that has these points, unless it is too wide.
    pub fn of(go: &Go, area: &[usize]) -> Option<(Shape, Frame)> {
        let columns = || area.iter().map(|&index| go.cell(index).column);
        let corner = Cell { row: go.cell(area[0]).row, column: columns().min()? };
        let stride = columns().max()? - corner.column + 2;
        let rows = go.cell(*area.last()?).row - corner.row + 1;
        (rows * stride <= MAX_SPAN && stride < MAX_SPAN).then_some(())?;
        let set = |test: &dyn Fn(usize) -> bool| {
            let cells = area.iter().filter(|&&index| test(index)).map(|&index| go.cell(index));
            cells
                .map(|cell| 1 << ((cell.row - corner.row) * stride + cell.column - corner.column))
                .sum()
        };
        let shape = Shape {
            cells: set(&|_| true),
            stones: Player::BOTH.map(|by| set(&|index| go.points[index] == Point::Mortal(by))),
            touch: Player::BOTH.map(|by| set(&|index| go.touches(&[index], Point::Immortal(by)))),
            stride: stride as u32,
        };
        Some((shape, Frame { corner, stride }))
    }

    fn empty(&self) -> u128 {
        self.cells & !self.stones[0] & !self.stones[1]
    }

    #[inline]
    fn beside(&self, set: u128) -> u128 {
        (set << 1 | set >> 1 | set << self.stride | set >> self.stride) & self.cells
    }

    #[inline]
    fn flood(&self, mut set: u128, within: u128) -> u128 {
        loop {
            match set | self.beside(set) & within {
                grown if grown == set => return set,
                grown => set = grown,
            }
        }
    }

    fn within(&self, cells: u128) -> Shape {
        let [stones, touch] = [self.stones, self.touch].map(|sets| sets.map(|set| set & cells));
        Shape { cells, stones, touch, stride: self.stride }
    }

    /// These regions together with `other`, which is in the same frame.
    pub fn with(&self, other: &Shape) -> Shape {
        let join = |a: [u128; 2], b: [u128; 2]| [a[0] | b[0], a[1] | b[1]];
        let (stones, touch) = (join(self.stones, other.stones), join(self.touch, other.touch));
        Shape { cells: self.cells | other.cells, stones, touch, stride: self.stride }
    }

    /// No region, in the same frame.
    pub fn nothing(&self) -> Shape {
        self.within(0)
    }

    /// The same at the first bit, so that it equals its translates.
    pub fn normal(&self) -> Shape {
        let shift = self.cells.trailing_zeros() % 128;
        let [stones, touch] = [self.stones, self.touch].map(|sets| sets.map(|set| set >> shift));
        Shape { cells: self.cells >> shift, stones, touch, stride: self.stride }
    }

    /// Visits each region that is no territory, and gives Left's points in the others less Right's.
    #[inline]
    pub fn split(&self, mut visit: impl FnMut(Shape)) -> i64 {
        let (mut rest, mut points) = (self.cells, 0);
        while rest != 0 {
            let region = self.within(self.flood(rest & rest.wrapping_neg(), rest));
            rest ^= region.cells;
            let worth = |dead: u128| i64::from(region.empty().count_ones() + 2 * dead.count_ones());
            match region.touch.map(|cells| cells != 0) {
                [true, false] => points += worth(region.stones[1]),
                [false, true] => points -= worth(region.stones[0]),
                _ => visit(region),
            }
        }
        points
    }

    /// Every move of `by`, whether or not it retakes a ko.
    pub fn plays(&self, by: Player) -> impl Iterator<Item = Play> {
        let (own, other) = (by.index(), by.opponent().index());
        bits(self.empty()).filter_map(move |bit| {
            let (mut after, stone) = (*self, 1 << bit);
            after.stones[own] |= stone;
            let (empty, enemies) = (after.empty(), self.stones[other]);
            let groups =
                bits(self.beside(stone) & enemies).map(|bit| self.flood(1 << bit, enemies));
            let taken =
                groups.filter(|&group| self.beside(group) & empty == 0).fold(0, |a, b| a | b);
            after.stones[other] ^= taken;
            let (group, is_mortal) =
                (self.flood(stone, after.stones[own]), stone & self.touch[own] == 0);
            if !is_mortal {
                after.touch[own] |= self.beside(group);
                after = after.within(self.cells & !group);
            }
            let prisoners = by.view(i64::from(taken.count_ones()));
            (!is_mortal || self.beside(group) & after.empty() != 0).then_some(Play {
                bit,
                prisoners,
                may_repeat: is_mortal && taken != 0,
                after,
            })
        })
    }
}
