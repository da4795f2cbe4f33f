//! Graphs: how people write them, their families and operations, and the pools of all of them.

use uptimal::rulesets::{Graph, arc_kayles, col, snort};
use uptimal::{Argument, Identity, Limits};

fn read(text: &str) -> String {
    text.parse::<Graph>().map_or_else(
        |error| error.to_string(),
        |graph| format!("{:?} {:?}", graph.vertices(), graph.edges()),
    )
}

#[test]
fn every_kind_of_edge_list_gives_the_same_graph() {
    for text in [
        "0,1\n1,2",
        "0 1\n1 2\n",
        "0\t1\r\n1\t2\r\n",
        "0;1\r1;2",
        "0,1; 1,2",
        "0 1, 1 2",
        "source,target\n0,1,,\n\n\"1\",\"2\"\n",
        "# a path\n0 1 {}\n1 2 {}\n",
        "0-1,\n1-2",
        ":Bd",
    ] {
        assert_eq!(read(text), "[0, 1, 2] [(0, 1), (1, 2)]", "{text:?}");
    }
    for text in ["0, 1, 2", "0\n1\n2", "0; 1; 2"] {
        assert_eq!(read(text), "[0, 1, 2] []", "{text:?}");
    }
}

#[test]
fn what_may_or_may_not_be_edges_is_refused_with_its_place() {
    for (text, cause) in [
        ("0,1,5\n1,2,7", "row 1"),
        ("3\n0,1\n1,2", "row 1"),
        ("3\n0 1\n1 2", "row 1"),
        ("0 1\n1 2 7", "line 2"),
        ("0,1,1,2", "vertex 1 twice"),
        ("a,b\nb,c", "line 2"),
        ("a-b, b-c\n2-3", "`a-b` on line 1"),
        ("0,1\n1,2\n2-3", "vertex 1 twice"),
        ("3 2\n0 1\n1 2", "count the vertices"),
        ("#REF!,1\n1,2", "spreadsheet"),
        ("&DI?AO?", "digraph6"),
        (":Fa@x^\n:Fa@x^", "several lines"),
    ] {
        assert!(read(text).contains(cause), "{text:?}: {}", read(text));
    }
}

/// The writer follows the description of sparse6 in nauty's documentation.
#[test]
fn sparse6_reads_what_is_written_in_it() {
    let mut rng = fastrand::Rng::with_seed(1);
    for order in [2, 3, 4, 7, 8, 9, 16, 17, 40].repeat(8) {
        let pairs = (0..order).flat_map(|b| (0..b).map(move |a| (a, b)));
        let edges: Vec<(usize, usize)> = pairs.filter(|_| rng.usize(..order) < 2).collect();
        let width = (order - 1).ilog2() as usize + 1;
        let (mut bits, mut current) = (String::new(), 0);
        for &(a, b) in &edges {
            bits += &match b - current {
                0 | 1 => format!("{}{a:0width$b}", b - current),
                _ => format!("1{b:0width$b}0{a:0width$b}"),
            };
            current = b;
        }
        let padding = bits.len().next_multiple_of(6) - bits.len();
        let could_be_a_loop = order == 1 << width && current == order - 2 && padding > width;
        bits.extend(
            (0..padding).map(|place| if place == 0 && could_be_a_loop { '0' } else { '1' }),
        );
        let sixes =
            (0..bits.len()).step_by(6).map(|at| u8::from_str_radix(&bits[at..at + 6], 2).unwrap());
        let text: String =
            [order as u8].into_iter().chain(sixes).map(|six| char::from(six + 63)).collect();
        let (found, expected) = (
            Graph::from_graph6(&format!(":{text}")).unwrap(),
            Graph::new(0..order, edges).unwrap(),
        );
        assert_eq!(
            (found.vertices(), found.edges()),
            (expected.vertices(), expected.edges()),
            "{text}"
        );
    }
}

type Edges = Vec<(usize, usize)>;

