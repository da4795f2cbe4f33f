//! Thermographs of games with simple kos, by Berlekamp's komaster.
//!
//! The *komaster* may retake a ko at once, but having taken it she must play there again unless she is answered there.
//! Her opponent may not retake at once. Everything here is in the komaster's view, in which she is Left.

mod curve;
mod graph;

pub use curve::{Rational, rational};
pub use graph::{Edge, KoGraph, Node};

use curve::Curve;
use std::rc::Rc;
use uptimal_values::theory::thermograph::Thermograph;
use uptimal_values::{Player, Result, limits};

/// The two walls of a game that may have kos, exactly, for every tax from -1 up. The mast may lean, and the walls may
/// part again above it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KoThermograph {
    walls: [Curve; 2],
}

impl KoThermograph {
    /// The value at which the mast stands in the end.
    pub fn mean(&self) -> Rational {
        self.top(Player::Left).0
    }

    /// The least tax from which both walls stay at the mean.
    pub fn temperature(&self) -> Rational {
        self.top(Player::Left).1.max(self.top(Player::Right).1)
    }

    /// That of the same game, with so many more points for Left.
    pub fn shifted(&self, points: i64) -> KoThermograph {
        KoThermograph { walls: self.walls.each_ref().map(|wall| wall.mapped(1, points, 0)) }
    }

    fn top(&self, player: Player) -> (Rational, Rational) {
        self.corners(player).pop().expect("a wall has a foot")
    }

    /// The value of `player`'s wall at `tax`, which should be at least -1.
    pub fn wall(&self, player: Player, tax: &Rational) -> Rational {
        self.walls[player.index()].at(tax)
    }

    /// The corners of `player`'s wall as (value, tax), rising from tax -1. Above the last corner the wall is vertical.
    pub fn corners(&self, player: Player) -> Vec<(Rational, Rational)> {
        self.walls[player.index()].corners()
    }
}

impl From<&Thermograph> for KoThermograph {
    fn from(graph: &Thermograph) -> KoThermograph {
        let wall = |player| {
            let corners = graph.corners(player).into_iter();
            Curve::through(&Vec::from_iter(corners.map(|(a, b)| (rational(&a), rational(&b)))))
        };
        KoThermograph { walls: Player::BOTH.map(wall) }
    }
}

impl KoGraph {
    /// The thermograph of its start, unless a position is so cold that it has none.
    pub fn thermograph(&self, komaster: Player) -> Result<KoThermograph> {
        let [own, other] = &*Scaffolding::new(self, komaster).walls(0)?;
        let walls = match komaster {
            Player::Left => [own.clone(), other.clone()],
            Player::Right => [other.negative(), own.negative()],
        };
        Ok(KoThermograph { walls })
    }

    /// For Left and for Right, the first move that is best at `tax`, and among those at no tax. A move is weighed with
    /// each player as komaster, so that one which starts a needless ko comes after one that does not.
    pub fn best_moves(&self, tax: &Rational) -> Result<[Option<&Edge>; 2]> {
        let mut both = Player::BOTH.map(|komaster| Scaffolding::new(self, komaster));
        let mut best = |by: Player| {
            let mut ranked = Vec::new();
            for edge in self.edges(0, by).iter().rev() {
                let winning = both[by.index()].after_own(0, edge)?;
                let losing = both[by.opponent().index()].after_other(edge)?;
                ranked.push((
                    edge,
                    [tax, &Rational::ZERO].map(|tax| winning.at(tax) - losing.at(tax)),
                ));
            }
            Ok(ranked.into_iter().max_by(|a, b| a.1.cmp(&b.1)).map(|best| best.0))
        };
        Ok([best(Player::Left)?, best(Player::Right)?])
    }
}

/// The walls of the positions of one graph, as they are found.
struct Scaffolding<'a> {
    graph: &'a KoGraph,
    komaster: Player,
    walls: Vec<Option<Rc<[Curve; 2]>>>,
    own_scaffolds: Vec<Option<Curve>>,
}

impl<'a> Scaffolding<'a> {
    fn new(graph: &'a KoGraph, komaster: Player) -> Scaffolding<'a> {
        let count = graph.nodes.len();
        Scaffolding { graph, komaster, walls: vec![None; count], own_scaffolds: vec![None; count] }
    }

    /// The komaster's wall and her opponent's. The recursion ends, since it never goes back along a ko that she took.
    fn walls(&mut self, node: usize) -> Result<Rc<[Curve; 2]>> {
        if let Some(walls) = &self.walls[node] {
            return Ok(walls.clone());
        }
        let walls = match self.graph.nodes[node] {
            Node::Short(value) => {
                KoThermograph::from(&self.komaster.view(value).thermograph()).walls
            }
            Node::Loopy(_) => {
                let (own, other) = (self.own_scaffold(node)?, self.other_scaffold(node, None)?);
                own.zip(other).and_then(|(own, other)| own.walls(&other)).ok_or_else(|| {
                    let fault = "neither player would move even for a reward of 1, so there is no ko thermograph";
                    self.graph.refusal(node, fault)
                })?
            }
        };
        Ok(self.walls[node].insert(walls.into()).clone())
    }

    /// What the komaster gets by moving first, if she has a move.
    fn own_scaffold(&mut self, node: usize) -> Result<Option<Curve>> {
        if self.own_scaffolds[node].is_none() {
            let mut best: Option<Curve> = None;
            for edge in self.graph.edges(node, self.komaster) {
                let curve = limits::descend(|| self.after_own(node, edge))?;
                best = Some(best.map_or(curve.clone(), |best| best.max(&curve)));
            }
            self.own_scaffolds[node] = best;
        }
        Ok(self.own_scaffolds[node].clone())
    }

    /// What she gets by this move. If it takes a ko, her opponent either answers or has her move again.
    fn after_own(&mut self, node: usize, edge: &Edge) -> Result<Curve> {
        let after = match self.graph.is_ko(node, self.komaster, edge) {
            true => {
                let again = self.own_scaffold(edge.to)?.expect("each player has a move at a ko");
                let answer = self.other_scaffold(edge.to, Some(node))?;
                answer.map_or(again.clone(), |answer| answer.min(&again))
            }
            false => self.walls(edge.to)?[1].clone(),
        };
        Ok(after.mapped(1, self.komaster.view(edge.points), -1))
    }

    /// What she gets after this move of her opponent's.
    fn after_other(&mut self, edge: &Edge) -> Result<Curve> {
        Ok(self.walls(edge.to)?[0].mapped(1, self.komaster.view(edge.points), 1))
    }

    /// What she gets if her opponent moves first, and may not move to the position `banned`.
    fn other_scaffold(&mut self, node: usize, banned: Option<usize>) -> Result<Option<Curve>> {
        let mut best: Option<Curve> = None;
        for edge in self.graph.edges(node, self.komaster.opponent()) {
            if Some(edge.to) != banned {
                let curve = limits::descend(|| self.after_other(edge))?;
                best = Some(best.map_or(curve.clone(), |best| best.min(&curve)));
            }
        }
        Ok(best)
    }
}
