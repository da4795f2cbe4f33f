//! The usual families of graphs. Each prints as the call that makes it in the language.

use super::Graph;
use super::coordinates::{around, radius};
use super::graph::{MAX_VERTICES, check_order};
use super::refinement::scrambled;
use crate::action::listed;
use uptimal_values::{Error, Result};

/// Whether two vertices are joined. The smaller comes first.
type Rule<'a> = &'a dyn Fn(usize, usize) -> bool;

fn family(name: String, order: usize, joined: Rule) -> Result<Graph> {
    Ok(Graph { name: Some(name), ..Graph::by_rule(order, false, joined)? })
}

/// A family with coordinates, which `at` gives.
fn laid_out(
    name: String,
    order: usize,
    joined: Rule,
    at: &dyn Fn(usize) -> [f64; 2],
) -> Result<Graph> {
    let graph = Graph::by_rule(order, false, joined)?;
    let coordinates: Vec<_> = (0..order).map(at).collect();
    Ok(Graph { name: Some(name), ..graph.with_coordinates(&coordinates)? })
}

/// The cells of a board, row by row. `joined` is told how many rows and how many columns apart two of them are.
fn on_board(name: String, rows: usize, columns: usize, joined: Rule) -> Result<Graph> {
    laid_out(
        name,
        rows.saturating_mul(columns),
        &|a, b| joined(b / columns - a / columns, (a % columns).abs_diff(b % columns)),
        &|cell| [(cell / columns) as f64, (cell % columns) as f64],
    )
}

/// Vertex 0 in the middle of a circle of `rim` more.
fn with_hub(name: String, rim: usize, joined: Rule) -> Result<Graph> {
    let at = |vertex| if vertex == 0 { [0.0; 2] } else { around(radius(rim), vertex - 1, rim) };
    laid_out(name, rim.saturating_add(1), &|a, b| a == 0 || joined(a, b), &at)
}

/// An outer cycle, with a spoke from each vertex to an inner one, which is joined to those `step` away.
fn two_rings(name: String, count: usize, step: usize) -> Result<Graph> {
    let joined = |a, b| match (a < count, b < count) {
        (true, false) => a + count == b,
        (is_outer, _) => is_around(b - a, if is_outer { 1 } else { step }, count),
    };
    let at = |vertex| around(radius(count) + f64::from(vertex < count), vertex % count, count);
    laid_out(name, count.saturating_mul(2), &joined, &at)
}

/// Whether two of `count` places on a circle, whose numbers are `apart`, are `step` from each other.
fn is_around(apart: usize, step: usize, count: usize) -> bool {
    apart == step || apart + step == count
}

fn check_cycle(length: usize, family: &str, things: &str) -> Result<()> {
    match length < 3 {
        true => Err(Error::invalid(format!("a {family} needs at least 3 {things}"))),
        false => Ok(()),
    }
}

/// For groups of these `sizes`, the group of each member and its place in that group. The graph has `others` more
/// vertices.
fn members(sizes: &[usize], others: usize) -> Result<Vec<(usize, usize)>> {
    check_order(sizes.iter().fold(others, |sum, &size| sum.saturating_add(size)))?;
    let group = |(group, &size): (usize, &usize)| (0..size).map(move |place| (group, place));
    Ok(sizes.iter().enumerate().flat_map(group).collect())
}

impl Graph {
    /// The path with `order` vertices.
    pub fn path(order: usize) -> Result<Graph> {
        on_board(format!("path({order})"), 1, order, &|_, across| across == 1)
    }

    /// The cycle with `order` vertices, which is at least 3.
    pub fn cycle(order: usize) -> Result<Graph> {
        check_cycle(order, "cycle", "vertices")?;
        let at = |vertex| around(radius(order), vertex, order);
        laid_out(format!("cycle({order})"), order, &|a, b| is_around(b - a, 1, order), &at)
    }

    /// The complete graph with `order` vertices.
    pub fn complete(order: usize) -> Result<Graph> {
        family(format!("complete({order})"), order, &|_, _| true)
    }

    /// The graph with `order` vertices and no edge.
    pub fn empty(order: usize) -> Result<Graph> {
        family(format!("empty_graph({order})"), order, &|_, _| false)
    }

