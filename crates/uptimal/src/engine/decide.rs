//! Choosing between exact values and win/loss search.
//!
//! Neither is always better, and nothing cheap tells which is. So they take turns, each turn twice as
//! long as the last. Both keep their tables, so a turn that ends loses little.

use super::any_form::AnyForm;
use crate::base::error::Error;
use crate::base::limits::{self, Limits};
use crate::base::outcome::Outcome;
use crate::base::player::Player;
use crate::form::Form;
use crate::form::placed::Rest;
use crate::game::Game;
use crate::loopy::unless_loopy_or_long;
use std::time::Duration;

const FIRST_TURN: Duration = Duration::from_millis(2);
/// How much longer the search's turns are on one board whose ruleset gives hints, where it nearly
/// always wins.
const SEARCH_SHARE: u32 = 24;

/// The result of `work`, unless it takes longer than `turn`.
pub fn within<T>(turn: Duration, work: impl FnOnce() -> T) -> Option<T> {
    match Limits::default().timeout(turn).run(work) {
        Ok(result) => Some(result),
        Err(Error::Timeout(_)) => {
            // It may have been the user's limit.
            limits::check();
            None
        }
        Err(error) => limits::stop(error),
    }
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
        unless_loopy_or_long(|| self.wins_short_game(player))
            .unwrap_or_else(|| self.loopy_outcome().wins_first(player))
    }

    /// Whether `player` wins, and does not merely draw, if the opponent moves first.
    pub(super) fn is_won_second_by(&self, player: Player) -> bool {
        let opponent = player.opponent();
        unless_loopy_or_long(|| !self.wins_short_game(opponent))
            .unwrap_or_else(|| self.loopy_outcome().winner(opponent) == Some(player))
    }

    /// An answer rests on a finite proof, so it holds even if a cycle was not met.
    fn wins_short_game(&self, player: Player) -> bool {
        if self.known_value().is_some() || self.part_count() > limits::MAX_LIST as u64 {
            return self.value().wins_first(player);
        }
        if let Some(wins) = self.as_position().and_then(|placed| placed.wins_alone(player, false)) {
            return wins;
        }
        let parts = self.parts();
        let (mut turn, mut values_are_possible) = (FIRST_TURN, true);
        loop {
            if values_are_possible {
                match Limits::default().run(|| within(turn, || wins_by_values(&parts, player))) {
                    Ok(Some(wins)) => return wins,
                    Ok(None) => {}
                    Err(Error::Memory(_) | Error::TooLarge(_)) if parts.iter().any(is_open) => {
                        values_are_possible = false
                    }
                    Err(error) => limits::stop(error),
                }
            }
            let open: Vec<&Form> = parts.iter().filter(|part| is_open(part)).collect();
            let hinted = matches!(open[..], [only] if only.unsigned().0.as_position().is_some_and(|placed| placed.sizes().is_some()));
            if !open.is_empty()
                && let Some(wins) = within(turn * if hinted { SEARCH_SHARE } else { 1 }, || {
                    wins_by_search(&parts, player)
                })
            {
                return wins;
            }
            turn *= 2;
        }
    }

    /// Who wins in normal play, where endless play is a draw.
    pub fn outcome(&self) -> Outcome {
        let short = || {
            let left_wins = self.wins_short_game(Player::Left);
            Outcome::from_wins_first(|player| {
                match player == Player::Left || self.is_plainly_its_own_negative() {
                    true => left_wins,
                    false => self.wins_short_game(player),
                }
            })
        };
        unless_loopy_or_long(short).unwrap_or_else(|| self.loopy_outcome())
    }

    fn is_plainly_its_own_negative(&self) -> bool {
        self.as_position().is_some_and(|placed| placed.has_impartial_rules())
    }
}

/// Whether a part is still to be searched. One whose value is known may be too, if adding that value
/// to the others is what takes the time.
fn is_open(part: &Form) -> bool {
    part.as_heaps().is_none_or(|(game, _)| !game.is_impartial())
        && part.as_canonical().is_none()
        && part.known_value().is_none_or(|value| value.birthday() > 8u8.into() && !value.is_nus())
}

fn wins_by_values(parts: &[Form], player: Player) -> bool {
    // Small parts first, so that a large one does not keep their values from the search.
    let mut parts: Vec<&Form> = parts.iter().collect();
    parts.sort_by_key(|part| part.unsigned().0.as_position().map(|placed| placed.sizes()));
    let values: Vec<Game> = parts.iter().map(|part| part.value()).collect();
    let (last, others) = values.split_last().expect("a form has a part");
    !others
        .iter()
        .fold(Rest::default(), |rest, &value| rest.plus(value))
        .is_won_second_by(player.opponent(), *last)
}

pub fn wins_by_search(parts: &[Form], player: Player) -> bool {
    let (open, closed): (Vec<&Form>, Vec<&Form>) = parts.iter().partition(|part| is_open(part));
    let rest: Game = closed.iter().map(|part| part.value()).sum();
    let positions: Option<Vec<_>> = open
        .iter()
        .map(|part| Some((part.unsigned().0.as_position()?, part.unsigned().1)))
        .collect();
    let in_one_ruleset =
        positions.and_then(|positions| positions.first()?.0.search(&positions, rest, player));
    in_one_ruleset.unwrap_or_else(|| {
        let positions: Vec<(Form, bool)> =
            open.into_iter().map(|part| (part.clone(), false)).collect();
        AnyForm::evaluator().search().wins_first(&positions, rest, player)
    })
}
