//! What lies around a vertex, and graphs that are made from other graphs.

use super::Graph;
use super::graph::{check_order, described, stored};
use std::collections::BTreeMap;
use uptimal_values::limits::{gather, poll};
use uptimal_values::{Error, Result};

impl Graph {
    fn around(&self, vertex: usize, is_near: &dyn Fn(usize) -> bool) -> Result<Vec<usize>> {
        self.place(vertex)?;
        Ok(self
            .vertices
            .iter()
            .copied()
            .inspect(|_| poll())
            .filter(|&other| is_near(other))
            .collect())
    }

    /// The vertices adjacent to `vertex`, in rising order. An arc counts whichever way it points.
    ///
    /// ```
    /// let grid = uptimal::rulesets::Graph::grid(3, 3)?;
    /// assert_eq!(grid.neighbours(1)?, [0, 2, 4]);
    /// assert_eq!(grid.degree(4)?, 4);
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn neighbours(&self, vertex: usize) -> Result<Vec<usize>> {
        self.around(vertex, &|other| {
            self.has_edge(vertex, other) || self.is_directed && self.has_edge(other, vertex)
        })
    }

    /// The heads of the arcs from `vertex`, in rising order. In an undirected graph they are its neighbours.
    pub fn out_neighbours(&self, vertex: usize) -> Result<Vec<usize>> {
        self.around(vertex, &|other| self.has_edge(vertex, other))
    }

    /// The tails of the arcs to `vertex`, in rising order. In an undirected graph they are its neighbours.
    pub fn in_neighbours(&self, vertex: usize) -> Result<Vec<usize>> {
        self.around(vertex, &|other| self.has_edge(other, vertex))
    }

    /// The number of edges at `vertex`, or of arcs to it and from it.
    pub fn degree(&self, vertex: usize) -> Result<usize> {
        let arriving = if self.is_directed { self.in_neighbours(vertex)?.len() } else { 0 };
        Ok(arriving + self.out_neighbours(vertex)?.len())
    }

    /// The places of each component's vertices.
    fn component_places(&self) -> Vec<Vec<usize>> {
        // Each vertex points to an earlier one of its component, or else to itself.
        fn first(earlier: &mut [usize], mut place: usize) -> usize {
            while earlier[place] != place {
                earlier[place] = earlier[earlier[place]];
                place = earlier[place];
            }
            place
        }
        let mut earlier: Vec<usize> = (0..self.vertices.len()).collect();
        for (a, b) in self.edges_by_place() {
            let [a, b] = [a, b].map(|end| first(&mut earlier, end));
            earlier[a.max(b)] = a.min(b);
        }
        let mut components: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for place in 0..earlier.len() {
            components.entry(first(&mut earlier, place)).or_default().push(place);
        }
        components.into_values().collect()
    }

    /// The connected components, in the order of their least vertices. Vertices keep their numbers and coordinates, and
    /// an arc connects its ends whichever way it points.
    ///
    /// ```
    /// let parts = uptimal::rulesets::Graph::path(5)?.delete_vertices(&[1])?.components();
    /// assert_eq!([parts[0].vertices(), parts[1].vertices()], [&[0][..], &[2, 3, 4]]);
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn components(&self) -> Vec<Graph> {
        self.component_places().iter().map(|places| self.at_places(places)).collect()
    }

    /// Whether it has at most one component.
    pub fn is_connected(&self) -> bool {
        self.component_places().len() <= 1
    }

    /// The subgraph on the vertices that are `listed`, or on those that are not.
    fn choosing(&self, listed: &[usize], keeps_listed: bool) -> Result<Graph> {
        let mut is_kept = vec![!keeps_listed; self.vertices.len()];
        for &vertex in listed {
            is_kept[self.place(vertex)?] = keeps_listed;
        }
        Ok(self.at_places(&(0..is_kept.len()).filter(|&place| is_kept[place]).collect::<Vec<_>>()))
    }

    /// These `vertices`, with their numbers and coordinates, and all the edges between them.
    pub fn induced_subgraph(&self, vertices: &[usize]) -> Result<Graph> {
        self.choosing(vertices, true)
    }

    /// Without these `vertices` and their edges. The others keep their numbers and coordinates.
    pub fn delete_vertices(&self, vertices: &[usize]) -> Result<Graph> {
        self.choosing(vertices, false)
    }

    /// The same vertices and coordinates, with other edges.
    fn with_edges(&self, edges: Vec<(usize, usize)>, is_directed: bool) -> Graph {
        Graph {
            points: self.points.clone(),
            ..Graph::of(self.vertices.clone(), edges, is_directed)
        }
    }

