//! A described game on a board of one size, as a ruleset with all its facets.

use super::game::GridGame;
use super::kernel::Kernel;
use super::matcher::{decoded, encode};
use super::pattern::WALL;
use crate::action::Action;
use crate::argument::Arguments;
use crate::boards::bits::{Bits, Wide};
use crate::boards::layout::{Bounds, Layout};
use crate::boards::symmetry::union;
use crate::boards::text::{Drawing, Grid, place_of};
use crate::described::{split_in_words, visit_distinct};
use crate::identity::Identity;
use crate::picture::{Alphabet, Picture};
use crate::ruleset::{
    Facets, Hints, Identified, Knowledge, OwnFacets, Position, Presentation, Reductions, Ruleset,
};
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};
use uptimal_values::{Player, Result};

/// The position of `game` on `board`.
pub fn position(game: &GridGame, board: Grid) -> Result<Position> {
    let drawing = game.drawing(board)?;
    game.check_size(drawing.rows, drawing.columns)?;
    drawn(game, game.symbols_on(&drawing)?.into(), &drawing)
}

/// The position whose identity has these arguments.
pub fn restore(given: Arguments) -> Result<Position> {
    position(&GridGame::from_arguments(given)?, Grid::Drawing(given.text(0)?))
}

/// Each of these types of position has its own solvers, but the last. That serves every other board, until its parts
/// fit a word.
fn drawn(game: &GridGame, symbols: Arc<[char]>, drawing: &Drawing) -> Result<Position> {
    let place = match (drawing.rows.max(1) * drawing.columns.max(1), symbols.len()) {
        (..=64, 1) => Board::<u64, 1, 2>::place,
        (..=64, ..4) => Board::<u64, 2, 4>::place,
        (..=64, ..8) => Board::<u64, 3, 8>::place,
        (..=64, _) => Board::<u64, 5, 32>::place,
        (..=128, ..4) => Board::<u128, 2, 4>::place,
        _ => Board::<Wide, 5, 32>::place,
    };
    place(game, symbols, drawing)
}

struct Board<B, const N: usize, const K: usize> {
    game: GridGame,
    /// The symbol for each code from 1 up.
    symbols: Arc<[char]>,
    grid: Layout<B>,
    /// Equal rules are shared, so it is made only for the first board of each size.
    kernel: OnceLock<Kernel<B, N, K>>,
}

impl<B: Bits, const N: usize, const K: usize> PartialEq for Board<B, N, K> {
    fn eq(&self, other: &Self) -> bool {
        (&self.game, &self.symbols, self.grid.size())
            == (&other.game, &other.symbols, other.grid.size())
    }
}

impl<B: Bits, const N: usize, const K: usize> Eq for Board<B, N, K> {}

impl<B: Bits, const N: usize, const K: usize> Hash for Board<B, N, K> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.game, self.grid.size()).hash(state);
    }
}

impl<B: Bits, const N: usize, const K: usize> Board<B, N, K> {
    fn place(game: &GridGame, symbols: Arc<[char]>, drawing: &Drawing) -> Result<Position> {
        let grid = Layout::new(drawing.rows, drawing.columns);
        let board = Self { game: game.clone(), symbols, grid, kernel: OnceLock::new() };
        let at = board.read(&drawing.cells)?;
        Ok(Position::of(board, at))
    }

    #[inline]
    fn kernel(&self) -> &Kernel<B, N, K> {
        self.kernel.get_or_init(|| {
            Kernel::new(self.game.theory(self.extent()), self.grid.clone(), &self.symbols)
        })
    }

    fn extent(&self) -> usize {
        self.grid.rows.max(self.grid.columns)
    }

    #[inline(never)]
    fn read(&self, cells: &[char]) -> Result<[B; N]> {
        let mut planes = std::array::from_fn(|_| B::default());
        for (index, &symbol) in self.grid.rows_of(self.grid.whole()).flatten().zip(cells) {
            match place_of(symbol, &self.symbols) {
                Some(place) => encode(&mut planes, &B::bit(index), place + 1),
                None if symbol == WALL => {}
                None => return Err(self.game.refusal(symbol, self.grid.cell(index))),
            }
        }
        Ok(planes)
    }

    fn whole(&self, at: &[B; N]) -> Drawing {
        drawing::<B, N, K>(&self.symbols, &self.grid, at, self.grid.whole())
    }
}

impl<B: Bits, const N: usize, const K: usize> Ruleset for Board<B, N, K> {
    type Position = [B; N];
    type Move = Action;

    fn moves(&self, at: &[B; N], by: Player, mut visit: impl FnMut(Action, [B; N])) {
        let mut moves = Vec::new();
        self.kernel().moves(at, by, |matcher, anchor| {
            moves
                .push((matcher.pattern.names(self.grid.cell(anchor)), matcher.applied(at, anchor)));
        });
        visit_distinct(moves, &mut visit);
    }

