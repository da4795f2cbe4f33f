//! Literals with no braces and no spaces: a number, then ups, then a star, as in `-1/2^^*3`.

use crate::dyadic::{Dyadic, Integer, Natural};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits::{check, list_length};

/// The raised digits, from 0 to 9.
pub const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/// The lowered ones.
pub const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";

/// The most digits of a number in a front end's input. Reading or printing one cannot be interrupted, and at this
/// size takes well under a second.
pub const MAX_DIGITS: usize = 1_500_000;

/// Where `text` first has a number that is longer than that.
pub fn overlong_number(text: &str) -> Option<usize> {
    let is_digit = |c: char| c.is_numeric() || c == '_';
    let is_overlong = |run: &&str| run.chars().filter(|&c| c != '_').count() > MAX_DIGITS;
    let run = Some(text)
        .filter(|text| text.len() > MAX_DIGITS)?
        .split(|c| !is_digit(c))
        .find(is_overlong)?;
    Some(run.as_ptr().addr() - text.as_ptr().addr())
}

/// The refusal of such a number.
pub fn too_many_digits() -> Error {
    Error::TooLarge(format!("this number is too large: the limit is {MAX_DIGITS} digits"))
}

/// A literal as it was written.
#[derive(Clone, Debug)]
pub struct Literal {
    /// The number as numerator and denominator, not yet checked or reduced.
    pub number: Option<(Integer, Natural)>,
    ups: Option<(Ups, bool)>,
    star: Option<Natural>,
}

#[derive(Clone, Debug)]
enum Ups {
    Count(Natural),
    Nth(Natural),
    First(Natural),
    Tiny(Natural),
    /// `^<on>`, which is below every up-nth.
    Onth,
    /// `^[on]`, the sum of them all.
    All,
}

/// The orders of up that are loopy.
pub enum LoopyUps {
    /// `^<on>`.
    Onth,
    /// `^[on]`.
    All,
}

/// Whether `c` is a hyphen or one of the dashes that get typeset for a minus sign.
pub fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '–' | '‐' | '‑' | '‒' | '—')
}

/// Whether `c` is an asterisk of any kind.
pub fn is_star(c: char) -> bool {
    matches!(c, '*' | '∗' | '⋆' | '⁎' | '＊')
}

/// Whether `c` can be part of a name.
pub fn is_name_char(c: char) -> bool {
    c.is_alphabetic() || c.is_ascii_digit() || c == '_'
}

impl Literal {
    /// Reads the longest literal at the start of `text`, and gives its length in bytes. Without
    /// `fractions` it stops before a slash.
    pub fn scan(text: &str, fractions: bool) -> Option<(Literal, usize)> {
        let mut scanner = Scanner { rest: text };
        let multiple = scanner.attempt(Scanner::multiple);
        let number =
            scanner.attempt(|scanner| scanner.number(fractions).filter(|_| multiple.is_none()));
        let ups = multiple
            .or_else(|| scanner.attempt(Scanner::ups))
            .or_else(|| scanner.attempt(Scanner::tiny));
        let alone = number.is_none() && ups.is_none();
        let star = scanner.attempt(|scanner| scanner.star(alone));
        let length = text.len() - scanner.rest.len();
        (length > 0).then_some((Literal { number, ups, star }, length))
    }

    /// Whether it has ups or downs.
    pub fn has_ups(&self) -> bool {
        self.ups.is_some()
    }

    /// Whether it has a star.
    pub fn has_star(&self) -> bool {
        self.star.is_some()
    }

    /// If it is loopy: which kind, whether it is negated, and the literal of the short game beside that.
    pub fn loopy_ups(&self) -> Option<(LoopyUps, bool, Literal)> {
        let (kind, down) = match self.ups.as_ref()? {
            (Ups::Onth, down) => (LoopyUps::Onth, *down),
            (Ups::All, down) => (LoopyUps::All, *down),
            _ => return None,
        };
        Some((kind, down, Literal { ups: None, ..self.clone() }))
    }

