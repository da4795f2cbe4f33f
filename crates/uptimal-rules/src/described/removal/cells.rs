//! What the cells of a removal game are, which decides how it is drawn and how its moves are named.

use crate::action::{Action, GridMove, listed};
use crate::argument::Argument;
use crate::boards::text::check_size;
use crate::cell::Cell;
use crate::graphs::Graph;
use crate::picture::{Picture, Square, Tiling};
use rustc_hash::FxHashSet;
use std::fmt;
use uptimal_values::{Error, Player, Result};

const MAX_CELLS: usize = 1 << 12;

/// The things that a [`RemovalGame`](super::RemovalGame) removes. Its moves know each by its place here, counted from
/// 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cells {
    /// The vertices of a graph, in rising order.
    Graph(Graph),
    /// Cells of a grid.
    Squares(Vec<Cell>),
    /// Whole numbers.
    Numbers(Vec<usize>),
    /// Anything else, each as the language writes it.
    Named(Vec<String>),
}

impl Cells {
    /// How many there are.
    pub fn count(&self) -> usize {
        match self {
            Cells::Graph(graph) => graph.vertices().len(),
            Cells::Squares(squares) => squares.len(),
            Cells::Numbers(numbers) => numbers.len(),
            Cells::Named(names) => names.len(),
        }
    }

    /// Refuses a number of cells that is past the limit.
    pub fn check_count(count: usize) -> Result<()> {
        if count > MAX_CELLS {
            return Err(Error::TooLarge(format!(
                "{count} cells are too many: the limit is {MAX_CELLS}"
            )));
        }
        Ok(())
    }

    pub(super) fn check(&self) -> Result<()> {
        Cells::check_count(self.count())?;
        if let Cells::Squares(squares) = self {
            let (rows, columns) = size_of(squares);
            check_size(rows, columns)?;
        }
        let mut seen = FxHashSet::default();
        let may_repeat = if let Cells::Graph(_) = self { 0 } else { self.count() };
        match (0..may_repeat)
            .map(|place| self.written(place))
            .find(|name| !seen.insert(name.clone()))
        {
            Some(name) => Err(Error::invalid(format!("the cell {name} is listed twice"))),
            None => Ok(()),
        }
    }

    /// The number of the cell at `place`, if it is a vertex or a number.
    pub fn number(&self, place: usize) -> Option<usize> {
        match self {
            Cells::Graph(graph) => graph.vertices().get(place).copied(),
            Cells::Numbers(numbers) => numbers.get(place).copied(),
            _ => None,
        }
    }

    /// The cell at `place`, as the language writes it.
    pub fn written(&self, place: usize) -> String {
        match self {
            Cells::Squares(squares) => {
                format!("[{}, {}]", squares[place].row, squares[place].column)
            }
            Cells::Named(names) => names[place].clone(),
            _ => self.number(place).expect("there is such a cell").to_string(),
        }
    }

    /// The cell at `place`, as the label of a move names it.
    pub fn name(&self, place: usize) -> String {
        match self {
            Cells::Squares(squares) => squares[place].to_string(),
            _ => self.written(place).replace('"', ""),
        }
    }

    pub(crate) fn list(&self, places: impl IntoIterator<Item = usize>) -> String {
        format!(
            "[{}]",
            listed(&places.into_iter().map(|place| self.written(place)).collect::<Vec<_>>(), ", ")
        )
    }

    /// The move that is pointed at by these cells.
    pub(super) fn action(&self, places: &[usize]) -> Action {
        match (self, places) {
            (Cells::Squares(squares), &[a, b]) => {
                Action::OnGrid(GridMove::Cover(squares[a], squares[b]))
            }
            (Cells::Squares(squares), _) => {
                Action::Rewrite(places.iter().map(|&place| (squares[place], '#')).collect())
            }
            (Cells::Graph(graph), &[only]) => Action::Vertex(graph.vertices()[only]),
            (Cells::Graph(graph), &[a, b]) if let Some(ends) = edge(graph, [a, b]) => {
                Action::Edge(ends, None)
            }
            _ => Action::Pick(places.iter().map(|&place| self.picked(place, true)).collect()),
        }
    }

    /// The same, followed by all else that it removes, and with any of the `named` cells that stay marked as such.
    pub(super) fn full_action(&self, named: &[usize], removed: &[usize]) -> Action {
        let others = removed.iter().filter(|place| named.binary_search(place).is_err());
        let places: Vec<usize> = named.iter().chain(others).copied().collect();
        let marked = places.iter().map(|&place| (place, removed.binary_search(&place).is_ok()));
        match self {
            _ if places.len() == removed.len() => self.action(&places),
            Cells::Squares(squares) => Action::Rewrite(
                marked
                    .map(|(place, goes)| (squares[place], if goes { '#' } else { '.' }))
                    .collect(),
            ),
            _ => Action::Pick(marked.map(|(place, goes)| self.picked(place, goes)).collect()),
        }
    }

