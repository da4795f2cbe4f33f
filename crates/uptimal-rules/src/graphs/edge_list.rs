//! Edges as people write them: `0-1-2, 5` on one line, or a pair of vertices on each line of a table. Arcs are
//! written `0>1>2` or `0->1->2`.

use rustc_hash::FxHashSet;
use uptimal_values::limits::poll;
use uptimal_values::notation::literal::is_minus;
use uptimal_values::{Error, Result};

type Walk = Vec<usize>;

/// What stands between two vertices of a walk.
#[derive(Clone, Copy)]
struct Link {
    is_sign: fn(char) -> bool,
    /// What it makes of two vertices, and an example of that.
    noun: &'static str,
    example: &'static str,
}

const EDGE: Link = Link { is_sign: is_minus, noun: "edge", example: "0-1" };
const ARC: Link = Link { is_sign: |c| c == '>' || c == '→', noun: "arc", example: "0>1" };

/// A line that is not blank, with a walk or a lone vertex in each cell.
struct Row {
    number: usize,
    walks: Vec<Walk>,
}

impl Row {
    fn vertices(&self) -> Vec<usize> {
        self.walks.concat()
    }

    fn has_only_lone_vertices(&self) -> bool {
        self.walks.iter().all(|walk| walk.len() == 1)
    }
}

/// Walks such as `0-1-2` or `0 1`, and lone vertices, split by commas, semicolons or line ends. In a table, where no
/// dash joins two vertices, each row is an edge.
pub fn parse_walks(text: &str) -> Result<Vec<Walk>> {
    parse(text, EDGE)
}

/// As [`parse_walks`], with arrows in place of the dashes.
pub(super) fn parse_directed_walks(text: &str) -> Result<Vec<Walk>> {
    parse(&text.replace("->", ">"), ARC)
}

/// Whether `text` has an arrow outside its comments.
pub(super) fn has_arrows(text: &str) -> bool {
    text.split(['\n', '\r']).any(|row| without_comment(row).contains(ARC.is_sign))
}

fn without_comment(row: &str) -> &str {
    row.split('#').next().unwrap_or_default()
}

fn parse(text: &str, link: Link) -> Result<Vec<Walk>> {
    check_cells(text)?;
    let is_in_lines = text.contains(['\n', '\r']);
    let text = text.replace("\r\n", "\n");
    // On one line, `0,1; 1,2` is a table too.
    let ends: &[char] = if !is_in_lines && text.contains(',') { &[';'] } else { &['\n', '\r'] };
    let lines = (1..).zip(text.split(ends).map(cells)).filter(|(_, cells)| !cells.is_empty());
    let mut lines: Vec<(usize, Vec<&str>)> = lines.collect();
    if lines.len() > 1 && is_heading(&lines[0].1) {
        lines.remove(0);
    }
    let has_links = lines.iter().flat_map(|line| &line.1).any(|cell| cell.contains(link.is_sign));
    let read = |(number, cells): (usize, Vec<&str>)| {
        let place = if is_in_lines { format!(" on line {number}") } else { String::new() };
        let walks = cells.iter().map(|cell| walk(cell, link, &place)).collect::<Result<_>>()?;
        Ok(Row { number, walks })
    };
    let rows = lines.into_iter().map(read).collect::<Result<Vec<Row>>>()?;
    let has_wide_row = rows.iter().any(|row| row.vertices().len() > 1);
    if !has_links && (is_in_lines || rows.len() > 1) && has_wide_row {
        table(&rows, link)
    } else {
        listed(rows, link)
    }
}

fn table(rows: &[Row], link: Link) -> Result<Vec<Walk>> {
    let mut edges = Vec::new();
    for row in rows {
        match row.vertices() {
            _ if row.walks.iter().all(|walk| walk.len() == 2) => edges.extend(row.walks.clone()),
            pair if pair.len() == 2 => edges.push(pair),
            // A lone number may be a vertex or a count, and a third one a vertex or a weight.
            _ => {
                return Err(ambiguous(
                    link,
                    &format!("row {} is not a pair of vertices", row.number),
                ));
            }
        }
    }
    match (&rows[0].walks[..], &edges[1..]) {
        ([spaced], others)
            if let [order, size] = spaced[..]
                && size == others.len()
                && others.iter().flatten().max().is_some_and(|&last| last <= order) =>
        {
            Err(ambiguous(
                link,
                &format!("row {} may count the vertices and the edges", rows[0].number),
            ))
        }
        _ => Ok(edges),
    }
}

/// The walks as they stand. But numbers that would be lone vertices were probably meant as edges if one is named
/// twice, and either they are a row of two or there is no other edge.
fn listed(rows: Vec<Row>, link: Link) -> Result<Vec<Walk>> {
    let mut seen = FxHashSet::default();
    let repeated: FxHashSet<usize> =
        rows.iter().flat_map(Row::vertices).filter(|&vertex| !seen.insert(vertex)).collect();
    let has_no_edge = rows.iter().all(Row::has_only_lone_vertices);
    let doubtful = rows
        .iter()
        .filter(|row| row.has_only_lone_vertices() && (has_no_edge || row.walks.len() == 2));
    match doubtful.flat_map(Row::vertices).find(|vertex| repeated.contains(vertex)) {
        Some(vertex) => Err(ambiguous(
            link,
            &format!("this names vertex {vertex} twice, and at least once alone"),
        )),
        None => Ok(rows.into_iter().flat_map(|row| row.walks).collect()),
    }
}

fn ambiguous(link: Link, cause: &str) -> Error {
    Error::invalid(format!(
        "ambiguous: {cause}. Give just a pair of vertices on each line, or write every {} as {}",
        link.noun, link.example
    ))
}

/// Refuses what a spreadsheet writes in place of a cell, which would pass for a comment.
pub fn check_cells(text: &str) -> Result<()> {
    let codes = ["#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#N/A"];
    match codes.into_iter().find(|code| text.contains(code)) {
        Some(code) => Err(Error::invalid(format!(
            "a cell is `{code}`, which is a spreadsheet's error: format its column as text"
        ))),
        None => Ok(()),
    }
}

/// The cells of a row, without a comment, a spreadsheet's quotes, or the `{}` that networkx ends a row with.
fn cells(row: &str) -> Vec<&str> {
    poll();
    let row = without_comment(row).trim_end().trim_end_matches("{}");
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

fn walk(cell: &str, link: Link, place: &str) -> Result<Walk> {
    let vertices = |names: Vec<&str>| {
        names.iter().map(|name| name.trim().parse().ok()).collect::<Option<Walk>>()
    };
    let Link { noun, example, .. } = link;
    let spaced = || vertices(cell.split_whitespace().collect()).filter(|pair| pair.len() == 2);
    vertices(cell.split(link.is_sign).collect()).or_else(spaced).ok_or_else(|| {
        Error::invalid(format!(
            "`{}`{place} is neither an {noun}, such as {example}, nor a vertex: vertices are whole numbers, and \
             commas or line ends split the {noun}s",
            cell.escape_debug()
        ))
    })
}

/// The edges along `walks`.
pub fn edges_of(walks: &[Walk]) -> impl Iterator<Item = (usize, usize)> {
    walks.iter().flat_map(|walk| walk.windows(2).map(|ends| (ends[0], ends[1])))
}
