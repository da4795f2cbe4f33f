//! Finding the least position that a candidate predicts wrongly, if there is one.
//!
//! No move may lead from a predicted loss to another, and every predicted win that has a move needs one to a
//! predicted loss. For the second there are infinitely many positions but finitely many *danger sets*: D(G) is
//! the set of z for which G beside z is predicted a win with no winning move in G.

use super::monoid::{Element, Monoid, Position, Set};
use super::preimages::preimages;
use uptimal_rules::boards::bits::Bits;
use uptimal_values::{Result, limits};

/// Fewer danger sets than this are quicker to map bit by bit than all at once.
const LEAST_BATCH: usize = 12;

/// What verification needs to know of one heap that has a move.
pub struct Heap {
    pub size: u32,
    pub image: Element,
    /// The z for which some option beside z is a predicted loss.
    pub cover: Set,
    options: Vec<Element>,
}

impl Heap {
    pub fn new(monoid: &Monoid, size: u32, image: Element, options: &Set) -> Heap {
        let mut cover = Set::empty(monoid.order());
        options
            .members()
            .for_each(|option| cover.insert_all(&monoid.completions[usize::from(option)]));
        Heap { size, image, cover, options: options.members().collect() }
    }

    /// The z for which this heap is in danger beside xz: neither it nor any option is then a predicted loss.
    fn danger_beside(&self, monoid: &Monoid, x: Element, all: &Set) -> Set {
        let mut safe = Set::empty(monoid.order());
        for &element in self.options.iter().chain([&self.image]) {
            safe.insert_all(&monoid.completions[usize::from(monoid.product(element, x))]);
        }
        Set(all.0.iter().zip(&safe.0).map(|(all, safe)| all & !safe).collect())
    }

    /// The least position that is a predicted loss and has a move in this heap to another.
    pub fn least_false_loss(&self, monoid: &Monoid) -> Option<Position> {
        let mut position = monoid
            .least_position(self.cover.first_shared(&monoid.completions[usize::from(self.image)])?);
        position.insert(position.partition_point(|&heap| heap > self.size), self.size);
        Some(position)
    }
}

/// A position, as an earlier one and one more heap.
#[derive(Clone)]
struct State {
    image: Element,
    earlier: u32,
    heap: u32,
}

/// The positions so far, in order, without those whose danger an earlier one with the same image covers.
#[derive(Clone)]
pub struct Dangers {
    states: Vec<State>,
    /// The danger sets of the states, one after another.
    sets: Vec<u64>,
    /// The states, apart from the empty position, that have each image.
    by_image: Vec<Vec<u32>>,
}

impl Dangers {
    pub fn new(monoid: &Monoid) -> Dangers {
        let wins = Set::of_places(monoid.row(0), |&element| u8::from(!monoid.is_lost(element)));
        Dangers {
            states: vec![State { image: 0, earlier: 0, heap: 0 }],
            sets: wins.0.to_vec(),
            by_image: vec![Vec::new(); monoid.order()],
        }
    }

    /// Adds the positions whose largest heap is `heap`. If one is a false win it gives the least, and adds none.
    pub fn add(&mut self, monoid: &Monoid, heap: &Heap) -> Option<Position> {
        self.add_within(monoid, heap, &Set::of_places(monoid.row(0), |_| 1))
    }

