//! The process-wide, append-only store of canonical forms.
//!
//! One node serves both G and -G: it holds the Left options of each, and a bit of the handle says
//! which is meant. So negation is free, and a rule written for Left serves both players.
//!
//! A node is a run of words in an arena, so reading it takes no lock:
//!
//! | word | general node | number + ups + star |
//! |---|---|---|
//! | 0, 1 | cuts of G and -G | the same |
//! | 2 | count of G's options, and its star bits | index into `NUS` |
//! | 3 | count of -G's options | `IS_NUS`, and the node with its options once they are asked for |
//! | 4.. | the options of G, then of -G | |

use super::cut::{Cut, Cuts};
use super::nus::Nus;
use crate::error::Error;
use crate::limits;
use crate::tables::{Shards, hash_of};
use dashu_base::BitTest;
use std::cell::Cell;
use std::num::NonZeroU32;
use std::ops::Neg;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::sync::{LazyLock, OnceLock};

const HEADER: usize = 4;
const CHUNK_BITS: u32 = 23;
const CHUNK_WORDS: usize = 1 << CHUNK_BITS;
const CHUNKS: usize = 1 << (32 - CHUNK_BITS);
/// Each thread takes this many words at a time, so that threads do not share cache lines.
const BLOCK_WORDS: u64 = 1 << 12;
const LATEST_NUS_SLOTS: usize = 512;

const NEGATED: u32 = 1;
const SELF_NEGATIVE: u32 = 2;
const IS_NUS: u32 = 1;
const COUNT_SHIFT: u32 = 8;

static ARENA: [OnceLock<&[AtomicU32; CHUNK_WORDS]>; CHUNKS] = [const { OnceLock::new() }; _];
/// Starts above zero, which is no handle.
static NEXT_WORD: AtomicU64 = AtomicU64::new(BLOCK_WORDS);
static NUS: boxcar::Vec<[Nus; 2]> = boxcar::Vec::new();
/// Each handle sits beside half of its hash, so that growing and probing rarely visit the arena.
static UNIQUE: LazyLock<Shards<(u32, Game)>> = LazyLock::new(Shards::default);

thread_local! {
    static BLOCK: Cell<(u64, u64)> = const { Cell::new((0, 0)) };
    /// A few numbers and ups are made all the time, and threads would queue for their places in [`UNIQUE`].
    static LATEST_NUS: [Cell<Option<Game>>; LATEST_NUS_SLOTS] = const { [const { Cell::new(None) }; _] };
}

/// The value of a short game in normal play: a handle to its canonical form.
///
/// Equal values have equal handles, so `==` and hashing cost O(1). The comparison operators give the
/// partial order of games, in which `*` is neither at most nor at least 0.
///
/// ```
/// use uptimal::{Game, Outcome};
///
/// let switch = Game::new([Game::from(2)], [Game::zero()]);
/// assert_eq!(switch + switch, Game::from(2));
/// assert!(Game::up() > Game::zero());
/// assert_eq!((Game::up() + Game::star()).outcome(), Outcome::N);
/// assert_eq!("{0|*}".parse(), Ok(Game::up()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Game(NonZeroU32);

impl Neg for Game {
    type Output = Game;
    #[inline]
    fn neg(self) -> Game {
        let bits = self.bits();
        Game::from_bits(bits ^ (!bits >> 1 & NEGATED))
    }
}

/// The Left options of a stored game.
#[derive(Clone, Copy)]
pub struct Options(&'static [AtomicU32]);

impl Options {
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Game> + Clone {
        self.0.iter().map(|word| Game::from_bits(word.load(Relaxed)))
    }
}

#[inline]
fn chunk(place: u32) -> &'static [AtomicU32; CHUNK_WORDS] {
    ARENA[(place >> CHUNK_BITS) as usize].get().expect("a handle points into the arena")
}

#[inline]
fn header(bits: u32) -> &'static [AtomicU32] {
    &chunk(bits)[bits as usize & (CHUNK_WORDS - HEADER)..][..HEADER]
}

#[inline]
fn options_at(bits: u32) -> Options {
    let header = header(bits);
    let count = |word: usize| (header[word].load(Relaxed) >> COUNT_SHIFT) as usize;
    let (skip, count) = if bits & NEGATED == 0 { (0, count(2)) } else { (count(2), count(3)) };
    Options(&chunk(bits)[(bits as usize & (CHUNK_WORDS - HEADER)) + HEADER + skip..][..count])
}

