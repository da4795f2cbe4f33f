//! Win/loss search, for sums whose canonical forms are out of reach.
//!
//! It is one engine, which a ruleset helps through the hints of its trait. Threads share one
//! transposition table. Each marks the node that it starts on, and the others try that node's siblings
//! first; so they divide the nodes where every move must be tried.

mod impartial;
mod partizan;
mod table;

use crate::base::crew::{Crew, cooperate};
use crate::base::limits;
use crate::engine::fold::{Memo, Walker, check_path};
use crate::engine::recent::Recent;
use crate::engine::ruleset::Ruleset;
use crate::game::Game;
use crate::{Natural, Player};
use table::{Handle, Key, Transpositions};

/// Every so many nodes a thread looks whether others have solved a node that it is inside.
const NODES_PER_LOOK: u64 = 256;

/// A ruleset, with the tables that a search of it uses.
pub struct Search<'a, R: Ruleset> {
    pub rules: &'a R,
    pub values: &'a Memo<R, Game>,
    /// Tells this ruleset's transposition table from any other's.
    pub id: u64,
    /// The turn ends at a line of play longer than this.
    pub deepest: usize,
}

impl<R: Ruleset> Search<'_, R> {
    /// Whether `mover` wins moving first in the sum of `rest` and `positions`, which may be negated.
    pub fn wins_first(&self, positions: &[(R::Position, bool)], rest: Game, mover: Player) -> bool {
        match rest
            .as_nimber()
            .and_then(|nimber| u32::try_from(nimber).ok())
            .filter(|_| self.rules.is_impartial())
        {
            Some(nimber) => self.run(|searcher| {
                searcher.sum_is_nonzero(positions.iter().map(|p| p.0.clone()), nimber)
            }),
            None => self.run(|searcher| searcher.sum_is_won(positions, rest, mover)),
        }
    }

    /// The nim value of a position of an impartial ruleset.
    pub fn nim_value(&self, at: &R::Position) -> Natural {
        self.run(|searcher| searcher.nim_value(at.clone())).into()
    }

    fn run<T>(&self, question: impl Fn(&mut Searcher<R>) -> Result<T, Overtaken> + Sync) -> T {
        let table = Transpositions::of(self.id);
        cooperate(|crew| {
            let values = Walker::new(self.rules, self.values, Crew::ALONE);
            let (rules, table) = (self.rules, Handle::new(&table));
            let mut searcher = Searcher {
                rules,
                values,
                table,
                crew,
                path: Vec::new(),
                deepest: self.deepest,
                nodes: 0,
                fragments: Recent::default(),
            };
            question(&mut searcher).ok().expect("a node that is overtaken gives its own answer")
        })
    }
}

/// Another thread has solved the node at this depth of the path, so the work below it is dropped.
struct Overtaken(usize, u32);

/// What a look at a node gave.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Won,
    Lost,
    /// Another thread is on it.
    Busy,
}

impl Verdict {
    fn of(won: bool) -> Verdict {
        if won { Verdict::Won } else { Verdict::Lost }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Node<P> {
    key: Key<P>,
    /// The facts that would settle it.
    settling: u32,
    /// Its depth, if its key does not tell it from other sums, so that two such nodes are never taken for a cycle.
    depth: Option<usize>,
}

struct Searcher<'a, R: Ruleset> {
    rules: &'a R,
    /// Finds the exact values of small parts.
    values: Walker<'a, R, Game>,
    table: Handle<'a, R::Position>,
    crew: Crew<'a>,
    /// The nodes from the root to here.
    path: Vec<Node<R::Position>>,
    deepest: usize,
    nodes: u64,
    /// The nim values of small parts, as they lie on the board.
    fragments: Recent<R::Position, u32>,
}

impl<R: Ruleset> Searcher<'_, R> {
    /// Solves the node `key`, unless the table has one of the facts `settling` or, if this thread is
    /// `polite`, the fact `busy`. `solve` gives new facts, and the result is what is then known.
    #[inline]
    fn visit(
        &mut self,
        key: Key<R::Position>,
        (settling, busy): (u32, u32),
        polite: bool,
        solve: impl FnOnce(&mut Self) -> Result<u32, Overtaken>,
    ) -> Result<u32, Overtaken> {
        let known = self.table.learn(&key, busy, 0, 0);
        if known & settling != 0 || (polite && known & busy != 0) {
            return Ok(known);
        }
        let (depth, nodes) = (self.path.len(), self.nodes);
        if depth == self.deepest {
            limits::end_turn();
        }
        let node = Node { depth: (!key.is_whole()).then_some(depth), key, settling };
        check_path(&self.path, &node, |node| self.rules.name(&node.key.first));
        self.path.push(node);
        let solved = self.count_node().and_then(|()| limits::descend(|| solve(self)));
        let Node { key, .. } = self.path.pop().expect("it was pushed above");
        let facts = match solved {
            Err(Overtaken(at, facts)) if at == depth => facts,
            other => other.inspect_err(|_| {
                self.table.learn(&key, 0, busy, 0);
            })?,
        };
        self.table.learn(&key, facts, busy, self.nodes - nodes);
        Ok(facts)
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), Overtaken> {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(NODES_PER_LOOK) {
            return Ok(());
        }
        if self.nodes == NODES_PER_LOOK {
            self.crew.call_helpers();
        }
        self.table.maintain();
        // Only the top of a very long path is worth watching.
        let mut watched = self.path.iter().take(32).enumerate();
        let solved = |(depth, node): (usize, &Node<R::Position>)| {
            let facts = self.table.facts(&node.key);
            (facts & node.settling != 0).then_some(Overtaken(depth, facts))
        };
        watched.find_map(solved).map_or(Ok(()), Err)
    }

    /// Whether `look` finds one of `children` lost. The first is the likeliest, so every thread tries it;
    /// the others are put off while another thread is on them.
    #[inline]
    fn any_lost<C>(
        &mut self,
        children: impl IntoIterator<Item = C>,
        mut look: impl FnMut(&mut Self, &mut C, bool) -> Result<Verdict, Overtaken>,
    ) -> Result<bool, Overtaken> {
        let mut put_off = Vec::new();
        for (place, mut child) in children.into_iter().enumerate() {
            match look(self, &mut child, place > 0)? {
                Verdict::Lost => return Ok(true),
                Verdict::Busy => put_off.push(child),
                Verdict::Won => {}
            }
        }
        for mut child in put_off {
            if look(self, &mut child, false)? == Verdict::Lost {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