fn permutations(order: usize) -> Vec<Vec<usize>> {
    let extended = |all: Vec<Vec<usize>>, new: usize| {
        let each =
            |old: Vec<usize>| (0..=new).map(move |at| [&old[..at], &[new], &old[at..]].concat());
        all.into_iter().flat_map(each).collect()
    };
    (0..order).fold(vec![Vec::new()], extended)
}

/// The least adjacency matrix over all `permutations`, for a graph on at most the vertices 0 to 7.
fn least_matrix(graph: &Graph, permutations: &[Vec<usize>]) -> u64 {
    let arcs = graph.to_directed();
    let matrix = |image: &Vec<usize>| {
        arcs.edges().iter().map(|&(a, b)| 1 << (8 * image[a] + image[b])).sum()
    };
    permutations.iter().map(matrix).min().unwrap()
}

fn built(order: usize, edges: Edges, is_directed: bool) -> Graph {
    if is_directed { Graph::directed(0..order, edges) } else { Graph::new(0..order, edges) }
        .unwrap()
}

fn random(rng: &mut fastrand::Rng, order: usize, size: usize, is_directed: bool) -> Graph {
    let mut pairs = built(order, Vec::new(), is_directed).complement().edges().to_vec();
    rng.shuffle(&mut pairs);
    pairs.truncate(size);
    built(order, pairs, is_directed)
}

fn shuffled(rng: &mut fastrand::Rng, graph: &Graph) -> Graph {
    let mut image = graph.vertices().to_vec();
    rng.shuffle(&mut image);
    let edges = graph.edges().iter().map(|&(a, b)| (image[a], image[b])).collect();
    built(image.len(), edges, graph.is_directed())
}

fn fault<T>(result: uptimal::Result<T>) -> String {
    result.err().expect("this should fail").to_string()
}

/// OEIS A000088, A001349 and A000055.
#[test]
fn pools_have_the_published_sizes() {
    let all = [1, 1, 2, 4, 11, 34, 156, 1044, 12346, 274668];
    let connected = [1, 1, 1, 2, 6, 21, 112, 853, 11117, 261080];
    let trees =
        [1, 1, 1, 1, 2, 3, 6, 11, 23, 47, 106, 235, 551, 1301, 3159, 7741, 19320, 48629, 123867];
    assert_eq!(std::array::from_fn(|n| Graph::all(n).unwrap().len()), all);
    assert_eq!(std::array::from_fn(|n| Graph::all_connected(n).unwrap().len()), connected);
    assert_eq!(std::array::from_fn(|n| Graph::all_trees(n).unwrap().len()), trees);
    assert!(fault(Graph::all(10)).contains("limit is 9"));
    assert!(fault(Graph::all_connected(usize::MAX)).contains("limit is 9"));
    assert!(fault(Graph::all_trees(19)).contains("limit is 18"));
}

#[test]
fn pools_have_each_class_once_by_brute_force() {
    for order in 0..=7 {
        let permutations = permutations(order);
        let classes = |graphs: &mut dyn Iterator<Item = Graph>| {
            let mut classes: Vec<u64> =
                graphs.map(|graph| least_matrix(&graph, &permutations)).collect();
            classes.sort_unstable();
            classes
        };
        let all = || Graph::all(order).unwrap();
        let listed = classes(&mut all());
        assert!(listed.is_sorted_by(|a, b| a < b), "{order}");
        assert!(all().all(|graph| graph.vertices().iter().copied().eq(0..order)));
        assert!(all().is_sorted_by_key(|graph| graph.edges().len()));
        assert!(all().filter(Graph::is_connected).eq(Graph::all_connected(order).unwrap()));
        let mut trees =
            all().filter(|graph| graph.is_connected() && graph.edges().len() + 1 == order.max(1));
        assert_eq!(classes(&mut trees), classes(&mut Graph::all_trees(order).unwrap()));
        if order <= 5 {
            let pairs = Graph::complete(order).unwrap().edges().to_vec();
            let chosen = |set: usize| {
                (0..pairs.len()).filter(|k| set >> k & 1 == 1).map(|k| pairs[k]).collect()
            };
            let mut every =
                classes(&mut (0..1 << pairs.len()).map(|set| built(order, chosen(set), false)));
            every.dedup();
            assert_eq!(every, listed);
        }
    }
}

