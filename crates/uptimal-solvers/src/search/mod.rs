//! Win/loss search, for sums whose canonical forms are out of reach.
//!
//! It is one engine, which a ruleset helps through the hints and the methods of its trait. Threads share one
//! transposition table. Each marks the node that it starts on, and the others try that node's siblings
//! first; so they divide the nodes where every move must be tried.

mod impartial;
mod partizan;
pub mod progress;
mod table;

use crate::fold::{Memo, RECENT_BYTES, Walker};
use crate::path::check_path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use table::{Handle, Key, Transpositions};
use uptimal_rules::ruleset::{ErasedRules, Hashable, Oracle};
use uptimal_values::limits::{Halt, Turn};
use uptimal_values::tables::Recent;
use uptimal_values::threads::{Crew, cooperate};
use uptimal_values::{Game, Player, Result, limits};

/// Every so many nodes a thread looks whether others have solved a node that it is inside.
const NODES_PER_LOOK: u64 = 256;

/// How far a search may go before it pauses.
#[derive(Clone, Copy)]
pub struct Effort {
    pub turn: Turn,
    /// The longest line of play.
    pub deepest: usize,
}

impl Effort {
    /// It never pauses.
    pub const ANY: Effort = Effort { turn: Turn::ENDLESS, deepest: usize::MAX };
}

/// Tells one ruleset's transposition table from any other's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SearchId(u64);

impl SearchId {
    #[allow(clippy::new_without_default, reason = "no two are alike")]
    pub fn new() -> SearchId {
        static MADE: AtomicU64 = AtomicU64::new(0);
        SearchId(MADE.fetch_add(1, Relaxed))
    }
}

/// A ruleset, with the tables that a search of it uses.
pub struct Search<'a, P> {
    pub rules: &'a dyn ErasedRules<P>,
    pub values: &'a Memo<P, Game>,
    pub id: SearchId,
    /// Has the turn that the search keeps to.
    pub oracle: Oracle,
    /// It pauses at a line of play longer than this.
    pub deepest: usize,
}

impl<P: Hashable> Search<'_, P> {
    /// Whether `mover` wins moving first in the sum of `rest` and `positions`, which may be negated.
    pub fn wins_first(
        &self,
        positions: &[(P, bool)],
        rest: Game,
        mover: Player,
    ) -> Result<bool, Halt> {
        let nimber = rest
            .as_nimber()
            .and_then(|nimber| u32::try_from(nimber).ok())
            .filter(|_| self.rules.is_impartial());
        let wins = self.run(&|searcher| match nimber {
            Some(nimber) => searcher.sum_is_nonzero(positions, nimber).map(u32::from),
            None => searcher.sum_is_won(positions, rest, mover).map(u32::from),
        });
        Ok(wins? != 0)
    }

    /// The nim value of a position of an impartial ruleset.
    pub fn nim_value(&self, at: &P) -> Result<u32, Halt> {
        self.run(&|searcher| searcher.nim_value(at.clone()))
    }

    fn run(&self, question: Question<P>) -> Result<u32, Halt> {
        let table = Transpositions::of(self.id.0);
        cooperate(|crew| {
            let oracle = Oracle { turn: crew.turn(self.oracle.turn), ..self.oracle };
            let mut searcher = Searcher {
                rules: self.rules,
                small_size: self.rules.small_size(),
                is_impartial: self.rules.is_impartial(),
                values: Walker::new(self.rules, self.values, Crew::ALONE, oracle),
                table: Handle::new(&table),
                crew,
                path: Vec::new(),
                turn: oracle.turn,
                deepest: self.deepest,
                nodes: 0,
                fragments: Recent::new(RECENT_BYTES),
            };
            question(&mut searcher).map_err(|stop| match stop {
                Stop::Halted(halt) => *halt,
                Stop::Overtaken(..) => {
                    unreachable!("a node that is overtaken gives its own answer")
                }
            })
        })
    }
}

type Question<'a, P> = &'a (dyn Fn(&mut Searcher<P>) -> Result<u32, Stop> + Sync);

/// Why a thread leaves a node unsolved.
enum Stop {
    /// Another thread has found these facts of the node at this depth of the path, so the work below it is dropped.
    Overtaken(usize, u32),
    Halted(Box<Halt>),
}

