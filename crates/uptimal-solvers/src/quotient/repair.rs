//! Enlarging a candidate so that it is right about its least failure.
//!
//! Some heap sizes of the failure each get a counter, a cyclic monoid of their own. The larger monoid is marked
//! afresh, each element by its least position, and then reduced. It maps onto the old one, so what was right
//! below the failure stays right.

use super::builder::{Candidate, Options};
use super::monoid::{Automaton, Element, MAX_ORDER, Monoid, Position};
use rustc_hash::FxHashSet;
use uptimal_values::{Error, Result, limits};

/// The largest candidate, before it is reduced.
const MAX_STATES: usize = 1 << 24;

/// Counts the heaps of one size: t^(index + period) = t^index.
#[derive(Clone, Copy)]
pub struct Counter {
    pub heap: u32,
    pub index: u32,
    pub period: u32,
}

/// An element of the old monoid, and the counters as the digits of one number.
type Pair = (Element, u32);

struct Extension<'a> {
    old: &'a Candidate,
    counters: &'a [Counter],
    /// The sum of each two settings of the counters, if there are few.
    sums: Vec<u32>,
    settings: u32,
    /// The state of each pair, or `u32::MAX` if it has not been reached.
    numbers: Vec<u32>,
    pairs: Vec<Pair>,
    /// Each state's least position, as an earlier state and a generator.
    steps: Vec<(u32, u32)>,
    is_lost: Vec<bool>,
    /// The heaps that reach new states, each with the distinct images of its options.
    generators: Vec<(u32, Vec<Pair>)>,
}

impl<'a> Extension<'a> {
    fn new(old: &'a Candidate, counters: &'a [Counter]) -> Result<Extension<'a>> {
        let settings = counters.iter().fold(1usize, |count, counter| {
            count.saturating_mul((counter.index + counter.period) as usize)
        });
        if settings.saturating_mul(old.monoid.order()) > MAX_STATES {
            return Err(too_large(MAX_STATES, "before it is reduced"));
        }
        let mut numbers = vec![u32::MAX; settings * old.monoid.order()];
        numbers[0] = 0;
        let (pairs, steps, is_lost) = (vec![(0, 0)], vec![(0, 0)], vec![false]);
        let mut extension = Extension {
            old,
            counters,
            sums: Vec::new(),
            settings: settings as u32,
            numbers,
            pairs,
            steps,
            is_lost,
            generators: Vec::new(),
        };
        if settings <= 256 {
            extension.sums = (0..extension.settings.pow(2))
                .map(|both| extension.add(both / extension.settings, both % extension.settings))
                .collect();
        }
        Ok(extension)
    }

    fn add(&self, mut a: u32, mut b: u32) -> u32 {
        let (mut sum, mut unit) = (0, 1);
        for counter in self.counters {
            let size = counter.index + counter.period;
            let count = a % size + b % size;
            sum += unit
                * if count < size {
                    count
                } else {
                    counter.index + (count - counter.index) % counter.period
                };
            (a, b, unit) = (a / size, b / size, unit * size);
        }
        sum
    }

    #[inline]
    fn times(&self, a: Pair, b: Pair) -> Pair {
        let counts = if self.sums.is_empty() {
            self.add(a.1, b.1)
        } else {
            self.sums[(a.1 * self.settings + b.1) as usize]
        };
        (self.old.monoid.product(a.0, b.0), counts)
    }

    #[inline]
    fn slot(&self, pair: Pair) -> usize {
        usize::from(pair.0) * self.settings as usize + pair.1 as usize
    }

    fn image(&self, heap: u32) -> Pair {
        let unit = |place: usize| {
            self.counters[..place].iter().map(|counter| counter.index + counter.period).product()
        };
        (
            self.old.images[heap as usize],
            self.counters.iter().position(|counter| counter.heap == heap).map_or(0, unit),
        )
    }

    fn image_of_all(&self, heaps: impl Iterator<Item = u32>) -> Pair {
        heaps.fold((0, 0), |product, heap| self.times(product, self.image(heap)))
    }

    /// Reaches and marks the states in the order of their least positions. It gives up once it marks the
    /// state of `failure` as the old monoid does, and tells whether it did not.
    fn mark(&mut self, options: Options, failure: Option<&Position>) -> bool {
        let wrong = failure.map(|position| self.image_of_all(position.iter().copied()));
        let is_wrong = |pair: Pair, is_lost: bool| {
            Some(pair) == wrong && is_lost == self.old.monoid.is_lost(pair.0)
        };
        if is_wrong((0, 0), false) {
            return false;
        }
        for heap in 1..self.old.images.len() as u32 {
            let image = self.image(heap);
            if self.numbers[self.slot(image)] != u32::MAX {
                continue;
            }
            let mut images = FxHashSet::default();
            options(heap, &mut |parts| {
                _ = images.insert(self.image_of_all(parts.iter().map(|&part| part as u32)))
            });
            self.generators.push((heap, images.into_iter().collect()));
            let mut next = 0;
            while let Some(&earlier) = self.pairs.get(next) {
                let (pair, state) = (self.times(image, earlier), self.pairs.len() as u32);
                let slot = self.slot(pair);
                if self.numbers[slot] == u32::MAX {
                    limits::poll();
                    self.numbers[slot] = state;
                    self.pairs.push(pair);
                    self.steps.push((next as u32, self.generators.len() as u32 - 1));
                    self.is_lost.push(!self.has_winning_move(state));
                    if is_wrong(pair, self.is_lost[state as usize]) {
                        return false;
                    }
                }
                next += 1;
            }
        }
        true
    }

    /// Whether the least position of `state` has a move to a state that is marked lost.
    fn has_winning_move(&self, mut state: u32) -> bool {
        let (mut larger, mut last) = ((0, 0), None);
        while state != 0 {
            let (earlier, generator) = self.steps[state as usize];
            let (heap, options) = &self.generators[generator as usize];
            if last.replace(generator) != Some(generator) {
                let others = self.times(larger, self.pairs[earlier as usize]);
                let is_lost = |&option: &Pair| {
                    self.is_lost.get(self.numbers[self.slot(self.times(option, others))] as usize)
                        == Some(&true)
                };
                if options.iter().any(is_lost) {
                    return true;
                }
            }
            (larger, state) = (self.times(larger, self.image(*heap)), earlier);
        }
        false
    }

    fn reduced(self) -> Result<Candidate> {
        let state = |pair: Pair| self.numbers[self.slot(pair)];
        let heaps: Vec<u32> = self.generators.iter().map(|generator| generator.0).collect();
        let action = |&heap: &u32| {
            let image = self.image(heap);
            self.pairs.iter().map(|&pair| state(self.times(image, pair))).collect()
        };
        let automaton = Automaton {
            actions: heaps.iter().map(action).collect(),
            is_lost: self.is_lost.clone(),
        };
        let (classes, order) = automaton.classes();
        if order > MAX_ORDER {
            return Err(too_large(MAX_ORDER, "when it is reduced"));
        }
        let (monoid, elements) = Monoid::of_classes(&automaton, &heaps, &classes, order);
        let images = (0..self.old.images.len() as u32)
            .map(|heap| elements[classes[state(self.image(heap)) as usize] as usize])
            .collect();
        Ok(Candidate { monoid: monoid.into(), images })
    }
}

