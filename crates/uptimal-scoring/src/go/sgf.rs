//! The position in a game record of the Smart Game Format.

use super::board::{COLOURS, Go, Point};
use sgf_parse::go::{Move, Point as At, Prop};
use sgf_parse::{SgfNode, SgfParseError};
use std::collections::HashSet;
use uptimal_rules::Cell;
use uptimal_values::{Dyadic, Error, Player, Result, limits};

const MAX_BYTES: usize = 4 << 20;
/// The library frees a line of play by recursion, and this many nodes fit any stack.
const MAX_NODES: usize = 2000;
const LARGEST_USUAL_KOMI: i32 = 100;
const LONGEST_SIDE: u8 = 52;
/// The properties that decide the position.
const NEEDED: [&str; 10] = ["SZ", "KM", "AB", "AW", "AE", "B", "W", "MA", "TB", "TW"];

/// What a game record gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sgf {
    /// The position. A stone is immortal unless one in its group has a cross (`MA`), or lies in marked territory (`TB`
    /// or `TW`).
    pub board: Go,
    /// What a reader should be told, such as that some stones have marks of other kinds.
    pub notes: Vec<String>,
}

impl Sgf {
    /// The position after so many `moves` of the main line, or at its end.
    pub fn read(text: &str, moves: Option<usize>) -> Result<Sgf> {
        if text.len() > MAX_BYTES {
            return Err(Error::TooLarge(format!(
                "this SGF is too large: the limit is {} MiB",
                MAX_BYTES >> 20
            )));
        }
        let games = sgf_parse::go::parse(well_formed(text)?).map_err(|error| match error {
            SgfParseError::UnexpectedGameType => {
                Error::invalid("this SGF is of another game than Go")
            }
            _ => Error::Invalid(format!(
                "this SGF cannot be read: {}",
                error.to_string().to_lowercase()
            )),
        })?;
        let Some(root) = games.first() else { return Err(Error::invalid("this SGF has no game")) };
        let mut notes = Vec::from_iter(
            (games.len() > 1)
                .then(|| format!("this SGF has {} games, and the first is read", games.len())),
        );
        let (columns, rows) =
            if let Some(&Prop::SZ(size)) = root.get_property("SZ") { size } else { (19, 19) };
        if [columns, rows].iter().any(|side| !(1..=LONGEST_SIDE).contains(side)) {
            return Err(Error::Invalid(format!(
                "the sides of a board in SGF are from 1 to {LONGEST_SIDE}"
            )));
        }
        let mut record = Record {
            go: Go::empty(rows.into(), columns.into()),
            moves: 0,
            marks: Vec::new(),
            has_marked: false,
        };
        for node in root.main_variation() {
            if node.get_move().is_some() && moves == Some(record.moves) {
                break;
            }
            record.enter(node)?;
        }
        if let Some(wanted) = moves.filter(|&wanted| wanted > record.moves) {
            return Err(Error::Invalid(format!(
                "there is no move {wanted}: this SGF has {}",
                record.moves
            )));
        }
        let board = record.finished(&mut notes)?;
        notes.extend(doubts(text, root, &board));
        Ok(Sgf { board, notes })
    }
}

/// What may make the `board` that was read from `text` another than its writer meant.
fn doubts(text: &str, root: &SgfNode<Prop>, board: &Go) -> impl Iterator<Item = String> {
    let rules = if let Some(Prop::RU(rules)) = root.get_property("RU") {
        rules.text.to_lowercase()
    } else {
        String::new()
    };
    let is_by_area = ["chin", "cn", "aga", "goe", "ing", "nz", "new z", "tromp"]
        .iter()
        .any(|it| rules.starts_with(it));
    let is_split =
        text.match_indices("\\]").any(|(at, _)| text[..at].ends_with(|it: char| !it.is_ascii()));
    let doubts = [
        (is_by_area, "this game's rules count area, but it is scored here by territory and prisoners".into()),
        (
            board.komi > LARGEST_USUAL_KOMI.into(),
            format!("the komi is read as {} points: if the file means hundredths, give the komi yourself", board.komi),
        ),
        (is_split, "a text in this SGF may be in an encoding that it does not declare, which can hide stones".into()),
    ];
    doubts.into_iter().filter(|doubt| doubt.0).map(|doubt| doubt.1)
}

