//! All graphs and all trees up to isomorphism. Each list is made once, on one thread, and kept as a word a graph.

use super::{Graph, classes, trees};
use parking_lot::Mutex;
use std::ops::Range;
use std::sync::Arc;
use uptimal_values::limits::{gather, lock};
use uptimal_values::{Error, Result};

impl Graph {
    /// One graph of each isomorphism class on the vertices 0 to `order` - 1, for an `order` of at most 9. Those with
    /// fewer edges come first, and the order is the same in every run. `nth` takes constant time.
    ///
    /// ```
    /// use uptimal::rulesets::Graph;
    ///
    /// assert_eq!(Graph::all(5)?.len(), 34);
    /// assert_eq!(Graph::all(5)?.filter(Graph::is_connected).count(), Graph::all_connected(5)?.len());
    /// assert_eq!(Graph::all_trees(10)?.len(), 106);
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn all(
        order: usize,
    ) -> Result<impl ExactSizeIterator<Item = Graph> + Clone + Send + Sync + 'static> {
        Pool::new(Kind::All, order)
    }

    /// The connected graphs of [`Graph::all`], in the same order.
    pub fn all_connected(
        order: usize,
    ) -> Result<impl ExactSizeIterator<Item = Graph> + Clone + Send + Sync + 'static> {
        Pool::new(Kind::Connected, order)
    }

    /// One tree of each isomorphism class on the vertices 0 to `order` - 1, for an `order` of at most 18. They run from
    /// the star to the path, in the same order in every run. The graph with no vertex counts as a tree.
    pub fn all_trees(
        order: usize,
    ) -> Result<impl ExactSizeIterator<Item = Graph> + Clone + Send + Sync + 'static> {
        Pool::new(Kind::Trees, order)
    }
}

#[derive(Clone, Copy)]
enum Kind {
    All,
    Connected,
    Trees,
}

/// A list is kept only once it is finished, so a limit that stops the work leaves nothing behind.
fn codes(kind: Kind, order: usize) -> Arc<[u64]> {
    type Kept = [Mutex<Option<Arc<[u64]>>>; trees::MAX_ORDER + 1];
    static KEPT: [Kept; 3] = [const { [const { Mutex::new(None) }; _] }; _];
    let make = || match kind {
        Kind::All if order == 0 => vec![0],
        Kind::All => classes::grown(order, &codes(Kind::All, order - 1)),
        Kind::Connected => {
            let all = codes(Kind::All, order);
            gather(all.iter().copied().filter(|&code| decoded(kind, order, code).is_connected()))
        }
        Kind::Trees => trees::walks(order),
    };
    lock(&KEPT[kind as usize][order]).get_or_insert_with(|| make().into()).clone()
}

fn decoded(kind: Kind, order: usize, code: u64) -> Graph {
    let edges = match kind {
        Kind::Trees => trees::edges(code),
        _ => classes::edges(order, code),
    };
    Graph::of((0..order).collect(), edges, false)
}

#[derive(Clone)]
struct Pool {
    kind: Kind,
    order: usize,
    codes: Arc<[u64]>,
    left: Range<usize>,
}

impl Pool {
    fn new(kind: Kind, order: usize) -> Result<Pool> {
        let (things, most) = match kind {
            Kind::Trees => ("trees", trees::MAX_ORDER),
            _ => ("graphs", classes::MAX_ORDER),
        };
        if order > most {
            return Err(Error::TooLarge(format!(
                "the {things} of {order} vertices are too many to list: the limit is {most} vertices"
            )));
        }
        let codes = codes(kind, order);
        Ok(Pool { kind, order, left: 0..codes.len(), codes })
    }
}

impl Iterator for Pool {
    type Item = Graph;

    fn next(&mut self) -> Option<Graph> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Graph> {
        Some(decoded(self.kind, self.order, self.codes[self.left.nth(skipped)?]))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl ExactSizeIterator for Pool {}
