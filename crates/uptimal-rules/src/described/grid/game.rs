//! The description of a game on a grid.

use super::derived::Derived;
use super::pattern::{EMPTY, FILLER, WALL};
use super::rule::{Directions, Rule};
use super::theory::Theory;
use crate::action::listed;
use crate::argument::{Argument, Arguments};
use crate::boards::text::{Drawing, meaningless, place_of};
use crate::cell::Cell;
use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use uptimal_values::{Error, Result};

/// The name of this kind of game, in the language and in an identity.
pub const FAMILY: &str = "grid_game";

const MAX_RULES: usize = 256;
/// The most kinds of piece in the rules and on the board together.
const MAX_LETTERS: usize = 26;
/// The most cells in one game's rules, with their repeats written out for one board.
const MAX_WRITTEN_OUT: usize = 1 << 21;
/// [`GridGame::derived`] writes repeats out for a board of this size.
const DESCRIBED_EXTENT: usize = 16;

/// A game on a grid, given by rules that rewrite a few cells.
///
/// A rule is `BEFORE -> AFTER`: two drawings of one shape, with rows split by `|`. A move finds BEFORE on the board and
/// writes AFTER there. `.` is empty and a letter is a piece. `#` is out of play, as the outside of the board is, and no
/// rule may change one. `?`, on both sides, is a cell that does not matter. In a rule of one row, `(...)*` repeats zero
/// or more times, equally often on both sides.
///
/// ```
/// use uptimal::rulesets::{Directions, GridGame, domineering, grid_game};
///
/// let dominoes = GridGame::new(&[".|. -> #|#"], &[".. -> ##"], Directions::Drawn)?;
/// assert_eq!(grid_game(&dominoes, (3, 4))?.value(), domineering((3, 4))?.value());
/// assert!(dominoes.derived().ends);
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone)]
pub struct GridGame {
    /// The rules of both players, or Left's and then Right's.
    rules: Arc<[Vec<Rule>]>,
    /// Each of those lists in its standard spelling.
    texts: Arc<[String]>,
    directions: Directions,
    /// The empty cell, and the pieces in the rules.
    symbols: Arc<[char]>,
    start: Option<Arc<Drawing>>,
    name: Option<Arc<str>>,
}

impl GridGame {
    /// The game in which Left and Right have these rules.
    pub fn new(
        left: &[impl AsRef<str>],
        right: &[impl AsRef<str>],
        directions: Directions,
    ) -> Result<GridGame> {
        GridGame::of(&[(texts(left), "Left's rule"), (texts(right), "Right's rule")], directions)
    }

    /// The game in which both players have these rules.
    pub fn impartial(rules: &[impl AsRef<str>], directions: Directions) -> Result<GridGame> {
        GridGame::of(&[(texts(rules), "rule")], directions)
    }

    fn of(lists: &[(Vec<&str>, &str)], directions: Directions) -> Result<GridGame> {
        let read = |(texts, title): &(Vec<&str>, &str)| {
            if texts.len() > MAX_RULES {
                return Err(Error::TooLarge(format!(
                    "{} rules are too many: the limit is {MAX_RULES} for each player",
                    texts.len()
                )));
            }
            (1..)
                .zip(texts)
                .map(|(number, text)| Rule::parse(text, directions, &format!("{title} {number}")))
                .collect()
        };
        let rules: Arc<[Vec<Rule>]> = lists.iter().map(read).collect::<Result<_>>()?;
        let written =
            rules.iter().flatten().flat_map(|rule| rule.symbols(false).chain(rule.symbols(true)));
        let symbols: BTreeSet<char> =
            written.filter(|&symbol| symbol != WALL).chain([EMPTY]).collect();
        check_letters(symbols.len() - 1)?;
        let texts = rules.iter().map(|rules| listed(rules, ", ")).collect();
        let game = GridGame {
            rules,
            texts,
            directions,
            symbols: symbols.into_iter().collect(),
            start: None,
            name: None,
        };
        game.check_size(DESCRIBED_EXTENT, DESCRIBED_EXTENT).map(|()| game)
    }

    /// The same game, whose positions are written with this name in place of its rules.
    pub fn named(self, name: &str) -> GridGame {
        GridGame { name: Some(name.into()), ..self }
    }

    /// The same game, in which a board that is given by its size is tiled with this drawing, and is not empty.
    pub fn starting_with(self, tile: &str) -> Result<GridGame> {
        let tile = Drawing::parse(tile)?;
        if tile.cells.is_empty() {
            return Err(Error::invalid("the start of a board needs at least one cell"));
        }
        self.symbols_on(&tile)?;
        Ok(GridGame { start: Some(tile.into()), ..self })
    }

    /// Its name, if it has been given one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The pieces that the rules mention. Any other letter on a board is a piece that never changes.
    pub fn pieces(&self) -> &[char] {
        &self.symbols[1..]
    }

    /// What follows from the rules alone.
    pub fn derived(&self) -> Derived {
        Derived::new(&self.theory(DESCRIBED_EXTENT), &self.symbols)
    }

