//! The `.test` format of MCGS: a stream of tokens, in which line breaks mean nothing.

use std::ops::Range;
use std::str::FromStr;
use uptimal::{Dyadic, Natural, Player};
use uptimal_values::notation::literal::{Literal, dyadic, overlong_number, too_many_digits};

/// What is wrong, and the bytes that it is about.
pub struct Fault(pub String, pub Range<usize>);

/// A game as it is written, under its section.
#[derive(Clone)]
pub struct Summand<'a> {
    pub section: &'a str,
    pub impartial: bool,
    pub text: &'a str,
    pub span: Range<usize>,
}

/// The corners of a wall, as (value, tax).
pub type Wall = Vec<(Dyadic, Dyadic)>;

/// A question, with the answer that the file expects, if any.
pub enum Question<'a> {
    Wins(Player, Option<bool>),
    NimValue(Option<Natural>),
    /// With no player, every summand must be impartial.
    WinningMoves(Option<Player>, Option<Vec<&'a str>>),
    Thermograph(Option<[Wall; 2]>),
}

/// One block of commands, and the sum that it is about.
pub struct Block<'a> {
    pub summands: Vec<Summand<'a>>,
    pub questions: Vec<(Question<'a>, Range<usize>)>,
}

const BRACKETS: [(&str, &str); 4] = [("/*", "*/"), ("[", "]"), ("(", ")"), ("{", "}")];

/// Where `part`, which is a slice of `text`, lies in it.
fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

/// The version of the format that is read.
pub const VERSION: &str = "1.7";

/// The blocks of a file, and the version that it names.
pub fn parse(text: &str) -> Result<(Vec<Block<'_>>, Option<&str>), Fault> {
    if let Some(place) = overlong_number(text) {
        return Err(Fault(too_many_digits().to_string(), place..place));
    }
    let mut version = None;
    let mut tokens = text.split_whitespace();
    let (mut blocks, mut summands, mut section) = (Vec::new(), Vec::new(), None);
    while let Some(token) = tokens.next() {
        let mut whole = span(text, token);
        let (opener, closer) =
            BRACKETS.into_iter().find(|(opener, _)| token.starts_with(opener)).unwrap_or(("", ""));
        // A bracketed item runs to the first token that ends with its closer.
        while !text[whole.start + opener.len()..whole.end].ends_with(closer) {
            let Some(next) = tokens.next() else {
                return Err(Fault(
                    format!(
                        "this `{opener}` is never closed: `{closer}` must be followed by a space"
                    ),
                    span(text, token),
                ));
            };
            whole.end = span(text, next).end;
        }
        let inside = text[whole.start + opener.len()..whole.end - closer.len()].trim();
        match (opener, &inside.split_whitespace().take(3).collect::<Vec<_>>()[..]) {
            ("/*", _) => {}
            ("{", ["version", named]) => version = Some(*named),
            ("[", [name]) => section = Some((*name, false)),
            ("[", ["impartial", name]) => section = Some((*name, true)),
            ("[", _) => {
                return Err(Fault(
                    "a section is [name] or [impartial name], with spaces outside the brackets"
                        .into(),
                    whole,
                ));
            }
            ("{", _) => {
                let located = |command| {
                    question(command)
                        .map(|question| (question, span(text, command)))
                        .map_err(|message| Fault(message, span(text, command)))
                };
                let questions = commands(inside).map(located).collect::<Result<_, _>>()?;
                blocks.push(Block { summands: std::mem::take(&mut summands), questions });
            }
            _ => {
                let (section, impartial) = section.ok_or_else(|| {
                    Fault(
                        "a game needs a section before it, such as [clobber]".into(),
                        whole.clone(),
                    )
                })?;
                summands.push(Summand { section, impartial, text: inside, span: whole });
            }
        }
    }
    Ok((blocks, version))
}

/// The commands of a block. Commas inside parentheses do not split them.
fn commands(block: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let splits = move |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    };
    block.split(splits).map(str::trim).filter(|command| !command.is_empty())
}

fn question(command: &str) -> Result<Question<'_>, String> {
    let player = |word: &str| {
        [("B", Player::Left), ("W", Player::Right)]
            .into_iter()
            .find(|known| known.0 == word)
            .map(|known| known.1)
    };
    let words: Vec<&str> = command.split_whitespace().collect();
    let question = match words[..] {
        ["N"] => Some(Question::NimValue(None)),
        ["N", value] => value.parse().ok().map(|value| Question::NimValue(Some(value))),
        ["thermograph"] => Some(Question::Thermograph(None)),
        ["thermograph", ..] => {
            Some(Question::Thermograph(Some(walls(&command["thermograph".len()..])?)))
        }
        ["winning", "moves", who, ref moves @ ..] if who == "N" || player(who).is_some() => {
            let expected = (!moves.is_empty())
                .then(|| if moves == ["None"] { Vec::new() } else { moves.to_vec() });
            Some(Question::WinningMoves(player(who), expected))
        }
        [who] => player(who).map(|player| Question::Wins(player, None)),
        [who, result @ ("win" | "loss")] => {
            player(who).map(|player| Question::Wins(player, Some(result == "win")))
        }
        _ => None,
    };
    let known = "B or W with win or loss, N with a nim value, winning moves, or thermograph";
    question.ok_or_else(|| format!("unknown command: expected {known}"))
}

fn walls(text: &str) -> Result<[Wall; 2], String> {
    let malformed =
        || "a thermograph is written L: (value, tax) ... R: (value, tax) ...".to_string();
    let (left, right) = text
        .trim()
        .strip_prefix("L:")
        .and_then(|text| text.split_once("R:"))
        .ok_or_else(malformed)?;
    let corner = |text: &str| match items(text.trim().strip_prefix('(').ok_or_else(malformed)?)[..]
    {
        [value, tax] => Ok((fraction(value)?, fraction(tax)?)),
        _ => Err(malformed()),
    };
    let wall = |text: &str| {
        text.trim().split_terminator(')').map(corner).collect::<Result<Wall, String>>()
    };
    Ok([wall(left)?, wall(right)?])
}

/// The items of `text`, which commas or spaces split. The spaces round the bar of a fraction do not.
pub fn items(text: &str) -> Vec<&str> {
    let mut items: Vec<&str> = Vec::new();
    for word in text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
    {
        match items.last_mut() {
            Some(last) if last.ends_with('/') || word.starts_with('/') => {
                *last = &text[span(text, last).start..span(text, word).end];
            }
            _ => items.push(word),
        }
    }
    items
}

pub fn fraction(text: &str) -> Result<Dyadic, String> {
    let text = &text.split('/').map(str::trim).collect::<Vec<_>>().join("/");
    let literal = Literal::scan(text, true).filter(|(literal, length)| {
        *length == text.len() && !literal.has_ups() && !literal.has_star()
    });
    let (top, bottom) = literal
        .and_then(|(literal, _)| literal.number)
        .ok_or_else(|| format!("`{text}` is not a number"))?;
    dyadic(&top, &bottom).map_err(|error| error.to_string())
}

pub fn integer<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("`{text}` is not an integer that is allowed here"))
}
