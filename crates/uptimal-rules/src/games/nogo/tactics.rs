//! NoGo for the search that counts moves. A board is the mover's stones, the opponent's, and the points where each of
//! them may play. A point that is forbidden to a player stays so, since no group ever gains a liberty but by growing.

use super::legal;
use crate::boards::bits::Bits;
use crate::boards::layout::{Layout, ORTHOGONAL};
use crate::boards::symmetry::least_reflection;
use crate::ruleset::{Board, NARROWEST, Opening, Ranked, Tactics, Targets};
use smallvec::SmallVec;

pub fn opening(grid: Layout<u64>, at: [u64; 3]) -> Option<Opening> {
    let points = at[0] | at[1] | at[2];
    let bounds = grid.bounds(&points);
    let [own, other] = legal(&grid, &at);
    let inner = ORTHOGONAL.iter().fold(points, |inner, &way| inner & grid.shift(&points, way));
    let middle = bounds.start + bounds.height / 2 * grid.stride + bounds.width / 2;
    let middle = (bounds.height * bounds.width % 2 == 1).then_some(middle);
    (bounds.height.min(bounds.width) >= NARROWEST).then(|| Opening {
        tactics: Box::new(Counting { grid, points, edge: points & !inner, middle }),
        board: [at[1], at[2], own, other],
    })
}

type Groups = [SmallVec<[u64; 16]>; 2];

struct Counting {
    grid: Layout<u64>,
    /// Those that are in play.
    points: u64,
    edge: u64,
    /// A stone there keeps the board's symmetries, which makes the search several times smaller.
    middle: Option<usize>,
}

#[inline]
fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

#[inline]
fn passed(&[own, other, may, other_may]: &Board) -> Board {
    [other, own, other_may, may]
}

impl Counting {
    #[inline(always)]
    fn around(&self, cells: u64) -> u64 {
        self.grid.around(&cells, ORTHOGONAL)
    }

    #[inline(always)]
    fn flood(&self, seeds: u64, within: u64) -> u64 {
        self.grid.flood(seeds, &within, ORTHOGONAL)
    }

    /// The least that a board is worth to the player who has the first set of stones, if that is at least `wanted`.
    ///
    /// Her *eyes* are the empty points with only her stones beside them. He can never play there. Of the eyes that
    /// join some of her groups she can fill all but one, whatever he does, since the group that she makes has another.
    ///
    /// He plays at most once on each point that is allowed him now, and some of those he must leave:
    ///
    /// - One liberty of each of her groups whose liberties are all allowed him. Only groups that share no liberty are
    ///   counted.
    /// - One point of each region of his stones and his allowed points that touches no other empty point, and has none
    ///   of those liberties. To fill it would make a group with no liberty.
    #[inline(always)]
    fn lead(&self, &[hers, his, she_may, he_may]: &Board, wanted: i32) -> i32 {
        let empty = self.points & !(hers | his);
        let eyes = empty & !self.around(empty | his);
        let mut lead = -count(he_may);
        // Seldom is he made to leave more than a few.
        if lead + count(eyes & she_may) + 3 < wanted {
            return lead;
        }
        let mut unseen = eyes & she_may;
        while let Some(first) = unseen.first() {
            let joined = self.flood(1 << first, hers | eyes);
            (lead, unseen) = (lead + count(joined & eyes) - 1, unseen & !joined);
        }
        let (near_lasting, mut needed) = (self.around(empty & !he_may), 0);
        self.grid.regions(hers & !self.flood(near_lasting & hers, hers), ORTHOGONAL, |group| {
            let liberties = self.around(group) & empty;
            if liberties & needed == 0 {
                (lead, needed) = (lead + 1, needed | liberties);
            }
        });
        let zone = his | he_may;
        self.grid.regions(
            zone & !self.flood(near_lasting & zone | needed, zone),
            ORTHOGONAL,
            |_| lead += 1,
        );
        lead
    }

