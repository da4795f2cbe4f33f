//! What a census found.

use super::case::{Stopped, method};
use crate::failure::Result;
use crate::reports::as_given;
use crate::value::{Document, List, Object, Record, Table, Value, order};
use uptimal::internal::Extent;

/// With more quantities than this the table is too wide to read, and has a row for each cell instead.
const MAX_COLUMNS: usize = 12;
pub const ONE_SIDED: &str =
    "The pairs are unordered: unless the operation is commutative, add ordered = true.";

/// The smallest pair of a cell with one result, and how many have that result.
pub struct Example {
    pub pair: Value,
    pub rank: (Extent, u64),
    pub result: Value,
    pub count: u64,
}

pub struct Cell {
    /// The places of the parts' quantities among [`Census::classes`].
    pub classes: [usize; 2],
    /// In rising order.
    pub results: Vec<Value>,
    adds: u64,
    /// Smallest first.
    examples: Vec<Example>,
}

impl Cell {
    pub fn new(classes: [usize; 2], adds: u64, examples: Vec<Example>) -> Result<Cell> {
        let results: Vec<Value> = examples.iter().map(|example| example.result.clone()).collect();
        let results = order::sorted_places(&results)?
            .into_iter()
            .map(|place| results[place].clone())
            .collect();
        Ok(Cell { classes, results, adds, examples })
    }

    pub fn is_settled(&self) -> bool {
        self.examples.len() == 1
    }

    fn disagreement(&self) -> Option<Value> {
        Some([self.examples[0].pair.clone(), self.examples.get(1)?.pair.clone()].into())
    }

    fn pairs(&self) -> u64 {
        self.examples.iter().map(|example| example.count).sum()
    }
}

pub struct Census {
    pub pairs: u64,
    pub ordered: bool,
    /// Whether the user's own operation was tried in just one order, which may not stand for the other.
    pub is_one_sided: bool,
    /// Whether the quantities are of a kind that can be added.
    pub can_add: bool,
    pub is_played_out: bool,
    pub classes: Vec<Value>,
    pub cells: Vec<Cell>,
    pub stopped: Stopped,
    pub first_stopped: Option<Value>,
}

