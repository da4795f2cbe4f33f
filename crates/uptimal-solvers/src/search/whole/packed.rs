//! A compact bucket of the transposition table: three whole keys, what is known of them and a lock, in one cache line.

use crate::search::table::{Bucket, Known, SearchId, Transpositions};
use crate::search::walk::{LOST, WON};
use crate::stowage::{Reader, Writer};
use parking_lot::Mutex;
use uptimal_values::Game;
use uptimal_values::game::Stored;

const WAYS: usize = 3;
const FACT_BITS: u32 = 3;

/// A position in 128 bits, and the value that is added to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    position: [u64; 2],
    rest: u32,
}

impl Key {
    /// The key of every node that has none of its own. No value has the handle 0, so it is that of an empty slot too.
    pub const NONE: Key = Key { position: [0; 2], rest: 0 };

    #[inline]
    pub fn new(position: u128, rest: Game) -> Key {
        Key { position: [position as u64, (position >> 64) as u64], rest: rest.bits() }
    }
}

#[derive(Default)]
#[repr(align(64))]
pub struct Packed(Mutex<Slots>);

/// It has no padding, so that the lock fits beside it.
#[derive(Default)]
#[repr(C, packed)]
struct Slots {
    positions: [[u64; 2]; WAYS],
    rests: [u32; WAYS],
    /// The effort, above the facts.
    known: [u8; WAYS],
}

const _: () = assert!(size_of::<Packed>() == 64);

impl Slots {
    #[inline]
    fn key(&self, way: usize) -> Key {
        Key { position: self.positions[way], rest: self.rests[way] }
    }

    #[inline]
    fn known(&self, way: usize) -> Known {
        Known {
            facts: u32::from(self.known[way]) % (1 << FACT_BITS),
            effort: self.known[way] >> FACT_BITS,
        }
    }

    #[inline]
    fn find(&self, key: &Key) -> Option<usize> {
        (0..WAYS).find(|&way| self.key(way) == *key)
    }
}

impl Bucket for Packed {
    type Key = Key;
    type Extra = ();
    const WAYS: usize = WAYS;

    #[inline]
    fn is_whole(key: &Key) -> bool {
        key.rest != Key::NONE.rest
    }

    #[inline]
    fn facts(&self, key: &Key) -> u32 {
        let slots = self.0.lock();
        slots.find(key).map_or(0, |way| slots.known(way).facts)
    }

    #[inline]
    fn update(&self, key: &Key, change: impl FnOnce(Known) -> Known) -> Option<Known> {
        let mut slots = self.0.lock();
        let found = slots.find(key);
        let cheapest =
            || (0..WAYS).min_by_key(|&way| slots.known[way]).expect("a bucket has slots");
        let (way, before) = (found.unwrap_or_else(cheapest), found.map(|way| slots.known(way)));
        let Known { facts, effort } = change(before.unwrap_or_default());
        (slots.positions[way], slots.rests[way]) = (key.position, key.rest);
        slots.known[way] = effort << FACT_BITS | facts as u8;
        before
    }

    fn entries(&self, mut visit: impl FnMut(Key, Known)) {
        let slots = self.0.lock();
        (0..WAYS)
            .filter(|&way| slots.known[way] != 0)
            .for_each(|way| visit(slots.key(way), slots.known(way)));
    }
}

/// Writes the table that has this `id`, if there is one.
pub fn save(id: SearchId, out: &mut Writer) {
    out.optional(Transpositions::<Packed>::kept(id), |out, table| {
        table.save(out, |key, out| {
            out.words(&key.position);
            out.value(Game::from_bits(key.rest));
            Some(WON | LOST)
        })
    });
}

pub fn load(id: SearchId, input: &mut Reader) -> Option<()> {
    input.optional(|input| {
        Transpositions::<Packed>::of(id, false).load(input, |input| {
            Some((Key { position: input.words()?, rest: input.value()?.bits() }, WON | LOST))
        })
    })
}
