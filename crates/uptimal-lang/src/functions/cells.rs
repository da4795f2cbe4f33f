//! The cells of a board, and play that keeps to some of them.

use super::removal_games;
use crate::declare::{FromValue, function};
use crate::failure::Result;
use crate::value::{Topic, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;
use std::sync::Arc;
use uptimal::grid::Cell;
use uptimal::picture::{Picture, Square, Tiling};
use uptimal::{Action, Evaluator, Facets, Form, Player, Presentation, Ruleset};
use uptimal_rules::boards::layout::regions_of;

pub fn topic() -> Topic {
    let functions = vec![
        function("cells(board)", |InPlay(cells): InPlay| cells)
            .about("The names of the cells that are not blocked, row by row, or those left in a removal game.")
            .example("cells(domineering(\".#|..\"))", "[\"a1\", \"a2\", \"b2\"]")
            .example("cells(moves(node_kayles(path(4)), left)[0].result)", "[2, 3]"),
        function("regions(board)", |board: Board| board.regions())
            .about("The empty cells, in groups that are joined edge to edge.")
            .example("regions(nogo(\"..x.\"))", "[[\"a1\", \"b1\"], [\"d1\"]]"),
        function("confined(board, cells)", confined)
            .about(
                "The game with only those moves whose names keep to these cells. The rest of the \
                 board stays as it is, and still counts for the rules.",
            )
            .example("confined(nogo(\".x.\"), [\"a1\"])", "1"),
    ];
    Topic { title: "Cells and regions", functions }
}

/// The cells of a position that are still in play.
struct InPlay(Vec<Value>);

impl FromValue for InPlay {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<InPlay> {
        if let Some(cells) = removal_games::cells_left(value) {
            return cells.map(InPlay);
        }
        let board = Board::from_value(value)?;
        let in_play = board.cells().filter(|(_, square)| **square != Square::Blocked);
        Ok(InPlay(in_play.map(|(cell, _)| cell.to_string().into()).collect()))
    }
}

struct Board {
    form: Form,
    columns: usize,
    squares: Vec<Square>,
}

impl FromValue for Board {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Board> {
        let form = value.form()?;
        match form.picture() {
            Some(Picture::Grid { columns, squares, tiling: Tiling::Lettered }) => {
                Ok(Board { form, columns, squares })
            }
            _ => Err(value.is_not("one position on a grid of squares")),
        }
    }
}

impl Board {
    /// Every cell with what it holds, row by row.
    fn cells(&self) -> impl Iterator<Item = (Cell, &Square)> {
        let cell = |place: usize| Cell { row: place / self.columns, column: place % self.columns };
        (0..self.squares.len()).map(cell).zip(&self.squares)
    }

    /// In the order of their first cells, and each row by row.
    fn regions(&self) -> Vec<Vec<String>> {
        let is_empty: Vec<bool> =
            self.squares.iter().map(|square| *square == Square::Empty).collect();
        let mut regions: BTreeSet<BTreeSet<Cell>> = BTreeSet::new();
        regions_of(&is_empty, self.columns, &mut |cells| {
            regions.insert(cells.collect());
        });
        regions.iter().map(|region| region.iter().map(Cell::to_string).collect()).collect()
    }
}

/// A cell's name, which may be given as `[row, column]`, as the cells of a removal game are.
struct CellName(Arc<str>);

impl FromValue for CellName {
    const KIND: &'static str = Arc::<str>::KIND;

    fn from_value(value: &Value) -> Result<CellName> {
        Ok(CellName(match value {
            Value::List(_)
                if let Ok(&[row, column]) = Vec::<usize>::from_value(value).as_deref()
                    && row.max(column) <= u32::MAX as usize =>
            {
                Cell { row, column }.to_string().into()
            }
            _ => Arc::from_value(value)?,
        }))
    }
}

fn confined(board: Board, names: Vec<CellName>) -> Result<Form> {
    let names: Vec<Arc<str>> = names.into_iter().map(|name| name.0).collect();
    let cells: FxHashMap<String, Cell> =
        board.cells().map(|(cell, _)| (cell.to_string(), cell)).collect();
    let named = |name: &Arc<str>| {
        cells.get(&**name).copied().ok_or_else(|| {
            Value::from(&**name).is_not("the name of a cell of this board, such as \"a1\"")
        })
    };
    let allowed = names.iter().map(named).collect::<Result<_>>()?;
    Ok(Evaluator::boxed(Confined { names, allowed }).form(board.form))
}

/// The rules of any position on a grid, less the moves that name a cell which is not allowed.
struct Confined {
    /// The allowed cells as they were given.
    names: Vec<Arc<str>>,
    allowed: FxHashSet<Cell>,
}

impl Ruleset for Confined {
    type Position = Form;
    type Move = Action;

    fn moves(&self, at: &Form, by: Player, mut visit: impl FnMut(Action, Form)) {
        for made in at.moves(by).iter() {
            if made.action().cells().iter().all(|cell| self.allowed.contains(cell)) {
                visit(made.action().clone(), made.result());
            }
        }
    }

    fn facets(&self) -> Facets<'_, Form> {
        Facets::none().presentation(self)
    }

    fn name(&self, at: &Form) -> String {
        format!("confined({at}, {:?})", self.names)
    }
}

impl Presentation<Form> for Confined {
    fn picture(&self, at: &Form) -> Option<Picture> {
        at.picture()
    }
}
