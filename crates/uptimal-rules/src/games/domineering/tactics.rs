//! Domineering for the search that counts moves.

use super::count::{Clashes, Plan};
use super::lines::{Along, Lines, count};
use super::merits::Merits;
use super::undominated;
use crate::boards::bits::{Bits, Word};
use crate::boards::layout::Layout;
use crate::boards::symmetry::least_reflection;
use crate::ruleset::{Board, NARROWEST, Opening, Ranked, Tactics, Targets};
use uptimal_values::Player;

/// A board is its empty cells, with this bit set if Right is to move, and then the moves that may yet win.
const RIGHT_MOVES: u128 = 1 << 127;

/// A count that falls short by no more than this nearly shows a win.
const NEAR: i32 = 2;
/// While no more cells than this are filled, lines of play often lead to each other's mirror image.
const EARLY: i32 = 24;

pub fn opening<B: Bits>(grid: &Layout<B>, empty: &B) -> Option<Opening> {
    let bounds = grid.bounds(empty);
    if grid.rows * grid.columns >= 128 || bounds.height.min(bounds.width) < NARROWEST {
        return None;
    }
    let tactics: Box<dyn Tactics> = match B::IS_WORD {
        true => Box::new(Counting::<u64>::new(grid.size())),
        false => Box::new(Counting::<u128>::new(grid.size())),
    };
    Some(Opening { tactics, board: board(empty.members().map(|cell| 1 << cell).sum(), u128::MAX) })
}

#[inline]
fn board(position: u128, moves: u128) -> Board {
    [position as u64, (position >> 64) as u64, moves as u64, (moves >> 64) as u64]
}

#[inline]
fn halves(board: &Board) -> [u128; 2] {
    [0, 2].map(|low| u128::from(board[low]) | u128::from(board[low + 1]) << 64)
}

struct Counting<B> {
    grid: Layout<B>,
    columns: Lines<B, true>,
    rows: Lines<B, false>,
    /// For Left and for Right.
    clashes: [Clashes<B>; 2],
    places: [Merits<B>; 2],
}

impl<B: Word> Counting<B> {
    fn new((height, width): (usize, usize)) -> Self {
        let grid = Layout::<B>::new(height, width);
        let (columns, rows) = (Lines::new(&grid), Lines::new(&grid));
        let places = [
            Merits::of_places(grid.all, columns, rows),
            Merits::of_places(grid.all, rows, columns),
        ];
        let clashes = [Clashes::new(columns, rows), Clashes::new(rows, columns)];
        Counting { grid, columns, rows, clashes, places }
    }

    /// The plan of Right, or else of Left. It is large, so each player has just one copy of its code.
    #[inline(always)]
    fn plan(&self, empty: B, is_right: bool) -> Plan<B> {
        #[inline(never)]
        fn plan<B: Word>(
            empty: B,
            hers: &impl Along<B>,
            his: &impl Along<B>,
            clashes: &Clashes<B>,
        ) -> Plan<B> {
            Plan::new(empty, *hers, *his, clashes)
        }
        match is_right {
            false => plan(empty, &self.columns, &self.rows, &self.clashes[0]),
            true => plan(empty, &self.rows, &self.columns, &self.clashes[1]),
        }
    }

    fn turned(&self, cells: B) -> B {
        self.grid.half_turn(&cells, self.grid.rows, self.grid.columns)
    }

    /// How much the mover lacks of a count that wins. Areas are packed greedily, so a count that just fails is worth
    /// making again from the opposite corner.
    #[inline(always)]
    fn lacks(&self, empty: B, is_right: bool, targets: Targets) -> i32 {
        let lacks = |empty| targets.to_win + 1 - self.plan(empty, is_right).lead(true);
        let first = lacks(empty);
        if first == 1 { first.min(lacks(self.turned(empty))) } else { first }
    }

    /// The same for the opponent, and the moves that his count does not refute.
    #[inline(always)]
    fn threats(
        &self,
        empty: B,
        is_right: bool,
        along: impl Along<B>,
        targets: Targets,
    ) -> (i32, B) {
        let count = |empty| {
            let plan = self.plan(empty, !is_right);
            (-targets.to_lose - plan.lead(false), plan.threats(-targets.to_lose, along))
        };
        let (lacks, threats) = count(empty);
        if !(1..=NEAR).contains(&lacks) {
            return (lacks, threats);
        }
        let (again, turned) = count(self.turned(empty));
        (lacks.min(again), threats & along.previous(self.turned(turned & self.grid.all)))
    }

