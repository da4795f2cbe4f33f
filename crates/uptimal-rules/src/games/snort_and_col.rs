//! Snort and Col: colour a vertex of a graph. In Snort neighbours may not have different colours,
//! and in Col they may not have the same.

use crate::action::Action;
use crate::argument::Argument;
use crate::boards::bits::{Bits, with_bits};
use crate::boards::network::Network;
use crate::entry::{Constructor, Entry, Kind, Topic};
use crate::graphs::Graph;
use crate::identity::Identity;
use crate::picture::Picture;
use crate::ruleset::{Facets, Identified, Position, Presentation, Ruleset};
use uptimal_values::{Error, Game, Player, Result};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[
    Entry {
        name: "snort",
        title: "Snort",
        rules: "Snort: colour a vertex, but not beside the opponent's colour. `left` lists the vertices that only \
            Left may play, and `right` those that only Right may.",
        plainly: "Paint an empty dot in your colour. It may not be joined by a line to a dot of your \
                opponent's colour.",
        opening: &["grid(3, 3)"],
        examples: &[("snort(path(3))", "+-2")],
        ..Entry::new(
            Topic::Graphs,
            &[
                Kind::Graph.named("graph"),
                Kind::Counts.optional("left"),
                Kind::Counts.optional("right"),
            ],
            Constructor::Position(|given| {
                snort(given.graph(0)?, &given.counts(1)?, &given.counts(2)?)
            }),
        )
    },
    Entry {
        name: "col",
        title: "Col",
        rules: "Col: colour a vertex, but not beside your own colour. `left` and `right` are as for `snort`.",
        plainly: "Paint an empty dot in your colour. It may not be joined by a line to another dot of your own \
                colour.",
        opening: &["graph(\"0-1, 1-2, 2-0, 2-3, 3-4, 4-5, 5-3, 1-6, 6-4\")"],
        examples: &[("col(path(2), left = [0])", "1/2")],
        ..Entry::new(
            Topic::Graphs,
            &[
                Kind::Graph.named("graph"),
                Kind::Counts.optional("left"),
                Kind::Counts.optional("right"),
            ],
            Constructor::Position(|given| {
                col(given.graph(0)?, &given.counts(1)?, &given.counts(2)?)
            }),
        )
    },
];

/// Snort on `graph`, where only Left may play the vertices `left`, and only Right the vertices `right`.
pub fn snort(graph: &Graph, left: &[usize], right: &[usize]) -> Result<Position> {
    position(graph, [left, right], false)
}

/// Col on `graph`, where only Left may play the vertices `left`, and only Right the vertices `right`.
pub fn col(graph: &Graph, left: &[usize], right: &[usize]) -> Result<Position> {
    position(graph, [left, right], true)
}

fn position(graph: &Graph, reserved: [&[usize]; 2], is_col: bool) -> Result<Position> {
    fn place<B: Bits>(
        graph: &Graph,
        [left, right]: [&[usize]; 2],
        is_col: bool,
    ) -> Result<Position> {
        let network = Network::<B>::new(graph);
        let all_but = |vertices: &[usize]| {
            vertices.iter().try_fold(network.all(), |set, &vertex| {
                Ok::<B, Error>(set.without(&B::bit(graph.place(vertex)?)))
            })
        };
        let at = [all_but(right)?, all_but(left)?];
        Ok(Position::of(Colouring { network, is_col }, at))
    }
    graph.check_undirected(if is_col { "Col" } else { "Snort" })?;
    if let Some(vertex) = reserved[0].iter().find(|vertex| reserved[1].contains(vertex)) {
        return Err(Error::invalid(format!(
            "vertex {vertex} cannot be for Left only and for Right only"
        )));
    }
    with_bits!(graph.vertices().len(), B => place::<B>(graph, reserved, is_col))
}

/// A position is the set of vertices that each player may still colour.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Colouring<B> {
    network: Network<B>,
    is_col: bool,
}

impl<B: Bits> Colouring<B> {
    fn game(&self) -> &'static str {
        if self.is_col { "col" } else { "snort" }
    }

    /// The graph of the vertices that are open, and the labels of those that only Left and only Right may play.
    fn given(&self, [left, right]: &[B; 2]) -> (Graph, [Vec<usize>; 2]) {
        let only = |own: &B, other: &B| {
            own.without(other).members().map(|vertex| self.network.label(vertex)).collect()
        };
        let graph = self.network.graph.induced(|vertex| left.has(vertex) || right.has(vertex));
        (graph, [only(left, right), only(right, left)])
    }

    /// Who loses the neighbours of a vertex that `by` colours.
    #[inline]
    fn barred(&self, by: Player) -> usize {
        if self.is_col { by.index() } else { by.opponent().index() }
    }
}

