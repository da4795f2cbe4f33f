//! What all games on a grid share: reading, naming, symmetry, and the choice of bitboard. A strip is a
//! grid of one row.

use super::bits::{Bits, Wide};
use super::layout::{Cell, Layout};
use super::symmetry::{self, Colours, Symmetry, union};
use super::text::{self, Drawing, Grid};
use crate::base::error::{Error, Result};
use crate::base::player::Player;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset, solitaire};
use crate::form::Form;
use crate::form::picture::{Alphabet, Picture};
use crate::game::Game;
use std::fmt::{self, Display};
use std::hash::Hash;

/// A position is `N` sets of cells, one for each symbol. A cell in none of them is out of play, and so
/// is the outside, which is why a part can be moved anywhere on the board. The methods are those of
/// [`Ruleset`].
pub trait GridRules<const N: usize>: Clone + Eq + Hash + Send + Sync + 'static {
    /// The symbol for the cells of each set.
    const SYMBOLS: [char; N];
    /// The symbols for a cell that is out of play. The first is the one that is written.
    const BLANKS: &'static [char] = &['#'];
    const SYMMETRY: Symmetry;
    const COLOURS: Colours = &[];
    const IS_IMPARTIAL: bool = false;
    const MAY_LOOP: bool = false;
    /// Whether play puts cells out of play, so that they belong in a list of every board.
    const BLOCKS_CELLS: bool = N == 1;
    /// Whether [`GridRules::check`] ever refuses.
    const FORBIDS: bool = false;

    fn name(&self) -> &'static str;

    /// What follows the board in the call that makes a position.
    fn settings(&self) -> String {
        String::new()
    }

    /// The symbol at a cell of the usual starting board of this size, if there is one.
    fn start(&self, _size: (usize, usize), _cell: Cell) -> Option<char> {
        None
    }

    /// Refuses a position that the rules forbid.
    fn check<B: Bits>(&self, _grid: &Layout<B>, _at: &[B; N]) -> Result<()> {
        Ok(())
    }

    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; N],
        by: Player,
        visit: impl FnMut(Label, [B; N]),
    );

    fn parts<B: Bits>(&self, _grid: &Layout<B>, at: [B; N], mut visit: impl FnMut([B; N])) {
        visit(at);
    }

    fn value_shortcut<B: Bits>(&self, _grid: &Layout<B>, _at: &[B; N]) -> Option<Game> {
        None
    }

    #[inline]
    fn value_options<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &[B; N],
        by: Player,
        mut visit: impl FnMut([B; N]),
    ) {
        self.moves(grid, at, by, |_, option| visit(option));
    }

    fn value_bound<B: Bits>(
        &self,
        _grid: &Layout<B>,
        _at: &[B; N],
        _player: Player,
    ) -> Option<i32> {
        None
    }

    /// Whether one player has a move whenever the other has.
    fn is_all_small(&self) -> bool {
        Self::IS_IMPARTIAL
    }

    #[inline]
    fn size<B: Bits>(&self, at: &[B; N]) -> usize {
        union(at).count()
    }

    fn small_size<B: Bits>(&self, _grid: &Layout<B>) -> usize {
        0
    }

    /// By default, how many more moves `player` has than the opponent.
    fn promise<B: Bits>(&self, grid: &Layout<B>, at: &[B; N], player: Player) -> i32 {
        let mut lead = 0;
        self.moves(grid, at, player, |_, _| lead += 1);
        self.moves(grid, at, player.opponent(), |_, _| lead -= 1);
        lead
    }
}

/// The part of `at` that lies in `region`.
#[inline]
pub fn within<B: Bits, const N: usize>(at: &[B; N], region: &B) -> [B; N] {
    at.each_ref().map(|set| set.and(region))
}

/// `at` with the piece of set `piece` moved from one cell to another, where set 0 is the empty cells.
#[inline]
pub fn moved<B: Bits, const N: usize>(at: &[B; N], piece: usize, from: usize, to: usize) -> [B; N] {
    let (mut at, both) = (at.clone(), B::bit(from).toggled(to));
    at[piece] = at[piece].xor(&both);
    at[0] = at[0].xor(&both);
    at
}

