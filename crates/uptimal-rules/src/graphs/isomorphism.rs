//! Whether two graphs are the same but for the numbers of their vertices.

use super::Graph;
use super::refinement::Colouring;
use uptimal_values::limits::{descend, poll};

impl Graph {
    /// Whether some numbering of this graph's vertices makes it `other`. Coordinates do not count, and a directed graph
    /// is isomorphic only to a directed one. It is a search, which can take exponential time on large and very regular
    /// graphs.
    ///
    /// ```
    /// use uptimal::rulesets::Graph;
    ///
    /// assert!(Graph::cycle(5)?.complement().is_isomorphic(&Graph::cycle(5)?));
    /// assert!(!Graph::prism(5)?.is_isomorphic(&Graph::petersen(5, 2)?));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn is_isomorphic(&self, other: &Graph) -> bool {
        if measures(self) != measures(other) {
            return false;
        }
        // A dense graph is a join more often than its complement is, and only a union falls into components.
        let pairs = self.vertices.len() * self.vertices.len().saturating_sub(1)
            / if self.is_directed { 1 } else { 2 };
        if 2 * self.edges.len() > pairs {
            return descend(|| self.complement().is_isomorphic(&other.complement()));
        }
        let (own, mut others) = (self.components(), other.components());
        if own.len() == 1 && others.len() == 1 {
            let [a, b] = [self, other].map(Side::new);
            return a.matches(&a.colouring(), &b, &b.colouring());
        }
        // Isomorphism is an equivalence, so a component may take any partner that suits it.
        own.iter().all(|part| {
            let partner = others.iter().position(|other| descend(|| part.is_isomorphic(other)));
            partner.map(|place| others.swap_remove(place)).is_some()
        })
    }
}

fn measures(graph: &Graph) -> (usize, usize, bool) {
    (graph.vertices.len(), graph.edges.len(), graph.is_directed)
}

/// One of the two graphs, on the vertices 0 to n - 1.
struct Side(Graph);

impl Side {
    fn new(graph: &Graph) -> Side {
        Side(Graph::of(
            (0..graph.vertices.len()).collect(),
            graph.edges_by_place(),
            graph.is_directed,
        ))
    }

    fn colouring(&self) -> Colouring {
        Colouring::new(self.0.vertices.len(), &self.0.edges, self.0.is_directed)
    }

    fn singling_out(&self, colouring: &Colouring, vertex: usize) -> Colouring {
        colouring.singling_out(vertex, &self.0.edges, self.0.is_directed)
    }

    /// The vertices in the order of their colours.
    fn lined_up(&self, colouring: &Colouring) -> Vec<usize> {
        let mut vertices = self.0.vertices.clone();
        vertices.sort_by_key(|&vertex| colouring.of(vertex));
        vertices
    }

    /// Whether exchanging `a` and `b`, and nothing else, is an automorphism.
    fn are_twins(&self, a: usize, b: usize) -> bool {
        let has = |from, to| self.0.has_edge(from, to);
        let mut others = self.0.vertices.iter().filter(|&&other| other != a && other != b);
        has(a, b) == has(b, a) && others.all(|&c| has(a, c) == has(b, c) && has(c, a) == has(c, b))
    }

    /// True only with an isomorphism in hand, and true whenever there is one that takes the colours `own` to `theirs`.
    fn matches(&self, own: &Colouring, other: &Side, theirs: &Colouring) -> bool {
        if own.summary != theirs.summary {
            return false;
        }
        let mut image = vec![0; self.0.vertices.len()];
        self.lined_up(own)
            .into_iter()
            .zip(other.lined_up(theirs))
            .for_each(|(from, to)| image[from] = to);
        if self
            .0
            .edges
            .iter()
            .inspect(|_| poll())
            .all(|&(a, b)| other.0.has_edge(image[a], image[b]))
        {
            return true;
        }
        let Some(colour) = own.class_to_split() else { return false };
        let Some(first) = own.class(colour).next() else { return false };
        let (own, mut failed) = (self.singling_out(own, first), Vec::new());
        for vertex in theirs.class(colour) {
            if !failed.iter().any(|&earlier| other.are_twins(earlier, vertex)) {
                if descend(|| self.matches(&own, other, &other.singling_out(theirs, vertex))) {
                    return true;
                }
                failed.push(vertex);
            }
        }
        false
    }
}
