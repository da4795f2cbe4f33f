//! Nimstring: the moves of Dots and Boxes, in which whoever cannot move loses. So does whoever takes the last box.
//!
//! A loony position is won by the player to move, whatever lies beside it. Any other has a nim value, which captures do
//! not change, and which is the mex of its options that are not loony (Winning Ways, chapter 16).

use super::bags::Loose;
use super::coins::Coins;
use super::core::Core;
use super::strings::{Reduced, Strings};
use rustc_hash::FxHashMap;
use uptimal_values::limits;

/// The nim values of one position and those that follow it.
pub struct Nimstring {
    whole: Strings,
    core: Core,
    values: FxHashMap<u64, u8>,
}

/// Every move in a long chain or a loop is loony, so it is worth 0. A short chain can be given away, so it is worth 1.
fn of_loose(loose: impl IntoIterator<Item = Loose>) -> u8 {
    loose.into_iter().fold(0, |sum, one| sum ^ u8::from(one.opened().gift == 0))
}

impl Nimstring {
    /// The sum of `parts`. It stops the run if that is too large.
    pub fn new(parts: &[&Coins]) -> Nimstring {
        let whole = Strings::new(parts);
        let core = Core::new(parts, &whole, &whole.reduced(None).core);
        Nimstring { whole, core, values: FxHashMap::default() }
    }

    /// Whether it is loony, which takes no search.
    pub fn is_loony(&self) -> bool {
        self.whole.reduced(None).capture.gift > 0
    }

    /// Its nim value, unless it is loony.
    pub fn value(&mut self) -> Option<u8> {
        self.after(None)
    }

    /// The places of the moves that win, among all. After a capture the same player moves.
    pub fn winning_moves(&mut self) -> Vec<usize> {
        let uncut = self.whole.uncut.clone();
        let wins = |(place, string)| {
            ((self.after(Some(string)) == Some(0)) == (self.whole.freed(string) == 0))
                .then_some(place)
        };
        uncut.into_iter().enumerate().filter_map(wins).collect()
    }

    fn after(&mut self, cut: Option<usize>) -> Option<u8> {
        let Reduced { capture, loose, core } = self.whole.reduced(cut);
        (capture.gift == 0).then(|| of_loose(loose) ^ self.of_core(self.core.word(&core)))
    }

    fn of_core(&mut self, mut strings: u64) -> u8 {
        let mut sum = 0;
        while strings != 0 {
            let piece = self.core.first_piece(strings);
            (sum, strings) = (sum ^ self.of_piece(self.core.normal(piece)), strings ^ piece);
        }
        sum
    }

    fn of_piece(&mut self, strings: u64) -> u8 {
        if let Some(&value) = self.values.get(&strings) {
            return value;
        }
        let mut cuts = Vec::new();
        self.core.cuts(strings, |cut| cuts.extend((cut.capture.gift == 0).then_some(cut)));
        // A value is at most the number of strings, so that of a sum is below 128.
        let met = cuts.into_iter().fold(0u128, |met, cut| {
            let rest = limits::descend(|| self.of_core(cut.left));
            met | 1 << (rest ^ of_loose(cut.freed.into_iter().flatten()))
        });
        if self.values.len() == self.values.capacity() {
            limits::reserve(3 * self.values.len() * size_of::<(u64, u8)>());
        }
        *self.values.entry(strings).or_insert(met.trailing_ones() as u8)
    }
}