    /// The liberties of each group of the mover's, and of each of the opponent's.
    #[inline(always)]
    fn groups(&self, &[own, other, ..]: &Board) -> Groups {
        let (empty, mut groups) = (self.points & !(own | other), Groups::default());
        for (liberties, stones) in groups.iter_mut().zip([own, other]) {
            self.grid
                .regions(stones, ORTHOGONAL, |group| liberties.push(self.around(group) & empty));
        }
        groups
    }

    /// The board after the mover's stone on `point`.
    #[inline(always)]
    fn after(&self, &[own, other, ..]: &Board, groups: &Groups, point: u64) -> Board {
        // For each colour: the points that are some group's last liberty, and those of groups with more.
        let (empty, mut last, mut spare) = (self.points & !(own | other | point), [0; 2], [0; 2]);
        let mut note = |colour: usize, liberties: u64| {
            let is_last = liberties & liberties.wrapping_sub(1) == 0;
            last[colour] |= if is_last { liberties } else { 0 };
            spare[colour] |= if is_last { 0 } else { liberties };
        };
        let mut joined = self.around(point);
        for &liberties in &groups[0] {
            let joins = liberties & point != 0;
            joined |= if joins { liberties } else { 0 };
            note(0, if joins { 0 } else { liberties });
        }
        note(0, joined & empty);
        groups[1].iter().for_each(|liberties| note(1, liberties & empty));
        let may = |colour: usize| empty & (self.around(empty) | spare[colour]) & !last[1 - colour];
        [other, own | point, may(1), may(0)]
    }

    /// A guess at how good a board is for the mover. The points were fitted to the moves that win soonest.
    #[inline(always)]
    fn promise(&self, &[own, other, may, other_may]: &Board) -> i32 {
        let empty = self.points & !(own | other);
        let [a, b, c, d] = ORTHOGONAL.map(|way| self.grid.shift(&empty, way));
        let (one, two) = (a | b | c | d, (a | b) & (c | d) | a & b | c & d);
        let sheltered = empty & !self.around(own);
        let (eyes, nearly_eyes) = (sheltered & !one, sheltered & one & !two);
        let joints = count(other & other >> 1) + count(other & other >> self.grid.stride);
        17 * count(may) + 2 * count(may & !other_may & one)
            - 7 * count(other_may)
            - count(other_may & !may & one)
            - 7 * count(eyes)
            - 2 * count(nearly_eyes)
            - count(sheltered & two)
            - count(self.around(nearly_eyes) & other_may)
            + 7 * count(other & self.edge)
            + 4 * joints
    }
}

impl Tactics for Counting {
    fn count(&self, board: &mut Board, targets: Targets, is_favourite: bool) -> Option<bool> {
        let own = || self.lead(board, targets.to_win + 1);
        targets.settle(is_favourite, own, || self.lead(&passed(board), -targets.to_lose))
    }

    fn list(&self, board: &Board, moves: &mut Vec<u32>) {
        moves.extend(board[2].members().map(|point| point as u32));
    }

    fn moves(&self, board: &Board, moves: &mut Ranked) {
        let groups = self.groups(board);
        for point in board[2].members() {
            let promise = self.promise(&self.after(board, &groups, 1 << point));
            moves.push(2 * promise - i32::from(self.middle == Some(point)), point as u32);
        }
    }

    fn play(&self, board: &mut Board, point: u32) {
        *board = self.after(board, &self.groups(board), 1 << point);
    }

    fn pass(&self, board: &mut Board) {
        *board = passed(board);
    }

    fn key(&self, &[own, other, ..]: &Board) -> u128 {
        let planes = [self.points & !other, self.points & !own];
        // Later in a game, two lines of play seldom lead to each other's image.
        let is_early = count(own | other) <= 8;
        let [low, high] =
            if is_early { least_reflection(&self.grid, planes, true) } else { planes };
        u128::from(low) | u128::from(high) << 64
    }
}
