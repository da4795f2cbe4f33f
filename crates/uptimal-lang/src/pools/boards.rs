//! Every board of one size.

use crate::failure::{Result, fail, raising, refuse};
use crate::value::{Context, Function, List, Value};
use dashu_base::{BitTest, DivRem};
use smallvec::SmallVec;
use std::ops::Range;
use std::sync::Arc;
use uptimal::internal::{self, Alphabet, in_order, reserve};
use uptimal::{Form, Natural};

/// Leaving boards out takes a look at each, and a bit of memory for it.
const MAX_FILTERED: u64 = 1 << 32;

type Cells = SmallVec<[char; 32]>;

/// Which boards are wanted.
pub struct Choice {
    pub symbols: Option<Arc<str>>,
    pub up_to_symmetry: bool,
    pub connected: bool,
}

/// A board's number has one digit for each cell, with `a1` the lowest, so small shapes come first.
struct Boards {
    rows: usize,
    columns: usize,
    alphabet: Alphabet,
    /// A position of a built-in ruleset at this size, which is faster to redraw than to call for.
    blank: Option<Form>,
}

pub fn positions(
    context: Context,
    ruleset: Value,
    (rows, columns): (usize, usize),
    choice: Choice,
) -> Result<List> {
    internal::check_board_size(rows, columns)?;
    let boards = Boards::new(&context, &ruleset, (rows, columns), &choice)?;
    let total = Natural::from(boards.alphabet.symbols.len()).pow(rows * columns);
    let is_filtered = choice.up_to_symmetry || choice.connected || boards.alphabet.forbids;
    let kept = is_filtered.then(|| boards.filter(&total, &choice)).transpose()?;
    let board = move |number: &Natural| {
        let cells = boards.cells(number);
        raising(match boards.blank.as_ref().and_then(|blank| internal::redrawn(blank, &cells)) {
            Some(form) => form.map(Value::Game).map_err(Into::into),
            None => context.call(&ruleset, [drawing(&cells, columns)]),
        })
    };
    Ok(match kept {
        Some(kept) => List::lazy(kept.total, move |index| board(&kept.select(index).into())),
        None => List::vast(total, board),
    })
}

fn drawing(cells: &[char], columns: usize) -> Value {
    cells.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("|").into()
}

impl Boards {
    fn new(
        context: &Context,
        ruleset: &Value,
        (rows, columns): (usize, usize),
        choice: &Choice,
    ) -> Result<Boards> {
        if rows * columns == 0 {
            fail!("a board needs at least one row and one column");
        }
        let blank = matches!(ruleset, Value::Function(Function::Builtin(_)))
            .then(|| context.call(ruleset, [drawing(&vec!['.'; rows * columns], columns)]))
            .and_then(|blank| blank.ok()?.form().ok());
        let mut alphabet = match (blank.as_ref().and_then(internal::alphabet), &choice.symbols) {
            (Some(alphabet), _) => alphabet,
            (None, None) => {
                return Err(ruleset.is_not(
                    "a ruleset on a grid, such as domineering, or else a function of a drawing \
                     with its `symbols`",
                ));
            }
            (None, _) if choice.up_to_symmetry => {
                fail!("only the symmetries of built-in rulesets are known")
            }
            (None, _) => Alphabet::new([]),
        };
        if let Some(symbols) = &choice.symbols {
            alphabet.symbols = symbols.chars().collect();
            let distinct: rustc_hash::FxHashSet<char> = symbols.chars().collect();
            if distinct.is_empty()
                || distinct.len() < alphabet.symbols.len()
                || distinct.contains(&'|')
            {
                fail!("`symbols` must name each thing that a cell can hold once, as in \".#\"");
            }
            for symbol in distinct.into_iter().filter(|_| alphabet.forbids) {
                // An unknown symbol must not be taken for a board that the rules forbid.
                context.call(ruleset, [format!("{symbol}.").into()])?;
            }
        }
        Ok(Boards { rows, columns, alphabet, blank })
    }

    fn cells(&self, number: &Natural) -> Cells {
        let (symbols, count) = (&self.alphabet.symbols, self.rows * self.columns);
        if let [off, on] = symbols[..] {
            let (mut cells, word) = (Cells::from_elem(off, count), u64::try_from(number));
            // Choosing by an index is several times faster than by a branch that cannot be predicted.
            for (place, cell) in cells.iter_mut().enumerate() {
                let is_on = word.map_or_else(
                    |_| number.bit(place),
                    |word| place < 64 && word >> place & 1 == 1,
                );
                *cell = [off, on][usize::from(is_on)];
            }
            return cells;
        }
        let mut rest = number.clone();
        let digit = |_| {
            let digit;
            (rest, digit) = (&rest).div_rem(symbols.len());
            symbols[digit]
        };
        (0..count).map(digit).collect()
    }