impl Game {
    /// The handle as a word. It depends on the order of allocation, so no output may depend on it.
    #[inline]
    pub(crate) fn bits(self) -> u32 {
        self.0.get()
    }

    #[inline]
    pub(crate) fn from_bits(bits: u32) -> Game {
        Game(NonZeroU32::new(bits).expect("no handle is zero"))
    }

    #[inline]
    fn side(self) -> usize {
        (self.bits() & NEGATED) as usize
    }

    #[inline]
    pub(crate) fn cuts(self) -> Cuts {
        let header = header(self.bits());
        let cut = |side: usize| Cut(header[side].load(Relaxed) as i32);
        Cuts { own: cut(self.side()), negative: cut(self.side() ^ 1) }
    }

    #[inline]
    pub(crate) fn is_nus(self) -> bool {
        header(self.bits())[3].load(Relaxed) & IS_NUS != 0
    }

    #[inline]
    pub(crate) fn nus(self) -> Option<&'static Nus> {
        self.is_nus().then(|| &NUS[header(self.bits())[2].load(Relaxed) as usize][self.side()])
    }

    /// The Left options, in no meaningful order.
    #[inline]
    pub(crate) fn lefts(self) -> Options {
        if self.is_nus() { self.nus_lefts() } else { options_at(self.bits()) }
    }

    fn nus_lefts(self) -> Options {
        let link = &header(self.bits())[3];
        if link.load(Acquire) == IS_NUS {
            let stored = Game::from_bits(self.bits() & !NEGATED);
            let [own, negative] = [stored, -stored].map(|game| {
                let options = game.nus().expect("only called for this kind").left_options();
                options.into_iter().map(Game::from_nus).collect::<Vec<_>>()
            });
            link.store(write_node(stored.cuts(), 0, &own, &negative) | IS_NUS, Release);
        }
        options_at(link.load(Acquire) & !IS_NUS | self.bits() & NEGATED)
    }

    /// Every nimber in a subposition is below 2 to this power, which is at least 1. The greatest
    /// `u8` stands for any larger power too.
    pub(crate) fn star_bits(self) -> u8 {
        match self.nus() {
            Some(nus) => u8::try_from(nus.nimber.bit_len().max(1)).unwrap_or(u8::MAX),
            None => header(self.bits())[2].load(Relaxed) as u8,
        }
    }

    pub(crate) fn from_nus(nus: Nus) -> Game {
        limits::poll();
        Game::from_nus_unpolled(nus)
    }

    /// For initialising a static, which a limit must not interrupt.
    pub(crate) fn from_nus_unpolled(nus: Nus) -> Game {
        let slot = hash_of(&nus) as usize % LATEST_NUS_SLOTS;
        let latest = LATEST_NUS.with(|latest| latest[slot].get());
        latest.filter(|game| game.nus() == Some(&nus)).unwrap_or_else(|| {
            let game = Game::intern_nus(nus);
            LATEST_NUS.with(|latest| latest[slot].set(Some(game)));
            game
        })
    }

    fn intern_nus(nus: Nus) -> Game {
        let negative = -&nus;
        if nus < negative {
            return -Game::intern_nus(negative);
        }
        let matches = |game: Game| game.nus() == Some(&nus);
        intern(hash_of(&nus), matches, || {
            let cut = |nus: &Nus| Cut::beside(&nus.number, !nus_is_at_most_its_number(nus));
            let flags = if nus == negative { SELF_NEGATIVE } else { 0 };
            let cuts = [cut(&nus).0 as u32, cut(&negative).0 as u32];
            let index = NUS.push([nus.clone(), negative]) as u32;
            write_words(HEADER, cuts.into_iter().chain([index, IS_NUS])) | flags
        })
    }
}

fn nus_is_at_most_its_number(nus: &Nus) -> bool {
    Nus { number: Default::default(), ..nus.clone() }.is_at_most_zero()
}

/// The Left options of G and of -G, each sorted by handle, as the store keeps them.
struct Key<'a> {
    sides: [&'a [Game]; 2],
    /// Whether the stored node is -G.
    negated: bool,
}

