//! A ruleset together with what has been learned about it.

use super::fold::{Memo, fold};
use super::merged::Played;
use super::position::Position;
use super::ruleset::Ruleset;
use crate::form::Form;
use crate::game::Game;
use crate::search::Search;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::any::{Any, TypeId};
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, OnceLock};

/// A [`Ruleset`] with its memo tables. Clones share them, and they are freed with the last clone and
/// the last [`Form`] made from it.
pub struct Evaluator<R: Ruleset>(Arc<Tables<R>>);

struct Tables<R: Ruleset> {
    played: Played<R>,
    id: u64,
    values: OnceLock<Memo<R, Game>>,
    merged: OnceLock<Evaluator<R>>,
}

/// How many built-in rulesets of one type keep their tables, such as one for each size of board.
const MAX_SHARED: usize = 1024;

impl<R: Ruleset> Clone for Evaluator<R> {
    fn clone(&self) -> Self {
        Evaluator(self.0.clone())
    }
}

impl<R: Ruleset> Evaluator<R> {
    /// An evaluator with empty tables.
    pub fn new(rules: R) -> Evaluator<R> {
        Evaluator::of(Played { rules: Arc::new(rules), merged: false })
    }

    fn of(played: Played<R>) -> Evaluator<R> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let id = MADE.fetch_add(1, Relaxed);
        Evaluator(Arc::new(Tables { played, id, values: OnceLock::new(), merged: OnceLock::new() }))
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
        if of_type.len() == MAX_SHARED {
            of_type.clear();
        }
        of_type.entry(rules).or_insert_with_key(|rules| Evaluator::new(rules.clone())).clone()
    }

    /// The rules.
    pub fn rules(&self) -> &R {
        &self.0.played.rules
    }

    /// The value of `at` in normal play, found on as many threads as the [`Limits`](crate::Limits) allow.
    pub fn value(&self, at: &R::Position) -> Game {
        let played = self.played();
        if played.size(at).is_some_and(|size| size > played.small_size()) {
            if let Some(cropped) = played.cropped(at) {
                return cropped.value();
            }
            if R::IS_TUNED && played.is_impartial() {
                return Game::nimber(self.search(usize::MAX).nim_value(at));
            }
        }
        fold(played, self.values(), at)
    }

    /// `at` as a form, which can be added to positions of other rulesets.
    pub fn form(&self, at: R::Position) -> Form {
        Form::position(Position { evaluator: self.clone(), at })
    }

    /// The evaluator of the game in which both players have either player's moves.
    pub(super) fn merged(&self) -> Evaluator<R> {
        if self.played().is_impartial() {
            return self.clone();
        }
        self.0
            .merged
            .get_or_init(|| {
                Evaluator::of(Played { rules: self.played().rules.clone(), merged: true })
            })
            .clone()
    }

    pub(super) fn played(&self) -> &Played<R> {
        &self.0.played
    }

    pub(super) fn id(&self) -> u64 {
        self.0.id
    }

    pub(super) fn search(&self, deepest: usize) -> Search<'_, Played<R>> {
        Search { rules: self.played(), values: self.values(), id: self.id(), deepest }
    }

    fn values(&self) -> &Memo<R, Game> {
        self.0.values.get_or_init(Memo::<R, Game>::default)
    }
}
