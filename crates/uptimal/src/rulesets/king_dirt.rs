//! King Dirt: place one of your unplaced kings on an empty cell, or move a king one step to an
//! empty cell, which blocks the cell that it leaves.

use crate::base::error::Result;
use crate::base::player::Player;
use crate::boards::bits::Bits;
use crate::boards::bits::Wide;
use crate::boards::grid::{GridMove, Label, within};
use crate::boards::layout::{KINGS, Layout};
use crate::boards::symmetry::{self, Symmetry, union};
use crate::boards::text::Drawing;
use crate::boards::text::Grid;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset, solitaire};
use crate::form::Form;
use crate::form::picture::Picture;
use crate::game::Game;

const SYMBOLS: [char; 3] = ['.', 'x', 'o'];

/// A position of King Dirt, with `x` for Left, `o` for Right, `.` for empty and `#` for blocked. Left and
/// Right have `unplaced` kings in hand, and if they `must_place` they may not move while they can place.
pub fn king_dirt<'a>(
    board: impl Into<Grid<'a>>,
    unplaced: [usize; 2],
    must_place: bool,
) -> Result<Form> {
    let drawing = match board.into() {
        Grid::Size(rows, columns) => Drawing::filled(rows, columns, |_| Ok('.'))?,
        Grid::Drawing(text) => Drawing::parse(text)?,
    };
    drawn(&drawing, unplaced, must_place)
}

fn drawn(drawing: &Drawing, unplaced: [usize; 2], must_place: bool) -> Result<Form> {
    fn place<B: Bits>(drawing: &Drawing, unplaced: [usize; 2], must_place: bool) -> Result<Form> {
        let grid = Layout::<B>::new(drawing.rows, drawing.columns);
        let sets = crate::boards::text::sets(&drawing.cells, &grid, SYMBOLS, &['#'], "king_dirt")?;
        // Kings beyond the number of cells can never be placed.
        let unplaced = unplaced.map(|count| count.min(drawing.cells.len()) as u16);
        Ok(Evaluator::shared(KingDirt { grid, must_place }).form((sets, unplaced)))
    }
    if drawing.fits_word() {
        place::<u64>(drawing, unplaced, must_place)
    } else {
        place::<Wide>(drawing, unplaced, must_place)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct KingDirt<B> {
    grid: Layout<B>,
    must_place: bool,
}

type Position<B> = ([B; 3], [u16; 2]);

fn is_absent<B: Bits>((sets, unplaced): &Position<B>, player: Player) -> bool {
    sets[1 + player.index()].is_empty() && unplaced[player.index()] == 0
}

impl<B: Bits> Ruleset for KingDirt<B> {
    type Position = Position<B>;
    type Move = GridMove;

    const IS_TUNED: bool = B::IS_WORD;

    fn moves(
        &self,
        (sets, unplaced): &Position<B>,
        by: Player,
        mut visit: impl FnMut(GridMove, Position<B>),
    ) {
        let (own, stride) = (1 + by.index(), self.grid.stride);
        let arrive = |to: usize| {
            let mut next = sets.clone();
            (next[0], next[own]) = (next[0].toggled(to), next[own].toggled(to));
            next
        };
        if unplaced[by.index()] > 0 {
            let mut fewer = *unplaced;
            fewer[by.index()] -= 1;
            for to in sets[0].members() {
                visit(
                    GridMove { label: Label::One(to, [" x", " o"][by.index()]), stride },
                    (arrive(to), fewer),
                );
            }
            if self.must_place {
                return;
            }
        }
        for from in sets[own].members() {
            for to in self.grid.around(&B::bit(from), KINGS).and(&sets[0]).members() {
                let mut next = arrive(to);
                next[own] = next[own].toggled(from);
                visit(GridMove { label: Label::Two(from, to), stride }, (next, *unplaced));
            }
        }
    }

    /// Regions are independent only once no king is left in hand.
    fn parts(&self, (sets, unplaced): Position<B>, mut visit: impl FnMut(Position<B>)) {
        let live = sets[0].or(&self.grid.around(&sets[0], KINGS).and(&union(&sets)));
        if unplaced != [0, 0] {
            return visit((within(&sets, &live), unplaced));
        }
        self.grid.regions(live, KINGS, |region| {
            if !region.without(&sets[0]).is_empty() {
                visit((within(&sets, &region), unplaced));
            }
        });
    }

    fn normalize_signed(&self, (sets, [left, right]): Position<B>) -> (Position<B>, bool) {
        let (sets, negated) = symmetry::normalize(&self.grid, sets, Symmetry::Square, &[(1, 2)]);
        ((sets, if negated { [right, left] } else { [left, right] }), negated)
    }

    fn value_shortcut(&self, at: &Position<B>) -> Option<Game> {
        let owner = Player::BOTH.into_iter().find(|player| is_absent(at, player.opponent()))?;
        solitaire::value(self, at, owner)
    }

    /// Each move fills an empty cell.
    fn value_bound(&self, at: &Position<B>, player: Player) -> Option<i32> {
        Some(if is_absent(at, player.opponent()) { 0 } else { -2 * at.0[0].count() as i32 })
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn size(&self, (sets, _): &Position<B>) -> Option<usize> {
        Some(sets[0].count())
    }

    fn small_size(&self) -> usize {
        4
    }

    fn promise(&self, (sets, _): &Position<B>, player: Player) -> i32 {
        let room = |player: Player| {
            self.grid.around(&sets[1 + player.index()], KINGS).and(&sets[0]).count() as i32
        };
        room(player) - room(player.opponent())
    }

    fn cropped(&self, (sets, unplaced): &Position<B>) -> Option<Form> {
        let bounds = self.grid.inside_frame(&union(sets))?;
        let drawing = Drawing::within(bounds, &self.grid, sets, SYMBOLS, '#');
        drawn(&drawing, unplaced.map(usize::from), self.must_place).ok()
    }

    fn delegate(&self, at: &Position<B>) -> Option<Form> {
        let bounds = self.grid.bounds(&union(&at.0));
        if B::IS_WORD || bounds.height * bounds.width > 64 { None } else { self.cropped(at) }
    }

    fn picture(&self, (sets, _): &Position<B>) -> Option<Picture> {
        Some(Drawing::of(&self.grid, sets, SYMBOLS, '#').picture(&SYMBOLS))
    }

    fn name(&self, (sets, [left, right]): &Position<B>) -> String {
        format!(
            "king_dirt(\"{}\", {left}, {right}, {})",
            Drawing::of(&self.grid, sets, SYMBOLS, '#'),
            self.must_place
        )
    }
}
