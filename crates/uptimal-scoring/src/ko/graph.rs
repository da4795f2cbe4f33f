//! The graph of a game whose only cycles are simple kos. A *ko* is a move of one player with a move of the other that
//! undoes it.

use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::hash::Hash;
use uptimal_values::{Error, Game, Player, Result, limits};

/// The most positions in a graph.
const MAX_NODES: usize = 1 << 16;
const NAMED_MOVES: usize = 12;

/// A move.
#[derive(Clone)]
pub struct Edge<N = usize> {
    /// What it is called.
    pub label: String,
    /// The points that Left gains by it.
    pub points: i64,
    /// Where it leads.
    pub to: N,
}

/// What a position is.
#[derive(Clone)]
pub enum Node<N = usize> {
    /// One that has this value.
    Short(Game),
    /// Any other, with Left's moves and Right's.
    Loopy([Vec<Edge<N>>; 2]),
}

/// A move with the place that it starts from, and its player.
type Arc<'a> = (usize, Player, &'a Edge);

/// The positions that play can reach before it comes to a short game. The start is the first.
pub struct KoGraph {
    /// Each position.
    pub nodes: Vec<Node>,
    /// What messages call the players.
    players: [&'static str; 2],
}

impl KoGraph {
    /// The graph from `start`, unless it is too large or has another kind of cycle.
    pub fn explore<N: Clone + Eq + Hash>(
        start: N,
        players: [&'static str; 2],
        mut expand: impl FnMut(&N) -> Node<N>,
    ) -> Result<KoGraph> {
        let mut places = FxHashMap::from_iter([(start.clone(), 0)]);
        let (mut waiting, mut nodes) = (VecDeque::from([start]), Vec::new());
        while let Some(position) = waiting.pop_front() {
            limits::poll();
            let mut numbered = |Edge { label, points, to }: Edge<N>| {
                let fresh = places.len();
                let to = *places.entry(to).or_insert_with_key(|to| {
                    waiting.push_back(to.clone());
                    fresh
                });
                Edge { label, points, to }
            };
            nodes.push(match expand(&position) {
                Node::Short(value) => Node::Short(value),
                Node::Loopy(sides) => {
                    Node::Loopy(sides.map(|side| side.into_iter().map(&mut numbered).collect()))
                }
            });
            if places.len() > MAX_NODES {
                return Err(Error::TooLarge(format!(
                    "there are too many positions for a ko thermograph: the limit is {MAX_NODES}"
                )));
            }
        }
        let graph = KoGraph { nodes, players };
        graph.check().map(|()| graph)
    }

    /// The moves of `by` at `node`.
    pub fn edges(&self, node: usize, by: Player) -> &[Edge] {
        match &self.nodes[node] {
            Node::Short(_) => &[],
            Node::Loopy(sides) => &sides[by.index()],
        }
    }

    /// Whether the opponent of `by` can undo this move from `node`.
    pub fn is_ko(&self, node: usize, by: Player, edge: &Edge) -> bool {
        let undoes = |back: &Edge| back.to == node && back.points == -edge.points;
        edge.to != node && self.edges(edge.to, by.opponent()).iter().any(undoes)
    }

    fn arcs(&self, node: usize) -> impl Iterator<Item = Arc<'_>> {
        let of = move |by| self.edges(node, by).iter().map(move |edge| (node, by, edge));
        Player::BOTH.into_iter().flat_map(of)
    }

