//! Positions as they are given: a board with some lines drawn, or chains and loops.

use super::strings::{Ends, GROUND};
use crate::part::{Award, Part, Scored, Visit};
use rustc_hash::FxHashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use uptimal_rules::Cell;
use uptimal_rules::action::{Action, GridMove, listed};
use uptimal_values::notation::literal::is_minus;
use uptimal_values::{Error, Player, Result};

/// The most strings in a position, or in a sum of them. So every margin fits 16 bits.
pub(super) const MAX_STRINGS: usize = 10_000;

pub(super) fn too_many_strings() -> Error {
    Error::TooLarge(format!(
        "this position is too large: the limit is {MAX_STRINGS} lines or strings"
    ))
}

/// How the coins lie.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// So many rows and columns of boxes.
    Board(usize, usize),
    /// Chains of these lengths, and loops of those.
    Chains(Vec<usize>, Vec<usize>),
}

impl Layout {
    /// How many coins there are.
    pub fn coins(&self) -> usize {
        match self {
            Layout::Board(rows, columns) => rows * columns,
            Layout::Chains(chains, loops) => chains.iter().chain(loops).sum(),
        }
    }

    /// The dots at the ends of a line. The lines across come first, row by row, and then those down.
    fn dots(&self, string: usize) -> Option<[Cell; 2]> {
        let &Layout::Board(rows, columns) = self else { return None };
        let (place, width, down) = match string.checked_sub((rows + 1) * columns) {
            None => (string, columns, 0),
            Some(place) => (place, columns + 1, 1),
        };
        let (row, column) = (place / width, place % width);
        Some([Cell { row, column }, Cell { row: row + down, column: column + 1 - down }])
    }

    fn ends(&self) -> Vec<Ends> {
        let mut ends = Vec::new();
        match self {
            &Layout::Board(rows, columns) => {
                let coin = |row: usize, column: usize| {
                    if row < rows && column < columns { row * columns + column } else { GROUND }
                };
                for string in 0..2 * rows * columns + rows + columns {
                    let [Cell { row, column }, to] = self.dots(string).expect("it is a board");
                    let before = match to.row == row {
                        true => coin(row.wrapping_sub(1), column),
                        false => coin(row, column.wrapping_sub(1)),
                    };
                    ends.push([before, coin(row, column)]);
                }
            }
            Layout::Chains(chains, loops) => {
                let mut first = 0;
                for (place, &length) in chains.iter().chain(loops).enumerate() {
                    let last = first + length - 1;
                    let is_chain = place < chains.len();
                    ends.extend(is_chain.then_some([GROUND, first]));
                    ends.extend((first..last).map(|coin| [coin, coin + 1]));
                    ends.push([last, if is_chain { GROUND } else { first }]);
                    first = last + 1;
                }
            }
        }
        ends
    }

    /// Where each coin goes in each reflection and turn of the board.
    pub(super) fn symmetries(&self) -> Vec<Vec<usize>> {
        let &Layout::Board(rows, columns) = self else { return Vec::new() };
        let image = |turn: usize, coin: usize| {
            let (row, column) = (coin / columns, coin % columns);
            let row = if turn & 1 == 0 { row } else { rows - 1 - row };
            let column = if turn & 2 == 0 { column } else { columns - 1 - column };
            if turn & 4 == 0 { row * columns + column } else { column * columns + row }
        };
        let turns = 1..if rows == columns { 8 } else { 4 };
        turns.map(|turn| (0..rows * columns).map(|coin| image(turn, coin)).collect()).collect()
    }
}

/// A position of Dots and Boxes. Boxes that are already complete count for nobody.
#[derive(Clone, Debug, Eq)]
pub struct Coins {
    layout: Arc<Layout>,
    pub(super) ends: Arc<[Ends]>,
    pub(super) is_cut: Vec<bool>,
}

impl Coins {
    fn new(layout: Layout) -> Coins {
        let ends: Arc<[Ends]> = layout.ends().into();
        Coins { is_cut: vec![false; ends.len()], ends, layout: layout.into() }
    }

    /// The board of so many boxes, with these `lines` drawn. A line such as `a1-b1` joins two dots, of which `a1` is the
    /// top left one. Lines are split by spaces or commas.
    pub fn board(rows: usize, columns: usize, lines: &str) -> Result<Coins> {
        if rows == 0 || columns == 0 {
            return Err(Error::invalid("a board needs at least one row and one column of boxes"));
        }
        if rows.max(columns) > MAX_STRINGS || 2 * rows * columns + rows + columns > MAX_STRINGS {
            return Err(too_many_strings());
        }
        let mut board = Coins::new(Layout::Board(rows, columns));
        let mut strings = FxHashMap::default();
        for string in (0..board.ends.len()).filter(|_| !lines.is_empty()) {
            let [a, b] = board.layout.dots(string).expect("it is a board");
            strings.extend([(format!("{a}{b}"), string), (format!("{b}{a}"), string)]);
        }
        let is_gap = |symbol: char| symbol.is_whitespace() || symbol == ',';
        for given in lines.split(is_gap).filter(|word| !word.is_empty()) {
            let Some(&string) = strings.get(&given.to_lowercase().replace(is_minus, "")) else {
                let last = Cell { row: rows, column: columns };
                return Err(Error::Invalid(format!(
                    "`{}` is no line of this board: a line such as a1-b1 joins two neighbouring dots, from a1 at the \
                     top left to {last}",
                    String::from_iter(given.chars().take(20)).escape_debug()
                )));
            };
            board.is_cut[string] = true;
        }
        Ok(board)
    }

