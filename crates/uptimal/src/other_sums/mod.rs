//! Ways to play several games at once other than the ordinary sum, and ways to play one other than in turn.

pub mod compounds;
mod duration;
pub mod entails;
pub mod hydra;
mod pass;
pub mod richman;

use crate::base::limits;
use crate::base::player::Player;
use crate::base::table::hash_of;
use crate::engine::any_form::AnyForm;
use crate::engine::fold::check_path;
use crate::engine::ruleset::Ruleset;
use crate::form::Form;
use rustc_hash::FxHashMap;

impl Form {
    /// The same form as normalised parts in a fixed order, so that tables meet it once.
    pub(crate) fn normal_parts(&self) -> Vec<Form> {
        let mut parts = Vec::new();
        AnyForm.parts(self.clone(), |part| {
            let (normal, negated) = AnyForm.normalize_signed(part);
            limits::poll();
            limits::push(&mut parts, if negated { -normal } else { normal });
        });
        parts.sort_by_key(hash_of);
        parts
    }

    fn normal(&self) -> Form {
        self.normal_parts().into_iter().sum()
    }
}

/// A memoised recursion over whole forms, with a player to move, that reports cycles.
struct Recursion<'a, V> {
    rule: &'a dyn Fn(&mut Self, &Form, Player) -> V,
    known: FxHashMap<(Form, Player), V>,
    path: Vec<(Form, Player)>,
}

impl<'a, V: Clone> Recursion<'a, V> {
    fn new(rule: &'a dyn Fn(&mut Self, &Form, Player) -> V) -> Self {
        Recursion { rule, known: FxHashMap::default(), path: Vec::new() }
    }

    fn of(&mut self, form: &Form, player: Player) -> V {
        let key = (form.normal(), player);
        if let Some(value) = self.known.get(&key) {
            return value.clone();
        }
        check_path(&self.path, &key, |key| key.0.abridged(120));
        self.path.push(key.clone());
        let value = limits::descend(|| (self.rule)(self, &key.0, player));
        self.path.pop();
        self.known.insert(key, value.clone());
        value
    }

    /// The result for each option that `mover` has, with `next` to move there.
    fn of_options(&mut self, form: &Form, mover: Player, next: Player) -> Vec<V> {
        form.options(mover).iter().map(|option| self.of(option, next)).collect()
    }
}
