//! Finite commutative monoids with a P-portion, and their reduction.

use smallvec::SmallVec;
use uptimal_values::limits;

pub type Element = u16;

/// The largest monoid.
pub const MAX_ORDER: usize = 1 << 13;

/// Heaps in falling order. Comparing these lists is a well-order in which every option comes earlier.
pub type Position = Vec<u32>;

/// A set of elements.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Set(pub SmallVec<[u64; 12]>);

impl Set {
    pub fn empty(order: usize) -> Set {
        Set(smallvec::smallvec![0; order.div_ceil(64)])
    }

    /// The places of the `items` for which `bit` is 1 and not 0. One multiplication gathers eight of them.
    #[inline]
    pub fn of_places<T>(items: &[T], bit: impl Fn(&T) -> u8) -> Set {
        let word = |chunk: &[T]| {
            let mut bytes = [0; 64];
            bytes.iter_mut().zip(chunk).for_each(|(byte, item)| *byte = bit(item));
            let gather = |eight: &[u8; 8]| {
                (u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
            };
            u64::from_le_bytes(std::array::from_fn(|place| gather(&bytes.as_chunks().0[place])))
        };
        Set(items.chunks(64).map(word).collect())
    }

    #[inline]
    pub fn has(&self, element: Element) -> bool {
        self.0[usize::from(element / 64)] >> (element % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, element: Element) {
        self.0[usize::from(element / 64)] |= 1 << (element % 64);
    }

    pub fn insert_all(&mut self, other: &Set) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    #[inline]
    pub fn members(&self) -> impl Iterator<Item = Element> {
        use uptimal_rules::boards::bits::Bits;
        self.0
            .iter()
            .enumerate()
            .flat_map(|(word, bits)| bits.members().map(move |bit| (64 * word + bit) as Element))
    }

    /// The least element of both sets.
    pub fn first_shared(&self, other: &Set) -> Option<Element> {
        let mut words = self.0.iter().zip(&other.0).map(|(a, b)| a & b).enumerate();
        words
            .find(|(_, word)| *word != 0)
            .map(|(place, word)| (64 * place) as Element + word.trailing_zeros() as Element)
    }
}

/// Elements are numbered in the order of their least positions, so 0 is the identity.
pub struct Monoid {
    table: Vec<Element>,
    /// For each element x, the z for which xz is in the P-portion.
    pub completions: Vec<Set>,
    /// Each element's least position is that of an earlier one and one more heap.
    steps: Vec<(Element, u32)>,
    /// The heaps that are in those positions.
    pub generators: Vec<u32>,
}

/// A monoid that is known only by how some generators act on it. State 0 is the identity.
pub struct Automaton {
    /// For each generator, the product with each state.
    pub actions: Vec<Vec<u32>>,
    pub is_lost: Vec<bool>,
}

impl Automaton {
    /// The class of each state, where two are alike if no product tells them apart, and the number of classes.
    /// This is Moore's refinement.
    pub fn classes(&self) -> (Vec<u32>, usize) {
        let mut classes: Vec<u32> = self.is_lost.iter().map(|&lost| lost.into()).collect();
        let (mut count, mut unchanged) = (0, 0);
        let mut numbers = rustc_hash::FxHashMap::default();
        for action in self.actions.iter().cycle() {
            limits::check();
            numbers.clear();
            let number = |(&class, &product): (&u32, &u32)| {
                let fresh = numbers.len() as u32;
                *numbers
                    .entry(u64::from(class) << 32 | u64::from(classes[product as usize]))
                    .or_insert(fresh)
            };
            classes = classes.iter().zip(action).map(number).collect();
            unchanged = if numbers.len() == count { unchanged + 1 } else { 0 };
            count = numbers.len();
            if unchanged == self.actions.len() {
                break;
            }
        }
        (classes, count.max(1))
    }
}

fn padded<T: Copy + Default>(items: impl Iterator<Item = T>) -> Box<[T; MAX_ORDER]> {
    let mut array = Box::new([T::default(); MAX_ORDER]);
    array.iter_mut().zip(items).for_each(|(slot, item)| *slot = item);
    array
}

impl Monoid {
    pub fn trivial() -> Monoid {
        Monoid {
            table: vec![0],
            completions: vec![Set::empty(1)],
            steps: vec![(0, 0)],
            generators: Vec::new(),
        }
    }

    /// The monoid of the `order` `classes` of `automaton`, whose actions are those of `heaps`. It also gives the
    /// element of each class.
    pub fn of_classes(
        automaton: &Automaton,
        heaps: &[u32],
        classes: &[u32],
        order: usize,
    ) -> (Monoid, Vec<Element>) {
        let mut elements = vec![Element::MAX; order];
        elements[classes[0] as usize] = 0;
        let (mut states, mut steps, mut by) = (vec![0], vec![(0, 0)], vec![0]);
        for (generator, action) in automaton.actions.iter().enumerate() {
            let mut next = 0;
            while let Some(&state) = states.get(next) {
                let product = action[state] as usize;
                if elements[classes[product] as usize] == Element::MAX {
                    elements[classes[product] as usize] = states.len() as Element;
                    states.push(product);
                    steps.push((next as Element, heaps[generator]));
                    by.push(generator);
                }
                next += 1;
            }
        }
        // Building the table is most of the work. Lookups in arrays of a fixed size need no check of bounds.
        let reduced = |action: &Vec<u32>| {
            padded(states.iter().map(|&state| elements[classes[action[state] as usize] as usize]))
        };
        let actions: Vec<_> = automaton.actions.iter().map(reduced).collect();
        let is_lost = padded(states.iter().map(|&state| u8::from(automaton.is_lost[state])));
        let completing = |row: &[Element]| {
            Set::of_places(row, |&product| is_lost[usize::from(product) % MAX_ORDER])
        };
        limits::reserve(2 * order * order);
        let (mut table, mut row) =
            (Vec::with_capacity(order * order), Vec::from_iter(0..order as Element));
        let mut completions = Vec::with_capacity(order);
        for (element, (&(earlier, _), &generator)) in steps.iter().zip(&by).enumerate() {
            limits::poll();
            if element > 0 {
                let (before, action): (&[Element], _) =
                    (&table[usize::from(earlier) * order..][..order], &actions[generator]);
                row.iter_mut().zip(before).for_each(|(product, &before)| {
                    *product = action[usize::from(before) % MAX_ORDER]
                });
            }
            completions.push(completing(&row));
            table.extend_from_slice(&row);
        }
        let mut generators: Vec<u32> = steps[1..].iter().map(|step| step.1).collect();
        generators.dedup();
        (Monoid { table, completions, steps, generators }, elements)
    }

    #[inline]
    pub fn order(&self) -> usize {
        self.steps.len()
    }

    #[inline]
    pub fn row(&self, element: Element) -> &[Element] {
        &self.table[usize::from(element) * self.order()..][..self.order()]
    }

    #[inline]
    pub fn product(&self, a: Element, b: Element) -> Element {
        self.table[usize::from(a) * self.order() + usize::from(b)]
    }

    pub fn is_lost(&self, element: Element) -> bool {
        self.completions[0].has(element)
    }

    pub fn least_position(&self, element: Element) -> Position {
        let chain = std::iter::successors(Some(element), |&element| {
            Some(self.steps[usize::from(element)].0)
        });
        chain
            .take_while(|&element| element != 0)
            .map(|element| self.steps[usize::from(element)].1)
            .collect()
    }

    /// The least i for which the i-th power of `element` comes round again.
    pub fn index(&self, element: Element) -> usize {
        let mut powers = vec![0];
        loop {
            let next = self.product(powers[powers.len() - 1], element);
            match powers.iter().position(|&power| power == next) {
                Some(index) => return index,
                None => powers.push(next),
            }
        }
    }
}
