//! A ruleset together with what has been learned about it.

use crate::form::Form;
use std::sync::Arc;
use uptimal_rules::ruleset::{Position, Ruleset, SharedRules};
use uptimal_solvers::engines;
use uptimal_values::Game;
use uptimal_values::limits::Turn;

/// A [`Ruleset`] with its memo tables. Clones share them, and they are freed with the last clone and
/// the last [`Form`] made from it.
pub struct Evaluator<R: Ruleset> {
    rules: Arc<R>,
    shared: Arc<SharedRules>,
}

impl<R: Ruleset> Clone for Evaluator<R> {
    fn clone(&self) -> Self {
        Evaluator { rules: self.rules.clone(), shared: self.shared.clone() }
    }
}

impl<R: Ruleset> Evaluator<R> {
    /// An evaluator with empty tables.
    pub fn new(rules: R) -> Evaluator<R> {
        engines::specialise::<R::Position>();
        Evaluator::boxed(rules)
    }

    /// The same, without compiling the engines for this type of position, which takes some seconds. They then keep
    /// each position in a box, and are slower. It suits rules whose own moves are slow.
    pub fn boxed(rules: R) -> Evaluator<R> {
        let rules = Arc::new(rules);
        Evaluator { shared: SharedRules::unique(rules.clone()), rules }
    }

    /// The rules.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The value of `at` in normal play, found on as many threads as the [`Limits`](crate::Limits) allow.
    pub fn value(&self, at: &R::Position) -> Game {
        engines::value(&self.position(at.clone()), Turn::ENDLESS)
            .unwrap_or_else(|halt| halt.raise())
    }

    /// `at` as a form, which can be added to positions of other rulesets.
    pub fn form(&self, at: R::Position) -> Form {
        self.position(at).into()
    }

    fn position(&self, at: R::Position) -> Position {
        Position::new(self.shared.clone(), at)
    }
}
