//! Every value that is born by a given day.

use crate::error::{Error, Result};
use crate::game::Game;

impl Game {
    /// The values born by `day`, which is at most 3, in order of birthday.
    ///
    /// ```
    /// assert_eq!(uptimal::Game::born_by(2)?.len(), 22);
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn born_by(day: usize) -> Result<Vec<Game>> {
        if day > 3 {
            return Err(too_many("values", day, 3));
        }
        let mut values = vec![Game::zero()];
        for _ in 0..day {
            // Dominated options change nothing, so only antichains need to be tried.
            let sides = subsets(&values, |a, b| a.is_confused_with(*b));
            let value =
                |(left, right): (&Vec<Game>, &Vec<Game>)| Game::new(left.clone(), right.clone());
            let distinct: rustc_hash::FxHashSet<Game> = pairs(&sides).map(value).collect();
            values = distinct.into_iter().collect();
        }
        values.sort_by(|a, b| a.birthday().cmp(&b.birthday()).then_with(|| a.cmp_structure(b)));
        Ok(values)
    }
}

/// The refusal of a `day` that is after the `last` one whose `things` are listed.
pub fn too_many(things: &str, day: usize, last: usize) -> Error {
    Error::TooLarge(format!(
        "too many {things} are born by day {day}: the last day listed is {last}"
    ))
}

/// The subsets of `items` in which every two members are `compatible`.
pub fn subsets<T: Clone>(items: &[T], compatible: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    let mut subsets: Vec<Vec<T>> = vec![Vec::new()];
    for item in items {
        let open = subsets.iter().filter(|set| set.iter().all(|member| compatible(member, item)));
        let larger: Vec<_> = open.map(|set| [set, std::slice::from_ref(item)].concat()).collect();
        subsets.extend(larger);
    }
    subsets
}

/// Every ordered pair of `items`.
pub fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items.iter().flat_map(move |a| items.iter().map(move |b| (a, b)))
}
