//! The cells of a board, and play that keeps to some of them.

use crate::declare::{FromValue, function};
use crate::failure::Result;
use crate::value::{Topic, Value};
use std::collections::BTreeSet;
use std::sync::Arc;
use uptimal::internal::{Picture, Square, Tiling, cell_name, picture};
use uptimal::{Evaluator, Form, Player, Ruleset};

pub fn topic() -> Topic {
    let functions = vec![
        function("cells(board)", |board: Board| {
            board.names(
                (0..board.squares.len()).filter(|&cell| board.squares[cell] != Square::Blocked),
            )
        })
        .about("The names of the cells that are not blocked, row by row.")
        .example("cells(domineering(\".#|..\"))", "[\"a1\", \"a2\", \"b2\"]"),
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

struct Board {
    form: Form,
    columns: usize,
    squares: Vec<Square>,
}

impl FromValue for Board {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Board> {
        let form = value.form()?;
        match picture(&form) {
            Some(Picture::Grid { columns, squares, tiling: Tiling::Lettered }) => {
                Ok(Board { form, columns, squares })
            }
            _ => Err(value.is_not("one position on a grid of squares")),
        }
    }
}

impl Board {
    fn names(&self, cells: impl IntoIterator<Item = usize>) -> Vec<String> {
        cells.into_iter().map(|cell| cell_name(cell / self.columns, cell % self.columns)).collect()
    }

    fn regions(&self) -> Vec<Vec<String>> {
        let mut open: BTreeSet<usize> =
            (0..self.squares.len()).filter(|&cell| self.squares[cell] == Square::Empty).collect();
        let mut regions = Vec::new();
        while let Some(&first) = open.first() {
            let (mut region, mut pending) = (BTreeSet::new(), vec![first]);
            while let Some(cell) = pending.pop() {
                if open.remove(&cell) {
                    region.insert(cell);
                    let in_row = [cell.wrapping_sub(1), cell + 1]
                        .into_iter()
                        .filter(|near| near / self.columns == cell / self.columns);
                    pending.extend(
                        in_row.chain([cell.wrapping_sub(self.columns), cell + self.columns]),
                    );
                }
            }
            regions.push(self.names(region));
        }
        regions
    }
}

fn confined(board: Board, cells: Vec<Arc<str>>) -> Result<Form> {
    let mut barred: BTreeSet<String> = board.names(0..board.squares.len()).into_iter().collect();
    if let Some(stranger) = cells.iter().find(|cell| !barred.contains(&***cell)) {
        return Err(
            Value::from(&**stranger).is_not("the name of a cell of this board, such as \"a1\"")
        );
    }
    for cell in &cells {
        barred.remove(&**cell);
    }
    Ok(Evaluator::boxed(Confined { cells, barred }).form(board.form))
}

struct Confined {
    cells: Vec<Arc<str>>,
    barred: BTreeSet<String>,
}

impl Ruleset for Confined {
    type Position = Form;
    type Move = String;

    fn moves(&self, at: &Form, by: Player, mut visit: impl FnMut(String, Form)) {
        for allowed in at
            .moves(by)
            .iter()
            .filter(|made| !made.label().split(['-', ' ']).any(|word| self.barred.contains(word)))
        {
            visit(allowed.label().into(), allowed.result());
        }
    }

    fn facets(&self) -> uptimal::Facets<'_, Form> {
        uptimal::Facets::none().presentation(self)
    }

    fn name(&self, at: &Form) -> String {
        format!("confined({at}, {:?})", self.cells)
    }
}

impl uptimal::Presentation<Form> for Confined {
    fn picture(&self, at: &Form) -> Option<Picture> {
        picture(at)
    }
}
