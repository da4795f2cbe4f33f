//! Boards in plain characters, with the names that moves use.

use super::graphs::edge_name;
use super::grids::column_name;
use super::heaps::{counted, digits};
use uptimal::Player;
use uptimal::picture::{Marked, Picture, Square, Tiling};

/// The lines of a board.
pub fn text(picture: &Picture) -> String {
    let lines = match picture {
        Picture::Grid { columns, squares, tiling } => grid((*columns).max(1), squares, *tiling),
        Picture::Heaps(sizes) => {
            let width = sizes.iter().map(|size| digits(size).len()).max().unwrap_or(0);
            let counters =
                |size| counted(size).map_or("o o o ...".into(), |size| "o ".repeat(size));
            sizes
                .iter()
                .enumerate()
                .map(|(heap, size)| {
                    format!("heap {}: {:>width$}  {}", heap + 1, digits(size), counters(size))
                })
                .collect()
        }
        Picture::Graph { vertices, edges, is_grounded: false, is_directed, .. } => {
            graph(vertices, edges, *is_directed, "free")
        }
        Picture::Graph { edges, .. } => {
            by_owner(edges, ["green", "blue", "red"], |&ends| edge_name(ends))
        }
        _ => Vec::new(),
    };
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    if lines.is_empty() { "(nothing)".into() } else { lines.join("\n") }
}

/// The lines of a graph, in which the vertices that belong to neither player are called `unowned`.
pub fn graph(
    vertices: &[Marked<usize>],
    edges: &[Marked<[usize; 2]>],
    is_directed: bool,
    unowned: &str,
) -> Vec<String> {
    let links = match is_directed {
        true => by_owner(edges, ["arcs", "Left's arcs", "Right's arcs"], |[tail, head]| {
            format!("{tail}>{head}")
        }),
        false => {
            by_owner(edges, ["edges", "Left's edges", "Right's edges"], |&ends| edge_name(ends))
        }
    };
    [by_owner(vertices, [unowned, "Left's only", "Right's only"], usize::to_string), links].concat()
}

/// A line for what is nobody's, Left's and Right's, under these `titles`.
fn by_owner<T>(
    things: &[Marked<T>],
    titles: [&str; 3],
    name: impl Fn(&T) -> String,
) -> Vec<String> {
    let line = |(owner, title): (Option<Player>, &str)| {
        let names: Vec<String> = things
            .iter()
            .filter(|thing| thing.is_present && thing.owner == owner)
            .map(|thing| name(&thing.label))
            .collect();
        (!names.is_empty()).then(|| format!("{title}: {}", names.join(", ")))
    };
    [None, Some(Player::Left), Some(Player::Right)]
        .into_iter()
        .zip(titles)
        .filter_map(line)
        .collect()
}

fn grid(columns: usize, squares: &[Square], tiling: Tiling) -> Vec<String> {
    let symbol = |(index, square): (usize, &Square)| {
        let stone = |owner: &Option<Player>| if *owner == Some(Player::Right) { "o" } else { "x" };
        match (square, tiling) {
            (Square::Blocked, _) => "#".into(),
            (Square::Empty, Tiling::Numbered) => index.to_string(),
            (Square::Empty, _) => ".".into(),
            (Square::Piece(_, text), Tiling::Numbered) => format!("({text})"),
            (Square::Piece(owner, text), _) if text.is_empty() || tiling == Tiling::Hexagonal => {
                format!("{}{text}", stone(owner))
            }
            (Square::Piece(_, text), _) => text.clone(),
            _ => "?".into(),
        }
    };
    let symbols: Vec<String> = squares.iter().enumerate().map(symbol).collect();
    let heads: Vec<String> = (0..columns).map(column_name).collect();
    let width = symbols.iter().chain(&heads).map(String::len).max().unwrap_or(1);
    let row =
        |cells: &[String]| cells.iter().map(|cell| format!(" {cell:>width$}")).collect::<String>();
    if tiling == Tiling::Numbered {
        return symbols.chunks(columns).map(row).collect();
    }
    let margin = symbols.len().div_ceil(columns).to_string().len();
    let shift = if tiling == Tiling::Hexagonal { width.div_ceil(2) } else { 0 };
    let numbered = |(place, cells): (usize, &[String])| {
        format!("{:>margin$}{}{}", place + 1, " ".repeat(place * shift), row(cells))
    };
    [" ".repeat(margin) + &row(&heads)]
        .into_iter()
        .chain(symbols.chunks(columns).enumerate().map(numbered))
        .collect()
}
