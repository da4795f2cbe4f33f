//! Arc Kayles: remove an edge of a graph, together with both its ends.

use crate::action::Action;
use crate::argument::Argument;
use crate::boards::bits::{Bits, with_bits};
use crate::boards::network::Network;
use crate::entry::{Constructor, Entry, Kind, Topic};
use crate::graphs::Graph;
use crate::identity::Identity;
use crate::picture::Picture;
use crate::ruleset::{Facets, Identified, Position, Presentation, Ruleset};
use uptimal_values::{Player, Result, limits};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "arc_kayles",
    title: "Arc Kayles",
    rules: "Arc Kayles: remove an edge with both its ends.",
    plainly: "Choose a line. It goes, and so do the two dots at its ends, with all their other lines.",
    opening: &["grid(3, 4)"],
    examples: &[("arc_kayles(path(4))", "*2")],
    ..Entry::new(
        Topic::Graphs,
        &[Kind::Graph.named("graph")],
        Constructor::Position(|given| position(given.graph(0)?)),
    )
}];

/// Arc Kayles on `graph`. A directed graph stops the current run.
pub fn arc_kayles(graph: &Graph) -> Position {
    position(graph).unwrap_or_else(|error| limits::stop(error))
}

fn position(graph: &Graph) -> Result<Position> {
    graph.check_undirected("Arc Kayles")?;
    with_bits!(graph.vertices().len(), B => {
        let network = Network::<B>::new(graph);
        let all = network.all();
        Ok(Position::of(ArcKayles(network), [all]))
    })
}

/// A position is the set of vertices that are left. It is an array of one, as in Cram, so that the two share engines.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ArcKayles<B>(Network<B>);

impl<B: Bits> Ruleset for ArcKayles<B> {
    type Position = [B; 1];
    type Move = Action;

    fn moves(&self, [at]: &[B; 1], _: Player, mut visit: impl FnMut(Action, [B; 1])) {
        for a in at.members() {
            for b in self.0.neighbours[a].and(at).members().filter(|&b| a < b) {
                visit(
                    Action::Edge([a, b].map(|end| self.0.label(end)), None),
                    [at.toggled(a).toggled(b)],
                );
            }
        }
    }

    fn parts(&self, [at]: [B; 1], mut visit: impl FnMut([B; 1])) {
        Network::components(
            at.clone(),
            |vertex| self.0.neighbours[vertex].and(&at),
            |component| {
                if component.count() > 1 {
                    visit([component]);
                }
            },
        );
    }

    fn normalize(&self, at: [B; 1]) -> [B; 1] {
        self.0.normalize(at)
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn size(&self, [at]: &[B; 1]) -> Option<usize> {
        Some(at.count())
    }

    fn small_size(&self) -> usize {
        8
    }

    fn name(&self, [at]: &[B; 1]) -> String {
        format!("arc_kayles({})", self.0.graph.induced(|vertex| at.has(vertex)))
    }

    fn facets(&self) -> Facets<'_, [B; 1]> {
        Facets::none().presentation(self).identity(self)
    }
}

impl<B: Bits> Presentation<[B; 1]> for ArcKayles<B> {
    fn picture(&self, [at]: &[B; 1]) -> Option<Picture> {
        Some(self.0.graph.picture(|vertex| [at.has(vertex); 2]))
    }
}

impl<B: Bits> Identified<[B; 1]> for ArcKayles<B> {
    fn identity(&self, [at]: &[B; 1]) -> Option<Identity> {
        let graph = self.0.graph.induced(|vertex| at.has(vertex)).bare();
        Some(Identity::new("arc_kayles", [Argument::Graph(graph)]))
    }
}