impl<'a> Key<'a> {
    fn new(own: &'a [Game], negative: &'a [Game]) -> Key<'a> {
        let bits = |side: &'a [Game]| side.iter().map(|game| game.bits());
        let negated = bits(own).gt(bits(negative));
        Key { sides: if negated { [negative, own] } else { [own, negative] }, negated }
    }

    fn matches(&self, game: Game) -> bool {
        let same = |game: Game, side: &[Game]| game.lefts().iter().eq(side.iter().copied());
        !game.is_nus() && same(game, self.sides[0]) && same(-game, self.sides[1])
    }

    fn orient(&self, stored: Game) -> Game {
        if self.negated { -stored } else { stored }
    }
}

/// The stored game with exactly these sorted Left options of G and of -G, if there is one.
pub fn find(own: &[Game], negative: &[Game]) -> Option<Game> {
    let key = Key::new(own, negative);
    let (half, hash) = shorten(hash_of(&key.sides));
    let shard = UNIQUE.lock(hash);
    shard.find(hash, |e| e.0 == half && key.matches(e.1)).map(|entry| key.orient(entry.1))
}

/// Stores a canonical form that is not number + ups + star, given the sorted Left options of G and
/// of -G.
pub fn insert(own: &[Game], negative: &[Game]) -> Game {
    let key = Key::new(own, negative);
    let [own, negative] = key.sides;
    let create = || {
        let star_bits = own.iter().chain(negative).map(|option| option.star_bits()).max();
        let cuts = Cuts { own: cut_over(own), negative: cut_over(negative) };
        let flags = if own == negative { SELF_NEGATIVE } else { 0 };
        write_node(cuts, star_bits.unwrap_or(1), own, negative) | flags
    };
    key.orient(intern(hash_of(&key.sides), |game| key.matches(game), create))
}

/// The cut of a game that is not a number and has these Left options.
#[inline]
pub fn cut_over(lefts: &[Game]) -> Cut {
    lefts.iter().map(|option| -option.cuts().negative).max().unwrap_or(Cut::NONE)
}

/// The bytes that the arena has handed out.
pub fn stored_bytes() -> u64 {
    4 * NEXT_WORD.load(Relaxed)
}

/// The half of a hash that the unique table keeps, and a full hash made again from that half.
fn shorten(hash: u64) -> (u32, u64) {
    let half = (hash >> 32) as u32 ^ hash as u32;
    (half, widen(half))
}

fn widen(half: u32) -> u64 {
    u64::from(half).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn intern(hash: u64, matches: impl Fn(Game) -> bool, create: impl FnOnce() -> u32) -> Game {
    let (half, hash) = shorten(hash);
    let mut shard = UNIQUE.lock(hash);
    if let Some(entry) = shard.find(hash, |entry| entry.0 == half && matches(entry.1)) {
        return entry.1;
    }
    let game = Game::from_bits(create());
    shard.insert_unique(hash, (half, game), |entry| widen(entry.0));
    game
}

fn write_node(cuts: Cuts, star_bits: u8, own: &[Game], negative: &[Game]) -> u32 {
    let count = |side: &[Game]| {
        (limits::list_length(&crate::dyadic::Natural::from(side.len()), "options") as u32)
            << COUNT_SHIFT
    };
    let counts = [count(own) | u32::from(star_bits), count(negative)];
    let header = [cuts.own.0 as u32, cuts.negative.0 as u32].into_iter().chain(counts);
    let options = own.iter().chain(negative).map(|option| option.bits());
    write_words(HEADER + own.len() + negative.len(), header.chain(options))
}

/// Writes a node and gives its place, whose two low bits are clear.
fn write_words(length: usize, words: impl Iterator<Item = u32>) -> u32 {
    let length = length.next_multiple_of(HEADER) as u64;
    let (mut place, mut end) = BLOCK.get();
    if place + length > end {
        let size = length.next_multiple_of(BLOCK_WORDS);
        place = take_block(size);
        end = place + size;
    }
    BLOCK.set((place + length, end));
    let slots = &chunk(place as u32)[place as usize % CHUNK_WORDS..];
    slots.iter().zip(words).for_each(|(slot, word)| slot.store(word, Relaxed));
    place as u32
}

#[cold]
fn take_block(size: u64) -> u64 {
    loop {
        let place = NEXT_WORD.fetch_add(size, Relaxed);
        let Some(chunk) = ARENA.get((place >> CHUNK_BITS) as usize) else {
            limits::stop(Error::TooLarge("the store of values is full: it holds 16 GiB".into()));
        };
        // A node never straddles two chunks.
        if place >> CHUNK_BITS == (place + size - 1) >> CHUNK_BITS {
            chunk.get_or_init(limits::fresh_pages);
            return place;
        }
    }
}
