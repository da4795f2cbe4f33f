//! Compounds in which one turn is a move in several games.

use super::duration::mover_wins;
use crate::form::Form;
use std::sync::Arc;
use uptimal_rules::action::listed;
use uptimal_rules::ruleset::{Position, Ruleset};
use uptimal_values::limits;
use uptimal_values::limits::Turn;
use uptimal_values::tables::hash_of;
use uptimal_values::{Natural, Player};

/// Which of several games a turn is a move in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Compound {
    /// Every one. A player who cannot do that has no move.
    Conjunctive,
    /// Every one in which the player can move.
    ContinuedConjunctive,
    /// Any of them, but at least one.
    Selective,
}

impl Compound {
    /// This compound of `games`.
    ///
    /// ```
    /// use uptimal::{Compound, Outcome, rulesets::nim};
    ///
    /// assert_eq!(Compound::Selective.of([nim([1u8]), nim([1u8])]).outcome(), Outcome::N);
    /// ```
    pub fn of(self, games: impl IntoIterator<Item = Form>) -> Form {
        Position::of(Together(self), games.into_iter().collect()).into()
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Together(Compound);

impl Together {
    /// The rules of Smith and Conway. Only the first holds for partizan games too.
    fn decide(&self, games: &[Form], mover: Player, misere: bool) -> Option<bool> {
        // They are proved by induction, so they say nothing where play may not end.
        let ends =
            |game: &Form| game.is_plainly_short() || game.value_within(Turn::ENDLESS).is_ok();
        games.iter().all(ends).then_some(())?;
        let are_impartial = || games.iter().all(Form::is_impartial);
        match self.0 {
            Compound::Conjunctive => Some(mover_wins(
                games.iter().map(|game| game.remoteness(mover, misere)).min().unwrap_or(0),
                misere,
            )),
            Compound::ContinuedConjunctive => are_impartial().then(|| {
                mover_wins(
                    games.iter().map(|game| game.suspense(mover, misere)).max().unwrap_or(0),
                    misere,
                )
            }),
            Compound::Selective => are_impartial().then(|| {
                let is_unended =
                    |game: &&Form| game.wins_first(mover) || !game.options(mover).is_empty();
                match games.iter().filter(is_unended).collect::<Vec<_>>()[..] {
                    [] => misere,
                    [only] if misere => only.misere_wins_first(mover),
                    ref unended => unended.iter().any(|game| game.wins_first(mover)),
                }
            }),
        }
    }
}

impl Ruleset for Together {
    type Position = Arc<[Form]>;
    type Move = String;

    fn moves(&self, games: &Arc<[Form]>, by: Player, mut visit: impl FnMut(String, Arc<[Form]>)) {
        // For each game, its labelled moves, and `None` if it may be left as it is.
        let choices = |game: &Form| {
            let mut choices: Vec<_> = game
                .actions(by)
                .map(|(action, option)| (Some(action.to_string()), option))
                .collect();
            let may_stay = self.0 == Compound::Selective
                || (self.0 == Compound::ContinuedConjunctive && choices.is_empty());
            choices.extend(may_stay.then(|| (None, game.clone())));
            choices
        };
        let choices: Vec<_> = games.iter().map(choices).collect();
        for mut index in 0..limits::list_length(
            &choices.iter().map(|choices| Natural::from(choices.len())).product::<Natural>(),
            "moves",
        ) {
            let chosen: Vec<_> = choices
                .iter()
                .map(|choices| (&choices[index % choices.len()], index /= choices.len()).0)
                .collect();
            if chosen.iter().any(|choice| choice.0.is_some()) {
                let labels: Vec<&str> =
                    chosen.iter().map(|choice| choice.0.as_deref().unwrap_or("no move")).collect();
                visit(
                    format!("({})", labels.join("; ")),
                    chosen.iter().map(|choice| choice.1.clone()).collect(),
                );
            }
        }
    }

    fn normalize(&self, games: Arc<[Form]>) -> Arc<[Form]> {
        let mut games: Vec<Form> = games.iter().map(Form::normal).collect();
        games.sort_by_key(hash_of);
        games.into()
    }

    fn wins_alone(&self, games: &Arc<[Form]>, by: Player) -> Option<bool> {
        self.decide(games, by, false)
    }

    fn misere_wins_alone(&self, games: &Arc<[Form]>, by: Player) -> Option<bool> {
        self.decide(games, by, true)
    }

    fn name(&self, games: &Arc<[Form]>) -> String {
        let name = ["conjunctive", "continued_conjunctive", "selective"][self.0 as usize];
        format!("{name}({})", listed(games, ", "))
    }
}
