//! Who wins a sum in normal play. Bounds are tried first. Then exact values, a search of each part alone and a
//! search of the whole sum take turns.

use super::summands::{Summands, wins_by_values};
use crate::form::{Cost, Form, values_within};
use uptimal_rules::ruleset::OtherParts;
use uptimal_solvers::search::Effort;
use uptimal_solvers::turns::{FIRST_TURN, Method};
use uptimal_values::archive::{self, Answer, Question};
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::{Outcome, Player, Result};

/// How much longer the search's turns are on one board whose ruleset gives hints, where it nearly
/// always wins. A step of the search takes under half the time that one of the fold does, so it always gets two.
pub const SEARCH_SHARE: u64 = 64;

/// The same for each part alone, whose ruleset's own search takes far cheaper steps than that of a mixed sum.
const ALONE_SHARE: u64 = 8;

/// What the value of a part takes if a theorem gives it.
const STEPS_FOR_A_PART: u64 = 16;

/// Asks who wins one form, and keeps what that shows for the next question.
///
/// Each answer rests on a finite proof, so it holds even if the form has a cycle that was not met.
pub struct Decider {
    form: Form,
    summands: Option<Summands>,
    rounds: Rounds,
    /// For each player, counted only if there is an archive.
    costs: [Cost; 2],
}

/// How far one question has got.
#[derive(Default)]
struct Rounds {
    /// How often the turns have doubled.
    doublings: u32,
    methods: [Method; 3],
}

impl Decider {
    pub fn new(form: Form) -> Decider {
        Decider { form, summands: None, rounds: Rounds::default(), costs: Default::default() }
    }

    /// It halts only where play may never end.
    pub fn wins_first(&mut self, player: Player) -> Result<bool, Halt> {
        self.rounds = Rounds::default();
        loop {
            if let Some(wins) = self.round(player)? {
                return Ok(wins);
            }
        }
    }

    /// Gives each method one turn, which is longer than its last: for a caller that has other work between rounds.
    pub fn round(&mut self, player: Player) -> Result<Option<bool>, Halt> {
        if !archive::is_open() || self.form.known_value().is_some() {
            return self.take_turns(player);
        }
        let before = limits::steps();
        let wins = self.take_turns(player)?;
        let cost = &self.costs[player.index()];
        cost.count_since(before);
        if let Some(wins) = wins {
            cost.settle(&self.form, Question::WinsFirst(player), Answer::Wins(wins));
        }
        Ok(wins)
    }

    fn take_turns(&mut self, player: Player) -> Result<Option<bool>, Halt> {
        let form = &self.form;
        let Some(parts) = form.known_value().is_none().then(|| form.value_parts()).flatten() else {
            return Ok(Some(form.value_within(Turn::ENDLESS)?.wins_first(player)));
        };
        if let Some(wins) = form.wins_alone(player, false) {
            return Ok(Some(wins));
        }
        // Each round goes through all the parts, so a turn that is shorter than that would be mostly waste.
        let length = (FIRST_TURN + STEPS_FOR_A_PART * parts.len() as u64)
            .saturating_mul(2u64.saturating_pow(self.rounds.doublings));
        let sum = match &mut self.summands {
            Some(sum) => sum,
            None => {
                // Most questions are settled before it would pay to take the sum apart.
                let as_given = |turn| {
                    wins_by_values(
                        OtherParts::default(),
                        values_within(&parts, turn)?,
                        player,
                        turn,
                    )
                };
                if let Some(wins) = Method::default().take_turn(length, as_given)? {
                    return Ok(Some(wins));
                }
                self.summands.insert(Summands::of(parts)?)
            }
        };
        let [values, alone, search] = &mut self.rounds.methods;
        if let Some(wins) = sum.wins_by_bounds(player) {
            return Ok(Some(wins));
        }
        if archive::is_open()
            && let Some(Answer::Wins(wins)) =
                self.costs[player.index()].look(form, Question::WinsFirst(player), true)
        {
            return Ok(Some(wins));
        }
        if let Some(wins) = values.take_turn(length, |turn| sum.wins_by_values(player, turn))? {
            return Ok(Some(wins));
        }
        sum.close_known_parts();
        let deepest = if values.has_failed() { usize::MAX } else { deepest_line(length) };
        let effort = |turn| Effort { turn, deepest, ..Effort::ANY };
        let by_parts = |turn| sum.wins_by_parts(player, effort(turn));
        if let Some(Some(wins)) = alone.take_turn(length.saturating_mul(ALONE_SHARE), by_parts)? {
            return Ok(Some(wins));
        }
        let share = length.saturating_mul(if sum.is_one_board() { SEARCH_SHARE } else { 2 });
        let whole_turn = Turn::of(share);
        if let Some(wins) =
            search.take_turn(share, |turn| sum.wins_by_search(player, effort(turn)))?
        {
            return Ok(Some(wins));
        }
        values.give_up_if(search.has_failed());
        // A search that pauses early has met a long, thin game. There the fold spends each turn on walking down
        // again, so fewer and longer turns waste less.
        let is_thin = whole_turn.go_on().is_ok();
        self.rounds.doublings += if is_thin { 2 } else { 1 };
        Ok(None)
    }
}

/// A move costs the search several times the memory that it costs the fold, which does better on a long, thin game.
/// So the search goes deep only once the fold has had its chance. In a browser it has too little stack ever to do so.
fn deepest_line(turn: u64) -> usize {
    if cfg!(target_family = "wasm") { 300 } else { 1024 + 4 * (turn / FIRST_TURN) as usize }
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
        Decider::new(self.clone())
            .wins_first(player)
            .unwrap_or_else(|_endless| self.loopy_outcome().wins_first(player))
    }

    /// Whether `player` wins, and does not merely draw, if the opponent moves first.
    pub(crate) fn is_won_second_by(&self, player: Player) -> bool {
        let opponent = player.opponent();
        let wins = Decider::new(self.clone()).wins_first(opponent);
        wins.map_or_else(
            |_endless| self.loopy_outcome().winner(opponent) == Some(player),
            |wins| !wins,
        )
    }

    /// Who wins in normal play, where endless play is a draw.
    pub fn outcome(&self) -> Outcome {
        let mut decider = Decider::new(self.clone());
        let wins = decider.wins_first(Player::Left).and_then(|left| {
            Ok([
                left,
                if self.has_impartial_rules() {
                    left
                } else {
                    decider.wins_first(Player::Right)?
                },
            ])
        });
        wins.map_or_else(
            |_endless| self.loopy_outcome(),
            |wins| Outcome::from_wins_first(|player| wins[player.index()]),
        )
    }

    /// Whether `player` wins this short game moving first, by a search of the whole sum alone. It is a second road to
    /// the answer of [`Form::wins_first`], which chooses among several.
    pub fn wins_by_search(&self, player: Player) -> bool {
        let wins =
            Summands::of(self.parts()).and_then(|sum| sum.wins_by_search(player, Effort::ANY));
        wins.unwrap_or_else(|halt| self.raise(halt))
    }

    /// The same with no search of the whole sum, if that follows from bounds or from who wins each part by itself.
    pub fn wins_by_parts(&self, player: Player) -> Option<bool> {
        let wins =
            Summands::of(self.parts()).and_then(|mut sum| match sum.wins_by_bounds(player) {
                None => sum.wins_by_parts(player, Effort::ANY),
                wins => Ok(wins),
            });
        wins.unwrap_or_else(|halt| self.raise(halt))
    }
}