    fn filter(&self, total: &Natural, choice: &Choice) -> Result<Kept> {
        let Some(total) = u64::try_from(total).ok().filter(|&total| total <= MAX_FILTERED) else {
            refuse!(
                "the boards of {} by {} are too many to sift: the limit is {MAX_FILTERED}",
                self.rows,
                self.columns
            );
        };
        let images = if choice.up_to_symmetry { self.images() } else { Vec::new() };
        let keeps = |number: u64| {
            let cells = self.cells(&number.into());
            let is_legal = || {
                self.blank
                    .as_ref()
                    .and_then(|blank| internal::redrawn(blank, &cells))
                    .is_none_or(|form| form.is_ok())
            };
            images.iter().all(|image| self.is_at_most_its_image(&cells, image))
                && (!choice.connected || self.is_connected(&cells))
                && (!self.alphabet.forbids || is_legal())
        };
        let word = |word: u64| {
            (64 * word..total.min(64 * word + 64))
                .filter(|&number| keeps(number))
                .map(|number| 1 << (number % 64))
                .sum()
        };
        reserve(total as usize / 4);
        let mut kept = Kept::default();
        in_order(
            0..total.div_ceil(64),
            &|words: Range<u64>| words.map(word).collect::<Vec<u64>>(),
            &mut |words| {
                words.into_iter().for_each(|word| kept.push(word));
                true
            },
        );
        Ok(kept)
    }

    /// For each symmetry but the identity, where each cell comes from.
    fn images(&self) -> Vec<Vec<usize>> {
        let (rows, columns) = (self.rows, self.columns);
        let count = match (self.alphabet.reflects, self.alphabet.transposes && rows == columns) {
            (false, _) => 1,
            (true, false) => 4,
            (true, true) => 8,
        };
        let source = |symmetry: u8, cell: usize| {
            let row = if symmetry & 1 == 0 { cell / columns } else { rows - 1 - cell / columns };
            let column =
                if symmetry & 2 == 0 { cell % columns } else { columns - 1 - cell % columns };
            if symmetry & 4 == 0 { row * columns + column } else { column * columns + row }
        };
        (1..count)
            .map(|symmetry| (0..rows * columns).map(|cell| source(symmetry, cell)).collect())
            .collect()
    }

    fn is_at_most_its_image(&self, cells: &[char], image: &[usize]) -> bool {
        let digit = |symbol: char| self.alphabet.symbols.iter().position(|&known| known == symbol);
        let mut pairs = cells.iter().zip(image).rev().map(|(&own, &source)| (own, cells[source]));
        pairs.find(|(own, other)| own != other).is_none_or(|(own, other)| digit(own) < digit(other))
    }

    /// Whether there are cells in play, and they are all joined edge to edge.
    fn is_connected(&self, cells: &[char]) -> bool {
        let mut open: SmallVec<[bool; 32]> =
            cells.iter().map(|cell| !self.alphabet.blanks.contains(cell)).collect();
        let mut pending: SmallVec<[usize; 64]> =
            open.iter().position(|&open| open).into_iter().collect();
        let has_cells = !pending.is_empty();
        while let Some(cell) = pending.pop() {
            if open.get_mut(cell).is_some_and(std::mem::take) {
                pending.extend([cell + self.columns, cell.wrapping_sub(self.columns)]);
                pending.extend((cell % self.columns > 0).then(|| cell - 1));
                pending.extend((cell % self.columns + 1 < self.columns).then_some(cell + 1));
            }
        }
        has_cells && !open.contains(&true)
    }
}

/// A set of numbers as words of bits, each with the count of the members before it.
#[derive(Default)]
struct Kept {
    words: Vec<(u64, u64)>,
    total: u64,
}

impl Kept {
    fn push(&mut self, word: u64) {
        self.words.push((word, self.total));
        self.total += u64::from(word.count_ones());
    }

    /// The member that has `index` members below it.
    fn select(&self, index: u64) -> u64 {
        let place = self.words.partition_point(|word| word.1 <= index) - 1;
        let (word, before) = self.words[place];
        let rest = (before..index).fold(word, |word, _| word & (word - 1));
        64 * place as u64 + u64::from(rest.trailing_zeros())
    }
}
