//! Arc Kayles: remove an edge of a graph, together with both its ends.

use crate::base::player::Player;
use crate::boards::bits::{Bits, Wide};
use crate::boards::graph::Graph;
use crate::boards::network::Network;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset};
use crate::form::Form;
use crate::form::picture::Picture;

/// Arc Kayles on `graph`.
pub fn arc_kayles(graph: &Graph) -> Form {
    fn place<B: Bits>(graph: &Graph) -> Form {
        let network = Network::<B>::new(graph);
        let all = network.all();
        Evaluator::shared(ArcKayles(network)).form(all)
    }
    if graph.vertices().len() <= 64 { place::<u64>(graph) } else { place::<Wide>(graph) }
}

/// A position is the set of vertices that are left.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ArcKayles<B>(Network<B>);

/// An edge, by the labels of its ends.
pub(super) struct Edge(pub usize, pub usize);

impl std::fmt::Display for Edge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl<B: Bits> Ruleset for ArcKayles<B> {
    type Position = B;
    type Move = Edge;

    const IS_TUNED: bool = B::IS_WORD;

    fn moves(&self, at: &B, _: Player, mut visit: impl FnMut(Edge, B)) {
        for a in at.members() {
            for b in self.0.neighbours[a].and(at).members().filter(|&b| a < b) {
                visit(Edge(self.0.label(a), self.0.label(b)), at.toggled(a).toggled(b));
            }
        }
    }

    fn parts(&self, at: B, mut visit: impl FnMut(B)) {
        Network::components(
            at.clone(),
            |vertex| self.0.neighbours[vertex].and(&at),
            |component| {
                if component.count() > 1 {
                    visit(component);
                }
            },
        );
    }

    fn normalize(&self, at: B) -> B {
        let [at] = self.0.normalize([at]);
        at
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn size(&self, at: &B) -> Option<usize> {
        Some(at.count())
    }

    fn small_size(&self) -> usize {
        8
    }

    fn picture(&self, at: &B) -> Option<Picture> {
        Some(self.0.picture([at, at]))
    }

    fn name(&self, at: &B) -> String {
        format!("arc_kayles({})", self.0.graph.induced(|vertex| at.has(vertex)))
    }
}
