//! A described game on one board, as the plain list of every way to apply each rule. The kernels merge rules and forget
//! which one made a move, but a game in which rules earn points has to know.

use super::grid::{self, GridGame};
use super::removal::{self, RemovalGame};
use crate::action::Action;
use crate::boards::text::{Drawing, Grid};
use crate::picture::Picture;
use uptimal_values::{Player, Result, limits};

/// In a removal game, a cell that is there and one that is gone.
pub(super) const PRESENT: u8 = b'.';
pub(super) const GONE: u8 = b'#';

/// One way to apply one rule. It is legal if each cell that it needs has that symbol, and it changes something.
pub struct Placement {
    /// The place of its rule among its player's.
    pub rule: usize,
    pub(super) needs: Vec<(usize, u8)>,
    pub(super) writes: Vec<(usize, u8)>,
    /// Its short name and its full one.
    pub(super) names: [Action; 2],
}

impl Placement {
    /// What it is called, unless another move has that name.
    pub fn short_name(&self) -> &Action {
        &self.names[0]
    }
}

enum Source {
    /// With the rows and columns of the board.
    Grid(GridGame, usize, usize),
    Removal(RemovalGame),
}

/// All the placements of both players. A position is one symbol for each cell.
pub struct Placements {
    /// The position before any move.
    pub start: Box<[u8]>,
    sides: [Vec<Placement>; 2],
    source: Source,
}

impl Placements {
    /// Those of `game` on `board`.
    pub fn on_grid(game: &GridGame, board: Grid) -> Result<Placements> {
        let (drawing, sides) = game.placements(board)?;
        let start = drawing.cells.iter().map(|&symbol| symbol as u8).collect();
        let source = Source::Grid(game.clone(), drawing.rows, drawing.columns);
        Ok(Placements { start, sides, source })
    }

    /// Those of a removal game, without the cells at the places that are `gone`.
    pub fn of_removals(game: &RemovalGame, gone: &[usize]) -> Placements {
        let symbol = |place| if gone.contains(&place) { GONE } else { PRESENT };
        Placements {
            start: (0..game.cells().count()).map(symbol).collect(),
            sides: Player::BOTH.map(|by| game.placements(by)),
            source: Source::Removal(game.clone()),
        }
    }

    /// The legal ones of `by`, each with the position that it leaves.
    pub fn legal<'a>(
        &'a self,
        at: &'a [u8],
        by: Player,
    ) -> impl Iterator<Item = (&'a Placement, Box<[u8]>)> {
        let holds = |&(cell, symbol): &(usize, u8)| at[cell] == symbol;
        let own = &self.sides[by.index()];
        limits::poll_after(own.len() as u64 / 64);
        own.iter().filter(move |it| it.needs.iter().all(holds) && !it.writes.iter().all(holds)).map(
            move |placement| {
                limits::poll();
                let mut after: Box<[u8]> = at.into();
                placement.writes.iter().for_each(|&(cell, symbol)| after[cell] = symbol);
                (placement, after)
            },
        )
    }

    /// What a legal `placement` is called among the others.
    pub fn name(&self, at: &[u8], by: Player, placement: &Placement) -> Action {
        let is_rival = |other: &Placement| {
            other.names[0] == placement.names[0] && other.names[1] != placement.names[1]
        };
        let is_shared = self.legal(at, by).any(|(other, _)| is_rival(other));
        placement.names[usize::from(is_shared)].clone()
    }

    /// How many cells make a row, if it is played on a grid.
    pub fn columns(&self) -> Option<usize> {
        if let Source::Grid(_, _, columns) = self.source { Some(columns) } else { None }
    }

    /// The game and the places that are gone, if it is a removal game.
    pub fn removals(&self, at: &[u8]) -> Option<(&RemovalGame, Vec<usize>)> {
        let Source::Removal(game) = &self.source else { return None };
        Some((game, gone(at)))
    }

    /// What a position looks like.
    pub fn picture(&self, at: &[u8]) -> Option<Picture> {
        let position = match &self.source {
            Source::Grid(game, rows, columns) => {
                grid::position(game, Grid::Drawing(&drawing(*rows, *columns, at).to_string()))
            }
            Source::Removal(game) => removal::position(game, &gone(at)),
        };
        position.ok()?.picture()
    }

    /// How the language writes a position, given how it writes the game.
    pub fn call(&self, name: &str, at: &[u8]) -> String {
        match &self.source {
            Source::Grid(_, rows, columns) => {
                format!("{name}(\"{}\")", drawing(*rows, *columns, at))
            }
            Source::Removal(_) if !at.contains(&GONE) => name.into(),
            Source::Removal(game) => {
                format!("remove_cells({name}, {})", game.cells().list(gone(at)))
            }
        }
    }
}

fn drawing(rows: usize, columns: usize, at: &[u8]) -> Drawing {
    Drawing { rows, columns, cells: at.iter().copied().map(char::from).collect() }
}

fn gone(at: &[u8]) -> Vec<usize> {
    (0..at.len()).filter(|&place| at[place] == GONE).collect()
}
