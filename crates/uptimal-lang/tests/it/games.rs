//! The functions that are made from the catalogue of games.

use crate::{check, run};
use uptimal_rules::games::catalogue;

#[test]
fn every_game_of_the_catalogue_is_a_function() {
    for entry in catalogue() {
        assert!(run(&format!("help({})", entry.name)).contains(entry.rules), "{}", entry.name);
    }
}

#[test]
fn each_kind_of_parameter_is_read() {
    check(
        r#"
        form(clobber(["xo", ".x"]))  =>  clobber("xo|.x")
        same_form(domineering(columns = 3, board = 2), domineering("...|..."))  =>  true
        same_form(king_dirt(["x.", ".."], 0, right = 1), king_dirt("x.|..", 0, 1, false))  =>  true
        [nim(pow(2, 70)), kayles([1, 2]), period(kayles).period]  =>  [*1180591620717411303424, *3, 12]
        [moore(2), form(moore(2)([1, 2]))]  =>  [moore(2), moore(2)(1, 2)]
        kayles(pow(2, 70))  =>  \
            error: in `heaps` of kayles: 1180591620717411303424 is too large: the limit is 18446744073709551615
        wythoff(1)  =>  error: missing the argument `b` of wythoff(a, b)
        octal(77)  =>  error: expected a code in quotes, such as "0.137", but got the number 77
        snort(path(2), left = 0)  =>  error: in `left` of snort: expected a list, but got the number 0"#,
    );
    for sized in ["domineering(3)", "king_dirt(3, 1, 1)"] {
        assert!(run(sized).starts_with("error: a board is rows and columns"), "{sized}");
    }
}

#[test]
fn confinement_holds_through_other_forms() {
    for board in ["G", "-G", "played_out(G)", "impartial(G)", "confined(G, cells(G))"] {
        let script = format!(
            r#"G = domineering(2, 2); g = confined({board}, ["a1", "a2"])
            distinct([m.label for by in [left, right] for m in moves(g, by)])"#
        );
        assert_eq!(run(&script), r#"["a1-a2"]"#, "{board}");
    }
}

#[test]
fn a_graph_reads_back_as_it_prints() {
    for graph in [
        r#"digraph("2>0>2, 5, 7")"#,
        "digraph([], vertices = [0, 1])",
        r#"digraph("0>1", coordinates = [[1/3, -2], [0.5, 1/1000000]])"#,
        "delete_vertices(petersen_graph(), [0, 7])",
        "digraph(grid(2, 2))",
        "spider_graph([1, 2])",
        "caterpillar_graph([])",
        "complete_multipartite([1, 2])",
        "graphs(0)[0]",
        "trees(9)[20]",
    ] {
        let script =
            format!("G = {graph}; H = {}; [G == H, coordinates(G) == coordinates(H)]", run(graph));
        assert_eq!(run(&script), "[true, true]", "{graph}");
    }
}

#[test]
fn direction_counts_for_equality_and_coordinates_only_for_positions() {
    check(
        r#"
        [grid(1, 3) == grid(3, 1), path(2) == graph("0-1"), path(2) == digraph("0>1")]  =>  [true, true, false]
        f = ruleset(G -> if len(G.edges) > 0 and coordinates(G, 1)[0] == 1 then [path(0)] else []); \
            [nim_value(f(grid(1, 3))), nim_value(f(grid(3, 1)))]  =>  [0, 1]
        coordinates(components(delete_vertices(grid(2, 3), [1, 4]))[1])  =>  [[0, 2], [1, 2]]
        form(left_options(snort(path(2)))[0])  =>  snort(graph("1"), left = [1])"#,
    );
}

#[test]
fn a_bad_graph_names_its_fault() {
    for (script, fault) in [
        ("neighbours(path(3), 3)", "no vertex 3"),
        ("delete_vertices(path(3), [5])", "no vertex 5"),
        (r#"delete_edges("0>1", [[1, 0]])"#, "no arc 1>0"),
        ("add_edges(path(3), [[1, 1]])", "is a loop"),
        (r#"arc_kayles(digraph("0>1"))"#, "Arc Kayles needs an undirected graph"),
        (r#"to_graph6("0>1")"#, "graph6 needs an undirected graph"),
        (r#"disjoint_union("0>1", "0-1")"#, "one graph is directed"),
        (r#"coordinates("0-1", 0)"#, "has no coordinates"),
        (r#"graph("0-1", coordinates = [[0, 0]])"#, "coordinates for 1"),
        (r#"graph("0-1", [1, 0], [[0, 0], [1, 1]])"#, "in rising order"),
        (r#"graph("0", coordinates = [[0, pow(10, 400)]])"#, "vertex 0 has the coordinate"),
        ("random_graph(5, 2)", "a probability"),
        ("petersen_graph(6, 3)", "k < n/2"),
        ("draw(graphs(8))", "limit is 256"),
        ("graphs(10)", "limit is 9"),
        ("line_graph(complete(100))", "limit is 4096"),
    ] {
        assert!(run(script).contains(fault), "{script}: {}", run(script));
    }
}

#[test]
fn a_picture_follows_the_coordinates_and_shows_the_arcs() {
    let size = |graph: &str| {
        let svg = run(&format!("draw({graph}).svg"));
        let length = |name: &str| svg.split(name).nth(1)?.split('"').next()?.parse::<f64>().ok();
        [" width=\"", " height=\""].map(|name| length(name).unwrap())
    };
    for game in ["", "snort"] {
        let [[wide, low], [narrow, high]] =
            ["1, 6", "6, 1"].map(|sides| size(&format!("{game}(grid({sides}))")));
        assert!(wide > narrow && high > low, "{game}");
    }
    assert!(run("draw(trees(4))").ends_with("[1]\nvertices: 0, 1, 2, 3\nedges: 0-1, 0-2, 2-3"));
    let heads = |graph: &str| run(&format!("draw({graph}).svg")).matches("<polygon").count();
    assert_eq!(heads(r#"digraph("0>1>0>2")"#), heads(r#"graph("1-0-2")"#) + 3);
}
