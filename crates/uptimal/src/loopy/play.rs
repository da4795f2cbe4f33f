//! Solving games on graphs backwards from their ends.

use super::graph::{Graph, Predecessors};
use crate::base::player::Player;
use std::collections::VecDeque;

/// For each of `count` states, how many moves play lasts if the winner hurries and the loser delays, unless it is a
/// draw. So the player to move wins where it is odd. Every edge passes the turn.
pub fn retrograde<I: Iterator<Item = u32>>(
    count: usize,
    next: impl Fn(u32) -> I,
) -> Vec<Option<u32>> {
    let predecessors = Predecessors::new(count, &next);
    let mut open: Vec<u32> = (0..count as u32).map(|state| next(state).count() as u32).collect();
    let mut lengths: Vec<Option<u32>> =
        open.iter().map(|&moves| (moves == 0).then_some(0)).collect();
    let mut pending: VecDeque<(u32, u32)> = (0..count as u32)
        .filter(|&state| open[state as usize] == 0)
        .map(|state| (state, 0))
        .collect();
    while let Some((state, length)) = pending.pop_front() {
        for &source in predecessors.of(state) {
            open[source as usize] -= 1;
            if lengths[source as usize].is_none() && (length % 2 == 0 || open[source as usize] == 0)
            {
                lengths[source as usize] = Some(length + 1);
                pending.push_back((source, length + 1));
            }
        }
    }
    lengths
}

/// The remoteness if Left starts and if Right does.
pub fn remoteness(graph: &Graph) -> [Option<u32>; 2] {
    let next = |state: u32| {
        graph
            .options(state / 2, Player::BOTH[state as usize % 2])
            .map(move |option| 2 * option + 1 - state % 2)
    };
    let lengths = retrograde(2 * graph.0.len(), next);
    [lengths[0], lengths[1]]
}

/// Who wins if Left starts and if Right does.
pub fn winners(graph: &Graph) -> [Option<Player>; 2] {
    let lengths = remoteness(graph);
    Player::BOTH.map(|first| {
        lengths[first.index()].map(|length| if length % 2 == 1 { first } else { first.opponent() })
    })
}

/// Whether G >= H when `favoured` wins all endless play in both.
///
/// Left moves second in G - H and must survive. If she is favoured, endless play in G alone or in both parts is
/// good enough, but not in -H alone; so she needs endlessly many moves in G, and otherwise in -H.
pub fn at_least(g: &Graph, h: &Graph, favoured: Player) -> bool {
    // A state has the two nodes, the mover, and whether the last move was in the part that counts.
    let options =
        |&(a, b, mover, _): &(u32, u32, Player, bool), player: Player, visit: &mut dyn FnMut(_)| {
            if player == mover {
                g.options(a, mover)
                    .for_each(|a| visit((a, b, mover.opponent(), favoured == Player::Left)));
                h.options(b, mover.opponent())
                    .for_each(|b| visit((a, b, mover.opponent(), favoured == Player::Right)));
            }
        };
    let (arena, states) = Graph::explore((0, 0, Player::Right, false), options);
    let mover = |state: u32| states[state as usize].2;
    let next = |state: u32| arena.options(state, mover(state));
    let predecessors = Predecessors::new(states.len(), next);
    // The states of `alive` from which `player` can force play into `goal`, or leave the other with no move.
    let attractor = |player: Player, alive: &[bool], goal: &dyn Fn(u32) -> bool| {
        let needed = |state: u32| {
            if mover(state) == player {
                1
            } else {
                next(state).filter(|&to| alive[to as usize]).count()
            }
        };
        let mut open: Vec<usize> = arena
            .nodes()
            .map(|state| {
                if !alive[state as usize] {
                    usize::MAX
                } else if goal(state) {
                    0
                } else {
                    needed(state)
                }
            })
            .collect();
        let mut pending: Vec<u32> =
            arena.nodes().filter(|&state| open[state as usize] == 0).collect();
        while let Some(state) = pending.pop() {
            for &source in predecessors.of(state) {
                if open[source as usize] > 0 {
                    open[source as usize] -= 1;
                    pending.extend(Some(source).filter(|_| open[source as usize] == 0));
                }
            }
        }
        open.into_iter().map(|open| open == 0).collect::<Vec<bool>>()
    };
    // Büchi's method: take away where Right can keep from the moves that count, until nothing more goes.
    let mut alive = vec![true; states.len()];
    loop {
        let hopeful = attractor(Player::Left, &alive, &|state| states[state as usize].3);
        let lost = attractor(Player::Right, &alive, &|state| !hopeful[state as usize]);
        if lost[0] || !lost.contains(&true) {
            return !lost[0];
        }
        alive.iter_mut().zip(lost).for_each(|(alive, lost)| *alive &= !lost);
    }
}
