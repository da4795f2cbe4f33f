//! The search of a game whose every position fits a few words, so that a node is cheap and nothing is split.

pub mod counted;
pub mod packed;
pub mod weighed;

use super::table::{SearchId, Transpositions};
use super::walk::{BUSY, Effort, LOST, Stop, Verdict, WON, Walk, Walker, any_lost};
use packed::{Key, Packed};
use uptimal_rules::ruleset::Ranked;
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::threads::cooperate;

/// How many of the best moves are looked up before the first is searched.
const GLANCED_AT: usize = 3;

/// A short game, as the positions that follow each other. Each is in the view of the player to move.
trait Tree: Sync {
    type Node: Clone + Sync;

    /// Whether the mover wins, if that is plain. `is_favourite` is a guess at it.
    fn settled(&self, node: &mut Self::Node, is_favourite: bool) -> Option<bool>;

    fn key(&self, node: &Self::Node) -> Key;

    /// Lists enough of the moves from `node` to tell who wins it.
    fn moves(&self, node: &Self::Node, turn: Turn, moves: &mut Ranked) -> Result<(), Halt>;

    /// The node after a move that was listed for `node`.
    fn after(&self, node: &Self::Node, listed: u32) -> Self::Node;
}

/// Whether the player to move wins `root`. The table `id` is that of this `tree` alone.
fn wins_first<T: Tree>(
    tree: &T,
    mut root: T::Node,
    id: SearchId,
    effort: Effort,
) -> Result<bool, Halt> {
    if let Some(wins) = tree.settled(&mut root, true) {
        return Ok(wins);
    }
    let table = Transpositions::of(id, effort.is_glance);
    cooperate(|crew| {
        let mut searcher =
            Searcher { tree, walk: Walk::new(&table, crew, effort), spare: Vec::new() };
        let verdict = searcher.solve(&root, tree.key(&root), true, false);
        Ok(verdict.map_err(Stop::at_root)? == Verdict::Won)
    })
}

struct Searcher<'a, T: Tree> {
    tree: &'a T,
    walk: Walk<'a, Packed>,
    /// Lists to use again.
    spare: Vec<Ranked>,
}

impl<'a, T: Tree> Walker<'a> for Searcher<'a, T> {
    type Bucket = Packed;

    #[inline]
    fn walk(&mut self) -> &mut Walk<'a, Packed> {
        &mut self.walk
    }

    fn names(&self) -> impl Fn(&Key) -> String + use<'a, T> {
        |_| unreachable!("every line of play is short")
    }
}

impl<T: Tree> Searcher<'_, T> {
    fn solve(
        &mut self,
        node: &T::Node,
        key: Key,
        is_favourite: bool,
        polite: bool,
    ) -> Result<Verdict, Stop> {
        let facts = self.visit(key, (WON | LOST, BUSY), polite, |searcher| {
            let mut moves = searcher.spare.pop().unwrap_or_default();
            searcher.tree.moves(node, searcher.walk.turn, &mut moves)?;
            limits::poll_after(moves.count() as u64);
            let wins = searcher.has_winning_move(node, &mut moves, is_favourite)?;
            moves.clear();
            searcher.spare.push(moves);
            Ok(if wins { WON } else { LOST })
        })?;
        Ok(Verdict::from_facts(facts))
    }

    #[inline]
    fn has_winning_move(
        &mut self,
        node: &T::Node,
        moves: &mut Ranked,
        is_favourite: bool,
    ) -> Result<bool, Stop> {
        let tree = self.tree;
        // Before searching any, look whether one of the best is known to win.
        let glanced = if is_favourite { GLANCED_AT } else { 0 };
        let mut best = smallvec::SmallVec::<[(u32, Key); GLANCED_AT]>::new();
        while best.len() < glanced
            && let Some(listed) = moves.take_best()
        {
            let key = tree.key(&tree.after(node, listed));
            self.walk.table.prefetch(&key);
            best.push((listed, key));
        }
        if best.iter().any(|(_, key)| self.walk.table.facts(key) & LOST != 0) {
            return Ok(true);
        }
        let others = std::iter::from_fn(|| Some((moves.take_best()?, Key::NONE)));
        any_lost(best.iter().copied().chain(others), |&mut (listed, mut key), polite| {
            // A player whose first move fails is seldom the one who wins.
            let (mut child, is_favourite) = (tree.after(node, listed), polite || !is_favourite);
            if key == Key::NONE {
                key = tree.key(&child);
                self.walk.table.prefetch(&key);
            }
            match tree.settled(&mut child, is_favourite) {
                Some(wins) => Ok(Verdict::of(wins)),
                None => self.solve(&child, key, is_favourite, polite),
            }
        })
    }
}
