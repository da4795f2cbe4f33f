//! Domineering: Left places vertical dominoes on empty cells, and Right horizontal ones.

use crate::action::GridMove;
use crate::boards::bits::Bits;
use crate::boards::grid::{GridRules, alphabet};
use crate::boards::layout::{Direction, EAST, Layout, ORTHOGONAL, SOUTH};
use crate::boards::symmetry::Symmetry;
use crate::boards::text::Grid;
use crate::entry::{Entry, Section};
use crate::ruleset::Position;
use crate::{Cell, boards};
use uptimal_values::{Game, Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "domineering",
    title: "Domineering",
    rules: "Domineering: Left places vertical dominoes and Right horizontal ones. Like every game on a grid, \
            it takes rows and columns for the usual starting board, or a drawing with rows split by `|`, `.` \
            for empty and `#` for blocked.",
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
fn place<B: Bits>(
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
        visit: &mut dyn FnMut([B; 1]),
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

    /// The player keeps to areas that she is sure of a share of, and always answers in them.
    #[inline]
    fn value_bound<B: Bits>(
        &self,
        grid: &Layout<B>,
        [empty]: &[B; 1],
        player: Player,
    ) -> Option<i32> {
        let (forward, across) = (along(player), along(player.opponent()));
        let contested = reach(grid, empty, player.opponent());
        let cover = |first: usize| B::bit(first).toggled(grid.next(first, forward));
        let widen = |area: &B| grid.shift(area, across).or(&grid.before(area, across)).or(area);
        let safe = disjoint(grid, &empty.without(&contested), player);
        let mut free = empty.without(&safe.or(&grid.shift(&safe, forward)));
        let (mut halves, mut taken_away) = (2 * safe.count(), 0);

        // No one move of the opponent may touch two areas. Two squares against walls give her two moves: the
        // domino on its open side makes the other safe.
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
        taken_away += 4 * (squares / 2);

        // Two lone dominoes give her one move, so each is worth 1/2, and so at least is an odd square.
        let (mut lone, mut half_contested) = (squares % 2, 0);
        while let Some(first) = dominoes(grid, &free, player).first() {
            let domino = cover(first);
            half_contested += usize::from(domino.and(&contested) != domino);
            free = free.without(&widen(&domino));
            lone += 1;
        }
        halves += lone;
        // She gets every other one, and takes first those that cost the opponent two cells.
        taken_away += lone / 2 + (lone - half_contested) / 2;
        let real = disjoint(grid, empty, player.opponent()).count();
        Some(halves as i32 - 2 * real.min((contested.count() - taken_away) / 2) as i32)
    }

    fn small_size<B: Bits>(&self, _: &Layout<B>) -> usize {
        12
    }

    /// The lead in dominoes that can be placed at all, and in those that the other player cannot stop.
    #[inline]
    fn promise<B: Bits>(&self, grid: &Layout<B>, [empty]: &[B; 1], player: Player) -> i32 {
        let worth = |player: Player| {
            let private = empty.without(&reach(grid, empty, player.opponent()));
            let (real, safe) =
                (disjoint(grid, empty, player).count(), disjoint(grid, &private, player).count());
            (8 * (real + safe) + dominoes(grid, empty, player).count()) as i32
        };
        worth(player) - worth(player.opponent())
    }
}

/// The first cells of as many dominoes of `player` as fit into `cells` at once.
#[inline]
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
