//! Reading a game in the notation that values print in. Sums and calls belong to the language.

use super::MAX_NESTING;
use super::bars::{self, Bars};
use super::literal::Literal;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits;
use std::marker::PhantomData;
use std::ops::Neg;
use std::str::FromStr;

/// What a text is read as: a value, or something that keeps the braces as they are written.
pub trait Readable: Clone + From<Game> + Neg<Output = Self> {
    /// The game with these Left and Right options.
    fn braces(left: Vec<Self>, right: Vec<Self>) -> Self;
    /// Its value.
    fn into_value(self) -> Game;
}

/// Reads literals, braces and switches.
pub fn read<T: Readable>(text: &str) -> Result<T> {
    let mut reader = Reader { text, place: 0, depth: 0, read_as: PhantomData };
    let game = reader.game()?;
    if reader.rest().is_empty() { Ok(game) } else { Err(reader.error("expected the end")) }
}

impl Readable for Game {
    fn braces(left: Vec<Game>, right: Vec<Game>) -> Game {
        Game::new(left, right)
    }

    fn into_value(self) -> Game {
        self
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Game> {
        read(text)
    }
}

struct Reader<'a, T> {
    text: &'a str,
    place: usize,
    depth: usize,
    read_as: PhantomData<T>,
}

impl<'a, T: Readable> Reader<'a, T> {
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.place..].trim_start();
        self.place = self.text.len() - rest.len();
        rest
    }

    fn eat(&mut self, symbol: &str) -> bool {
        let found = self.rest().starts_with(symbol);
        self.place += if found { symbol.len() } else { 0 };
        found
    }

    fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.error(&format!("expected `{symbol}`"))) }
    }

    fn error(&self, message: &str) -> Error {
        Error::invalid(format!(
            "at character {}: {message}",
            self.text[..self.place].chars().count() + 1
        ))
    }

    fn game(&mut self) -> Result<T> {
        if self.depth > 2 * MAX_NESTING {
            return Err(Error::TooLarge(format!("nested too deeply: the limit is {MAX_NESTING}")));
        }
        self.depth += 1;
        let form = limits::descend(|| {
            if self.eat("+-") || self.eat("±") {
                let options = if self.eat("{") { self.braces()?.0 } else { vec![self.game()?] };
                Ok(T::braces(options.clone(), options.into_iter().map(T::neg).collect()))
            } else if self.eat("{") {
                let (mut games, has_bars) = self.braces()?;
                games
                    .pop()
                    .filter(|_| has_bars)
                    .ok_or_else(|| self.error("these braces have no bar"))
            } else if self.eat("(") {
                self.parenthesised()
            } else {
                self.literal().map(T::from)
            }
        });
        self.depth -= 1;
        form
    }

    fn parenthesised(&mut self) -> Result<T> {
        let form = self.game()?;
        self.expect(")").map(|()| form)
    }

    fn literal(&mut self) -> Result<Game> {
        let literal = Literal::scan(self.rest(), true);
        let value = literal.as_ref().map(|(literal, _)| literal.value()).transpose()?;
        self.place += literal.map_or(0, |(_, length)| length);
        for (name, sign) in [("Tiny(", 1), ("tiny(", 1), ("Miny(", -1), ("miny(", -1)] {
            if self.eat(name) {
                return Ok(value.unwrap_or_default()
                    + self.parenthesised()?.into_value().tiny().times(sign));
            }
        }
        value.ok_or_else(|| self.error("expected a game"))
    }

    /// What follows an opening brace, and whether it had bars.
    fn braces(&mut self) -> Result<(Vec<T>, bool)> {
        let (mut lists, mut runs) = (Vec::new(), Vec::new());
        loop {
            let mut list = Vec::new();
            let mut more = !self.rest().starts_with(['|', '}']);
            while more {
                list.push(self.game()?);
                more = self.eat(",");
            }
            lists.push(list);
            let count = self.rest().bytes().take_while(|&byte| byte == b'|').count();
            if count == 0 {
                break;
            }
            runs.push(Bars { count, place: self.place });
            self.place += count;
        }
        self.expect("}")?;
        let games = bars::nest(&mut lists, &runs, &mut T::braces).map_err(|run| {
            self.place = run.place;
            self.error(bars::AMBIGUOUS)
        })?;
        Ok((games, !runs.is_empty()))
    }
}
