//! The games of MCGS as Uptimal's. Each entry of the catalogue says which sections it answers to.

use super::basic;
use super::notation::Notation;
use super::syntax::{Summand, integer, items};
use uptimal::{Argument, Form};
use uptimal_rules::entry::{Entry, Kind, Parameter, Section};
use uptimal_rules::games::catalogue;

type Result<T> = std::result::Result<T, String>;

fn sections() -> impl Iterator<Item = (&'static Entry, &'static Section)> {
    catalogue().flat_map(|entry| entry.mcgs.iter().map(move |section| (entry, section)))
}

pub fn game(summand: &Summand) -> Result<(Form, Notation)> {
    let Summand { section: name, impartial, text, .. } = *summand;
    let version = |is_impartial| {
        sections().find(|(_, section)| {
            (section.name, section.is_impartial_version) == (name, is_impartial)
        })
    };
    let (form, notation) = match version(impartial).or_else(|| version(false)) {
        Some((entry, section)) => {
            let position = entry.position(&arguments(entry, section, text)?);
            (Form::from(position.map_err(|error| error.to_string())?), Notation(Some(section)))
        }
        None => (basic::game(name, text).ok_or_else(|| unknown(name))??, Notation(None)),
    };
    Ok((if impartial { form.impartial() } else { form }, notation))
}

fn unknown(name: &str) -> String {
    let mut known: Vec<&str> =
        sections().map(|(_, section)| section.name).chain(basic::sections()).collect();
    known.sort_unstable();
    known.dedup();
    format!("this game is in the unknown section [{name}]{}", uptimal_lang::suggestion(name, known))
}

/// The board comes first, and then any settings. A game with no parameters is played on one heap.
fn arguments(entry: &Entry, section: &Section, text: &str) -> Result<Vec<Argument>> {
    let Some((first, others)) = entry.parameters.split_first() else {
        return Ok(vec![Argument::counts([integer::<u64>(text)?])]);
    };
    let (numbers, board) = match section.settings {
        Some(names) => settings(text, names)?,
        None => (Vec::new(), text),
    };
    let board = match (first.kind, section.strip) {
        (Kind::Rows, _) => {
            let rows = board.split('|').map(|row| items(row).into_iter().map(integer).collect());
            Argument::Rows(rows.collect::<Result<_>>()?)
        }
        (_, Some([theirs, ours])) => Argument::Text(strip(board, theirs, ours)?),
        _ => Argument::Text(board.into()),
    };
    [Ok(board)].into_iter().chain(others.iter().zip(numbers).map(setting)).collect()
}

/// The numbers before the colon, one for each of `names`, and the board after it.
fn settings<'a>(text: &'a str, names: &str) -> Result<(Vec<u64>, &'a str)> {
    let malformed = || format!("this game is written {names}:board");
    let (numbers, board) = text.split_once(':').ok_or_else(malformed)?;
    let numbers = items(numbers).into_iter().map(integer).collect::<Result<Vec<u64>>>()?;
    if numbers.len() == names.split(',').count() { Ok((numbers, board)) } else { Err(malformed()) }
}

fn setting((parameter, number): (&Parameter, u64)) -> Result<Argument> {
    match (parameter.kind, number) {
        (Kind::Flag, 0 | 1) => Ok(Argument::Flag(number == 1)),
        (Kind::Flag, _) => Err(format!("the last setting is 0 or 1, not {number}")),
        _ => Ok(Argument::Count(number)),
    }
}

/// A strip in the symbols `theirs`, rewritten in the symbols `ours`.
fn strip(text: &str, theirs: &str, ours: &str) -> Result<String> {
    let symbol = |(place, c): (usize, char)| match theirs.find(c.to_ascii_uppercase()) {
        Some(index) => Ok(&ours[index..=index]),
        None => Err(format!(
            "`{}` in cell {} means nothing in this game: use one of {theirs}",
            c.escape_debug(),
            place + 1
        )),
    };
    text.chars().enumerate().map(symbol).collect()
}
