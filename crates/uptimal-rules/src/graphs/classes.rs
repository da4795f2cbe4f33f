//! One graph of each isomorphism class, on a few vertices. A graph is a *code*: a word with a bit for each pair of
//! vertices, in the order of graph6.

use super::graph6::{pair_index, pairs};
use super::refinement::Colouring;
use uptimal_values::limits::{poll, push};

/// The most vertices. With one more there would be twelve million graphs.
pub const MAX_ORDER: usize = 9;

/// The neighbours of each vertex.
type Rows = [u64; MAX_ORDER];

pub fn edges(order: usize, code: u64) -> Vec<(usize, usize)> {
    pairs(order).filter(|&(a, b)| code >> pair_index(a, b) & 1 == 1).collect()
}

fn rows(edges: &[(usize, usize)]) -> Rows {
    let mut rows = Rows::default();
    for &(a, b) in edges {
        rows[a] |= 1 << b;
        rows[b] |= 1 << a;
    }
    rows
}

#[inline]
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    (0..set.count_ones()).map(move |_| {
        let first = set.trailing_zeros() as usize;
        set &= set - 1;
        first
    })
}

/// The classes on `order` vertices, from those with one vertex fewer, in the order of their numbers of edges and then
/// of their codes.
///
/// Every graph has a vertex of greatest [`rank`], and without that vertex it is isomorphic to one of the `smaller`. So
/// it is enough to join a new vertex to each of those in every way that gives it the greatest rank.
pub fn grown(order: usize, smaller: &[u64]) -> Vec<u64> {
    let (new, mut found) = (order - 1, Vec::new());
    for &code in smaller {
        let mut edges = edges(new, code);
        let (old, size) = (rows(&edges), edges.len());
        let highest = old.iter().map(|row| row.count_ones()).max().unwrap_or(0);
        for around in (0..1u64 << new).filter(|around| around.count_ones() >= highest) {
            poll();
            let mut rows = old;
            members(around).for_each(|vertex| rows[vertex] |= 1 << new);
            rows[new] = around;
            let degrees = rows.map(u64::count_ones);
            let own = rank(new, &rows, &degrees);
            if (0..new).all(|other| degrees[other] < own.0 || rank(other, &rows, &degrees) <= own) {
                edges.truncate(size);
                edges.extend(members(around).map(|vertex| (vertex, new)));
                push(&mut found, least_code(&Colouring::new(order, &edges, false), &edges, &rows));
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    found.sort_by_key(|code| code.count_ones());
    found
}

/// Something of a vertex that every isomorphism keeps, and that is quick to find.
#[inline]
fn rank(vertex: usize, rows: &Rows, degrees: &[u32; MAX_ORDER]) -> (u32, u32) {
    (degrees[vertex], members(rows[vertex]).map(|near| degrees[near] * degrees[near]).sum())
}

/// The least code among the numberings that come from singling out vertices until no two share a colour. Isomorphic
/// graphs have the same set of such codes, and each code is the graph's own, so this is a canonical form.
///
/// Of vertices with the same neighbours apart from each other, one is tried: exchanging two of them is an automorphism
/// that keeps the colours, so they lead to the same codes.
fn least_code(colouring: &Colouring, edges: &[(usize, usize)], rows: &Rows) -> u64 {
    let Some(colour) = colouring.class_to_split() else {
        return edges.iter().map(|&(a, b)| 1 << pair_index(colouring.of(a), colouring.of(b))).sum();
    };
    let are_twins = |a: usize, b: usize| (rows[a] ^ rows[b]) & !(1 << a | 1 << b) == 0;
    let is_first = |&vertex: &usize| {
        !colouring.class(colour).any(|other| other < vertex && are_twins(other, vertex))
    };
    let code = |vertex| least_code(&colouring.singling_out(vertex, edges, false), edges, rows);
    colouring.class(colour).filter(is_first).map(code).fold(u64::MAX, u64::min)
}
