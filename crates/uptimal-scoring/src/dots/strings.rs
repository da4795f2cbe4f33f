//! Any position, taken apart into the coins that can be captured now, free chains and loops, and a *core* of the rest.

use super::bags::Loose;
use super::coins::{Coins, MAX_STRINGS, too_many_strings};
use super::layout::{Ends, GROUND};
use smallvec::SmallVec;
use uptimal_values::limits;

/// What the player to move can capture.
///
/// It is best to take it all and move in the rest, or else to take all but the last 2 coins of a chain, or the last 4
/// of one that is open at both ends, and make the opponent do so (Berlekamp, "The Dots-and-Boxes Game"). That is
/// *double-dealing*, and a position that allows it is *loony*.
#[derive(Clone, Copy, Default)]
pub struct Capture {
    pub coins: i32,
    /// The fewest coins that she can give away so, or 0 if she cannot.
    pub gift: i32,
}

impl Capture {
    /// Her margin, given the margin of whoever moves first in the rest.
    pub fn margin(self, rest: i32) -> i32 {
        self.coins + if self.gift == 0 { rest } else { rest.max(-rest - 2 * self.gift) }
    }
}

pub struct Reduced {
    pub capture: Capture,
    pub loose: Vec<Loose>,
    /// The strings of every other piece. Each has a coin with at least three strings.
    pub core: Vec<usize>,
}

/// The coins of a sum, numbered one part after another.
pub struct Strings {
    pub ends: Vec<Ends>,
    /// The strings that are left, in the order of the sum's moves.
    pub uncut: Vec<usize>,
    at: Vec<SmallVec<[usize; 4]>>,
}

impl Strings {
    pub fn new(parts: &[&Coins]) -> Strings {
        let (mut ends, mut uncut, mut coins) = (Vec::new(), Vec::new(), 0);
        for part in parts {
            uncut.extend(part.uncut().map(|string| string + ends.len()));
            ends.extend(part.ends.iter().map(|own| own.map(|end| end.saturating_add(coins))));
            coins += part.layout.coins();
            if ends.len() > MAX_STRINGS {
                limits::stop(too_many_strings());
            }
        }
        let mut at = vec![SmallVec::new(); coins];
        for &string in &uncut {
            let coins = ends[string].into_iter().filter(|&end| end != GROUND);
            coins.for_each(|coin| at[coin].push(string));
        }
        Strings { ends, uncut, at }
    }

    /// How many coins the cutting of `string` takes.
    pub fn freed(&self, string: usize) -> i32 {
        let is_freed = |end: &&usize| self.at.get(**end).is_some_and(|strings| strings.len() == 1);
        self.ends[string].iter().filter(is_freed).count() as i32
    }

    fn across(&self, string: usize, coin: usize) -> usize {
        self.ends[string][0] ^ self.ends[string][1] ^ coin
    }

    /// The position once `cut` is gone, with any coin that this frees.
    pub fn reduced(&self, cut: Option<usize>) -> Reduced {
        limits::poll_after(self.ends.len() as u64);
        let mut at = self.at.clone();
        at.iter_mut().for_each(|strings| strings.retain(|string| Some(*string) != cut));
        let capture = self.capture(&mut at);
        let (mut loose, mut core) = (Vec::new(), Vec::new());
        for first in 0..at.len() {
            let (mut waiting, mut strings) = (vec![first], Vec::new());
            let (mut coins, mut has_joint) = (0, false);
            while let Some(coin) = waiting.pop() {
                let own = at.get_mut(coin).map(std::mem::take).unwrap_or_default();
                (coins, has_joint) =
                    (coins + i32::from(!own.is_empty()), has_joint || own.len() > 2);
                waiting.extend(own.iter().map(|&string| self.across(string, coin)));
                strings.extend(own);
            }
            strings.sort_unstable();
            strings.dedup();
            match has_joint {
                true => core.extend(strings),
                false if coins > 0 => {
                    loose.push(Loose { is_loop: strings.len() == coins as usize, coins })
                }
                false => {}
            }
        }
        Reduced { capture, loose, core }
    }

    /// Takes every coin that can be taken, out of the lists of each coin's strings.
    ///
    /// Those coins form trees, each of which hangs by one string or by none. She can leave the last 2 coins of one that
    /// hangs, and any line of 4 in one that does not.
    fn capture(&self, at: &mut [SmallVec<[usize; 4]>]) -> Capture {
        let mut waiting: Vec<usize> = (0..at.len()).filter(|&coin| at[coin].len() == 1).collect();
        // For each coin, the longest line of captured coins that ends beside it.
        let (mut beside, mut is_taken) = (vec![0; at.len()], vec![false; at.len()]);
        // The coins that hold a line of 2, and those that lie on a line of 4.
        let (mut holders, mut middles) = (Vec::new(), Vec::new());
        while let Some(coin) = waiting.pop() {
            is_taken[coin] = true;
            let Some(string) = at[coin].pop() else { continue };
            let (holder, line) = (self.across(string, coin), beside[coin] + 1);
            holders.extend((line >= 2).then_some(holder));
            if let Some(strings) = at.get_mut(holder) {
                strings.retain(|other| *other != string);
                waiting.extend((strings.len() == 1).then_some(holder));
                middles.extend((line + 1 + beside[holder] >= 4).then_some(holder));
                beside[holder] = beside[holder].max(line);
            }
        }
        let hangs = holders.iter().any(|&holder| is_taken.get(holder) != Some(&true));
        let has_line = middles.iter().any(|&middle| is_taken[middle]);
        Capture {
            coins: is_taken.iter().filter(|&&it| it).count() as i32,
            gift: if hangs { 2 } else { 4 * i32::from(has_line) },
        }
    }
}