/// A move, as the indices of the cells that name it.
#[derive(Clone, Copy, Debug)]
pub enum Label {
    /// A cell, and words after it.
    One(usize, &'static str),
    Two(usize, usize),
    Three(usize, usize, usize),
}

/// A [`Label`] with what it takes to name its cells.
pub struct GridMove {
    pub label: Label,
    pub stride: usize,
}

impl Display for GridMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |index: usize| Cell { row: index / self.stride, column: index % self.stride };
        match self.label {
            Label::One(a, words) => write!(f, "{}{words}", cell(a)),
            Label::Two(a, b) => write!(f, "{}-{}", cell(a), cell(b)),
            Label::Three(a, b, c) => write!(f, "{}-{}-{}", cell(a), cell(b), cell(c)),
        }
    }
}

/// [`position`], from a function that is generic in its board. The inner function is not generic, so the engines
/// are compiled here once, and not again in every crate that calls it.
macro_rules! position_of {
    ($rules:expr, $board:expr) => {{
        #[inline(never)]
        fn compiled_once(grid: $crate::boards::text::Grid) -> $crate::Result<$crate::Form> {
            $crate::boards::grid::position($rules, grid)
        }
        compiled_once($board.into())
    }};
}
pub(crate) use position_of;

/// The position of `rules` on `grid`.
pub fn position<G: GridRules<N>, const N: usize>(rules: G, grid: Grid) -> Result<Form> {
    let drawing = match grid {
        Grid::Size(rows, columns) => start(&rules, rows, columns)?,
        Grid::Drawing(text) => Drawing::parse(text)?,
    };
    drawn(rules, &drawing)
}

fn drawn<G: GridRules<N>, const N: usize>(rules: G, drawing: &Drawing) -> Result<Form> {
    if drawing.fits_word() {
        OnGrid::<G, u64, N>::place(rules, drawing)
    } else {
        OnGrid::<G, Wide, N>::place(rules, drawing)
    }
}

fn start<G: GridRules<N>, const N: usize>(
    rules: &G,
    rows: usize,
    columns: usize,
) -> Result<Drawing> {
    Drawing::filled(rows, columns, |cell| {
        rules.start((rows, columns), cell).ok_or_else(|| {
            Error::invalid(format!(
                "{} has no usual starting board of {rows} by {columns}: give a drawing in quotes",
                rules.name()
            ))
        })
    })
}

/// Grid rules on a board of one size.
#[derive(Clone, PartialEq, Eq, Hash)]
struct OnGrid<G, B, const N: usize> {
    rules: G,
    grid: Layout<B>,
}

impl<G: GridRules<N>, B: Bits, const N: usize> OnGrid<G, B, N> {
    const BLANK: char = if let [first, ..] = G::BLANKS { *first } else { '#' };

    fn place(rules: G, drawing: &Drawing) -> Result<Form> {
        let grid = Layout::<B>::new(drawing.rows, drawing.columns);
        let on_grid = OnGrid { rules, grid };
        let at = on_grid.read(&drawing.cells)?;
        Ok(Evaluator::shared(on_grid).form(at))
    }

    fn read(&self, cells: &[char]) -> Result<[B; N]> {
        let at = text::sets(cells, &self.grid, G::SYMBOLS, G::BLANKS, self.rules.name())?;
        self.rules.check(&self.grid, &at).map(|()| at)
    }

    fn drawing(&self, at: &[B; N]) -> Drawing {
        Drawing::of(&self.grid, at, G::SYMBOLS, Self::BLANK)
    }

    /// The player who has all the pieces, on a part that is large enough for that to be worth using.
    #[inline]
    fn sole_owner(&self, at: &[B; N]) -> Option<Player> {
        let has_none = |player: Player| {
            G::COLOURS.iter().all(|&pair| at[<[usize; 2]>::from(pair)[player.index()]].is_empty())
        };
        let owner = Player::BOTH.into_iter().find(|player| has_none(player.opponent()));
        owner.filter(|_| !G::COLOURS.is_empty() && !G::MAY_LOOP && union(at).count() > 8)
    }

