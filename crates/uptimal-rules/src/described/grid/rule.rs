//! One rule, `BEFORE -> AFTER`: reading it, and writing it out as patterns.

use super::pattern::{EMPTY, Pattern, Spot, WALL};
use crate::boards::text::with_plain_dots;
use std::fmt;
use std::ops::Range;
use uptimal_values::notation::literal::{is_minus, is_star};
use uptimal_values::{Error, Result, limits};

/// The most cells on one side of a rule, as it is written.
const MAX_CELLS: usize = 64;
const MAX_REPEATS: usize = 2;
/// A longer text is refused unread, so that a message can quote any that is read.
const MAX_LENGTH: usize = 1000;

const ANYTHING: char = '?';

/// The directions in which the rules of a game apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Directions {
    /// Only as they are drawn.
    #[default]
    Drawn,
    /// In every rotation and reflection.
    Orthogonal,
    /// Along the four diagonal directions. Each rule must have one row.
    Diagonal,
    /// In every rotation and reflection, and those of one row along the diagonals too.
    All,
}

impl Directions {
    const NAMES: [(Directions, &str); 4] = [
        (Directions::Drawn, "drawn"),
        (Directions::Orthogonal, "orthogonal"),
        (Directions::Diagonal, "diagonal"),
        (Directions::All, "all"),
    ];
}

impl std::str::FromStr for Directions {
    type Err = Error;

    fn from_str(text: &str) -> Result<Directions> {
        let named =
            Directions::NAMES.iter().find(|known| known.1.eq_ignore_ascii_case(text.trim()));
        named.map(|known| known.0).ok_or_else(|| {
            Error::invalid(format!(
                "the directions are \"drawn\", \"orthogonal\", \"diagonal\" or \"all\", not {text:?}"
            ))
        })
    }
}

impl fmt::Display for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Directions::NAMES[*self as usize].1)
    }
}

/// What is wrong with a rule, and at which of its characters.
struct Fault(usize, String);

fn fault<T>(place: usize, cause: impl Into<String>) -> Result<T, Fault> {
    Err(Fault(place, cause.into()))
}

/// A character of a rule, after its place in the text.
type Mark = (usize, char);

/// One side of a rule.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Side {
    /// Row by row.
    cells: Vec<Mark>,
    rows: usize,
    /// The stretches of `cells` that repeat.
    repeats: Vec<Range<usize>>,
}

impl Side {
    /// `arrow` is the place of the rule's arrow.
    fn read(marks: &[Mark], arrow: usize) -> Result<Side, Fault> {
        let (mut cells, mut repeats) = (Vec::new(), Vec::new());
        let (mut row_ends, mut open) = (Vec::new(), None);
        let mut marks = marks.iter().copied().peekable();
        while let Some(mark @ (place, symbol)) = marks.next() {
            match (symbol, open) {
                (EMPTY | WALL | ANYTHING | 'a'..='z' | 'A'..='Z', _)
                    if cells.len() == MAX_CELLS =>
                {
                    return fault(
                        place,
                        format!("this side is too large: the limit is {MAX_CELLS} cells"),
                    );
                }
                (EMPTY | WALL | ANYTHING | 'a'..='z' | 'A'..='Z', _) => cells.push(mark),
                ('|', _) => row_ends.push((place, cells.len())),
                ('(', Some(_)) => return fault(place, "a repeat cannot stand inside another"),
                ('(', None) if repeats.len() == MAX_REPEATS => {
                    return fault(
                        place,
                        format!("too many repeats: the limit is {MAX_REPEATS} on a side"),
                    );
                }
                ('(', None) => open = Some((place, cells.len())),
                (')', None) => return fault(place, "this `)` closes nothing"),
                (')', Some((_, start))) if start == cells.len() => {
                    return fault(place, "this repeat is empty");
                }
                (')', Some((_, start))) if marks.next_if(|next| is_star(next.1)).is_some() => {
                    repeats.push(start..cells.len());
                    open = None;
                }
                (')' | '*', _) => return fault(place, "a repeat is written (...)*"),
                _ => {
                    let known =
                        "a cell is `.`, `#`, `?` or a letter from a to z, and `|` splits the rows";
                    return fault(
                        place,
                        format!("`{}` means nothing in a rule: {known}", symbol.escape_debug()),
                    );
                }
            }
        }
        match (open, row_ends.first(), cells.last()) {
            (Some((place, _)), _, _) => return fault(place, "this `(` is never closed"),
            (_, _, None) => {
                return fault(arrow, "a rule needs a drawing on each side of its arrow");
            }
            (_, Some(&(place, _)), _) if !repeats.is_empty() => {
                return fault(place, "only a rule of one row may have a repeat");
            }
            (_, _, Some(&(place, _))) => row_ends.push((place, cells.len())),
        }
        let columns = row_ends[0].1;
        match (1..).zip(&row_ends).find(|(row, end)| end.1 != row * columns) {
            Some((row, &(place, end))) => {
                let length = end - (row - 1) * columns;
                fault(
                    place,
                    format!(
                        "the rows differ in length: row 1 has length {columns}, but row {row} has length {length}"
                    ),
                )
            }
            None => Ok(Side { cells, rows: row_ends.len(), repeats }),
        }
    }

