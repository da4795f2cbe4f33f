//! Clobber: move one of your stones onto an adjacent enemy stone, which is removed. In Cannibal
//! Clobber the stone that is removed may be your own.

use crate::action::GridMove;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet, within};
use crate::boards::layout::{Layout, ORTHOGONAL};
use crate::boards::symmetry::{Colours, Symmetry, union};
use crate::boards::text::Grid;
use crate::entry::{Entry, Section};
use crate::ruleset::{Hints, Position};
use crate::{Cell, boards};
use uptimal_values::{Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[
    Entry {
        name: "clobber",
        title: "Clobber",
        rules: "Clobber: move your stone (`x` for Left, `o` for Right) onto an adjacent enemy stone, which is \
            removed. The usual board alternates from `x`.",
        plainly: "Move one of your stones onto an enemy stone that is above, below or beside it. The enemy \
                stone leaves the board.",
        opening: &["\"xoxo|oxox|xoxo|oxox\""],
        examples: &[("clobber(\"xxo\")", "^")],
        mcgs: &[Section::named("clobber"), Section::strip("clobber_1xn", ".XO", ".xo")],
        ..Entry::on_grid(alphabet::<Clobber, _, _>, |given| clobber(given.board()?))
    },
    Entry {
        name: "cannibal_clobber",
        title: "Cannibal Clobber",
        rules: "Clobber in which the stone that is removed may be your own.",
        plainly: "Move one of your stones onto any stone that is above, below or beside it, even your own. \
                That stone leaves the board.",
        opening: &["\"xox|oxo|xox\""],
        examples: &[("cannibal_clobber(\"xx\")", "1")],
        mcgs: &[Section::named("cannibal_clobber")],
        ..Entry::on_grid(alphabet::<Clobber, _, _>, |given| cannibal_clobber(given.board()?))
    },
];

/// A Clobber position, with `x` for Left and `o` for Right. The usual board alternates from `x`.
pub fn clobber(board: Grid) -> Result<Position> {
    boards::position(Clobber { cannibal: false }, board)
}

/// A position of Cannibal Clobber, written as for [`clobber`].
pub fn cannibal_clobber(board: Grid) -> Result<Position> {
    boards::position(Clobber { cannibal: true }, board)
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
    const MAY_LOOP: bool = false;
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
        mut visit: impl FnMut(GridMove, [B; 2]),
    ) {
        let (own, prey) = (by.index(), self.prey(at, by));
        for direction in ORTHOGONAL {
            for from in at[own].and(&grid.before(&prey, direction)).members() {
                let to = grid.next(from, direction);
                let mut next = at.each_ref().map(|stones| stones.without(&B::bit(to)));
                next[own] = next[own].toggled(from).toggled(to);
                visit(GridMove::Step { from, to }, next);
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

    /// Where a stone can take another, that one could take it. So either both players can move or neither can.
    fn add_hints<B: Bits>(&self, _: &Layout<B>, _: &[B; 2], hints: &mut Hints) {
        hints.is_infinitesimal = !self.cannibal;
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
