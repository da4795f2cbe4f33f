//! Impartial games as unexpanded sums of atoms, with the genus of each.
//!
//! Heaps of 1 and 2 are counted apart from the atoms: *1 flips the last bit of every entry of a genus, and
//! *2 moves along it. So one genus serves for a sum with any small Nim heaps beside it.

use crate::form::Form;
use crate::form::any_form::AnyForm;
use smallvec::{SmallVec, smallvec};
use std::sync::LazyLock;
use uptimal_solvers::fold::{Foldable, Memo};
use uptimal_values::limits::{Halt, Turn};
use uptimal_values::tables::{Interner, Table};
use uptimal_values::{Result, limits};

/// Atoms in rising order, with repeats.
type Atoms = SmallVec<[u32; 6]>;

/// The misère nim values of a game plus 0, 1, 2 and so on heaps of 2. The last two alternate for ever.
pub type Tail = SmallVec<[u32; 6]>;

/// An impartial game, up to equality in misère play.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Sum {
    /// The number of its [`Atoms`].
    atoms: u32,
    twos: u32,
    one: bool,
}

/// An atom is the set of its options.
static ATOMS: LazyLock<Interner<Vec<Sum>>> = LazyLock::new(Interner::default);
static LISTS: LazyLock<Interner<Atoms>> = LazyLock::new(Interner::default);
static TAILS: LazyLock<Table<Atoms, Tail>> = LazyLock::new(Table::default);

/// What the fold keeps of an impartial form.
#[derive(Clone, Copy)]
pub struct Impartial {
    sum: Sum,
    pub nim_value: u32,
    /// This is a fact about the form: an option that misère play can ignore may still be wild.
    pub is_hereditarily_tame: bool,
}

impl Impartial {
    /// `form` must be impartial.
    pub fn of(form: &Form) -> Impartial {
        Impartial::within(form, Turn::ENDLESS).unwrap_or_else(|halt| form.raise(halt))
    }

    fn within(form: &Form, turn: Turn) -> Result<Impartial, Halt> {
        static READ: LazyLock<Memo<Form, Impartial>> = LazyLock::new(Default::default);
        AnyForm::read(form, &READ, turn)
    }

    /// Whether the first player wins the impartial `form`, by its genus.
    pub fn is_won(form: &Form, turn: Turn) -> Result<bool, Halt> {
        let read = Impartial::within(form, turn)?;
        turn.bound(|| read.tail()[0] != 0)
    }

    pub fn tail(self) -> Tail {
        self.sum.tail()
    }
}

impl Foldable<Form> for Impartial {
    const IS_IMPARTIAL: bool = true;

    fn zero() -> Impartial {
        Impartial { sum: Sum::nim_heap(0), nim_value: 0, is_hereditarily_tame: true }
    }

    fn plus(self, other: Impartial) -> Impartial {
        let (a, b) = (self.sum, other.sum);
        Impartial {
            sum: Sum {
                atoms: LISTS.number(merged(a.atoms(), b.atoms())),
                twos: a.twos + b.twos,
                one: a.one != b.one,
            },
            nim_value: self.nim_value ^ other.nim_value,
            // Sums of such games are tame, and each part can be reached alone.
            is_hereditarily_tame: self.is_hereditarily_tame && other.is_hereditarily_tame,
        }
    }

    fn negative(self) -> Impartial {
        self
    }

    fn from_options(options: &[Impartial], _: &[Impartial]) -> Impartial {
        let mut sums: Vec<Sum> = options.iter().map(|option| option.sum).collect();
        sums.sort_unstable();
        sums.dedup();
        let sum = as_small_nim_heap(&sums).unwrap_or_else(|| Sum {
            atoms: LISTS.number(smallvec![ATOMS.number(sums)]),
            twos: 0,
            one: false,
        });
        let nim_value = mex(options.iter().map(|option| option.nim_value));
        let is_hereditarily_tame = options.iter().all(|option| option.is_hereditarily_tame)
            && super::genus::Genus::new(nim_value, &sum.tail()).is_tame();
        Impartial { sum, nim_value, is_hereditarily_tame }
    }
}

