//! Proofs on one board, from the search that counts moves.

use super::Task;
use super::strategy::{Guide, KeyOf, Writer, first_winning};
use crate::engines;
use crate::search::{Counting, Effort};
use uptimal_proofs::goals::Goals;
use uptimal_proofs::goals::board::{Boards, Move};
use uptimal_proofs::steps::Step;
use uptimal_rules::Position;
use uptimal_rules::ruleset::{Counted, Ranked};
use uptimal_values::limits::Halt;

pub(super) fn run(
    board: &Position,
    boards: &mut Boards,
    goal: Counted,
    task: &mut Task,
) -> Result<bool, Halt> {
    let search = engines::counting(board, boards.tactics);
    match task {
        Task::Solve(effort) => search.wins_first(goal, *effort),
        Task::Write { wins, steps } => search.glancing(|glance| {
            Step::ByCounts.write(steps);
            let guide = OnBoard { boards, search, glance, ranked: Ranked::default() };
            Writer::new(guide, steps).write(goal, *wins).map(|()| *wins)
        }),
    }
}

struct OnBoard<'a, 'b> {
    boards: &'a mut Boards<'b>,
    search: Counting<'a>,
    glance: &'a mut dyn FnMut(&Counted) -> Option<bool>,
    ranked: Ranked,
}

impl<'b> Guide for OnBoard<'_, 'b> {
    type Goals = Boards<'b>;

    #[inline]
    fn goals(&mut self) -> &mut Boards<'b> {
        self.boards
    }

    fn choose(&mut self, goal: &Counted, moves: &[Move]) -> Result<Option<usize>, Halt> {
        let mut ranked = std::mem::take(&mut self.ranked);
        self.search.tactics.moves(&goal.board, &mut ranked);
        let on_board = std::iter::from_fn(|| ranked.take_best().map(Move::OnBoard));
        let in_rest = moves.iter().copied().filter(|made| matches!(made, Move::InRest(_)));
        // The search tried them in this order, so one that is not in its table is most often one that a count settled.
        // Once that fails too, the table has forgotten something, and counts are left to the search.
        let mut is_counting = true;
        let glance = |guide: &mut Self, made| {
            let mut next = guide.boards.after(goal, &made);
            let known = (guide.glance)(&next)
                .or_else(|| is_counting.then(|| guide.boards.verdict(&mut next, false)).flatten());
            is_counting &= known.is_some();
            known.map(|wins| !wins)
        };
        let solve = |guide: &mut Self, made| {
            Ok(!guide.search.wins_first(guide.boards.after(goal, &made), Effort::ANY)?)
        };
        let found = first_winning(self, on_board.chain(in_rest), glance, solve)?;
        ranked.clear();
        self.ranked = ranked;
        Ok(moves.iter().position(|&made| Some(made) == found))
    }

    fn name(&self, _: &KeyOf<Self>) -> String {
        unreachable!("a game with tactics is short")
    }
}