    /// The short game that it names.
    pub fn value(&self) -> Result<Game> {
        let number = self.number.as_ref().map(|(top, bottom)| dyadic(top, bottom)).transpose()?;
        let ups = self.ups.as_ref().map_or(Ok(Game::zero()), |(ups, down)| {
            let ups = match ups {
                Ups::Onth | Ups::All => {
                    return Err(Error::invalid("an order of up that is `on` makes a loopy game"));
                }
                Ups::Count(count) => Game::ups(count.clone()),
                Ups::Nth(n) => Game::up_nth(list_length(n, "orders of up")),
                Ups::Tiny(n) => Game::from(Dyadic::from(n.clone())).tiny(),
                Ups::First(n) => Game::first_ups(list_length(n, "orders of up")),
            };
            Ok(if *down { -ups } else { ups })
        })?;
        let star = Game::nimber(self.star.clone().unwrap_or_default());
        Ok(ups + (star + number.unwrap_or_default().into()))
    }
}

/// A fraction as a game's number, or the reason why it is none.
pub fn dyadic(numerator: &Integer, denominator: &Natural) -> Result<Dyadic> {
    Dyadic::from_fraction(numerator, denominator).ok_or_else(|| match denominator.is_zero() {
        true => Error::invalid("division by zero"),
        false => Error::invalid(format!(
            "{numerator}/{denominator} is no short game: it is not dyadic (the denominator must be a power of 2)"
        )),
    })
}

#[derive(Clone, Copy)]
struct Scanner<'a> {
    rest: &'a str,
}

