//! NoGo: place one of your stones, so that afterwards every group of either colour still touches
//! an empty point.

mod tactics;

use crate::action::GridMove;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet, within};
use crate::boards::layout::{Layout, ORTHOGONAL, WEST};
use crate::boards::symmetry::{Colours, Symmetry, union};
use crate::boards::text::Grid;
use crate::entry::{Entry, Section};
use crate::ruleset::{Opening, Position};
use crate::{Cell, boards};
use uptimal_values::{Error, Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "nogo",
    title: "NoGo",
    rules: "NoGo: place your stone (`x` or `o`) so that every group of either colour still touches an empty \
            point.",
    plainly: "Put a stone of your colour on an empty point. Stones of one colour that are joined along the \
            lines form a group, and every group of either colour must always be next to an empty point.",
    opening: &["\"...|...|...\""],
    examples: &[("nogo(1, 3)", "+-1")],
    mcgs: &[Section::named("nogo"), Section::strip("nogo_1xn", ".XO", ".xo")],
    ..Entry::on_grid(alphabet::<NoGo, _, _>, |given| nogo(given.board()?))
}];

/// A NoGo position, with `x` for Left, `o` for Right, `.` for empty and `#` for blocked. Every group
/// must have a liberty.
pub fn nogo(board: Grid) -> Result<Position> {
    boards::position(NoGo, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct NoGo;

/// The points where each player may play.
#[inline]
fn legal<B: Bits>(grid: &Layout<B>, [empty, left, right]: &[B; 3]) -> [B; 2] {
    let breathing = grid.around(empty, ORTHOGONAL);
    // For each colour: the points that are some group's last liberty, and those of groups with more.
    let [left, right] = [left, right].map(|stones| {
        let (mut last, mut spare) = (B::default(), B::default());
        grid.regions(stones.clone(), ORTHOGONAL, |group| {
            let liberties = grid.around(&group, ORTHOGONAL).and(empty);
            let kind = if liberties.count() == 1 { &mut last } else { &mut spare };
            *kind = kind.or(&liberties);
        });
        (last, spare)
    });
    [(&left, &right), (&right, &left)]
        .map(|(own, other)| empty.and(&breathing.or(&own.1)).without(&other.0))
}

/// A part that lies in one row, with each run of stones shortened to one stone.
fn with_short_runs<B: Bits>(grid: &Layout<B>, mut at: [B; 3]) -> [B; 3] {
    let repeats = |stones: &B| stones.and(&grid.before(stones, WEST));
    while let Some(repeat) = repeats(&at[1]).or(&repeats(&at[2])).first() {
        at = at.map(|set| set.and(&B::low(repeat)).or(&set.shr(repeat + 1).shl(repeat)));
    }
    at
}

impl GridRules<3> for NoGo {
    const SYMBOLS: [char; 3] = ['.', 'x', 'o'];
    const FORBIDS: bool = true;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const MAY_LOOP: bool = false;
    const COLOURS: Colours = &[(1, 2)];

    fn name(&self) -> &'static str {
        "nogo"
    }

    fn start(&self, _: (usize, usize), _: Cell) -> Option<char> {
        Some('.')
    }

    fn check<B: Bits>(&self, grid: &Layout<B>, [empty, left, right]: &[B; 3]) -> Result<()> {
        let smothered = |stones: &B| {
            stones.without(&grid.flood(
                grid.around(empty, ORTHOGONAL).and(stones),
                stones,
                ORTHOGONAL,
            ))
        };
        match smothered(left).or(&smothered(right)).first() {
            Some(stone) => Err(Error::invalid(format!(
                "the group at {} has no liberty, which NoGo forbids",
                grid.cell(stone)
            ))),
            None => Ok(()),
        }
    }

    #[inline]
    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; 3],
        by: Player,
        mut visit: impl FnMut(GridMove, [B; 3]),
    ) {
        let own = 1 + by.index();
        for point in legal(grid, at)[by.index()].members() {
            let mut next = at.clone();
            (next[0], next[own]) = (next[0].toggled(point), next[own].toggled(point));
            visit(GridMove::Place(point, Self::SYMBOLS[own]), next);
        }
    }

    /// Empty regions that share a group are not independent, since either may hold its last liberty. Only
    /// a border between stones of different colours divides the board.
    #[inline]
    fn parts<B: Bits>(&self, grid: &Layout<B>, at: [B; 3], mut visit: impl FnMut([B; 3])) {
        let mut unseen = at[0].clone();
        let with_colour = [at[0].or(&at[1]), at[0].or(&at[2])];
        while let Some(first) = unseen.first() {
            let mut region = B::bit(first);
            loop {
                let step = |cells: &B| grid.around(&region.and(cells), ORTHOGONAL).and(cells);
                let grown = step(&with_colour[0]).or(&step(&with_colour[1])).or(&region);
                if grown == region {
                    break;
                }
                region = grown;
            }
            unseen = unseen.without(&region);
            // The last empty point of a part can never be filled.
            if at[0].and(&region).count() > 1 {
                let part = within(&at, &region);
                visit(if grid.rows == 1 || grid.bounds(&union(&part)).height == 1 {
                    with_short_runs(grid, part)
                } else {
                    part
                });
            }
        }
    }

    /// A point that is forbidden to a player stays forbidden, and one point stays empty.
    #[inline]
    fn value_bound<B: Bits>(&self, grid: &Layout<B>, at: &[B; 3], player: Player) -> Option<i32> {
        Some(
            -2 * legal(grid, at)[player.opponent().index()]
                .count()
                .min(at[0].count().saturating_sub(1)) as i32,
        )
    }

    fn opening<B: Bits>(&self, grid: &Layout<B>, at: &[B; 3]) -> Option<Opening> {
        let (grid, sets) = grid.as_word(at)?;
        tactics::opening(grid, sets)
    }

    fn size<B: Bits>(&self, at: &[B; 3]) -> usize {
        at[0].count()
    }

    fn small_size<B: Bits>(&self, grid: &Layout<B>) -> usize {
        if grid.rows.min(grid.columns) == 1 { 6 } else { 3 }
    }

    #[inline]
    fn promise<B: Bits>(&self, grid: &Layout<B>, at: &[B; 3], player: Player) -> i32 {
        let legal = legal(grid, at);
        let (own, other) = (&legal[player.index()], &legal[player.opponent().index()]);
        // An empty point with no enemy beside it and few empty neighbours is close to being an eye.
        let shelter = |player: Player| {
            let open = at[0].without(&grid.around(&at[1 + player.opponent().index()], ORTHOGONAL));
            let [a, b, c, d] = ORTHOGONAL.map(|direction| grid.before(&at[0], direction));
            open.without(&a.or(&b).and(&c.or(&d)).or(&a.and(&b)).or(&c.and(&d))).count() as i32
        };
        4 * (own.count() as i32 - other.count() as i32) + shelter(player)
            - shelter(player.opponent())
    }
}
