//! Hackenbush: cut an edge of a drawing, and everything that loses its link to the ground falls.
//! Left cuts blue edges, Right red ones, and either player green ones.

use crate::action::{Action, listed};
use crate::argument::{Argument, Arguments};
use crate::boards::bits::{Bits, Wide};
use crate::entry::{Constructor, Entry, Kind, Topic};
use crate::graphs::MAX_VERTICES;
use crate::graphs::edge_list::{edges_of, parse_walks};
use crate::identity::Identity;
use crate::picture::{Marked, Picture};
use crate::ruleset::{
    Facets, Hints, Identified, Knowledge, Oracle, OwnFacets, Position, Presentation, Reductions,
    Ruleset,
};
use std::sync::Arc;
use uptimal_values::game::graft;
use uptimal_values::limits::Halt;
use uptimal_values::{Dyadic, Error, Game, Player, Result, limits};

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "hackenbush",
    title: "Hackenbush",
    rules: "Hackenbush: Left cuts blue edges, Right red ones and either green ones, and what loses its link to \
            the ground falls. Give edges, where vertex 0 is the ground, or a stalk of `l`, `r` and `e` from \
            the ground up.",
    plainly: "Left cuts a blue line and Right a red one. Either may cut a green one. Whatever is no longer \
            joined to the ground falls away.",
    opening: &["", "\"0-1, 2-3, 0-5, 6-7\"", "\"1-2, 2-4, 5-6, 5-8\"", "\"0-9, 9-10\""],
    examples: &[
        ("hackenbush(blue = \"0-1, 1-2\", red = \"2-3\", green = \"0-4\")", "3/2*"),
        ("hackenbush(\"lrl\")", "3/4"),
    ],
    ..Entry::new(
        Topic::Graphs,
        &[
            Kind::Letters("lre").optional("stalk"),
            Kind::Edges.optional("blue"),
            Kind::Edges.optional("red"),
            Kind::Edges.optional("green"),
        ],
        Constructor::Position(called),
    )
}];

/// The Hackenbush drawing with these edges, written as `0-1, 1-2`. Vertex 0 is the ground. Loops and
/// parallel edges are allowed, and every edge must be linked to the ground.
pub fn hackenbush(blue: &str, red: &str, green: &str) -> Result<Position> {
    let mut edges = Vec::new();
    for (text, owner) in [blue, red, green].into_iter().zip(OWNERS) {
        let walks = parse_walks(text)?;
        if let Some(lone) = walks.iter().find(|walk| walk.len() == 1) {
            return Err(Error::invalid(format!("`{}` is not an edge, such as 0-1", lone[0])));
        }
        edges.extend(edges_of(&walks).map(|(a, b)| ([a, b], owner)));
    }
    position(edges)
}

/// The stalk with these edges from the ground up: `l` is Left's, `r` is Right's and `e` is either's.
pub fn hackenbush_stalk(stalk: &str) -> Result<Position> {
    let edge = |(height, symbol): (usize, char)| match "lre".find(symbol.to_ascii_lowercase()) {
        Some(colour) => Ok(([height, height + 1], OWNERS[colour])),
        None => Err(Error::invalid(format!(
            "`{}`, edge {} of the stalk, means nothing in hackenbush: use `l`, `r` or `e`",
            symbol.escape_debug(),
            height + 1
        ))),
    };
    position(stalk.trim().chars().enumerate().map(edge).collect::<Result<_>>()?)
}

fn called(given: Arguments) -> Result<Position> {
    let is_given = |place: usize| *given.get(place) != Argument::Absent;
    match (is_given(0), (1..=3).any(is_given)) {
        (true, true) => Err(Error::invalid(
            "give a stalk or coloured edges, not both; colours need their names, as in blue = \"0-1\"",
        )),
        (true, false) => hackenbush_stalk(given.text(0)?),
        (false, _) => hackenbush(given.text(1)?, given.text(2)?, given.text(3)?),
    }
}

const COLOURS: [&str; 3] = ["blue", "red", "green"];
/// Who may cut blue, red and green edges, where `None` is either player.
const OWNERS: [Option<Player>; 3] = [Some(Player::Left), Some(Player::Right), None];

