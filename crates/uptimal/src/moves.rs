//! Moves in a sum, and lists of them.

use crate::form::Form;
use std::fmt;
use std::sync::Arc;
use uptimal_rules::action::Action;
use uptimal_rules::ruleset::Run;
use uptimal_values::{Natural, Player};

/// The longest name of a part in the text of a move.
const NAME_LENGTH: usize = 120;

/// A move in one part of a sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    parts: Arc<[Form]>,
    part: usize,
    action: Action,
    label: String,
    after: Form,
}

impl Move {
    /// The place in [`Form::parts`] of the part that is played.
    pub fn part(&self) -> usize {
        self.part
    }

    /// What the move does. In the negative of a position it is what the other player would do in the position itself.
    pub fn action(&self) -> &Action {
        &self.action
    }

    /// The move in its ruleset's words, such as `a1-a2` or `2 to 1`.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The part before the move.
    pub fn before(&self) -> &Form {
        &self.parts[self.part]
    }

    /// The part after the move.
    pub fn after(&self) -> &Form {
        &self.after
    }

    /// The whole sum after the move.
    pub fn result(&self) -> Form {
        replaced(&self.parts, self.part, &self.after)
    }
}

/// The sum of `parts`, with `after` in place of the one at `played`.
fn replaced(parts: &[Form], played: usize, after: &Form) -> Form {
    parts
        .iter()
        .enumerate()
        .map(|(place, part)| if place == played { after } else { part }.clone())
        .sum()
}

impl fmt::Display for Move {
    /// Writes the label, and in a sum also the part: `2 to 1 in nim(5, 2, 4)`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label)?;
        if self.parts.len() > 1 {
            write!(f, " in {}", self.before().abridged(NAME_LENGTH))?;
        }
        if self.parts.iter().filter(|part| *part == self.before()).count() > 1 {
            write!(f, " (part {})", self.part + 1)?;
        }
        Ok(())
    }
}

/// A list of moves that are made on demand: a large Nim heap may have billions that win.
#[derive(Clone)]
pub struct Moves {
    parts: Arc<[Form]>,
    runs: Vec<(usize, Run<Form>)>,
}

impl Moves {
    /// How many moves there are.
    pub fn len(&self) -> Natural {
        self.runs.iter().map(|(_, run)| &run.len).sum()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.len().is_zero()
    }

    /// The move at `index`.
    pub fn get(&self, index: impl Into<Natural>) -> Option<Move> {
        let mut index = index.into();
        for (part, run) in &self.runs {
            if index < run.len {
                return Some(self.make(*part, run, index));
            }
            index -= &run.len;
        }
        None
    }

    /// The moves, part by part.
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        self.runs.iter().flat_map(move |(part, run)| {
            let indices = (0u64..).map(Natural::from).take_while(|index| *index < run.len);
            indices.map(move |index| self.make(*part, run, index))
        })
    }

    fn make(&self, part: usize, run: &Run<Form>, index: Natural) -> Move {
        let (action, after) = (run.nth)(index);
        Move { parts: self.parts.clone(), part, label: action.to_string(), action, after }
    }
}

impl Form {
    /// Every move that `player` has, on the boards as they were given.
    pub fn moves(&self, player: Player) -> Moves {
        let parts: Arc<[Form]> = self.parts().into();
        let in_part = |(part, form): (usize, &Form)| {
            form.actions(player).map(move |(action, after)| (part, Run::single(action, after)))
        };
        Moves { runs: parts.iter().enumerate().flat_map(in_part).collect(), parts }
    }
}

impl Moves {
    /// The first `wanted` moves of `player` in the sum of `parts` whose results pass `test`.
    pub(crate) fn where_result(
        parts: Arc<[Form]>,
        player: Player,
        wanted: usize,
        test: &dyn Fn(&Form) -> bool,
    ) -> Moves {
        let in_part = |(part, form): (usize, &Form)| {
            form.actions(player).map(move |(action, after)| (part, action, after))
        };
        Moves::among(parts.clone(), &mut parts.iter().enumerate().flat_map(in_part), wanted, test)
    }

    /// The first `wanted` of `candidates`, each a part with an action and a result, after which the sum passes `test`.
    pub(crate) fn among(
        parts: Arc<[Form]>,
        candidates: &mut dyn Iterator<Item = (usize, Action, Form)>,
        wanted: usize,
        test: &dyn Fn(&Form) -> bool,
    ) -> Moves {
        let passing = candidates.filter(|(part, _, after)| test(&replaced(&parts, *part, after)));
        let runs = passing
            .take(wanted)
            .map(|(part, action, after)| (part, Run::single(action, after)))
            .collect();
        Moves { parts, runs }
    }

    /// These `moves`, which are all in one sum.
    pub(crate) fn of(moves: &[&Move]) -> Moves {
        let run = |made: &&Move| (made.part, Run::single(made.action.clone(), made.after.clone()));
        let parts = moves.first().map(|made| made.parts.clone()).unwrap_or_default();
        Moves { parts, runs: moves.iter().map(run).collect() }
    }

    /// The moves of `runs`, each of which is in the part with that place among `parts`.
    pub(crate) fn in_runs(parts: Arc<[Form]>, runs: Vec<(usize, Run<Form>)>) -> Moves {
        Moves { parts, runs }
    }
}
