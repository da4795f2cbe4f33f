//! The core of a position as one word, with a bit for each string. No coin of a core can be captured, and each of its
//! pieces has a *joint*: a coin with three strings or four.

use super::bags::Loose;
use super::coins::Coins;
use super::layout::GROUND;
use super::strings::{Capture, Strings};
use rustc_hash::FxHashMap;
use uptimal_values::{Error, limits};

const MAX_CORE: usize = 64;
/// The ground among the coins of a core, of which there are fewer than strings. It has no string of its own.
const NO_COIN: u8 = 64;

/// A move with all that it gives away. The strings of one chain between joints are all one move.
#[derive(Clone, Copy)]
pub struct Cut {
    /// The bit of one of those strings.
    pub string: u8,
    pub capture: Capture,
    /// The core that is left after the capture.
    pub left: u64,
    /// The chains and loops that come free.
    pub freed: [Option<Loose>; 2],
}

/// Where a walk along a chain ended.
struct Walk {
    strings: u64,
    coins: i32,
    end: u8,
}

pub struct Core {
    /// The bit of each string of the whole position that is in the core.
    bits: FxHashMap<usize, usize>,
    ends: [[u8; 2]; MAX_CORE],
    at: [u64; MAX_CORE + 1],
    /// For each string, those before it that have the same ends. They are cut first.
    twins: [u64; MAX_CORE],
    /// For each symmetry, the image of each value of each byte of a set.
    images: Vec<Vec<[u64; 256]>>,
}

impl Core {
    /// `core` is that of the sum of `parts`, whose coins are `whole`. Play only makes it smaller.
    pub fn new(parts: &[&Coins], whole: &Strings, core: &[usize]) -> Core {
        if core.len() > MAX_CORE {
            limits::stop(Error::TooLarge(format!(
                "this position is too large to solve: it has {} free lines outside its chains and loops, and the \
                 limit is {MAX_CORE}",
                core.len()
            )));
        }
        let (mut coins, mut alike) = (FxHashMap::default(), FxHashMap::<_, Vec<usize>>::default());
        let (mut ends, mut at, mut twins) = ([[0; 2]; MAX_CORE], [0; MAX_CORE + 1], [0; MAX_CORE]);
        let unordered = |[a, b]: [usize; 2]| [a.min(b), a.max(b)];
        for (bit, &string) in core.iter().enumerate() {
            ends[bit] = whole.ends[string].map(|end| {
                let fresh = coins.len() as u8;
                if end == GROUND { NO_COIN } else { *coins.entry(end).or_insert(fresh) }
            });
            ends[bit].iter().for_each(|&coin| at[usize::from(coin)] |= 1 << bit);
            let earlier = alike.entry(unordered(whole.ends[string])).or_default();
            twins[bit] = earlier.iter().map(|twin| 1 << twin).sum();
            earlier.push(bit);
        }
        at[usize::from(NO_COIN)] = 0;
        let on_strings = |symmetry: Vec<usize>| {
            let mut images = vec![0; core.len().next_multiple_of(8)];
            for (ends, bits) in &alike {
                let moved = unordered(ends.map(|end| symmetry.get(end).copied().unwrap_or(GROUND)));
                let others = alike.get(&moved).filter(|others| others.len() == bits.len())?;
                bits.iter().zip(others).for_each(|(&bit, other)| images[bit] = 1u64 << other);
            }
            let of_byte = |eight: &[u64]| {
                std::array::from_fn(|byte| {
                    (0..8).map(|bit| (byte as u64 >> bit & 1) * eight[bit]).sum()
                })
            };
            Some(images.chunks(8).map(of_byte).collect())
        };
        let symmetries = if let [only] = parts { only.layout.symmetries() } else { Vec::new() };
        let images = symmetries.into_iter().filter_map(on_strings).collect();
        Core { bits: core.iter().copied().zip(0..).collect(), ends, at, twins, images }
    }

