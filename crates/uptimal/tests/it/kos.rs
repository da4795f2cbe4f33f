//! Ko thermographs, against minimax beside a stack of coupons.

use fastrand::Rng;
use std::collections::HashMap;
use uptimal::scoring::Rational;
use uptimal::{Form, Game, LoopyOption, Player};

/// A point is this many steps, and each coupon is one step below the last.
const STEPS: i64 = 96;

/// A position of the graph, or a final score.
type Target = Result<usize, i64>;

struct Graph(Vec<[Vec<Target>; 2]>);

impl Graph {
    /// Rows of kos, each of which leads on to final scores and to later rows.
    fn random(rng: &mut Rng) -> Graph {
        let count = rng.usize(2..7);
        let mut nodes: Vec<[Vec<Target>; 2]> = vec![Default::default(); count];
        let (mut ends, mut first) = (Vec::new(), 0);
        while first < count {
            let (end, taker) = (count.min(first + rng.usize(1..4)), rng.usize(..2));
            for node in first + 1..end {
                nodes[node - 1][taker].push(Ok(node));
                nodes[node][1 - taker].push(Ok(node - 1));
            }
            ends.resize(end, end);
            first = end;
        }
        for (sides, end) in nodes.iter_mut().zip(ends) {
            for (side, sign) in sides.iter_mut().zip([1, -1]) {
                while side.is_empty() || rng.u8(..4) == 0 {
                    side.push(if end < count && rng.bool() {
                        Ok(rng.usize(end..count))
                    } else {
                        Err(sign * rng.i64(0..9))
                    });
                }
            }
        }
        Graph(nodes)
    }

    fn form(&self) -> Form {
        let option = |to: &Target| {
            to.map_or_else(|score| LoopyOption::Game(Game::from(score).into()), LoopyOption::Node)
        };
        Form::loopy(
            self.0
                .iter()
                .map(|sides| sides.each_ref().map(|it| it.iter().map(option).collect()))
                .collect(),
        )
        .unwrap()
    }
}

/// What the last move obliges, if the komaster took a ko from the position that this names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Duty {
    None,
    NoRetake(usize),
    /// Her opponent has taken a coupon since, so she must play in the ko again.
    Local,
}

struct Coupons<'a> {
    graph: &'a Graph,
    komaster: Player,
    known: HashMap<(usize, Player, i64, Duty), i64>,
}

/// Twice what the player to move gets from the coupons alone, when the top one is worth `top`.
fn stack(top: i64) -> i64 {
    top + (top + STEPS) % 2
}

impl Coupons<'_> {
    /// Twice the steps that `mover` gets. The coupons run down to -1, and then both players must play on the graph.
    fn margin(&mut self, at: Target, mover: Player, top: i64, duty: Duty) -> i64 {
        let node = match at {
            Ok(node) => node,
            Err(score) => return mover.view(2 * STEPS * score) + stack(top),
        };
        if let Some(&margin) = self.known.get(&(node, mover, top, duty)) {
            return margin;
        }
        let (other, mut gains) = (mover.opponent(), Vec::new());
        for &to in self.graph.0[node][mover.index()]
            .iter()
            .filter(|&&to| !matches!(duty, Duty::NoRetake(back) if to == Ok(back)))
        {
            let is_ko = to.is_ok_and(|to| self.graph.0[to][other.index()].contains(&Ok(node)));
            let duty =
                if is_ko && mover == self.komaster { Duty::NoRetake(node) } else { Duty::None };
            gains.push(-self.margin(to, other, top, duty));
        }
        let is_banned = matches!(duty, Duty::NoRetake(_));
        if duty != Duty::Local && (top > -STEPS || is_banned) {
            let duty = if is_banned { Duty::Local } else { Duty::None };
            gains.push(2 * top - self.margin(at, other, (top - 1).max(-STEPS), duty));
        }
        *self.known.entry((node, mover, top, duty)).or_insert(gains.into_iter().max().unwrap())
    }
}

#[test]
fn walls_are_what_minimax_beside_coupons_tends_to() {
    let (mut rng, mut leaning, mut drawn) = (Rng::with_seed(1), 0, 0);
    for _ in 0..160 {
        let graph = Graph::random(&mut rng);
        // A random graph may have a position in which nobody wants to move. Coupons that run out would force a move.
        let positions = graph.form().game_graph(100).unwrap().positions;
        let is_cold = |at: &Form| {
            at.short_value().is_some_and(|it| it.as_number().is_some())
                && Player::BOTH.iter().all(|&by| !at.options(by).is_empty())
        };
        for komaster in Player::BOTH.into_iter().filter(|_| !positions.iter().any(is_cold)) {
            let Ok(walls) = graph.form().ko_thermograph(komaster) else { continue };
            let mut coupons = Coupons { graph: &graph, komaster, known: HashMap::new() };
            // The taxes rise, so that each search finds the lower ones done and stays shallow.
            for (top, first) in
                (0..9 * STEPS).step_by(17).flat_map(|top| Player::BOTH.map(|first| (top, first)))
            {
                let margin = coupons.margin(Ok(0), first, top, Duty::None) - stack(top);
                let wall = walls.wall(first, &(Rational::from(top) / Rational::from(STEPS)));
                let gap = wall * Rational::from(2 * STEPS) - Rational::from(first.view(margin));
                assert!(
                    gap.to_f64().value().abs() <= 24.0,
                    "{:?} {komaster} {first} {top}: {gap}",
                    graph.0
                );
            }
            let corners = walls.corners(Player::Left);
            let is_mast =
                |(value, tax): &(Rational, Rational)| walls.wall(Player::Right, tax) == *value;
            leaning += usize::from(
                corners.windows(2).any(|ends| ends.iter().all(is_mast) && ends[0].0 != ends[1].0),
            );
            drawn += 1;
        }
    }
    assert!(drawn > 150 && leaning > 10, "{drawn} {leaning}");
}

/// Whether a line of play from `path` returns to its start by no repeated position, and is no ko.
fn has_other_cycle(graph: &Graph, path: &[(usize, usize)], node: usize) -> bool {
    let moves = (0..2).flat_map(|by| graph.0[node][by].iter().flatten().map(move |&to| (by, to)));
    moves.into_iter().any(|(by, to)| {
        let path = [path, &[(node, by)]].concat();
        match path.iter().position(|step| step.0 == to) {
            Some(start) => !matches!(path[start..], [a, b] if a.1 != b.1),
            None => has_other_cycle(graph, &path, to),
        }
    })
}

#[test]
fn every_other_cycle_is_refused_and_named() {
    let (mut rng, mut refused) = (Rng::with_seed(2), 0);
    for _ in 0..1500 {
        let mut graph = Graph::random(&mut rng);
        let (count, by) = (graph.0.len(), rng.usize(..2));
        let (from, to) = (rng.usize(..count), rng.usize(..count));
        graph.0[from][by].push(Ok(to));
        if rng.bool() {
            graph.0[to][1 - by].push(Ok(from));
        }
        let message = graph
            .form()
            .ko_thermograph(Player::Left)
            .err()
            .map_or(String::new(), |it| it.to_string());
        assert_eq!(
            message.contains("is not a simple ko"),
            has_other_cycle(&graph, &[], 0),
            "{:?}",
            graph.0
        );
        refused += usize::from(
            message.contains("the cycle (Left") || message.contains("the cycle (Right"),
        );
    }
    assert!((300..1200).contains(&refused), "{refused}");
}
