//! Reading graphs and writing them.

use super::object::Edges;
use crate::declare::{FromValue, function};
use crate::failure::{Failure, Result, fail};
use crate::figures::numbers::point;
use crate::value::{Builtin, Context, List, Value};
use std::sync::Arc;
use uptimal::rulesets::Graph;

pub fn functions() -> Vec<Builtin> {
    vec![
        function("graph(edges, vertices, coordinates)", completed)
            .about(
                "A graph from a string of edges and lone vertices, from a string with a pair of \
                 vertices on each line, or from a list of pairs. It has only the vertices that \
                 are named there or in `vertices`. `coordinates` lists a [row, column] for each \
                 vertex, in rising order. The fields are `vertices`, `edges` and `directed`.",
            )
            .example("graph(\"0-1-2, 5\").vertices", "[0, 1, 2, 5]")
            .example("graph([[0, k] for k in 1..3])", "graph(\"0-1, 0-2, 0-3\")")
            .example("graph([[0, 1]], vertices = 0..2)", "graph(\"0-1, 2\")"),
        function("digraph(arcs, vertices, coordinates)", digraph)
            .about(
                "A directed graph, given as for `graph` but with `0>1` or `0->1` for an arc. Two \
                 vertices may have an arc each way, and that is what the edge of a graph becomes.",
            )
            .example("digraph(\"0>1>2, 2->1\").edges", "[[0, 1], [1, 2], [2, 1]]")
            .example("digraph([[1, 0]])", "digraph(\"1>0\")"),
        function("read_graph(path, directed)", read_graph)
            .about(
                "The graph of a file: an edge list with a pair of vertices on each line, split by a \
                 comma or spaces, or anything else that `graph` reads. With `directed = true` each \
                 pair is an arc. For a file with a graph on each line, write \
                 `read_games(path, graph6)`.",
            )
            .example("if false then snort(read_graph(\"edges.csv\")) else 0", "0"),
        function("graph6(text)", |text: Arc<str>| Graph::from_graph6(&text))
            .about(
                "A graph in nauty's format graph6, or in its format sparse6, which starts with a \
                 colon.",
            )
            .example("graph6(\"Bg\").edges", "[[0, 1], [1, 2]]")
            .example("graph6(\":Fa@x^\").edges", "[[0, 1], [0, 2], [1, 2], [5, 6]]"),
        function("to_graph6(graph)", |graph: Graph| graph.to_graph6())
            .about("An undirected graph in graph6, which numbers its vertices from 0.")
            .example("to_graph6(path(3))", "Bg"),
    ]
}

fn completed(
    mut graph: Graph,
    vertices: Option<Vec<usize>>,
    coordinates: Option<List>,
) -> Result<Graph> {
    if let Some(vertices) = vertices {
        if !vertices.iter().all(|vertex| graph.vertices().binary_search(vertex).is_ok()) {
            let make = if graph.is_directed() { Graph::directed } else { Graph::new };
            graph = make([graph.vertices(), &vertices].concat(), graph.edges().to_vec())?;
        }
        // Otherwise the coordinates could be meant in either of two orders.
        if coordinates.is_some() && vertices != graph.vertices() {
            fail!("beside `coordinates`, `vertices` must list every vertex once, in rising order");
        }
    }
    let Some(coordinates) = coordinates else { return Ok(graph) };
    Ok(graph
        .with_coordinates(&coordinates.to_vec()?.iter().map(point).collect::<Result<Vec<_>>>()?)?)
}

fn digraph(arcs: Value, vertices: Option<Vec<usize>>, coordinates: Option<List>) -> Result<Graph> {
    let graph = match &arcs {
        Value::Text(text) => Graph::parse_directed(text)?,
        Value::List(_) => Graph::directed([], Edges::from_value(&arcs)?.0)?,
        _ => Graph::from_value(&arcs)?.to_directed(),
    };
    completed(graph, vertices, coordinates)
}

fn read_graph(context: Context, path: Arc<str>, directed: Option<bool>) -> Result<Graph> {
    // The line end makes even one row a table.
    let text = context.read_file(&path)? + "\n";
    let graph = match directed {
        Some(true) => Graph::parse_directed(&text),
        Some(false) => text.parse().map(|graph: Graph| graph.to_undirected()),
        None => text.parse(),
    };
    graph.map_err(|error| Failure::from(error).reworded(|message| format!("{message} (in {path})")))
}
