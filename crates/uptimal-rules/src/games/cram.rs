//! Cram: either player places a domino either way on empty cells.

use super::domineering::Domineering;
use crate::action::GridMove;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet};
use crate::boards::layout::{Layout, ORTHOGONAL};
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

    /// Of several dead ends beside one cell only one can ever be covered, so the others are dropped.
    #[inline]
    fn parts<B: Bits>(&self, grid: &Layout<B>, [mut empty]: [B; 1], visit: impl FnMut([B; 1])) {
        let [a, b, c, d] = ORTHOGONAL.map(|direction| grid.before(&empty, direction));
        let several = a.or(&b).and(&c.or(&d)).or(&a.and(&b)).or(&c.and(&d));
        let dead_ends = empty.without(&several);
        let mut served = B::default();
        for direction in ORTHOGONAL {
            let hubs = grid.shift(&dead_ends, direction).and(&empty);
            empty = empty.without(&grid.before(&hubs.and(&served), direction));
            served = served.or(&hubs);
        }
        Domineering.parts(grid, [empty], visit);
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