fn too_large(limit: usize, when: &str) -> Error {
    Error::TooLarge(format!(
        "a candidate for the quotient passes the limit of {limit} elements {when}"
    ))
}

/// `old` with the `counter`, marked afresh.
pub fn with_counter(old: &Candidate, options: Options, counter: Counter) -> Result<Candidate> {
    let counters = [counter];
    let mut extension = Extension::new(old, &counters)?;
    extension.mark(options, None);
    extension.reduced()
}

/// A candidate that is right about `failure`, with counters for as few of its heap sizes as will do.
pub fn repair(old: &Candidate, options: Options, failure: &Position) -> Result<Candidate> {
    let counter = |copies: &[u32]| {
        let index =
            (old.monoid.index(old.images[copies[0] as usize]) as u32).max(copies.len() as u32 - 1);
        // Periods above 2 are tried as the index climbs.
        Counter { heap: copies[0], index, period: (index.saturating_sub(4) / 2 * 2).max(2) }
    };
    let all: Vec<Counter> = failure.chunk_by(|a, b| a == b).map(counter).collect();
    let mut subsets: Vec<u32> = (1..1 << all.len().min(16)).collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    for subset in subsets {
        let counters: Vec<Counter> = all
            .iter()
            .enumerate()
            .filter(|(place, _)| subset >> place & 1 == 1)
            .map(|(_, counter)| *counter)
            .collect();
        let mut extension = Extension::new(old, &counters)?;
        if extension.mark(options, Some(failure)) {
            return extension.reduced();
        }
    }
    Err(too_large(MAX_STATES, "before it is reduced"))
}
