//! The opponent: perfect where it can solve the position, and honest where it cannot.

use super::{Match, attempt};
use std::time::Duration;
use uptimal::internal::{loopy_remoteness, within};
use uptimal::{Form, Move};

/// How long the engine looks for the move that makes a lost game last longest.
const DELAYING: Duration = Duration::from_secs(1);

/// How the game ends for the player to move, with best play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    Wins,
    Draws,
    Loses,
    /// With the reason.
    Unknown(&'static str),
}

impl Prospect {
    /// What to tell a player whose best move is `choice`.
    pub fn hint(self, choice: &str) -> String {
        match self {
            Prospect::Wins => format!("You win by {choice}."),
            Prospect::Draws => format!("You cannot win, but you draw by {choice}."),
            Prospect::Loses => {
                format!("Every move loses against best play. To make the game last, try {choice}.")
            }
            Prospect::Unknown(reason) => format!("{reason}. A guess is {choice}."),
        }
    }
}

pub struct Advice {
    pub prospect: Prospect,
    pub choice: Move,
}

impl Match {
    fn thinking<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        attempt(|| within(self.thinking, work)).flatten()
    }

    pub fn why_unsolved(&self) -> &'static str {
        match self.misere && attempt(|| self.position().parts().iter().any(may_loop)) == Some(true)
        {
            true => "Play can loop here, and misère play is solved only where it must end",
            false => "This position is too large to solve in time",
        }
    }

    /// The best move, unless the game is over.
    pub fn advise(&self) -> Option<Advice> {
        let moves = self.moves();
        let (prospect, choice) = match self.thinking(|| self.solve(&moves)) {
            Some((Prospect::Loses, _)) => (
                Prospect::Loses,
                attempt(|| within(DELAYING, || self.slowest(&moves))).flatten().flatten(),
            ),
            Some(solved) => solved,
            None => (Prospect::Unknown(self.why_unsolved()), None),
        };
        Some(Advice { prospect, choice: choice.or_else(|| self.guess(&moves, prospect))? })
    }

    /// Which of [`Match::moves`] win, if that is known in time.
    pub fn winning(&self, moves: &[Move]) -> Option<Vec<bool>> {
        let (position, mover) = (self.position(), self.mover());
        self.thinking(|| {
            let winning = if self.misere {
                position.misere_winning_moves(mover)
            } else {
                position.winning_moves(mover)
            };
            let winning: rustc_hash::FxHashSet<_> =
                winning.iter().map(|made| (made.part(), made.label().to_string())).collect();
            // A long label is cut short, and may then be that of two moves.
            let is_sure = |made: &Move| !made.label().ends_with("...") || self.is_won_after(made);
            moves
                .iter()
                .map(|made| {
                    winning.contains(&(made.part(), made.label().to_string())) && is_sure(made)
                })
                .collect()
        })
    }

    fn is_won_after(&self, made: &Move) -> bool {
        let (after, mover) = (made.result(), self.mover());
        match self.misere {
            true => !after.misere_wins_first(mover.opponent()),
            false => after.outcome().winner(mover.opponent()) == Some(mover),
        }
    }

    fn solve(&self, moves: &[Move]) -> (Prospect, Option<Move>) {
        let (position, mover) = (self.position(), self.mover());
        let winning = if self.misere {
            position.misere_winning_move(mover)
        } else {
            position.winning_move(mover)
        };
        let listed = |found: &Move| {
            let same_part = || moves.iter().filter(|made| made.part() == found.part());
            same_part()
                .find(|made| made.after() == found.after())
                .or_else(|| same_part().find(|made| made.label() == found.label()))
                .cloned()
        };
        let may_loop = !self.misere && !self.is_entailing && position.parts().iter().any(may_loop);
        match winning {
            // Where play can loop, to stay won is not enough: each move must bring the end nearer.
            Some(_) if may_loop => {
                let length = |made: &&Move| {
                    loopy_remoteness(&made.result(), mover.opponent())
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
            None if may_loop => position
                .drawing_moves(mover)
                .get(0u8)
                .map_or((Prospect::Loses, None), |found| (Prospect::Draws, listed(&found))),
            None => (Prospect::Loses, None),
        }
    }

    fn slowest(&self, moves: &[Move]) -> Option<Move> {
        let opponent = self.mover().opponent();
        let length = |made: &&Move| match made.result() {
            after if !self.misere && after.parts().iter().any(may_loop) => {
                loopy_remoteness(&after, opponent).map_or(u64::MAX, u64::from)
            }
            after => after.remoteness(opponent, self.misere),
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
            match (prospect, self.misere) {
                (Prospect::Loses, _) => own + other,
                (_, false) => own - other,
                (_, true) => other - own,
            }
        };
        let best =
            || moves.iter().rev().step_by(moves.len().div_ceil(TRIED).max(1)).max_by_key(merit);
        attempt(|| within(DELAYING, best)).flatten().flatten().or(moves.last()).cloned()
    }
}

/// A part whose value takes long and shows no cycle is taken to be short: the search that solves it would meet one.
fn may_loop(part: &Form) -> bool {
    within(Duration::from_millis(100), || part.short_value().is_none()).unwrap_or(false)
}