    fn check(&self) -> Result<()> {
        if let Some(arc) = self.on_other_cycle() {
            let mut cycle = [vec![arc], self.path(arc.2.to, arc.0, Some(arc))].concat();
            let nearest = (0..cycle.len()).min_by_key(|&place| cycle[place].0).unwrap_or(0);
            cycle.rotate_left(nearest);
            let fault = format!("the cycle {} is not a simple ko", self.told(&cycle));
            return Err(self.refusal(cycle[0].0, &fault));
        }
        for node in 0..self.nodes.len() {
            let kos = Player::BOTH.map(|by| {
                let own = self.edges(node, by).iter();
                own.filter(|edge| self.is_ko(node, by, edge)).collect::<Vec<_>>()
            });
            for by in Player::BOTH.into_iter().filter(|_| kos.iter().any(|own| !own.is_empty())) {
                let (name, own) = (self.players[by.index()], &kos[by.index()]);
                if let Some(other) = own.iter().find(|edge| edge.to != own[0].to) {
                    let both = format!("{} and {}", own[0].label, other.label);
                    return Err(self.refusal(
                        node,
                        &format!("{name} can take two kos, by {both}, which no simple ko allows"),
                    ));
                }
                if self.edges(node, by).is_empty() {
                    return Err(self.refusal(
                        node,
                        &format!(
                            "there is a ko in which {name} has no move, which no simple ko allows"
                        ),
                    ));
                }
            }
        }
        Ok(())
    }

    /// A move that lies on a simple cycle which is no ko, if there is one.
    ///
    /// Kos join positions into groups. If one joins a group to itself, it closes a ring. Otherwise each group is a
    /// tree, and any other cycle is a cycle of groups, by moves that are no kos.
    fn on_other_cycle(&self) -> Option<Arc<'_>> {
        let count = self.nodes.len();
        let (mut groups, mut exits) = (vec![usize::MAX; count], vec![Vec::new(); count]);
        for first in 0..count {
            let mut waiting =
                Vec::from_iter((groups[first] == usize::MAX).then_some((first, None)));
            while let Some((node, back)) = waiting.pop() {
                groups[node] = first;
                let mut taken = Vec::new();
                for arc @ (_, by, edge) in self.arcs(node) {
                    let step = Some((by, edge.to));
                    if !self.is_ko(node, by, edge) {
                        exits[first].push(arc);
                    } else if step != back && !taken.contains(&step) {
                        if groups[edge.to] == first {
                            return Some(arc);
                        }
                        groups[edge.to] = first;
                        taken.push(step);
                        waiting.push((edge.to, Some((by.opponent(), node))));
                    }
                }
            }
        }
        let (mut path, mut is_on_path) = (vec![0], vec![false; count]);
        while let Some(&group) = path.last() {
            let exit = exits[group].pop();
            is_on_path[group] = true;
            match exit.map(|arc| groups[arc.2.to]) {
                Some(next) if is_on_path[next] => return exit,
                Some(next) => path.push(next),
                None => (is_on_path[group], _) = (false, path.pop()),
            }
        }
        None
    }

    /// A shortest line of moves between two positions, which does not just undo the ko move `after`.
    fn path<'a>(&'a self, from: usize, to: usize, after: Option<Arc>) -> Vec<Arc<'a>> {
        let retake = after.filter(|&(node, by, edge)| self.is_ko(node, by, edge));
        let retake = retake.map(|(node, by, edge)| (edge.to, by.opponent(), node));
        let (mut came, mut waiting) = (vec![None; self.nodes.len()], VecDeque::from([from]));
        while let Some(node) = waiting.pop_front() {
            for arc @ (_, by, edge) in self.arcs(node) {
                if edge.to != from && came[edge.to].is_none() && retake != Some((node, by, edge.to))
                {
                    came[edge.to] = Some(arc);
                    waiting.push_back(edge.to);
                }
            }
        }
        let mut path: Vec<Arc> = std::iter::successors(came[to], |arc| came[arc.0]).collect();
        path.reverse();
        path
    }

    fn told(&self, moves: &[Arc]) -> String {
        let one = |(_, by, edge): &Arc| format!("{} {}", self.players[by.index()], edge.label);
        let named: Vec<String> = moves.iter().take(NAMED_MOVES).map(one).collect();
        let more = if moves.len() > NAMED_MOVES { ", ..." } else { "" };
        format!("({}{more})", named.join(", "))
    }

    /// The error that this `fault` is at `node`.
    pub(super) fn refusal(&self, node: usize, fault: &str) -> Error {
        let place = match &self.path(0, node, None)[..] {
            [] => String::new(),
            moves => format!("after {}, ", self.told(moves)),
        };
        Error::Invalid(format!("{place}{fault}"))
    }
}
