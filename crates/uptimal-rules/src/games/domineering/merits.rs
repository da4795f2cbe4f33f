//! A guess at how good each move of Domineering is. It only orders the search.
//!
//! It looks at nothing but the board, so a winner answers like threats alike, and lines of play meet in the table. The
//! points were tuned to make the searches of a dozen empty boards small.

use super::lines::Along;
use crate::boards::bits::Word;

/// A number below 128 for each cell, as one set for each binary digit. So one step adds to all of them.
#[derive(Clone, Copy)]
pub struct Merits<B>([B; 7]);

impl<B: Word> Merits<B> {
    /// What a domino of hers gets for its place on the board, which has the cells `all`. One in the second line, the
    /// fourth and so on shuts in the line beside it, and one at the end of a line wastes no cell.
    pub fn of_places(all: B, hers: impl Along<B>, his: impl Along<B>) -> Merits<B> {
        let (mut merits, mut inner) = (Merits([B::default(); 7]), all);
        for points in [0, 7].into_iter().chain([0, 3].into_iter().cycle()) {
            let further = his.enclosed(inner);
            merits.add(points, inner & !further);
            if further.is_empty() {
                break;
            }
            inner = further;
        }
        merits.add(5, hers.meeting(all & !hers.enclosed(all)));
        merits
    }

    /// These merits of places, with what each domino does among the `empty` cells.
    #[inline(always)]
    pub fn on(mut self, empty: B, hers: impl Along<B>, his: impl Along<B>) -> Merits<B> {
        // To fill one of these cells costs him a move, and any domino but one of those costs her two.
        let vital = his.next(his.packed(empty)) | his.packed_back(empty);
        let thrifty = hers.packed(empty) | hers.packed_back(empty);
        self.add_for_each_cell(6, vital, hers);
        self.add(6, thrifty);
        self.add_for_each_cell(-1, empty & !his.enclosed(empty), hers);

        // She spends what is hers alone last.
        let private = empty & !his.beside(empty);
        self.add(-9, hers.meeting(private));
        self.add(-8, hers.meeting(hers.covered(hers.within(private))));

        // She spoils the places where he could make a safe domino.
        let (first_cells, last_cells) = (empty & !hers.next(empty), empty & !hers.previous(empty));
        let walled = his.within(first_cells) | hers.previous(his.within(last_cells));
        let squares = his.covered(hers.covered(his.within(hers.within(empty)) & walled));
        self.add(7, hers.meeting(squares));
        self.add(2, hers.meeting(his.covered(his.within(first_cells) | his.within(last_cells))));

        // At each end she may shut in a cell for him, beside one that he has.
        let his_private = first_cells & last_cells;
        let near = his.beside(his_private & !his.covered(his.within(his_private)));
        self.add(-8, hers.next(first_cells & near));
        self.add(-8, hers.previous(hers.previous(last_cells & near)));

        self.add_for_side(empty, thrifty, hers, |cells| his.previous(cells));
        self.add_for_side(empty, thrifty, hers, |cells| his.next(cells));
        self
    }

    /// A domino is good if it makes a safe one beside it, and poor if it lies along a wall. `side` gives the cells
    /// whose neighbour on one side is among those given.
    #[inline(always)]
    fn add_for_side(&mut self, empty: B, thrifty: B, hers: impl Along<B>, side: impl Fn(B) -> B) {
        let makes_safe = hers.within(side(empty & !side(empty)));
        self.add(5, makes_safe);
        self.add(3, makes_safe & side(thrifty));
        self.add(-2, hers.within(!side(empty)));
    }

    #[inline(always)]
    fn add_for_each_cell(&mut self, points: i32, cells: B, hers: impl Along<B>) {
        self.add(points, cells);
        self.add(points, hers.previous(cells));
    }

    /// Adds `points` for each of `dominoes`, or for all the others if they are negative.
    #[inline(always)]
    fn add(&mut self, points: i32, dominoes: B) {
        let (cells, mut carry) = (if points < 0 { !dominoes } else { dominoes }, B::default());
        for place in 0..self.0.len() {
            let (digit, added) =
                (self.0[place], if points.abs() >> place & 1 == 1 { cells } else { B::default() });
            (self.0[place], carry) =
                (digit ^ added ^ carry, digit & added | carry & (digit ^ added));
        }
    }

    /// The merit of the domino whose first cell this is.
    #[inline(always)]
    pub fn of(&self, cell: usize) -> i32 {
        let bit = B::bit(cell);
        self.0
            .iter()
            .rev()
            .fold(0, |number, &digit| 2 * number + i32::from(!(digit & bit).is_empty()))
    }
}
