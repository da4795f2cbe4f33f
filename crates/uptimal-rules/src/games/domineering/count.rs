//! The least that a Domineering board is worth to one player, by counting.
//!
//! **His moves.** A *cover* is a set of cells of which each of his dominoes has at least one. So he can make no more
//! moves than it has cells, and one fewer for each that she fills. Every second cell of each of his runs is a cover. In
//! a run of even length, the cover may have the 2nd, 4th, ... cells up to some place, and the odd ones after it.
//!
//! **Her moves.** She plays only in disjoint *areas*. A *safe* domino lies where he can never play, and is one move.
//! No move of his meets two of her other areas. Whoever is first in one settles it, and if that is she, she *gains* the
//! moves that it gives her and the cells of the cover that she fills:
//!
//! | Area | She plays | Gain |
//! |---|---|---|
//! | A *square*: two dominoes side by side, one on a wall | the other, so that one is safe | 2 moves, 2 cells or more |
//! | A *lone* domino | there | 1 move, and 0 to 2 cells |
//! | A cell of the cover at the end of a safe domino | that domino, slid onto it | 1 cell |
//!
//! **The count.** She always takes an area that gains the most. Each move of his spoils at most one, so of the n areas
//! that gain at least k she gets n/2, rounded up if she starts and down if he does. Her whole gain is at least the sum
//! of those numbers for k from 1 to 4. Her *lead* is that gain, plus her safe dominoes, less the size of the cover. If
//! he starts, she makes at least so many more moves than he does, so G >= lead. If she starts and has an area, then
//! after her first move G^L >= lead - 1, so she wins G - (lead - 1); and with no area, G >= lead gives the same.
//!
//! **His first move** fills at least one cell of the cover, and then she starts. If it spoils an area that gains g, her
//! sum is as before for each k up to g, and is rounded up for each k above. So after it her lead is greater by at least
//! the cells of the cover that he filled, and by the number of k > g whose n is odd. With a lead of t + 1 or more, she
//! then wins G^R - t. So only his moves that gain her less than that need be searched.

use super::lines::{Along, count};
use crate::boards::bits::Word;

/// For an area at each cell, the places where it leaves no room for another of its kind.
pub struct Clashes<B> {
    squares: Vec<B>,
    dominoes: Vec<B>,
}

impl<B: Word> Clashes<B> {
    pub fn new(hers: impl Along<B>, his: impl Along<B>) -> Clashes<B> {
        let near = |cells: B| hers.meeting(cells | his.beside(cells));
        let domino = |index: usize| B::bit(index) | hers.next(B::bit(index));
        let square = |index| his.meeting(near(domino(index) | his.next(domino(index))));
        let cells = 0..B::CAPACITY;
        Clashes {
            squares: cells.clone().map(square).collect(),
            dominoes: cells.map(domino).map(near).collect(),
        }
    }
}

/// A player's areas on one board, and a cover of the opponent's dominoes.
pub struct Plan<B> {
    /// The safe dominoes, less the size of the cover.
    sure_lead: i32,
    cover: B,
    /// The cells of the areas that gain 4, 3, 2 and 1.
    areas: [B; 4],
    /// How many areas gain at least 4, 3, 2 and 1.
    at_least: [i32; 4],
}

impl<B: Word> Plan<B> {
    #[inline(always)]
    pub fn new(empty: B, hers: impl Along<B>, his: impl Along<B>, clashes: &Clashes<B>) -> Plan<B> {
        let safe = hers.packed(empty & !his.beside(empty));
        let mut free = empty & !hers.covered(safe);
        let widened = |cells: B| cells | his.beside(cells);

        let walled =
            hers.within(!his.next(empty)) | his.previous(hers.within(!his.previous(empty)));
        let (mut room, mut squares) = (his.within(hers.within(free)) & walled, B::default());
        while let Some(first) = room.first() {
            (room, squares) = (room & !clashes.squares[first], squares | B::bit(first));
        }
        let square_cells = his.covered(hers.covered(squares));
        free = free & !widened(square_cells);

        // The covers from each end of his runs. Her dominoes go where they can fill the most of either.
        let (early, late) = (his.next(his.packed(empty)), his.packed_back(empty));
        let (twice, once) = (hers.within(early | late), hers.meeting(early | late));
        let (mut room, mut lone) = (hers.within(free), B::default());
        while let Some(any) = room.first() {
            let first = (room & twice).first().or((room & once).first()).unwrap_or(any);
            (room, lone) = (room & !clashes.dominoes[first], lone | B::bit(first));
        }
        free = free & !widened(hers.covered(lone)) & (early | late);

        // Each safe domino slides only one way, and no two of the cells that they slide onto are side by side.
        let ahead = hers.next(hers.next(safe)) & free;
        let behind = hers.previous(safe & !hers.previous(hers.previous(ahead))) & free;
        let slides = (ahead | behind) & !his.next(ahead | behind);

        // The cover of a run changes over at the first cell of her areas that only the late one has.
        let changed = his.onward((hers.covered(lone) | slides) & late & !early, empty);
        let cover = early & !changed | late & changed;
        let (three, two) = (lone & hers.within(cover), lone & (cover ^ hers.previous(cover)));
        let ones = hers.covered(lone & !three & !two) | slides & cover;
        let more = [B::default(), three, three | two, lone | slides & cover];
        Plan {
            sure_lead: count(safe) - count(early),
            cover,
            areas: [square_cells, hers.covered(three), hers.covered(two), ones],
            at_least: more.map(|areas| count(squares | areas)),
        }
    }

    /// Her lead if she `starts`, or else if he does.
    #[inline(always)]
    pub fn lead(&self, starts: bool) -> i32 {
        self.sure_lead
            + self.at_least.iter().map(|areas| (areas + i32::from(starts)) >> 1).sum::<i32>()
    }

    /// The first moves of his that may leave her short of `target`, which her lead is below if he starts.
    #[inline(always)]
    pub fn threats(&self, target: i32, his: impl Along<B>) -> B {
        // What she lacks after a move that fills one cell of the cover, and the cells that leave her lacking 1 and 2.
        let (mut lacks, mut short) = (target - self.lead(false), [B::default(); 2]);
        let unspoiled = (!B::default(), 0);
        for (cells, areas) in self.areas.into_iter().zip(self.at_least).chain([unspoiled]) {
            short = [0, 1].map(|by| if lacks > by as i32 { short[by] | cells } else { short[by] });
            lacks -= areas & 1;
        }
        his.meeting(short[0]) & !his.within(self.cover) | his.meeting(short[1])
    }
}
