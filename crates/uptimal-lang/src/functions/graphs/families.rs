//! Families of graphs, and pools of all graphs and trees.

use crate::declare::function;
use crate::failure::{Result, fail};
use crate::figures::numbers::real;
use crate::value::{Builtin, List, Number, Value};
use uptimal::rulesets::Graph;

pub fn functions() -> Vec<Builtin> {
    vec![
        function("graphs(vertices, connected)", graphs)
            .about(
                "One graph of each isomorphism class, on the vertices from 0, of which there \
                 are at most 9. Those with fewer edges come first.",
            )
            .example("[len(graphs(n)) for n in 1..7]", "[1, 2, 4, 11, 34, 156, 1044]")
            .example("len(graphs(6, connected = true))", "112"),
        function("trees(vertices)", |order: usize| Graph::all_trees(order).map(pool))
            .about(
                "One tree of each isomorphism class, on the vertices from 0, of which there are \
                 at most 18. They run from the star to the path.",
            )
            .example("trees(4)", "[graph(\"0-1, 0-2, 0-3\"), graph(\"0-1, 0-2, 2-3\")]"),
        function("random_graph(vertices, probability, seed)", random)
            .about(
                "A graph that has each edge with this probability. A seed gives the same graph \
                 in every release, and is 0 unless given.",
            )
            .example("random_graph(8, 1/2, seed = 1) == random_graph(8, 1/2, seed = 1)", "true"),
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
        function("complete_bipartite(a, b)", Graph::complete_bipartite)
            .about("Each of the first `a` vertices, joined to each of `b` more.")
            .example("neighbours(complete_bipartite(2, 3), 0)", "[2, 3, 4]"),
        function("complete_multipartite(sizes)", |sizes: Vec<usize>| {
            Graph::complete_multipartite(&sizes)
        })
        .about("Parts of these sizes, with every edge between different parts.")
        .example("len(complete_multipartite([2, 2, 2]).edges)", "12"),
        function("empty_graph(vertices)", Graph::empty)
            .about("The graph with no edge.")
            .example("empty_graph(3).vertices", "[0, 1, 2]"),
        function("star_graph(leaves)", Graph::star)
            .about("Vertex 0, joined to this many leaves.")
            .example("star_graph(2).edges", "[[0, 1], [0, 2]]"),
        function("wheel_graph(spokes)", Graph::wheel)
            .about("Vertex 0, joined to each vertex of a cycle of this length.")
            .example("wheel_graph(3) == complete(4)", "true"),
        function("fan_graph(spokes)", Graph::fan)
            .about("Vertex 0, joined to each vertex of a path of this many.")
            .example("len(fan_graph(4).edges)", "7"),
        function("spider_graph(legs)", |legs: Vec<usize>| Graph::spider(&legs))
            .about("Vertex 0 with paths of these lengths, each numbered outwards.")
            .example("spider_graph([2, 1]).edges", "[[0, 1], [0, 3], [1, 2]]"),
        function("caterpillar_graph(leaves)", |leaves: Vec<usize>| Graph::caterpillar(&leaves))
            .about(
                "A path with this many leaves at each of its vertices. The path is numbered \
                 first.",
            )
            .example("caterpillar_graph([0, 2]).edges", "[[0, 1], [1, 2], [1, 3]]"),
        function("hypercube_graph(dimension)", Graph::hypercube)
            .about("The numbers of this many bits, joined where they differ in one.")
            .example("neighbours(hypercube_graph(3), 0)", "[1, 2, 4]"),
        function("ladder_graph(rungs)", Graph::ladder)
            .about("The grid of two rows.")
            .example("ladder_graph(5) == grid(2, 5)", "true"),
        function("prism_graph(sides)", Graph::prism)
            .about("Two cycles of this length, with a spoke between each pair of vertices.")
            .example("is_isomorphic(prism_graph(4), hypercube_graph(3))", "true"),
        function("petersen_graph(n, k)", petersen)
            .about(
                "Petersen's graph, or the generalised one: a cycle of `n` vertices with a spoke \
                 to each of `n` inner ones, which are joined at steps of `k`.",
            )
            .example("len(petersen_graph().edges)", "15")
            .example("petersen_graph(6, 1) == prism_graph(6)", "true"),
        function("torus_graph(rows, columns)", Graph::torus)
            .about("The grid whose rows and columns close into cycles.")
            .example("neighbours(torus_graph(3, 4), 0)", "[1, 3, 4, 8]"),
        function("king_graph(rows, columns)", Graph::king)
            .about("The cells of a board, numbered row by row, and joined by a king's moves.")
            .example("neighbours(king_graph(3, 3), 0)", "[1, 3, 4]"),
        function("rook_graph(rows, columns)", Graph::rook)
            .about("The cells of a board, numbered row by row, and joined by a rook's moves.")
            .example("neighbours(rook_graph(3, 3), 0)", "[1, 2, 3, 6]"),
        function("queen_graph(rows, columns)", Graph::queen)
            .about("The cells of a board, numbered row by row, and joined by a queen's moves.")
            .example("neighbours(queen_graph(3, 3), 0)", "[1, 2, 3, 4, 6, 8]"),
        function("knight_graph(rows, columns)", Graph::knight)
            .about("The cells of a board, numbered row by row, and joined by a knight's moves.")
            .example("neighbours(knight_graph(3, 3), 0)", "[5, 7]"),
    ]
}

fn pool(graphs: impl ExactSizeIterator<Item = Graph> + Clone + Send + Sync + 'static) -> List {
    List::lazy(graphs.len(), move |index| Value::or_none(graphs.clone().nth(index as usize)))
}

fn graphs(order: usize, connected: Option<bool>) -> Result<List> {
    Ok(if connected == Some(true) {
        pool(Graph::all_connected(order)?)
    } else {
        pool(Graph::all(order)?)
    })
}

fn random(order: usize, probability: Number, seed: Option<u64>) -> Result<Graph> {
    Ok(Graph::random(order, real(&probability), seed.unwrap_or(0))?)
}

fn petersen(n: Option<usize>, k: Option<usize>) -> Result<Graph> {
    match (n, k) {
        (None, None) => Ok(Graph::petersen(5, 2)?),
        (Some(n), Some(k)) => Ok(Graph::petersen(n, k)?),
        _ => fail!("give both `n` and `k`, or neither for Petersen's own graph"),
    }
}