/// The games in `text`, without any heading before them.
///
/// The library does not say where a fault is, and takes stray text for part of the next property's name, which would
/// lose a move unnoticed. So the punctuation is checked here first.
fn well_formed(text: &str) -> Result<&str> {
    let opens_game = |&(at, _): &(usize, &str)| text[at + 1..].trim_start().starts_with(';');
    let Some((start, _)) = text.match_indices('(').find(opens_game) else {
        return Err(Error::invalid("this is no SGF: a game starts with `(;`"));
    };
    // `last` is the latest punctuation, or `A` in a property's name.
    let (mut last, mut opened, mut nodes, mut branches) = (')', start, 0, Vec::new());
    let mut symbols = text.char_indices().skip_while(|&(at, _)| at < start);
    while let Some((at, symbol)) = symbols.next() {
        match (last, symbol) {
            ('[', '\\') => _ = symbols.next(),
            ('[', ']') => last = ']',
            ('[', _) => {}
            _ if symbol.is_ascii_whitespace() => {}
            (';' | ']' | 'A', 'A'..='Z' | 'a'..='z') => last = 'A',
            ('A' | ']', '[') => (last, opened) = ('[', at),
            ('(' | ';' | ']', ';') if nodes < MAX_NODES => (last, nodes) = (';', nodes + 1),
            ('(' | ';' | ']', ';') => {
                return Err(malformed(
                    text,
                    at,
                    &format!("a line of play may have {MAX_NODES} nodes"),
                ));
            }
            (';' | ']' | ')', '(') => (last, _) = ('(', branches.push((at, nodes))),
            (';' | ']' | ')', ')') if let Some(branch) = branches.pop() => {
                (last, nodes) = (')', branch.1)
            }
            _ => {
                let after =
                    if last == 'A' { ", where a property needs its value in `[...]`" } else { "" };
                return Err(malformed(
                    text,
                    at,
                    &format!("`{}` is out of place{after}", symbol.escape_debug()),
                ));
            }
        }
    }
    match branches.last() {
        _ if last == '[' => Err(malformed(text, opened, "this `[` is never closed")),
        Some(&(at, _)) => Err(malformed(text, at, "this `(` is never closed")),
        None => Ok(&text[start..]),
    }
}

fn malformed(text: &str, at: usize, cause: &str) -> Error {
    let (line, column) = (
        text[..at].split('\n').count(),
        text[..at].chars().rev().take_while(|&it| it != '\n').count(),
    );
    Error::Invalid(format!("this SGF is malformed at line {line}, column {}: {cause}", column + 1))
}

/// A game as it is replayed. Every stone is mortal until the end.
struct Record {
    go: Go,
    moves: usize,
    /// The marks of the latest node that has a move, a stone or a mark, and whether each means "mortal".
    marks: Vec<(usize, bool)>,
    /// Whether any node so far has marked a stone as mortal.
    has_marked: bool,
}

impl Record {
    fn fault(&self, what: String) -> Error {
        let place = match self.moves {
            0 => "before the first move".into(),
            moves => format!("at move {moves}"),
        };
        Error::Invalid(format!("in this SGF, {place}: {what}"))
    }

    fn cell(&self, at: At) -> Result<Cell> {
        let cell = Cell { row: at.y.into(), column: at.x.into() };
        match cell.column < self.go.columns && self.go.index(cell) < self.go.points.len() {
            true => Ok(cell),
            false => Err(self.fault(format!("{cell} is off the board"))),
        }
    }

    fn indices(&self, all: &HashSet<At>) -> Result<Vec<usize>> {
        let mut all = Vec::from_iter(all.iter().copied());
        all.sort_unstable_by_key(|at| (at.y, at.x));
        all.into_iter().map(|at| Ok(self.go.index(self.cell(at)?))).collect()
    }

