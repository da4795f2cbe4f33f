//! Edges as people write them: `0-1-2, 5` on one line, or a pair of vertices on each line of a table.

use crate::base::error::{Error, Result};
use crate::base::limits::poll;
use crate::notation::literal::is_minus;
use rustc_hash::FxHashSet;
use std::convert::identity;

type Walk = Vec<usize>;

/// Walks such as `0-1-2` or `0 1`, and lone vertices, split by commas, semicolons or line ends. In a table, where
/// nothing else joins two vertices, each row is an edge.
pub fn parse_walks(text: &str) -> Result<Vec<Walk>> {
    let is_in_lines = text.contains(['\n', '\r']);
    let text = text.replace("\r\n", "\n");
    // On one line, `0,1; 1,2` is a table too.
    let ends: &[char] = if !is_in_lines && text.contains(',') { &[';'] } else { &['\n', '\r'] };
    let rows = (1..).zip(text.split(ends)).map(|(number, row)| (number, cells(row)));
    let mut rows: Vec<(usize, Vec<&str>)> = rows.filter(|row| !row.1.is_empty()).collect();
    if rows.len() > 1 && is_heading(&rows[0].1) {
        rows.remove(0);
    }
    let read = |(number, cells): &(usize, Vec<&str>)| {
        let place = if is_in_lines { format!(" on line {number}") } else { String::new() };
        cells.iter().map(|cell| walk(cell, &place)).collect::<Result<Vec<Walk>>>()
    };
    let walks = rows.iter().map(read).collect::<Result<Vec<_>>>()?;
    let has_dashes = rows.iter().flat_map(|row| &row.1).any(|cell| cell.contains(is_minus));
    // Among walks a row of two numbers is two lone vertices, but hardly if they are named elsewhere too.
    let is_named_twice = |vertex: &usize| {
        walks.iter().flatten().flatten().filter(|&other| other == vertex).count() > 1
    };
    let is_doubtful = |row: &&Vec<Walk>| matches!(&row[..], [a, b] if a.len() + b.len() == 2 && a.iter().chain(b).any(is_named_twice));
    if has_dashes && let Some(row) = walks.iter().find(is_doubtful) {
        let [a, b] = [row[0][0], row[1][0]];
        return Err(Error::invalid(format!(
            "ambiguous: `{a},{b}` may be an edge, like those with a dash. Write {a}-{b} for that"
        )));
    }
    let are_pairs = || walks.iter().flatten().map(|walk| walk.len() == 2);
    if has_dashes || if is_in_lines { are_pairs().all(identity) } else { are_pairs().any(identity) }
    {
        return Ok(walks.concat());
    }
    // A lone number in a table may be a vertex, or a count of them.
    let widths = || walks.iter().map(|row| row.iter().map(Vec::len).sum::<usize>());
    let is_table = (is_in_lines || rows.len() > 1) && widths().any(|width| width > 1);
    if is_table && let Some(((number, cells), _)) = rows.iter().zip(widths()).find(|row| row.1 != 2)
    {
        return Err(Error::invalid(format!(
            "ambiguous: row {number}, `{}`, is not a pair of vertices. Give a pair on each line, or write the edges as 0-1",
            cells.join(",")
        )));
    }
    if is_table {
        return Ok(walks.iter().map(|row| row.concat()).collect());
    }
    let mut seen = FxHashSet::default();
    match walks.iter().flatten().find(|&vertex| !seen.insert(vertex)) {
        Some(vertex) => Err(Error::invalid(format!(
            "ambiguous: this has no edge, and names vertex {} twice. Give a pair on each line, or write the edges as 0-1",
            vertex[0]
        ))),
        None => Ok(walks.concat()),
    }
}

/// The cells of a row, without a comment, a spreadsheet's quotes, or the `{}` that networkx ends a row with.
fn cells(row: &str) -> Vec<&str> {
    poll();
    let row = row.split('#').next().unwrap_or_default().trim_end().trim_end_matches("{}");
    let is_padding = |c: char| c.is_whitespace() || "\"“”\u{feff}".contains(c);
    row.split([',', ';'])
        .map(|cell| cell.trim_matches(is_padding))
        .filter(|cell| !cell.is_empty())
        .collect()
}

/// Whether a row is two words, such as `source,target`.
fn is_heading(cells: &[&str]) -> bool {
    let words: Vec<&str> =
        if let [only] = cells { only.split_whitespace().collect() } else { cells.to_vec() };
    words.len() == 2
        && words
            .iter()
            .all(|word| word.starts_with(char::is_alphabetic) && !word.contains(is_minus))
}

fn walk(cell: &str, place: &str) -> Result<Walk> {
    let vertices = |names: Vec<&str>| {
        names.iter().map(|name| name.trim().parse().ok()).collect::<Option<Walk>>()
    };
    let spaced = || vertices(cell.split_whitespace().collect()).filter(|pair| pair.len() == 2);
    vertices(cell.split(is_minus).collect()).or_else(spaced).ok_or_else(|| {
        Error::invalid(format!(
            "`{}`{place} is neither an edge, such as 0-1, nor a vertex: vertices are whole numbers, and commas or line ends split the edges",
            cell.escape_debug()
        ))
    })
}

/// The edges along `walks`.
pub fn edges_of(walks: &[Walk]) -> impl Iterator<Item = (usize, usize)> {
    walks.iter().flat_map(|walk| walk.windows(2).map(|ends| (ends[0], ends[1])))
}
