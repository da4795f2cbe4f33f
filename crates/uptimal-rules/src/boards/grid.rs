//! The trait that a game on a grid implements. A strip is a grid of one row.

use super::bits::Bits;
use super::layout::Layout;
use super::state::{At, Beside};
use super::symmetry::{Colours, Symmetry, union};
use super::text::{Drawing, Grid};
use crate::action::GridMove;
use crate::argument::Argument;
use crate::cell::Cell;
use crate::picture::Alphabet;
use crate::ruleset::{Hints, Opening};
use std::hash::Hash;
use uptimal_values::{Game, Player, Result};

/// The rules of a game on a grid, written once for every size of bitboard. Reading, naming, drawing, symmetry and the
/// choice of bitboard come with it.
///
/// A position is `N` sets of cells, one for each symbol, and a state `S` if the game has one. A cell in none of the
/// sets is out of play, and so is the outside. The rules must treat those alike, and must not depend on where a cell
/// is, since a part is moved to any place on any board. The methods that [`Ruleset`](crate::Ruleset) also has mean the
/// same here.
#[allow(unused_variables)]
pub trait GridRules<const N: usize, S: Beside = ()>:
    Clone + Eq + Hash + Send + Sync + 'static
{
    /// The symbol for the cells of each set. A `.` is an empty cell.
    const SYMBOLS: [char; N];
    /// The symbols for a cell that is out of play. The first is the one that is written.
    const BLANKS: &'static [char] = &['#'];
    /// Which changes of the board keep the game, or negate it.
    const SYMMETRY: Symmetry;
    /// The pairs of sets, Left's and then Right's, whose exchange negates the game.
    const COLOURS: Colours = &[];
    /// The pairs of sets that hold Left's pieces and Right's.
    const OWNERS: Colours = Self::COLOURS;
    /// Whether both players have the same moves.
    const IS_IMPARTIAL: bool = false;
    /// Whether a position can come round again, even if one player makes every move. If this is false the search takes
    /// it that all play ends, and that G - G is zero, so a game that can loop would get wrong answers.
    const MAY_LOOP: bool;
    /// Whether play puts cells out of play, so that they belong in a list of every board.
    const BLOCKS_CELLS: bool = N == 1;
    /// Whether [`GridRules::check`] ever refuses.
    const FORBIDS: bool = false;

    /// The name that positions are written with.
    fn name(&self) -> &'static str;

    /// What follows the board in the call that makes a position: the parameters of the rules, and the state.
    fn settings(&self, state: &S) -> Vec<Argument> {
        state.written()
    }

    /// The symbol at a cell of the usual starting board with these rows and columns, if there is one.
    fn start(&self, size: (usize, usize), cell: Cell) -> Option<char> {
        None
    }

    /// Refuses a position that the rules forbid.
    fn check<B: Bits>(&self, grid: &Layout<B>, at: &At<B, N, S>) -> Result<()> {
        Ok(())
    }

    /// Visits each move that `by` has, with the position that it leads to.
    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &At<B, N, S>,
        by: Player,
        visit: impl FnMut(GridMove, At<B, N, S>),
    );

    /// Visits independent parts whose sum has the same form.
    fn parts<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: At<B, N, S>,
        mut visit: impl FnMut(At<B, N, S>),
    ) {
        visit(at);
    }

    /// The value of a part, where a theorem gives it.
    fn value_shortcut<B: Bits>(&self, grid: &Layout<B>, at: &At<B, N, S>) -> Option<Game> {
        None
    }

    /// Visits enough of the options to give the value.
    #[inline]
    fn value_options<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &At<B, N, S>,
        by: Player,
        visit: &mut dyn FnMut(At<B, N, S>),
    ) {
        options(self, grid, at, by, visit);
    }

    /// A number h such that `at`, in the view of `player`, is worth at least h/2. It is asked of whole boards as well
    /// as of parts.
    fn value_bound<B: Bits>(
        &self,
        grid: &Layout<B>,
        at: &At<B, N, S>,
        player: Player,
    ) -> Option<i32> {
        None
    }

    /// Adds anything else that the search may assume.
    fn add_hints<B: Bits>(&self, grid: &Layout<B>, at: &At<B, N, S>, hints: &mut Hints) {}

    /// The player who has all the pieces, on a part that is large enough for that to be worth using. It only says where
    /// to try counting her moves, and never changes an answer.
    #[inline]
    fn sole_owner<B: Bits>(&self, at: &At<B, N, S>) -> Option<Player> {
        let sets = S::apart(at).0;
        let has_none = |player: Player| {
            Self::COLOURS
                .iter()
                .all(|&pair| sets[<[usize; 2]>::from(pair)[player.index()]].is_empty())
        };
        let owner = Player::BOTH.into_iter().find(|player| has_none(player.opponent()));
        owner.filter(|_| !Self::COLOURS.is_empty() && !Self::MAY_LOOP && union(sets).count() > 8)
    }

    /// `at` for the search that counts moves on a whole board. Only built-in games have the tactics for that.
    #[doc(hidden)]
    fn opening<B: Bits>(&self, grid: &Layout<B>, at: &At<B, N, S>) -> Option<Opening> {
        None
    }

    /// How large a part is. By default, its cells.
    #[inline]
    fn size<B: Bits>(&self, at: &At<B, N, S>) -> usize {
        union(S::apart(at).0).count()
    }

    /// The search replaces a part of at most this size by its value.
    fn small_size<B: Bits>(&self, grid: &Layout<B>) -> usize {
        0
    }

    /// How good `at` looks for `player`. By default, how many more moves she has than the opponent.
    fn promise<B: Bits>(&self, grid: &Layout<B>, at: &At<B, N, S>, player: Player) -> i32 {
        let mut lead = 0;
        for (by, gain) in [(player, 1), (player.opponent(), -1)] {
            if const { B::IS_WORD } {
                self.moves(grid, at, by, |_, _| lead += gain);
            } else {
                moves(self, grid, at, by, &mut |_, _| lead += gain);
            }
        }
        lead
    }
}