    fn enter(&mut self, node: &SgfNode<Prop>) -> Result<()> {
        limits::poll();
        if node.get_move().is_some() {
            self.moves += 1;
        }
        let mut marks = Vec::new();
        let before = self.go.points.clone();
        for property in node.properties() {
            match property {
                Prop::AB(all) | Prop::AW(all) | Prop::AE(all) => {
                    let point = match property {
                        Prop::AB(_) => Point::Mortal(Player::Left),
                        Prop::AW(_) => Point::Mortal(Player::Right),
                        _ => Point::Empty,
                    };
                    self.indices(all)?.into_iter().for_each(|index| self.go.points[index] = point);
                }
                &Prop::B(Move::Move(at)) => self.play(Player::Left, at)?,
                &Prop::W(Move::Move(at)) => self.play(Player::Right, at)?,
                Prop::MA(all) | Prop::TB(all) | Prop::TW(all) => {
                    marks.extend(self.indices(all)?.into_iter().map(|index| (index, true)));
                }
                Prop::TR(all) | Prop::SQ(all) | Prop::CR(all) => {
                    marks.extend(
                        self.indices(all)
                            .unwrap_or_default()
                            .into_iter()
                            .map(|index| (index, false)),
                    );
                }
                &Prop::KM(komi) if (komi * 4.0).fract() == 0.0 => {
                    self.go.komi = Dyadic::new((komi * 4.0) as i64, 2);
                }
                Prop::KM(_) => {
                    return Err(self.fault("the komi is no multiple of a quarter".into()));
                }
                // Some programs write a komi that is left blank.
                Prop::Invalid(name, values)
                    if name == "KM" && values.concat().trim().is_empty() => {}
                Prop::Invalid(name, values) if NEEDED.contains(&name.as_str()) => {
                    let shown = String::from_iter(values.join("][").chars().take(40));
                    return Err(
                        self.fault(format!("{name}[{}] cannot be read", shown.escape_debug()))
                    );
                }
                _ => {}
            }
        }
        self.has_marked |= marks
            .iter()
            .any(|&(index, is_mortal)| is_mortal && self.go.points[index] != Point::Empty);
        if !marks.is_empty() || before != self.go.points {
            self.marks = marks;
        }
        Ok(())
    }

    fn play(&mut self, by: Player, at: At) -> Result<()> {
        // Older files pass by a move at `tt`.
        if (at.x, at.y) == (19, 19)
            && self.go.columns <= 19
            && self.go.points.len() <= 19 * self.go.columns
        {
            return Ok(());
        }
        let cell = self.cell(at)?;
        let is_empty = self.go.points[self.go.index(cell)] == Point::Empty;
        self.go = self.go.after(by, cell).ok_or_else(|| {
            let why = if is_empty { "which is suicide" } else { "where there is a stone" };
            self.fault(format!("{} plays at {cell}, {why}", COLOURS[by.index()]))
        })?;
        Ok(())
    }

    /// The board with every group immortal that is not marked. One with no liberty stays mortal, and so is reported.
    fn finished(self, notes: &mut Vec<String>) -> Result<Go> {
        let Record { go: played, marks, has_marked, .. } = self;
        if has_marked && !marks.iter().any(|mark| mark.1) {
            notes.push(
                "stones are marked at an earlier move, but only the marks of the last one count"
                    .into(),
            );
        }
        let mut go = played.clone();
        for (index, point) in go.points.iter_mut().enumerate() {
            if let Point::Mortal(owner) = *point
                && !played.is_smothered(index)
            {
                *point = Point::Immortal(owner);
            }
        }
        let mut others = Vec::new();
        for (index, is_mortal) in marks {
            match go.points[index] {
                Point::Immortal(owner) if is_mortal => _ = go.paint(index, Point::Mortal(owner)),
                Point::Immortal(_) => others.push(go.cell(index).to_string()),
                _ => {}
            }
        }
        if !others.is_empty() {
            notes.push(format!(
                "the marked stones at {} are taken as alive: only a cross or territory marks a group as mortal",
                others.join(", ")
            ));
        }
        go.with_points(played.prisoners, played.komi)
    }
}
