//! Positions as they are given: a board with some lines drawn, or chains and loops.

use super::layout::{Ends, GROUND, Layout};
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

/// A position of Dots and Boxes. Boxes that are already complete count for nobody.
#[derive(Clone, Debug, Eq)]
pub struct Coins {
    pub(super) layout: Arc<Layout>,
    pub(super) ends: Arc<[Ends]>,
    pub(super) is_cut: Vec<bool>,
}

impl Coins {
    fn new(layout: Layout) -> Coins {
        let ends: Arc<[Ends]> = layout.ends().into();
        Coins { is_cut: vec![false; ends.len()], ends, layout: layout.into() }
    }

    /// The board of so many boxes, with these `lines` drawn. A line such as `a1-b1` joins two dots, of which `a1` is
    /// the top left one. Lines are split by spaces or commas.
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

    /// The position with its rows and columns of boxes, if `part` is a board.
    pub fn board_of(part: &Part) -> Option<(&Coins, usize, usize)> {
        let coins = part.position::<Coins>()?;
        let Layout::Board(rows, columns) = *coins.layout else { return None };
        Some((coins, rows, columns))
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
        let list = |numbers: &[usize]| listed(numbers, ", ");
        let (name, arguments) = match &*self.layout {
            Layout::Board(rows, columns) => {
                let lines = Vec::from_iter(self.cut().map(|string| self.action(string)));
                let lines = (!lines.is_empty()).then(|| format!("\"{}\"", listed(&lines, " ")));
                ("dots_and_boxes", [Some(format!("{rows}, {columns}")), lines, None])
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
        write!(f, "{name}({})", Vec::from_iter(arguments.into_iter().flatten()).join(", "))
    }
}
