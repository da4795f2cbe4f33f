//! A memoised recursion over whole forms, with a player to move, for quantities that do not add.

use crate::form::Form;
use uptimal_solvers::path::Line;
use uptimal_values::Player;
use uptimal_values::tables::Table;

type Rule<'a, V> = &'a dyn Fn(&mut Recursion<V>, &Form, Player) -> V;

/// It stops the run at a cycle.
pub struct Recursion<'a, V> {
    rule: Rule<'a, V>,
    known: &'a Table<(Form, Player), V>,
    line: &'a mut Line<(Form, Player)>,
}

/// Does `work` with the recursion whose `rule` gives the result of a form from those of its options.
pub fn with_rule<V: Send + 'static, T>(
    rule: Rule<V>,
    work: impl FnOnce(&mut Recursion<V>) -> T,
) -> T {
    work(&mut Recursion { rule, known: &Table::default(), line: &mut Line::default() })
}

impl<V: Clone> Recursion<'_, V> {
    pub fn of(&mut self, form: &Form, player: Player) -> V {
        let Recursion { rule, known, .. } = *self;
        let solve = |line: &mut _, (form, player): &(Form, Player)| {
            Ok(rule(&mut Recursion { rule, known, line }, form, *player))
        };
        let name = |key: &(Form, Player)| key.0.abridged(120);
        self.line
            .visit((known, (form.normal(), player)), name, solve)
            .unwrap_or_else(|halt| halt.raise())
    }

    /// The result for each option that `mover` has, with `next` to move there.
    pub fn of_options(&mut self, form: &Form, mover: Player, next: Player) -> Vec<V> {
        form.options(mover).iter().map(|option| self.of(option, next)).collect()
    }
}
