//! The moves of a removal game as sets of bits, and its independent parts.

use super::game::RemovalGame;
use crate::boards::bits::Bits;
use smallvec::SmallVec;
use std::collections::BTreeMap;
use uptimal_values::{Player, limits};

/// Whether Left and Right have a move.
pub type Players = [bool; 2];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move<B> {
    pub needs: B,
    pub removes: B,
    pub players: Players,
}

pub struct Kernel<B> {
    /// For each cell, the moves that need it before any other, and those that need nothing and remove it.
    moves: Vec<Box<[Move<B>]>>,
    /// Whether each move removes all that it needs.
    is_self_contained: bool,
    pub is_impartial: bool,
}

/// The set of these places.
pub fn set_of<B: Bits>(places: impl IntoIterator<Item = usize>) -> B {
    places.into_iter().fold(B::default(), |set, place| set.or(&B::bit(place)))
}

impl<B: Bits> Kernel<B> {
    #[inline(never)]
    pub fn new(game: &RemovalGame) -> Kernel<B> {
        let mut distinct = BTreeMap::<_, Players>::new();
        for by in Player::BOTH {
            for take in game.moves(by).iter().filter(|take| !take.removes.is_empty()) {
                distinct.entry((&take.needs, &take.removes)).or_default()[by.index()] = true;
            }
        }
        let mut moves = vec![Vec::new(); game.cells().count()];
        for (&(needs, removes), &players) in &distinct {
            limits::poll();
            let made = Move {
                needs: set_of(needs.iter().copied()),
                removes: set_of(removes.iter().copied()),
                players,
            };
            needs
                .get(..1)
                .unwrap_or(removes)
                .iter()
                .for_each(|&cell| moves[cell].push(made.clone()));
        }
        Kernel {
            is_self_contained: moves
                .iter()
                .flatten()
                .all(|made: &Move<B>| made.needs.without(&made.removes).is_empty()),
            is_impartial: distinct.values().all(|&players| players == [true; 2]),
            moves: moves.into_iter().map(Into::into).collect(),
        }
    }

    /// Visits each legal move once, with those cells that it would now remove.
    #[inline(always)]
    pub fn legal(&self, at: &B, mut visit: impl FnMut(&Move<B>, B)) {
        for cell in at.members() {
            for made in &self.moves[cell] {
                // On sets of any size, each move is a step of its own.
                if B::CAPACITY == usize::MAX {
                    limits::poll();
                }
                let removed = made.removes.and(at);
                let is_legal = match made.needs.is_empty() {
                    true => removed.first() == Some(cell),
                    false => made.needs.without(at).is_empty() && !removed.is_empty(),
                };
                if is_legal {
                    visit(made, removed);
                }
            }
        }
    }

    /// Cells never come back, so a move that is not legal now never will be. A cell that no legal move removes stays.
    /// This gives the others, and may give more that no legal move needs.
    #[inline(always)]
    pub fn live(&self, at: &B) -> B {
        if self.is_self_contained {
            return at.clone();
        }
        let mut live = B::default();
        self.legal(at, |_, removed| live = live.or(&removed));
        live
    }

    /// Visits the live cells of each independent part, and all its cells.
    ///
    /// Join the live cells that one legal move needs or removes. Each move then reads and changes one component only,
    /// so the game is the sum of the components, move for move. A part also keeps the cells that its moves need and
    /// that stay, which several parts may share. It has none that another part's moves remove, so those moves are not
    /// legal in it.
    #[inline]
    pub fn split(&self, at: &B, mut visit: impl FnMut(B, B)) {
        let live = self.live(at);
        let mut parts = SmallVec::<[(B, B); 8]>::new();
        self.legal(at, |made, removed| {
            let (mut joined, mut kept) =
                (made.needs.and(&live).or(&removed), made.needs.or(&removed));
            let mut place = 0;
            while let Some(part) = parts.get(place) {
                if part.0.meets(&joined) {
                    (joined, kept) = (joined.or(&part.0), kept.or(&part.1));
                    parts.swap_remove(place);
                } else {
                    place += 1;
                }
            }
            parts.push((joined, kept));
        });
        parts.into_iter().for_each(|(live, kept)| visit(live, kept));
    }

    /// The legal moves without the cells that are gone or that stay, in order and with no repeats. They decide the
    /// form.
    pub fn essence(&self, at: &B) -> Vec<Move<B>> {
        let (live, mut moves) = (self.live(at), Vec::with_capacity(64));
        self.legal(at, |made, removes| {
            moves.push(Move { needs: made.needs.and(&live), removes, players: made.players })
        });
        moves.sort_unstable();
        moves.dedup_by(|next, kept| {
            let is_same = (&next.needs, &next.removes) == (&kept.needs, &kept.removes);
            if is_same {
                kept.players = [0, 1].map(|by| kept.players[by] || next.players[by]);
            }
            is_same
        });
        moves
    }
}
