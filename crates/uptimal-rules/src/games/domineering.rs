//! Domineering: Left places vertical dominoes on empty cells, and Right horizontal ones.

mod count;
mod lines;
mod merits;
mod tactics;

use crate::action::GridMove;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet};
use crate::boards::layout::{Direction, EAST, Layout, ORTHOGONAL, SOUTH};
use crate::boards::symmetry::Symmetry;
use crate::boards::text::Grid;
use crate::entry::{Entry, Section};
use crate::ruleset::{Opening, Position};
use crate::{Cell, boards};
use uptimal_values::{Game, Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "domineering",
    title: "Domineering",
    rules: "Domineering: Left places vertical dominoes and Right horizontal ones. Like every game on a grid, \
            it takes rows and columns for the usual starting board, or a drawing with rows split by `|`, `.` \
            for empty and `#` for blocked.",
    plainly: "Left lays a domino upright on two empty squares, and Right lays one sideways. Dominoes may not \
            overlap.",
    opening: &["\"....|....|....|....\""],
    examples: &[("domineering(2, 3)", "{2|-1/2}"), ("domineering(\".#|..\")", "*")],
    mcgs: &[Section::named("domineering")],
    ..Entry::on_grid(alphabet::<Domineering, _, _>, |given| domineering(given.board()?))
}];

/// A Domineering position, with `.` for an empty cell and `#` for a blocked one.
pub fn domineering(board: Grid) -> Result<Position> {
    boards::position(Domineering, board)
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Domineering;

#[inline]
fn along(player: Player) -> Direction {
    [SOUTH, EAST][player.index()]
}

/// The first cell of each domino that `player` can place.
#[inline]
pub(super) fn dominoes<B: Bits>(grid: &Layout<B>, empty: &B, player: Player) -> B {
    empty.and(&grid.before(empty, along(player)))
}

/// The cells of the dominoes that `player` can place.
#[inline]
fn reach<B: Bits>(grid: &Layout<B>, empty: &B, player: Player) -> B {
    let first = dominoes(grid, empty, player);
    grid.shift(&first, along(player)).or(&first)
}

#[inline]
pub(super) fn place<B: Bits>(
    grid: &Layout<B>,
    empty: &B,
    starts: B,
    by: Player,
    mut visit: impl FnMut(GridMove, [B; 1]),
) {
    for first in starts.members() {
        let second = grid.next(first, along(by));
        visit(GridMove::Cover(first, second), [empty.toggled(first).toggled(second)]);
    }
}

impl GridRules<1> for Domineering {
    const SYMBOLS: [char; 1] = ['.'];
    const SYMMETRY: Symmetry = Symmetry::Crossed;
    const MAY_LOOP: bool = false;

    fn name(&self) -> &'static str {
        "domineering"
    }

    fn start(&self, _: (usize, usize), _: Cell) -> Option<char> {
        Some('.')
    }

    #[inline]
    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        [empty]: &[B; 1],
        by: Player,
        visit: impl FnMut(GridMove, [B; 1]),
    ) {
        place(grid, empty, dominoes(grid, empty, by), by, visit);
    }

    #[inline]
    fn parts<B: Bits>(&self, grid: &Layout<B>, [empty]: [B; 1], mut visit: impl FnMut([B; 1])) {
        let playable = empty.and(&grid.around(&empty, ORTHOGONAL));
        grid.large_regions(playable, |region| visit([region]));
    }

    /// A part in which only one player can move is a line, worth half of its length.
    fn value_shortcut<B: Bits>(&self, grid: &Layout<B>, [empty]: &[B; 1]) -> Option<Game> {
        let owner =
            Player::BOTH.into_iter().find(|p| dominoes(grid, empty, p.opponent()).is_empty())?;
        Some(owner.view(Game::from(empty.count() / 2)))
    }

    #[inline]
    fn value_options<B: Bits>(
        &self,
        grid: &Layout<B>,
        [empty]: &[B; 1],
        by: Player,
        visit: &mut dyn FnMut([B; 1]),
    ) {
        place(grid, empty, undominated(grid, empty, by), by, |_, option| visit(option));
    }

    /// Each player has a copy of the code, in which the directions are constants.
    #[inline]
    fn value_bound<B: Bits>(
        &self,
        grid: &Layout<B>,
        [empty]: &[B; 1],
        player: Player,
    ) -> Option<i32> {
        Some(match player {
            Player::Left if const { B::IS_WORD } => sure_halves(grid, empty, Player::Left),
            Player::Right if const { B::IS_WORD } => sure_halves(grid, empty, Player::Right),
            _ => sure_halves(grid, empty, player),
        })
    }

    fn opening<B: Bits>(&self, grid: &Layout<B>, [empty]: &[B; 1]) -> Option<Opening> {
        tactics::opening(grid, empty)
    }

    fn small_size<B: Bits>(&self, _: &Layout<B>) -> usize {
        12
    }

    /// The lead in dominoes that can be placed at all, and in those that the other player cannot stop.
    #[inline]
    fn promise<B: Bits>(&self, grid: &Layout<B>, [empty]: &[B; 1], player: Player) -> i32 {
        player.view(prospects(grid, empty, Player::Left) - prospects(grid, empty, Player::Right))
    }
}

