//! One position for all that are isomorphic to it: the first of them that was met.
//!
//! Two positions have one form if some matching of their cells takes the legal moves of one to those of the other.
//! Colour refinement suggests a matching, which is then checked move by move. So a hash never decides an answer.

use super::kernel::{Kernel, Move, set_of};
use super::refinement::Hypergraph;
use crate::boards::bits::Bits;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use uptimal_values::tables::Table;

/// The search forgets what it has no room for, and goes on. So past this many bytes these tables stop growing.
const MAX_BYTES: usize = 256 << 20;

/// A position, its live cells in order of rank, and whether they were ranked for its negative.
type Ranked<B> = (B, Arc<[u16]>, bool);

pub struct Shapes<B> {
    /// The answers so far.
    placed: Table<B, (B, bool)>,
    /// By the hash of their moves, the positions that stand for others.
    first: Table<u64, Ranked<B>>,
    bytes: AtomicUsize,
}

impl<B: Bits> Default for Shapes<B> {
    fn default() -> Self {
        Shapes { placed: Table::default(), first: Table::default(), bytes: 0.into() }
    }
}

impl<B: Bits> Shapes<B> {
    /// The position that stands for `at`, and whether it is its negative.
    #[inline]
    pub fn normalize(&self, kernel: &Kernel<B>, at: B) -> (B, bool) {
        self.placed.get(&at).unwrap_or_else(|| self.recognise(kernel, at))
    }

    #[inline(never)]
    fn recognise(&self, kernel: &Kernel<B>, at: B) -> (B, bool) {
        let moves = kernel.essence(&at);
        let (hash, order, is_negated) = ranked(&moves, kernel.is_impartial);
        let has_room = self.bytes.fetch_add(size_of::<(B, (B, bool))>(), Relaxed) < MAX_BYTES;
        let known = self.first.get(&hash).or_else(|| {
            has_room.then_some(())?;
            self.bytes.fetch_add(size_of::<(u64, Ranked<B>)>() + 2 * order.len(), Relaxed);
            self.first.get_or_put(&hash, (at.clone(), order[..].into(), is_negated))
        });
        let found = known
            .map(|(other, others, was_negated)| (other, others, is_negated != was_negated))
            .filter(|(other, others, negates)| {
                image(moves, [&order, others], *negates) == Some(kernel.essence(other))
            })
            .map_or((at.clone(), false), |(other, _, negates)| (other, negates));
        if has_room {
            self.placed.put(&at, found.clone());
        }
        found
    }
}

/// A hash of `moves`, and their cells in order of rank: for the game or for its negative, whichever both would choose.
fn ranked<B: Bits>(moves: &[Move<B>], is_impartial: bool) -> (u64, Vec<u16>, bool) {
    let all = moves.iter().fold(B::default(), |all, made| all.or(&made.removes));
    let cells: Vec<u16> = all.members().map(|cell| cell as u16).collect();
    let mut numbers = vec![0; all.span()];
    (0..).zip(&cells).for_each(|(number, &cell)| numbers[usize::from(cell)] = number);
    let (members, count) = (Vec::with_capacity(8 * moves.len()), moves.len());
    let mut graph = Hypergraph { cells: cells.len(), members, moves: Vec::with_capacity(count) };
    for Move { needs, removes, players } in moves {
        let member = |cell: usize| {
            (numbers[cell], u8::from(needs.has(cell)) + 2 * u8::from(removes.has(cell)))
        };
        graph.members.extend(needs.or(removes).members().map(member));
        graph.moves.push((graph.members.len() as u32, *players));
    }
    let lead: isize =
        moves.iter().map(|made| isize::from(made.players[0]) - isize::from(made.players[1])).sum();
    let signs = [(lead >= 0).then_some(false), (lead <= 0 && !is_impartial).then_some(true)];
    let each = signs.into_iter().flatten().map(|is_negated| (graph.ranked(is_negated), is_negated));
    let ((order, hash), is_negated) =
        each.min_by_key(|((_, hash), _)| *hash).expect("one sign is tried");
    (hash, order.into_iter().map(|number| cells[usize::from(number)]).collect(), is_negated)
}

/// `moves` in order, with each cell of the first list made that of the second, if the lists have one length.
fn image<B: Bits>(
    mut moves: Vec<Move<B>>,
    [from, to]: [&[u16]; 2],
    negates: bool,
) -> Option<Vec<Move<B>>> {
    (from.len() == to.len()).then_some(())?;
    let mut targets = vec![0; from.iter().max().map_or(0, |&last| usize::from(last) + 1)];
    from.iter()
        .zip(to)
        .for_each(|(&cell, &target)| targets[usize::from(cell)] = usize::from(target));
    for made in &mut moves {
        for cells in [&mut made.needs, &mut made.removes] {
            *cells = set_of(cells.members().map(|cell| targets[cell]));
        }
        if negates {
            made.players.reverse();
        }
    }
    moves.sort_unstable();
    Some(moves)
}
