//! The description of a game on a grid.

use super::derived::Derived;
use super::pattern::{EMPTY, FILLER, WALL};
use super::rule::{Directions, Rule};
use super::theory::Theory;
use crate::action::listed;
use crate::argument::{Argument, Arguments};
use crate::boards::text::{Drawing, Grid, meaningless, place_of};
use crate::cell::Cell;
use crate::described::placements::Placement;
use crate::identity::Identity;
use crate::picture::Alphabet;
use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};
use uptimal_values::{Error, Player, Result, limits};

/// The name of this kind of game, in the language and in an identity.
pub const FAMILY: &str = "grid_game";

const MAX_RULES: usize = 256;
/// The most kinds of piece in the rules and on the board together.
const MAX_LETTERS: usize = 26;
/// The most cells in one game's rules, with their repeats written out for one board.
const MAX_WRITTEN_OUT: usize = 1 << 20;
/// Repeats are written out for a board with sides of this length at least, so that all small boards have one theory.
const USUAL_EXTENT: usize = 16;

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
    /// If it is a game of the catalogue, the symbol at each cell of its usual board of a size.
    built_in: Option<Start>,
    /// What all boards up to the usual extent share.
    usual: Arc<OnceLock<Arc<Theory>>>,
}

type Start = fn((usize, usize), Cell) -> Option<char>;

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
            built_in: None,
            usual: Arc::default(),
        };
        game.check_size(USUAL_EXTENT, USUAL_EXTENT).map(|()| game)
    }

    /// A game of the catalogue. It is known by its name, in identities too, and its boards hold only these `symbols`.
    pub(crate) fn built_in(
        name: &str,
        symbols: &[char],
        [left, right]: [&[&str]; 2],
        start: Start,
    ) -> GridGame {
        let game =
            GridGame::new(left, right, Directions::Drawn).expect("the rules are well formed");
        GridGame { symbols: symbols.into(), built_in: Some(start), ..game.named(name) }
    }

    pub(super) fn is_built_in(&self) -> bool {
        self.built_in.is_some()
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
        Derived::new(&self.theory(USUAL_EXTENT), &self.symbols)
    }

    /// The theory of boards with no side longer than `extent`.
    pub(super) fn theory(&self, extent: usize) -> Arc<Theory> {
        let rules = [0, self.rules.len() - 1].map(|place| &self.rules[place][..]);
        let theory = || Arc::new(Theory::new(rules, &self.symbols, extent.max(USUAL_EXTENT)));
        if extent > USUAL_EXTENT { theory() } else { self.usual.get_or_init(theory).clone() }
    }

    /// What the cells of a board can hold. As in the games that are written in Rust, `#` is among the symbols if the
    /// rules have it, and `.` is out of play if no rule asks for it.
    pub(crate) fn alphabet(&self, extent: usize) -> Alphabet {
        let theory = self.theory(extent);
        let has_walls =
            theory.reads(WALL) || Player::BOTH.into_iter().any(|by| theory.writes(by, WALL));
        Alphabet {
            blanks: if theory.reads(EMPTY) { &[WALL] } else { &[EMPTY, WALL] },
            reflects: theory.keeps(1) && theory.keeps(2),
            transposes: theory.keeps(4),
            ..Alphabet::new(
                has_walls.then_some(WALL).into_iter().chain(self.symbols.iter().copied()),
            )
        }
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

    /// The cells of `board`, for which a size means the board before any move.
    pub(super) fn drawing(&self, board: Grid) -> Result<Drawing> {
        let start = |size, cell: Cell| match (self.built_in, &self.start) {
            (Some(start), _) => start(size, cell),
            (_, Some(tile)) => {
                Some(tile.cells[cell.row % tile.rows * tile.columns + cell.column % tile.columns])
            }
            _ => Some(EMPTY),
        };
        Drawing::of(board, self.title(), &start)
    }

    /// The cells of `board`, and each way for Left and for Right to apply a rule there.
    pub(crate) fn placements(&self, board: Grid) -> Result<(Drawing, [Vec<Placement>; 2])> {
        let mut drawing = self.drawing(board)?;
        let (size, symbols) = ((drawing.rows, drawing.columns), self.symbols_on(&drawing)?);
        self.check_size(size.0, size.1)?;
        for symbol in &mut drawing.cells {
            *symbol = place_of(*symbol, &symbols)
                .filter(|_| *symbol != FILLER)
                .map_or(WALL, |place| symbols[place]);
        }
        let of = |rules: &Vec<Rule>| {
            let mut placements = Vec::new();
            for (place, rule) in rules.iter().enumerate() {
                let mut patterns = Vec::new();
                rule.add_patterns(size.0.max(size.1), &mut patterns);
                for pattern in BTreeSet::from_iter(patterns) {
                    let all = (0..size.0 * size.1).inspect(|_| limits::poll());
                    all.filter_map(|anchor| pattern.placement(place, anchor, size))
                        .for_each(|placement| limits::push(&mut placements, placement));
                }
            }
            placements
        };
        Ok((drawing, [0, self.rules.len() - 1].map(|place| of(&self.rules[place]))))
    }

    /// What messages call it.
    fn title(&self) -> &str {
        self.name().unwrap_or("this game")
    }

    /// The error for a `symbol` that it does not have.
    pub(super) fn refusal(&self, symbol: char, cell: Cell) -> Error {
        meaningless(symbol, cell, self.title(), &[&self.symbols[..], &[WALL]].concat())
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
                'a'..='z' | 'A'..='Z' if !self.is_built_in() => drop(others.insert(symbol)),
                _ => {
                    let cell = Cell { row: place / board.columns, column: place % board.columns };
                    return Err(self.refusal(symbol, cell));
                }
            }
        }
        check_letters(self.pieces().len() + others.len())?;
        Ok(self.symbols.iter().copied().chain(others).chain(filler).collect())
    }

    /// After the board come Left's rules, Right's unless they are the same, the directions, the start and the name.
    pub(super) fn identity(&self, board: &Drawing) -> Identity {
        let board = Some(board.to_string());
        let [left, right] = [0, 1].map(|place| self.texts.get(place).cloned());
        let (start, name) =
            (self.start.as_ref().map(ToString::to_string), self.name().map(Into::into));
        let arguments = [board, left, right, Some(self.directions.to_string()), start, name];
        let arguments =
            arguments.into_iter().map(|text| text.map_or(Argument::Absent, Argument::Text));
        match self.is_built_in() {
            true => Identity::new(self.title(), arguments.take(1)),
            false => Identity::new(FAMILY, arguments),
        }
    }

    /// The game that gave the arguments of this [`GridGame::identity`].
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
        let [a, b] = [self, other].map(|game| {
            (&game.texts, game.directions, &game.start, &game.name, game.is_built_in())
        });
        a == b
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
