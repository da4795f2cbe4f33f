//! Graphs as users give them.

use crate::base::error::{Error, Result};
use crate::notation::literal::is_minus;
use std::collections::BTreeSet;
use std::fmt;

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
    edges: Vec<(usize, usize)>,
    /// The call that made it, if that is shorter than its edges.
    name: Option<String>,
}

impl Graph {
    /// The graph with these edges, their ends, and the further `vertices`.
    pub fn new(
        vertices: impl IntoIterator<Item = usize>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Graph> {
        let edges: BTreeSet<(usize, usize)> =
            edges.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
        if let Some((vertex, _)) = edges.iter().find(|(a, b)| a == b) {
            return Err(Error::invalid(format!(
                "the edge {vertex}-{vertex} is a loop, which a graph may not have"
            )));
        }
        let vertices: BTreeSet<usize> =
            vertices.into_iter().chain(edges.iter().flat_map(|&(a, b)| [a, b])).collect();
        check_order(vertices.len())?;
        Ok(Graph {
            vertices: vertices.into_iter().collect(),
            edges: edges.into_iter().collect(),
            name: None,
        })
    }

    /// The vertices 0 to `order` - 1, where a < b are joined if `joined(a, b)`.
    fn family(name: String, order: usize, joined: impl Fn(usize, usize) -> bool) -> Result<Graph> {
        check_order(order)?;
        let pairs = (0..order).flat_map(|a| (a + 1..order).map(move |b| (a, b)));
        Ok(Graph {
            vertices: (0..order).collect(),
            edges: pairs.filter(|&(a, b)| joined(a, b)).collect(),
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

    /// A graph in the graph6 format of nauty.
    pub fn from_graph6(text: &str) -> Result<Graph> {
        let text = text.trim().trim_start_matches(">>graph6<<");
        if let Some((place, c)) = text.chars().enumerate().find(|(_, c)| !('?'..='~').contains(c)) {
            return Err(Error::invalid(format!(
                "`{}` at character {} is not graph6, which uses `?` to `~`",
                c.escape_debug(),
                place + 1
            )));
        }
        let sixes: Vec<usize> = text.bytes().map(|byte| usize::from(byte - 63)).collect();
        let (order, data) = match &sixes[..] {
            [63, a, b, c, data @ ..] => (a << 12 | b << 6 | c, data),
            [order @ ..63, data @ ..] => (*order, data),
            _ => return Err(Error::invalid("this graph6 text ends before its number of vertices")),
        };
        check_order(order)?;
        let needed = (order * order.saturating_sub(1) / 2).div_ceil(6);
        if data.len() != needed {
            return Err(Error::invalid(format!(
                "graph6 for {order} vertices needs {needed} characters of edges, but has {}",
                data.len()
            )));
        }
        let joined = |a: usize, b: usize| {
            let bit = b * (b - 1) / 2 + a;
            data[bit / 6] >> (5 - bit % 6) & 1 == 1
        };
        Graph::family(format!("graph6({text:?})"), order, joined)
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

    /// The subgraph on the vertices whose places are `kept`.
    pub(crate) fn induced(&self, kept: impl Fn(usize) -> bool) -> Graph {
        let vertices: Vec<usize> = (0..)
            .zip(&self.vertices)
            .filter(|&(place, _)| kept(place))
            .map(|(_, &vertex)| vertex)
            .collect();
        let has = |vertex: &usize| vertices.binary_search(vertex).is_ok();
        let edges = self.edges.iter().copied().filter(|(a, b)| has(a) && has(b)).collect();
        Graph { name: self.name.clone().filter(|_| vertices == self.vertices), vertices, edges }
    }
}

fn check_order(order: usize) -> Result<()> {
    match order > MAX_VERTICES {
        true => Err(Error::TooLarge(format!(
            "a graph of {order} vertices is too large: the limit is {MAX_VERTICES}"
        ))),
        false => Ok(()),
    }
}

/// Walks such as `0-1-2`, or lone vertices, split by commas, semicolons or line ends.
pub fn parse_walks(text: &str) -> Result<Vec<Vec<usize>>> {
    let walk = |item: &str| {
        let vertices: Option<Vec<usize>> =
            item.split(is_minus).map(|vertex| vertex.trim().parse().ok()).collect();
        vertices.ok_or_else(|| Error::invalid(format!("`{}` is neither an edge, such as 0-1, nor a vertex: vertices are whole numbers, and commas split the edges", item.escape_debug())))
    };
    text.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty()).map(walk).collect()
}

/// The edges along `walks`.
pub fn edges_of(walks: &[Vec<usize>]) -> impl Iterator<Item = (usize, usize)> {
    walks.iter().flat_map(|walk| walk.windows(2).map(|ends| (ends[0], ends[1])))
}

impl std::str::FromStr for Graph {
    type Err = Error;

    /// Reads edges and lone vertices: `0-1, 1-2, 3`. The graph has only the vertices that are named.
    fn from_str(text: &str) -> Result<Graph> {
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
        let ends: BTreeSet<usize> = self.edges.iter().flat_map(|&(a, b)| [a, b]).collect();
        let lone =
            self.vertices.iter().filter(|vertex| !ends.contains(vertex)).map(usize::to_string);
        let items: Vec<String> =
            self.edges.iter().map(|(a, b)| format!("{a}-{b}")).chain(lone).collect();
        write!(f, "graph(\"{}\")", items.join(", "))
    }
}
