//! The report of a census.

use super::wording::{method, with_stopped};
use crate::failure::Result;
use crate::reports::as_given;
use crate::value::{Document, Key, List, Object, Record, Table, Value, order};
use std::hash::{Hash, Hasher};
use uptimal::census::{Census, Group, Pairing};

/// With more quantities than this the table is too wide to read, and has a row for each cell instead.
const MAX_COLUMNS: usize = 12;
pub const ONE_SIDED: &str =
    "The pairs are unordered: unless the operation is commutative, add ordered = true.";

/// A value that is equal to another when the two are `==`.
#[derive(Clone)]
pub struct Quantity {
    pub key: Key,
    pub value: Value,
}

impl Quantity {
    pub fn new(value: Value) -> Result<Quantity> {
        Ok(Quantity { key: Key::by_value(&value)?, value })
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Quantity) -> bool {
        self.key == other.key
    }
}

impl Eq for Quantity {}

impl Hash for Quantity {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

pub struct CensusReport {
    pub census: Census<Value, Quantity>,
    /// For each cell, its results in rising order.
    results: Vec<Vec<Value>>,
    /// For each cell, in how many pairs the quantity adds, if it is of a kind that can be added.
    adds: Option<Vec<u64>>,
    pub is_played_out: bool,
}

impl CensusReport {
    pub fn new(
        census: Census<Value, Quantity>,
        adds: Option<Vec<u64>>,
        is_played_out: bool,
    ) -> Result<CensusReport> {
        let sorted = |groups: &[Group<Value, Quantity>]| {
            let results: Vec<Value> =
                groups.iter().map(|group| group.result.value.clone()).collect();
            Ok(order::sorted_places(&results)?
                .into_iter()
                .map(|place| results[place].clone())
                .collect())
        };
        let results =
            census.cells.iter().map(|cell| sorted(&cell.groups)).collect::<Result<_>>()?;
        Ok(CensusReport { census, results, adds, is_played_out })
    }

    /// Whether the user's own operation was tried in just one order, which may not stand for the other.
    pub fn is_one_sided(&self) -> bool {
        self.census.pairing == Pairing::Forward
    }

    fn settled(&self) -> usize {
        self.census.cells.len() - self.census.unsettled().count()
    }

    fn adds(&self) -> Option<u64> {
        Some(self.adds.as_ref()?.iter().sum())
    }

    fn quantity(&self, place: usize) -> Value {
        self.census.quantities[place].value.clone()
    }

    /// The place among the cells of the one that the square table shows here.
    pub fn cell_at(&self, row: usize, column: usize) -> Option<usize> {
        let is_mirrored = self.census.pairing == Pairing::Commutative && row > column;
        let parts = if is_mirrored { [column, row] } else { [row, column] };
        self.census.cells.binary_search_by_key(&parts, |cell| cell.parts).ok()
    }

    pub fn headline(&self) -> String {
        let adds = self.adds().map_or(String::new(), |adds| {
            format!(" The quantity adds in {}.", counted(adds, "pair", "pairs"))
        });
        let (pairs, cells) = (
            counted(self.census.pairs - self.census.stopped.count, "pair falls", "pairs fall"),
            counted(self.census.cells.len() as u64, "cell", "cells"),
        );
        format!(
            "{pairs} into {cells}, of which {} settled.{adds}",
            counted(self.settled() as u64, "is", "are")
        )
    }

    /// A record for each cell.
    fn rows(&self, show: fn(&Value) -> Value) -> impl Iterator<Item = Record> {
        self.census.cells.iter().enumerate().map(move |(place, cell)| {
            let [first, second] = cell.parts.map(|place| self.quantity(place));
            let disagreement = cell.groups.first_chunk().map(<[_; 2]>::each_ref);
            let mut fields =
                vec![("first", first), ("second", second), ("pairs", cell.pairs().into())];
            fields.extend(self.adds.as_ref().map(|adds| ("adds", adds[place].into())));
            fields.extend([
                ("settled", cell.is_settled().into()),
                ("results", self.results[place].clone().into()),
                ("counterexample", counterexample(disagreement, show)),
            ]);
            Record(fields)
        })
    }

