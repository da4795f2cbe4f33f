//! Every board of one size, as a list that is made board by board however long it is.
//!
//! ```
//! use uptimal::{pools::Boards, rulesets::domineering};
//!
//! let shapes = Boards::like(&domineering((3, 3))?)?.connected().up_to_symmetry().list()?;
//! let hottest = shapes.iter().map(|board| board.value().temperature()).max();
//! assert_eq!(hottest.unwrap().to_string(), "3/2");
//! # Ok::<(), uptimal::Error>(())
//! ```

use crate::form::Form;
use dashu_base::DivRem;
use smallvec::SmallVec;
use std::ops::Range;
use uptimal_rules::boards::layout::regions_of;
use uptimal_rules::boards::text::check_size;
use uptimal_rules::picture::{Alphabet, Picture};
use uptimal_rules::ruleset::Position;
use uptimal_values::threads::in_order;
use uptimal_values::{Error, Natural, Result, limits};

/// Leaving boards out takes a look at each, and a bit of memory for it.
const MAX_FILTERED: u64 = 1 << 32;

type Cells = SmallVec<[char; 32]>;

/// Which boards are wanted. A board's number has one digit for each cell, with `a1` the lowest, so small shapes come
/// first.
#[derive(Clone)]
pub struct Boards {
    rows: usize,
    columns: usize,
    alphabet: Alphabet,
    /// A position of the ruleset at this size, which is redrawn.
    like: Option<Position>,
    up_to_symmetry: bool,
    connected: bool,
}

impl Boards {
    /// Every legal board of the same game and size as `board`, with the same state beside its cells.
    pub fn like(board: &Form) -> Result<Boards> {
        let position = board.as_position();
        let (Some(alphabet), Some(Picture::Grid { columns, squares, .. })) =
            (position.and_then(Position::alphabet), board.picture())
        else {
            return Err(Error::invalid(format!(
                "{} is not one position on a grid",
                board.abridged(60)
            )));
        };
        let drawings = Boards::drawings(squares.len() / columns.max(1), columns)?;
        Ok(Boards { alphabet, like: position.cloned(), ..drawings })
    }

    /// Every drawing of this size, for no particular game. A cell is `#` or `.`, unless [`Boards::symbols`] says more.
    pub fn drawings(rows: usize, columns: usize) -> Result<Boards> {
        check_size(rows, columns)?;
        if rows * columns == 0 {
            return Err(Error::invalid("a board needs at least one row and one column"));
        }
        let alphabet = Alphabet::new(['#', '.']);
        Ok(Boards { rows, columns, alphabet, like: None, up_to_symmetry: false, connected: false })
    }

    /// Those whose cells hold only these `symbols`.
    pub fn symbols(mut self, symbols: &str) -> Result<Boards> {
        let symbols: Vec<char> = symbols.chars().collect();
        let distinct: rustc_hash::FxHashSet<char> = symbols.iter().copied().collect();
        if distinct.is_empty() || distinct.len() < symbols.len() || distinct.contains(&'|') {
            return Err(Error::invalid(
                "`symbols` must name each thing that a cell can hold once, as in \".#\"",
            ));
        }
        // An unknown symbol must not be taken for a board that the rules forbid, so the game is asked to name it.
        let is_known = |symbol: &char| {
            self.alphabet.symbols.contains(symbol) || self.alphabet.blanks.contains(symbol)
        };
        for &symbol in symbols
            .iter()
            .filter(|symbol| !is_known(symbol) && !is_known(&symbol.to_ascii_lowercase()))
        {
            self.form(&vec![symbol; self.rows * self.columns]).transpose()?;
        }
        self.alphabet.symbols = symbols;
        Ok(self)
    }

    /// One of each set of boards that reflections and turns make into the same game.
    pub fn up_to_symmetry(self) -> Boards {
        Boards { up_to_symmetry: true, ..self }
    }

    /// Those whose cells in play are joined edge to edge.
    pub fn connected(self) -> Boards {
        Boards { connected: true, ..self }
    }