#[test]
fn larger_trees_are_different_trees() {
    for order in [10, 11] {
        let trees: Vec<Graph> = Graph::all_trees(order).unwrap().collect();
        for (index, tree) in trees.iter().enumerate() {
            assert!(tree.is_connected() && tree.edges().len() == order - 1);
            assert!(!trees[..index].iter().any(|other| other.is_isomorphic(tree)));
        }
        assert!(trees[0].is_isomorphic(&Graph::star(order - 1).unwrap()));
        assert!(trees[trees.len() - 1].is_isomorphic(&Graph::path(order).unwrap()));
    }
}

/// Saved sweeps know graphs by their places in a pool, and scripts know them by their seeds.
#[test]
fn pools_and_seeds_keep_their_graphs() {
    let digest = |graphs: &mut dyn Iterator<Item = Graph>| {
        let bytes = graphs.flat_map(|graph| graph.to_graph6().unwrap().into_bytes());
        bytes.fold(0u32, |hash, byte| hash.wrapping_mul(131).wrapping_add(byte.into()))
    };
    let digests = [
        digest(&mut Graph::all(9).unwrap().step_by(97)),
        digest(&mut Graph::all_trees(18).unwrap().step_by(97)),
        digest(&mut (0..9).map(|seed| Graph::random(20, 0.3, seed).unwrap())),
    ];
    assert_eq!(digests, [3790279704, 1343485699, 1204638816]);
    assert!((5700..6240).contains(&Graph::random(200, 0.3, 1).unwrap().edges().len()));
}

#[test]
fn isomorphism_agrees_with_brute_force() {
    let (mut rng, permutations, mut alike) = (fastrand::Rng::with_seed(2), permutations(6), 0);
    for round in 0..1500 {
        let is_directed = round % 2 == 1;
        let size = rng.usize(..if is_directed { 31 } else { 16 });
        let [a, b] = [(); 2].map(|()| random(&mut rng, 6, size, is_directed));
        let expected = least_matrix(&a, &permutations) == least_matrix(&b, &permutations);
        assert_eq!(a.is_isomorphic(&b), expected, "{a} {b}");
        assert!(a.is_isomorphic(&shuffled(&mut rng, &a)), "{a}");
        alike += usize::from(expected);
    }
    assert!((200..1300).contains(&alike));
}

#[test]
fn isomorphism_tells_regular_graphs_apart() -> uptimal::Result<()> {
    // Shrikhande's graph is strongly regular, with the parameters of the rook's graph.
    let diagonals: Edges = (0..16).map(|at| (at, (at / 4 + 1) % 4 * 4 + (at + 1) % 4)).collect();
    let (shrikhande, rook) = (Graph::torus(4, 4)?.add_edges(&diagonals)?, Graph::rook(4, 4)?);
    assert!(!shrikhande.is_isomorphic(&rook));
    assert!(Graph::petersen(13, 3)?.is_isomorphic(&Graph::petersen(13, 4)?));
    assert!(!Graph::petersen(13, 3)?.is_isomorphic(&Graph::petersen(13, 5)?));
    let mut rng = fastrand::Rng::with_seed(3);
    let joined = shrikhande.join(&rook)?;
    for graph in [joined, Graph::hypercube(7)?, Graph::complete(200)?, Graph::spider(&[3; 40])?] {
        assert!(graph.is_isomorphic(&shuffled(&mut rng, &graph)), "{graph}");
    }
    assert!(!Graph::empty(2)?.is_isomorphic(&Graph::empty(2)?.to_directed()));
    Ok(())
}