    /// A part as a position on the bitboard for its shape, if it fits one and is not there.
    fn on_bitboard(&self, at: &[B; N]) -> Option<Form> {
        let bounds = self.grid.bounds(&union(at));
        // A few shapes serve for all parts, so that they share their tables.
        let grid = match (bounds.height, bounds.width) {
            (..=8, ..=8) => Layout::<u64>::new(8, 8),
            (height, width) if height * width > 64 => return None,
            (height, width) if height < width => Layout::new(height, 64 / height),
            (_, width) => Layout::new(64 / width, width),
        };
        if (grid.rows, grid.columns) == (self.grid.rows, self.grid.columns) {
            return None;
        }
        let bit = |index: usize| 1 << grid.index(self.grid.cell(index - bounds.start));
        let at = at.each_ref().map(|set| set.members().map(bit).sum::<u64>());
        Some(Evaluator::shared(OnGrid { rules: self.rules.clone(), grid }).form(at))
    }
}

impl<G: GridRules<N>, B: Bits, const N: usize> Ruleset for OnGrid<G, B, N> {
    type Position = [B; N];
    type Move = GridMove;

    const IS_TUNED: bool = B::IS_WORD && !G::MAY_LOOP;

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
        symmetry::normalize(&self.grid, at, G::SYMMETRY, G::COLOURS)
    }

    fn is_impartial(&self) -> bool {
        G::IS_IMPARTIAL
    }

    #[inline]
    fn value_shortcut(&self, at: &[B; N]) -> Option<Game> {
        let alone = || solitaire::value(self, at, self.sole_owner(at)?);
        self.rules.value_shortcut(&self.grid, at).or_else(alone)
    }

    #[inline]
    fn value_options(&self, at: &[B; N], by: Player, visit: impl FnMut([B; N])) {
        self.rules.value_options(&self.grid, at, by, visit);
    }

    #[inline]
    fn value_bound(&self, at: &[B; N], player: Player) -> Option<i32> {
        self.rules.value_bound(&self.grid, at, player)
    }

    #[inline]
    fn is_short(&self, _: &[B; N]) -> bool {
        !G::MAY_LOOP
    }

    #[inline]
    fn is_infinitesimal(&self, _: &[B; N]) -> bool {
        !G::MAY_LOOP && self.rules.is_all_small()
    }

    #[inline]
    fn size(&self, at: &[B; N]) -> Option<usize> {
        (!G::MAY_LOOP).then(|| self.rules.size(at))
    }

    #[inline]
    fn small_size(&self) -> usize {
        self.rules.small_size(&self.grid)
    }

    #[inline]
    fn promise(&self, at: &[B; N], player: Player) -> i32 {
        self.rules.promise(&self.grid, at, player)
    }

    #[inline]
    fn cropped(&self, at: &[B; N]) -> Option<Form> {
        let bounds = self.grid.inside_frame(&union(at))?;
        let drawing = Drawing::within(bounds, &self.grid, at, G::SYMBOLS, Self::BLANK);
        drawn(self.rules.clone(), &drawing).ok()
    }

    fn delegate(&self, at: &[B; N]) -> Option<Form> {
        self.on_bitboard(at)
    }

    fn picture(&self, at: &[B; N]) -> Option<Picture> {
        Some(self.drawing(at).picture(&G::SYMBOLS))
    }

    fn alphabet(&self) -> Option<Alphabet> {
        let blank = G::BLANKS.first().filter(|&&blank| G::BLOCKS_CELLS || blank == '.');
        Some(Alphabet {
            symbols: blank.into_iter().chain(&G::SYMBOLS).copied().collect(),
            blanks: G::BLANKS,
            reflects: matches!(G::SYMMETRY, Symmetry::Square | Symmetry::Crossed | Symmetry::Rows),
            transposes: matches!(G::SYMMETRY, Symmetry::Square),
            forbids: G::FORBIDS,
        })
    }

    fn redrawn(&self, cells: &[char]) -> Option<Result<[B; N]>> {
        Some(self.read(cells))
    }

    fn name(&self, at: &[B; N]) -> String {
        let drawing = self.drawing(at);
        let (name, settings, rows, columns) =
            (self.rules.name(), self.rules.settings(), drawing.rows, drawing.columns);
        match rows * columns > 0 && start(&self.rules, rows, columns).as_ref() == Ok(&drawing) {
            true => format!("{name}({rows}, {columns}{settings})"),
            false => format!("{name}(\"{drawing}\"{settings})"),
        }
    }
}
