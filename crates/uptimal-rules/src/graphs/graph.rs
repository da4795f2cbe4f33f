//! Graphs as users give them.

use super::coordinates::{self, Point};
use super::edge_list::{edges_of, has_arrows, parse_directed_walks, parse_walks};
use super::graph6;
use crate::picture::{Marked, Picture};
use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;
use uptimal_values::limits::{gather, poll};
use uptimal_values::{Error, Player, Result};

/// The most vertices of a graph, and the most edges of a Hackenbush drawing.
pub const MAX_VERTICES: usize = 1 << 12;

/// A simple graph whose vertices are numbered, though not always from 0 or without gaps. It may be directed, and it
/// may have coordinates for its vertices.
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
    pub(super) vertices: Vec<usize>,
    /// Shared between copies, since there may be millions.
    pub(super) edges: Arc<Vec<(usize, usize)>>,
    pub(super) is_directed: bool,
    /// One for each vertex.
    pub(super) points: Option<Arc<[Point]>>,
    /// The call that made it, if that is shorter than its edges.
    pub(super) name: Option<String>,
}

impl Graph {
    /// The graph with these edges, their ends, and the further `vertices`.
    pub fn new(
        vertices: impl IntoIterator<Item = usize>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Graph> {
        Graph::checked(vertices.into_iter().collect(), gather(edges), false)
    }

    /// The directed graph with these arcs, their ends, and the further `vertices`. Two vertices may have an arc each
    /// way. Snort, Col and Arc Kayles refuse a directed graph. Since `arc_kayles` returns no `Result`, it does so by
    /// ending the current `Limits::run`, and panics outside one.
    ///
    /// ```
    /// use uptimal::rulesets::Graph;
    ///
    /// let graph = Graph::directed([], [(1, 0), (1, 2)])?;
    /// assert_eq!(graph, "1>0, 1->2".parse()?);
    /// assert_eq!(graph.out_neighbours(1)?, [0, 2]);
    /// assert!(graph.in_neighbours(1)?.is_empty());
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn directed(
        vertices: impl IntoIterator<Item = usize>,
        arcs: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Graph> {
        Graph::checked(vertices.into_iter().collect(), gather(arcs), true)
    }

    pub(crate) fn checked(
        mut vertices: BTreeSet<usize>,
        edges: Vec<(usize, usize)>,
        is_directed: bool,
    ) -> Result<Graph> {
        if let Some(&edge) = edges.iter().filter(|(a, b)| a == b).min() {
            return Err(Error::invalid(format!(
                "the {} is a loop, which a graph may not have",
                described(edge, is_directed)
            )));
        }
        vertices.extend(ends(&edges));
        check_order(vertices.len())?;
        Ok(Graph::of(vertices.into_iter().collect(), edges, is_directed))
    }

    /// For `vertices` that rise and are few enough, and `edges`, in any order, that each join two of them.
    pub(super) fn of(
        vertices: Vec<usize>,
        mut edges: Vec<(usize, usize)>,
        is_directed: bool,
    ) -> Graph {
        edges.iter_mut().for_each(|edge| *edge = stored(*edge, is_directed));
        edges.sort_unstable();
        edges.dedup();
        Graph { vertices, edges: edges.into(), is_directed, points: None, name: None }
    }

    /// The vertices 0 to `order` - 1, with an edge for each a < b that are `joined`, or an arc for each a ≠ b.
    pub(super) fn by_rule(
        order: usize,
        is_directed: bool,
        joined: &dyn Fn(usize, usize) -> bool,
    ) -> Result<Graph> {
        check_order(order)?;
        let others = |a| (if is_directed { 0 } else { a + 1 }..order).map(move |b| (a, b));
        let pairs = (0..order).flat_map(others).inspect(|_| poll());
        let edges = gather(pairs.filter(|&(a, b)| a != b && joined(a, b)));
        Ok(Graph::of((0..order).collect(), edges, is_directed))
    }

    /// Reads a directed graph: arcs and lone vertices, as in `0>1, 1->2, 3`, or a list with an arc's tail and head on
    /// each line. `str::parse` reads the first of these too, but takes such a list for edges.
    pub fn parse_directed(text: &str) -> Result<Graph> {
        let walks = parse_directed_walks(text)?;
        Graph::directed(walks.iter().flatten().copied(), edges_of(&walks))
    }

    /// A graph in nauty's format graph6, or in its format sparse6, which starts with a colon.
    pub fn from_graph6(text: &str) -> Result<Graph> {
        let (order, edges) = graph6::read(text, check_order)?;
        let name = Some(format!("graph6({:?})", graph6::without_header(text)));
        Ok(Graph { name, ..Graph::new(0..order, edges)? })
    }

    /// This graph in graph6, which numbers the vertices from 0 in their order, and has no directed graphs.
    ///
    /// ```
    /// assert_eq!(uptimal::rulesets::Graph::path(3)?.to_graph6()?, "Bg");
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn to_graph6(&self) -> Result<String> {
        self.check_undirected("graph6")?;
        Ok(graph6::write(self.vertices.len(), &self.edges_by_place()))
    }

    /// The vertices, in rising order.
    pub fn vertices(&self) -> &[usize] {
        &self.vertices
    }

    /// The edges, in rising order. An arc has its tail first, and any other edge its smaller end.
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges
    }

    /// Whether its edges are arcs.
    pub fn is_directed(&self) -> bool {
        self.is_directed
    }

    /// Whether an edge joins `from` and `to`, or an arc leads from one to the other.
    pub fn has_edge(&self, from: usize, to: usize) -> bool {
        self.edges.binary_search(&stored((from, to), self.is_directed)).is_ok()
    }

    /// The row and the column of each vertex, in the order of [`Graph::vertices`], if it has them.
    ///
    /// ```
    /// use uptimal::rulesets::Graph;
    ///
    /// assert_eq!(Graph::grid(2, 3)?.coordinates().unwrap()[5], [1.0, 2.0]);
    /// let bent = Graph::path(3)?.with_coordinates(&[[0.0, 0.0], [1.0, 0.5], [0.0, 1.0]])?;
    /// assert_eq!(bent.coordinates().unwrap()[1], [1.0, 0.5]);
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn coordinates(&self) -> Option<Vec<[f64; 2]>> {
        Some(self.points.as_ref()?.iter().map(|point| point.map(coordinates::length)).collect())
    }

    /// The same graph with a row and a column for each vertex, where pictures put it. Rows run down the page. Each
    /// number is rounded to six decimal places, and must lie within 10^9 of zero.
    pub fn with_coordinates(&self, coordinates: &[[f64; 2]]) -> Result<Graph> {
        if coordinates.len() != self.vertices.len() {
            return Err(Error::invalid(format!(
                "the graph has {} vertices, but there are coordinates for {}",
                self.vertices.len(),
                coordinates.len()
            )));
        }
        let point = |(&vertex, &given)| coordinates::point(vertex, given);
        let points = self.vertices.iter().zip(coordinates).map(point).collect::<Result<_>>()?;
        Ok(Graph { points: Some(points), name: None, ..self.clone() })
    }

    /// What the graph looks like by itself, with no game on it.
    pub fn to_picture(&self) -> Picture {
        self.picture(|_| [true; 2])
    }

    /// The picture in which `open` says, of the vertex at each place, whether Left and Right may still use it.
    pub(crate) fn picture(&self, open: impl Fn(usize) -> [bool; 2]) -> Picture {
        let vertex = |(place, &label): (usize, &usize)| {
            let [left, right] = open(place);
            let owner = (left != right).then_some(Player::BOTH[usize::from(right)]);
            Marked { label, owner, is_present: left || right }
        };
        self.picture_of(self.vertices.iter().enumerate().map(vertex).collect())
    }

    fn picture_of(&self, vertices: Vec<Marked<usize>>) -> Picture {
        let stands = |end| self.place(end).is_ok_and(|place| vertices[place].is_present);
        let edge = |&(a, b): &(usize, usize)| Marked {
            label: [a, b],
            owner: None,
            is_present: stands(a) && stands(b),
        };
        Picture::Graph {
            edges: gather(self.edges.iter().map(edge)),
            vertices,
            is_grounded: false,
            is_directed: self.is_directed,
            coordinates: self.points.as_deref().map(<[Point]>::to_vec),
        }
    }

    /// Refuses a directed graph on behalf of `user`, such as a game.
    pub(crate) fn check_undirected(&self, user: &str) -> Result<()> {
        match self.is_directed {
            true => Err(Error::invalid(format!(
                "{user} needs an undirected graph, but this one is directed: undirected_graph(G) forgets the \
                 directions"
            ))),
            false => Ok(()),
        }
    }

    /// The edges, with each end given by its place.
    pub(super) fn edges_by_place(&self) -> Vec<(usize, usize)> {
        let place = |end| self.vertices.partition_point(|&vertex| vertex < end);
        gather(self.edges.iter().map(|&(a, b)| (place(a), place(b))))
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

    /// The same graph, with neither its name nor its coordinates: all that matters to most games.
    pub(crate) fn bare(self) -> Graph {
        Graph { points: None, ..self.unnamed() }
    }

    /// The subgraph on the vertices whose places are `kept`, as a position names it: the graph itself while it is
    /// whole, and then only vertices and edges.
    pub(crate) fn induced(&self, kept: impl Fn(usize) -> bool) -> Graph {
        let part =
            self.at_places(&(0..self.vertices.len()).filter(|&at| kept(at)).collect::<Vec<_>>());
        if part.vertices == self.vertices { part } else { part.bare() }
    }

    /// The subgraph on the vertices at these `places`, which rise.
    pub(super) fn at_places(&self, places: &[usize]) -> Graph {
        if places.len() == self.vertices.len() {
            return self.clone();
        }
        let vertices: Vec<usize> = places.iter().map(|&place| self.vertices[place]).collect();
        let leaving = |&vertex: &usize| {
            let later = &self.edges[self.edges.partition_point(|edge| edge.0 < vertex)..];
            later.iter().copied().take_while(move |edge| edge.0 == vertex)
        };
        let edges = vertices.iter().flat_map(leaving);
        let edges = gather(edges.filter(|edge| vertices.binary_search(&edge.1).is_ok()));
        let points = self.points.as_ref().map(|all| places.iter().map(|&at| all[at]).collect());
        Graph { points, ..Graph::of(vertices, edges, self.is_directed) }
    }
}

/// An edge as a graph keeps it.
#[inline]
pub(super) fn stored((a, b): (usize, usize), is_directed: bool) -> (usize, usize) {
    if is_directed { (a, b) } else { (a.min(b), a.max(b)) }
}

/// An edge as a message names it.
pub(super) fn described((a, b): (usize, usize), is_directed: bool) -> String {
    if is_directed { format!("arc {a}>{b}") } else { format!("edge {a}-{b}") }
}

fn ends(edges: &[(usize, usize)]) -> impl Iterator<Item = usize> {
    edges.iter().inspect(|_| poll()).flat_map(|&(a, b)| [a, b])
}

pub(super) fn check_order(order: usize) -> Result<()> {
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
    /// a list with a pair of vertices on each line, and sparse6. With arrows, as in `0>1, 1->2`, the graph is directed.
    fn from_str(text: &str) -> Result<Graph> {
        if graph6::announces_itself(text) {
            return Graph::from_graph6(text);
        }
        if has_arrows(text) {
            return Graph::parse_directed(text);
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
        let (call, link) = if self.is_directed { ("digraph", '>') } else { ("graph", '-') };
        let items = gather(self.edges.iter().map(|(a, b)| format!("{a}{link}{b}")).chain(lone));
        write!(f, "{call}(\"{}\"", items.join(", "))?;
        if let Some(coordinates) = self.coordinates() {
            let pairs = coordinates.iter().map(|[row, column]| format!("[{row}, {column}]"));
            write!(f, ", coordinates = [{}]", pairs.collect::<Vec<_>>().join(", "))?;
        }
        f.write_str(")")
    }
}
