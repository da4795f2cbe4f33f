//! The description of a game that removes things.

use super::cells::Cells;
use crate::action::listed;
use crate::argument::{Argument, Arguments};
use crate::described::placements::{GONE, PRESENT, Placement};
use std::fmt;
use std::sync::Arc;
use uptimal_values::{Error, Player, Result};

/// The name of this kind of game, in the language and in an identity.
pub const FAMILY: &str = "removal_game";

/// The most moves of one player.
const MAX_MOVES: usize = 1 << 16;
/// The most cells in all the lists of one player's moves.
const MAX_LISTED: usize = 1 << 22;

/// A move of a [`RemovalGame`]. It is legal if all that it needs is present, and something that it removes is. Cells
/// are given by their places among the game's [`Cells`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Take {
    pub(super) needs: Vec<usize>,
    pub(super) removes: Vec<usize>,
    /// Empty unless it has been chosen.
    at: Vec<usize>,
}

impl Take {
    /// The move that needs these cells and removes those.
    pub fn new(
        needs: impl IntoIterator<Item = usize>,
        removes: impl IntoIterator<Item = usize>,
    ) -> Take {
        let [needs, removes] = [Vec::from_iter(needs), Vec::from_iter(removes)].map(in_order);
        Take { needs, removes, at: Vec::new() }
    }

    /// The move that needs and removes the same cells.
    pub fn cells(cells: impl IntoIterator<Item = usize>) -> Take {
        let cells = Vec::from_iter(cells);
        Take::new(cells.clone(), cells)
    }

    /// The same move, named by these cells and played by clicking on them. Otherwise that is done by those that it
    /// needs, or if there are none by those that it removes.
    pub fn at(self, cells: impl IntoIterator<Item = usize>) -> Take {
        Take { at: in_order(Vec::from_iter(cells)), ..self }
    }

    pub(super) fn named_by(&self) -> &[usize] {
        [&self.at, &self.needs].into_iter().find(|cells| !cells.is_empty()).unwrap_or(&self.removes)
    }

    fn lists(&self) -> [&Vec<usize>; 3] {
        [&self.needs, &self.removes, &self.at]
    }

    fn written(&self, cells: &Cells) -> String {
        let [needs, removes, at] = self.lists().map(|places| cells.list(places.iter().copied()));
        let at = if self.at.is_empty() { String::new() } else { format!(", at = {at}") };
        if needs == removes {
            format!("take({needs}{at})")
        } else {
            format!("take(needs = {needs}, removes = {removes}{at})")
        }
    }
}

fn in_order(mut places: Vec<usize>) -> Vec<usize> {
    places.sort_unstable();
    places.dedup();
    places
}

/// A game whose moves remove cells, given by what each move needs and removes. Snort, Col and every other placement
/// game fit, with a cell for each vertex and player.
///
/// ```
/// use uptimal::rulesets::{Cells, Graph, RemovalGame, Take, arc_kayles, removal_game};
///
/// let path = Graph::path(9)?;
/// let moves = path.edges().iter().map(|&(a, b)| Take::cells([a, b])).collect();
/// let game = RemovalGame::impartial(Cells::Graph(path.clone()), moves)?;
/// assert_eq!(removal_game(&game).value(), arc_kayles(&path).value());
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RemovalGame {
    cells: Arc<Cells>,
    /// The moves of both players, or Left's and then Right's.
    moves: Arc<[Vec<Take>]>,
    name: Option<Arc<str>>,
}

impl RemovalGame {
    /// The game in which Left and Right have these moves.
    pub fn new(cells: Cells, left: Vec<Take>, right: Vec<Take>) -> Result<RemovalGame> {
        RemovalGame::of(cells, [left, right].into())
    }

    /// The game in which both players have these moves.
    pub fn impartial(cells: Cells, moves: Vec<Take>) -> Result<RemovalGame> {
        RemovalGame::of(cells, [moves].into())
    }

