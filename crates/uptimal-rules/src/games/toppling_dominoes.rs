//! Toppling Dominoes: topple one of your dominoes east or west, which also removes all those on
//! that side of it.

use crate::action::GridMove;
use crate::boards;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet, within};
use crate::boards::layout::{ALONG_ROWS, EAST, Layout, WEST};
use crate::boards::symmetry::{Colours, Symmetry, union};
use crate::boards::text::Grid;
use crate::entry::{Entry, Section};
use crate::ruleset::Position;
use uptimal_values::{Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "toppling_dominoes",
    title: "Toppling Dominoes",
    rules: "Toppling Dominoes: topple one of yours (`l`, `r`, or `e` for either) east or west, with all on \
            that side.",
    plainly: "Push one of your dominoes over, to the left or to the right. It knocks down every domino on that \
            side. Either player may push a green one.",
    opening: &["\"lrllerrl\""],
    examples: &[("toppling_dominoes(\"lrl\")", "1/2")],
    mcgs: &[Section {
        words: &[("west", "L"), ("east", "R")],
        ..Section::strip("toppling_dominoes", "XO#", "lre")
    }],
    ..Entry::on_strip(alphabet::<Toppling, _, _>, |given| toppling_dominoes(given.board()?))
}];

/// A position of Toppling Dominoes, with `l` for Left's, `r` for Right's and `e` for either's. A gap,
/// `.`, ends a row.
pub fn toppling_dominoes(board: Grid) -> Result<Position> {
    boards::position(Toppling, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Toppling;

impl GridRules<3> for Toppling {
    const SYMBOLS: [char; 3] = ['l', 'r', 'e'];
    const BLANKS: &'static [char] = &['.'];
    const SYMMETRY: Symmetry = Symmetry::Rows;
    const MAY_LOOP: bool = false;
    const COLOURS: Colours = &[(0, 1)];

    fn name(&self) -> &'static str {
        "toppling_dominoes"
    }

    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 3],
        by: Player,
        mut visit: impl FnMut(GridMove, [B; 3]),
    ) {
        let standing = union(at);
        for domino in at[by.index()].or(&at[2]).members() {
            for (direction, word) in [(WEST, "west"), (EAST, "east")] {
                let fallen = grid.flood(B::bit(domino), &standing, [direction]);
                visit(GridMove::Act(domino, word), within(at, &standing.xor(&fallen)));
            }
        }
    }

    fn parts<B: Bits>(&self, grid: &Layout<B>, at: [B; 3], mut visit: impl FnMut([B; 3])) {
        grid.regions(union(&at), ALONG_ROWS, |row| visit(within(&at, &row)));
    }

    /// Each move of the opponent topples a domino that is not the player's.
    fn value_bound<B: Bits>(&self, _: &Layout<B>, at: &[B; 3], player: Player) -> Option<i32> {
        Some(-2 * at[player.opponent().index()].or(&at[2]).count() as i32)
    }

    /// A row has only as many positions as it has stretches.
    fn small_size<B: Bits>(&self, _: &Layout<B>) -> usize {
        24
    }
}