fn position(edges: Vec<([usize; 2], Option<Player>)>) -> Result<Position> {
    if edges.len() > MAX_VERTICES {
        return Err(Error::TooLarge(format!(
            "{} edges are too many: the limit is {MAX_VERTICES}",
            edges.len()
        )));
    }
    let mut labels: Vec<usize> = edges.iter().flat_map(|edge| edge.0).chain([0]).collect();
    labels.sort_unstable();
    labels.dedup();
    let edges: Vec<_> = edges
        .into_iter()
        .map(|(ends, owner)| (ends.map(|end| labels.partition_point(|&label| label < end)), owner))
        .collect();
    let mut incident = vec![Wide::ZERO; labels.len()];
    for (edge, end) in
        edges.iter().enumerate().flat_map(|(edge, (ends, _))| ends.map(|end| (edge, end)))
    {
        incident[end] = incident[end].or(&Wide::bit(edge));
    }
    let all = Wide::ones(edges.len());
    let rules = Hackenbush(Arc::new(Drawing { labels, edges, incident }));
    match all.without(&rules.0.reached(all.clone(), &rules.0.incident[0], 0)).first() {
        Some(edge) => Err(Error::invalid(format!(
            "the edge {} is not linked to the ground, which is vertex 0",
            Action::Edge(rules.0.ends(edge), None)
        ))),
        None => Ok(Position::of(rules, (0, all))),
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Drawing {
    labels: Vec<usize>,
    edges: Vec<([usize; 2], Option<Player>)>,
    /// The edges at each vertex.
    incident: Vec<Wide>,
}

impl Drawing {
    fn ends(&self, edge: usize) -> [usize; 2] {
        self.edges[edge].0.map(|end| self.labels[end])
    }

    /// The `edges` of each colour, as they are written.
    fn written(&self, edges: &Wide) -> [String; 3] {
        OWNERS.map(|owner| {
            let of_colour = edges.members().filter(|&edge| self.edges[edge].1 == owner);
            listed(
                &of_colour.map(|edge| Action::Edge(self.ends(edge), None)).collect::<Vec<_>>(),
                ", ",
            )
        })
    }

    fn other_end(&self, edge: usize, end: usize) -> usize {
        self.edges[edge].0.iter().sum::<usize>() - end
    }

    /// The edges of `within` that are linked to those of `seeds` other than through `ground`.
    fn reached(&self, within: Wide, seeds: &Wide, ground: usize) -> Wide {
        let mut frontier = seeds.and(&within);
        let mut unseen = within.xor(&frontier);
        while let Some(edge) = frontier.first() {
            limits::poll();
            frontier = frontier.toggled(edge);
            for end in self.edges[edge].0.into_iter().filter(|&end| end != ground) {
                let fresh = self.incident[end].and(&unseen);
                (frontier, unseen) = (frontier.or(&fresh), unseen.xor(&fresh));
            }
        }
        within.xor(&unseen)
    }

    /// The nim value of the green edges above `vertex`, which was reached by `stem`, and the least depth
    /// that they lead back to. By the fusion principle each edge on a cycle counts as a loop.
    fn fused(
        &self,
        edges: &Wide,
        (vertex, stem): (usize, Option<usize>),
        depths: &mut [usize],
    ) -> (usize, usize) {
        let (mut value, mut lowest) = (0, depths[vertex]);
        for edge in self.incident[vertex].and(edges).members().filter(|&edge| Some(edge) != stem) {
            let next = self.other_end(edge, vertex);
            if depths[next] == usize::MAX {
                depths[next] = depths[vertex] + 1;
                let (above, low) =
                    limits::descend(|| self.fused(edges, (next, Some(edge)), depths));
                value ^= if low > depths[vertex] { above + 1 } else { above ^ 1 };
                lowest = lowest.min(low);
            } else if depths[next] <= depths[vertex] {
                value ^= 1;
                lowest = lowest.min(depths[next]);
            }
        }
        (value, lowest)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Hackenbush(Arc<Drawing>);

/// The vertex that serves as the ground, and the edges that stand on it.
type Standing = (usize, Wide);

impl Ruleset for Hackenbush {
    type Position = Standing;
    type Move = Action;

    fn moves(
        &self,
        (ground, edges): &Standing,
        by: Player,
        mut visit: impl FnMut(Action, Standing),
    ) {
        for edge in edges.members().filter(|&edge| self.0.edges[edge].1 != Some(by.opponent())) {
            let standing = self.0.reached(edges.toggled(edge), &self.0.incident[*ground], *ground);
            let colour = COLOURS[self.0.edges[edge].1.map_or(2, Player::index)];
            visit(Action::Edge(self.0.ends(edge), Some(colour)), (*ground, standing));
        }
    }

    fn parts(&self, (ground, mut edges): Standing, mut visit: impl FnMut(Standing)) {
        while let Some(first) = edges.first() {
            let plant = self.0.reached(edges.clone(), &Wide::bit(first), ground);
            edges = edges.xor(&plant);
            visit((ground, plant));
        }
    }

    /// A drawing of one colour is a count of moves, or else a nimber.
    fn value_shortcut(&self, (ground, edges): &Standing) -> Option<Game> {
        let owner = self.0.edges[edges.first()?].1;
        edges.members().all(|edge| self.0.edges[edge].1 == owner).then(|| match owner {
            Some(owner) => owner.view(Game::from(edges.count())),
            None => {
                let mut depths = vec![usize::MAX; self.0.labels.len()];
                depths[*ground] = 0;
                Game::nimber(self.0.fused(edges, (*ground, None), &mut depths).0)
            }
        })
    }

    /// The opponent has at most one move for each edge that is not the player's.
    fn value_bound(&self, (_, edges): &Standing, player: Player) -> Option<i32> {
        Some(
            -2 * edges.members().filter(|&edge| self.0.edges[edge].1 != Some(player)).count()
                as i32,
        )
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn size(&self, (_, edges): &Standing) -> Option<usize> {
        Some(edges.count())
    }

    fn small_size(&self) -> usize {
        10
    }

    fn name(&self, (_, edges): &Standing) -> String {
        let colours =
            COLOURS.into_iter().zip(self.0.written(edges)).filter(|(_, edges)| !edges.is_empty());
        let colours: Vec<String> =
            colours.map(|(colour, edges)| format!("{colour} = \"{edges}\"")).collect();
        format!("hackenbush({})", colours.join(", "))
    }

    fn facets(&self) -> Facets<'_, Standing> {
        Facets::none().presentation(self).identity(self).knowledge(self).reductions(self)
    }
}

impl Presentation<Standing> for Hackenbush {
    fn picture(&self, (_, standing): &Standing) -> Option<Picture> {
        let edge = |edge: usize| Marked {
            label: self.0.ends(edge),
            owner: self.0.edges[edge].1,
            is_present: standing.has(edge),
        };
        let edges: Vec<_> = (0..self.0.edges.len()).map(edge).collect();
        let mut stands = std::collections::BTreeMap::from([(0, true)]);
        for (end, is_present) in
            edges.iter().flat_map(|edge| edge.label.map(|end| (end, edge.is_present)))
        {
            *stands.entry(end).or_default() |= is_present;
        }
        let vertex = |(label, is_present)| Marked { label, owner: None, is_present };
        Some(Picture::Graph {
            vertices: stands.into_iter().map(vertex).collect(),
            edges,
            is_grounded: true,
            is_directed: false,
            coordinates: None,
        })
    }
}

impl Identified<Standing> for Hackenbush {
    /// A branch that has been taken off its stem stands on some other vertex, and no call makes that.
    fn identity(&self, (ground, edges): &Standing) -> Option<Identity> {
        let [blue, red, green] = self.0.written(edges).map(Argument::Text);
        (*ground == 0).then(|| Identity::new("hackenbush", [Argument::Absent, blue, red, green]))
    }
}

impl Knowledge<Standing> for Hackenbush {
    /// Either player can cut all that stands on green edges.
    fn add_hints(&self, (ground, edges): &Standing, hints: &mut Hints) {
        hints.is_infinitesimal = self.0.incident[*ground]
            .and(edges)
            .members()
            .all(|edge| self.0.edges[edge].1.is_none());
    }
}

impl Reductions<Standing> for Hackenbush {
    /// The colon principle: what stands on a single stem matters only by its value.
    fn value_from_others(
        &self,
        (ground, edges): &Standing,
        oracle: Oracle,
    ) -> Result<Option<Game>, Halt> {
        let stems = self.0.incident[*ground].and(edges);
        let Some(stem) = stems.first().filter(|_| stems.count() == 1) else { return Ok(None) };
        let above =
            Position::of(self.clone(), (self.0.other_end(stem, *ground), edges.toggled(stem)));
        let (owner, branch) =
            (self.0.edges[stem].1, limits::descend(|| (oracle.value)(&above, oracle.turn))?);
        let cut =
            |player: Player| Vec::from_iter((owner != Some(player.opponent())).then(Game::zero));
        Ok(Some(match (owner, branch.as_number()) {
            (Some(owner), Some(number)) => {
                owner.view(on_blue_stem(&owner.view(number.clone()))).into()
            }
            _ => oracle.turn.bound(|| graft(&Player::BOTH.map(cut), branch))?,
        }))
    }
}

/// The ordinal sum 1 : x of a number. It is the first of x + 1, (x + 2)/2, (x + 3)/4 and so on whose
/// numerator is at least 1.
fn on_blue_stem(number: &Dyadic) -> Dyadic {
    let halvings = usize::try_from(-number.floor()).unwrap_or(0);
    let top = number + &Dyadic::from(halvings + 1);
    Dyadic::new(top.numerator().clone(), top.exponent() + halvings)
}
