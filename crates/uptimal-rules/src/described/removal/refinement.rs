//! Putting the cells of a position in an order that nearly always depends on its shape alone, by colour refinement.
//!
//! Each cell is coloured by the moves that it is in, each move by its cells, and so on in rounds. Cells that still look
//! alike are told apart one at a time, and last of all by their places. Nothing here needs to be right: an order that
//! misleads only keeps two parts from being recognised as one.

/// So the work is linear in the size of a part. Ties that are left go by place, which still recognises a translation.
const MAX_ROUNDS: usize = 16;

/// A cell of a move, and whether the move needs it (1), removes it (2) or does both (3).
pub type Member = (u16, u8);

/// The moves of a position, on cells that are numbered from 0.
#[derive(Default)]
pub struct Hypergraph {
    pub cells: usize,
    pub members: Vec<Member>,
    /// For each move, where its members end, and whether Left and Right have it.
    pub moves: Vec<(u32, [bool; 2])>,
}

#[inline(always)]
fn mixed(word: u64) -> u64 {
    let product = u128::from(word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

impl Hypergraph {
    /// Visits the members of each move, with a hash of the move in which each cell counts as its colour.
    #[inline(always)]
    fn hash_moves(&self, colours: &[u64], is_negated: bool, mut visit: impl FnMut(&[Member], u64)) {
        let mut start = 0;
        for &(end, players) in &self.moves {
            let members = &self.members[start..end as usize];
            let kind = u64::from(players[usize::from(is_negated)])
                + 2 * u64::from(players[usize::from(!is_negated)]);
            let add = |sum: u64, &(cell, role): &Member| {
                sum.wrapping_add(in_role(colours[usize::from(cell)], role))
            };
            visit(members, mixed(members.iter().fold(kind, add)));
            start = end as usize;
        }
    }

    /// The cells in order, and a hash of the moves in which each cell counts as its rank. If it `is_negated`, the
    /// players change sides.
    pub fn ranked(&self, is_negated: bool) -> (Vec<u16>, u64) {
        // A colour's low bits are its cell's number, so that one sort of words gives the order.
        const PLACE: u64 = u16::MAX as u64;
        let (mut colours, mut sums) = (vec![mixed(0); self.cells], vec![0u64; self.cells]);
        let (mut sorted, mut classes) = (Vec::with_capacity(self.cells), 0);
        for _ in 0..MAX_ROUNDS {
            self.hash_moves(&colours, is_negated, |members, hash| {
                for &(cell, role) in members {
                    sums[usize::from(cell)] =
                        sums[usize::from(cell)].wrapping_add(in_role(hash, role));
                }
            });
            colours
                .iter_mut()
                .zip(&sums)
                .for_each(|(colour, sum)| *colour = mixed(colour.wrapping_add(*sum)));
            sums.fill(0);
            sorted.clear();
            sorted.extend(colours.iter().zip(0..).map(|(colour, cell)| colour & !PLACE | cell));
            sorted.sort_unstable();
            let mut ties = sorted.windows(2).filter(|pair| pair[0] ^ pair[1] <= PLACE);
            let Some(first_tie) = ties.next() else { break };
            let now = self.cells - 1 - ties.count();
            if now <= classes {
                colours[(first_tie[0] & PLACE) as usize] ^= 1;
            }
            classes = now;
        }
        let order: Vec<u16> = sorted.iter().map(|&colour| colour as u16).collect();
        (0..).zip(&order).for_each(|(rank, &cell)| colours[usize::from(cell)] = mixed(rank));
        let mut hash = 0u64;
        self.hash_moves(&colours, is_negated, |_, made| hash = hash.wrapping_add(made));
        (order, hash)
    }
}

#[inline(always)]
fn in_role(hash: u64, role: u8) -> u64 {
    hash.rotate_left(17 * u32::from(role))
}
