//! Writing a proof of who wins a sum.
//!
//! The writer walks the winner's strategy just as the checker will, through the same kinds of goal. At each of her
//! turns it looks in the search's table for the move that won, and searches again only where that has been forgotten.

mod board;
mod order;
mod parts;
mod plain;
mod strategy;

pub use order::likeliest_first;
pub use plain::write_plainly;

use crate::search::Effort;
use crate::turns::{FIRST_TURN, Method};
use strategy::expect;
use uptimal_proofs::goals::Goals;
use uptimal_proofs::goals::sum::Sum;
use uptimal_proofs::ledger::Ledger;
use uptimal_proofs::steps::Step;
use uptimal_rules::Position;
use uptimal_values::limits::{Halt, Turn};
use uptimal_values::{Game, Player};

/// How much longer the search's turns are. If it found the answer, that is in its table and one turn is enough.
const SEARCH_SHARE: u64 = 4;

/// Adds to `steps` a proof that the mover `wins` the `sum`, or that she loses it. It may use any lemma.
///
/// The search takes turns with playing out the value of each part, as the checker would. Where that is the quicker,
/// the proof is just those values.
pub fn write(
    ledger: &mut Ledger,
    mut sum: Sum,
    wins: bool,
    steps: &mut Vec<u8>,
) -> Result<(), Halt> {
    let key = ledger.sums.key(&mut sum).expect("every sum has one");
    if ledger.sums.proved().has(&key, wins) {
        Step::Known.write(steps);
        return Ok(());
    }
    Step::Split.write(steps);
    let mut sum = ledger.split(&sum);
    let [mut search, mut values] = <[Method; 2]>::default();
    let mut length = FIRST_TURN;
    while !sum.parts.is_empty() {
        if sum.parts.len() > 1 {
            ledger.close_simple_parts(&mut sum, length, |step| step.write(steps));
        }
        let share = length.saturating_mul(SEARCH_SHARE);
        let effort = |turn| Effort { turn, ..Effort::ANY };
        // Nim values come far faster than any search of a heap.
        let is_heap = |part: &Position| part.rules().is_impartial() && part.heaps().is_some();
        if !sum.parts.is_empty()
            && !sum.parts.iter().any(|part| is_heap(&part.0))
            && let Some(found) = search
                .take_turn(share, |turn| by_search(ledger, &sum, Task::Solve(effort(turn))))?
        {
            expect(found == wins);
            by_search(ledger, &sum, Task::Write { wins, steps })?;
            ledger.sums.record(key, wins);
            return Ok(());
        }
        let found = values.take_turn(length, |turn| values_of(ledger, &sum, turn))?;
        for (place, value) in found.unwrap_or_default().into_iter().enumerate().rev() {
            Step::Value(place).write(steps);
            Ledger::replace(&mut sum, place, value);
        }
        values.give_up_if(search.has_failed());
        length = length.saturating_mul(2);
    }
    expect(sum.rest.wins_first(Player::Left) == wins);
    Step::End.write(steps);
    ledger.sums.record(key, wins);
    Ok(())
}

/// The value of each part, if those and their sum all come within the `turn`.
fn values_of(ledger: &mut Ledger, sum: &Sum, turn: Turn) -> Result<Vec<Game>, Halt> {
    let values = sum.parts.iter().map(|part| ledger.value(&part.0, turn));
    let values = values.collect::<Result<Vec<_>, _>>()?;
    let mut total = sum.clone();
    turn.bound(|| {
        (0..values.len()).rev().for_each(|place| Ledger::replace(&mut total, place, values[place]))
    })?;
    Ok(values)
}

/// What is asked of the search that suits a sum. Either gives whether the mover wins.
enum Task<'a> {
    Solve(Effort),
    Write { wins: bool, steps: &'a mut Vec<u8> },
}

fn by_search(ledger: &mut Ledger, sum: &Sum, mut task: Task) -> Result<bool, Halt> {
    let by_counts =
        ledger.by_counts(sum, |boards, goal| board::run(&sum.parts[0].0, boards, goal, &mut task));
    by_counts.unwrap_or_else(|| ledger.by_parts(sum, task))
}
