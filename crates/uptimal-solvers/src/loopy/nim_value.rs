//! Smith's generalised nim values of impartial games that may loop.

use super::graph::{Graph, Predecessors};
use std::collections::BTreeSet;
use std::fmt;
use uptimal_values::{Natural, Player};

/// The nim value of an impartial game that may loop.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LoopyNimValue {
    /// It plays as a Nim heap of this size does.
    Finite(Natural),
    /// It plays as no Nim heap does. Beside a heap of one of these sizes the first player wins, and beside any
    /// other it is a draw.
    Infinite(BTreeSet<Natural>),
}

impl LoopyNimValue {
    /// The nim value of a sum of two games that have these.
    pub fn plus(self, other: LoopyNimValue) -> LoopyNimValue {
        use LoopyNimValue::{Finite, Infinite};
        match (self, other) {
            (Finite(a), Finite(b)) => Finite(a ^ b),
            (Finite(a), Infinite(options)) | (Infinite(options), Finite(a)) => {
                Infinite(options.iter().map(|option| option ^ &a).collect())
            }
            (Infinite(_), Infinite(_)) => Infinite(BTreeSet::new()),
        }
    }
}

impl fmt::Display for LoopyNimValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LoopyNimValue::Finite(value) => value.fmt(f),
            LoopyNimValue::Infinite(options) => write!(
                f,
                "infinity({})",
                options.iter().map(Natural::to_string).collect::<Vec<_>>().join(", ")
            ),
        }
    }
}

/// Each value m in turn goes to the nodes that have options of every smaller value, have none of value m, and
/// whose other options without a value can all be answered by a move to m.
pub fn of(graph: &Graph) -> LoopyNimValue {
    let options = |node: u32| graph.options(node, Player::Left);
    let predecessors = Predecessors::new(graph.0.len(), options);
    let mut values: Vec<Option<u32>> = vec![None; graph.0.len()];
    let mut candidates = vec![true; graph.0.len()];
    let mut value = 0;
    while candidates.contains(&true) {
        let mut reaches = vec![false; graph.0.len()];
        let mut unanswered: Vec<usize> = graph
            .nodes()
            .map(|node| options(node).filter(|&option| values[option as usize].is_none()).count())
            .collect();
        let mut pending: Vec<u32> = graph
            .nodes()
            .filter(|&node| candidates[node as usize] && unanswered[node as usize] == 0)
            .collect();
        while let Some(node) = pending.pop() {
            values[node as usize] = Some(value);
            for &answerer in predecessors.of(node) {
                if !std::mem::replace(&mut reaches[answerer as usize], true)
                    && values[answerer as usize].is_none()
                {
                    for &source in predecessors.of(answerer) {
                        unanswered[source as usize] -= 1;
                        pending.extend(Some(source).filter(|&source| {
                            candidates[source as usize] && unanswered[source as usize] == 0
                        }));
                    }
                }
            }
        }
        graph
            .nodes()
            .map(|node| node as usize)
            .for_each(|node| candidates[node] &= values[node].is_none() && reaches[node]);
        value += 1;
    }
    let finite_options =
        || options(0).filter_map(|option| values[option as usize]).map(Natural::from).collect();
    values[0].map_or_else(
        || LoopyNimValue::Infinite(finite_options()),
        |value| LoopyNimValue::Finite(value.into()),
    )
}