    fn columns(&self) -> usize {
        self.cells.len() / self.rows
    }

    /// Its cells, with each repeat written so many times.
    fn written_out(&self, counts: &[usize]) -> Vec<Mark> {
        let (mut cells, mut done) = (Vec::new(), 0);
        for (repeat, &count) in self.repeats.iter().zip(counts) {
            cells.extend(&self.cells[done..repeat.start]);
            cells.extend(self.cells[repeat.clone()].repeat(count));
            done = repeat.end;
        }
        [&cells, &self.cells[done..]].concat()
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (_, symbol)) in self.cells.iter().enumerate() {
            let text = |is_there: bool, text: &'static str| if is_there { text } else { "" };
            let bar = text(place > 0 && place % self.columns() == 0, "|");
            let open = text(self.repeats.iter().any(|repeat| repeat.start == place), "(");
            let close = text(self.repeats.iter().any(|repeat| repeat.end == place + 1), ")*");
            write!(f, "{bar}{open}{symbol}{close}")?;
        }
        Ok(())
    }
}

/// A rule that is well formed. It displays in a standard spelling.
#[derive(Clone)]
pub struct Rule {
    sides: [Side; 2],
    directions: Directions,
}

impl Rule {
    /// A message about a malformed rule calls it `name`, and points at the fault.
    pub fn parse(text: &str, directions: Directions, name: &str) -> Result<Rule> {
        if text.len() > MAX_LENGTH {
            return Err(Error::TooLarge(format!(
                "{name} is too long: the limit is {MAX_LENGTH} characters"
            )));
        }
        let lines: Vec<String> = text.lines().map(|line| with_plain_dots(line.trim())).collect();
        // A line end splits rows, except beside the arrow.
        let text = lines.join("|").replace('→', "->").replace("|->", " ->").replace("->|", "-> ");
        let text = text.trim_matches('|').replace(char::is_whitespace, " ");
        Rule::read(&text, directions).map_err(|Fault(place, cause)| {
            let shown = text.replace(char::is_control, "\u{fffd}");
            let (number, margin) = (place + 1, " ".repeat(place));
            Error::invalid(format!(
                "in {name}, at character {number}: {cause}\n    {shown}\n    {margin}^"
            ))
        })
    }

    fn read(text: &str, directions: Directions) -> Result<Rule, Fault> {
        let marks: Vec<Mark> = text.chars().enumerate().filter(|mark| mark.1 != ' ').collect();
        let mut arrows =
            (1..marks.len()).filter(|&k| is_minus(marks[k - 1].1) && marks[k].1 == '>');
        let Some(head) = arrows.next() else {
            return fault(
                text.chars().count(),
                "the arrow is missing: a rule is written BEFORE -> AFTER",
            );
        };
        if let Some(second) = arrows.next() {
            return fault(
                marks[second - 1].0,
                "a rule has one arrow: give several rules as a list",
            );
        }
        let arrow = marks[head - 1].0;
        let sides =
            [Side::read(&marks[..head - 1], arrow)?, Side::read(&marks[head + 1..], arrow)?];
        let rule = Rule { sides, directions };
        rule.check_shape()?;
        rule.check_changes(arrow)?;
        Ok(rule)
    }

    fn check_shape(&self) -> Result<(), Fault> {
        let [before, after] = &self.sides;
        let place = after.cells[0].0;
        if before.repeats.len() != after.repeats.len() {
            return fault(
                place,
                "the two sides differ in shape: each repeat needs one on the other side",
            );
        }
        if let Some((a, b)) =
            before.repeats.iter().zip(&after.repeats).find(|(a, b)| a.len() != b.len())
        {
            let cause = format!(
                "this repeat has length {}, but the one before the arrow has length {}",
                b.len(),
                a.len()
            );
            return fault(after.cells[b.start].0, cause);
        }
        let [a, b] = [before, after].map(|side| format!("{} by {}", side.rows, side.columns()));
        if a != b {
            return fault(
                place,
                format!("the two sides differ in shape: {a} before the arrow, and {b} after it"),
            );
        }
        if self.directions == Directions::Diagonal && before.rows > 1 {
            let cause = "only a rule of one row can be laid along the diagonals: use \"all\", or draw each direction";
            return fault(before.cells[before.columns()].0, cause);
        }
        Ok(())
    }

