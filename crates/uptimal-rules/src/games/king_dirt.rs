//! King Dirt: place one of your unplaced kings on an empty cell, or move a king one step to an
//! empty cell, which blocks the cell that it leaves.

use crate::action::GridMove;
use crate::argument::Argument;
use crate::boards::bits::Bits;
use crate::boards::grid;
use crate::boards::grid::{GridRules, alphabet, within};
use crate::boards::layout::{KINGS, Layout};
use crate::boards::state::State;
use crate::boards::symmetry::{Colours, Symmetry, union};
use crate::boards::text::Grid;
use crate::entry::{Entry, Kind, Section};
use crate::ruleset::Position;
use crate::{Cell, boards};
use uptimal_values::{Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "king_dirt",
    title: "King Dirt",
    rules: "King Dirt: place one of your `left` or `right` unplaced kings, or move a king (`x` or `o`) one \
            step, which blocks the cell that it leaves. With `must_place = true` nobody may move while they \
            can place.",
    plainly: "Put one of your spare kings on an empty square, or move one of your kings one step in any \
            direction. The square that a king leaves is blocked for good.",
    opening: &["\"x...|....|..o.\"", "1", "1"],
    examples: &[("king_dirt(\"x..\", 0, 1)", "{*|-1}")],
    parameters: &[
        Kind::Board.named("board"),
        Kind::Count.named("left"),
        Kind::Count.named("right"),
        Kind::Flag.optional("must_place"),
    ],
    mcgs: &[Section { settings: Some("black,white,must"), ..Section::named("gen_king_dirt") }],
    ..Entry::on_grid(alphabet::<KingDirt, _, _>, |given| {
        king_dirt(Grid::Drawing(given.text(0)?), [given.count(1)?, given.count(2)?], given.flag(3)?)
    })
}];

/// A position of King Dirt, with `x` for Left, `o` for Right, `.` for empty and `#` for blocked. Left and
/// Right have `unplaced` kings in hand, and if they `must_place` they may not move while they can place.
pub fn king_dirt(board: Grid, unplaced: [usize; 2], must_place: bool) -> Result<Position> {
    let rules = KingDirt { must_place };
    let drawing = grid::drawing(&rules, board)?;
    // Kings beyond the number of cells can never be placed.
    boards::drawn(
        rules,
        &drawing,
        InHand(unplaced.map(|count| count.min(drawing.cells.len()) as u16)),
    )
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct KingDirt {
    must_place: bool,
}

/// How many kings Left and Right have yet to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct InHand([u16; 2]);

impl State for InHand {
    fn negative(self) -> InHand {
        InHand([self.0[1], self.0[0]])
    }
}

/// The empty cells, each player's kings, and those in hand.
pub type Kings<B> = ([B; 3], InHand);

fn is_absent<B: Bits>((sets, in_hand): &Kings<B>, player: Player) -> bool {
    sets[1 + player.index()].is_empty() && in_hand.0[player.index()] == 0
}

impl GridRules<3, InHand> for KingDirt {
    const SYMBOLS: [char; 3] = ['.', 'x', 'o'];
    const BLOCKS_CELLS: bool = true;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const MAY_LOOP: bool = false;
    const COLOURS: Colours = &[(1, 2)];

    fn name(&self) -> &'static str {
        "king_dirt"
    }

    fn settings(&self, in_hand: &InHand) -> Vec<Argument> {
        let [left, right] = in_hand.0.map(|kings| Argument::Count(kings.into()));
        vec![left, right, Argument::Flag(self.must_place)]
    }

    fn start(&self, _: (usize, usize), _: Cell) -> Option<char> {
        Some('.')
    }

    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        (sets, in_hand): &Kings<B>,
        by: Player,
        mut visit: impl FnMut(GridMove, Kings<B>),
    ) {
        let own = 1 + by.index();
        let arrive = |to: usize| {
            let mut next = sets.clone();
            (next[0], next[own]) = (next[0].toggled(to), next[own].toggled(to));
            next
        };
        if in_hand.0[by.index()] > 0 {
            let mut fewer = *in_hand;
            fewer.0[by.index()] -= 1;
            for to in sets[0].members() {
                visit(GridMove::Place(to, Self::SYMBOLS[own]), (arrive(to), fewer));
            }
            if self.must_place {
                return;
            }
        }
        for from in sets[own].members() {
            for to in grid.around(&B::bit(from), KINGS).and(&sets[0]).members() {
                let mut next = arrive(to);
                next[own] = next[own].toggled(from);
                visit(GridMove::Step { from, to }, (next, *in_hand));
            }
        }
    }

    /// Regions are independent only once no king is left in hand.
    fn parts<B: Bits>(
        &self,
        grid: &Layout<B>,
        (sets, in_hand): Kings<B>,
        mut visit: impl FnMut(Kings<B>),
    ) {
        let live = sets[0].or(&grid.around(&sets[0], KINGS).and(&union(&sets)));
        if in_hand != InHand::default() {
            return visit((within(&sets, &live), in_hand));
        }
        grid.regions(live, KINGS, |region| {
            if !region.without(&sets[0]).is_empty() {
                visit((within(&sets, &region), in_hand));
            }
        });
    }

    /// Each move fills an empty cell.
    fn value_bound<B: Bits>(&self, _: &Layout<B>, at: &Kings<B>, player: Player) -> Option<i32> {
        Some(if is_absent(at, player.opponent()) { 0 } else { -2 * at.0[0].count() as i32 })
    }

    fn sole_owner<B: Bits>(&self, at: &Kings<B>) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| is_absent(at, player.opponent()))
    }

    fn size<B: Bits>(&self, (sets, _): &Kings<B>) -> usize {
        sets[0].count()
    }

    fn small_size<B: Bits>(&self, _: &Layout<B>) -> usize {
        4
    }

    fn promise<B: Bits>(&self, grid: &Layout<B>, (sets, _): &Kings<B>, player: Player) -> i32 {
        let room = |player: Player| {
            grid.around(&sets[1 + player.index()], KINGS).and(&sets[0]).count() as i32
        };
        room(player) - room(player.opponent())
    }
}
