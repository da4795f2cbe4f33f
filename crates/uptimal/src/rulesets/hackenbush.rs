//! Hackenbush: cut an edge of a drawing, and everything that loses its link to the ground falls.
//! Left cuts blue edges, Right red ones, and either player green ones.

use super::arc_kayles::Edge;
use crate::base::dyadic::Dyadic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::player::Player;
use crate::boards::bits::{Bits, Wide};
use crate::boards::edge_list::{edges_of, parse_walks};
use crate::boards::graph::MAX_VERTICES;
use crate::engine::{evaluator::Evaluator, ruleset::Ruleset};
use crate::form::Form;
use crate::form::picture::{Marked, Picture};
use crate::form::value::graft;
use crate::game::Game;
use std::sync::Arc;

/// The Hackenbush drawing with these edges, written as `0-1, 1-2`. Vertex 0 is the ground. Loops and
/// parallel edges are allowed, and every edge must be linked to the ground.
///
/// ```
/// use uptimal::rulesets::{hackenbush, hackenbush_stalk};
///
/// assert_eq!(hackenbush("0-1", "1-2", "")?.value().to_string(), "1/2");
/// assert_eq!(hackenbush_stalk("lrr")?.value().to_string(), "1/4");
/// # Ok::<(), uptimal::Error>(())
/// ```
pub fn hackenbush(blue: &str, red: &str, green: &str) -> Result<Form> {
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
pub fn hackenbush_stalk(stalk: &str) -> Result<Form> {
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

/// Who may cut blue, red and green edges, where `None` is either player.
const OWNERS: [Option<Player>; 3] = [Some(Player::Left), Some(Player::Right), None];

fn position(edges: Vec<([usize; 2], Option<Player>)>) -> Result<Form> {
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
            rules.0.label(edge)
        ))),
        None => Ok(Evaluator::shared(rules).form((0, all))),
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
    fn label(&self, edge: usize) -> Edge {
        let [a, b] = self.edges[edge].0;
        Edge(self.labels[a], self.labels[b])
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
type Position = (usize, Wide);

impl Ruleset for Hackenbush {
    type Position = Position;
    type Move = String;

    const IS_TUNED: bool = false;

    fn moves(
        &self,
        (ground, edges): &Position,
        by: Player,
        mut visit: impl FnMut(String, Position),
    ) {
        for edge in edges.members().filter(|&edge| self.0.edges[edge].1 != Some(by.opponent())) {
            let standing = self.0.reached(edges.toggled(edge), &self.0.incident[*ground], *ground);
            let colour =
                self.0.edges[edge].1.map_or("green", |owner| ["blue", "red"][owner.index()]);
            visit(format!("{colour} {}", self.0.label(edge)), (*ground, standing));
        }
    }

    fn parts(&self, (ground, mut edges): Position, mut visit: impl FnMut(Position)) {
        while let Some(first) = edges.first() {
            let plant = self.0.reached(edges.clone(), &Wide::bit(first), ground);
            edges = edges.xor(&plant);
            visit((ground, plant));
        }
    }

    fn value_shortcut(&self, (ground, edges): &Position) -> Option<Game> {
        let owner = self.0.edges[edges.first()?].1;
        if edges.members().all(|edge| self.0.edges[edge].1 == owner) {
            let mut depths = vec![usize::MAX; self.0.labels.len()];
            depths[*ground] = 0;
            return Some(match owner {
                Some(owner) => owner.view(Game::from(edges.count())),
                None => Game::nimber(self.0.fused(edges, (*ground, None), &mut depths).0),
            });
        }
        // The colon principle: what stands on a single stem matters only by its value.
        let stem = Some(self.0.incident[*ground].and(edges))
            .filter(|stems| stems.count() == 1)?
            .first()?;
        let above = (self.0.other_end(stem, *ground), edges.toggled(stem));
        let branch = limits::descend(|| Evaluator::shared(self.clone()).value(&above));
        let cut = |player: Player| {
            Vec::from_iter((self.0.edges[stem].1 != Some(player.opponent())).then(Game::zero))
        };
        Some(match (self.0.edges[stem].1, branch.as_number()) {
            (Some(owner), Some(number)) => {
                owner.view(on_blue_stem(&owner.view(number.clone()))).into()
            }
            _ => graft(&Player::BOTH.map(cut), branch),
        })
    }

    /// The opponent has at most one move for each edge that is not the player's.
    fn value_bound(&self, (_, edges): &Position, player: Player) -> Option<i32> {
        Some(
            -2 * edges.members().filter(|&edge| self.0.edges[edge].1 != Some(player)).count()
                as i32,
        )
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    /// Either player can cut all that stands on green edges.
    fn is_infinitesimal(&self, (ground, edges): &Position) -> bool {
        self.0.incident[*ground].and(edges).members().all(|edge| self.0.edges[edge].1.is_none())
    }

    fn size(&self, (_, edges): &Position) -> Option<usize> {
        Some(edges.count())
    }

    fn small_size(&self) -> usize {
        10
    }

    fn picture(&self, (_, standing): &Position) -> Option<Picture> {
        let edge = |edge: usize| {
            let Edge(a, b) = self.0.label(edge);
            Marked { label: [a, b], owner: self.0.edges[edge].1, is_present: standing.has(edge) }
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
        })
    }

    fn name(&self, (_, edges): &Position) -> String {
        let of_colour = |(colour, owner): (&str, Option<Player>)| {
            let edges: Vec<String> = edges
                .members()
                .filter(|&edge| self.0.edges[edge].1 == owner)
                .map(|edge| self.0.label(edge).to_string())
                .collect();
            (!edges.is_empty()).then(|| format!("{colour} = \"{}\"", edges.join(", ")))
        };
        let colours: Vec<String> =
            ["blue", "red", "green"].into_iter().zip(OWNERS).filter_map(of_colour).collect();
        format!("hackenbush({})", colours.join(", "))
    }
}

/// The ordinal sum 1 : x of a number. It is the first of x + 1, (x + 2)/2, (x + 3)/4 and so on whose
/// numerator is at least 1.
fn on_blue_stem(number: &Dyadic) -> Dyadic {
    let halvings = usize::try_from(-number.floor()).unwrap_or(0);
    let top = number + &Dyadic::from(halvings + 1);
    Dyadic::new(top.numerator().clone(), top.exponent() + halvings)
}
