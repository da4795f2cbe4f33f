//! Finding the symmetries of a graph that a turn of the page can show.

use super::shuffle::shuffled;
use std::collections::BTreeMap;

/// How many symmetries are looked for, and how many images one search may try.
const SEARCHES: u64 = 60;
const EFFORT: usize = 3000;
/// How many are kept of those that move the vertices equally far, which are mostly the same but for the numbering.
const ALIKE: usize = 3;
const MAX_CYCLES: usize = 5;

/// A symmetry whose cycles all have one length, which is at least 3, but for at most one vertex that it fixes.
#[derive(Clone, PartialEq)]
pub struct Rotation {
    pub cycles: Vec<Vec<usize>>,
    pub hub: Option<usize>,
}

/// Some rotations of a connected graph whose vertices are so many edges `apart`, those of the highest order first.
pub fn rotations(apart: &[Vec<usize>]) -> Vec<Rotation> {
    let mut search = Search::new(apart);
    let mut found: BTreeMap<_, Vec<Rotation>> = BTreeMap::new();
    for seed in 0..SEARCHES {
        let Some(symmetry) = search.symmetry(seed) else { continue };
        let mut power = symmetry.clone();
        for _ in 0..apart.len() {
            if let Some(rotation) = Rotation::of(&power) {
                let mut moved: Vec<_> =
                    power.iter().zip(apart).map(|(&to, from)| from[to]).collect();
                moved.sort_unstable();
                let alike = found.entry((rotation.cycles.len(), moved)).or_default();
                if alike.len() < ALIKE && !alike.contains(&rotation) {
                    alike.push(rotation);
                }
            }
            power.iter_mut().for_each(|vertex| *vertex = symmetry[*vertex]);
        }
    }
    found.into_values().flatten().collect()
}

impl Rotation {
    fn of(images: &[usize]) -> Option<Rotation> {
        let (mut cycles, mut hub) = (Vec::<Vec<usize>>::new(), None);
        for first in 0..images.len() {
            let next = |&vertex: &usize| Some(images[vertex]).filter(|&next| next != first);
            let cycle: Vec<usize> = std::iter::successors(Some(first), next).collect();
            match cycle.len() {
                1 if hub.is_none() => hub = Some(first),
                length if length < 3 || cycles.first().is_some_and(|c| c.len() != length) => {
                    return None;
                }
                _ if cycle.iter().all(|&vertex| vertex >= first) => cycles.push(cycle),
                _ => {}
            }
        }
        (1..=MAX_CYCLES).contains(&cycles.len()).then_some(Rotation { cycles, hub })
    }
}

/// A search for a map of the vertices that keeps all distances.
struct Search<'a> {
    apart: &'a [Vec<usize>],
    /// Each vertex's distances in order, which its image must share.
    profiles: Vec<Vec<usize>>,
    /// The vertices from the first outwards, so that each has few possible images.
    order: Vec<usize>,
    images: Vec<usize>,
    effort: usize,
}

impl Search<'_> {
    fn new(apart: &[Vec<usize>]) -> Search<'_> {
        let mut profiles = apart.to_vec();
        profiles.iter_mut().for_each(|profile| profile.sort_unstable());
        let mut order: Vec<usize> = (0..apart.len()).collect();
        order.sort_by_key(|&vertex| apart[0][vertex]);
        Search { apart, profiles, order, images: vec![0; apart.len()], effort: 0 }
    }

    fn symmetry(&mut self, seed: u64) -> Option<Vec<usize>> {
        self.effort = EFFORT;
        self.extend(0, &shuffled(self.apart.len(), seed)).then(|| self.images.clone())
    }

    /// Whether the images of the first `done` vertices lead to a symmetry, with `choices` tried in their order.
    fn extend(&mut self, done: usize, choices: &[usize]) -> bool {
        uptimal::limits::poll();
        let Some(&vertex) = self.order.get(done) else { return true };
        for &image in choices {
            let keeps =
                |&other: &usize| self.apart[vertex][other] == self.apart[image][self.images[other]];
            if self.effort > 0
                && self.profiles[vertex] == self.profiles[image]
                && self.order[..done].iter().all(keeps)
            {
                self.effort -= 1;
                self.images[vertex] = image;
                if self.extend(done + 1, choices) {
                    return true;
                }
            }
        }
        false
    }
}
