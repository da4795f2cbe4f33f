//! Scoring games that are given by their options, as in `<1,<2|0>|^3>`.

use super::sum::Scoring;
use crate::part::{Award, Part, Scored, Visit, checked, too_many_points};
use std::fmt;
use std::str::FromStr;
use uptimal_rules::action::Action;
use uptimal_values::notation::literal::is_minus;
use uptimal_values::{Error, Player, Result, limits};

/// The most forms that lie within each other.
const MAX_DEPTH: usize = 200;
const LABEL_LENGTH: usize = 60;

/// What one player has in a scoring form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// No move. If it is her turn the game ends, and Left gains so many points.
    Atom(i64),
    /// A move to each of these.
    Options(Vec<Scoring>),
}

#[derive(PartialEq, Eq, Hash)]
pub struct Tree {
    sides: [Side; 2],
    depth: usize,
    size: u64,
    /// Whether each option is a number or another such tree, so that angle brackets can write it.
    is_plain: bool,
}

fn too_deep() -> Error {
    Error::TooLarge(format!(
        "this scoring form is nested too deeply: the limit is {MAX_DEPTH} levels"
    ))
}

/// The tree that `option` is, if it is nothing else.
fn as_tree(option: &Scoring) -> Option<&Tree> {
    match &option.parts[..] {
        [only] if option.lead == 0 && !only.is_negative() => only.position(),
        _ => None,
    }
}

impl Tree {
    pub fn new(sides: [Side; 2]) -> Result<Tree> {
        let (mut depth, mut size, mut is_plain) = (1, 1u64, true);
        for side in &sides {
            let options = match side {
                Side::Atom(atom) => checked(*atom).map(|_| &[][..])?,
                Side::Options(options) if options.is_empty() => {
                    return Err(Error::invalid("a player who has no option needs an atom"));
                }
                Side::Options(options) => options,
            };
            for option in options {
                checked(option.lead)?;
                is_plain &=
                    option.parts.is_empty() || as_tree(option).is_some_and(|it| it.is_plain);
                size = option
                    .parts
                    .iter()
                    .map(Part::size)
                    .fold(size, u64::saturating_add)
                    .saturating_add(1);
                let trees = option.parts.iter().filter_map(Part::position::<Tree>);
                depth = trees.map(|tree| tree.depth + 1).fold(depth, usize::max);
            }
        }
        if depth > MAX_DEPTH { Err(too_deep()) } else { Ok(Tree { sides, depth, size, is_plain }) }
    }

    /// Writes it in angle brackets, or as the arguments of a call.
    fn write(&self, f: &mut fmt::Formatter<'_>, is_plain: bool) -> fmt::Result {
        limits::poll();
        let (starts, end) = if is_plain { (["<", "|"], ">") } else { (["", ", "], "") };
        for (side, start) in self.sides.iter().zip(starts) {
            f.write_str(start)?;
            match side {
                Side::Atom(atom) => write!(f, "{}{atom}", if is_plain { "^" } else { "" })?,
                Side::Options(options) => {
                    let [first, comma, last] =
                        if is_plain { ["", ",", ""] } else { ["[", ", ", "]"] };
                    for (place, option) in options.iter().enumerate() {
                        f.write_str(if place == 0 { first } else { comma })?;
                        match as_tree(option) {
                            _ if option.parts.is_empty() => write!(f, "{}", option.lead)?,
                            Some(tree) if is_plain => tree.write(f, true)?,
                            _ => fmt::Display::fmt(option, f)?,
                        }
                    }
                    f.write_str(last)?;
                }
            }
        }
        f.write_str(end)
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quote = if self.is_plain { "\"" } else { "" };
        write!(f, "scoring({quote}")?;
        self.write(f, self.is_plain)?;
        write!(f, "{quote})")
    }
}

