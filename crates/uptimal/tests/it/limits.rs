//! Stopping a computation, and what is true afterwards.

use crate::game;
use std::time::Duration;
use uptimal::rulesets::domineering;
use uptimal::{Error, Evaluator, Form, Game, Interrupt, Limits, Player, Ruleset};

/// Each move takes one counter, and from 0 there may be a move back up.
struct Countdown(Option<u32>);

impl Ruleset for Countdown {
    type Position = u32;
    type Move = u32;

    fn moves(&self, &at: &u32, _: Player, mut visit: impl FnMut(u32, u32)) {
        at.checked_sub(1).or(self.0).into_iter().for_each(|next| visit(next, next));
    }
}

#[test]
fn a_run_that_was_stopped_leaves_later_answers_right() {
    let board = domineering((4, 6)).unwrap();
    let stopped = (1..40).filter(|n| {
        Limits::default().timeout(Duration::from_micros(50 * n)).run(|| board.value()).is_err()
    });
    assert!(stopped.count() > 0);
    assert_eq!(board.value(), -domineering((6, 4)).unwrap().value());
}

#[test]
fn each_limit_says_which_it_was() {
    let run = |limits: Limits| limits.run(|| domineering((8, 8)).unwrap().value());
    let interrupt = Interrupt::default();
    interrupt.raise();
    assert_eq!(run(Limits::default().interrupt(interrupt)), Err(Error::Interrupted));
    assert_eq!(run(Limits::default().max_memory(1 << 20)), Err(Error::Memory(1 << 20)));
    let too_many =
        Limits::default().run(|| Form::from(game("*1000000000000")).options(Player::Left));
    assert!(matches!(too_many, Err(Error::TooLarge(_))));
}

#[test]
fn long_games_work_and_cycles_are_named() {
    assert_eq!(Evaluator::new(Countdown(None)).value(&100_001), Game::star());
    let cycle = Limits::default().run(|| Evaluator::new(Countdown(Some(2))).value(&1000));
    assert_eq!(cycle, Err(Error::Cycle(["2", "1", "0"].map(String::from).to_vec())));
}

/// Each move runs under limits of its own, and takes longer than the engine's first turns.
struct Careful;

impl Ruleset for Careful {
    type Position = u32;
    type Move = u32;

    fn moves(&self, &at: &u32, _: Player, mut visit: impl FnMut(u32, u32)) {
        let slow = || {
            std::thread::sleep(Duration::from_millis(5));
            uptimal::limits::check();
        };
        assert_eq!(Limits::default().run(slow), Ok(()));
        at.checked_sub(1).into_iter().for_each(|next| visit(next, next));
    }
}

#[test]
fn a_ruleset_never_sees_the_end_of_a_turn_as_a_limit() {
    assert!(Evaluator::new(Careful).form(3).wins_first(Player::Left));
    assert!(Evaluator::new(Careful).form(2).misere_wins_first(Player::Left));
}

#[test]
fn a_game_too_deep_to_work_through_is_refused() {
    let works: [fn(); 2] = [
        || _ = Form::from(Game::star()).ordinal_sum(game("1000000000").into()).value(),
        || _ = game("^1000000000") + Game::from(1).tiny(),
    ];
    for work in works {
        assert!(
            matches!(Limits::default().run(work), Err(Error::TooLarge(cause)) if cause.contains("300000"))
        );
    }
    assert_eq!(game("^1000") + Game::from(1).tiny() - game("^1000"), Game::from(1).tiny());
}

#[test]
fn a_limit_can_stop_the_splitting_of_a_long_board() {
    use uptimal_values::limits::steps;
    let board = uptimal_rules::games::nogo::nogo((3, 2000).into()).unwrap();
    let before = steps();
    board.parts(uptimal_rules::ruleset::Keep::Value, &mut drop);
    assert!(steps() - before >= 2000);
}
