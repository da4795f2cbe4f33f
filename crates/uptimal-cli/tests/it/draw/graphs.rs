//! The layout of graphs, measured.

use super::{BLUE, drawn, lines};
use uptimal::picture::Picture;
use uptimal::rulesets::{Graph, hackenbush};
use uptimal_draw::unstable::{GraphLayout, graph_layout};

type Point = [f64; 2];

const PETERSEN: &str = "0-1-2-3-4-0, 0-5, 1-6, 2-7, 3-8, 4-9, 5-7-9-6-8-5";

fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// Points along `curve`, at most 2 apart.
fn samples(curve: &[Point]) -> impl Iterator<Item = Point> {
    curve.windows(2).flat_map(|ends| {
        let steps = (distance(ends[0], ends[1]) / 2.0) as usize + 1;
        let at = move |share: f64| [0, 1].map(|k| ends[0][k] + share * (ends[1][k] - ends[0][k]));
        (0..=steps).map(move |step| at(step as f64 / steps as f64))
    })
}

/// The layout of `picture`, which must keep all that `GraphLayout` promises.
fn checked(picture: &Picture, name: &str) -> GraphLayout {
    let Picture::Graph { vertices, edges, is_grounded, .. } = picture else { panic!("{name}") };
    let layout = graph_layout(picture).unwrap().unwrap();
    assert_eq!([layout.places.len(), layout.curves.len()], [vertices.len(), edges.len()]);
    let labels = vertices.iter().map(|vertex| vertex.label);
    let dots: Vec<_> = labels.zip(layout.places.clone()).skip(usize::from(*is_grounded)).collect();
    for (place, &(_, at)) in dots.iter().enumerate() {
        assert!(dots[..place].iter().all(|other| distance(at, other.1) >= 40.0), "{name}");
    }
    for (edge, curve) in edges.iter().zip(&layout.curves) {
        for (end, point) in edge.label.into_iter().zip([curve[0], curve[curve.len() - 1]]) {
            let miss = match dots.iter().find(|dot| dot.0 == end) {
                Some(dot) => distance(dot.1, point),
                None => (point[1] - layout.places[0][1]).abs(),
            };
            assert!(miss < 1e-6, "{name}: {edge:?} misses {end}");
        }
        let others: Vec<_> = dots.iter().filter(|dot| !edge.label.contains(&dot.0)).collect();
        for point in samples(curve) {
            assert!((0..2).all(|k| (0.0..=layout.size[k]).contains(&point[k])), "{name}");
            let grazed = others.iter().find(|dot| distance(dot.1, point) < 17.99);
            assert_eq!(grazed, None, "{name}: {edge:?}");
        }
    }
    layout
}

fn layout(graph: &Graph) -> GraphLayout {
    checked(&graph.to_picture(), &graph.to_string())
}

/// The same graph with no coordinates.
fn bare(graph: &Graph) -> Graph {
    Graph::from_graph6(&graph.to_graph6().unwrap()).unwrap()
}

/// Numbers below a bound, which are the same in every run.
fn dice(mut state: u64) -> impl FnMut(u64) -> u64 {
    move |bound| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) % bound
    }
}

#[test]
fn no_edge_of_a_small_graph_grazes_a_vertex_or_has_to_bend() {
    for graph in (1..=6).flat_map(|order| Graph::all(order).unwrap()) {
        assert!(layout(&graph).curves.iter().all(|curve| curve.len() == 2), "{graph}");
    }
}

#[test]
fn no_edge_of_a_family_grazes_a_vertex() {
    for graph in [
        Graph::complete(9),
        Graph::complete(20),
        Graph::wheel(12),
        Graph::fan(12),
        Graph::complete_bipartite(4, 9),
        Graph::complete_multipartite(&[4, 4, 5]),
        Graph::hypercube(4),
        Graph::prism(3),
        Graph::petersen(8, 3),
        Graph::torus(3, 6),
        Graph::king(3, 4),
        Graph::rook(2, 7),
        Graph::queen(4, 5),
        Graph::knight(4, 4),
        Graph::star(30),
        Graph::empty(30),
    ] {
        let graph = graph.unwrap();
        layout(&graph);
        layout(&bare(&graph));
    }
}

