//! Boards as users write them.

use super::bits::Bits;
use super::layout::{Bounds, Layout};
use crate::Cell;
use crate::argument::Argument;
use crate::picture::{Picture, Square, Tiling};
use uptimal_values::{Error, Player, Result};

/// The most cells on a board.
pub const MAX_CELLS: usize = 1 << 14;

/// A rectangular board: a size, which means the ruleset's usual starting position, or a drawing.
///
/// In a drawing, rows run from top to bottom and are split by `|` or by line ends. Spaces around a
/// row are ignored.
///
/// ```
/// use uptimal::rulesets::domineering;
///
/// assert_eq!(domineering((2, 2))?.value(), domineering("..|..")?.value());
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grid<'a> {
    /// Rows and columns.
    Size(usize, usize),
    /// One character for each cell.
    Drawing(&'a str),
}

impl From<(usize, usize)> for Grid<'_> {
    fn from((rows, columns): (usize, usize)) -> Self {
        Grid::Size(rows, columns)
    }
}

impl<'a> From<&'a str> for Grid<'a> {
    fn from(drawing: &'a str) -> Self {
        Grid::Drawing(drawing)
    }
}

impl<'a> From<&'a String> for Grid<'a> {
    fn from(drawing: &'a String) -> Self {
        Grid::Drawing(drawing)
    }
}

/// A rectangle of characters, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// How many rows it has.
    pub rows: usize,
    /// How many cells make a row.
    pub columns: usize,
    /// The symbol in each.
    pub cells: Vec<char>,
}

impl Drawing {
    /// A board with `symbol(cell)` in each cell.
    #[inline(never)]
    pub fn filled(
        rows: usize,
        columns: usize,
        symbol: &dyn Fn(Cell) -> Result<char>,
    ) -> Result<Drawing> {
        check_size(rows, columns)?;
        let cells = (0..rows * columns)
            .map(|index| symbol(Cell { row: index / columns, column: index % columns }));
        Ok(Drawing { rows, columns, cells: cells.collect::<Result<_>>()? })
    }

    /// The cells of `board`. For a size, `start` gives each cell of the usual starting board of the game `name`.
    pub(crate) fn of(
        board: Grid,
        name: &str,
        start: &dyn Fn((usize, usize), Cell) -> Option<char>,
    ) -> Result<Drawing> {
        let (rows, columns) = match board {
            Grid::Drawing(text) => return Drawing::parse(text),
            Grid::Size(rows, columns) => (rows, columns),
        };
        Drawing::filled(rows, columns, &|cell| {
            start((rows, columns), cell).ok_or_else(|| {
                Error::invalid(format!(
                    "{name} has no usual starting board of {rows} by {columns}: give a drawing in quotes"
                ))
            })
        })
    }

    /// The drawing of a rectangle of `sets`, each of which has one of `symbols`.
    #[inline(never)]
    pub(crate) fn within<B: Bits>(
        bounds: Bounds,
        grid: &Layout<B>,
        sets: &[B],
        symbols: &[char],
        blank: char,
    ) -> Drawing {
        let symbol =
            |index| sets.iter().position(|set| set.has(index)).map_or(blank, |set| symbols[set]);
        let cells = grid.rows_of(bounds).flatten().map(symbol).collect();
        Drawing { rows: bounds.height, columns: bounds.width, cells }
    }

    /// Its picture, where `owns` tells whether a player is the owner of one of `symbols`.
    pub(crate) fn picture(&self, symbols: &[char], owns: &dyn Fn(Player, char) -> bool) -> Picture {
        let square = |&symbol: &char| {
            let owner = Player::BOTH.into_iter().find(|&player| owns(player, symbol));
            match symbol {
                '.' => Square::Empty,
                _ if !symbols.contains(&symbol) => Square::Blocked,
                // Plain stones have nothing written on them.
                'x' | 'o' => Square::Piece(owner, String::new()),
                _ => Square::Piece(owner, symbol.into()),
            }
        };
        let squares = self.cells.iter().map(square).collect();
        Picture::Grid { columns: self.columns, squares, tiling: Tiling::Lettered }
    }

