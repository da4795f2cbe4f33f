//! A recursion that remembers its results for as long as it lasts.

use crate::limits;
use std::hash::Hash;

/// Evaluates a recursive `rule` at `start`, once for each key. The rule recurses through its second
/// argument, into the options of a game.
pub fn recurse<K: Clone + Eq + Hash, V: Clone>(
    start: K,
    rule: impl Fn(K, &mut dyn FnMut(K) -> V) -> V,
) -> V {
    recurse_freely(start, |key, again| limits::descend_game(|| rule(key, again)))
}

/// The same with no limit on depth, for what is stored whole already, such as a sum of a million parts.
pub fn recurse_freely<K: Clone + Eq + Hash, V: Clone>(
    start: K,
    rule: impl Fn(K, &mut dyn FnMut(K) -> V) -> V,
) -> V {
    fn visit<K: Clone + Eq + Hash, V: Clone>(
        key: K,
        seen: &mut rustc_hash::FxHashMap<K, V>,
        rule: &impl Fn(K, &mut dyn FnMut(K) -> V) -> V,
    ) -> V {
        if let Some(value) = seen.get(&key) {
            return value.clone();
        }
        let value = limits::descend(|| rule(key.clone(), &mut |k| visit(k, seen, rule)));
        seen.insert(key, value.clone());
        value
    }
    visit(start, &mut Default::default(), &rule)
}