impl<B: Bits> Ruleset for Colouring<B> {
    type Position = [B; 2];
    type Move = Action;

    #[inline]
    fn moves(&self, at: &[B; 2], by: Player, mut visit: impl FnMut(Action, [B; 2])) {
        let barred = self.barred(by);
        for vertex in at[by.index()].members() {
            let mut next = at.each_ref().map(|open| open.without(&B::bit(vertex)));
            next[barred] = next[barred].without(&self.network.neighbours[vertex]);
            visit(Action::Vertex(self.network.label(vertex)), next);
        }
    }

    /// An edge matters only while a move at one end can bar a player from the other.
    #[inline]
    fn parts(&self, at: [B; 2], mut visit: impl FnMut([B; 2])) {
        let linked = |vertex: usize| {
            let affected = Player::BOTH
                .iter()
                .filter(|by| at[by.index()].has(vertex))
                .map(|&by| &at[self.barred(by)]);
            affected
                .fold(B::default(), |all, open| all.or(open))
                .and(&self.network.neighbours[vertex])
        };
        Network::components(at[0].or(&at[1]), linked, |component| {
            visit(at.each_ref().map(|open| open.and(&component)))
        });
    }

    #[inline]
    fn normalize_signed(&self, [left, right]: [B; 2]) -> ([B; 2], bool) {
        // Where the counts differ they settle the sign, which halves the work.
        let negative =
            |left: &B, right: &B| (self.network.normalize([right.clone(), left.clone()]), true);
        match left.count().cmp(&right.count()) {
            std::cmp::Ordering::Less => negative(&left, &right),
            std::cmp::Ordering::Equal => {
                negative(&left, &right).min((self.network.normalize([left, right]), false))
            }
            std::cmp::Ordering::Greater => (self.network.normalize([left, right]), false),
        }
    }

    fn value_shortcut(&self, [left, right]: &[B; 2]) -> Option<Game> {
        (left.or(right).count() == 1).then(|| {
            Game::new(left.first().map(|_| Game::zero()), right.first().map(|_| Game::zero()))
        })
    }

    /// In Snort a vertex is safe if the opponent can play neither it nor a neighbour.
    fn value_bound(&self, at: &[B; 2], player: Player) -> Option<i32> {
        let other = &at[player.opponent().index()];
        let is_safe =
            |&vertex: &usize| !self.is_col && !self.network.neighbours[vertex].meets(other);
        Some(
            2 * (at[player.index()].without(other).members().filter(is_safe).count() as i32
                - other.count() as i32),
        )
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn size(&self, [left, right]: &[B; 2]) -> Option<usize> {
        Some(left.or(right).count())
    }

    fn small_size(&self) -> usize {
        8
    }

    fn promise(&self, at: &[B; 2], player: Player) -> i32 {
        player.view(at[0].count() as i32 - at[1].count() as i32)
    }

    fn name(&self, at: &[B; 2]) -> String {
        let (graph, [left, right]) = self.given(at);
        let only = |keyword: &str, vertices: Vec<usize>| {
            if vertices.is_empty() { String::new() } else { format!(", {keyword} = {vertices:?}") }
        };
        format!("{}({graph}{}{})", self.game(), only("left", left), only("right", right))
    }

    fn facets(&self) -> Facets<'_, [B; 2]> {
        Facets::none().presentation(self).identity(self)
    }
}

impl<B: Bits> Presentation<[B; 2]> for Colouring<B> {
    fn picture(&self, at: &[B; 2]) -> Option<Picture> {
        Some(self.network.graph.picture(|vertex| at.each_ref().map(|open| open.has(vertex))))
    }
}

impl<B: Bits> Identified<[B; 2]> for Colouring<B> {
    fn identity(&self, at: &[B; 2]) -> Option<Identity> {
        let (graph, reserved) = self.given(at);
        let [left, right] = reserved.map(Argument::counts);
        Some(Identity::new(self.game(), [Argument::Graph(graph.bare()), left, right]))
    }
}
