//! Who wins a sum in normal play. Bounds are tried first. Then exact values, a search of each part alone and a
//! search of the whole sum take turns.

use super::summands::{Summands, wins_by_values};
use crate::base::outcome::Outcome;
use crate::base::player::Player;
use crate::base::turns::{FIRST_TURN, Method, is_out_of_room};
use crate::form::Form;
use crate::form::placed::Rest;
use crate::loopy::unless_loopy_or_long;
use std::time::Duration;

/// How much longer the search's turns are on one board whose ruleset gives hints, where it nearly
/// always wins.
pub const SEARCH_SHARE: u32 = 24;

/// Asks who wins one form, and keeps what that shows for the next question.
///
/// Each answer rests on a finite proof, so it holds even if the form has a cycle that was not met. One that is met
/// stops the run.
pub struct Decider {
    form: Form,
    summands: Option<Summands>,
}

impl Decider {
    pub fn new(form: Form) -> Decider {
        Decider { form, summands: None }
    }

    pub fn wins_first(&mut self, player: Player) -> bool {
        let form = &self.form;
        let Some(parts) = form.known_value().is_none().then(|| form.value_parts()).flatten() else {
            return form.value().wins_first(player);
        };
        if let Some(wins) = form.as_position().and_then(|placed| placed.wins_alone(player, false)) {
            return wins;
        }
        let [mut values, mut alone, mut search] = [(); 3].map(|()| Method::new(is_out_of_room));
        // Most questions are settled before it would pay to take the sum apart.
        let as_given = || {
            let values: Vec<_> = parts.iter().map(Form::value).collect();
            wins_by_values(Rest::default(), &values, player)
        };
        if self.summands.is_none()
            && let Some(wins) = Method::new(is_out_of_room).take_turn(FIRST_TURN, as_given)
        {
            return wins;
        }
        let sum = self.summands.get_or_insert_with(|| Summands::of(parts));
        let mut turn = FIRST_TURN;
        loop {
            if let Some(wins) = sum.wins_by_bounds(player) {
                return wins;
            }
            if let Some(wins) = values.take_turn(turn, || sum.wins_by_values(player)) {
                return wins;
            }
            sum.close_known_parts();
            let deepest = if values.has_failed() { usize::MAX } else { deepest_line(turn) };
            if let Some(Some(wins)) = alone.take_turn(turn, || sum.wins_by_parts(player, deepest)) {
                return wins;
            }
            let share = if sum.is_one_board() { SEARCH_SHARE } else { 1 };
            if let Some(wins) =
                search.take_turn(turn * share, || sum.wins_by_search(player, deepest))
            {
                return wins;
            }
            values.give_up_if(search.has_failed());
            turn *= 2;
        }
    }
}

/// A move costs the search several times the memory that it costs the fold, which does better on a long, thin game.
/// So the search goes deep only once the fold has had its chance.
fn deepest_line(turn: Duration) -> usize {
    1024 + 4 * turn.as_millis() as usize
}

impl Form {
    /// Whether `player` wins moving first, in normal play. It uses exact values or a search, whichever
    /// turns out to be faster.
    ///
    /// ```
    /// use uptimal::{Player, rulesets::domineering};
    ///
    /// assert!(domineering((6, 6))?.wins_first(Player::Left));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn wins_first(&self, player: Player) -> bool {
        unless_loopy_or_long(|| Decider::new(self.clone()).wins_first(player))
            .unwrap_or_else(|| self.loopy_outcome().wins_first(player))
    }

    /// Whether `player` wins, and does not merely draw, if the opponent moves first.
    pub(super) fn is_won_second_by(&self, player: Player) -> bool {
        let opponent = player.opponent();
        unless_loopy_or_long(|| !Decider::new(self.clone()).wins_first(opponent))
            .unwrap_or_else(|| self.loopy_outcome().winner(opponent) == Some(player))
    }

    /// Who wins in normal play, where endless play is a draw.
    pub fn outcome(&self) -> Outcome {
        let short = || {
            let mut decider = Decider::new(self.clone());
            let left_wins = decider.wins_first(Player::Left);
            Outcome::from_wins_first(|player| {
                match player == Player::Left || self.is_plainly_its_own_negative() {
                    true => left_wins,
                    false => decider.wins_first(player),
                }
            })
        };
        unless_loopy_or_long(short).unwrap_or_else(|| self.loopy_outcome())
    }

    fn is_plainly_its_own_negative(&self) -> bool {
        self.as_position().is_some_and(|placed| placed.has_impartial_rules())
    }
}

/// Whether `player` wins moving first, by the search of the whole sum alone.
pub fn wins_by_search(form: &Form, player: Player) -> bool {
    Summands::of(form.parts()).wins_by_search(player, usize::MAX)
}

/// Whether `player` wins moving first, if bounds or the outcomes of the parts tell.
pub fn wins_by_parts(form: &Form, player: Player) -> Option<bool> {
    let mut sum = Summands::of(form.parts());
    sum.wins_by_bounds(player).or_else(|| sum.wins_by_parts(player, usize::MAX))
}