    /// Further repeats bring no new pair of symbols together, so those that a board of one cell asks for are enough.
    fn check_changes(&self, arrow: usize) -> Result<(), Fault> {
        let mut changes = false;
        for (before, after) in self.written_out(1).flatten() {
            match (before.1, after.1) {
                (old, new) if old == new => {}
                (WALL, _) => {
                    return fault(
                        after.0,
                        "no rule may change a `#`, which is out of play for good",
                    );
                }
                (ANYTHING, _) | (_, ANYTHING) => {
                    let place = if before.1 == ANYTHING { before.0 } else { after.0 };
                    return fault(place, "a `?` must stand at the same cell on both sides");
                }
                _ => changes = true,
            }
        }
        if changes { Ok(()) } else { fault(arrow, "this rule changes nothing, so it is no move") }
    }

    /// The symbols on each side.
    pub fn symbols(&self, is_after: bool) -> impl Iterator<Item = char> {
        self.sides[usize::from(is_after)]
            .cells
            .iter()
            .map(|mark| mark.1)
            .filter(|&symbol| symbol != ANYTHING)
    }

    /// One more than the most times that each repeat is written, on a board with no side longer than `extent`.
    ///
    /// A longer run hangs over an edge by a whole repeat, on both sides of the arrow. All that lies beyond is outside
    /// the board, and still is when that repeat is left out. So the shorter run makes the same move.
    fn counts(&self, extent: usize) -> impl Iterator<Item = usize> {
        let [Side { cells, repeats, .. }, _] = &self.sides;
        let fixed = cells.len() - repeats.iter().map(Range::len).sum::<usize>();
        repeats.iter().map(move |repeat| (extent + 2 * fixed) / repeat.len() + 3)
    }

    /// At least as many cells as its patterns have on such a board.
    pub fn cost(&self, extent: usize) -> usize {
        let lengths = self
            .counts(extent)
            .zip(&self.sides[0].repeats)
            .map(|(count, repeat)| count * repeat.len());
        let longest = self.sides[0].cells.len() + lengths.sum::<usize>();
        self.counts(extent).fold(longest, usize::saturating_mul)
    }

    /// For each choice of how often to repeat, each cell before and after.
    fn written_out(
        &self,
        extent: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = (Mark, Mark)>> {
        let ends: Vec<usize> = self.counts(extent).collect();
        (0..ends.iter().product()).map(move |mut choice: usize| {
            limits::poll();
            let digit = |end: &usize| {
                let count = choice % end;
                choice /= end;
                count
            };
            let counts: Vec<usize> = ends.iter().map(digit).collect();
            let [before, after] = self.sides.each_ref().map(|side| side.written_out(&counts));
            before.into_iter().zip(after)
        })
    }

    /// Adds its patterns that could fit a board with no side longer than `extent`.
    pub fn add_patterns(&self, extent: usize, patterns: &mut Vec<Pattern>) {
        let (side, directions) = (&self.sides[0], self.directions);
        let columns = if side.rows == 1 { usize::MAX } else { side.columns() };
        let is_straight = directions != Directions::Diagonal;
        let is_slanted =
            matches!(directions, Directions::Diagonal | Directions::All) && side.rows == 1;
        let images = if directions == Directions::Drawn { 1 } else { 8 };
        for cells in self.written_out(extent) {
            let cells: Vec<_> =
                cells.enumerate().filter(|(_, (before, _))| before.1 != ANYTHING).collect();
            for slope in [is_straight.then_some(0), is_slanted.then_some(1)].into_iter().flatten() {
                let spot = |&(place, (before, after)): &(usize, (Mark, Mark))| {
                    let (row, column) = (place / columns + slope * place, place % columns);
                    Spot { step: (row as i32, column as i32), before: before.1, after: after.1 }
                };
                let fits = |pattern: &Pattern| {
                    pattern.in_play().all(|spot| spot.step.0.max(spot.step.1.abs()) < extent as i32)
                };
                if let Some(pattern) = Pattern::new(cells.iter().map(spot).collect()).filter(fits) {
                    patterns
                        .extend((0..images).map(|image| pattern.image(image, &|symbol| symbol)));
                }
            }
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.sides[0], self.sides[1])
    }
}
