//! Proofs on one board, from the search that counts moves.

use super::Task;
use super::strategy::{Guide, KeyOf, Writer, first_winning};
use crate::engines;
use crate::search::{Counting, Effort};
use smallvec::SmallVec;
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

/// Among this many of the likeliest moves, one that ends its branch of the proof is taken before the search's own
/// choice. That shortens a proof of Domineering by a third, and looking further costs more than it saves.
const SHORTLIST: usize = 6;

impl OnBoard<'_, '_> {
    /// One of `candidates` that wins. They come in the order in which the search tries them.
    fn winning_move(
        &mut self,
        goal: &Counted,
        mut candidates: impl Iterator<Item = Move>,
    ) -> Result<Option<Move>, Halt> {
        let mut counted = SmallVec::<[Move; SHORTLIST]>::new();
        for made in candidates.by_ref().take(SHORTLIST) {
            let mut next = self.boards.after(goal, &made);
            match self.boards.verdict(&mut next, false) {
                Some(false) => return Ok(Some(made)),
                Some(true) => {}
                None if self.boards.is_proved(&mut next, false) => return Ok(Some(made)),
                None => counted.push(made),
            }
        }
        // If the search has the goal, it has a winning move too, though it may have passed over a better-looking one.
        // If it met only a mirror image of the goal, looking further is wasted.
        let mut has_goal = None;
        let glance = |guide: &mut Self, made| {
            if has_goal == Some(false) {
                return None;
            }
            let mut next = guide.boards.after(goal, &made);
            let known = (guide.glance)(&next).or_else(|| {
                (!counted.contains(&made)).then(|| guide.boards.verdict(&mut next, false))?
            });
            if known.is_none() && has_goal.is_none() {
                has_goal = Some((guide.glance)(goal).is_some());
            }
            known.map(|wins| !wins)
        };
        let solve = |guide: &mut Self, made| {
            Ok(!guide.search.wins_first(guide.boards.after(goal, &made), Effort::ANY)?)
        };
        first_winning(self, counted.iter().copied().chain(candidates), glance, solve)
    }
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
        let found = self.winning_move(goal, on_board.chain(in_rest))?;
        ranked.clear();
        self.ranked = ranked;
        Ok(moves.iter().position(|&made| Some(made) == found))
    }

    fn name(&self, _: &KeyOf<Self>) -> String {
        unreachable!("a game with tactics is short")
    }
}
