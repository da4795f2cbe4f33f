//! Finding out that a line of play may never end.

use std::hash::Hash;
use uptimal_values::limits::{self, Halt};
use uptimal_values::tables::{Table, hash_of};

/// The longest line of play. Rules that never end and never repeat would fill all memory without it.
const MAX_GAME_LENGTH: usize = 250_000;

/// Halts if a depth-first walk along `path` to `at` is too long, or is going round in circles. By Brent's
/// method it compares with one earlier node only, and so finds a cycle within a few turns of it.
#[inline]
pub fn check_path<T: Eq + Hash>(
    path: &[T],
    at: &T,
    name: impl Fn(&T) -> String,
) -> Result<(), Halt> {
    let recurs = path.len().checked_ilog2().is_some_and(|log| path[(1 << log) - 1] == *at);
    if !recurs && path.len() <= MAX_GAME_LENGTH {
        return Ok(());
    }
    let node = |place: usize| path.get(place).unwrap_or(at);
    let hash = |place| hash_of(node(place));
    Err(endless(path.len(), &hash, &|a, b| node(a) == node(b), &|place| name(node(place))))
}

/// Why the line whose nodes have the places 0 to `last` cannot go on.
#[cold]
fn endless(
    last: usize,
    hash: &dyn Fn(usize) -> u64,
    is_same: &dyn Fn(usize, usize) -> bool,
    name: &dyn Fn(usize) -> String,
) -> Halt {
    // The first node that recurs closes a cycle with no repeats on it.
    let mut seen = hashbrown::HashTable::new();
    for place in 0..=last {
        let entry = seen.entry(hash(place), |&other| is_same(other, place), |&other| hash(other));
        let first = *entry.or_insert(place).get();
        if first < place {
            return Halt::Cycle((first..place).map(name).collect());
        }
    }
    let message = format!(
        "play reaches {} and may never end: the limit is {MAX_GAME_LENGTH} moves",
        name(last)
    );
    Halt::TooLong(message.into())
}

/// The nodes from the root of a memoised recursion to where it is now.
pub struct Line<K>(Vec<K>);

impl<K> Default for Line<K> {
    fn default() -> Self {
        Line(Vec::new())
    }
}

impl<K: Clone + Eq + Hash> Line<K> {
    /// The entry of `known` for `key`, which `solve` finds if there is none, unless that leads round a cycle.
    #[inline]
    pub fn visit<V: Clone>(
        &mut self,
        (known, key): (&Table<K, V>, K),
        name: impl Fn(&K) -> String,
        solve: impl FnOnce(&mut Self, &K) -> Result<V, Halt>,
    ) -> Result<V, Halt> {
        if let Some(value) = known.get(&key) {
            return Ok(value);
        }
        check_path(&self.0, &key, name)?;
        self.0.push(key.clone());
        let value = limits::descend(|| solve(self, &key));
        self.0.pop();
        value.inspect(|value| known.put(&key, value.clone()))
    }
}
