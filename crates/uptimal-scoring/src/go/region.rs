//! One region that is still to be played: what it is worth, and where to move in it.

use super::board::{COLOURS, Go, Point};
use super::shape::{Frame, MAX_SPAN, Play, Shape};
use super::value::{as_played, result, value};
use crate::ko::{Edge, KoGraph, KoThermograph, Node, Rational, rational};
use uptimal_rules::Cell;
use uptimal_values::{Dyadic, Error, Game, Player, Result};

/// The most empty points in a region that is solved.
const MAX_EMPTY: usize = 20;

/// A region that is no territory yet.
#[derive(Clone)]
pub struct Open {
    pub cells: Vec<Cell>,
    pub empty: usize,
    shape: Result<(Shape, Frame)>,
}

/// What a region is worth.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Worth {
    /// It has this value.
    Value(Game),
    /// It has kos, and these are its thermographs with Black and with White as komaster.
    Ko([KoThermograph; 2]),
    /// It has a cycle that is no simple ko, as the error says. These are the games that it is if Black wins every fight
    /// over a capture that can be repeated, and if White does. Its mean lies between theirs.
    Cycle([Game; 2], Error),
    /// Nothing was found, for this reason.
    Unknown(Error),
}

impl Worth {
    /// How urgent it is, with whichever komaster makes it hotter.
    pub fn temperature(&self) -> Option<Rational> {
        match self {
            Worth::Value(game) => Some(rational(&game.temperature())),
            Worth::Ko(graphs) => graphs.iter().map(KoThermograph::temperature).max(),
            Worth::Cycle(games, _) => games.iter().map(|it| rational(&it.temperature())).max(),
            Worth::Unknown(_) => None,
        }
    }
}

impl Go {
    /// The points in each player's territory, and the other regions. A group with no liberty leaves its region open.
    pub(super) fn taken_apart(&self) -> ([i64; 2], Vec<Open>) {
        let (mut territory, mut open) = ([0; 2], Vec::new());
        for area in self.areas() {
            let smothered = self.smothered(&area);
            if let Some((owner, points)) = self.owner(&area).filter(|_| smothered.is_none()) {
                territory[owner.index()] += points;
                continue;
            }
            let cells = Vec::from_iter(area.iter().map(|&index| self.cell(index)));
            let empty = area.iter().filter(|&&index| self.points[index] == Point::Empty).count();
            let shape = match smothered {
                Some(error) => Err(error),
                None if empty > MAX_EMPTY => Err(too_large(
                    cells[0],
                    &format!("it has {empty} empty points, and the limit is {MAX_EMPTY}"),
                )),
                None => Shape::of(self, &area).ok_or_else(|| {
                    too_large(
                        cells[0],
                        &format!(
                            "with one more column it must fit a rectangle of {MAX_SPAN} points"
                        ),
                    )
                }),
            };
            open.push(Open { cells, empty, shape });
        }
        (territory, open)
    }
}

pub fn too_large(place: Cell, reason: &str) -> Error {
    Error::TooLarge(format!("the region at {place} is too large to solve: {reason}"))
}

impl Open {
    fn shape(&self) -> Result<Shape> {
        Ok(self.shape.clone()?.0)
    }

    /// Its value, unless it has a ko that matters.
    pub fn value(&self) -> Result<Option<Game>> {
        self.shape().map(value)
    }

    /// A game whose stops are what `player` is sure of, though she lose every ko.
    pub fn as_played(&self, player: Player) -> Result<Game> {
        Ok(as_played(self.shape()?, player))
    }

    /// Each move of `by`, with such a game of `loser` for what it leaves.
    pub fn options(&self, by: Player, loser: Player) -> Result<Vec<(Cell, Game)>> {
        let (shape, frame) = self.shape.clone()?;
        let option = |play: Play| (frame.cell(play.bit), result(&play, &|it| as_played(it, loser)));
        Ok(shape.plays(by).map(option).collect())
    }

    /// Its graph. A position is the regions that are not settled, beside the value of the others.
    pub fn graph(&self) -> Result<KoGraph> {
        let (shape, frame) = self.shape.clone()?;
        let edge = |play: Play, mut rest: Game| {
            let mut open = shape.nothing();
            let points = play.after.split(|region| match value(region) {
                Some(value) => rest += value,
                None => open = open.with(&region),
            });
            Edge {
                label: frame.cell(play.bit).to_string(),
                points: points + play.prisoners,
                to: (open, rest),
            }
        };
        let expand = |&(open, rest): &(Shape, Game)| {
            let moves = |by| {
                // Nobody moves in a number while another move is left.
                let beside = if rest.as_number().is_some() { Vec::new() } else { rest.options(by) };
                let beside = beside.into_iter().map(|it| Edge {
                    label: "elsewhere".into(),
                    points: 0,
                    to: (open, it),
                });
                open.plays(by).map(|play| edge(play, rest)).chain(beside).collect()
            };
            if open == shape.nothing() {
                Node::Short(rest)
            } else {
                Node::Loopy(Player::BOTH.map(moves))
            }
        };
        KoGraph::explore((shape, Game::zero()), COLOURS, expand).map_err(|error| self.placed(error))
    }

    fn placed(&self, error: Error) -> Error {
        let placed = |message| format!("in the region at {}, {message}", self.cells[0]);
        match error {
            Error::Invalid(message) => Error::Invalid(placed(message)),
            Error::TooLarge(message) => Error::TooLarge(placed(message)),
            other => other,
        }
    }

    /// What it is worth, and each player's best move in it, if she gains by any.
    pub fn solved(&self) -> Result<(Worth, [Option<Cell>; 2])> {
        if let Some(game) = self.value()? {
            return Ok((
                Worth::Value(game),
                Player::BOTH.map(|by| self.best(by, &game.temperature())),
            ));
        }
        self.with_kos().or_else(|error| {
            let games = [self.as_played(Player::Right)?, self.as_played(Player::Left)?];
            let tax = games[0].temperature().max(games[1].temperature());
            Ok((Worth::Cycle(games, error), Player::BOTH.map(|by| self.best(by, &tax))))
        })
    }

    fn with_kos(&self) -> Result<(Worth, [Option<Cell>; 2])> {
        let graph = self.graph()?;
        let solve = || {
            let worth =
                Worth::Ko([graph.thermograph(Player::Left)?, graph.thermograph(Player::Right)?]);
            let best = graph.best_moves(&worth.temperature().unwrap_or_default())?;
            let cell = |edge: &Edge| {
                self.cells.iter().copied().find(|cell| edge.label == cell.to_string())
            };
            Ok((worth, best.map(|edge| cell(edge?))))
        };
        solve().map_err(|error| self.placed(error))
    }

    /// A move that is best at `tax`, and among those at no tax, and that no other dominates. There is none
    /// at a negative tax, which is the temperature of a number.
    fn best(&self, by: Player, tax: &Dyadic) -> Option<Cell> {
        (!tax.is_negative()).then_some(())?;
        let merit = |option: Game| {
            [tax, &Dyadic::ZERO]
                .map(|tax| by.view(option).walls(tax)[Player::Right.index()].clone())
        };
        let mut options = self.options(by, by).ok()?;
        options.sort_by_cached_key(|option| std::cmp::Reverse(merit(option.1)));
        let better =
            |a: (Cell, Game), b: (Cell, Game)| if by.view(b.1) > by.view(a.1) { b } else { a };
        options.into_iter().reduce(better).map(|best| best.0)
    }
}
