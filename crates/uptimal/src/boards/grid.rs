//! What all games on a grid share: reading, naming, symmetry, and the choice of bitboard.

use super::bits::{Bits, Wide};
use super::layout::{Cell, Layout};
use super::text::{Drawing, Grid};
use crate::base::error::{Error, Result};
use crate::base::player::Player;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset};
use crate::form::Form;
use crate::game::Game;
use std::fmt::{self, Display};
use std::hash::Hash;

/// A position is `N` sets of cells, one for each symbol. A cell in none of them is blocked, and so
/// is the outside, which is why a part can be moved anywhere on the board.
pub trait GridRules<const N: usize>: Clone + Eq + Hash + Send + Sync + 'static {
    const NAME: &'static str;
    /// The symbol for the cells of each set.
    const SYMBOLS: [char; N];
    /// What exchanging rows and columns does to the game.
    const TRANSPOSING: Effect;

    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; N],
        by: Player,
        visit: impl FnMut(Label, [B; N]),
    );

    /// See [`Ruleset::parts`].
    fn parts<B: Bits>(&self, grid: &Layout<B>, at: [B; N], visit: impl FnMut([B; N]));

    /// The symbol at a cell of the usual starting board.
    fn start(&self, row: usize, column: usize) -> char;

    /// See [`Ruleset::value_shortcut`].
    fn value_shortcut<B: Bits>(&self, _grid: &Layout<B>, _at: &[B; N]) -> Option<Game> {
        None
    }

    /// See [`Ruleset::value_options`].
    fn value_options<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; N],
        by: Player,
        mut visit: impl FnMut([B; N]),
    ) {
        self.moves(grid, at, by, |_, option| visit(option));
    }

    /// See [`Ruleset::value_parts`].
    fn value_parts<B: Bits>(&self, grid: &Layout<B>, at: [B; N], visit: impl FnMut([B; N])) {
        self.parts(grid, at, visit);
    }
}

/// What a change to the board does to the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Negates,
}

/// A move, as the indices of the cells that name it.
#[derive(Clone, Copy, Debug)]
pub enum Label {
    Two(usize, usize),
}

/// A [`Label`] with what it takes to name its cells.
pub struct GridMove {
    label: Label,
    stride: usize,
}

impl Display for GridMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |index: usize| Cell { row: index / self.stride, column: index % self.stride };
        match self.label {
            Label::Two(a, b) => write!(f, "{}-{}", cell(a), cell(b)),
        }
    }
}

/// The position of `rules` on `grid`.
pub fn position<G: GridRules<N>, const N: usize>(rules: G, grid: Grid) -> Result<Form> {
    let drawing = match grid {
        Grid::Size(rows, columns) => Drawing::filled(rows, columns, |r, c| rules.start(r, c))?,
        Grid::Drawing(text) => Drawing::parse(text)?,
    };
    match drawing.rows * drawing.columns <= 64 && drawing.columns.max(drawing.rows) <= 64 {
        true => OnGrid::<G, u64, N>::place(rules, &drawing),
        false => OnGrid::<G, Wide, N>::place(rules, &drawing),
    }
}

/// Grid rules on a board of one size.
#[derive(Clone, PartialEq, Eq, Hash)]
struct OnGrid<G, B, const N: usize> {
    rules: G,
    grid: Layout<B>,
}

impl<G: GridRules<N>, B: Bits, const N: usize> OnGrid<G, B, N> {
    fn place(rules: G, drawing: &Drawing) -> Result<Form> {
        let grid = Layout::<B>::new(drawing.rows, drawing.columns);
        let mut at: [B; N] = std::array::from_fn(|_| B::default());
        for (place, &symbol) in drawing.cells.iter().enumerate() {
            let cell = Cell { row: place / drawing.columns, column: place % drawing.columns };
            match G::SYMBOLS.iter().position(|known| known.eq_ignore_ascii_case(&symbol)) {
                Some(set) => at[set] = at[set].toggled(grid.index(cell)),
                None if symbol == '#' => {}
                None => {
                    let known = G::SYMBOLS.map(|symbol| format!("`{symbol}`")).join(", ");
                    let (name, row) = (G::NAME, cell.row + 1);
                    return Err(Error::invalid(format!(
                        "`{}` in row {row}, at {cell}, means nothing in {name}: use {known} or `#`",
                        symbol.escape_debug()
                    )));
                }
            }
        }
        Ok(Evaluator::shared(OnGrid { rules, grid }).form(at))
    }

