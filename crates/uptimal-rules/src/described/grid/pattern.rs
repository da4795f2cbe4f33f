//! A rule with its repeats written out and its direction chosen.

use crate::action::{Action, GridMove};
use crate::boards::symmetry::image_of_step;
use crate::cell::Cell;
use crate::described::placements::Placement;
use uptimal_values::limits;

/// A cell that is out of play, or outside the board.
pub const WALL: char = '#';
pub const EMPTY: char = '.';
/// In a part, a cell that is no wall but belongs to the rest of the board. No rule can mention it.
pub const FILLER: char = '+';

/// One cell of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    /// Rows down and columns right from the anchor.
    pub step: (i32, i32),
    pub before: char,
    pub after: char,
}

impl Spot {
    pub fn changes(&self) -> bool {
        self.before != self.after
    }

    /// The step from this spot to `other`.
    pub fn to(&self, other: &Spot) -> (i32, i32) {
        (other.step.0 - self.step.0, other.step.1 - self.step.1)
    }
}

/// The cells that a move looks at, row by row. At least one of them changes. Its *anchor* is the first that is no wall,
/// so two patterns that differ by a translation are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pattern(Vec<Spot>);

/// The patterns of Left and of Right, with no repeats.
pub type Patterns = [Vec<Pattern>; 2];

impl Pattern {
    /// The pattern of these spots, unless none changes: that is no move.
    pub fn new(mut spots: Vec<Spot>) -> Option<Pattern> {
        spots.iter().any(Spot::changes).then_some(())?;
        spots.sort_unstable();
        let anchor = *spots.iter().find(|spot| spot.before != WALL)?;
        spots.iter_mut().for_each(|spot| spot.step = anchor.to(spot));
        Some(Pattern(spots))
    }

    pub fn spots(&self) -> &[Spot] {
        &self.0
    }

    /// The spots that must lie on the board.
    pub fn in_play(&self) -> impl Iterator<Item = &Spot> {
        self.0.iter().filter(|spot| spot.before != WALL)
    }

    pub fn changes(&self) -> impl Iterator<Item = &Spot> {
        self.0.iter().filter(|spot| spot.changes())
    }

    /// Its image in the reflection or turn with this number, with each symbol renamed.
    pub fn image(&self, image: usize, rename: &dyn Fn(char) -> char) -> Pattern {
        limits::poll();
        let spot = |spot: &Spot| Spot {
            step: image_of_step(image, spot.step),
            before: rename(spot.before),
            after: rename(spot.after),
        };
        Pattern::new(self.0.iter().map(spot).collect()).expect("distinct symbols stay distinct")
    }

    /// This pattern of the `rule` at that place, with its anchor at this index of a board, if it fits there.
    pub fn placement(&self, rule: usize, anchor: usize, size: (usize, usize)) -> Option<Placement> {
        let anchor = Cell { row: anchor / size.1, column: anchor % size.1 };
        let index = |spot: &Spot| {
            let row = anchor.row.checked_add_signed(spot.step.0 as isize)?;
            let column = anchor.column.checked_add_signed(spot.step.1 as isize)?;
            (row < size.0 && column < size.1).then(|| row * size.1 + column)
        };
        self.in_play().all(|spot| index(spot).is_some()).then_some(())?;
        let needs = self.0.iter().filter_map(|spot| Some((index(spot)?, spot.before as u8)));
        let writes = self.changes().filter_map(|spot| Some((index(spot)?, spot.after as u8)));
        let names = self.names(anchor);
        Some(Placement { rule, needs: needs.collect(), writes: writes.collect(), names })
    }

    /// The short name and the full name of the move that lays it with its anchor on `anchor`.
    pub fn names(&self, anchor: Cell) -> [Action; 2] {
        let cell = |spot: &Spot| Cell {
            row: anchor.row.wrapping_add_signed(spot.step.0 as isize),
            column: anchor.column.wrapping_add_signed(spot.step.1 as isize),
        };
        let full = Action::Rewrite(self.changes().map(|spot| (cell(spot), spot.after)).collect());
        let changes: Vec<&Spot> = self.changes().collect();
        let short = match changes[..] {
            [only] if only.after.is_alphabetic() => Some(GridMove::Place(cell(only), only.after)),
            [first, .., last] if is_bar(&changes) => Some(GridMove::Cover(cell(first), cell(last))),
            _ => journey(&changes)
                .map(|[from, to]| GridMove::Step { from: cell(from), to: cell(to) }),
        };
        [short.map_or_else(|| full.clone(), Action::OnGrid), full]
    }
}

/// Whether `changes` fill empty cells in an unbroken line with one symbol, as a domino does.
fn is_bar(changes: &[&Spot]) -> bool {
    let step = changes[0].to(changes[1]);
    changes.iter().all(|spot| spot.before == EMPTY && spot.after == changes[0].after)
        && changes.windows(2).all(|pair| pair[0].to(pair[1]) == step)
        && (changes.len() == 2 || step.0.abs().max(step.1.abs()) == 1)
}

/// Where a piece starts and ends, if just one kind of piece leaves one cell and arrives at one other.
fn journey<'a>(changes: &[&'a Spot]) -> Option<[&'a Spot; 2]> {
    let mut journeys = changes.iter().filter(|from| from.before != EMPTY).flat_map(|&from| {
        changes.iter().filter(move |to| to.after == from.before).map(move |&to| [from, to])
    });
    journeys.next().filter(|_| journeys.next().is_none())
}