    /// Chains and loops of these lengths. A chain is tied to the ground at both ends. The strings are numbered from 1,
    /// along each chain and then round each loop, and those with the numbers `cut` are gone.
    pub fn chains(chains: &[usize], loops: &[usize], cut: &[usize]) -> Result<Coins> {
        if chains.contains(&0) {
            return Err(Error::invalid("a chain needs at least 1 box"));
        }
        if let Some(length) = loops.iter().find(|&&length| length < 4 || length % 2 == 1) {
            return Err(Error::Invalid(format!(
                "a loop has an even number of boxes, from 4 up, and not {length}"
            )));
        }
        if chains.iter().chain(loops).fold(chains.len(), |sum, &it| sum.saturating_add(it))
            > MAX_STRINGS
        {
            return Err(too_many_strings());
        }
        let mut coins = Coins::new(Layout::Chains(chains.into(), loops.into()));
        let count = coins.ends.len();
        for &number in cut {
            *coins.is_cut.get_mut(number.wrapping_sub(1)).ok_or_else(|| {
                Error::Invalid(format!(
                    "there is no line {number}: they are numbered from 1 to {count}"
                ))
            })? = true;
        }
        Ok(coins)
    }

    /// How its coins lie.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The dots at the ends of each line that is drawn, if it is a board.
    pub fn lines(&self) -> Vec<[Cell; 2]> {
        self.cut().filter_map(|string| self.layout.dots(string)).collect()
    }

    /// How many strings each coin still has.
    pub fn degrees(&self) -> Vec<u8> {
        let mut degrees = vec![0; self.layout.coins()];
        let ends = self.uncut().flat_map(|string| self.ends[string]);
        ends.filter(|&end| end != GROUND).for_each(|coin| degrees[coin] += 1);
        degrees
    }

    fn cut(&self) -> impl Iterator<Item = usize> {
        (0..self.ends.len()).filter(|&string| self.is_cut[string])
    }

    pub(super) fn uncut(&self) -> impl Iterator<Item = usize> {
        (0..self.ends.len()).filter(|&string| !self.is_cut[string])
    }

    pub(super) fn action(&self, string: usize) -> Action {
        match self.layout.dots(string) {
            Some([a, b]) => Action::OnGrid(GridMove::Cover(a, b)),
            None => Action::Described(format!("cut {}", string + 1)),
        }
    }

    /// The call that makes it, where a board is of the game `name`.
    pub fn call(&self, name: &str) -> String {
        let list = |numbers: &[usize]| listed(numbers, ", ");
        let (name, arguments) = match &*self.layout {
            Layout::Board(rows, columns) => {
                let lines = Vec::from_iter(self.cut().map(|string| self.action(string)));
                let lines = (!lines.is_empty()).then(|| format!("\"{}\"", listed(&lines, " ")));
                (name, [Some(format!("{rows}, {columns}")), lines, None])
            }
            Layout::Chains(chains, loops) => {
                let cut = Vec::from_iter(self.cut().map(|string| string + 1));
                let named = |name, all: &[usize]| {
                    (!all.is_empty()).then(|| format!("{name} = [{}]", list(all)))
                };
                (
                    "chains",
                    [
                        (!chains.is_empty()).then(|| list(chains)),
                        named("loops", loops),
                        named("cut", &cut),
                    ],
                )
            }
        };
        format!("{name}({})", Vec::from_iter(arguments.into_iter().flatten()).join(", "))
    }
}

impl Scored for Coins {
    fn moves(&self, _: Player, visit: Visit) {
        let degrees = self.degrees();
        for string in self.uncut() {
            let freed = self.ends[string].into_iter().filter(|&end| degrees.get(end) == Some(&1));
            let (points, mut after) = (freed.count() as i64, self.clone());
            after.is_cut[string] = true;
            visit(
                &|| self.action(string),
                Award { points, again: points > 0 },
                [Part::new(after)].into(),
            );
        }
    }

    fn size(&self) -> u64 {
        self.uncut().count() as u64
    }
}

impl PartialEq for Coins {
    fn eq(&self, other: &Coins) -> bool {
        (&self.is_cut, &self.layout) == (&other.is_cut, &other.layout)
    }
}

impl Hash for Coins {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.is_cut, &self.layout).hash(state);
    }
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.call("dots_and_boxes"))
    }
}
