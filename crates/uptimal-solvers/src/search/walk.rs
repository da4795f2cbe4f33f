//! One thread's way through a search: its path, its turn, and how it shares the work.
//!
//! Threads share one transposition table. Each marks the node that it starts on, and the others try that node's
//! siblings first; so they divide the nodes where every move must be tried.

use super::table::{Bucket, Handle, Transpositions};
use crate::path::check_path;
use crate::progress;
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::threads::Crew;

/// Every so many nodes a thread looks whether others have solved a node that it is inside.
const NODES_PER_LOOK: u64 = 256;

/// How far a search may go before it pauses.
#[derive(Clone, Copy)]
pub struct Effort {
    pub turn: Turn,
    /// The longest line of play.
    pub deepest: usize,
    /// Whether it only looks at what other searches have left, and so must start no table that would displace theirs.
    pub is_glance: bool,
}

impl Effort {
    /// It never pauses.
    pub const ANY: Effort = Effort { turn: Turn::ENDLESS, deepest: usize::MAX, is_glance: false };
    /// It pauses at the first node that the table does not settle.
    pub const TABLE_ALONE: Effort = Effort { deepest: 0, ..Effort::ANY };
}

/// Why a thread leaves a node unsolved.
pub enum Stop {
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

impl Stop {
    /// Why a whole search gave no answer.
    pub fn at_root(self) -> Halt {
        match self {
            Stop::Halted(halt) => *halt,
            Stop::Overtaken(..) => unreachable!("a node that is overtaken gives its own answer"),
        }
    }
}

/// Facts about who wins a node.
pub const WON: u32 = 1;
pub const LOST: u32 = 2;
pub const BUSY: u32 = 4;

/// What a look at a node gave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    /// Another thread is on it.
    Busy,
}

impl Verdict {
    pub fn of(won: bool) -> Verdict {
        if won { Verdict::Won } else { Verdict::Lost }
    }

    pub fn from_facts(facts: u32) -> Verdict {
        if facts & (WON | LOST) == 0 { Verdict::Busy } else { Verdict::of(facts & WON != 0) }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Node<K> {
    key: K,
    /// The facts that would settle it.
    settling: u32,
    /// Its depth, if its key does not tell it from other nodes, so that two such nodes are never taken for a cycle.
    depth: Option<usize>,
}

pub struct Walk<'a, B: Bucket> {
    pub table: Handle<'a, B>,
    pub turn: Turn,
    crew: Crew<'a>,
    deepest: usize,
    /// The nodes from the root to here.
    path: Vec<Node<B::Key>>,
    nodes: u64,
}

impl<'a, B: Bucket> Walk<'a, B> {
    pub fn new(table: &'a Transpositions<B>, crew: Crew<'a>, effort: Effort) -> Self {
        let (table, turn) = (Handle::new(table), crew.turn(effort.turn));
        Walk { table, turn, crew, deepest: effort.deepest, path: Vec::new(), nodes: 0 }
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), Stop> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_LOOK) { self.look_round() } else { Ok(()) }
    }

    #[inline(never)]
    fn look_round(&mut self) -> Result<(), Stop> {
        progress::count(NODES_PER_LOOK);
        if self.nodes == NODES_PER_LOOK {
            self.crew.call_helpers();
        }
        self.table.maintain();
        // Only the top of a very long path is worth watching.
        let mut watched = self.path.iter().take(32).enumerate();
        let solved = |(depth, node): (usize, &Node<B::Key>)| {
            let facts = self.table.facts(&node.key);
            (facts & node.settling != 0).then_some(Stop::Overtaken(depth, facts))
        };
        watched.find_map(solved).map_or(Ok(()), Err)
    }
}

impl<B: Bucket> Drop for Walk<'_, B> {
    fn drop(&mut self) {
        progress::count(self.nodes % NODES_PER_LOOK);
    }
}

/// A kind of search, which says what its nodes are and leaves the rest to its [`Walk`].
pub trait Walker<'a>: Sized {
    type Bucket: Bucket;

    fn walk(&mut self) -> &mut Walk<'a, Self::Bucket>;

    /// What a node is called in the message that play may never end.
    fn names(&self) -> impl Fn(&<Self::Bucket as Bucket>::Key) -> String + use<'a, Self>;

    /// Solves the node `key`, unless the table has one of the facts `settling` or, if this thread is
    /// `polite`, the fact `busy`. `solve` gives new facts, and the result is what is then known.
    #[inline]
    fn visit(
        &mut self,
        key: <Self::Bucket as Bucket>::Key,
        (settling, busy): (u32, u32),
        polite: bool,
        solve: impl FnOnce(&mut Self) -> Result<u32, Stop>,
    ) -> Result<u32, Stop> {
        let name = self.names();
        let walk = self.walk();
        let (depth, nodes) = (walk.path.len(), walk.nodes);
        if depth == walk.deepest {
            let known = walk.table.facts(&key);
            return if known & settling != 0 { Ok(known) } else { Err(Halt::Paused.into()) };
        }
        let known = walk.table.learn(&key, busy, 0, 0);
        if known & settling != 0 || (polite && known & busy != 0) {
            return Ok(known);
        }
        walk.turn.go_on()?;
        let node = Node { depth: (!Self::Bucket::is_whole(&key)).then_some(depth), key, settling };
        check_path(&walk.path, &node, |node| name(&node.key))?;
        walk.path.push(node);
        let solved = walk.count_node().and_then(|()| limits::descend(|| solve(self)));
        let walk = self.walk();
        let Node { key, .. } = walk.path.pop().expect("it was pushed above");
        let facts = match solved {
            Err(Stop::Overtaken(at, facts)) if at == depth => facts,
            other => other.inspect_err(|_| {
                walk.table.learn(&key, 0, busy, 0);
            })?,
        };
        walk.table.learn(&key, facts, busy, walk.nodes - nodes);
        Ok(facts)
    }
}

/// Whether `look` finds one of `children` lost. The first is the likeliest, so every thread tries it; `look` is told
/// to be polite about the others, which are put off while another thread is on them.
#[inline]
pub fn any_lost<C>(
    children: impl IntoIterator<Item = C>,
    mut look: impl FnMut(&mut C, bool) -> Result<Verdict, Stop>,
) -> Result<bool, Stop> {
    let mut put_off = Vec::new();
    for (place, mut child) in children.into_iter().enumerate() {
        match look(&mut child, place > 0)? {
            Verdict::Lost => return Ok(true),
            Verdict::Busy => put_off.push(child),
            Verdict::Won => {}
        }
    }
    for mut child in put_off {
        if look(&mut child, false)? == Verdict::Lost {
            return Ok(true);
        }
    }
    Ok(false)
}
