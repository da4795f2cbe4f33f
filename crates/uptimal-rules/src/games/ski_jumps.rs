//! Ski Jumps: Left slides a skier east and Right west, any distance without passing a skier, even
//! off the board. A jumper may instead jump an enemy directly below into the empty cell below that,
//! which makes the enemy a slipper.

use crate::action::GridMove;
use crate::boards;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet, moved, within};
use crate::boards::layout::{ALONG_ROWS, EAST, Layout, SOUTH, WEST};
use crate::boards::symmetry::{Colours, Symmetry, union};
use crate::boards::text::Grid;
use crate::entry::Entry;
use crate::ruleset::Position;
use uptimal_values::{Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "ski_jumps",
    title: "Ski Jumps",
    rules: "Ski Jumps: Left slides east and Right west, any distance without passing a skier, even off the \
            board. A jumper (`L`, `R`) may jump an enemy directly below into the empty cell below that, which \
            makes the enemy a slipper (`l`, `r`).",
    plainly: "Left skis to the right and Right to the left, any distance along a row without passing another \
            skier, even off the edge. A jumper may instead leap down over an enemy just below, onto an empty \
            square. That enemy can never jump again.",
    opening: &["\".L...|...R.|.....\""],
    examples: &[("ski_jumps(\"L..R|....|....\")", "*2")],
    ..Entry::on_strip(alphabet::<SkiJumps, _, _>, |given| ski_jumps(given.board()?))
}];

/// A position of Ski Jumps, with `L` and `R` for jumpers, `l` and `r` for slippers, and `.` for empty.
pub fn ski_jumps(board: Grid) -> Result<Position> {
    boards::position(SkiJumps, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct SkiJumps;

/// The sets of a player's jumpers and slippers.
fn skiers(player: Player) -> [usize; 2] {
    [1 + player.index(), 3 + player.index()]
}

impl GridRules<5> for SkiJumps {
    const SYMBOLS: [char; 5] = ['.', 'L', 'R', 'l', 'r'];
    const BLANKS: &'static [char] = &[];
    const SYMMETRY: Symmetry = Symmetry::Facing;
    const MAY_LOOP: bool = false;
    const COLOURS: Colours = &[(1, 2), (3, 4)];

    fn name(&self) -> &'static str {
        "ski_jumps"
    }

    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 5],
        by: Player,
        mut visit: impl FnMut(GridMove, [B; 5]),
    ) {
        let forward = [EAST, WEST][by.index()];
        let not_at_edge = grid.before(&union(at), forward);
        for kind in skiers(by) {
            for from in at[kind].members() {
                let mut last = from;
                for to in grid.ray(from, forward, &at[0]) {
                    visit(GridMove::Step { from, to }, moved(at, kind, from, to));
                    last = to;
                }
                if !not_at_edge.has(last) {
                    let mut next = at.clone();
                    (next[0], next[kind]) = (next[0].toggled(from), next[kind].toggled(from));
                    visit(GridMove::Act(from, "off"), next);
                }
            }
        }
        let ([jumpers, _], [enemy_jumpers, enemy_slippers]) = (skiers(by), skiers(by.opponent()));
        let hurdles = at[enemy_jumpers].or(&at[enemy_slippers]).and(&grid.before(&at[0], SOUTH));
        for from in at[jumpers].and(&grid.before(&hurdles, SOUTH)).members() {
            let over = grid.next(from, SOUTH);
            let to = grid.next(over, SOUTH);
            let mut next = moved(at, jumpers, from, to);
            next[enemy_jumpers] = next[enemy_jumpers].without(&B::bit(over));
            next[enemy_slippers] = next[enemy_slippers].or(&B::bit(over));
            visit(GridMove::Step { from, to }, next);
        }
    }

    /// The rows above the first jumper never meet any other.
    fn parts<B: Bits>(&self, grid: &Layout<B>, at: [B; 5], mut visit: impl FnMut([B; 5])) {
        let cells = union(&at);
        let joined = grid.flood(at[1].or(&at[2]), &cells, [WEST, EAST, SOUTH]);
        let mut keep = |region: B| {
            if !region.without(&at[0]).is_empty() {
                visit(within(&at, &region));
            }
        };
        grid.regions(cells.xor(&joined), ALONG_ROWS, &mut keep);
        keep(joined);
    }

    /// A skier has a move for each cell ahead and one to leave, and a jumper one more for every two rows below.
    fn value_bound<B: Bits>(&self, grid: &Layout<B>, at: &[B; 5], player: Player) -> Option<i32> {
        let [jumpers, slippers] = skiers(player.opponent()).map(|kind| &at[kind]);
        let (cells, forward) = (union(at), [WEST, EAST][player.index()]);
        let (mut front, mut moves) = (jumpers.or(slippers), 0);
        while !front.is_empty() {
            moves += front.count();
            front = grid.shift(&front, forward).and(&cells);
        }
        if skiers(player).iter().any(|&kind| !at[kind].is_empty()) {
            moves += jumpers.count() * (grid.rows / 2);
        }
        Some(-2 * moves as i32)
    }

    fn size<B: Bits>(&self, at: &[B; 5]) -> usize {
        at[1..].iter().map(Bits::count).sum()
    }

    fn small_size<B: Bits>(&self, _: &Layout<B>) -> usize {
        3
    }
}
