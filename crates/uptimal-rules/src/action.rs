//! A move as a value: what is taken, placed or moved, and where. Its label, its gesture on a picture and its notation
//! in other programs are all made from this.

use crate::cell::Cell;
use std::fmt::{self, Display};
use uptimal_values::Natural;

/// What a move does. It displays as the move's label.
///
/// ```
/// use uptimal::grid::{Cell, GridMove};
/// use uptimal::{Action, Player, rulesets::clobber};
///
/// let only = clobber("xo")?.moves(Player::Left).get(0u8).unwrap();
/// let [from, to] = [0, 1].map(|column| Cell { row: 0, column });
/// assert_eq!(only.action(), &Action::OnGrid(GridMove::Step { from, to }));
/// assert_eq!(only.action().to_string(), "a1-b1");
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// A move on a grid or a strip.
    OnGrid(GridMove<Cell>),
    /// These cells get these symbols: `a1=x b1=.`, or `a1-a2-b2` if they all go out of play.
    Rewrite(Vec<(Cell, char)>),
    /// These things are picked, each with its number in the picture and its name: `2-5-7`.
    Pick(Vec<(usize, String)>),
    /// A vertex of a graph is played: `7`.
    Vertex(usize),
    /// An edge is removed, which may have a colour: `0-1` or `blue 0-1`.
    Edge([usize; 2], Option<&'static str>),
    /// A number is named: `11`.
    Number(u64),
    /// One heap is replaced by smaller ones, or a coin moves to a lower square.
    OnHeap(HeapMove),
    /// So many counters are taken from the only heap: `take 2`.
    Take(u64),
    /// Two heaps go from these sizes to those: `(3, 5) to (1, 2)`.
    OnPair([u64; 2], [u64; 2]),
    /// The heaps become these: `to (1, 2, 3)`.
    ToHeaps(Vec<u64>),
    /// The player passes.
    Pass,
    /// A move that is known only by its label, as one between braces is by its result.
    Described(String),
}

/// A move on a grid. A ruleset gives each cell as its index in a set of bits, and an [`Action`] as a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridMove<C = usize> {
    /// A piece with this symbol is put on a cell: `b2 x`.
    Place(C, char),
    /// A piece such as a domino is laid, and has its ends on these cells: `a1-a2`.
    Cover(C, C),
    /// A piece travels: `a1-b1`.
    Step {
        /// Where it was.
        from: C,
        /// Where it ends.
        to: C,
    },
    /// A piece travels from one cell to a second, and shoots at a third: `a1-b1-c1`.
    StepAndShoot(C, C, C),
    /// So many pieces leave one cell for another: `a1-c1-2`.
    Split(C, C, u32),
    /// The piece on a cell does what this word says: `b2 vertically`, `a1 off`.
    Act(C, &'static str),
}

impl<C: Copy> GridMove<C> {
    /// The cells that it names, in the order of its label.
    pub fn cells(&self) -> Vec<C> {
        match *self {
            GridMove::Place(cell, _) | GridMove::Act(cell, _) => vec![cell],
            GridMove::Cover(a, b)
            | GridMove::Step { from: a, to: b }
            | GridMove::Split(a, b, _) => vec![a, b],
            GridMove::StepAndShoot(from, to, arrow) => vec![from, to, arrow],
        }
    }

    /// The same move, with each cell converted.
    pub fn map<D>(self, cell: impl Fn(C) -> D) -> GridMove<D> {
        match self {
            GridMove::Place(at, symbol) => GridMove::Place(cell(at), symbol),
            GridMove::Cover(a, b) => GridMove::Cover(cell(a), cell(b)),
            GridMove::Step { from, to } => GridMove::Step { from: cell(from), to: cell(to) },
            GridMove::StepAndShoot(from, to, arrow) => {
                GridMove::StepAndShoot(cell(from), cell(to), cell(arrow))
            }
            GridMove::Split(from, to, count) => GridMove::Split(cell(from), cell(to), count),
            GridMove::Act(at, word) => GridMove::Act(cell(at), word),
        }
    }
}

impl<C: Display> Display for GridMove<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GridMove::Place(cell, symbol) => write!(f, "{cell} {symbol}"),
            GridMove::Cover(a, b) | GridMove::Step { from: a, to: b } => write!(f, "{a}-{b}"),
            GridMove::StepAndShoot(from, to, arrow) => write!(f, "{from}-{to}-{arrow}"),
            GridMove::Split(from, to, count) => write!(f, "{from}-{to}-{count}"),
            GridMove::Act(cell, word) => write!(f, "{cell} {word}"),
        }
    }
}

/// A move in one heap, written `9 to 2 + 5`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HeapMove {
    /// The heap's place in the position, counted from 0.
    pub place: usize,
    /// Its size before the move.
    pub size: Natural,
    /// The heaps that are left in its place.
    pub left: Vec<Natural>,
    /// Whether the opponent must answer in the same heap.
    pub entails: bool,
    /// Whether another heap has the same size, so that the label has to say which is meant.
    has_twin: bool,
}

impl HeapMove {
    /// The move that leaves `left` of the heap at `place` among `heaps`.
    pub fn new<N: Clone + PartialEq + Into<Natural>>(
        heaps: &[N],
        place: usize,
        left: &[N],
    ) -> HeapMove {
        HeapMove {
            place,
            size: heaps[place].clone().into(),
            left: left.iter().cloned().map(Into::into).collect(),
            entails: false,
            has_twin: heaps.iter().filter(|&other| *other == heaps[place]).count() > 1,
        }
    }
}

impl Display for HeapMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let left = if self.left.is_empty() { "0".into() } else { listed(&self.left, " + ") };
        write!(f, "{} to {left}", self.size)?;
        if self.has_twin {
            write!(f, " (heap {})", self.place + 1)?;
        }
        if self.entails { f.write_str(", entailing") } else { Ok(()) }
    }
}

impl Action {
    /// The cells of a grid that it names, in the order of its label.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Action::OnGrid(on_grid) => on_grid.cells(),
            Action::Rewrite(changes) => changes.iter().map(|change| change.0).collect(),
            _ => Vec::new(),
        }
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::OnGrid(on_grid) => on_grid.fmt(f),
            Action::Rewrite(changes) if changes.iter().all(|change| change.1 == '#') => {
                f.write_str(&listed(&self.cells(), "-"))
            }
            Action::Rewrite(changes) => {
                let changes = changes.iter().map(|(cell, symbol)| format!("{cell}={symbol}"));
                f.write_str(&changes.collect::<Vec<_>>().join(" "))
            }
            Action::Pick(picked) => {
                f.write_str(&listed(&picked.iter().map(|one| &one.1).collect::<Vec<_>>(), "-"))
            }
            Action::Vertex(vertex) => vertex.fmt(f),
            Action::Edge([a, b], None) => write!(f, "{a}-{b}"),
            Action::Edge([a, b], Some(colour)) => write!(f, "{colour} {a}-{b}"),
            Action::Number(number) => number.fmt(f),
            Action::OnHeap(on_heap) => on_heap.fmt(f),
            Action::Take(count) => write!(f, "take {count}"),
            Action::OnPair([a, b], [c, d]) => write!(f, "({a}, {b}) to ({c}, {d})"),
            Action::ToHeaps(heaps) => write!(f, "to ({})", listed(heaps, ", ")),
            Action::Pass => f.write_str("pass"),
            Action::Described(label) => f.write_str(label),
        }
    }
}

/// `items` as text, with this `between` each two.
pub fn listed<N: Display>(items: &[N], between: &str) -> String {
    items.iter().map(N::to_string).collect::<Vec<_>>().join(between)
}