    #[inline(always)]
    fn count_along(
        &self,
        at: &mut Board,
        along: impl Along<B>,
        targets: Targets,
        is_favourite: bool,
    ) -> Option<bool> {
        let position = halves(at)[0];
        let (empty, is_right) = (B::truncated(position & !RIGHT_MOVES), position >= RIGHT_MOVES);
        if is_favourite {
            match self.lacks(empty, is_right, targets) {
                ..=0 => return Some(true),
                // With her so near to a win, his count is not worth making.
                lacks if lacks <= NEAR => return None,
                _ => {}
            }
        }
        let (lacks, threats) = self.threats(empty, is_right, along, targets);
        *at = board(position, threats.into());
        match lacks {
            ..=0 => Some(false),
            _ if is_favourite || lacks <= NEAR => None,
            _ => (self.lacks(empty, is_right, targets) <= 0).then_some(true),
        }
    }

    /// The empty cells, and the first cell of each move that is listed.
    #[inline(always)]
    fn listed(&self, at: &Board, mover: Player) -> (B, B) {
        let [position, may_win] = halves(at);
        let empty = B::truncated(position & !RIGHT_MOVES);
        (empty, undominated(&self.grid, &empty, mover) & B::truncated(may_win))
    }

    #[inline(always)]
    fn rank(
        &self,
        at: &Board,
        mover: Player,
        (hers, his): (impl Along<B>, impl Along<B>),
        ranked: &mut Ranked,
    ) {
        let (empty, moves) = self.listed(at, mover);
        if moves.is_empty() {
            return;
        }
        let merits = self.places[mover.index()].on(empty, hers, his);
        for first in moves.members() {
            ranked.push(-merits.of(first), first as u32);
        }
    }
}

impl<B: Word> Tactics for Counting<B> {
    fn count(&self, at: &mut Board, targets: Targets, is_favourite: bool) -> Option<bool> {
        match halves(at)[0] & RIGHT_MOVES {
            0 => self.count_along(at, self.columns, targets, is_favourite),
            _ => self.count_along(at, self.rows, targets, is_favourite),
        }
    }

    fn list(&self, at: &Board, moves: &mut Vec<u32>) {
        let mover = Player::BOTH[usize::from(halves(at)[0] >= RIGHT_MOVES)];
        moves.extend(self.listed(at, mover).1.members().map(|first| first as u32));
    }

    fn moves(&self, at: &Board, moves: &mut Ranked) {
        match halves(at)[0] & RIGHT_MOVES {
            0 => self.rank(at, Player::Left, (self.columns, self.rows), moves),
            _ => self.rank(at, Player::Right, (self.rows, self.columns), moves),
        }
    }

    fn play(&self, at: &mut Board, first: u32) {
        let position = halves(at)[0];
        let step = if position < RIGHT_MOVES { self.columns.step() } else { 1 };
        let domino: u128 = ((B::bit(0) | B::bit(0) << step) << first).into();
        *at = board(position ^ domino ^ RIGHT_MOVES, u128::MAX);
    }

    fn pass(&self, at: &mut Board) {
        *at = board(halves(at)[0] ^ RIGHT_MOVES, u128::MAX);
    }

    fn key(&self, at: &Board) -> u128 {
        let position = halves(at)[0];
        let (empty, mover) = (B::truncated(position & !RIGHT_MOVES), position & RIGHT_MOVES);
        let empty = empty & (self.rows.beside(empty) | self.columns.beside(empty));
        if count(self.grid.all ^ empty) > EARLY {
            return empty.into() | mover;
        }
        // Transposing exchanges the players.
        let (empty, mover) = match mover == RIGHT_MOVES && self.grid.rows == self.grid.columns {
            true => (self.grid.transpose(&empty), 0),
            false => (empty, mover),
        };
        least_reflection(&self.grid, [empty], false)[0].into() | mover
    }
}
