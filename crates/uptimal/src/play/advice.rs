//! The opponent: perfect where it can solve the position, and honest where it cannot.

use super::Match;
use crate::form::Form;
use crate::moves::Move;
use std::fmt;
use std::time::Duration;
use uptimal_rules::action::Action;
use uptimal_solvers::turns::FIRST_TURN;
use uptimal_values::limits::{Halt, Limits, Turn};

/// How long the engine looks for the move that makes a lost game last longest.
const DELAYING: Duration = Duration::from_secs(1);

/// How the game ends for the player to move, with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// She wins.
    Wins,
    /// She cannot win, but can keep play going for ever.
    Draws,
    /// She loses.
    Loses,
    /// It was not found out.
    Unknown(Obstacle),
}

/// Why a position was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// It is too large for the time that the engine has.
    TooLarge,
    /// Play can loop, and misère play is solved only where it must end.
    LoopsInMiserePlay,
}

impl fmt::Display for Obstacle {
    /// Writes a sentence without its full stop.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Obstacle::TooLarge => "This position is too large to solve in time",
            Obstacle::LoopsInMiserePlay => {
                "Play can loop here, and misère play is solved only where it must end"
            }
        })
    }
}

/// What the engine would play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Advice {
    /// How the game then ends.
    pub prospect: Prospect,
    /// The best move, or a guess if the prospect is unknown. In a lost game it is one that makes play last.
    pub choice: Move,
}

/// The result of `work`, if it comes in so much `time`.
fn in_time<T>(time: Duration, work: impl FnOnce() -> T) -> Option<T> {
    Limits::default().timeout(time).attempt(work)
}

impl Match {
    /// What keeps this position from being solved, if it is not.
    pub fn obstacle(&self) -> Obstacle {
        let may_loop = || Limits::default().attempt(|| may_loop(&self.position())) == Some(true);
        if self.is_misere && may_loop() { Obstacle::LoopsInMiserePlay } else { Obstacle::TooLarge }
    }

    /// The best move, unless the game is over.
    pub fn advise(&self) -> Option<Advice> {
        let moves = Some(self.moves()).filter(|moves| !moves.is_empty())?;
        let (prospect, choice) = match in_time(self.thinking, || self.solve(moves)) {
            Some((Prospect::Loses, _)) => {
                (Prospect::Loses, in_time(DELAYING, || self.slowest(moves)).flatten())
            }
            Some(solved) => solved,
            None => (Prospect::Unknown(self.obstacle()), None),
        };
        Some(Advice { prospect, choice: choice.or_else(|| self.guess(moves, prospect))? })
    }

    /// Whether each of [`Match::moves`] wins, if that is known in time.
    pub fn winning(&self) -> Option<Vec<bool>> {
        let (position, mover) = (self.position(), self.mover());
        in_time(self.thinking, || {
            let winning = if self.is_misere {
                position.misere_winning_moves(mover)
            } else {
                position.winning_moves(mover)
            };
            let winning: Vec<Move> = winning.iter().collect();
            let actions: rustc_hash::FxHashSet<_> =
                winning.iter().map(|made| (made.part(), made.action())).collect();
            // A move that is only described may be described just as another is.
            let is_sure = |made: &Move| {
                !matches!(made.action(), Action::Described(_))
                    || winning.contains(made)
                    || self.is_won_after(made)
            };
            self.moves()
                .iter()
                .map(|made| actions.contains(&(made.part(), made.action())) && is_sure(made))
                .collect()
        })
    }

    fn is_won_after(&self, made: &Move) -> bool {
        let (after, mover) = (made.result(), self.mover());
        match self.is_misere {
            true => !after.misere_wins_first(mover.opponent()),
            false => after.outcome().winner(mover.opponent()) == Some(mover),
        }
    }

    fn solve(&self, moves: &[Move]) -> (Prospect, Option<Move>) {
        let (position, mover) = (self.position(), self.mover());
        let winning = if self.is_misere {
            position.misere_winning_move(mover)
        } else {
            position.winning_move(mover)
        };
        let listed = |found: &Move| {
            let same_part = || moves.iter().filter(|made| made.part() == found.part());
            same_part()
                .find(|made| made.after() == found.after())
                .or_else(|| same_part().find(|made| made.action() == found.action()))
                .cloned()
        };
        let loops = !self.is_misere && !self.is_entailing && may_loop(&position);
        match winning {
            // Where play can loop, to stay won is not enough: each move must bring the end nearer.
            Some(_) if loops => {
                let length = |made: &&Move| {
                    made.result()
                        .loopy_remoteness(mover.opponent())
                        .filter(|length| length % 2 == 0)
                        .unwrap_or(u32::MAX)
                };
                (Prospect::Wins, moves.iter().min_by_key(length).cloned())
            }
            Some(found) => (
                Prospect::Wins,
                listed(&found)
                    .or_else(|| moves.iter().find(|made| self.is_won_after(made)).cloned()),
            ),
            None if loops => position
                .drawing_moves(mover)
                .get(0u8)
                .map_or((Prospect::Loses, None), |found| (Prospect::Draws, listed(&found))),
            None => (Prospect::Loses, None),
        }
    }

    fn slowest(&self, moves: &[Move]) -> Option<Move> {
        let opponent = self.mover().opponent();
        let length = |made: &&Move| match made.result() {
            after if !self.is_misere && may_loop(&after) => {
                after.loopy_remoteness(opponent).map_or(u64::MAX, u64::from)
            }
            after => after.remoteness(opponent, self.is_misere),
        };
        moves.iter().rev().max_by_key(length).cloned()
    }

    /// By the moves that are left: all that can be kept in a lost game, and otherwise a lead in them.
    fn guess(&self, moves: &[Move], prospect: Prospect) -> Option<Move> {
        const TRIED: usize = 300;
        let mover = self.mover();
        let counts = |part: &Form| {
            [mover, mover.opponent()]
                .map(|player| i64::try_from(part.moves(player).len()).unwrap_or(0))
        };
        let merit = |made: &&Move| {
            let (before, after) = (counts(made.before()), counts(made.after()));
            let [own, other] = [0, 1].map(|side| after[side] - before[side]);
            match (prospect, self.is_misere) {
                (Prospect::Loses, _) => own + other,
                (_, false) => own - other,
                (_, true) => other - own,
            }
        };
        let best =
            || moves.iter().rev().step_by(moves.len().div_ceil(TRIED).max(1)).max_by_key(merit);
        in_time(DELAYING, best).flatten().or(moves.last()).cloned()
    }
}

/// A part whose value takes long and shows no cycle is taken to be short: the search that solves it would meet one.
fn may_loop(position: &Form) -> bool {
    position
        .parts()
        .iter()
        .any(|part| matches!(part.value_within(Turn::of(128 * FIRST_TURN)), Err(Halt::Cycle(_))))
}
