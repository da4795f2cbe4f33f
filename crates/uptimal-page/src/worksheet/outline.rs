//! The statements of a worksheet, and which earlier ones each needs.
//!
//! A statement can only depend on a definition whose name is a word of its text, or a word of a definition that it
//! depends on. The second kind is needed because a function looks its names up when it is called, and so sees
//! definitions that came after its own. Words that are no such use, as in a string, only cause some needless work.

use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use uptimal::limits::{poll, reserve};
use uptimal_lang::failure::{Result, refuse};
use uptimal_lang::{Script, library};
use uptimal_values::notation::literal::is_name_char;

const MAX_STATEMENTS: usize = 5000;
/// What a statement that defines no name leaves its result under.
const LAST_RESULT: &str = "_";

pub struct Statement {
    /// The place of its cell, from 0.
    pub cell: usize,
    pub line: usize,
    pub text: String,
    /// Its cell, with this as the next statement.
    pub script: Script,
    pub name: Option<&'static str>,
    /// Every name that running it may look up.
    pub uses: BTreeSet<String>,
    /// The places of the statements that give those names their values, in order.
    pub needs: Vec<usize>,
}

impl Statement {
    /// The name that later statements find its value under.
    pub fn key(&self) -> &'static str {
        self.name.unwrap_or(LAST_RESULT)
    }

    /// Whether it has an arrow, or a `)` before an `=`, as the head of a function does.
    pub fn may_make_function(&self) -> bool {
        let bare: String = self.text.split_whitespace().collect();
        ["->", "→", ")="].iter().any(|sign| bare.replace("==", "").contains(sign))
    }
}

pub struct Outline {
    pub statements: Vec<Statement>,
    cells: usize,
}

fn name_of(cell: usize) -> String {
    format!("cell {}", cell + 1)
}

/// The words of `text` that could be names. In `2x` or `*2v` a name may start after digits.
fn words(text: &str) -> impl Iterator<Item = String> {
    let word = |word: &str| word.trim_start_matches(|c: char| c.is_ascii_digit()).to_string();
    text.split(|c| !is_name_char(c)).map(word).filter(|word| !word.is_empty())
}

impl Outline {
    pub fn new(cells: &[String]) -> Result<Outline> {
        let mut statements: Vec<Statement> = Vec::new();
        let mut latest = FxHashMap::<&str, usize>::default();
        for (cell, text) in cells.iter().enumerate() {
            let mut script = Script::new(&name_of(cell), text);
            while let Some((line, text)) = script.upcoming() {
                if statements.len() == MAX_STATEMENTS {
                    refuse!("this worksheet is too long: the limit is {MAX_STATEMENTS} statements");
                }
                let (mut uses, mut needs) = (BTreeSet::new(), Vec::new());
                let mut pending: Vec<String> = words(text).collect();
                while let Some(word) = pending.pop() {
                    poll();
                    let giver = latest.get(&*word).copied();
                    if uses.insert(word)
                        && let Some(giver) = giver
                    {
                        needs.push(giver);
                        pending.extend(statements[giver].uses.difference(&uses).cloned());
                    }
                }
                reserve(64 * uses.len());
                needs.sort_unstable();
                let (text, name) = (text.to_string(), script.upcoming_name(library()));
                let statement =
                    Statement { cell, line, text, script: script.clone(), name, uses, needs };
                latest.insert(statement.key(), statements.len());
                statements.push(statement);
                script.skip();
            }
        }
        Ok(Outline { statements, cells: cells.len() })
    }

    /// The statement at `place`, after all that it needs and all that those need.
    pub fn behind(&self, place: usize) -> BTreeSet<usize> {
        let (mut found, mut pending) = (BTreeSet::new(), vec![place]);
        while let Some(next) = pending.pop() {
            if found.insert(next) {
                pending.extend(&self.statements[next].needs);
            }
        }
        found
    }

    /// A script that stands alone, and ends with the statement at `place`.
    pub fn script_of(&self, place: usize) -> String {
        let text = |place: usize| self.statements[place].text.as_str();
        // The semicolon keeps a statement from being read as the rest of the one before.
        self.behind(place).into_iter().map(text).collect::<Vec<_>>().join(";\n")
    }

    pub fn cell_named(&self, name: &str) -> Option<usize> {
        (0..self.cells).find(|&cell| name_of(cell) == name)
    }
}