#[test]
fn operations_follow_their_definitions() -> uptimal::Result<()> {
    let mut rng = fastrand::Rng::with_seed(4);
    for round in 0..200 {
        let (is_directed, size) = (round % 2 == 1, rng.usize(..14));
        let whole = random(&mut rng, 8, size, is_directed);
        let gone = [rng.usize(..8), rng.usize(..8)];
        let graph = whole.delete_vertices(&gone)?;
        let (vertices, complement, parts) =
            (graph.vertices(), graph.complement(), graph.components());
        assert_eq!(graph, whole.induced_subgraph(vertices)?);
        assert!(vertices.iter().copied().eq((0..8).filter(|vertex| !gone.contains(vertex))));
        let has = |a, b| {
            whole.edges().contains(&(a, b)) || !is_directed && whole.edges().contains(&(b, a))
        };
        for &a in vertices {
            let such = |test: &dyn Fn(usize) -> bool| {
                vertices.iter().copied().filter(|&b| test(b)).collect::<Vec<_>>()
            };
            assert_eq!(graph.out_neighbours(a)?, such(&|b| has(a, b)));
            assert_eq!(graph.in_neighbours(a)?, such(&|b| has(b, a)));
            assert_eq!(graph.neighbours(a)?, such(&|b| has(a, b) || has(b, a)));
            assert_eq!(complement.out_neighbours(a)?, such(&|b| a != b && !has(a, b)));
            assert_eq!(
                graph.degree(a)?,
                graph.edges().iter().filter(|edge| edge.0 == a || edge.1 == a).count()
            );
            let mut reached = vec![a];
            for _ in vertices {
                reached = such(&|b| b == a || reached.iter().any(|&c| has(b, c) || has(c, b)));
            }
            assert!(parts.contains(&graph.induced_subgraph(&reached)?));
        }
        assert_eq!(parts.iter().map(|part| part.vertices().len()).sum::<usize>(), vertices.len());
        assert_eq!(graph.delete_edges(graph.edges())?.add_edges(graph.edges())?, graph);
        let (order, size, ways) =
            (vertices.len(), graph.edges().len(), 1 + usize::from(is_directed));
        assert_eq!(graph.disjoint_union(&graph)?.components().len(), 2 * parts.len());
        assert_eq!(graph.join(&graph)?.edges().len(), 2 * size + ways * order * order);
        assert_eq!(graph.cartesian_product(&graph)?.edges().len(), 2 * size * order);
        let meetings = |&vertex: &usize| {
            let [from, to] = [Graph::out_neighbours, Graph::in_neighbours]
                .map(|near| near(&graph, vertex).unwrap().len());
            if is_directed { from * to } else { from * from.saturating_sub(1) / 2 }
        };
        assert_eq!(graph.line_graph()?.edges().len(), vertices.iter().map(meetings).sum::<usize>());
    }
    Ok(())
}

#[test]
fn families_are_what_the_operations_make() -> uptimal::Result<()> {
    let (path, cycle, complete, empty) = (Graph::path, Graph::cycle, Graph::complete, Graph::empty);
    for n in 3..7 {
        for (family, made) in [
            (Graph::star(n)?, empty(1)?.join(&empty(n)?)?),
            (Graph::wheel(n)?, empty(1)?.join(&cycle(n)?)?),
            (Graph::fan(n)?, empty(1)?.join(&path(n)?)?),
            (Graph::complete_bipartite(2, n)?, empty(2)?.join(&empty(n)?)?),
            (Graph::complete_multipartite(&[1, 0, 1, n])?, path(2)?.join(&empty(n)?)?),
            (Graph::hypercube(n)?, path(2)?.cartesian_product(&Graph::hypercube(n - 1)?)?),
            (Graph::ladder(n)?, path(2)?.cartesian_product(&path(n)?)?),
            (Graph::prism(n)?, path(2)?.cartesian_product(&cycle(n)?)?),
            (Graph::torus(4, n)?, cycle(4)?.cartesian_product(&cycle(n)?)?),
            (Graph::rook(4, n)?, complete(4)?.cartesian_product(&complete(n)?)?),
            (Graph::spider(&[0, n])?, path(n + 1)?),
            (Graph::caterpillar(&[n])?, Graph::star(n)?),
        ] {
            assert_eq!(
                (family.vertices(), family.edges()),
                (made.vertices(), made.edges()),
                "{family}"
            );
        }
    }
    assert!(Graph::petersen(5, 2)?.is_isomorphic(&complete(5)?.line_graph()?.complement()));
    let sizes = [Graph::king, Graph::rook, Graph::queen, Graph::knight]
        .map(|family| family(8, 8).unwrap().edges().len());
    assert_eq!(sizes, [210, 448, 728, 168]);
    Ok(())
}