impl From<Halt> for Stop {
    #[cold]
    fn from(halt: Halt) -> Stop {
        Stop::Halted(Box::new(halt))
    }
}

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

struct Searcher<'a, P> {
    rules: &'a dyn ErasedRules<P>,
    small_size: usize,
    is_impartial: bool,
    /// Finds the exact values of small parts.
    values: Walker<'a, P, Game>,
    table: Handle<'a, P>,
    crew: Crew<'a>,
    /// The nodes from the root to here.
    path: Vec<Node<P>>,
    turn: Turn,
    deepest: usize,
    nodes: u64,
    /// The nim values of small parts, as they lie on the board.
    fragments: Recent<P, u32>,
}

impl<P: Hashable> Searcher<'_, P> {
    /// Solves the node `key`, unless the table has one of the facts `settling` or, if this thread is
    /// `polite`, the fact `busy`. `solve` gives new facts, and the result is what is then known.
    #[inline]
    fn visit(
        &mut self,
        key: Key<P>,
        (settling, busy): (u32, u32),
        polite: bool,
        solve: impl FnOnce(&mut Self) -> Result<u32, Stop>,
    ) -> Result<u32, Stop> {
        let known = self.table.learn(&key, busy, 0, 0);
        if known & settling != 0 || (polite && known & busy != 0) {
            return Ok(known);
        }
        let (depth, nodes) = (self.path.len(), self.nodes);
        if depth == self.deepest {
            return Err(Halt::Paused.into());
        }
        self.turn.go_on()?;
        let node = Node { depth: (!key.is_whole()).then_some(depth), key, settling };
        check_path(&self.path, &node, |node| self.rules.name(&node.key.first))?;
        self.path.push(node);
        let solved = self.count_node().and_then(|()| limits::descend(|| solve(self)));
        let Node { key, .. } = self.path.pop().expect("it was pushed above");
        let facts = match solved {
            Err(Stop::Overtaken(at, facts)) if at == depth => facts,
            other => other.inspect_err(|_| {
                self.table.learn(&key, 0, busy, 0);
            })?,
        };
        self.table.learn(&key, facts, busy, self.nodes - nodes);
        Ok(facts)
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), Stop> {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(NODES_PER_LOOK) {
            return Ok(());
        }
        progress::count(NODES_PER_LOOK);
        if self.nodes == NODES_PER_LOOK {
            self.crew.call_helpers();
        }
        self.table.maintain();
        // Only the top of a very long path is worth watching.
        let mut watched = self.path.iter().take(32).enumerate();
        let solved = |(depth, node): (usize, &Node<P>)| {
            let facts = self.table.facts(&node.key);
            (facts & node.settling != 0).then_some(Stop::Overtaken(depth, facts))
        };
        watched.find_map(solved).map_or(Ok(()), Err)
    }

    /// Whether `look` finds one of `children` lost. The first is the likeliest, so every thread tries it;
    /// the others are put off while another thread is on them.
    #[inline]
    fn any_lost<C>(
        &mut self,
        children: impl IntoIterator<Item = C>,
        mut look: impl FnMut(&mut Self, &mut C, bool) -> Result<Verdict, Stop>,
    ) -> Result<bool, Stop> {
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

/// The places of `ranks`, from that of the least up. Equal ones keep their order.
#[inline]
fn by_rank(ranks: impl Iterator<Item = i32>) -> Places {
    /// It is not generic, since a sort is a large part of what each type of position would add to the build.
    #[inline(never)]
    fn sort(ranked: &mut [i64]) {
        ranked.sort_unstable();
    }
    // A rank above a place in one word sorts several times faster than a pair.
    let pack = |(place, rank)| {
        i64::from(rank) << 32 | i64::from(u32::try_from(place).expect("they fit in memory"))
    };
    let mut ranked: Vec<i64> = ranks.enumerate().map(pack).collect();
    sort(&mut ranked);
    Places(ranked.into_iter())
}

/// What [`by_rank`] gives.
struct Places(std::vec::IntoIter<i64>);

impl Iterator for Places {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        self.0.next().map(|ranked| ranked as u32 as usize)
    }
}
