//! Clobber: move one of your stones onto an adjacent enemy stone, which is removed. In Cannibal
//! Clobber the stone that is removed may be your own.

use crate::base::error::Result;
use crate::base::player::Player;
use crate::boards::bits::Bits;
use crate::boards::grid::{self, GridRules, Label, within};
use crate::boards::layout::{Cell, Layout, ORTHOGONAL};
use crate::boards::symmetry::{Colours, Symmetry, union};
use crate::boards::text::Grid;
use crate::form::Form;

/// A Clobber position, with `x` for Left and `o` for Right. The usual board alternates from `x`.
pub fn clobber<'a>(board: impl Into<Grid<'a>>) -> Result<Form> {
    grid::position_of!(Clobber { cannibal: false }, board)
}

/// A position of Cannibal Clobber, written as for [`clobber`].
pub fn cannibal_clobber<'a>(board: impl Into<Grid<'a>>) -> Result<Form> {
    grid::position_of!(Clobber { cannibal: true }, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Clobber {
    cannibal: bool,
}

impl Clobber {
    /// The stones that `by` may remove.
    #[inline]
    fn prey<B: Bits>(&self, at: &[B; 2], by: Player) -> B {
        if self.cannibal { union(at) } else { at[by.opponent().index()].clone() }
    }
}

impl GridRules<2> for Clobber {
    const SYMBOLS: [char; 2] = ['x', 'o'];
    const BLANKS: &'static [char] = &['.', '#'];
    const SYMMETRY: Symmetry = Symmetry::Square;
    const COLOURS: Colours = &[(0, 1)];

    fn name(&self) -> &'static str {
        if self.cannibal { "cannibal_clobber" } else { "clobber" }
    }

    fn start(&self, _: (usize, usize), cell: Cell) -> Option<char> {
        Some(Self::SYMBOLS[(cell.row + cell.column) % 2])
    }

    #[inline]
    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 2],
        by: Player,
        mut visit: impl FnMut(Label, [B; 2]),
    ) {
        let (own, prey) = (by.index(), self.prey(at, by));
        for direction in ORTHOGONAL {
            for from in at[own].and(&grid.before(&prey, direction)).members() {
                let to = grid.next(from, direction);
                let mut next = at.each_ref().map(|stones| stones.without(&B::bit(to)));
                next[own] = next[own].toggled(from).toggled(to);
                visit(Label::Two(from, to), next);
            }
        }
    }

    #[inline]
    fn parts<B: Bits>(&self, grid: &Layout<B>, at: [B; 2], mut visit: impl FnMut([B; 2])) {
        let stones = union(&at);
        grid.regions(stones.and(&grid.around(&stones, ORTHOGONAL)), ORTHOGONAL, |region| {
            if self.cannibal || at.iter().all(|stones| stones.meets(&region)) {
                visit(within(&at, &region));
            }
        });
    }

    /// Each move removes a stone, and one stays.
    fn value_bound<B: Bits>(&self, _: &Layout<B>, at: &[B; 2], player: Player) -> Option<i32> {
        let moves =
            if at[player.opponent().index()].is_empty() { 0 } else { union(at).count() - 1 };
        Some(-2 * moves as i32)
    }

    fn is_all_small(&self) -> bool {
        !self.cannibal
    }

    fn small_size<B: Bits>(&self, grid: &Layout<B>) -> usize {
        if grid.rows.min(grid.columns) == 1 { 6 } else { 8 }
    }

    /// A player is ahead whose stones back each other up: those that can move, and those next to them.
    #[inline]
    fn promise<B: Bits>(&self, grid: &Layout<B>, at: &[B; 2], player: Player) -> i32 {
        let [own, other] = [player, player.opponent()].map(|player| {
            let stones = &at[player.index()];
            let front = stones.and(&grid.around(&self.prey(at, player), ORTHOGONAL));
            (front.count() as i32, stones.and(&grid.around(&front, ORTHOGONAL)).count() as i32)
        });
        2 * (own.1 - other.1) - 4 * other.0
    }
}
