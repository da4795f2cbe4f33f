//! Cram: either player places a domino either way on empty cells.

use super::domineering::{Domineering, dominoes, place};
use crate::action::GridMove;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet};
use crate::boards::layout::{EAST, Layout, NORTH, ORTHOGONAL, SOUTH, WEST};
use crate::boards::symmetry::Symmetry;
use crate::boards::text::Grid;
use crate::entry::{Entry, Section};
use crate::ruleset::Position;
use crate::{Cell, boards};
use uptimal_values::{Game, Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "cram",
    title: "Cram",
    rules: "Cram: either player places a domino either way.",
    plainly: "Lay a domino on two empty squares, upright or sideways. Dominoes may not overlap.",
    opening: &["\".....|.....|.....|.....\""],
    examples: &[("cram(3, 6)", "*4")],
    mcgs: &[Section { is_impartial_version: true, ..Section::named("domineering") }],
    ..Entry::on_grid(alphabet::<Cram, _, _>, |given| cram(given.board()?))
}];

/// A Cram position, with `.` for an empty cell and `#` for a blocked one.
pub fn cram(board: Grid) -> Result<Position> {
    boards::position(Cram, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Cram;

impl GridRules<1> for Cram {
    const SYMBOLS: [char; 1] = ['.'];
    const SYMMETRY: Symmetry = Symmetry::Square;
    const MAY_LOOP: bool = false;
    const IS_IMPARTIAL: bool = true;

    fn name(&self) -> &'static str {
        "cram"
    }

    fn start(&self, _: (usize, usize), _: Cell) -> Option<char> {
        Some('.')
    }

    #[inline]
    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 1],
        _: Player,
        mut visit: impl FnMut(GridMove, [B; 1]),
    ) {
        Player::BOTH.into_iter().for_each(|way| Domineering.moves(grid, at, way, &mut visit));
    }

    /// A *hub* is a cell with a dead end beside it. A cell that touches only hubs is dropped, if each has another dead
    /// end: a domino on it and a hub strands that dead end, so it leaves the same game as a domino on the hub and the
    /// dead end does. That drops all but one of a hub's dead ends too.
    #[inline]
    fn parts<B: Bits>(&self, grid: &Layout<B>, [mut empty]: [B; 1], visit: impl FnMut([B; 1])) {
        let [a, b, c, d] = ORTHOGONAL.map(|direction| grid.before(&empty, direction));
        let several = a.or(&b).and(&c.or(&d)).or(&a.and(&b)).or(&c.and(&d));
        let dead_ends = empty.without(&several);
        let mut hubs = B::default();
        for direction in ORTHOGONAL {
            let more = grid.shift(&dead_ends, direction).and(&empty);
            empty = empty.without(&grid.before(&more.and(&hubs), direction));
            hubs = hubs.or(&more);
        }
        let needed = dead_ends.or(&hubs).or(&grid.around(&empty.without(&hubs), ORTHOGONAL));
        Domineering.parts(grid, [empty.and(&needed)], visit);
    }

    /// Two opposite corners of a square of four cells are interchangeable if they touch nothing outside it. Then its
    /// two horizontal dominoes leave the same games as its vertical ones.
    #[inline]
    fn value_options<B: Bits>(
        &self,
        grid: &Layout<B>,
        [empty]: &[B; 1],
        _: Player,
        visit: &mut dyn FnMut([B; 1]),
    ) {
        let [upright, flat] = Player::BOTH.map(|way| dominoes(grid, empty, way));
        let corner = |up, across| {
            empty.without(&grid.before(empty, up)).without(&grid.before(empty, across))
        };
        let below = |cells: &B| grid.before(cells, SOUTH);
        let falling = corner(NORTH, WEST).and(&below(&grid.before(&corner(SOUTH, EAST), EAST)));
        let rising = grid.before(&corner(NORTH, EAST), EAST).and(&below(&corner(SOUTH, WEST)));
        let squares = flat.and(&below(&flat)).and(&falling.or(&rising));
        let flat = flat.without(&squares.or(&grid.shift(&squares, SOUTH)));
        for (way, starts) in Player::BOTH.into_iter().zip([upright, flat]) {
            place(grid, empty, starts, way, |_, option| visit(option));
        }
    }

    /// The second player wins by answering each move with its image under a half turn, if the part is its
    /// own image and no domino overlaps its own.
    #[inline]
    fn value_shortcut<B: Bits>(&self, grid: &Layout<B>, [empty]: &[B; 1]) -> Option<Game> {
        let bounds = grid.bounds(empty);
        let (height, width) = (bounds.height.max(1), bounds.width.max(1));
        let empty = empty.shr(bounds.start);
        let middle = grid.index(Cell { row: height / 2, column: width / 2 });
        let is_safe = (height % 2 == 0 && width % 2 == 0) || !empty.has(middle);
        (is_safe && grid.half_turn(&empty, height, width) == empty).then(Game::zero)
    }

    fn small_size<B: Bits>(&self, _: &Layout<B>) -> usize {
        13
    }

    /// A part falls apart soonest when its middle is taken, which leaves its cells far from there.
    #[inline]
    fn promise<B: Bits>(&self, grid: &Layout<B>, [empty]: &[B; 1], _: Player) -> i32 {
        let bounds = grid.bounds(empty);
        let empty = empty.shr(bounds.start);
        let spread = |line: B, step: usize, lines: usize| {
            (0..lines)
                .map(|place| {
                    (2 * place + 1).abs_diff(lines) * empty.shr(place * step).and(&line).count()
                })
                .sum::<usize>()
        };
        (spread(grid.first_column.clone(), 1, bounds.width)
            + 4 * spread(B::low(grid.stride), grid.stride, bounds.height)) as i32
    }
}
