//! The walk through a winning strategy that writes it down, for any kind of goal.

use crate::path::check_path;
use uptimal_proofs::goals::Goals;
use uptimal_proofs::steps::Step;
use uptimal_values::Error;
use uptimal_values::limits::{self, Halt};

pub type GoalOf<G> = <<G as Guide>::Goals as Goals>::Goal;
pub type MoveOf<G> = <<G as Guide>::Goals as Goals>::Move;
pub type KeyOf<G> = <<G as Guide>::Goals as Goals>::Key;

/// What knows the winning moves in one kind of goal.
pub trait Guide: Sized {
    type Goals: Goals;

    fn goals(&mut self) -> &mut Self::Goals;

    /// Takes the steps that make `goal` simpler before anyone moves.
    fn simplify(_: &mut Writer<Self>, _goal: &mut GoalOf<Self>) -> Result<(), Halt> {
        Ok(())
    }

    /// The place among `moves` of one that wins.
    fn choose(
        &mut self,
        goal: &GoalOf<Self>,
        moves: &[MoveOf<Self>],
    ) -> Result<Option<usize>, Halt>;

    /// What a goal is called in the message that play can loop.
    fn name(&self, key: &KeyOf<Self>) -> String;
}

pub struct Writer<'a, G: Guide> {
    pub guide: G,
    pub steps: &'a mut Vec<u8>,
    path: Vec<(KeyOf<G>, bool)>,
}

impl<'a, G: Guide> Writer<'a, G> {
    pub fn new(guide: G, steps: &'a mut Vec<u8>) -> Self {
        Writer { guide, steps, path: Vec::new() }
    }

    /// Writes the proof that the mover `wins` the `goal`, or that she loses it.
    pub fn write(&mut self, mut goal: GoalOf<G>, wins: bool) -> Result<(), Halt> {
        G::simplify(self, &mut goal)?;
        let goals = self.guide.goals();
        if let Some(verdict) = goals.verdict(&mut goal, wins) {
            expect(verdict == wins);
            Step::End.write(self.steps);
            return Ok(());
        }
        let key = goals.key(&mut goal).expect("a goal with no key is a value, and has a verdict");
        if goals.proved().has(&key, wins) {
            Step::Known.write(self.steps);
            return Ok(());
        }
        let all = goals.moves(&goal);
        let (step, moves) = match wins {
            true => {
                let place = self.guide.choose(&goal, &all)?.unwrap_or_else(|| disagree());
                (Step::Move(place), &all[place..=place])
            }
            false => (Step::All, &all[..]),
        };
        step.write(self.steps);
        let node = (key, wins);
        check_path(&self.path, &node, |node| self.guide.name(&node.0))?;
        self.path.push(node);
        for made in moves {
            let next = self.guide.goals().after(&goal, made);
            limits::descend(|| self.write(next, !wins))?;
        }
        let (key, _) = self.path.pop().expect("it was pushed above");
        self.guide.goals().record(key, wins);
        Ok(())
    }
}

/// Stops unless the proof `agrees` with the answer that it is for.
#[inline]
pub fn expect(agrees: bool) {
    if !agrees {
        disagree();
    }
}

#[cold]
fn disagree() -> ! {
    limits::stop(Error::invalid(
        "the answer cannot be proved, so do not use it: two methods disagree, and either Uptimal or a promise of \
         these rules is at fault",
    ))
}

/// The first of `candidates` that wins. `glance` tells whether one wins, if that has been found before, and `solve`
/// finds it out.
#[inline]
pub fn first_winning<C: Copy, S>(
    state: &mut S,
    candidates: impl Iterator<Item = C>,
    mut glance: impl FnMut(&mut S, C) -> Option<bool>,
    mut solve: impl FnMut(&mut S, C) -> Result<bool, Halt>,
) -> Result<Option<C>, Halt> {
    let mut open = Vec::new();
    for candidate in candidates {
        match glance(state, candidate) {
            Some(true) => return Ok(Some(candidate)),
            Some(false) => {}
            None => open.push(candidate),
        }
    }
    for candidate in open {
        if solve(state, candidate)? {
            return Ok(Some(candidate));
        }
    }
    Ok(None)
}