impl Scanner<'_> {
    /// Moves on only if `part` succeeds.
    fn attempt<T>(&mut self, part: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = part(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    fn take<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut chars = self.rest.chars();
        let found = meaning(chars.next()?)?;
        self.rest = chars.as_str();
        Some(found)
    }

    fn eat(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<()> {
        self.take(|c| wanted(c).then_some(()))
    }

    /// Digits, perhaps grouped by underscores: their value and their count.
    fn digits(&mut self) -> Option<(Natural, usize)> {
        let end =
            self.rest.find(|c: char| !c.is_ascii_digit() && c != '_').unwrap_or(self.rest.len());
        let run = self.rest[..end].trim_end_matches('_');
        let digits = Some(run.replace('_', "")).filter(|_| !run.starts_with('_'))?;
        if digits.len() > 1 << 16 {
            check();
        }
        let value = digits.parse().ok()?;
        self.rest = &self.rest[run.len()..];
        Some((value, digits.len()))
    }

    fn digits_after(&mut self, mark: char) -> Option<(Natural, usize)> {
        self.attempt(|scanner| scanner.eat(|c| c == mark).and_then(|()| scanner.digits()))
    }

    fn number(&mut self, fractions: bool) -> Option<(Integer, Natural)> {
        let negative = self.eat(is_minus).is_some();
        let whole = self.digits().map(|(value, _)| value);
        let (top, bottom) = if let Some((top, bottom)) = self.take(vulgar_fraction) {
            (whole.unwrap_or_default() * bottom + top, Natural::from(bottom))
        } else {
            let whole = whole?;
            if let Some((decimals, places)) = self.digits_after('.') {
                let scale = Natural::from(10u8).pow(places);
                (whole * &scale + decimals, scale)
            } else {
                let bottom = self.attempt(|s| {
                    s.whole_digits_after('/')
                        .or_else(|| s.whole_digits_after('⁄'))
                        .filter(|_| fractions)
                });
                (whole, bottom.unwrap_or(Natural::ONE))
            }
        };
        Some((if negative { -Integer::from(top) } else { top.into() }, bottom))
    }

    /// Digits after `mark` that are not the start of a decimal, as they are in `1/0.5`.
    fn whole_digits_after(&mut self, mark: char) -> Option<Natural> {
        let (value, _) = self.digits_after(mark)?;
        self.digits_after('.').is_none().then_some(value)
    }

    /// A count, a dot and one arrow. In the books `2·↑∗` is two ups and one star.
    fn multiple(&mut self) -> Option<(Ups, bool)> {
        let (negative, (count, _)) = (self.eat(is_minus).is_some(), self.digits()?);
        self.eat(|c| matches!(c, '·' | '⋅' | '.'))?;
        // A `v` may be a user's name.
        match Some(()).filter(|()| !self.rest.starts_with('v')).and_then(|()| self.ups())? {
            (Ups::Count(each), down) => Some((Ups::Count(count * each), down != negative)),
            _ => None,
        }
    }

    /// `+₂` and `−₂`.
    fn tiny(&mut self) -> Option<(Ups, bool)> {
        let is_miny =
            self.take(|c| (is_minus(c) || "+⧾⧿".contains(c)).then_some(!"+⧾".contains(c)))?;
        Some((Ups::Tiny(self.small_digits(SUBSCRIPTS)?), is_miny))
    }

    fn small_digits(&mut self, digits: &str) -> Option<Natural> {
        let plain =
            |c: char| digits.chars().zip('0'..='9').find(|digit| digit.0 == c).map(|digit| digit.1);
        std::iter::from_fn(|| self.take(plain)).collect::<String>().parse().ok()
    }

    fn ups(&mut self) -> Option<(Ups, bool)> {
        let (mut count, down) = self.take(arrow)?;
        while let Some(more) = self.take(|c| arrow(c).filter(|next| next.1 == down)) {
            count += more.0;
        }
        let ups = if count == 1 { self.attempt(|scanner| scanner.ups_suffix(down)) } else { None };
        let ups = ups.unwrap_or(Ups::Count(count.into()));
        // A `v` that runs on into letters is the start of a name.
        let is_name = matches!(ups, Ups::Count(_)) && self.rest.starts_with(is_name_char);
        (!is_name).then_some((ups, down))
    }

    fn ups_suffix(&mut self, down: bool) -> Option<Ups> {
        for (suffix, ups) in [("<on>", Ups::Onth), ("[on]", Ups::All)] {
            if let Some(rest) = self.rest.strip_prefix(suffix) {
                self.rest = rest;
                return Some(ups);
            }
        }
        if let Some((n, _)) = self.digits_after('<') {
            return self.eat(|c| c == '>').map(|()| Ups::Nth(n));
        }
        if let Some((n, _)) = self.digits_after('[') {
            return self.eat(|c| c == ']').map(|()| Ups::First(n));
        }
        // Winning Ways writes down-second with a subscript, and means something else by an up with one.
        let order = self
            .small_digits(SUPERSCRIPTS)
            .or_else(|| down.then(|| self.small_digits(SUBSCRIPTS))?);
        order.map(Ups::Nth).or_else(|| Some(Ups::Count(self.digits()?.0)))
    }

    /// A star. Unless it stands `alone`, one that an operand follows is a product, as in `2*n`.
    fn star(&mut self, alone: bool) -> Option<Natural> {
        self.eat(is_star)?;
        if let Some(nimber) = self.small_digits(SUBSCRIPTS) {
            return Some(nimber);
        }
        if let Some((nimber, _)) = self.digits() {
            return (alone || self.digits_after('.').is_none()).then_some(nimber);
        }
        let starts_operand = |c: char| {
            is_name_char(c)
                || is_star(c)
                || arrow(c).is_some()
                || vulgar_fraction(c).is_some()
                || "({[±".contains(c)
        };
        (alone || !self.rest.starts_with(starts_operand)).then_some(Natural::ONE)
    }
}

/// How many ups a character stands for, and whether they are downs.
fn arrow(c: char) -> Option<(usize, bool)> {
    match c {
        '^' | '↑' => Some((1, false)),
        'v' | '↓' => Some((1, true)),
        '⇑' => Some((2, false)),
        '⇓' => Some((2, true)),
        _ => None,
    }
}

fn vulgar_fraction(c: char) -> Option<(u8, u8)> {
    let fractions =
        [('½', 1, 2), ('¼', 1, 4), ('¾', 3, 4), ('⅛', 1, 8), ('⅜', 3, 8), ('⅝', 5, 8), ('⅞', 7, 8)];
    fractions.into_iter().find(|fraction| fraction.0 == c).map(|(_, top, bottom)| (top, bottom))
}
