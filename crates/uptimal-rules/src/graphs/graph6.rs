//! The formats graph6 and sparse6 of McKay's nauty. Both write six bits to a character, from `?` on, and start with
//! the number of vertices.

use uptimal_values::limits::{gather, push};
use uptimal_values::{Error, Result};

type Edges = Vec<(usize, usize)>;

pub fn without_header(text: &str) -> &str {
    let headers = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];
    headers.iter().fold(text.trim(), |text, header| text.trim_start_matches(header))
}

/// Whether `text` starts as only nauty's formats do.
pub fn announces_itself(text: &str) -> bool {
    text.trim().starts_with([':', '&', '>'])
}

/// The number of vertices, which `check_order` must pass, and the edges.
pub fn read(text: &str, check_order: fn(usize) -> Result<()>) -> Result<(usize, Edges)> {
    let text = without_header(text);
    let unread = match text.chars().next() {
        Some('&') => Some("digraph6, for directed graphs"),
        Some(';') => Some("incremental sparse6, which needs the graph before it"),
        _ if text.contains('\n') => Some("several lines, and so more than one graph"),
        _ => None,
    };
    if let Some(format) = unread {
        return Err(Error::invalid(format!(
            "this is {format}: give one graph in graph6 or sparse6"
        )));
    }
    let is_sparse = text.starts_with(':');
    let format = if is_sparse { "sparse6" } else { "graph6" };
    let characters = text.chars().enumerate().skip(usize::from(is_sparse));
    let six = |(place, c): (usize, char)| match c {
        '?'..='~' => Ok(c as u8 - b'?'),
        _ => Err(Error::invalid(format!(
            "`{}` at character {} is not {format}, which uses `?` to `~`",
            c.escape_debug(),
            place + 1
        ))),
    };
    let sixes = characters.map(six).collect::<Result<Vec<u8>>>()?;
    let (order, data) = match &sixes[..] {
        [63, a, b, c, data @ ..] => {
            ([a, b, c].iter().fold(0, |order, &&six| order << 6 | usize::from(six)), data)
        }
        [order @ ..63, data @ ..] => (usize::from(*order), data),
        _ => {
            return Err(Error::invalid(format!(
                "this {format} text ends before its number of vertices"
            )));
        }
    };
    check_order(order)?;
    let bits = data.iter().flat_map(|six| (0..6).rev().map(move |place| six >> place & 1 == 1));
    if is_sparse {
        return Ok((order, sparse_edges(order, bits)));
    }
    let needed = (order * order.saturating_sub(1) / 2).div_ceil(6);
    if data.len() != needed {
        return Err(Error::invalid(format!(
            "graph6 for {order} vertices needs {needed} characters of edges, but has {}",
            data.len()
        )));
    }
    let edges = pairs(order).zip(bits).filter_map(|(pair, is_edge)| is_edge.then_some(pair));
    Ok((order, gather(edges)))
}

/// The pairs of vertices, in the order in which graph6 has a bit for each.
pub fn pairs(order: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..order).flat_map(|b| (0..b).map(move |a| (a, b)))
}

/// The place of the pair of two different vertices among the [`pairs`].
#[inline]
pub fn pair_index(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) - 1) / 2 + a.min(b)
}

/// The graph6 of the vertices 0 to `order` - 1 with these `edges`.
pub fn write(order: usize, edges: &[(usize, usize)]) -> String {
    let mut sixes = vec![0; (order * order.saturating_sub(1) / 2).div_ceil(6)];
    for index in edges.iter().map(|&(a, b)| pair_index(a, b)) {
        sixes[index / 6] |= 32 >> (index % 6);
    }
    let head = if order < 63 { vec![order] } else { vec![63, order >> 12, order >> 6, order] };
    let head = head.into_iter().map(|six| (six & 63) as u8);
    head.chain(sixes).map(|six| char::from(b'?' + six)).collect()
}

/// Each step is a bit that moves the current vertex on by one, and a vertex. A later vertex becomes the current one,
/// and any other is joined to it. The padding at the end leads past the last vertex, or is an incomplete step.
fn sparse_edges(order: usize, mut bits: impl Iterator<Item = bool>) -> Edges {
    let width = order.next_power_of_two().ilog2();
    let mut step = || {
        let moves_on = usize::from(bits.next()?);
        let vertex =
            (0..width).try_fold(0, |vertex, _| Some(2 * vertex + usize::from(bits.next()?)))?;
        Some((moves_on, vertex))
    };
    let (mut current, mut edges) = (0, Vec::new());
    while let Some((moves_on, vertex)) = step() {
        current += moves_on;
        if vertex > current {
            current = vertex;
        } else if current < order {
            push(&mut edges, (vertex, current));
        }
    }
    edges
}
