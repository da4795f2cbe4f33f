//! Domineering: Left places vertical dominoes on empty cells, and Right horizontal ones.

use crate::base::error::Result;
use crate::base::player::Player;
use crate::boards::bits::Bits;
use crate::boards::grid::{self, Effect, GridRules, Label};
use crate::boards::layout::{Direction, EAST, Layout, ORTHOGONAL, SOUTH};
use crate::boards::text::Grid;
use crate::form::Form;
use crate::game::Game;

/// A Domineering position, with `.` for an empty cell and `#` for a blocked one.
///
/// ```
/// use uptimal::rulesets::domineering;
///
/// assert_eq!(domineering((2, 3))?.value().to_string(), "{2|-1/2}");
/// assert_eq!(domineering(".#|..")?.value().to_string(), "*");
/// # Ok::<(), uptimal::Error>(())
/// ```
pub fn domineering<'a>(board: impl Into<Grid<'a>>) -> Result<Form> {
    grid::position(Domineering, board.into())
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Domineering;

#[inline]
fn along(player: Player) -> Direction {
    [SOUTH, EAST][player.index()]
}

/// The first cell of each domino that `player` can place.
#[inline]
fn dominoes<B: Bits>(grid: &Layout<B>, empty: &B, player: Player) -> B {
    empty.and(&grid.before(empty, along(player)))
}

/// The cells of the dominoes that `player` can place.
#[inline]
fn reach<B: Bits>(grid: &Layout<B>, empty: &B, player: Player) -> B {
    let first = dominoes(grid, empty, player);
    grid.shift(&first, along(player)).or(&first)
}

#[inline]
fn place<B: Bits>(
    grid: &Layout<B>,
    empty: &B,
    starts: B,
    by: Player,
    mut visit: impl FnMut(Label, [B; 1]),
) {
    for first in starts.members() {
        let second = grid.next(first, along(by));
        visit(Label::Two(first, second), [empty.toggled(first).toggled(second)]);
    }
}

impl GridRules<1> for Domineering {
    const NAME: &'static str = "domineering";
    const SYMBOLS: [char; 1] = ['.'];
    const TRANSPOSING: Effect = Effect::Negates;

    fn start(&self, _: usize, _: usize) -> char {
        '.'
    }

    #[inline]
    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        [empty]: &[B; 1],
        by: Player,
        visit: impl FnMut(Label, [B; 1]),
    ) {
        place(grid, empty, dominoes(grid, empty, by), by, visit);
    }

    #[inline]
    fn parts<B: Bits>(&self, grid: &Layout<B>, [empty]: [B; 1], mut visit: impl FnMut([B; 1])) {
        let playable = empty.and(&grid.around(&empty, ORTHOGONAL));
        grid.regions(playable, ORTHOGONAL, |region| visit([region]));
    }

    /// A part in which only one player can move is a line, worth half of its length.
    fn value_shortcut<B: Bits>(&self, grid: &Layout<B>, [empty]: &[B; 1]) -> Option<Game> {
        let owner =
            Player::BOTH.into_iter().find(|p| dominoes(grid, empty, p.opponent()).is_empty())?;
        Some(owner.view(Game::from(empty.count() / 2)))
    }

    /// Take a domino at the end of a line, and the next one along. If the opponent cannot use the far
    /// cell of the second, the first blocks all that the second does and costs its owner less.
    #[inline]
    fn value_options<B: Bits>(
        &self,
        grid: &Layout<B>,
        [empty]: &[B; 1],
        by: Player,
        mut visit: impl FnMut([B; 1]),
    ) {
        let forward = along(by);
        let starts = dominoes(grid, empty, by);
        let private = empty.without(&reach(grid, empty, by.opponent()));
        let firsts = starts.without(&grid.shift(&starts, forward));
        let starts =
            starts.without(&grid.shift(&firsts, forward).and(&grid.before(&private, forward)));
        // The same from the other end, where the better domino must be one that has been kept.
        let lasts = starts.without(&grid.before(&dominoes(grid, empty, by), forward));
        let starts = starts.without(&grid.before(&lasts, forward).and(&private));
        place(grid, empty, starts, by, |_, option| visit(option));
    }
}
