//! Proofs on sums of parts, from the search that splits.

use super::Task;
use super::strategy::{Guide, KeyOf, Writer, first_winning};
use crate::engines;
use crate::search::{Effort, Glance, Splitting, by_rank};
use smallvec::SmallVec;
use std::sync::Arc;
use uptimal_proofs::goals::parts::{Goal, Move, Parts};
use uptimal_proofs::goals::{Goals, player_in};
use uptimal_proofs::ledger::OnParts;
use uptimal_proofs::lookup::is_shown;
use uptimal_proofs::steps::Step;
use uptimal_rules::ruleset::{Hashable, SharedRules};
use uptimal_values::limits::{self, Halt};
use uptimal_values::{Game, Player};

impl OnParts for Task<'_> {
    type Output = Result<bool, Halt>;

    fn run<P: Hashable>(
        self,
        rules: &Arc<SharedRules>,
        parts: &mut Parts<P>,
        goal: Goal<P>,
    ) -> Result<bool, Halt> {
        let search = |effort| engines::search_of::<P>(rules, effort).splitting();
        match self {
            Task::Solve(effort) => {
                let given = goal.parts.into_iter().map(|part| (part.at, part.negated));
                search(effort).wins_first(&given.collect::<Vec<_>>(), goal.rest, Player::Left)
            }
            Task::Write { wins, steps } => {
                let search = &search(Effort::ANY);
                search.glancing(|glance| {
                    Step::ByParts.write(steps);
                    Writer::new(InParts { parts, search, glance }, steps).write(goal, wins)?;
                    Ok(wins)
                })
            }
        }
    }
}

struct InParts<'a, 'b, P> {
    parts: &'a mut Parts<'b, P>,
    search: &'a Splitting<'a, P>,
    glance: Glance<'a, P>,
}

/// The sum after a move as the search takes it: in the opponent's view, and not yet split.
#[inline]
fn unsplit<P: Clone>(goal: &Goal<P>, made: &Move<P>) -> (SmallVec<[(P, bool); 4]>, Game) {
    let mut parts: SmallVec<[(P, bool); 4]> =
        goal.parts.iter().map(|part| (part.at.clone(), !part.negated)).collect();
    match made {
        Move::InPart(place, option) => parts[*place].0 = option.clone(),
        Move::InRest(option) => return (parts, -*option),
    }
    (parts, -goal.rest)
}

impl<'b, P: Hashable> Guide for InParts<'_, 'b, P> {
    type Goals = Parts<'b, P>;

    #[inline]
    fn goals(&mut self) -> &mut Parts<'b, P> {
        self.parts
    }

    /// Of impartial parts, all but the largest give way to their nim values.
    fn simplify(writer: &mut Writer<Self>, goal: &mut Goal<P>) -> Result<(), Halt> {
        loop {
            let InParts { parts, search, .. } = &mut writer.guide;
            parts.reduce(goal, |step| step.write(writer.steps))?;
            if !parts.is_impartial || goal.parts.len() < 2 {
                return Ok(());
            }
            let size = |&place: &usize| parts.rules.size(&goal.parts[place].at);
            let place = (0..goal.parts.len()).min_by_key(size).expect("there are two");
            let nimber = search.nim_value(&goal.parts[place].at)?;
            Step::Nimber(place, nimber as usize).write(writer.steps);
            let (part, rest) = (goal.parts[place].clone(), Game::nimber(nimber));
            let alone = Goal { parts: [part].into_iter().collect(), rest };
            limits::descend(|| writer.write(alone, false))?;
            writer.guide.parts.replace(goal, place, rest);
        }
    }

    fn choose(&mut self, goal: &Goal<P>, moves: &[Move<P>]) -> Result<Option<usize>, Halt> {
        let (rules, is_impartial) = (self.parts.rules, self.parts.is_impartial);
        let promise = |place: usize, at| rules.promise(at, player_in(goal.parts[place].negated));
        let before: SmallVec<[i32; 4]> =
            goal.parts.iter().enumerate().map(|(place, part)| promise(place, &part.at)).collect();
        let rank = |place: usize| match &moves[place] {
            Move::InPart(_, option) if is_impartial => rules.size(option).unwrap_or(0) as i32,
            Move::InPart(place, option) => before[*place].saturating_sub(promise(*place, option)),
            Move::InRest(_) => i32::MAX,
        };
        let order = by_rank((0..moves.len()).map(rank));
        // An impartial part has many winning moves, and one that needs no more proof keeps the whole far smaller.
        for (place, made) in moves.iter().enumerate().filter(|_| is_impartial) {
            let mut next = self.parts.after(goal, made);
            self.parts.reduce(&mut next, drop)?;
            if is_shown(self.parts, &mut next, false) {
                return Ok(Some(place));
            }
        }
        let glance = |guide: &mut Self, place: usize| {
            let (parts, rest) = unsplit(goal, &moves[place]);
            (guide.glance)(&parts, rest).map(|wins| !wins)
        };
        let solve = |guide: &mut Self, place: usize| {
            let (parts, rest) = unsplit(goal, &moves[place]);
            Ok(!guide.search.wins_first(&parts, rest, Player::Left)?)
        };
        first_winning(self, order, glance, solve)
    }

    fn name(&self, key: &KeyOf<Self>) -> String {
        self.parts.rules.name(&key.0)
    }
}
