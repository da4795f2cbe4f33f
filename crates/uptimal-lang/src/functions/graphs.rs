//! Graphs, and games on them.

use super::games;
use crate::declare::{FromValue, function};
use crate::failure::{Failure, Result, fail};
use crate::value::{Context, Document, List, Object, Topic, Value};
use std::sync::Arc;
use uptimal::rulesets::Graph;
use uptimal_rules::entry;

pub fn topic() -> Topic {
    let mut functions = games::of(entry::Topic::Graphs);
    functions.extend([
        function("graph(edges)", |graph: Graph| graph)
            .about(
                "A graph from a string of edges and lone vertices, from a string with a pair of \
                 vertices on each line, or from a list of pairs. It has only the vertices that \
                 are named. The fields are `vertices` and `edges`.",
            )
            .example("graph(\"0-1-2, 5\").vertices", "[0, 1, 2, 5]")
            .example("graph([[0, k] for k in 1..3])", "graph(\"0-1, 0-2, 0-3\")"),
        function("read_graph(path)", |context: Context, path: Arc<str>| {
            read_graph(&context, &path)
        })
        .about(
            "The graph of a file: an edge list with a pair of vertices on each line, split by a \
             comma or spaces, or anything else that `graph` reads. For a file with a graph on \
             each line, write `read_games(path, graph6)`.",
        )
        .example("if false then snort(read_graph(\"edges.csv\")) else 0", "0"),
        function("graph6(text)", |text: Arc<str>| Graph::from_graph6(&text))
            .about(
                "A graph in nauty's format graph6, or in its format sparse6, which starts with a \
                 colon.",
            )
            .example("graph6(\"Bg\").edges", "[[0, 1], [1, 2]]")
            .example("graph6(\":Fa@x^\").edges", "[[0, 1], [0, 2], [1, 2], [5, 6]]"),
        function("path(vertices)", Graph::path)
            .about("The path graph.")
            .example("path(3).edges", "[[0, 1], [1, 2]]"),
        function("cycle(vertices)", Graph::cycle)
            .about("The cycle graph.")
            .example("len(cycle(5).edges)", "5"),
        function("grid(rows, columns)", Graph::grid)
            .about("The grid graph, numbered row by row.")
            .example("grid(2, 2).edges", "[[0, 1], [0, 2], [1, 3], [2, 3]]"),
        function("complete(vertices)", Graph::complete)
            .about("The complete graph.")
            .example("len(complete(5).edges)", "10"),
    ]);
    Topic { title: "Games on graphs", functions }
}

fn read_graph(context: &Context, path: &str) -> Result<Graph> {
    // The line end makes even one row a table.
    let graph: uptimal::Result<Graph> = (context.read_file(path)? + "\n").parse();
    graph.map_err(|error| Failure::from(error).reworded(|message| format!("{message} (in {path})")))
}

impl FromValue for Graph {
    const KIND: &'static str = "graph";

    fn from_value(value: &Value) -> Result<Graph> {
        let edge = |ends: Vec<usize>| match ends[..] {
            [a, b] => Ok((a, b)),
            _ => fail!("an edge is a pair of vertices, but one has {}", ends.len()),
        };
        match value {
            Value::Text(text) => Ok(text.parse()?),
            Value::List(_) => Ok(Graph::new(
                [],
                Vec::from_value(value)?.into_iter().map(edge).collect::<Result<Vec<_>>>()?,
            )?),
            _ => value.as_object().cloned().ok_or_else(|| value.is_not("a graph")),
        }
    }
}

impl Object for Graph {
    fn kind(&self) -> &'static str {
        "graph"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.to_string()))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let graph = self.clone();
        let edges = List::lazy(self.edges().len(), move |index| {
            <[usize; 2]>::from(graph.edges()[index as usize]).into()
        });
        vec![("vertices", self.vertices().to_vec().into()), ("edges", edges.into())]
    }
}