/// The moves of `at`, compiled once for all that call this.
#[inline(never)]
pub(super) fn moves<G: GridRules<N, S>, B: Bits, const N: usize, S: Beside>(
    rules: &G,
    grid: &Layout<B>,
    at: &At<B, N, S>,
    by: Player,
    visit: &mut dyn FnMut(GridMove, At<B, N, S>),
) {
    rules.moves(grid, at, by, visit);
}

/// The options of `at`. Only on a word does it pay to compile the moves again without their labels.
pub(super) fn options<G: GridRules<N, S>, B: Bits, const N: usize, S: Beside>(
    rules: &G,
    grid: &Layout<B>,
    at: &At<B, N, S>,
    by: Player,
    visit: &mut dyn FnMut(At<B, N, S>),
) {
    if const { B::IS_WORD } {
        rules.moves(grid, at, by, |_, option| visit(option));
    } else {
        moves(rules, grid, at, by, &mut |_, option| visit(option));
    }
}

/// What the cells of the game `G` can hold.
pub fn alphabet<G: GridRules<N, S>, const N: usize, S: Beside>() -> Alphabet {
    let blank = G::BLANKS.first().filter(|&&blank| G::BLOCKS_CELLS || blank == '.');
    Alphabet {
        symbols: blank.into_iter().chain(&G::SYMBOLS).copied().collect(),
        blanks: G::BLANKS,
        reflects: matches!(G::SYMMETRY, Symmetry::Square | Symmetry::Crossed | Symmetry::Rows),
        transposes: matches!(G::SYMMETRY, Symmetry::Square),
        forbids: G::FORBIDS,
    }
}

/// The cells of `board`, for which a size means the usual starting board of `rules`.
#[inline(never)]
pub fn drawing<G: GridRules<N, S>, const N: usize, S: Beside>(
    rules: &G,
    board: Grid,
) -> Result<Drawing> {
    Drawing::of(board, rules.name(), &|size, cell| rules.start(size, cell))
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
