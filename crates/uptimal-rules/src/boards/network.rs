//! A graph as a board: neighbours as sets of bits, and its symmetries.

use super::bits::Bits;
use crate::graphs::Graph;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use uptimal_values::limits;

/// Any automorphisms are sound, so the search for them may give up.
const MAX_AUTOMORPHISMS: usize = 48;
const MAX_SEARCH_STEPS: usize = 20_000;

/// Vertices are known here by their places in the graph.
#[derive(Clone)]
pub struct Network<B> {
    pub graph: Arc<Graph>,
    pub neighbours: Arc<[B]>,
    /// Classes of vertices that have the same neighbours, apart from each other.
    twins: Arc<[B]>,
    /// For a graph that fits a word: each automorphism, as the image of every value of every byte.
    automorphisms: Arc<[Vec<[u64; 256]>]>,
}

impl<B> PartialEq for Network<B> {
    fn eq(&self, other: &Self) -> bool {
        self.graph == other.graph
    }
}

impl<B> Eq for Network<B> {}

impl<B> std::hash::Hash for Network<B> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.graph.hash(state);
    }
}

impl<B: Bits> Network<B> {
    pub fn new(graph: &Graph) -> Network<B> {
        let mut neighbours = vec![B::default(); graph.vertices().len()];
        for &(a, b) in graph.edges() {
            limits::poll();
            let [a, b] = [a, b].map(|end| graph.place(end).expect("an edge joins vertices"));
            (neighbours[a], neighbours[b]) = (neighbours[a].toggled(b), neighbours[b].toggled(a));
        }
        let mut classes: FxHashMap<(B, bool), B> = FxHashMap::default();
        for (vertex, around) in neighbours.iter().enumerate() {
            for key in [(around.clone(), false), (around.toggled(vertex), true)] {
                let class = classes.entry(key).or_default();
                *class = class.toggled(vertex);
            }
        }
        let twins: Vec<B> = classes.into_values().filter(|class| class.count() > 1).collect();
        let words: Option<Vec<u64>> = neighbours.iter().map(Bits::as_word).collect();
        let automorphisms = words
            .filter(|_| twins.is_empty())
            .map(|words| automorphisms(&words))
            .unwrap_or_default();
        Network {
            graph: Arc::new(graph.clone()),
            neighbours: neighbours.into(),
            twins: twins.into(),
            automorphisms: automorphisms.iter().map(|image| byte_tables(image)).collect(),
        }
    }

    pub fn all(&self) -> B {
        if self.neighbours.is_empty() { B::default() } else { B::low(self.neighbours.len()) }
    }

    pub fn label(&self, vertex: usize) -> usize {
        self.graph.vertices()[vertex]
    }

    /// Visits each component of `vertices`, where `linked(v)` is the set that v is joined to.
    #[inline]
    pub fn components(mut vertices: B, linked: impl Fn(usize) -> B, mut visit: impl FnMut(B)) {
        while let Some(first) = vertices.first() {
            let (mut component, mut frontier) = (B::bit(first), B::bit(first));
            while let Some(vertex) = frontier.first() {
                let fresh = linked(vertex).without(&component);
                (component, frontier) = (component.or(&fresh), frontier.toggled(vertex).or(&fresh));
            }
            vertices = vertices.without(&component);
            visit(component);
        }
    }

    /// A position that stands for the images of `at` under the graph's symmetries.
    #[inline]
    pub fn normalize<const N: usize>(&self, mut at: [B; N]) -> [B; N] {
        for class in self.twins.iter() {
            let state = |vertex: usize| at.each_ref().map(|set| set.has(vertex));
            let mut states: smallvec::SmallVec<[[bool; N]; 8]> =
                class.members().map(state).collect();
            states.sort_unstable();
            for (index, set) in at.iter_mut().enumerate() {
                let members = class.members().zip(&states).filter(|(_, state)| state[index]);
                *set = members.fold(set.without(class), |set, (vertex, _)| set.toggled(vertex));
            }
        }
        let image = |tables: &Vec<[u64; 256]>| {
            at.each_ref().map(|set| {
                let bytes = set.as_word().unwrap_or_default().to_le_bytes();
                B::from_word(
                    tables
                        .iter()
                        .zip(bytes)
                        .fold(0, |image, (table, byte)| image | table[usize::from(byte)]),
                )
            })
        };
        self.automorphisms.iter().map(image).fold(at.clone(), Ord::min)
    }
}

/// Automorphisms other than the identity, by backtracking.
fn automorphisms(neighbours: &[u64]) -> Vec<Vec<usize>> {
    fn extend(
        neighbours: &[u64],
        image: &mut Vec<usize>,
        steps: &mut usize,
        found: &mut Vec<Vec<usize>>,
    ) {
        let vertex = image.len();
        if vertex == neighbours.len() {
            return found.extend(Some(image.clone()).filter(|image| !image.is_sorted()));
        }
        let used: u64 = image.iter().map(|&target| 1 << target).sum();
        let wanted: u64 =
            neighbours[vertex].members().filter_map(|near| Some(1 << image.get(near)?)).sum();
        for (target, around) in neighbours.iter().enumerate() {
            let fits = !used.has(target)
                && around & used == wanted
                && around.count() == neighbours[vertex].count();
            if fits && *steps < MAX_SEARCH_STEPS && found.len() < MAX_AUTOMORPHISMS {
                *steps += 1;
                image.push(target);
                extend(neighbours, image, steps, found);
                image.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(neighbours, &mut Vec::new(), &mut 0, &mut found);
    found
}

fn byte_tables(image: &[usize]) -> Vec<[u64; 256]> {
    let table = |targets: &[usize]| {
        std::array::from_fn(|byte| {
            (byte as u64).members().filter_map(|bit| Some(1 << targets.get(bit)?)).sum()
        })
    };
    image.chunks(8).map(table).collect()
}
