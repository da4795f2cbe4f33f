//! Graphs as users give them.

use super::edge_list::{edges_of, parse_walks};
use super::graph6;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;
use uptimal_values::limits::{gather, poll};
use uptimal_values::{Error, Result};

/// The most vertices of a graph, and the most edges of a Hackenbush drawing.
pub const MAX_VERTICES: usize = 1 << 12;

/// A simple graph whose vertices are numbered, though not always from 0 or without gaps.
///
/// ```
/// use uptimal::rulesets::Graph;
///
/// let graph: Graph = "0-1-2, 5".parse()?;
/// assert_eq!(graph.vertices(), [0, 1, 2, 5]);
/// assert_eq!(graph.edges(), Graph::path(3)?.edges());
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Graph {
    vertices: Vec<usize>,
    /// Shared between copies, since there may be millions.
    edges: Arc<Vec<(usize, usize)>>,
    /// The call that made it, if that is shorter than its edges.
    name: Option<String>,
}

impl Graph {
    /// The graph with these edges, their ends, and the further `vertices`.
    pub fn new(
        vertices: impl IntoIterator<Item = usize>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Graph> {
        let mut edges = gather(edges.into_iter().map(|(a, b)| (a.min(b), a.max(b))));
        edges.sort_unstable();
        edges.dedup();
        if let Some((vertex, _)) = edges.iter().find(|(a, b)| a == b) {
            return Err(Error::invalid(format!(
                "the edge {vertex}-{vertex} is a loop, which a graph may not have"
            )));
        }
        let mut vertices: BTreeSet<usize> = vertices.into_iter().collect();
        vertices.extend(ends(&edges));
        check_order(vertices.len())?;
        Ok(Graph { vertices: vertices.into_iter().collect(), edges: edges.into(), name: None })
    }

    /// The vertices 0 to `order` - 1, where a < b are joined if `joined(a, b)`.
    fn family(name: String, order: usize, joined: impl Fn(usize, usize) -> bool) -> Result<Graph> {
        check_order(order)?;
        let pairs = (0..order).flat_map(|a| (a + 1..order).map(move |b| (a, b)));
        Ok(Graph {
            vertices: (0..order).collect(),
            edges: gather(pairs.filter(|&(a, b)| joined(a, b))).into(),
            name: Some(name),
        })
    }

    /// The path with `order` vertices.
    pub fn path(order: usize) -> Result<Graph> {
        Graph::family(format!("path({order})"), order, |a, b| a + 1 == b)
    }

    /// The cycle with `order` vertices, which is at least 3.
    pub fn cycle(order: usize) -> Result<Graph> {
        if order < 3 {
            return Err(Error::invalid("a cycle needs at least 3 vertices"));
        }
        Graph::family(format!("cycle({order})"), order, |a, b| b - a == 1 || b - a == order - 1)
    }

    /// The grid graph, numbered row by row.
    pub fn grid(rows: usize, columns: usize) -> Result<Graph> {
        let joined = |a, b: usize| a + columns == b || (a + 1 == b && !b.is_multiple_of(columns));
        Graph::family(format!("grid({rows}, {columns})"), rows.saturating_mul(columns), joined)
    }

    /// The complete graph with `order` vertices.
    pub fn complete(order: usize) -> Result<Graph> {
        Graph::family(format!("complete({order})"), order, |_, _| true)
    }

    /// A graph in nauty's format graph6, or in its format sparse6, which starts with a colon.
    pub fn from_graph6(text: &str) -> Result<Graph> {
        let (order, edges) = graph6::read(text, check_order)?;
        let name = Some(format!("graph6({:?})", graph6::without_header(text)));
        Ok(Graph { name, ..Graph::new(0..order, edges)? })
    }

    /// The vertices, in rising order.
    pub fn vertices(&self) -> &[usize] {
        &self.vertices
    }

    /// The edges, each with its smaller end first, in rising order.
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges
    }

    /// The place of `vertex` among the vertices.
    pub(crate) fn place(&self, vertex: usize) -> Result<usize> {
        self.vertices
            .binary_search(&vertex)
            .map_err(|_| Error::invalid(format!("the graph has no vertex {vertex}")))
    }

    /// The same graph, without the name of the call that made it.
    pub(crate) fn unnamed(self) -> Graph {
        Graph { name: None, ..self }
    }

    /// The subgraph on the vertices whose places are `kept`.
    pub(crate) fn induced(&self, kept: impl Fn(usize) -> bool) -> Graph {
        let vertices: Vec<usize> = (0..)
            .zip(&self.vertices)
            .filter(|&(place, _)| kept(place))
            .map(|(_, &vertex)| vertex)
            .collect();
        let has = |vertex: &usize| vertices.binary_search(vertex).is_ok();
        if vertices == self.vertices {
            return self.clone();
        }
        let edges = gather(self.edges.iter().copied().filter(|(a, b)| has(a) && has(b))).into();
        Graph { name: None, vertices, edges }
    }
}

fn ends(edges: &[(usize, usize)]) -> impl Iterator<Item = usize> {
    edges.iter().inspect(|_| poll()).flat_map(|&(a, b)| [a, b])
}

fn check_order(order: usize) -> Result<()> {
    match order > MAX_VERTICES {
        true => Err(Error::TooLarge(format!(
            "a graph of {order} vertices is too large: the limit is {MAX_VERTICES}"
        ))),
        false => Ok(()),
    }
}

impl std::str::FromStr for Graph {
    type Err = Error;

    /// Reads edges and lone vertices: `0-1, 1-2, 3`. The graph has only the vertices that are named. It also reads
    /// a list with a pair of vertices on each line, and sparse6.
    fn from_str(text: &str) -> Result<Graph> {
        if graph6::announces_itself(text) {
            return Graph::from_graph6(text);
        }
        let walks = parse_walks(text)?;
        Graph::new(walks.iter().flatten().copied(), edges_of(&walks))
    }
}

impl fmt::Display for Graph {
    /// Writes the call that makes this graph in the language.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            return f.write_str(name);
        }
        let mut joined = BTreeSet::new();
        joined.extend(ends(&self.edges));
        let lone =
            self.vertices.iter().filter(|vertex| !joined.contains(vertex)).map(usize::to_string);
        let items = gather(self.edges.iter().map(|(a, b)| format!("{a}-{b}")).chain(lone));
        write!(f, "graph(\"{}\")", items.join(", "))
    }
}
