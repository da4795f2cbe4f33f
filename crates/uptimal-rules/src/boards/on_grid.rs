//! Grid rules on a board of one size, as a ruleset with all its facets.

use super::bits::{Bits, with_bits};
use super::grid::{self, GridRules};
use super::layout::{Bounds, Layout};
use super::state::{At, Beside};
use super::symmetry::{self, union};
use super::text::{self, Drawing, Grid};
use crate::action::Action;
use crate::argument::Argument;
use crate::identity::Identity;
use crate::picture::{Alphabet, Picture};
use crate::ruleset::{
    Facets, Hints, Identified, Knowledge, Opening, OwnFacets, Position, Presentation, Reductions,
    Ruleset,
};
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use uptimal_values::{Game, Player, Result};

/// The position of `rules` on `board`.
pub fn position<G: GridRules<N>, const N: usize>(rules: G, board: Grid) -> Result<Position> {
    drawn(rules.clone(), &grid::drawing(&rules, board)?, ())
}

/// The position of a built-in game that has these cells and this state.
pub fn drawn<G: GridRules<N, S>, const N: usize, S: Beside>(
    rules: G,
    drawing: &Drawing,
    state: S,
) -> Result<Position> {
    placed(rules, true, drawing, state)
}

/// The same for any rules, on the narrowest bitboard that holds it. Only a game that `is_built_in` gives identities:
/// the name of another might be that of a different game, and nothing could make the position again from it.
pub fn placed<G: GridRules<N, S>, const N: usize, S: Beside>(
    rules: G,
    is_built_in: bool,
    drawing: &Drawing,
    state: S,
) -> Result<Position> {
    with_bits!(drawing.rows.max(1) * drawing.columns.max(1), B => {
        let grid = Layout::<B>::new(drawing.rows, drawing.columns);
        let on_grid = OnGrid { rules, grid, is_built_in, state: PhantomData };
        let at = on_grid.read(&drawing.cells, state)?;
        Ok(Position::of(on_grid, at))
    })
}

struct OnGrid<G, B, const N: usize, S> {
    rules: G,
    grid: Layout<B>,
    is_built_in: bool,
    state: PhantomData<S>,
}

impl<G: Eq, B: Bits, const N: usize, S> PartialEq for OnGrid<G, B, N, S> {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.grid.size() == other.grid.size()
    }
}

impl<G: Eq, B: Bits, const N: usize, S> Eq for OnGrid<G, B, N, S> {}

impl<G: Hash, B: Bits, const N: usize, S> Hash for OnGrid<G, B, N, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.rules, self.grid.size()).hash(state);
    }
}

impl<G: GridRules<N, S>, B: Bits, const N: usize, S: Beside> OnGrid<G, B, N, S> {
    #[inline(never)]
    fn read(&self, cells: &[char], state: S) -> Result<At<B, N, S>> {
        let at =
            state.beside(text::sets(cells, &self.grid, G::SYMBOLS, G::BLANKS, self.rules.name())?);
        self.rules.check(&self.grid, &at).map(|()| at)
    }

    #[inline(never)]
    fn drawing(&self, at: &At<B, N, S>, bounds: Bounds) -> Drawing {
        let blank = G::BLANKS.first().copied().unwrap_or('#');
        Drawing::within(bounds, &self.grid, S::apart(at).0, &G::SYMBOLS, blank)
    }
}

impl<G: GridRules<N, S>, B: Bits, const N: usize, S: Beside> Ruleset for OnGrid<G, B, N, S> {
    type Position = At<B, N, S>;
    type Move = Action;

    fn moves(&self, at: &At<B, N, S>, by: Player, mut visit: impl FnMut(Action, At<B, N, S>)) {
        grid::moves(&self.rules, &self.grid, at, by, &mut |made, option| {
            visit(self.grid.action(made), option)
        });
    }

    #[inline]
    fn options(&self, at: &At<B, N, S>, by: Player, mut visit: impl FnMut(At<B, N, S>)) {
        grid::options(&self.rules, &self.grid, at, by, &mut visit);
    }

    #[inline]
    fn parts(&self, at: At<B, N, S>, visit: impl FnMut(At<B, N, S>)) {
        self.rules.parts(&self.grid, at, visit);
    }

    #[inline]
    fn normalize_signed(&self, at: At<B, N, S>) -> (At<B, N, S>, bool) {
        let (sets, state) = S::apart(&at);
        let (sets, negated) =
            symmetry::normalize(&self.grid, sets.clone(), G::SYMMETRY, G::COLOURS);
        (state.signed(negated).beside(sets), negated)
    }

    fn is_impartial(&self) -> bool {
        G::IS_IMPARTIAL
    }