    /// The word for a `core` that play has left.
    pub fn word(&self, core: &[usize]) -> u64 {
        core.iter().map(|string| 1 << self.bits[string]).sum()
    }

    /// How many coins these `strings` hold.
    pub fn coins(&self, strings: u64) -> i32 {
        self.at.iter().filter(|&own| own & strings != 0).count() as i32
    }

    /// One word for all the images of `strings`.
    #[inline]
    pub fn normal(&self, strings: u64) -> u64 {
        let image = |tables: &Vec<[u64; 256]>| {
            let bytes = tables.iter().zip(strings.to_le_bytes());
            bytes.fold(0, |image, (table, byte)| image | table[usize::from(byte)])
        };
        self.images.iter().map(image).fold(strings, u64::min)
    }

    /// The piece of `strings` that has the first of them.
    pub fn first_piece(&self, strings: u64) -> u64 {
        let (mut piece, mut done) = (strings & strings.wrapping_neg(), 0);
        while piece != done {
            let string = (piece ^ done).trailing_zeros();
            let [a, b] = self.ends[string as usize].map(|coin| self.at[usize::from(coin)]);
            (piece, done) = (piece | (a | b) & strings, done | 1 << string);
        }
        piece
    }

    /// Follows `string` from `coin` through the coins that have just two of `strings`, or round a loop. It gives the
    /// strings that it passed.
    #[inline(always)]
    fn follow(&self, strings: u64, mut string: u64, coin: u8) -> Walk {
        let mut walk = Walk { strings: 0, coins: 0, end: coin };
        loop {
            let [a, b] = self.ends[string.trailing_zeros() as usize % MAX_CORE];
            (walk.strings, walk.end) = (walk.strings | string, a ^ b ^ walk.end);
            string = self.at[usize::from(walk.end)] & strings & !string;
            if string == 0 || string & (string - 1) != 0 || string & walk.strings != 0 {
                return walk;
            }
            walk.coins += 1;
        }
    }

    /// Takes the piece of `coin` out of `strings`, if it has become a chain or a loop.
    #[inline(always)]
    fn free(&self, strings: &mut u64, coin: u8) -> Option<Loose> {
        let own = self.at[usize::from(coin)] & *strings;
        let second = own & own.wrapping_sub(1);
        if second == 0 || second & (second - 1) != 0 {
            return None;
        }
        let out = self.follow(*strings, second, coin);
        let (gone, coins) = match out.end {
            NO_COIN => {
                let back = self.follow(*strings, own ^ second, coin);
                (back.end == NO_COIN)
                    .then_some((out.strings | back.strings, out.coins + back.coins))?
            }
            end => (end == coin).then_some((out.strings, out.coins))?,
        };
        *strings ^= gone;
        Some(Loose { is_loop: out.end == coin, coins: coins + 1 })
    }

    /// Visits each move.
    #[inline(always)]
    pub fn cuts(&self, strings: u64, mut visit: impl FnMut(Cut)) {
        let mut untried = strings;
        while untried != 0 {
            let string = untried.trailing_zeros() as usize % MAX_CORE;
            let [out, mut back] =
                self.ends[string].map(|end| self.follow(strings, 1 << string, end));
            let (mut left, mut coins) =
                (strings & !out.strings & !back.strings, out.coins + back.coins);
            untried &= left;
            if coins == 0 && self.twins[string] & strings != 0 {
                continue;
            }
            // If both ends are one joint, and it has one string left, the capture goes on along that.
            let stem = self.at[usize::from(back.end)] & left;
            if stem != 0 && stem & (stem - 1) == 0 {
                back = self.follow(left, stem, back.end);
                (left, coins) = (left ^ back.strings, coins + 1 + back.coins);
            }
            let freed = [out.end, back.end].map(|end| self.free(&mut left, end));
            let capture = Loose { is_loop: false, coins }.opened();
            visit(Cut { string: string as u8, capture, left, freed });
        }
    }
}