impl Scored for Tree {
    fn moves(&self, by: Player, visit: Visit) {
        let Side::Options(options) = &self.sides[by.index()] else { return };
        for (number, option) in (1..).zip(options) {
            let name = || {
                let text = match as_tree(option) {
                    _ if option.parts.is_empty() => option.lead.to_string(),
                    _ if option.parts.iter().any(|part| part.size() > LABEL_LENGTH as u64) => {
                        format!("option {number}")
                    }
                    Some(tree) if tree.is_plain => {
                        fmt::from_fn(|f| tree.write(f, true)).to_string()
                    }
                    _ => option.to_string(),
                };
                Action::Described(format!("to {text}"))
            };
            visit(
                &name,
                Award { points: by.view(option.lead), again: false },
                option.parts.clone(),
            );
        }
    }

    fn atom(&self, by: Player) -> i64 {
        if let Side::Atom(atom) = self.sides[by.index()] { atom } else { 0 }
    }

    fn size(&self) -> u64 {
        self.size
    }
}

impl Scoring {
    /// The form in which Left and Right have these sides.
    pub fn form(left: Side, right: Side) -> Result<Scoring> {
        Ok(match [left, right] {
            [Side::Atom(a), Side::Atom(b)] if a == b => checked(a)?.into(),
            sides => Part::new(Tree::new(sides)?).into(),
        })
    }
}

impl FromStr for Scoring {
    type Err = Error;

    /// Reads a form such as `<1,<2|0>|^3>`. A side is a list of options or an atom, and the number n is `<^n|^n>`.
    fn from_str(text: &str) -> Result<Scoring> {
        let plain = |symbol| match symbol {
            '⟨' | '〈' => '<',
            '⟩' | '〉' => '>',
            _ if is_minus(symbol) => '-',
            _ => symbol,
        };
        let mut reader = Reader { text: text.chars().map(plain).collect(), at: 0 };
        let game = reader.game(0)?;
        if reader.peek().is_some() { Err(reader.expected("the end of the form")) } else { Ok(game) }
    }
}

struct Reader {
    text: Vec<char>,
    at: usize,
}

impl Reader {
    fn peek(&mut self) -> Option<char> {
        self.at += self.text[self.at..].iter().take_while(|symbol| symbol.is_whitespace()).count();
        self.text.get(self.at).copied()
    }

    fn eat(&mut self, symbol: char) -> bool {
        let is_next = self.peek() == Some(symbol);
        self.at += usize::from(is_next);
        is_next
    }

    fn expected(&mut self, wanted: &str) -> Error {
        let found = self.peek().map_or("its end".into(), |it| format!("`{}`", it.escape_debug()));
        Error::Invalid(format!(
            "in the scoring form, at character {}: expected {wanted}, but found {found}",
            self.at + 1
        ))
    }

    fn game(&mut self, depth: usize) -> Result<Scoring> {
        if !self.eat('<') {
            return Ok(self
                .number("a whole number, or `<` to start a form such as <1|-1>")?
                .into());
        }
        if depth == MAX_DEPTH {
            return Err(too_deep());
        }
        Scoring::form(self.side('|', depth)?, self.side('>', depth)?)
    }

    fn side(&mut self, end: char, depth: usize) -> Result<Side> {
        let side = match self.peek() {
            Some(next) if next == end => {
                return Err(
                    self.expected("options, or an atom such as ^0 for a player who has none")
                );
            }
            _ if self.eat('^') => Side::Atom(self.number("a whole number")?),
            _ => {
                let mut options = vec![self.game(depth + 1)?];
                while self.eat(',') {
                    options.push(limits::descend(|| self.game(depth + 1))?);
                }
                Side::Options(options)
            }
        };
        if self.eat(end) { Ok(side) } else { Err(self.expected(&format!("`{end}`"))) }
    }

    fn number(&mut self, wanted: &str) -> Result<i64> {
        let sign = if self.eat('-') { -1 } else { (self.eat('+'), 1).1 };
        self.peek();
        let digits: String =
            self.text[self.at..].iter().take_while(|it| it.is_ascii_digit()).collect();
        if digits.is_empty() {
            return Err(self.expected(wanted));
        }
        self.at += digits.len();
        if matches!(self.peek(), Some('/' | '.')) {
            return Err(
                self.expected("a whole number (multiply all scores to clear the fractions)")
            );
        }
        checked(sign * digits.parse::<i64>().map_err(|_| too_many_points())?)
    }
}
