//! Questions about a graph, and graphs that are made from other graphs.

use super::object::{Edges, all_coordinates, exact};
use crate::declare::function;
use crate::failure::{Result, fail};
use crate::value::{Builtin, Value};
use uptimal::rulesets::Graph;

pub fn functions() -> Vec<Builtin> {
    vec![
        function("neighbours(graph, vertex)", |graph: Graph, vertex: usize| {
            graph.neighbours(vertex)
        })
        .about(
            "The vertices adjacent to this one, in rising order. An arc counts whichever \
                 way it points.",
        )
        .example("neighbours(grid(3, 3), 4)", "[1, 3, 5, 7]"),
        function("out_neighbours(graph, vertex)", |graph: Graph, vertex: usize| {
            graph.out_neighbours(vertex)
        })
        .about("The heads of the arcs from a vertex. In an undirected graph, its neighbours.")
        .example("out_neighbours(digraph(\"0>1>2\"), 1)", "[2]"),
        function("in_neighbours(graph, vertex)", |graph: Graph, vertex: usize| {
            graph.in_neighbours(vertex)
        })
        .about("The tails of the arcs to a vertex. In an undirected graph, its neighbours.")
        .example("in_neighbours(digraph(\"0>1>2\"), 1)", "[0]"),
        function("vertex_degree(graph, vertex)", |graph: Graph, vertex: usize| {
            graph.degree(vertex)
        })
        .about("The number of edges at a vertex, or of arcs to it and from it.")
        .example("vertex_degree(star_graph(5), 0)", "5"),
        function("coordinates(graph, vertex)", coordinates)
            .about(
                "The [row, column] of a vertex. Without `vertex`, those of all the vertices, or \
                 `none` if the graph has no coordinates.",
            )
            .example("coordinates(grid(3, 4), 6)", "[1, 2]")
            .example("coordinates(path(2))", "[[0, 0], [0, 1]]"),
        function("components(graph)", |graph: Graph| graph.components())
            .about(
                "The connected components, whose vertices keep their numbers. An arc connects \
                 its ends whichever way it points.",
            )
            .example("components(\"0-2, 1\")", "[graph(\"0-2\"), graph(\"1\")]"),
        function("is_connected(graph)", |graph: Graph| graph.is_connected())
            .about("Whether a graph has at most one component.")
            .example("is_connected(knight_graph(3, 3))", "false"),
        function("is_isomorphic(a, b)", |a: Graph, b: Graph| a.is_isomorphic(&b))
            .about("Whether two graphs are the same but for the numbers of their vertices.")
            .example("is_isomorphic(cycle(4), grid(2, 2))", "true"),
        function("induced_subgraph(graph, vertices)", |graph: Graph, vertices: Vec<usize>| {
            graph.induced_subgraph(&vertices)
        })
        .about("These vertices, with all the edges between them.")
        .example("induced_subgraph(complete(5), [1, 3])", "graph(\"1-3\")"),
        function("delete_vertices(graph, vertices)", |graph: Graph, vertices: Vec<usize>| {
            graph.delete_vertices(&vertices)
        })
        .about("Without these vertices. The others keep their numbers and coordinates.")
        .example("delete_vertices(\"0-1-2-3\", [1])", "graph(\"2-3, 0\")"),
        function("delete_edges(graph, edges)", |graph: Graph, Edges(edges): Edges| {
            graph.delete_edges(&edges)
        })
        .about("Without these edges, which are pairs. Their ends stay.")
        .example("delete_edges(cycle(4), [[3, 0]]) == path(4)", "true"),
        function("add_edges(graph, edges)", |graph: Graph, Edges(edges): Edges| {
            graph.add_edges(&edges)
        })
        .about("With these edges too, which are pairs. An end may be a new vertex.")
        .example("add_edges(path(2), [[1, 7]])", "graph(\"0-1, 1-7\")"),
        function("undirected_graph(graph)", |graph: Graph| graph.to_undirected())
            .about("With an edge in place of each arc.")
            .example("undirected_graph(\"1>0>1>2\")", "graph(\"0-1, 1-2\")"),
        function("graph_complement(graph)", |graph: Graph| graph.complement())
            .about("The same vertices, with just the edges that the graph lacks.")
            .example("graph_complement(path(3))", "graph(\"0-2, 1\")"),
        function("disjoint_union(a, b)", |a: Graph, b: Graph| a.disjoint_union(&b))
            .about("Two graphs side by side, numbered from 0, with the vertices of `a` first.")
            .example("disjoint_union(path(2), path(2))", "graph(\"0-1, 2-3\")"),
        function("graph_join(a, b)", |a: Graph, b: Graph| a.join(&b))
            .about("The disjoint union, with every vertex of `a` joined to every vertex of `b`.")
            .example("graph_join(path(1), cycle(5)) == wheel_graph(5)", "true"),
        function("graph_product(a, b)", |a: Graph, b: Graph| a.cartesian_product(&b))
            .about("The Cartesian product, numbered row by row, with a row for each vertex of `a`.")
            .example("graph_product(path(2), path(3)) == grid(2, 3)", "true"),
        function("line_graph(graph)", |graph: Graph| graph.line_graph())
            .about(
                "The graph whose vertex k is the kth of the `edges`, where edges that share an \
                 end are joined. An arc leads to those that start where it ends.",
            )
            .example("line_graph(star_graph(3)) == complete(3)", "true"),
    ]
}

fn coordinates(graph: Graph, vertex: Option<usize>) -> Result<Value> {
    let Some(vertex) = vertex else { return Ok(all_coordinates(&graph)) };
    match graph.induced_subgraph(&[vertex])?.coordinates() {
        Some(only) => Ok(exact(only[0])),
        None => fail!("this graph has no coordinates: give them as graph(G, coordinates = [...])"),
    }
}