    fn drawing(&self, at: &[B; N]) -> Drawing {
        let symbol = |row, column| {
            let index = self.grid.index(Cell { row, column });
            at.iter().position(|set| set.has(index)).map_or('#', |set| G::SYMBOLS[set])
        };
        Drawing::filled(self.grid.rows, self.grid.columns, symbol).expect("this size was accepted")
    }

    /// The value of a part of a wide board, found on a bitboard if it fits one.
    fn value_on_bitboard(&self, at: &[B; N]) -> Option<Game> {
        let bounds = self.grid.bounds(&union(at));
        // A few shapes serve for all parts, so that they share their tables.
        let grid = match (bounds.height, bounds.width) {
            (..=8, ..=8) => Layout::<u64>::new(8, 8),
            (height, width) if height * width > 64 => return None,
            (height, width) if height < width => Layout::new(height, 64 / height),
            (_, width) => Layout::new(64 / width, width),
        };
        let bit = |index: usize| 1 << grid.index(self.grid.cell(index - bounds.start));
        let at = at.each_ref().map(|set| set.members().map(bit).sum::<u64>());
        Some(Evaluator::shared(OnGrid { rules: self.rules.clone(), grid }).value(&at))
    }

    /// The least of the four reflections of `at`, which fills a rectangle at the top left.
    #[inline]
    fn least_reflection(&self, at: [B; N], height: usize, width: usize) -> [B; N] {
        let turned = at.each_ref().map(|set| self.grid.half_turn(set, height, width));
        let flip = |at: &[B; N]| at.each_ref().map(|set| self.grid.flip_rows(set, height));
        flip(&at).min(flip(&turned)).min(turned).min(at)
    }
}

#[inline]
fn union<B: Bits, const N: usize>(at: &[B; N]) -> B {
    at.iter().fold(B::default(), |all, set| all.or(set))
}

impl<G: GridRules<N>, B: Bits, const N: usize> Ruleset for OnGrid<G, B, N> {
    type Position = [B; N];
    type Move = GridMove;

    #[inline]
    fn moves(&self, at: &[B; N], by: Player, mut visit: impl FnMut(GridMove, [B; N])) {
        let stride = self.grid.stride;
        self.rules
            .moves(&self.grid, at, by, |label, option| visit(GridMove { label, stride }, option));
    }

    #[inline]
    fn parts(&self, at: [B; N], visit: impl FnMut([B; N])) {
        self.rules.parts(&self.grid, at, visit);
    }

    #[inline]
    fn normalize_signed(&self, at: [B; N]) -> ([B; N], bool) {
        let bounds = self.grid.bounds(&union(&at));
        let (height, width) = (bounds.height, bounds.width);
        if height == 0 {
            return (at, false);
        }
        let at = at.map(|set| set.shr(bounds.start));
        let transposed = |at: &[B; N]| {
            let at = at.each_ref().map(|set| self.grid.transpose(set));
            (self.least_reflection(at, width, height), G::TRANSPOSING == Effect::Negates)
        };
        // Where both ways round fit the board, a part lies along its longer side.
        let can_transpose = width <= self.grid.rows && height <= self.grid.columns;
        match height.cmp(&width) {
            std::cmp::Ordering::Greater if can_transpose => transposed(&at),
            std::cmp::Ordering::Equal => {
                transposed(&at).min((self.least_reflection(at, height, width), false))
            }
            _ => (self.least_reflection(at, height, width), false),
        }
    }

    #[inline]
    fn value_shortcut(&self, at: &[B; N]) -> Option<Game> {
        let wide = self.grid.all.as_word().is_none();
        self.rules
            .value_shortcut(&self.grid, at)
            .or_else(|| if wide { self.value_on_bitboard(at) } else { None })
    }

    #[inline]
    fn value_options(&self, at: &[B; N], by: Player, visit: impl FnMut([B; N])) {
        self.rules.value_options(&self.grid, at, by, visit);
    }

    #[inline]
    fn value_parts(&self, at: [B; N], visit: impl FnMut([B; N])) {
        self.rules.value_parts(&self.grid, at, visit);
    }

    fn name(&self, at: &[B; N]) -> String {
        let drawing = self.drawing(at);
        let (rows, columns) = (drawing.rows, drawing.columns);
        match Drawing::filled(rows, columns, |r, c| self.rules.start(r, c)).as_ref() == Ok(&drawing)
        {
            true => format!("{}({rows}, {columns})", G::NAME),
            false => format!("{}(\"{drawing}\")", G::NAME),
        }
    }
}
