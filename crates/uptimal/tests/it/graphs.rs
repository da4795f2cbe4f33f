//! Graphs as people write them.

use uptimal::rulesets::Graph;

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
