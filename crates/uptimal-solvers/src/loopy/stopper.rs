//! Stoppers, their canonical forms, and the stopper that is a game's onside or offside.

use super::graph::{Graph, Targets};
use super::retrograde::{at_least, retrograde};
use uptimal_values::{Error, Game, Integer, Player, Result, limits};

/// Simplifying compares every two nodes.
pub const MAX_NODES: usize = 3000;

/// The canonical stopper that equals `graph` when `favoured` wins all endless play.
///
/// Seen by Left, the opponent gains nothing from endless play. So a long alternating run is cut off by giving
/// Left `on`, which leaves a stopper that is at least the game; and it is used only if it is proved equal.
pub fn side(graph: &Graph, favoured: Player) -> Result<Graph> {
    let graph = with_short_parts_simplified(graph).seen_by(favoured);
    let stops = graph.stopping();
    let mut longest = 2;
    loop {
        let cut = with_runs_cut(&graph, &stops, longest);
        if cut.0.len() > MAX_NODES {
            return Err(too_large());
        }
        let simple = canonical(cut);
        let at_least = |g, h| at_least(g, &Integer::ZERO, h, Player::Left);
        if at_least(&graph, &simple) && at_least(&simple, &graph) {
            return Ok(simple.seen_by(favoured));
        }
        if longest > 2 * graph.0.len() {
            return Err(Error::invalid(
                "no stopper was found for this side of the game, and it may have none",
            ));
        }
        longest *= 2;
    }
}

pub fn too_large() -> Error {
    Error::TooLarge(format!(
        "no stopper of up to {MAX_NODES} positions was found for this side of the game"
    ))
}

fn with_short_parts_simplified(graph: &Graph) -> Graph {
    let values = graph.short_values();
    let key = |node: u32| values[node as usize].ok_or(node);
    let options = |at: &std::result::Result<Game, u32>, player, visit: &mut dyn FnMut(_)| match *at
    {
        Ok(game) => game.options(player).into_iter().map(Ok).for_each(visit),
        Err(node) => graph.options(node, player).map(key).for_each(visit),
    };
    Graph::explore(key(0), options).0
}

/// `graph`, where a run of more than `longest` alternating moves that might never end leads to `on`.
fn with_runs_cut(graph: &Graph, stops: &[bool], longest: usize) -> Graph {
    // A node, with the last mover and the length of the run if one is going on. `None` is `on`.
    type Key = Option<(u32, Option<(Player, usize)>)>;
    let options = |at: &Key, player: Player, visit: &mut dyn FnMut(Key)| {
        let Some((node, run)) = *at else {
            return (player == Player::Left).then_some(None).into_iter().for_each(visit);
        };
        let length = 1 + run.filter(|run| run.0 != player).map_or(0, |run| run.1);
        for option in graph.options(node, player) {
            let run = (!stops[2 * option as usize + player.opponent().index()])
                .then_some((player, length));
            visit(Some((option, run)).filter(|_| run.is_none() || length <= longest));
        }
    };
    Graph::explore(Some((0, None)), options).0
}

/// Deletes dominated options, bypasses reversible ones, and then fuses equal nodes. No step changes the value of
/// any node, so one table of comparisons serves throughout.
fn canonical(mut graph: Graph) -> Graph {
    let count = graph.0.len() as u32;
    // In state (a, b), Right moves in a - b. Left's answers are Right's moves in the negative, b - a.
    let next = |state: u32| {
        let (a, b) = (state / count, state % count);
        graph
            .options(a, Player::Right)
            .map(move |a| b * count + a)
            .chain(graph.options(b, Player::Left).map(move |b| b * count + a))
    };
    let wins: Vec<_> = retrograde(count.pow(2) as usize, next)
        .into_iter()
        .map(|length| length.map(|length| length % 2 == 1))
        .collect();
    // Between stoppers, Left needs only to survive moving second.
    let is_at_least = |a: u32, b: u32| wins[(a * count + b) as usize] != Some(true);
    for (node, player) in graph.nodes().flat_map(|node| Player::BOTH.map(|player| (node, player))) {
        let as_good = |a: u32, b: u32| {
            if player == Player::Left { is_at_least(a, b) } else { is_at_least(b, a) }
        };
        let (mut pending, mut kept): (Vec<u32>, Targets) =
            (graph.options(node, player).collect(), Targets::new());
        let mut seen = rustc_hash::FxHashSet::default();
        while let Some(option) = pending.pop() {
            limits::poll();
            if !seen.insert(option) {
                continue;
            }
            if let Some(reply) =
                graph.options(option, player.opponent()).find(|&reply| as_good(node, reply))
            {
                pending.extend(graph.options(reply, player));
            } else if !kept.iter().any(|&other| as_good(other, option)) {
                kept.retain(|other| !as_good(option, *other));
                kept.push(option);
            }
        }
        graph.0[node as usize][player.index()] = kept;
    }
    let fused: Vec<u32> = graph
        .nodes()
        .map(|a| (0..a).find(|&b| is_at_least(a, b) && is_at_least(b, a)).unwrap_or(a))
        .collect();
    Graph::explore(0, |&node, player, visit| {
        graph.options(node, player).map(|option| fused[option as usize]).for_each(visit)
    })
    .0
}