impl Census {
    fn unsettled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| !cell.is_settled())
    }

    fn settled(&self) -> usize {
        self.cells.len() - self.unsettled().count()
    }

    fn adds(&self) -> Option<u64> {
        self.can_add.then(|| self.cells.iter().map(|cell| cell.adds).sum())
    }

    pub fn cell(&self, row: usize, column: usize) -> Option<&Cell> {
        let classes = if self.ordered || self.is_one_sided {
            [row, column]
        } else {
            [row.min(column), row.max(column)]
        };
        self.cells
            .binary_search_by_key(&classes, |cell| cell.classes)
            .ok()
            .map(|place| &self.cells[place])
    }

    pub fn headline(&self) -> String {
        let adds = self.adds().map_or(String::new(), |adds| {
            format!(" The quantity adds in {}.", counted(adds, "pair", "pairs"))
        });
        let (pairs, cells) = (
            counted(self.pairs - self.stopped.count, "pair falls", "pairs fall"),
            counted(self.cells.len() as u64, "cell", "cells"),
        );
        format!(
            "{pairs} into {cells}, of which {} settled.{adds}",
            counted(self.settled() as u64, "is", "are")
        )
    }

    fn row(&self, cell: &Cell, show: fn(&Value) -> Value) -> Record {
        let [first, second] = cell.classes.map(|class| self.classes[class].clone());
        let mut fields = vec![("first", first), ("second", second), ("pairs", cell.pairs().into())];
        fields.extend(self.can_add.then(|| ("adds", cell.adds.into())));
        fields.extend([
            ("settled", cell.is_settled().into()),
            ("results", cell.results.clone().into()),
            ("counterexample", Value::or_none(cell.disagreement().as_ref().map(show))),
        ]);
        Record(fields)
    }

    fn fields_shown(&self, show: fn(&Value) -> Value) -> Vec<(&'static str, Value)> {
        let smallest =
            self.unsettled().min_by_key(|cell| (cell.examples[1].rank.0, cell.examples[0].rank));
        let mut fields = vec![
            ("pairs", self.pairs.into()),
            ("cells", self.cells.len().into()),
            ("settled", self.settled().into()),
        ];
        fields.extend(self.adds().map(|adds| ("adds", adds.into())));
        fields.extend([
            ("stopped", self.stopped.count.into()),
            (
                "counterexample",
                Value::or_none(smallest.and_then(Cell::disagreement).as_ref().map(show)),
            ),
            (
                "table",
                Value::List(self.cells.iter().map(|cell| self.row(cell, show).into()).collect()),
            ),
            ("played_out", self.is_played_out.into()),
        ]);
        fields
    }

    /// One row and one column for each quantity, under a row of headings.
    pub fn square(&self) -> Table {
        let row = |row: usize| {
            let entry = |column| {
                self.cell(row, column)
                    .map_or("".into(), |cell| Results(cell.results.clone()).into())
            };
            Value::List(
                [self.classes[row].clone()]
                    .into_iter()
                    .chain((0..self.classes.len()).map(entry))
                    .collect(),
            )
        };
        let headings = Value::List(["".into()].into_iter().chain(self.classes.clone()).collect());
        Table {
            columns: Vec::new(),
            rows: [headings].into_iter().chain((0..self.classes.len()).map(row)).collect(),
        }
    }

    fn listed(&self) -> Table {
        let row = |cell: &Cell| {
            let [first, second] = cell.classes.map(|class| self.classes[class].clone());
            Value::from(vec![
                first,
                second,
                cell.pairs().into(),
                Results(cell.results.clone()).into(),
            ])
        };
        Table::new(
            &["first", "second", "pairs", "results"],
            self.cells.iter().map(row).collect::<List>(),
        )
    }

    fn disagreements(&self) -> Table {
        let row = |cell: &Cell| {
            let examples = cell.examples[..2]
                .iter()
                .flat_map(|example| [as_given(&example.pair), example.result.clone()]);
            Value::List(
                cell.classes
                    .iter()
                    .map(|&class| self.classes[class].clone())
                    .chain(examples)
                    .collect(),
            )
        };
        Table::new(
            &["first", "second", "pair", "gives", "but", "gives"],
            self.unsettled().map(row).collect::<List>(),
        )
    }
}

impl Object for Census {
    fn kind(&self) -> &'static str {
        "census"
    }

    fn show(&self) -> Result<Document> {
        let mut document =
            Document::default().line(self.headline()).line(method(self.is_played_out));
        if self.is_one_sided {
            document = document.line(ONE_SIDED);
        }
        document = self.stopped.show(document, |_| Value::or_none(self.first_stopped.clone()));
        if !self.cells.is_empty() {
            document = document.table(if self.classes.len() <= MAX_COLUMNS {
                self.square()
            } else {
                self.listed()
            });
        }
        Ok(match self.unsettled().next() {
            Some(_) => document
                .line("The smallest two pairs that disagree, in each unsettled cell:")
                .table(self.disagreements()),
            None => {
                document.line("No two pairs disagree. That is a check of this pool, not a proof.")
            }
        })
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        self.fields_shown(Value::clone)
    }

    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        self.fields_shown(as_given)
    }

    /// A last row, with no cell, counts the pairs that were stopped.
    fn table(&self) -> Option<Table> {
        let mut columns =
            vec!["first", "second", "pairs", "adds", "settled", "results", "counterexample"];
        columns.retain(|&column| self.can_add || column != "adds");
        let row = |cell| {
            Value::List(
                self.row(cell, as_given).fields().into_iter().map(|field| field.1).collect(),
            )
        };
        let stopped = (self.stopped.count > 0).then(|| {
            let entry = |column: &&str| match *column {
                "pairs" => self.stopped.count.into(),
                "results" => "stopped by a limit".into(),
                _ => "".into(),
            };
            Value::List(columns.iter().map(entry).collect())
        });
        Some(Table::new(&columns, self.cells.iter().map(row).chain(stopped).collect::<List>()))
    }
}

/// The results of one cell, with commas between them.
struct Results(Vec<Value>);

impl Object for Results {
    fn kind(&self) -> &'static str {
        "results"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().values(self.0.clone(), ""))
    }
}

fn counted(count: u64, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}