/// The dominoes of `player`, less some that are dominated. Take one at the end of a line, and the next one along. If
/// the opponent cannot use the far cell of the second, the first blocks all that the second does and costs its owner
/// less.
#[inline(always)]
fn undominated<B: Bits>(grid: &Layout<B>, empty: &B, player: Player) -> B {
    let (forward, all) = (along(player), dominoes(grid, empty, player));
    let private = empty.without(&reach(grid, empty, player.opponent()));
    let firsts = all.without(&grid.shift(&all, forward));
    let kept = all.without(&grid.shift(&firsts, forward).and(&grid.before(&private, forward)));
    // The same from the other end, where the better domino must be one that has been kept.
    let lasts = kept.without(&grid.before(&all, forward));
    kept.without(&grid.before(&lasts, forward).and(&private))
}

#[inline(always)]
fn prospects<B: Bits>(grid: &Layout<B>, empty: &B, player: Player) -> i32 {
    let private = empty.without(&reach(grid, empty, player.opponent()));
    let (real, safe) =
        (disjoint(grid, empty, player).count(), disjoint(grid, &private, player).count());
    (8 * (real + safe) + dominoes(grid, empty, player).count()) as i32
}

/// A number h such that the board, in the view of `player`, is worth at least h/2.
///
/// The player marks out disjoint *areas*, so that no one move of the opponent touches two, and plays only in those:
///
/// - A *safe* domino lies where he can never play. It gives her one move.
/// - A *square* is two of her dominoes side by side, one of them against a wall. If she is first there, she plays
///   the other, which makes that one safe. It gives her two moves, and denies him four cells.
/// - A *lone* domino gives her one move if she is first there, and denies him the one or two cells of it that he
///   could use. An odd square counts as a lone domino that denies two.
///
/// She pairs the squares, and the lone dominoes, those that deny two with each other. When he touches one area of
/// a pair she takes the other at once, and otherwise she takes whichever she likes. So she gets one area of every
/// pair, which makes m moves with the safe ones. He makes at most n moves: no more than his dominoes that fit the
/// board at once, and no more than half of the cells that he could use and is not denied.
///
/// In G - m + n she then has at least m + n moves and he at most m + n, so she wins moving second, and
/// G >= m - n. If one lone domino is left over, she pairs it with -1/2 = {-1|0} in G - m + n - 1/2. Whichever of
/// the two he uses, she moves in the other. That gives each of them one more move, so G >= m - n + 1/2.
#[inline(always)]
fn sure_halves<B: Bits>(grid: &Layout<B>, empty: &B, player: Player) -> i32 {
    let (forward, across) = (along(player), along(player.opponent()));
    let contested = reach(grid, empty, player.opponent());
    let cover = |first: usize| B::bit(first).toggled(grid.next(first, forward));
    let widen = |area: &B| grid.shift(area, across).or(&grid.before(area, across)).or(area);
    let safe = disjoint(grid, &empty.without(&contested), player);
    let mut free = empty.without(&safe.or(&grid.shift(&safe, forward)));
    let (mut halves, mut denied) = (2 * safe.count(), 0);

    // Each area takes the cells beside it out of `free` too, so that no domino of his touches two.
    let walled = |side: B| dominoes(grid, &empty.without(&side), player);
    let beside_wall = walled(grid.shift(empty, across))
        .or(&grid.before(&walled(grid.before(empty, across)), across));
    let mut squares = 0;
    loop {
        let starts = dominoes(grid, &free, player);
        let Some(first) = starts.and(&grid.before(&starts, across)).and(&beside_wall).first()
        else {
            break;
        };
        let domino = cover(first);
        free = free.without(&widen(&domino.or(&grid.shift(&domino, across))));
        squares += 1;
    }
    halves += 4 * (squares / 2);
    denied += 4 * (squares / 2);

    let (mut lone, mut half_contested) = (squares % 2, 0);
    while let Some(first) = dominoes(grid, &free, player).first() {
        let domino = cover(first);
        half_contested += usize::from(domino.and(&contested) != domino);
        free = free.without(&widen(&domino));
        lone += 1;
    }
    halves += lone;
    // Every pair denies him one cell, and a pair that is wholly contested one more.
    denied += lone / 2 + (lone - half_contested) / 2;
    let real = disjoint(grid, empty, player.opponent()).count();
    halves as i32 - 2 * real.min((contested.count() - denied) / 2) as i32
}

/// The first cells of as many dominoes of `player` as fit into `cells` at once.
#[inline(always)]
fn disjoint<B: Bits>(grid: &Layout<B>, cells: &B, player: Player) -> B {
    let forward = along(player);
    let (mut starts, mut chosen) = (dominoes(grid, cells, player), B::default());
    while !starts.is_empty() {
        let firsts = starts.without(&grid.shift(&starts, forward));
        starts = starts.without(&firsts.or(&grid.shift(&firsts, forward)));
        chosen = chosen.or(&firsts);
    }
    chosen
}