#[test]
fn families_take_any_size_without_a_panic() {
    for n in [0, 1, 2, 4097, usize::MAX] {
        let by_one =
            [Graph::star, Graph::wheel, Graph::fan, Graph::hypercube, Graph::ladder, Graph::prism];
        let by_two = [Graph::complete_bipartite, Graph::petersen, Graph::torus, Graph::queen];
        let by_list = [Graph::complete_multipartite, Graph::spider, Graph::caterpillar];
        let mut made: Vec<_> = by_one.map(|family| family(n)).into();
        made.extend(by_two.map(|family| family(n, n)));
        made.extend(by_list.map(|family| family(&[n, n])));
        assert!(n <= 2 || made.iter().all(Result::is_err), "{n}");
    }
}

#[test]
fn graph6_reads_what_is_written_in_it() {
    for order in [0, 1, 2, 5, 62, 63, 64, 130] {
        let graph = Graph::random(order, 0.4, 5).unwrap();
        let again = Graph::from_graph6(&graph.to_graph6().unwrap()).unwrap();
        assert_eq!((again.vertices(), again.edges()), (graph.vertices(), graph.edges()));
    }
    assert_eq!("3-8-9".parse::<Graph>().unwrap().to_graph6().unwrap(), "Bg");
}

#[test]
fn arcs_are_read_only_where_they_are_meant() {
    let expected = Graph::directed([], [(1, 0), (1, 2), (2, 1)]).unwrap();
    for text in ["1>0, 1>2>1", "1 -> 0\n1->2\n2→1", "from,to\n1,0\n1,2\n2,1"] {
        assert_eq!(Graph::parse_directed(text).unwrap(), expected, "{text:?}");
    }
    assert!(!"# from -> to\n0 1\n1 2".parse::<Graph>().unwrap().is_directed());
    for (text, cause) in
        [("0>1, 1-2", "`1-2` is neither an arc"), ("0<->1", "`0<>1`"), ("1>1", "arc 1>1")]
    {
        assert!(read(text).contains(cause), "{text:?}: {}", read(text));
    }
}

#[test]
fn games_on_edges_refuse_arcs() {
    let graph: Graph = "0>1".parse().unwrap();
    assert!(fault(snort(&graph, &[], &[])).contains("Snort needs an undirected graph"));
    assert!(fault(col(&graph, &[], &[])).contains("Col needs"));
    assert!(fault(Limits::default().run(|| arc_kayles(&graph))).contains("Arc Kayles needs"));
}

#[test]
fn identities_keep_direction_and_coordinates() -> uptimal::Result<()> {
    let graph = "1>0"
        .parse::<Graph>()?
        .with_coordinates(&[[-0.0, 1.0 / 3.0], [-999_999_999.999_999, 1e-6]])?;
    let identity = Identity::new("game", [Argument::Graph(graph)]);
    let bytes = r#"[1,"game",false,{"digraph":[[0,1],[[1,0]],[["0","0.333333"],["-999999999.999999","0.000001"]]]}]"#;
    assert_eq!(identity.to_bytes(), bytes.as_bytes());
    assert_eq!(Identity::from_bytes(bytes.as_bytes())?, identity);
    assert!(
        fault(Identity::from_bytes(bytes.replace("0.333333", "NaN").as_bytes()))
            .contains("malformed")
    );
    // Snort does not depend on them.
    assert_eq!(
        snort(&Graph::path(2)?, &[], &[])?.identity(),
        snort(&"0-1".parse()?, &[], &[])?.identity()
    );
    Ok(())
}
