//! What a position looks like, apart from any way of drawing it.

use uptimal_values::{Natural, Player};

/// A position as it lies on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// Squares row by row.
    Grid {
        /// How many squares make a row.
        columns: usize,
        /// What is on each.
        squares: Vec<Square>,
        /// How they are laid out and named.
        tiling: Tiling,
    },
    /// The counters in each heap.
    Heaps(Vec<Natural>),
    /// All that the graph had at the start, so that it keeps its shape during play.
    Graph {
        /// Each vertex's label.
        vertices: Vec<Marked<usize>>,
        /// The labels of each edge's ends.
        edges: Vec<Marked<[usize; 2]>>,
        /// Whether vertex 0 is the ground.
        is_grounded: bool,
        /// Whether each edge is an arc, from its first end to its second.
        is_directed: bool,
        /// Each vertex's row and column in millionths, if the graph has them.
        coordinates: Option<Vec<[i64; 2]>>,
    },
}

/// How the squares of a grid are laid out and named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tiling {
    /// Named `a1` and so on.
    Lettered,
    /// Lettered hexagons, each row half a cell to the right of the one above.
    Hexagonal,
    /// Named by their indices.
    Numbered,
}

/// What is on one square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Square {
    /// Nothing.
    Empty,
    /// It is out of play.
    Blocked,
    /// A piece of one player or of both, and what is written on it.
    Piece(Option<Player>, String),
}

/// A vertex or an edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked<T> {
    /// Which one it is.
    pub label: T,
    /// The one player who may use it.
    pub owner: Option<Player>,
    /// Whether it is still in play.
    pub is_present: bool,
}

/// What it takes to list every board of a ruleset on a grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Alphabet {
    /// What a cell can hold.
    pub symbols: Vec<char>,
    /// The symbols for a cell that is out of play.
    pub blanks: &'static [char],
    /// Whether reflecting the rows or the columns keeps a board's form.
    pub reflects: bool,
    /// Whether exchanging rows and columns does.
    pub transposes: bool,
    /// Whether the rules forbid some drawings.
    pub forbids: bool,
}

impl Alphabet {
    /// These `symbols`, with `#` for a cell that is out of play, no symmetry, and no forbidden board.
    pub fn new(symbols: impl IntoIterator<Item = char>) -> Alphabet {
        let symbols = symbols.into_iter().collect();
        Alphabet { symbols, blanks: &['#'], reflects: false, transposes: false, forbids: false }
    }
}

impl Picture {
    /// The picture of the negative, in which the players have changed sides.
    pub fn negative(mut self) -> Picture {
        let swap = |owner: &mut Option<Player>| *owner = owner.map(Player::opponent);
        match &mut self {
            Picture::Grid { squares, .. } => {
                for square in squares {
                    if let Square::Piece(owner, _) = square {
                        swap(owner);
                    }
                }
            }
            Picture::Heaps(_) => {}
            Picture::Graph { vertices, edges, .. } => {
                vertices.iter_mut().for_each(|vertex| swap(&mut vertex.owner));
                edges.iter_mut().for_each(|edge| swap(&mut edge.owner));
            }
        }
        self
    }

    pub(crate) fn heaps(heaps: &[u64]) -> Option<Picture> {
        Some(Picture::Heaps(heaps.iter().map(|&heap| heap.into()).collect()))
    }

    /// The first `count` whole numbers in rows of ten, if they are few enough to see.
    pub(crate) fn numbers(count: u64, square: impl Fn(u64) -> Square) -> Option<Picture> {
        (count <= 1000).then(|| Picture::Grid {
            columns: count.clamp(1, 10) as usize,
            squares: (0..count).map(square).collect(),
            tiling: Tiling::Numbered,
        })
    }
}
