//! Colour refinement: telling the vertices of a graph apart by what lies around them.
//!
//! Nothing here looks at how vertices are numbered, so an isomorphism that keeps the colours before a step keeps them
//! after it. That is all that answers rest on. A collision of hashes only leaves a class whole, for a search to split.

use smallvec::{SmallVec, smallvec};
use uptimal_values::limits::poll;

type Words = SmallVec<[u64; 12]>;

/// The vertices 0 to n - 1 in ordered classes. A vertex's colour is the number of vertices in earlier classes, so once
/// each class is a single vertex, the colours number the vertices anew.
#[derive(Clone)]
pub struct Colouring {
    colours: Words,
    /// A hash of the classes and of the edges between them.
    pub summary: u64,
}

impl Colouring {
    /// The coarsest colouring, in which vertices of higher degree come first.
    pub fn new(order: usize, edges: &[(usize, usize)], is_directed: bool) -> Colouring {
        Colouring::refined(smallvec![0; order], edges, is_directed)
    }

    /// The colouring that follows when `vertex` is put before the rest of its class.
    pub fn singling_out(
        &self,
        vertex: usize,
        edges: &[(usize, usize)],
        is_directed: bool,
    ) -> Colouring {
        let own = self.colours[vertex];
        let mut colours: Words = self.colours.iter().map(|&at| at + u64::from(at == own)).collect();
        colours[vertex] = own;
        Colouring::refined(colours, edges, is_directed)
    }

    /// Splits the classes by the colours of their vertices' neighbours, until none splits.
    fn refined(mut words: Words, edges: &[(usize, usize)], is_directed: bool) -> Colouring {
        // A key has the old colour on top, then the degree, counted down, and then a hash of the neighbours' colours.
        const COLOUR: u32 = 48;
        let weight = |colour: u64| (1 << 33) + (scrambled(colour) >> 44);
        let at_head = u64::from(is_directed) << 32;
        let (mut key_words, mut sorted_words) = (words.clone(), words.clone());
        let (colours, keys, sorted) = (&mut words[..], &mut key_words[..], &mut sorted_words[..]);
        loop {
            for (key, colour) in keys.iter_mut().zip(&*colours) {
                *key = ((colour + 1) << COLOUR) - 1;
            }
            for &(tail, head) in edges {
                poll();
                keys[tail] -= weight(colours[head]);
                keys[head] -= weight(colours[tail] + at_head);
            }
            sorted.copy_from_slice(keys);
            sorted.sort_unstable();
            let mut is_stable = true;
            for (colour, key) in colours.iter_mut().zip(&*keys) {
                let rank = sorted.partition_point(|other| other < key) as u64;
                is_stable &= rank == std::mem::replace(colour, rank);
            }
            if is_stable || sorted.windows(2).all(|pair| pair[0] != pair[1]) {
                let summary = sorted.iter().fold(0, |hash, key| scrambled(hash ^ key));
                return Colouring { colours: words, summary };
            }
        }
    }

    #[inline]
    pub fn of(&self, vertex: usize) -> usize {
        self.colours[vertex] as usize
    }

    /// The colour of the first of the smallest classes that have more than one vertex.
    pub fn class_to_split(&self) -> Option<usize> {
        let mut sizes: Words = smallvec![0; self.colours.len()];
        self.colours.iter().for_each(|&colour| sizes[colour as usize] += 1);
        (0..sizes.len()).filter(|&colour| sizes[colour] > 1).min_by_key(|&colour| sizes[colour])
    }

    pub fn class(&self, colour: usize) -> impl Iterator<Item = usize> {
        (0..self.colours.len()).filter(move |&vertex| self.of(vertex) == colour)
    }
}

/// A word whose bits look unrelated to those of `word`. The order of the pools of graphs and every random graph depend
/// on it, so it never changes.
#[inline]
pub fn scrambled(word: u64) -> u64 {
    // The first bits of the fraction of pi, made odd.
    const ODD: u64 = 0x243f_6a88_85a3_08d3;
    let round = |word: u64| (word ^ word >> 29).wrapping_add(ODD).wrapping_mul(ODD);
    round(round(round(word)))
}