    /// The call of the game `name` on this board. It gives just the size if this is the usual `start` and nothing
    /// follows.
    #[inline(never)]
    pub(crate) fn call(&self, name: &str, start: Result<Drawing>, settings: &[Argument]) -> String {
        let Drawing { rows, columns, .. } = self;
        let settings: String = settings.iter().map(|setting| format!(", {setting}")).collect();
        match settings.is_empty() && rows * columns > 0 && start.as_ref() == Ok(self) {
            true => format!("{name}({rows}, {columns})"),
            false => format!("{name}(\"{self}\"{settings})"),
        }
    }

    /// Reads rows that are split by `|` or by line ends.
    pub fn parse(text: &str) -> Result<Drawing> {
        let text = with_plain_dots(text);
        let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let rows: Vec<&str> = lines.flat_map(|line| line.split('|')).map(str::trim).collect();
        let columns = rows.first().map_or(0, |row| row.chars().count());
        if let Some((place, row)) =
            rows.iter().enumerate().find(|(_, row)| row.chars().count() != columns)
        {
            return Err(Error::invalid(format!(
                "the rows differ in length: row 1 has length {columns}, but row {} has length {}",
                place + 1,
                row.chars().count()
            )));
        }
        check_size(rows.len(), columns)?;
        Ok(Drawing { rows: rows.len(), columns, cells: rows.concat().chars().collect() })
    }
}

/// Word processors turn three full stops into one character, and the books draw an empty cell as a box.
pub(crate) fn with_plain_dots(text: &str) -> String {
    text.replace('…', "...").replace(['□', '◻', '☐'], ".")
}

/// The place of `symbol` among `symbols`. Case matters only where two symbols differ by it.
pub(crate) fn place_of(symbol: char, symbols: &[char]) -> Option<usize> {
    let find = |wanted: char| symbols.iter().position(|&known| known == wanted);
    find(symbol).or_else(|| find(symbol.to_ascii_lowercase()))
}

/// The `cells` that have each of `symbols`.
pub(crate) fn sets<B: Bits, const N: usize>(
    cells: &[char],
    grid: &Layout<B>,
    symbols: [char; N],
    blanks: &[char],
    game: &str,
) -> Result<[B; N]> {
    // Pools read millions of boards, whose symbols are all exact. This way has no branch that depends on a cell.
    if B::IS_WORD
        && cells
            .iter()
            .fold(true, |all, cell| all & (symbols.contains(cell) | (blanks.first() == Some(cell))))
    {
        let set = |symbol: char| {
            let row = |cells: &[char]| {
                cells.iter().rev().fold(0, |row, &cell| row << 1 | u64::from(cell == symbol))
            };
            cells
                .chunks(grid.columns.max(1))
                .rev()
                .fold(B::default(), |set, cells| set.shl(grid.stride).or(&B::from_word(row(cells))))
        };
        return Ok(symbols.map(set));
    }
    let mut sets: [B; N] = std::array::from_fn(|_| B::default());
    for (row, cells) in cells.chunks(grid.columns.max(1)).enumerate() {
        for (column, &symbol) in cells.iter().enumerate() {
            let cell = Cell { row, column };
            match place_of(symbol, &symbols) {
                Some(set) => sets[set] = sets[set].toggled(grid.index(cell)),
                None if blanks.contains(&symbol) => {}
                None => return Err(meaningless(symbol, cell, game, &[&symbols, blanks].concat())),
            }
        }
    }
    Ok(sets)
}

/// The error for a `symbol` that is none of those `known` to `game`.
pub fn meaningless(symbol: char, cell: Cell, game: &str, known: &[char]) -> Error {
    let known: Vec<String> = known.iter().map(|symbol| format!("`{symbol}`")).collect();
    let (last, others) = known.split_last().expect("a game has symbols");
    Error::invalid(format!(
        "`{}` in row {}, at {cell}, means nothing in {game}: use {} or {last}",
        symbol.escape_debug(),
        cell.row + 1,
        others.join(", ")
    ))
}

impl std::fmt::Display for Drawing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rows: Vec<String> =
            self.cells.chunks(self.columns.max(1)).map(String::from_iter).collect();
        f.write_str(&rows.join("|"))
    }
}

/// Refuses a board that is past the limit.
pub fn check_size(rows: usize, columns: usize) -> Result<()> {
    if rows.max(1).saturating_mul(columns.max(1)) > MAX_CELLS {
        return Err(Error::TooLarge(format!(
            "a board of {rows} by {columns} is too large: the limit is {MAX_CELLS} cells"
        )));
    }
    Ok(())
}