    /// Vertex 0, joined to this many `leaves`.
    ///
    /// ```
    /// use uptimal::rulesets::Graph;
    ///
    /// assert_eq!(Graph::star(3)?.edges(), [(0, 1), (0, 2), (0, 3)]);
    /// assert_eq!(Graph::star(3)?.edges(), Graph::complete_bipartite(1, 3)?.edges());
    /// assert_eq!(Graph::star(3)?.edges(), Graph::spider(&[1, 1, 1])?.edges());
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn star(leaves: usize) -> Result<Graph> {
        with_hub(format!("star_graph({leaves})"), leaves, &|_, _| false)
    }

    /// Vertex 0, joined to each vertex of a cycle of length `spokes`, which is at least 3.
    pub fn wheel(spokes: usize) -> Result<Graph> {
        check_cycle(spokes, "wheel", "spokes")?;
        with_hub(format!("wheel_graph({spokes})"), spokes, &|a, b| is_around(b - a, 1, spokes))
    }

    /// Vertex 0, joined to each vertex of a path of `spokes` vertices.
    pub fn fan(spokes: usize) -> Result<Graph> {
        let at = |vertex| match vertex {
            0 => [(spokes as f64 / 4.0).max(1.0), (spokes.max(1) - 1) as f64 / 2.0],
            _ => [0.0, (vertex - 1) as f64],
        };
        laid_out(
            format!("fan_graph({spokes})"),
            spokes.saturating_add(1),
            &|a, b| a == 0 || a + 1 == b,
            &at,
        )
    }

    /// Each of the first `a` vertices, joined to each of `b` more.
    pub fn complete_bipartite(a: usize, b: usize) -> Result<Graph> {
        let members = members(&[a, b], 0)?;
        let at = |vertex: usize| {
            let (side, place) = members[vertex];
            [2.0 * side as f64, place as f64 + (a.max(b) - [a, b][side]) as f64 / 2.0]
        };
        laid_out(format!("complete_bipartite({a}, {b})"), a + b, &|u, v| u < a && a <= v, &at)
    }

    /// Parts of these `sizes`, numbered one after another, with every edge between different parts.
    pub fn complete_multipartite(sizes: &[usize]) -> Result<Graph> {
        let members = members(sizes, 0)?;
        let name = format!("complete_multipartite([{}])", listed(sizes, ", "));
        let at = |vertex| around(radius(members.len()), vertex, members.len());
        laid_out(name, members.len(), &|a, b| members[a].0 != members[b].0, &at)
    }

    /// The numbers of `dimension` bits, joined where they differ in one.
    pub fn hypercube(dimension: usize) -> Result<Graph> {
        let most = MAX_VERTICES.ilog2() as usize;
        if dimension > most {
            return Err(Error::TooLarge(format!(
                "a hypercube of dimension {dimension} is too large: the limit is {most}"
            )));
        }
        family(format!("hypercube_graph({dimension})"), 1 << dimension, &|a, b| {
            (a ^ b).is_power_of_two()
        })
    }

    /// The grid of two rows and `rungs` columns.
    pub fn ladder(rungs: usize) -> Result<Graph> {
        Ok(Graph { name: Some(format!("ladder_graph({rungs})")), ..Graph::grid(2, rungs)? })
    }

    /// Two cycles of length `sides`, which is at least 3, with vertex k joined to vertex `sides` + k.
    pub fn prism(sides: usize) -> Result<Graph> {
        check_cycle(sides, "prism", "sides")?;
        two_rings(format!("prism_graph({sides})"), sides, 1)
    }

    /// The generalised Petersen graph: the cycle 0 to n - 1, with each vertex i joined to n + i, and those inner
    /// vertices joined at steps of k, where 1 ≤ k < n/2. Petersen's own graph has n = 5 and k = 2.
    pub fn petersen(n: usize, k: usize) -> Result<Graph> {
        if k == 0 || k >= n.div_ceil(2) {
            return Err(Error::invalid(format!(
                "a generalised Petersen graph needs 1 <= k < n/2, but n is {n} and k is {k}"
            )));
        }
        two_rings(format!("petersen_graph({n}, {k})"), n, k)
    }

    /// Vertex 0 with paths of these lengths, which are numbered one after another, each from the middle outwards.
    pub fn spider(legs: &[usize]) -> Result<Graph> {
        let members = members(legs, 1)?;
        let joined = |a, b: usize| if members[b - 1].1 == 0 { a == 0 } else { a + 1 == b };
        let at = |vertex: usize| match vertex.checked_sub(1).map(|index| members[index]) {
            Some((leg, place)) => around(radius(legs.len()) + place as f64, leg, legs.len()),
            None => [0.0; 2],
        };
        laid_out(format!("spider_graph([{}])", listed(legs, ", ")), members.len() + 1, &joined, &at)
    }

