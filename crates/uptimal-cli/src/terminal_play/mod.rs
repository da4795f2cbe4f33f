//! `uptimal play`: a game in the terminal.

mod for_points;
mod last_move;
mod table;

use crate::arguments::PlayRun;
use crate::proofs::Strategy;
use crate::runner::{Exit, Runner};
use for_points::ForPoints;
use last_move::LastMove;
use std::time::Duration;
use uptimal::Player;
use uptimal_lang::play;

/// How long the computer thinks about a move in a game for points, if no limit is given.
const THINKING: Duration = Duration::from_secs(5);

pub fn run(runner: &mut Runner, run: &PlayRun) -> Exit {
    let (side, first) = (run.side.map(Player::from), run.first.map(Player::from));
    let game = run.expression.as_ref().map(|text| runner.session.evaluate("expression", text));
    let played = game.transpose().and_then(|game| {
        runner.session.limited(runner.untimed.clone()).work(|_| {
            let (game, computer, strategy) = match (game, &run.proof) {
                (Some(game), _) => {
                    let side = side.unwrap_or(Player::Left);
                    let (first, computer) =
                        (first.unwrap_or(side), (!run.two_players).then(|| side.opponent()));
                    if let Some(game) = play::for_points(&game, first, run.misere)? {
                        let thinking = runner.timeout.unwrap_or(THINKING);
                        return table::play(&mut ForPoints { game, thinking }, computer);
                    }
                    (play::start(&game, first, run.misere)?, computer, None)
                }
                (None, path) => {
                    let path = path.as_ref().expect("one of the two is required");
                    let (strategy, game) = Strategy::read(path, side, first)?;
                    (game, Some(strategy.winner), Some(strategy))
                }
            };
            let game = runner.timeout.into_iter().fold(game, uptimal::play::Match::thinking);
            table::play(&mut LastMove { game, strategy }, computer)
        })
    });
    played.map_or_else(|failure| runner.report(&failure), |()| Exit::Done)
}