    /// The same, where nothing but the elements of `all` will ever stand beside these positions.
    fn add_within(&mut self, monoid: &Monoid, heap: &Heap, all: &Set) -> Option<Position> {
        // What an earlier call left when a limit stopped it.
        self.forget_from(self.states.partition_point(|state| state.heap < heap.size));
        let (first_new, words) = (self.states.len(), monoid.order().div_ceil(64));
        let times_heap = monoid.row(heap.image);
        let mut beside: Vec<Option<Set>> = vec![None; monoid.order()];
        let mut set = vec![0; words];
        let (mut next, mut batch, mut pulled) = (0, 0..0, Vec::new());
        while let Some(&State { image, .. }) = self.states.get(next) {
            limits::poll();
            let own = &self.sets[next * words..][..words];
            let candidates = beside[usize::from(image)].get_or_insert_with(|| match image {
                // The heap by itself may be dropped below for good, which its whole danger must allow.
                0 => heap.danger_beside(monoid, 0, &Set::of_places(times_heap, |_| 1)),
                _ => heap.danger_beside(monoid, image, all),
            });
            if next >= batch.end && next > 0 && self.states.len() - next >= LEAST_BATCH {
                batch = next..self.states.len().min(next + 64);
                pulled = preimages(&self.sets[batch.start * words..batch.end * words], times_heap);
            }
            if batch.contains(&next) {
                let pulled = &pulled[(next - batch.start) * words..];
                set.iter_mut()
                    .zip(&candidates.0)
                    .zip(pulled)
                    .for_each(|((word, a), b)| *word = a & b);
            } else {
                for ((word, candidates), products) in
                    set.iter_mut().zip(&candidates.0).zip(times_heap.chunks(64))
                {
                    let is_own = |bit: usize| {
                        own[usize::from(products[bit] / 64)] >> (products[bit] % 64) & 1
                    };
                    *word = candidates.members().fold(0, |word, bit| word | is_own(bit) << bit);
                }
            }
            if set[0] & 1 == 1 {
                let chain = std::iter::successors(Some(&self.states[next]), |state| {
                    Some(&self.states[state.earlier as usize])
                });
                let failure = [heap.size]
                    .into_iter()
                    .chain(chain.map(|state| state.heap).take_while(|&heap| heap != 0))
                    .collect();
                self.forget_from(first_new);
                return Some(failure);
            }
            let image = times_heap[usize::from(image)];
            let covers = |&state: &u32| {
                self.sets[state as usize * words..][..words]
                    .iter()
                    .zip(&*set)
                    .all(|(kept, new)| new & !kept == 0)
            };
            if set.iter().any(|&word| word != 0)
                && !self.by_image[usize::from(image)].iter().rev().any(covers)
            {
                self.by_image[usize::from(image)].push(self.states.len() as u32);
                self.states.push(State { image, earlier: next as u32, heap: heap.size });
                self.sets.extend_from_slice(&set);
            } else if next == 0 {
                // An earlier position can stand in for this heap anywhere.
                break;
            }
            next += 1;
        }
        None
    }

    fn forget_from(&mut self, first: usize) {
        self.sets.truncate(first * self.by_image.len().div_ceil(64));
        for state in self.states.drain(first..) {
            self.by_image[usize::from(state.image)].pop();
        }
    }
}

/// The least position that is predicted wrongly, or else the dangers that prove that there is none.
pub fn verify(monoid: &Monoid, heaps: &[Heap]) -> Result<Dangers, Position> {
    let false_loss = heaps.iter().filter_map(|heap| heap.least_false_loss(monoid)).min();
    let count = heaps.partition_point(|heap| {
        false_loss.as_ref().is_none_or(|position| heap.size <= position[0])
    });
    // Nearly every candidate fails, and to find where takes only the dangers that these heaps can bring about.
    let mut dangers = Dangers::new(monoid);
    let mut beside_each = heaps.iter().zip(products_from(monoid, &heaps[..count]));
    let false_win = beside_each.find_map(|(heap, later)| dangers.add_within(monoid, heap, &later));
    #[cfg(test)]
    assert_eq!(false_win, tests::least_false_win(monoid, &heaps[..count]));
    if let Some(failure) = false_win.into_iter().chain(false_loss).min() {
        return Err(failure);
    }
    // Heaps that are still to come may have any image.
    let mut dangers = Dangers::new(monoid);
    heaps.iter().find_map(|heap| dangers.add(monoid, heap)).map_or(Ok(dangers), Err)
}

/// For each of `heaps`, the images of all positions of that heap and later ones.
fn products_from(monoid: &Monoid, heaps: &[Heap]) -> Vec<Set> {
    let (mut set, mut members) = (Set::empty(monoid.order()), vec![0]);
    set.insert(0);
    let widen = |heap: &Heap| {
        let mut next = 0;
        while let Some(product) =
            members.get(next).map(|&member| monoid.product(heap.image, member))
        {
            if !set.has(product) {
                set.insert(product);
                members.push(product);
            }
            next += 1;
        }
        set.clone()
    };
    let mut sets: Vec<Set> = heaps.iter().rev().map(widen).collect();
    sets.reverse();
    sets
}

#[cfg(test)]
mod tests {
    use super::{Dangers, Heap, Monoid, Position};
    use uptimal_rules::heaps::Code;

    pub fn least_false_win(monoid: &Monoid, heaps: &[Heap]) -> Option<Position> {
        let mut dangers = Dangers::new(monoid);
        heaps.iter().find_map(|heap| dangers.add(monoid, heap))
    }

    /// Under test, `verify` compares the two on every candidate.
    #[test]
    fn the_restricted_pass_finds_the_same_failures() {
        for (code, last, order) in
            [("0.07", 30, 360), ("0.77", 60, 40), ("0.644", 200, 108), ("0.123", 30, 20)]
        {
            assert_eq!(
                crate::quotient::of_code(&Code::parse(code).unwrap(), Some(last)).unwrap().order(),
                order
            );
        }
    }
}
