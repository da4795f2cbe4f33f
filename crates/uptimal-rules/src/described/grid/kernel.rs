//! A game's patterns made ready for boards of one size: all that the solvers call.

use super::matcher::{Matcher, code, decoded, encode};
use super::split::Splitter;
use super::theory::Theory;
use crate::boards::bits::Bits;
use crate::boards::layout::Layout;
use crate::boards::symmetry::{Frame, union};
use crate::described::promise_of;
use std::sync::Arc;
use uptimal_values::Player;

/// What a symmetry does besides turning the board: the new code of each symbol, unless all keep theirs, and whether it
/// negates the game.
type Recolouring<const K: usize> = (Option<[u8; K]>, bool);

pub struct Kernel<B, const N: usize, const K: usize> {
    pub theory: Arc<Theory>,
    grid: Layout<B>,
    matchers: [Vec<Matcher<B, N>>; 2],
    splitter: Splitter<B, N>,
    /// For each reflection or turn, the symmetries that have it.
    symmetries: [Vec<Recolouring<K>>; 8],
    /// The set of those reflections and turns that some symmetry has.
    images: u8,
    /// For each player, the codes of her stock, and how much of it a move uses at least.
    stocks: [Option<(Vec<usize>, usize)>; 2],
}

impl<B: Bits, const N: usize, const K: usize> Kernel<B, N, K> {
    #[inline(never)]
    pub fn new(theory: Arc<Theory>, grid: Layout<B>, symbols: &[char]) -> Self {
        let matchers = |player: usize| {
            theory.patterns[player]
                .iter()
                .filter_map(|pattern| Matcher::new(&grid, symbols, pattern))
                .collect::<Vec<_>>()
        };
        let mut all = matchers(0);
        all.extend(if theory.is_impartial { Vec::new() } else { matchers(1) });
        let (mut symmetries, mut images) = (<[Vec<_>; 8]>::default(), 0);
        for symmetry in &theory.symmetries {
            let renamed = |old: usize| {
                symbols
                    .get(old.wrapping_sub(1))
                    .map_or(0, |&old| code(symbols, symmetry.rename(old)))
            };
            let codes = (!symmetry.renamed.is_empty())
                .then(|| std::array::from_fn(|old| renamed(old) as u8));
            // To flip one row changes nothing.
            let image = if grid.rows == 1 { symmetry.image & !2 } else { symmetry.image };
            if !symmetries[image].contains(&(codes, symmetry.negates)) {
                symmetries[image].push((codes, symmetry.negates));
                images |= 1 << image;
            }
        }
        let coded = |(stock, least): &(Vec<char>, usize)| {
            (stock.iter().map(|&s| code(symbols, s)).collect(), *least)
        };
        Kernel {
            matchers: [0, 1].map(matchers),
            splitter: Splitter::new(&grid, symbols, all),
            stocks: theory.stocks.each_ref().map(|stock| stock.as_ref().map(coded)),
            symmetries,
            images,
            theory,
            grid,
        }
    }

    /// Visits each move of `by`, as its pattern and the index of its anchor.
    #[inline(always)]
    pub fn moves(&self, at: &[B; N], by: Player, mut visit: impl FnMut(&Matcher<B, N>, usize)) {
        let sets = decoded::<B, N, K>(&self.grid.all, at);
        for matcher in &self.matchers[by.index()] {
            matcher.matches(&self.grid, &sets).members().for_each(|anchor| visit(matcher, anchor));
        }
    }

    /// See [`Splitter::split`].
    #[inline(never)]
    pub fn split(&self, at: &[B; N], visit: &mut dyn FnMut(&B, [B; N])) {
        self.splitter.split::<K>(&self.grid, at, visit);
    }

    /// The least image of `at`, and whether its form is the negative of that of `at`.
    #[inline]
    pub fn normalize(&self, at: [B; N]) -> ([B; N], bool) {
        let Some((frame, at)) = Frame::round(&self.grid, &at) else { return (at, false) };
        // No renaming changes which cells are in play, so they usually pick the image, and only that is made in full.
        let (cells, ties) = frame.least(union(&at), self.images);
        let mut least = None;
        for image in ties.members() {
            let turned = at
                .each_ref()
                .map(|plane| if N == 1 { cells.clone() } else { frame.image(plane, image) });
            for (codes, negates) in &self.symmetries[image % 8] {
                let found = (
                    codes
                        .as_ref()
                        .map_or_else(|| turned.clone(), |codes| renamed(&turned, &cells, codes)),
                    *negates,
                );
                if least.as_ref().is_none_or(|least| found < *least) {
                    least = Some(found);
                }
            }
        }
        least.expect("each image that is tried has a symmetry")
    }

    /// The most moves that `player` can ever make, if she has a stock.
    #[inline]
    pub fn most_moves(&self, at: &[B; N], player: Player) -> Option<usize> {
        let ((codes, least), sets) =
            (self.stocks[player.index()].as_ref()?, decoded::<B, N, K>(&self.grid.all, at));
        Some(codes.iter().map(|code| sets[code % K].count()).sum::<usize>() / least)
    }

    #[inline]
    pub fn promise(&self, at: &[B; N], player: Player) -> i32 {
        let sets = decoded::<B, N, K>(&self.grid.all, at);
        let [own, other] = [player, player.opponent()].map(|by| {
            let counts = self.matchers[by.index()]
                .iter()
                .map(|matcher| matcher.matches(&self.grid, &sets).count());
            counts.sum::<usize>() as i32
        });
        promise_of(own, other)
    }
}

/// The planes in which each of `cells` has the new code for the one that it has in `at`.
#[inline(always)]
fn renamed<B: Bits, const N: usize, const K: usize>(
    at: &[B; N],
    cells: &B,
    codes: &[u8; K],
) -> [B; N] {
    let mut planes = std::array::from_fn(|_| B::default());
    for (set, &code) in decoded::<B, N, K>(cells, at).iter().zip(codes).skip(1) {
        encode(&mut planes, set, code.into());
    }
    planes
}
