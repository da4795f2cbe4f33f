//! The moves that win a sum in normal play.

use crate::form::{Form, Kind, View, by_result};
use crate::moves::{Move, Moves};
use std::sync::Arc;
use uptimal_rules::ruleset::{OtherParts, Run};
use uptimal_solvers::engines;
use uptimal_solvers::turns::FIRST_TURN;
use uptimal_values::game::Stored;
use uptimal_values::limits::{Halt, Turn};
use uptimal_values::{Game, Natural, Player, Result};

/// How long the values of the parts are given to settle all the moves at once.
const TURN_OF_VALUES: u64 = 128 * FIRST_TURN;

impl Form {
    /// The moves with which `player` wins in normal play, on the boards as they were given.
    ///
    /// ```
    /// use uptimal::{Player, rulesets::nim};
    ///
    /// let moves = nim([5u8, 2, 4]).winning_moves(Player::Left);
    /// assert_eq!(moves.iter().map(|m| m.to_string()).collect::<Vec<_>>(), ["2 to 1"]);
    /// ```
    pub fn winning_moves(&self, player: Player) -> Moves {
        self.first_winning_moves(player, usize::MAX)
    }

    /// One of the moves with which `player` wins in normal play.
    pub fn winning_move(&self, player: Player) -> Option<Move> {
        self.first_winning_moves(player, 1).get(0u8)
    }

    /// The moves after which `player` cannot be beaten, but cannot win either.
    pub fn drawing_moves(&self, player: Player) -> Moves {
        Moves::where_result(self.parts().into(), player, usize::MAX, &|result| {
            result.outcome().winner(player.opponent()).is_none()
        })
    }

    /// At least the first `wanted` winning moves.
    fn first_winning_moves(&self, player: Player, wanted: usize) -> Moves {
        let parts: Arc<[Form]> = self.parts().into();
        let by_values = |turn| by_values(&parts, player, wanted, turn);
        // The moves of heaps may be far too many to try one by one.
        let are_heaps =
            parts.iter().all(|part| part.as_canonical().is_some() || part.heaps().is_some());
        if let Ok(moves) =
            by_values(if are_heaps { Turn::ENDLESS } else { Turn::of(TURN_OF_VALUES) })
        {
            return moves;
        }
        // Deciding the whole is often far cheaper than deciding every option, and may find values.
        let wins = self.wins_first(player);
        let have_values = wins && parts.iter().all(|part| part.known_value().is_some());
        have_values.then(|| by_values(Turn::ENDLESS).ok()).flatten().unwrap_or_else(|| {
            let wanted = if wins { wanted } else { 0 };
            Moves::where_result(parts.clone(), player, wanted, &|result| {
                result.is_won_second_by(player)
            })
        })
    }
}

fn by_values(
    parts: &Arc<[Form]>,
    player: Player,
    wanted: usize,
    turn: Turn,
) -> Result<Moves, Halt> {
    let plus = |others: &OtherParts, value: Game| turn.bound(|| others.clone().plus(value));
    let mut later = vec![OtherParts::default()];
    for part in parts[1..].iter().rev() {
        later.push(plus(&later[later.len() - 1], part.value_within(turn)?)?);
    }
    let (mut earlier, mut runs) = (OtherParts::default(), Vec::new());
    for (place, (part, later)) in parts.iter().zip(later.into_iter().rev()).enumerate() {
        if place > 0 {
            earlier = plus(&earlier, parts[place - 1].value_within(turn)?)?;
        }
        let others = plus(&plus(&earlier, later.game)?, Game::nimber(later.nimber))?;
        runs.extend(
            winning_runs(part, player, others, wanted, turn)?.into_iter().map(|run| (place, run)),
        );
        if wanted < usize::MAX
            && runs.iter().filter(|(_, run)| !run.len.is_zero()).count() >= wanted
        {
            break;
        }
    }
    Ok(Moves::in_runs(parts.clone(), runs))
}

/// The moves after which `part` plus `others` is won by `player`.
fn winning_runs(
    part: &Form,
    player: Player,
    others: OtherParts,
    wanted: usize,
    turn: Turn,
) -> Result<Vec<Run<Form>>, Halt> {
    let shortcut = match part.view() {
        View::Built(Kind::Position(position)) => {
            if part.heaps().is_some() {
                // Its nim values are most of the work, and this way they keep to the turn.
                part.value_within(turn)?;
            }
            let runs = engines::winning_runs(position, player, others.clone(), wanted);
            runs.map(|runs| runs.into_iter().map(|run| run.map(Form::from)).collect())
        }
        View::Built(Kind::Negative(inner)) if inner.as_position().is_some() => {
            let others = OtherParts { game: -others.game, ..others };
            let runs = winning_runs(inner, player.opponent(), others, wanted, turn)?;
            return Ok(runs.into_iter().map(|run| run.map(|option| -option)).collect());
        }
        View::Canonical(game) => winning_runs_in_star(game, player, &others),
        View::Built(_) => None,
    };
    if let Some(runs) = shortcut {
        return Ok(runs);
    }
    let mut runs = Vec::new();
    for (action, option) in part.played_options(player) {
        let value = option.value_within(turn)?;
        if turn.bound(|| others.is_won_second_by(player, value))? {
            runs.push(Run::single(action.unwrap_or_else(|| by_result(&option)), option));
        }
    }
    Ok(runs)
}

/// The winning moves in `game`, if it is a number plus a nimber.
fn winning_runs_in_star(game: Game, player: Player, others: &OtherParts) -> Option<Vec<Run<Form>>> {
    let nus = game.nus().filter(|nus| nus.ups.is_zero() && !nus.nimber.is_zero())?;
    let ranges =
        others.clone().plus(nus.number.clone().into()).winning_nimbers(player, &nus.nimber);
    let option = |nimber: Natural| {
        let option = Form::from(Game::from_nus(nus.with(0, nimber)));
        (by_result(&option), option)
    };
    Some(ranges.into_iter().map(|range| Run::over(range, option)).collect())
}