    /// Without these `edges`, each of which it must have. Their ends stay.
    ///
    /// ```
    /// use uptimal::rulesets::Graph;
    ///
    /// assert_eq!(Graph::cycle(4)?.delete_edges(&[(3, 0)])?.edges(), Graph::path(4)?.edges());
    /// assert_eq!(Graph::path(4)?.add_edges(&[(3, 0)])?.edges(), Graph::cycle(4)?.edges());
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn delete_edges(&self, edges: &[(usize, usize)]) -> Result<Graph> {
        let mut is_kept = vec![true; self.edges.len()];
        for &edge in edges {
            poll();
            let missing = |_| {
                Error::invalid(format!("the graph has no {}", described(edge, self.is_directed)))
            };
            is_kept
                [self.edges.binary_search(&stored(edge, self.is_directed)).map_err(missing)?] =
                false;
        }
        let kept =
            self.edges.iter().zip(is_kept).filter_map(|(&edge, is_kept)| is_kept.then_some(edge));
        Ok(self.with_edges(gather(kept), self.is_directed))
    }

    /// With these `edges` too. An end may be a new vertex, and then the graph loses its coordinates.
    pub fn add_edges(&self, edges: &[(usize, usize)]) -> Result<Graph> {
        let edges = gather(self.edges.iter().chain(edges).copied());
        let graph =
            Graph::checked(self.vertices.iter().copied().collect(), edges, self.is_directed)?;
        Ok(Graph {
            points: self.points.clone().filter(|_| graph.vertices == self.vertices),
            ..graph
        })
    }

    /// With an edge in place of each arc.
    pub fn to_undirected(&self) -> Graph {
        if self.is_directed { self.with_edges(self.edges.to_vec(), false) } else { self.clone() }
    }

    /// With an arc each way in place of each edge.
    pub fn to_directed(&self) -> Graph {
        let both_ways = self.edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        if self.is_directed { self.clone() } else { self.with_edges(gather(both_ways), true) }
    }

    /// The same vertices, with just the edges or arcs that this graph lacks, and with no coordinates.
    pub fn complement(&self) -> Graph {
        let pairs = self.vertices.iter().flat_map(|&a| self.vertices.iter().map(move |&b| (a, b)));
        let possible =
            pairs.inspect(|_| poll()).filter(|&(a, b)| a < b || self.is_directed && a > b);
        // Both lists rise, so the edges are met in their order.
        let mut present = self.edges.iter().peekable();
        let edges = gather(possible.filter(|pair| present.next_if_eq(&pair).is_none()));
        Graph::of(self.vertices.clone(), edges, self.is_directed)
    }

    /// Whether both graphs are directed. It fails if only one is.
    fn shared_direction(&self, other: &Graph) -> Result<bool> {
        match self.is_directed == other.is_directed {
            true => Ok(self.is_directed),
            false => Err(Error::invalid(
                "one graph is directed and the other is not: digraph(G) gives each edge both directions",
            )),
        }
    }

    /// The two graphs side by side, numbered from 0: first this graph's vertices in their order, then the other's.
    ///
    /// ```
    /// use uptimal::rulesets::Graph;
    ///
    /// let (hub, rim) = (Graph::empty(1)?, Graph::cycle(5)?);
    /// assert_eq!(hub.disjoint_union(&rim)?.components().len(), 2);
    /// assert_eq!(hub.join(&rim)?.edges(), Graph::wheel(5)?.edges());
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn disjoint_union(&self, other: &Graph) -> Result<Graph> {
        let is_directed = self.shared_direction(other)?;
        let (shift, order) = (self.vertices.len(), self.vertices.len() + other.vertices.len());
        check_order(order)?;
        let shifted = other.edges_by_place().into_iter().map(|(a, b)| (a + shift, b + shift));
        let edges = gather(self.edges_by_place().into_iter().chain(shifted));
        Ok(Graph::of((0..order).collect(), edges, is_directed))
    }

    /// The disjoint union, with every vertex of one graph joined to every vertex of the other, by arcs both ways if
    /// they are directed.
    pub fn join(&self, other: &Graph) -> Result<Graph> {
        Ok(self.complement().disjoint_union(&other.complement())?.complement())
    }

    /// The Cartesian product. If `other` has n vertices, the pair of this graph's ith vertex and the other's jth is
    /// vertex i * n + j, counting from 0.
    ///
    /// ```
    /// use uptimal::rulesets::Graph;
    ///
    /// let product = Graph::path(2)?.cartesian_product(&Graph::path(3)?)?;
    /// assert_eq!(product.edges(), Graph::grid(2, 3)?.edges());
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn cartesian_product(&self, other: &Graph) -> Result<Graph> {
        let width = other.vertices.len();
        let ends = |vertex: usize| (self.vertices[vertex / width], other.vertices[vertex % width]);
        Graph::by_rule(self.vertices.len() * width, self.shared_direction(other)?, &|from, to| {
            let ((a, b), (c, d)) = (ends(from), ends(to));
            a == c && other.has_edge(b, d) || b == d && self.has_edge(a, c)
        })
    }

    /// The graph whose vertex k is this graph's kth edge, where edges that share an end are joined. In a directed
    /// graph, an arc leads to those that start where it ends.
    pub fn line_graph(&self) -> Result<Graph> {
        Graph::by_rule(self.edges.len(), self.is_directed, &|from, to| {
            let ((a, b), (c, d)) = (self.edges[from], self.edges[to]);
            b == c || !self.is_directed && (a == c || a == d || b == d)
        })
    }
}