    pub(super) fn theory(&self, extent: usize) -> Theory {
        Theory::new([&self.rules[0], &self.rules[self.rules.len() - 1]], &self.symbols, extent)
    }

    pub(super) fn check_size(&self, rows: usize, columns: usize) -> Result<()> {
        let costs = self.rules.iter().flatten().map(|rule| rule.cost(rows.max(columns)));
        if costs.fold(0, usize::saturating_add) > MAX_WRITTEN_OUT {
            return Err(Error::TooLarge(format!(
                "the repeats of these rules are too long on a board of {rows} by {columns}: the limit is \
                 {MAX_WRITTEN_OUT} cells when they are written out"
            )));
        }
        Ok(())
    }

    /// The board of this size before any move.
    pub(super) fn start(&self, rows: usize, columns: usize) -> Result<Drawing> {
        let tiled = |tile: &Drawing, cell: Cell| {
            tile.cells[cell.row % tile.rows * tile.columns + cell.column % tile.columns]
        };
        Drawing::filled(rows, columns, &|cell| {
            Ok(self.start.as_ref().map_or(EMPTY, |tile| tiled(tile, cell)))
        })
    }

    /// The symbols of the rules, and then any others on `board`. If a rule asks for a wall, the last is the filler.
    pub(super) fn symbols_on(&self, board: &Drawing) -> Result<Vec<char>> {
        let asks_for_walls = self
            .rules
            .iter()
            .flatten()
            .any(|rule| rule.symbols(false).any(|symbol| symbol == WALL));
        let (mut others, filler) = (BTreeSet::new(), asks_for_walls.then_some(FILLER));
        for (place, &symbol) in board.cells.iter().enumerate() {
            match symbol {
                _ if symbol == WALL
                    || Some(symbol) == filler
                    || place_of(symbol, &self.symbols).is_some() => {}
                'a'..='z' | 'A'..='Z' => drop(others.insert(symbol)),
                _ => {
                    let cell = Cell { row: place / board.columns, column: place % board.columns };
                    return Err(meaningless(
                        symbol,
                        cell,
                        "this game",
                        &[&self.symbols[..], &[WALL]].concat(),
                    ));
                }
            }
        }
        check_letters(self.pieces().len() + others.len())?;
        Ok(self.symbols.iter().copied().chain(others).chain(filler).collect())
    }

    /// What follows the board in an identity: Left's rules, Right's unless they are the same, the directions, the start
    /// and the name.
    pub(super) fn arguments(&self) -> [Argument; 5] {
        let [left, right] = [0, 1].map(|place| self.texts.get(place).cloned());
        let (start, name) =
            (self.start.as_ref().map(ToString::to_string), self.name().map(Into::into));
        [left, right, Some(self.directions.to_string()), start, name]
            .map(|text| text.map_or(Argument::Absent, Argument::Text))
    }

    /// The game that gave these [`GridGame::arguments`].
    pub(super) fn from_arguments(given: Arguments) -> Result<GridGame> {
        let is_given = |place: usize| *given.get(place) != Argument::Absent;
        let rules = |place: usize| {
            given.text(place).map(|text| text.split_terminator(", ").collect::<Vec<_>>())
        };
        let directions = given.text(3)?.parse()?;
        let game = match is_given(2) {
            true => GridGame::new(&rules(1)?, &rules(2)?, directions)?,
            false => GridGame::impartial(&rules(1)?, directions)?,
        };
        let game = if is_given(4) { game.starting_with(given.text(4)?)? } else { game };
        Ok(if is_given(5) { game.named(given.text(5)?) } else { game })
    }
}

fn texts(rules: &[impl AsRef<str>]) -> Vec<&str> {
    rules.iter().map(AsRef::as_ref).collect()
}

fn check_letters(count: usize) -> Result<()> {
    if count > MAX_LETTERS {
        return Err(Error::TooLarge(format!(
            "{count} kinds of piece are too many: the limit is {MAX_LETTERS}"
        )));
    }
    Ok(())
}

impl PartialEq for GridGame {
    fn eq(&self, other: &GridGame) -> bool {
        (&self.texts, self.directions, &self.start, &self.name)
            == (&other.texts, other.directions, &other.start, &other.name)
    }
}

impl Eq for GridGame {}

impl Hash for GridGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.texts.hash(state);
    }
}

impl fmt::Display for GridGame {
    /// Writes the call that makes it in the language, without its name.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |rules: &Vec<Rule>| match &rules[..] {
            [only] => format!("\"{only}\""),
            _ => format!("{:?}", rules.iter().map(Rule::to_string).collect::<Vec<_>>()),
        };
        match &self.rules[..] {
            [left, right] => write!(f, "{FAMILY}(left = {}, right = {}", list(left), list(right))?,
            both => write!(f, "{FAMILY}({}", list(&both[0]))?,
        }
        if self.directions != Directions::Drawn {
            write!(f, ", directions = \"{}\"", self.directions)?;
        }
        self.start.iter().try_for_each(|tile| write!(f, ", start = \"{tile}\""))?;
        f.write_str(")")
    }
}

impl fmt::Debug for GridGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
