//! The games of MCGS as Uptimal's, and Uptimal's moves in the notation of MCGS.

use super::basic::{Basic, BasicGames};
use super::syntax::{Summand, fraction, items};
use std::str::FromStr;
use std::sync::LazyLock;
use uptimal::rulesets::{self, HeapGame};
use uptimal::{Evaluator, Form, Game, Integer, Natural};

/// Turns one of Uptimal's labels into that of MCGS.
pub type Notation = fn(&str) -> String;

const SECTIONS: [&str; 19] = [
    "amazons",
    "cannibal_clobber",
    "clobber",
    "clobber_1xn",
    "domineering",
    "dyadic_rational",
    "elephants",
    "fission",
    "gen_king_dirt",
    "gen_toads",
    "integer_game",
    "kayles",
    "nimber",
    "nogo",
    "nogo_1xn",
    "sheep",
    "switch_game",
    "toppling_dominoes",
    "up_star",
];

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn game(summand: &Summand) -> Result<(Form, Notation)> {
    let text = summand.text;
    let (form, notation): (Form, Notation) = match summand.section {
        "amazons" => (rulesets::amazons(text)?, str::to_string),
        "cannibal_clobber" => (rulesets::cannibal_clobber(text)?, str::to_string),
        "clobber" => (rulesets::clobber(text)?, str::to_string),
        "clobber_1xn" => (rulesets::clobber(&strip(text, ".XO", ".xo")?)?, on_strip),
        "domineering" if summand.impartial => (rulesets::cram(text)?, str::to_string),
        "domineering" => (rulesets::domineering(text)?, str::to_string),
        "elephants" => (rulesets::elephants(&strip(text, ".XO", ".tf")?)?, on_strip),
        "fission" => (rulesets::fission(text)?, with_initial),
        "nogo" => (rulesets::nogo(text)?, with_initial),
        "nogo_1xn" => {
            (rulesets::nogo(&strip(text, ".XO", ".xo")?)?, |label| with_initial(&on_strip(label)))
        }
        "toppling_dominoes" => {
            (rulesets::toppling_dominoes(&strip(text, "XO#", "lre")?)?, |label| {
                on_strip(label).replace(" west", "L").replace(" east", "R")
            })
        }
        "gen_toads" => {
            let ([least, most, jump, friendly], board) = settings(text, "min,max,jump,friendly")?;
            (
                rulesets::generalised_toads(
                    &strip(board, ".XO", ".tf")?,
                    least..=most,
                    jump,
                    flag(friendly)?,
                )?,
                on_strip,
            )
        }
        "gen_king_dirt" => {
            let ([black, white, must], board) = settings(text, "black,white,must")?;
            (rulesets::king_dirt(board, [black, white], flag(must)?)?, with_initial)
        }
        "sheep" => {
            let rows = text.split('|').map(|row| items(row).into_iter().map(integer).collect());
            (rulesets::sheep(&rows.collect::<Result<Vec<Vec<i64>>>>()?)?, str::to_string)
        }
        "kayles" => (HeapGame::kayles().position([integer(text)?]), in_kayles),
        section => {
            static EVALUATOR: LazyLock<Evaluator<BasicGames>> =
                LazyLock::new(|| Evaluator::boxed(BasicGames));
            (EVALUATOR.form(basic(section, text)?), str::to_string)
        }
    };
    Ok((if summand.impartial { form.impartial() } else { form }, notation))
}

fn basic(section: &str, text: &str) -> Result<Basic> {
    Ok(match (section, &items(text)[..]) {
        ("nimber", _) => Basic::Nimber(Game::nimber(integer::<Natural>(text)?)),
        ("integer_game", _) => Basic::Integer(integer::<Integer>(text)?.into()),
        ("dyadic_rational", _) => Basic::Dyadic(fraction(text)?.into()),
        ("switch_game", [left, right]) => {
            Basic::Switch([fraction(left)?.into(), fraction(right)?.into()])
        }
        ("switch_game", _) => return Err("a switch is two fractions, such as (21, 7/8)".into()),
        ("up_star", ["*"]) => Basic::UpStar(Game::star()),
        ("up_star", [ups, "*"] | ["*", ups]) => {
            Basic::UpStar(Game::ups(integer::<Integer>(ups)?) + Game::star())
        }
        ("up_star", _) => Basic::UpStar(Game::ups(integer::<Integer>(text)?)),
        _ => {
            return Err(format!(
                "this game is in the unknown section [{section}]{}",
                uptimal_lang::suggestion(section, SECTIONS)
            )
            .into());
        }
    })
}

fn integer<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| format!("`{text}` is not an integer that is allowed here").into())
}

fn flag(value: usize) -> Result<bool> {
    if value > 1 {
        Err(format!("the last setting is 0 or 1, not {value}").into())
    } else {
        Ok(value == 1)
    }
}

/// The numbers before the colon, and the board after it.
fn settings<'a, const N: usize>(text: &'a str, names: &str) -> Result<([usize; N], &'a str)> {
    let malformed = || format!("this game is written {names}:board");
    let (numbers, board) = text.split_once(':').ok_or_else(malformed)?;
    let numbers = items(numbers).into_iter().map(integer).collect::<Result<Vec<usize>>>()?;
    Ok((numbers.try_into().map_err(|_| malformed())?, board))
}

/// A strip in the symbols `theirs`, rewritten in the symbols `ours`.
fn strip(text: &str, theirs: &str, ours: &str) -> Result<String> {
    let symbol = |(place, c): (usize, char)| match theirs.find(c.to_ascii_uppercase()) {
        Some(index) => Ok(&ours[index..=index]),
        None => Err(format!(
            "`{}` in cell {} means nothing in this game: use one of {theirs}",
            c.escape_debug(),
            place + 1
        )
        .into()),
    };
    text.chars().enumerate().map(symbol).collect()
}

/// `b1-c1 ...` as `2-3 ...`.
fn on_strip(label: &str) -> String {
    let (cells, words) = label.split_at(label.find(' ').unwrap_or(label.len()));
    let column = |cell: &str| {
        cell.bytes()
            .filter(u8::is_ascii_lowercase)
            .fold(0, |number, letter| 26 * number + usize::from(letter - b'a') + 1)
    };
    cells.split('-').map(|cell| column(cell).to_string()).collect::<Vec<_>>().join("-") + words
}

/// `b2 x` as `b2_X`, and `b2 vertically` as `b2_V`.
fn with_initial(label: &str) -> String {
    label
        .split_once(' ')
        .map_or(label.into(), |(cell, word)| format!("{cell}_{}", word[..1].to_uppercase()))
}

/// `6 to 1 + 4` as `1-1-4`: the pins taken, the smaller part and the larger.
fn in_kayles(label: &str) -> String {
    let numbers: Vec<u64> = label.split(' ').filter_map(|word| word.parse().ok()).collect();
    let (heap, left, larger) =
        (numbers[0], numbers[1..].iter().sum::<u64>(), numbers[numbers.len() - 1]);
    format!("{}-{}-{larger}", heap - left, left - larger)
}