    fn fields_shown(&self, show: fn(&Value) -> Value) -> Vec<(&'static str, Value)> {
        let mut fields = vec![
            ("pairs", self.census.pairs.into()),
            ("cells", self.census.cells.len().into()),
            ("settled", self.settled().into()),
        ];
        fields.extend(self.adds().map(|adds| ("adds", adds.into())));
        fields.extend([
            ("stopped", self.census.stopped.count.into()),
            ("counterexample", counterexample(self.census.counterexample(), show)),
            ("table", Value::List(self.rows(show).map(Value::from).collect())),
            ("played_out", self.is_played_out.into()),
        ]);
        fields
    }

    /// One row and one column for each quantity, under a row of headings.
    pub fn square(&self) -> Table {
        let places = || 0..self.census.quantities.len();
        let row = |row: usize| {
            let entry =
                |column| self.cell_at(row, column).map_or("".into(), |cell| self.results_of(cell));
            Value::List([self.quantity(row)].into_iter().chain(places().map(entry)).collect())
        };
        let quantities = places().map(|place| self.quantity(place));
        let headings = Value::List(["".into()].into_iter().chain(quantities).collect());
        Table::named(Vec::new(), [headings].into_iter().chain(places().map(row)).collect())
    }

    fn results_of(&self, cell: usize) -> Value {
        Results(self.results[cell].clone()).into()
    }

    fn listed(&self) -> Table {
        let rows = self.census.cells.iter().enumerate().map(|(place, cell)| {
            let [first, second] = cell.parts.map(|place| self.quantity(place));
            Value::from(vec![first, second, cell.pairs().into(), self.results_of(place)])
        });
        Table::new(&["first", "second", "pairs", "results"], rows.collect::<List>())
    }

    fn disagreements(&self) -> Table {
        let rows = self.census.unsettled().map(|cell| {
            let examples = cell.groups[..2].iter().flat_map(|group| {
                [as_given(&group.smallest.clone().into()), group.result.value.clone()]
            });
            Value::List(
                cell.parts.iter().map(|&place| self.quantity(place)).chain(examples).collect(),
            )
        });
        Table::new(&["first", "second", "pair", "gives", "but", "gives"], rows.collect::<List>())
    }
}

/// The smallest pair of each of two groups, or `none`.
fn counterexample(
    groups: Option<[&Group<Value, Quantity>; 2]>,
    show: fn(&Value) -> Value,
) -> Value {
    Value::or_none(groups.map(|groups| show(&groups.map(|group| group.smallest.clone()).into())))
}

impl Object for CensusReport {
    fn kind(&self) -> &'static str {
        "census"
    }

    fn show(&self) -> Result<Document> {
        let mut document =
            Document::default().line(self.headline()).line(method(self.is_played_out));
        if self.is_one_sided() {
            document = document.line(ONE_SIDED);
        }
        document = with_stopped(document, &self.census.stopped, |_| {
            Value::or_none(self.census.first_stopped.clone())
        });
        if !self.census.cells.is_empty() {
            document = document.table(if self.census.quantities.len() <= MAX_COLUMNS {
                self.square()
            } else {
                self.listed()
            });
        }
        Ok(match self.census.unsettled().next() {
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
        columns.retain(|&column| self.adds.is_some() || column != "adds");
        let row =
            |record: Record| Value::List(record.0.iter().map(|field| field.1.clone()).collect());
        let stopped = (self.census.stopped.count > 0).then(|| {
            let entry = |column: &&str| match *column {
                "pairs" => self.census.stopped.count.into(),
                "results" => "stopped by a limit".into(),
                _ => "".into(),
            };
            Value::List(columns.iter().map(entry).collect())
        });
        Some(Table::new(&columns, self.rows(as_given).map(row).chain(stopped).collect::<List>()))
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
