//! The checker. It plays a proof's strategy through by the rules, and takes nothing from the proof but its choices.
//!
//! A goal counts as proved only once its own proof has ended, so no claim can rest on itself.

use crate::goals::Goals;
use crate::goals::board::Boards;
use crate::goals::parts::{Goal, Parts};
use crate::goals::sum::Sum;
use crate::ledger::{Ledger, OnParts};
use crate::steps::{Step, Steps};
use std::sync::Arc;
use uptimal_rules::ruleset::{Counted, Hashable, SharedRules};
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::{Error, Game, Player, Result};

/// What a proof that has been checked has shown.
pub struct Checked {
    pub ledger: Ledger,
    pub steps: u64,
}

/// Checks that `steps` prove who wins `sum` when each player starts, as `claims` say for Left and for Right. If it
/// `is_plain`, they may use no lemma.
pub fn check(
    sum: &Sum,
    claims: [Option<bool>; 2],
    steps: &[u8],
    is_plain: bool,
) -> Result<Checked> {
    let (mut ledger, mut steps) = (Ledger::new(is_plain), Steps::new(steps));
    for first in Player::BOTH {
        if let Some(wins) = claims[first.index()] {
            prove(&mut ledger, first.view(sum.clone()), wins, &mut steps)?;
        }
    }
    match steps.is_empty() {
        true => Ok(Checked { ledger, steps: steps.count() }),
        false => Err(steps.fault("ends the proof, but more follow")),
    }
}

/// One kind of goal, with the steps that only it has.
trait Calculus {
    type Goals: Goals;

    fn goals(&mut self) -> &mut Self::Goals;

    /// Takes such a step, and gives the goal that is left to prove, if any.
    fn take(
        &mut self,
        step: Step,
        goal: GoalOf<Self>,
        wins: bool,
        steps: &mut Steps,
    ) -> Result<Option<GoalOf<Self>>>;
}

type GoalOf<C> = <<C as Calculus>::Goals as Goals>::Goal;

/// Reads the proof that the mover `wins` the `goal`, or that she loses it.
fn prove<C: Calculus>(
    calculus: &mut C,
    mut goal: GoalOf<C>,
    wins: bool,
    steps: &mut Steps,
) -> Result<()> {
    let moves = loop {
        let goals = calculus.goals();
        match steps.read()? {
            Step::End if goals.verdict(&mut goal, wins) == Some(wins) => return Ok(()),
            Step::End => return Err(steps.fault("ends a line of play that is not settled so")),
            Step::Known => {
                let is_known = goals.is_proved(&mut goal, wins);
                return require(is_known, steps, "cites a result that has not been proved");
            }
            Step::All => {
                require(!wins, steps, "goes through all the moves of a player who is to win")?;
                goals.narrow(&mut goal);
                break goals.moves(&goal);
            }
            Step::Move(place) => {
                require(wins, steps, "gives only one move of a player who is to lose")?;
                let mut moves = goals.moves(&goal);
                require(place < moves.len(), steps, "names a move that the player does not have")?;
                moves.truncate(place + 1);
                moves.drain(..place);
                break moves;
            }
            step => match calculus.take(step, goal, wins, steps)? {
                Some(left) => goal = left,
                None => return Ok(()),
            },
        }
    };
    for made in &moves {
        let next = calculus.goals().after(&goal, made);
        limits::descend_game(|| prove(calculus, next, !wins, steps))?;
    }
    let goals = calculus.goals();
    goals.key(&mut goal).into_iter().for_each(|key| goals.record(key, wins));
    Ok(())
}

#[inline]
fn require(holds: bool, steps: &Steps, fault: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(steps.fault(fault)) }
}

const OUT_OF_PLACE: &str = "does not apply to its goal";

#[cold]
fn no_value(_: Halt, steps: &Steps) -> Error {
    steps.fault("asks for the value of a part in which play can loop")
}

impl Calculus for Ledger {
    type Goals = crate::goals::sum::Sums;

    fn goals(&mut self) -> &mut Self::Goals {
        &mut self.sums
    }

    fn take(
        &mut self,
        step: Step,
        mut sum: Sum,
        wins: bool,
        steps: &mut Steps,
    ) -> Result<Option<Sum>> {
        require(!self.sums.is_plain, steps, "uses a lemma, which a plain proof may not")?;
        match step {
            Step::Value(place) if place < sum.parts.len() => {
                let value = self.value(&sum.parts[place].0, Turn::ENDLESS);
                Ledger::replace(&mut sum, place, value.map_err(|halt| no_value(halt, steps))?);
                return Ok(Some(sum));
            }
            Step::Split => {
                let parts = self.split(&sum);
                limits::descend_game(|| prove(self, parts, wins, steps))?;
            }
            Step::ByParts => self.by_parts(&sum, Proof { wins, steps })?,
            Step::ByCounts => self
                .by_counts(&sum, |boards, goal| prove(boards, goal, wins, steps))
                .unwrap_or_else(|| Err(steps.fault(OUT_OF_PLACE)))?,
            _ => return Err(steps.fault(OUT_OF_PLACE)),
        }
        self.sums.key(&mut sum).into_iter().for_each(|key| self.sums.record(key, wins));
        Ok(None)
    }
}

/// Reading the proof of a sum of parts.
struct Proof<'a, 'b> {
    wins: bool,
    steps: &'a mut Steps<'b>,
}

impl OnParts for Proof<'_, '_> {
    type Output = Result<()>;

    fn run<P: Hashable>(
        self,
        _: &Arc<SharedRules>,
        parts: &mut Parts<P>,
        goal: Goal<P>,
    ) -> Result<()> {
        prove(parts, goal, self.wins, self.steps)
    }
}

impl<P: Hashable> Calculus for Parts<'_, P> {
    type Goals = Self;

    #[inline]
    fn goals(&mut self) -> &mut Self {
        self
    }

    #[inline]
    fn take(
        &mut self,
        step: Step,
        mut goal: Goal<P>,
        _: bool,
        steps: &mut Steps,
    ) -> Result<Option<Goal<P>>> {
        match step {
            Step::Value(place) if place < goal.parts.len() => {
                let value = self.value(&goal.parts[place].at, Turn::ENDLESS);
                self.replace(&mut goal, place, value.map_err(|halt| no_value(halt, steps))?);
            }
            Step::Cancel(first, second) if self.cancel(&mut goal, first, second) => {}
            // An impartial G + *n that one player loses moving first is zero, so G = *n.
            Step::Nimber(place, nimber) if self.is_impartial && place < goal.parts.len() => {
                let (part, nimber) = (goal.parts[place].clone(), Game::nimber(nimber));
                let alone = Goal { parts: [part].into_iter().collect(), rest: nimber };
                limits::descend_game(|| prove(self, alone, false, steps))?;
                self.replace(&mut goal, place, nimber);
            }
            _ => return Err(steps.fault(OUT_OF_PLACE)),
        }
        Ok(Some(goal))
    }
}

impl Calculus for Boards<'_> {
    type Goals = Self;

    #[inline]
    fn goals(&mut self) -> &mut Self {
        self
    }

    fn take(&mut self, _: Step, _: Counted, _: bool, steps: &mut Steps) -> Result<Option<Counted>> {
        Err(steps.fault(OUT_OF_PLACE))
    }
}
