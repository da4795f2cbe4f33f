//! Every form that is born by a given day.

use super::Form;
use uptimal_values::theory::pools::{pairs, subsets, too_many};
use uptimal_values::{Game, Result};

impl Form {
    /// The forms of height at most `day`, which is at most 2.
    pub fn born_by(day: usize) -> Result<Vec<Form>> {
        if day > 2 {
            return Err(too_many("forms", day, 2));
        }
        // Up to day 1 every form is canonical.
        let earlier = day.checked_sub(1).map_or(Ok(Vec::new()), Game::born_by)?;
        let sides = subsets(&earlier.into_iter().map(Form::from).collect::<Vec<_>>(), |_, _| true);
        Ok(pairs(&sides).map(|(left, right)| Form::new(left.clone(), right.clone())).collect())
    }
}