    /// A path whose vertex k has `leaves[k]` leaves. They are numbered after the path, in its order.
    pub fn caterpillar(leaves: &[usize]) -> Result<Graph> {
        let (spine, members) = (leaves.len(), members(leaves, leaves.len())?);
        let joined = |a, b: usize| if b < spine { a + 1 == b } else { members[b - spine].0 == a };
        // Each vertex of the path stands over the middle of its leaves.
        let width = |vertex: usize| leaves[vertex].max(1);
        let start = |vertex: usize| (0..vertex).map(width).sum::<usize>() as f64;
        let at = |vertex: usize| match vertex.checked_sub(spine).map(|index| members[index]) {
            Some((stem, place)) => [1.0, start(stem) + place as f64],
            None => [0.0, start(vertex) + (width(vertex) - 1) as f64 / 2.0],
        };
        laid_out(
            format!("caterpillar_graph([{}])", listed(leaves, ", ")),
            spine + members.len(),
            &joined,
            &at,
        )
    }

    /// The grid graph, numbered row by row.
    pub fn grid(rows: usize, columns: usize) -> Result<Graph> {
        on_board(format!("grid({rows}, {columns})"), rows, columns, &|down, across| {
            down + across == 1
        })
    }

    /// The grid whose rows and columns close into cycles. It needs at least 3 of each.
    pub fn torus(rows: usize, columns: usize) -> Result<Graph> {
        check_cycle(rows.min(columns), "torus", "rows and 3 columns")?;
        on_board(format!("torus_graph({rows}, {columns})"), rows, columns, &|down, across| {
            down == 0 && is_around(across, 1, columns) || across == 0 && is_around(down, 1, rows)
        })
    }

    /// The cells of a board, numbered row by row, and joined by a king's moves.
    ///
    /// ```
    /// use uptimal::rulesets::Graph;
    ///
    /// assert_eq!(Graph::king(3, 3)?.neighbours(0)?, [1, 3, 4]);
    /// assert_eq!(Graph::knight(3, 3)?.neighbours(0)?, [5, 7]);
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn king(rows: usize, columns: usize) -> Result<Graph> {
        on_board(format!("king_graph({rows}, {columns})"), rows, columns, &|down, across| {
            down.max(across) == 1
        })
    }

    /// The cells of a board, numbered row by row, and joined by a rook's moves.
    pub fn rook(rows: usize, columns: usize) -> Result<Graph> {
        on_board(format!("rook_graph({rows}, {columns})"), rows, columns, &|down, across| {
            down.min(across) == 0
        })
    }

    /// The cells of a board, numbered row by row, and joined by a queen's moves.
    pub fn queen(rows: usize, columns: usize) -> Result<Graph> {
        on_board(format!("queen_graph({rows}, {columns})"), rows, columns, &|down, across| {
            down.min(across) == 0 || down == across
        })
    }

    /// The cells of a board, numbered row by row, and joined by a knight's moves.
    pub fn knight(rows: usize, columns: usize) -> Result<Graph> {
        on_board(format!("knight_graph({rows}, {columns})"), rows, columns, &|down, across| {
            down * across == 2
        })
    }

    /// A graph of `order` vertices that has each edge with this `probability`. A `seed` gives the same graph in every
    /// release and on every machine. It prints as its edges.
    ///
    /// ```
    /// use uptimal::rulesets::Graph;
    ///
    /// assert_eq!(Graph::random(10, 0.5, 7)?, Graph::random(10, 0.5, 7)?);
    /// assert_eq!(Graph::random(10, 1.0, 7)?.edges().len(), 45);
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn random(order: usize, probability: f64, seed: u64) -> Result<Graph> {
        if !(0.0..=1.0).contains(&probability) {
            return Err(Error::invalid(format!(
                "a probability lies from 0 to 1, and {probability} does not"
            )));
        }
        let (start, bound) = (scrambled(seed), (probability * (1u64 << 53) as f64) as u64);
        let draw = |a: usize, b: usize| scrambled(scrambled(start ^ a as u64) ^ b as u64) >> 11;
        Graph::by_rule(order, false, &|a, b| draw(a, b) < bound)
    }
}
