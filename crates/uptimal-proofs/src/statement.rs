//! What a proof is about: a game, or the difference of two.

use crate::goals::sum::Sum;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use std::collections::BTreeMap;
use uptimal_rules::games;
use uptimal_rules::identity::Identity;
use uptimal_values::{Game, Result};

/// One summand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Term {
    /// A value, in the usual notation.
    Value(String),
    /// The position that has this identity.
    Position(Json),
    /// The negative of that.
    Negative(Json),
    /// What this script gives, for rules that are functions of the language. Scripts run in their order, and each sees
    /// what those before it have defined.
    Script(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub game: Vec<Term>,
    /// The game that it is compared with, if any. The proof is about their difference.
    pub against: Option<Vec<Term>>,
    /// The text of each file that a script reads.
    pub files: BTreeMap<String, String>,
}

/// Runs a script, and gives its last result.
pub type RunScript<'a> = &'a mut dyn FnMut(&str) -> Result<Sum>;

impl Term {
    pub fn of_identity(identity: &Identity, is_negated: bool) -> Term {
        let json = serde_json::from_slice(&identity.to_bytes()).expect("an identity is JSON");
        if is_negated { Term::Negative(json) } else { Term::Position(json) }
    }

    pub fn sum(&self, run: RunScript) -> Result<Sum> {
        let position = |json: &Json, is_negated| {
            let position = games::restore(&Identity::from_bytes(json.to_string().as_bytes())?)?;
            Ok(Sum { parts: vec![(position, is_negated)], rest: Game::zero() })
        };
        match self {
            Term::Value(text) => Ok(Sum::of_value(text.parse()?)),
            Term::Position(json) => position(json, false),
            Term::Negative(json) => position(json, true),
            Term::Script(text) => run(text),
        }
    }
}

/// The games of a [`Subject`].
#[derive(Clone)]
pub struct Games {
    pub game: Sum,
    pub against: Option<Sum>,
}

impl Subject {
    pub fn games(&self, run: RunScript) -> Result<Games> {
        let mut sum_of = |terms: &[Term]| {
            let zero = Sum::of_value(Game::zero());
            terms.iter().try_fold(zero, |sum, term| term.sum(run).map(|term| sum.plus(term)))
        };
        Ok(Games {
            game: sum_of(&self.game)?,
            against: self.against.as_deref().map(sum_of).transpose()?,
        })
    }
}

impl Games {
    /// The sum that is played.
    pub fn difference(&self) -> Sum {
        self.against.iter().fold(self.game.clone(), |game, against| game.plus(-against.clone()))
    }
}