    /// A cell's number in the picture, and its name, which is in brackets unless it `goes`.
    fn picked(&self, place: usize, goes: bool) -> (usize, String) {
        let name = self.name(place);
        (self.number(place).unwrap_or(place), if goes { name } else { format!("({name})") })
    }

    /// `is_present` tells which places are left, and `owner` the one player whose moves are named by just these places.
    pub(super) fn picture(
        &self,
        is_present: &dyn Fn(usize) -> bool,
        owner: &dyn Fn(&[usize]) -> Option<Player>,
    ) -> Option<Picture> {
        let square = |place: Option<usize>, text: &dyn Fn(usize) -> String| match place
            .filter(|&place| is_present(place))
        {
            None => Square::Blocked,
            Some(place) => match (owner(&[place]), self) {
                (None, Cells::Squares(_) | Cells::Numbers(_)) => Square::Empty,
                (owner, _) => Square::Piece(owner, text(place)),
            },
        };
        match self {
            Cells::Graph(graph) => {
                let is_open =
                    |place, by: Player| is_present(place) && owner(&[place]) != Some(by.opponent());
                let mut picture = graph.picture(|place| Player::BOTH.map(|by| is_open(place, by)));
                if let Picture::Graph { edges, .. } = &mut picture {
                    for edge in edges {
                        let mut ends =
                            edge.label.map(|end| graph.place(end).expect("an edge joins vertices"));
                        ends.sort_unstable();
                        edge.owner = owner(&ends);
                    }
                }
                Some(picture)
            }
            Cells::Squares(squares) => {
                let (rows, columns) = size_of(squares);
                let mut places = vec![None; rows * columns];
                (0..).zip(squares).for_each(|(place, cell)| {
                    places[cell.row * columns + cell.column] = Some(place)
                });
                let squares =
                    places.into_iter().map(|place| square(place, &|_| String::new())).collect();
                Some(Picture::Grid { columns, squares, tiling: Tiling::Lettered })
            }
            Cells::Numbers(numbers) => {
                let place =
                    |wanted: u64| numbers.iter().position(|&number| number as u64 == wanted);
                let count = numbers.iter().max().map_or(0, |&last| (last as u64).saturating_add(1));
                Picture::numbers(count, |number| square(place(number), &|place| self.name(place)))
            }
            Cells::Named(names) => Picture::numbers(names.len() as u64, |place| {
                square(Some(place as usize), &|place| self.name(place))
            }),
        }
    }

    /// How an identity has them.
    pub(super) fn argument(&self) -> Argument {
        match self {
            Cells::Graph(graph) => Argument::Graph(graph.clone()),
            Cells::Squares(squares) => Argument::Rows(
                squares.iter().map(|cell| vec![cell.row as i64, cell.column as i64]).collect(),
            ),
            Cells::Numbers(numbers) => Argument::counts(numbers.iter().copied()),
            Cells::Named(names) => Argument::Text(serde_json::json!(names).to_string()),
        }
    }

    pub(super) fn from_argument(argument: &Argument) -> Option<Cells> {
        let square = |pair: &Vec<i64>| match pair[..] {
            [row, column] => {
                Some(Cell { row: row.try_into().ok()?, column: column.try_into().ok()? })
            }
            _ => None,
        };
        Some(match argument {
            Argument::Graph(graph) => Cells::Graph(graph.clone()),
            Argument::Rows(pairs) => {
                Cells::Squares(pairs.iter().map(square).collect::<Option<_>>()?)
            }
            Argument::Counts(numbers) => {
                Cells::Numbers(numbers.iter().map(|n| n.try_into().ok()).collect::<Option<_>>()?)
            }
            Argument::Text(names) => Cells::Named(serde_json::from_str(names).ok()?),
            _ => return None,
        })
    }
}

/// The rows and columns of the least board that has `squares`.
fn size_of(squares: &[Cell]) -> (usize, usize) {
    squares.iter().fold((0, 0), |(rows, columns), cell| {
        (cell.row.saturating_add(1).max(rows), cell.column.saturating_add(1).max(columns))
    })
}

/// The edge between the vertices at these places, if there is one.
fn edge(graph: &Graph, places: [usize; 2]) -> Option<[usize; 2]> {
    let [a, b] = places.map(|place| graph.vertices()[place]);
    [[a, b], [b, a]].into_iter().find(|&[from, to]| graph.has_edge(from, to))
}

impl fmt::Display for Cells {
    /// Writes them as the language does.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cells::Graph(graph) => graph.fmt(f),
            _ => f.write_str(&self.list(0..self.count())),
        }
    }
}