/// The heap *n, for n up to 3, that a game with these options equals. It must have every option of *n, and
/// each of its other options must reverse to *n; and to be 0 it must also be won by the first player.
fn as_small_nim_heap(options: &[Sum]) -> Option<Sum> {
    let size = (0..4).find(|&size| !options.contains(&Sum::nim_heap(size)))?;
    let (heap, smaller): (Sum, Vec<Sum>) =
        (Sum::nim_heap(size), (0..size).map(Sum::nim_heap).collect());
    let reverses =
        options.iter().all(|option| smaller.contains(option) || option.has_small_option(heap));
    (reverses
        && (size > 0 || options.is_empty() || options.iter().any(|option| option.tail()[0] == 0)))
    .then_some(heap)
}

impl Sum {
    fn nim_heap(size: u32) -> Sum {
        static NONE: LazyLock<u32> = LazyLock::new(|| LISTS.number(Atoms::new()));
        Sum { atoms: *NONE, twos: size / 2, one: size % 2 == 1 }
    }

    fn atoms(self) -> &'static [u32] {
        LISTS.get(self.atoms)
    }

    /// Whether `heap`, which has no atoms, is plainly an option.
    fn has_small_option(self, heap: Sum) -> bool {
        let beside = |option: &Sum| Sum {
            atoms: option.atoms,
            twos: option.twos + self.twos,
            one: option.one != self.one,
        };
        match self.atoms() {
            [] => self.twos == heap.twos + 1 || (self.one && Sum { one: false, ..self } == heap),
            [atom] => ATOMS.get(*atom).iter().any(|option| beside(option) == heap),
            _ => false,
        }
    }

    fn tail(self) -> Tail {
        let tail = tail_of(&self.atoms().into());
        let length = (tail.len() as u32).saturating_sub(self.twos).max(2);
        (0..length).map(|twos| entry(&tail, twos + self.twos) ^ u32::from(self.one)).collect()
    }
}

#[inline]
fn entry(tail: &[u32], twos: u32) -> u32 {
    let (twos, last) = (twos as usize, tail.len() - 1);
    tail[if twos <= last { twos } else { last - (twos - last) % 2 }]
}

fn merged(a: &[u32], b: &[u32]) -> Atoms {
    let mut atoms = Atoms::from_slice(a);
    atoms.extend_from_slice(b);
    atoms.sort_unstable();
    atoms
}

fn mex(values: impl ExactSizeIterator<Item = u32>) -> u32 {
    let mut seen: SmallVec<[bool; 256]> = smallvec![false; values.len() + 1];
    for value in values {
        if let Some(seen) = seen.get_mut(value as usize) {
            *seen = true;
        }
    }
    seen.iter().take_while(|&&seen| seen).count() as u32
}

fn tail_of(atoms: &Atoms) -> Tail {
    TAILS.get_or_compute(atoms, || {
        let mut options = Vec::new();
        for place in
            (0..atoms.len()).filter(|&place| place == 0 || atoms[place - 1] != atoms[place])
        {
            let mut others = atoms.clone();
            others.remove(place);
            for option in ATOMS.get(atoms[place]) {
                limits::poll();
                options.push((
                    tail_of(&merged(&others, option.atoms())),
                    option.twos,
                    u32::from(option.one),
                ));
            }
        }
        // From here on every option alternates, so an entry that repeats the one two before it starts a cycle.
        let settled = options
            .iter()
            .map(|(tail, twos, _)| tail.len().saturating_sub(*twos as usize))
            .max()
            .unwrap_or(0)
            .max(2);
        let mut tail: Tail = smallvec![];
        while tail.len() <= settled || tail[tail.len() - 1] != tail[tail.len() - 3] {
            let twos = tail.len() as u32;
            let in_a_two = tail.last().into_iter().flat_map(|&last| [last, last ^ 1]);
            let values: SmallVec<[u32; 256]> = options
                .iter()
                .map(|(tail, more, one)| entry(tail, twos + more) ^ one)
                .chain(in_a_two)
                .collect();
            // With no move at all, the player to move has won.
            tail.push(if values.is_empty() { 1 } else { mex(values.into_iter()) });
        }
        while tail.len() > 2 && tail[tail.len() - 1] == tail[tail.len() - 3] {
            tail.pop();
        }
        tail
    })
}
