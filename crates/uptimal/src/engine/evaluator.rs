//! A ruleset together with what has been learned about it.

use super::fold::{Memo, fold};
use super::reading::Reading;
use super::ruleset::Ruleset;
use crate::base::limits;
use crate::base::player::Player;
use crate::base::table::hash_of;
use crate::form::Form;
use crate::form::placed::{Placed, Rest, Run};
use crate::form::tree::Tree;
use crate::game::Game;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::any::{Any, TypeId};
use std::hash::Hash;
use std::sync::{Arc, LazyLock, OnceLock};

/// A [`Ruleset`] with its memo tables. Clones share them, and they are freed with the last clone and
/// the last [`Form`] made from it.
pub struct Evaluator<R: Ruleset>(Arc<Tables<R>>);

struct Tables<R: Ruleset> {
    rules: R,
    values: OnceLock<Memo<R, Game>>,
    trees: OnceLock<Memo<R, Tree>>,
}

impl<R: Ruleset> Clone for Evaluator<R> {
    fn clone(&self) -> Self {
        Evaluator(self.0.clone())
    }
}

impl<R: Ruleset> Evaluator<R> {
    /// An evaluator with empty tables.
    pub fn new(rules: R) -> Evaluator<R> {
        Evaluator(Arc::new(Tables { rules, values: OnceLock::new(), trees: OnceLock::new() }))
    }

    /// The one evaluator that the whole process uses for these built-in rules.
    pub(crate) fn shared(rules: R) -> Evaluator<R>
    where
        R: Clone + Eq + Hash,
    {
        type Registry = FxHashMap<TypeId, Box<dyn Any + Send>>;
        static SHARED: LazyLock<Mutex<Registry>> = LazyLock::new(Mutex::default);
        let mut registry = SHARED.lock();
        let fresh = || Box::new(FxHashMap::<R, Evaluator<R>>::default()) as Box<dyn Any + Send>;
        let of_type: &mut FxHashMap<R, Evaluator<R>> = registry
            .entry(TypeId::of::<R>())
            .or_insert_with(fresh)
            .downcast_mut()
            .expect("filed by type");
        of_type.entry(rules).or_insert_with_key(|rules| Evaluator::new(rules.clone())).clone()
    }

    /// The rules.
    pub fn rules(&self) -> &R {
        &self.0.rules
    }

    /// The value of `at` in normal play, found on as many threads as the [`Limits`](crate::Limits) allow.
    pub fn value(&self, at: &R::Position) -> Game {
        self.read(&self.0.values, at)
    }

    /// `at` as a form, which can be added to positions of other rulesets.
    pub fn form(&self, at: R::Position) -> Form {
        Form::position(Position { evaluator: self.clone(), at })
    }

    fn read<V: Reading>(&self, memo: &OnceLock<Memo<R, V>>, at: &R::Position) -> V {
        fold(self.rules(), memo.get_or_init(Memo::<R, V>::default), at)
    }
}

pub(crate) struct Position<R: Ruleset> {
    pub evaluator: Evaluator<R>,
    pub at: R::Position,
}

impl<R: Ruleset> Placed for Position<R> {
    fn name(&self) -> String {
        self.evaluator.rules().name(&self.at)
    }

    fn moves(&self, by: Player) -> Vec<(String, Form)> {
        let mut moves = Vec::new();
        self.evaluator.rules().moves(&self.at, by, |label, option| {
            limits::poll();
            moves.push((label.to_string(), self.evaluator.form(option)));
        });
        moves
    }

    fn value(&self) -> Game {
        self.evaluator.value(&self.at)
    }

    fn tree(&self) -> Tree {
        self.evaluator.read(&self.evaluator.0.trees, &self.at)
    }

    fn has_impartial_rules(&self) -> bool {
        self.evaluator.rules().is_impartial()
    }

    fn winning_runs(&self, by: Player, rest: Rest) -> Option<Vec<Run<Form>>> {
        let erase = |run: Run<R::Position>| {
            let evaluator = self.evaluator.clone();
            run.map(move |at| evaluator.form(at))
        };
        Some(
            self.evaluator
                .rules()
                .winning_runs(&self.at, by, rest)?
                .into_iter()
                .map(erase)
                .collect(),
        )
    }

    fn equals(&self, other: &dyn Placed) -> bool {
        (other as &dyn Any).downcast_ref::<Position<R>>().is_some_and(|other| {
            Arc::ptr_eq(&self.evaluator.0, &other.evaluator.0) && self.at == other.at
        })
    }

    fn fingerprint(&self) -> u64 {
        hash_of(&self.at)
    }
}