#[test]
fn no_edge_of_a_random_graph_grazes_a_vertex_wherever_they_are_put() {
    let mut roll = dice(1);
    for seed in 0..24 {
        let order = 7 + 2 * seed as usize;
        let graph = Graph::random(order, (3 + roll(4)) as f64 / order as f64, seed).unwrap();
        layout(&graph);
        layout(&graph.to_directed());
        // A crowd with one vertex far away, and a single row.
        let mut crowd: Vec<_> = (0..order).map(|k| [roll(4) as f64, k as f64 / 4.0]).collect();
        crowd[0] = [0.0, -(roll(200) as f64) - 1.0];
        layout(&graph.with_coordinates(&crowd).unwrap());
        layout(
            &graph.with_coordinates(&Vec::from_iter((0..order).map(|k| [0.0, k as f64]))).unwrap(),
        );
    }
}

#[test]
fn no_edge_of_hackenbush_grazes_a_joint() {
    let mut roll = dice(2);
    for _ in 0..150 {
        let (joints, mut colours) = (1 + roll(12), [vec![], vec![], vec![]]);
        let mut ends: Vec<_> = (1..=joints).map(|joint| [roll(joint), joint]).collect();
        ends.extend((0..roll(12)).map(|_| [roll(joints + 1), roll(joints + 1)]));
        ends.iter().for_each(|[a, b]| colours[roll(3) as usize].push(format!("{a}-{b}")));
        let [blue, red, green] = colours.map(|edges| edges.join(", "));
        let game = hackenbush(&blue, &red, &green).unwrap();
        checked(&game.picture().unwrap(), &game.to_string());
    }
}

#[test]
fn the_petersen_graph_is_a_pentagram_in_a_pentagon() {
    let graph: Graph = PETERSEN.parse().unwrap();
    let GraphLayout { places, curves, .. } = layout(&graph);
    let centre = [0, 1].map(|k| places.iter().map(|place| place[k]).sum::<f64>() / 10.0);
    let mut radii: Vec<f64> = places.iter().map(|&place| distance(place, centre)).collect();
    radii.sort_by(f64::total_cmp);
    assert!(radii[4] - radii[0] < 0.01 && radii[9] - radii[5] < 0.01, "{radii:?}");
    let is_spoke =
        |curve: &&Vec<Point>| (distance(curve[0], curve[1]) - radii[9] + radii[0]).abs() < 0.01;
    assert_eq!(curves.iter().filter(is_spoke).count(), 5);
}

#[test]
fn a_grid_is_straight_with_or_without_its_coordinates() {
    for [rows, columns] in [[3, 4], [2, 7], [5, 5], [4, 9]] {
        let grid = Graph::grid(rows, columns).unwrap();
        for curve in [bare(&grid), grid].iter().flat_map(|graph| layout(graph).curves) {
            let [across, down] = [0, 1].map(|k| (curve[0][k] - curve[1][k]).abs());
            assert!(across.min(down) < 1e-6 && (across + down - 58.0).abs() < 1e-6, "{curve:?}");
        }
    }
}

/// The lines of a figure must stay out of the frames of its nodes, which are its only shapes with four corners.
fn check_frames(expression: &str, colour: &str) {
    let svg = String::from_utf8(drawn(expression, "svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let frames: Vec<Vec<f64>> =
        (document.descendants().filter(|node| node.has_tag_name("polygon")))
            .map(|node| node.attribute("points").unwrap().split([' ', ',']))
            .map(|lengths| lengths.map(|length| length.parse().unwrap()).collect::<Vec<f64>>())
            .filter(|lengths| lengths.len() == 8)
            .collect();
    let lines = lines(expression, colour);
    assert!(frames.len() > 5 && lines.len() > 5, "{expression}");
    for point in lines.iter().flat_map(|line| samples(line)) {
        let holds = |frame: &Vec<f64>| {
            (0..2).all(|k| frame[k] + 0.1 < point[k] && point[k] < frame[4 + k] - 0.1)
        };
        assert!(!frames.iter().any(holds), "{expression}: {point:?}");
    }
}

#[test]
fn no_line_runs_behind_a_position_or_a_value() {
    check_frames("game_graph(domineering(2, 4))", BLUE);
    check_frames("game_graph(nim(3, 3))", "#009e73");
    check_frames("game_tree(domineering(3, 3), 2)", BLUE);
    check_frames(
        "partial_order([3, 2, 1, 1/2, 0, -1, -2, -3, *, +-1, +-2, {1|0}, {5/2|-1/2}])",
        "#666666",
    );
}