    #[inline]
    fn value_shortcut(&self, at: &At<B, N, S>) -> Option<Game> {
        self.rules.value_shortcut(&self.grid, at)
    }

    #[inline]
    fn value_options(&self, at: &At<B, N, S>, by: Player, mut visit: impl FnMut(At<B, N, S>)) {
        self.rules.value_options(&self.grid, at, by, &mut visit);
    }

    #[inline]
    fn value_bound(&self, at: &At<B, N, S>, player: Player) -> Option<i32> {
        self.rules.value_bound(&self.grid, at, player)
    }

    #[inline]
    fn is_short(&self, _: &At<B, N, S>) -> bool {
        !G::MAY_LOOP
    }

    #[inline]
    fn size(&self, at: &At<B, N, S>) -> Option<usize> {
        (!G::MAY_LOOP).then(|| self.rules.size(at))
    }

    #[inline]
    fn small_size(&self) -> usize {
        self.rules.small_size(&self.grid)
    }

    #[inline]
    fn promise(&self, at: &At<B, N, S>, player: Player) -> i32 {
        self.rules.promise(&self.grid, at, player)
    }

    fn name(&self, at: &At<B, N, S>) -> String {
        let (drawing, (rows, columns)) = (self.drawing(at, self.grid.whole()), self.grid.size());
        let start = grid::drawing(&self.rules, Grid::Size(rows, columns));
        drawing.call(self.rules.name(), start, &self.rules.settings(S::apart(at).1))
    }

    #[inline]
    fn facets(&self) -> Facets<'_, At<B, N, S>> {
        Facets::none().presentation(self).identity(self).knowledge(self).reductions(self)
    }
}

impl<G: GridRules<N, S>, B: Bits, const N: usize, S: Beside> Presentation<At<B, N, S>>
    for OnGrid<G, B, N, S>
{
    fn picture(&self, at: &At<B, N, S>) -> Option<Picture> {
        let owns = |player: Player, symbol| {
            G::OWNERS
                .iter()
                .any(|&(left, right)| G::SYMBOLS[[left, right][player.index()]] == symbol)
        };
        Some(self.drawing(at, self.grid.whole()).picture(&G::SYMBOLS, &owns))
    }

    fn alphabet(&self) -> Option<Alphabet> {
        Some(grid::alphabet::<G, N, S>())
    }

    fn redrawn(&self, at: &At<B, N, S>, cells: &[char]) -> Option<Result<At<B, N, S>>> {
        Some(self.read(cells, S::apart(at).1.clone()))
    }
}

impl<G: GridRules<N, S>, B: Bits, const N: usize, S: Beside> Identified<At<B, N, S>>
    for OnGrid<G, B, N, S>
{
    fn identity(&self, at: &At<B, N, S>) -> Option<Identity> {
        let mut arguments = self.rules.settings(S::apart(at).1);
        arguments.insert(0, Argument::Text(self.drawing(at, self.grid.whole()).to_string()));
        self.is_built_in.then(|| Identity::new(self.rules.name(), arguments))
    }
}

impl<G: GridRules<N, S>, B: Bits, const N: usize, S: Beside> Knowledge<At<B, N, S>>
    for OnGrid<G, B, N, S>
{
    #[inline]
    fn add_hints(&self, at: &At<B, N, S>, hints: &mut Hints) {
        self.rules.add_hints(&self.grid, at, hints);
    }
}

impl<G: GridRules<N, S>, B: Bits, const N: usize, S: Beside> Reductions<At<B, N, S>>
    for OnGrid<G, B, N, S>
{
    fn cropped(&self, at: &At<B, N, S>) -> Option<Position> {
        let (sets, state) = S::apart(at);
        let bounds = self.grid.inside_frame(&union(sets))?;
        placed(self.rules.clone(), self.is_built_in, &self.drawing(at, bounds), state.clone()).ok()
    }

    fn on_shared_word(&self, at: &At<B, N, S>) -> Option<Position> {
        let (sets, state) = S::apart(at);
        let (grid, sets) = self.grid.on_shared_word(sets)?;
        let (rules, is_built_in) = (self.rules.clone(), self.is_built_in);
        let on_word: OnGrid<G, u64, N, S> = OnGrid { rules, grid, is_built_in, state: PhantomData };
        Some(Position::of(on_word, state.clone().beside(sets)))
    }

    fn is_wider_than_a_word(&self) -> bool {
        !B::IS_WORD
    }

    fn sole_owner(&self, at: &At<B, N, S>) -> Option<Player> {
        self.rules.sole_owner(at)
    }

    fn opening(&self, at: &At<B, N, S>) -> Option<Opening> {
        self.rules.opening(&self.grid, at)
    }
}