    fn of(cells: Cells, moves: Arc<[Vec<Take>]>) -> Result<RemovalGame> {
        cells.check()?;
        for own in moves.iter() {
            let places = || own.iter().flat_map(Take::lists).flatten();
            if own.len() > MAX_MOVES || places().count() > MAX_LISTED {
                return Err(Error::TooLarge(format!(
                    "there are too many moves: the limit is {MAX_MOVES} for each player, which list {MAX_LISTED} cells"
                )));
            }
            if let Some(place) = places().find(|&&place| place >= cells.count()) {
                let count = cells.count();
                return Err(Error::invalid(format!(
                    "a move has the cell at place {place}, but there are {count} cells"
                )));
            }
        }
        Ok(RemovalGame { cells: cells.into(), moves, name: None })
    }

    /// The same game, which is written as this text in place of its cells and moves.
    pub fn named(self, name: &str) -> RemovalGame {
        RemovalGame { name: Some(name.into()), ..self }
    }

    /// All its cells.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    pub(super) fn moves(&self, by: Player) -> &[Take] {
        &self.moves[by.index() % self.moves.len()]
    }

    /// Each move of `by`.
    pub(crate) fn placements(&self, by: Player) -> Vec<Placement> {
        let all = |places: &[usize], symbol| places.iter().map(|&place| (place, symbol)).collect();
        let placement = |(rule, take): (usize, &Take)| Placement {
            rule,
            needs: all(&take.needs, PRESENT),
            writes: all(&take.removes, GONE),
            names: [
                self.cells.action(take.named_by()),
                self.cells.full_action(take.named_by(), &take.removes),
            ],
        };
        self.moves(by).iter().enumerate().map(placement).collect()
    }

    /// The start of an identity: the cells, Left's moves, Right's unless they are the same, and the name. Each move is
    /// three rows: what it needs, what it removes, and what it is named by.
    pub(super) fn arguments(&self) -> [Argument; 4] {
        let rows = |own: &Vec<Take>| {
            let row = |places: &Vec<usize>| places.iter().map(|&place| place as i64).collect();
            Argument::Rows(own.iter().flat_map(Take::lists).map(row).collect())
        };
        let [left, right] =
            [0, 1].map(|place| self.moves.get(place).map_or(Argument::Absent, rows));
        let name =
            self.name.as_deref().map_or(Argument::Absent, |name| Argument::Text(name.into()));
        [self.cells.argument(), left, right, name]
    }

    /// The game that gave these [`RemovalGame::arguments`].
    pub(super) fn from_arguments(given: Arguments) -> Result<RemovalGame> {
        let cells = Cells::from_argument(given.get(0))
            .ok_or_else(|| Error::invalid("argument 1 must be the cells"))?;
        let moves = |place: usize| {
            let places =
                |row: &Vec<i64>| row.iter().map(|&place| place as usize).collect::<Vec<_>>();
            let take = |[needs, removes, at]: &[Vec<i64>; 3]| {
                Take::new(places(needs), places(removes)).at(places(at))
            };
            match given.rows(place)?.as_chunks() {
                (moves, []) => Ok(moves.iter().map(take).collect()),
                _ => Err(Error::invalid(format!(
                    "argument {} must have three rows for each move",
                    place + 1
                ))),
            }
        };
        let game = match given.get(2) {
            Argument::Absent => RemovalGame::impartial(cells, moves(1)?)?,
            _ => RemovalGame::new(cells, moves(1)?, moves(2)?)?,
        };
        Ok(if *given.get(3) == Argument::Absent { game } else { game.named(given.text(3)?) })
    }
}

impl fmt::Display for RemovalGame {
    /// Writes its name, or else the call that makes it in the language.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |own: &Vec<Take>| {
            listed(&own.iter().map(|take| take.written(&self.cells)).collect::<Vec<_>>(), ", ")
        };
        match (&self.name, &self.moves[..]) {
            (Some(name), _) => f.write_str(name),
            (_, [left, right]) => write!(
                f,
                "{FAMILY}({}, left = [{}], right = [{}])",
                self.cells,
                list(left),
                list(right)
            ),
            (_, both) => write!(f, "{FAMILY}({}, [{}])", self.cells, list(&both[0])),
        }
    }
}