    #[inline]
    fn options(&self, at: &[B; N], by: Player, mut visit: impl FnMut([B; N])) {
        self.kernel().moves(at, by, |matcher, anchor| visit(matcher.applied(at, anchor)));
    }

    #[inline]
    fn parts(&self, at: [B; N], mut visit: impl FnMut([B; N])) {
        self.kernel().split(&at, &mut |_, part| visit(part));
    }

    #[inline]
    fn normalize_signed(&self, at: [B; N]) -> ([B; N], bool) {
        self.kernel().normalize(at)
    }

    fn is_impartial(&self) -> bool {
        self.kernel().theory.is_impartial
    }

    /// A game in which the opponent has at most n moves is worth at least -n, if it is short.
    #[inline]
    fn value_bound(&self, at: &[B; N], player: Player) -> Option<i32> {
        Some(
            -2 * self.kernel().most_moves(at, player.opponent()).filter(|_| self.is_short(at))?
                as i32,
        )
    }

    #[inline]
    fn is_short(&self, _: &[B; N]) -> bool {
        self.kernel().theory.ending.is_some()
    }

    #[inline]
    fn size(&self, at: &[B; N]) -> Option<usize> {
        self.is_short(at).then(|| union(at).count())
    }

    fn small_size(&self) -> usize {
        if self.game.pieces().is_empty() { 12 } else { 8 }
    }

    #[inline]
    fn promise(&self, at: &[B; N], player: Player) -> i32 {
        self.kernel().promise(at, player)
    }

    fn name(&self, at: &[B; N]) -> String {
        let name = self.game.name().map_or_else(|| self.game.to_string(), Into::into);
        self.whole(at).call(&name, self.game.drawing(self.grid.size().into()), &[])
    }

    #[inline]
    fn facets(&self) -> Facets<'_, [B; N]> {
        Facets::none().presentation(self).identity(self).knowledge(self).reductions(self)
    }
}

impl<B: Bits, const N: usize, const K: usize> Presentation<[B; N]> for Board<B, N, K> {
    fn picture(&self, at: &[B; N]) -> Option<Picture> {
        Some(
            self.whole(at).picture(&self.symbols, &|player, symbol| {
                self.kernel().theory.owns(player, symbol)
            }),
        )
    }

    fn derived(&self, at: &[B; N]) -> Vec<String> {
        if self.game.is_built_in() {
            return Vec::new();
        }
        let names = |cells: &B| {
            cells.members().map(|index| self.grid.cell(index).to_string()).collect::<Vec<_>>()
        };
        let (mut parts, mut idle) = (Vec::new(), union(at));
        self.kernel().split(at, &mut |live, part| {
            parts.push(names(live));
            idle = idle.without(&union(&part));
        });
        split_in_words(&parts, &names(&idle))
    }

    fn alphabet(&self) -> Option<Alphabet> {
        Some(self.game.alphabet(self.extent()))
    }

    fn redrawn(&self, _: &[B; N], cells: &[char]) -> Option<Result<[B; N]>> {
        Some(self.read(cells))
    }
}

impl<B: Bits, const N: usize, const K: usize> Identified<[B; N]> for Board<B, N, K> {
    fn identity(&self, at: &[B; N]) -> Option<Identity> {
        Some(self.game.identity(&self.whole(at)))
    }
}

impl<B: Bits, const N: usize, const K: usize> Knowledge<[B; N]> for Board<B, N, K> {
    #[inline]
    fn add_hints(&self, _: &[B; N], hints: &mut Hints) {
        hints.is_infinitesimal = self.kernel().theory.is_all_small;
    }
}

impl<B: Bits, const N: usize, const K: usize> Reductions<[B; N]> for Board<B, N, K> {
    fn cropped(&self, at: &[B; N]) -> Option<Position> {
        let bounds = self.grid.inside_frame(&union(at))?;
        drawn(
            &self.game,
            self.symbols.clone(),
            &drawing::<B, N, K>(&self.symbols, &self.grid, at, bounds),
        )
        .ok()
    }

    fn on_shared_word(&self, at: &[B; N]) -> Option<Position> {
        let (grid, planes) = self.grid.on_shared_word(at)?;
        drawn(
            &self.game,
            self.symbols.clone(),
            &drawing::<u64, N, K>(&self.symbols, &grid, &planes, grid.whole()),
        )
        .ok()
    }

    fn is_wider_than_a_word(&self) -> bool {
        !B::IS_WORD
    }
}

/// The drawing of a rectangle of a position.
#[inline(never)]
fn drawing<B: Bits, const N: usize, const K: usize>(
    symbols: &[char],
    grid: &Layout<B>,
    at: &[B; N],
    bounds: Bounds,
) -> Drawing {
    Drawing::within(bounds, grid, &decoded::<B, N, K>(&union(at), at)[1..], symbols, WALL)
}