    /// The list of them. If any are left out, this looks at every board, on all cores, and the limit is 2^32.
    pub fn list(self) -> Result<BoardList> {
        let total = Natural::from(self.alphabet.symbols.len()).pow(self.rows * self.columns);
        let is_filtered = self.up_to_symmetry || self.connected || self.alphabet.forbids;
        let kept = is_filtered.then(|| self.filter(&total)).transpose()?;
        Ok(BoardList {
            len: kept.as_ref().map_or(total, |kept| kept.total.into()),
            boards: self,
            kept,
        })
    }

    fn form(&self, cells: &[char]) -> Option<Result<Form>> {
        Some(self.like.as_ref()?.redrawn(cells)?.map(Form::from))
    }

    /// Fills `cells`, which is empty, with the board that has this `number`. They are too large to return cheaply.
    fn draw(&self, number: &Natural, cells: &mut Cells) {
        let (symbols, count) = (&self.alphabet.symbols, self.rows * self.columns);
        if let (&[off, on], Ok(word), ..=64) = (&symbols[..], u64::try_from(number), count) {
            // Choosing by an index is several times faster than by a branch that cannot be predicted.
            return cells.extend((0..count).map(|cell| [off, on][(word >> cell) as usize & 1]));
        }
        let mut rest = number.clone();
        cells.extend((0..count).map(|_| {
            let digit;
            (rest, digit) = (&rest).div_rem(symbols.len());
            symbols[digit]
        }));
    }

    fn filter(&self, total: &Natural) -> Result<Kept> {
        let Some(total) = u64::try_from(total).ok().filter(|&total| total <= MAX_FILTERED) else {
            return Err(Error::TooLarge(format!(
                "the boards of {} by {} are too many to sift: the limit is {MAX_FILTERED}",
                self.rows, self.columns
            )));
        };
        let images = if self.up_to_symmetry { self.images() } else { Vec::new() };
        let keeps = |number: u64| {
            let mut cells = Cells::new();
            self.draw(&number.into(), &mut cells);
            let is_legal = || self.form(&cells).is_none_or(|form| form.is_ok());
            images.iter().all(|image| self.is_at_most_its_image(&cells, image))
                && (!self.connected || self.is_connected(&cells))
                && (!self.alphabet.forbids || is_legal())
        };
        let word = |word: u64| {
            (64 * word..total.min(64 * word + 64))
                .filter(|&number| keeps(number))
                .map(|number| 1 << (number % 64))
                .sum()
        };
        limits::reserve(total as usize / 4);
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
        let in_play: SmallVec<[bool; 32]> =
            cells.iter().map(|cell| !self.alphabet.blanks.contains(cell)).collect();
        let mut regions = 0;
        regions_of(&in_play, self.columns, &mut |_| regions += 1);
        regions == 1
    }
}

/// The boards that [`Boards::list`] gives.
pub struct BoardList {
    boards: Boards,
    kept: Option<Kept>,
    len: Natural,
}

impl BoardList {
    /// How many there are.
    pub fn len(&self) -> Natural {
        self.len.clone()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.len.is_zero()
    }

    /// The position at `index`, unless that is past the end or these are only drawings.
    pub fn get(&self, index: &Natural) -> Option<Form> {
        let mut cells = Cells::new();
        self.draw(index, &mut cells)?;
        Some(self.boards.form(&cells)?.unwrap_or_else(|error| limits::stop(error)))
    }

    /// The board at `index` as a drawing, with `|` between its rows.
    pub fn drawing(&self, index: &Natural) -> Option<String> {
        let mut cells = Cells::new();
        self.draw(index, &mut cells)?;
        Some(cells.chunks(self.boards.columns).map(String::from_iter).collect::<Vec<_>>().join("|"))
    }

    /// The positions, in order.
    pub fn iter(&self) -> impl Iterator<Item = Form> {
        (0u64..).map_while(|index| self.get(&index.into()))
    }

    fn draw(&self, index: &Natural, cells: &mut Cells) -> Option<()> {
        let index = Some(index).filter(|&index| *index < self.len)?;
        match &self.kept {
            Some(kept) => self.boards.draw(&kept.select(index.try_into().ok()?).into(), cells),
            None => self.boards.draw(index, cells),
        }
        Some(())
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
