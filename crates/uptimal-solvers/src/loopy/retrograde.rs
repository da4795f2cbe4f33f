//! Solving games on graphs backwards from their ends.

use super::graph::{Graph, Predecessors};
use dashu_base::UnsignedAbs;
use std::collections::VecDeque;
use uptimal_values::{Integer, Player};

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

/// The states that can follow `state`. A state is 2·node + the player to move.
fn moves(graph: &Graph, state: u32) -> impl Iterator<Item = u32> {
    let options = graph.options(state / 2, Player::BOTH[state as usize % 2]);
    options.map(move |option| 2 * option + 1 - state % 2)
}

/// The remoteness if Left starts and if Right does.
pub fn remoteness(graph: &Graph) -> [Option<u32>; 2] {
    let lengths = retrograde(2 * graph.0.len(), |state| moves(graph, state));
    [lengths[0], lengths[1]]
}

/// The player who has the spare moves of `integer`.
fn holder(integer: &Integer) -> Option<Player> {
    (!integer.is_zero()).then(|| Player::BOTH[usize::from(*integer < Integer::ZERO)])
}

/// The results of all states with `integer` beside the game, where `solve` finds those with k + 1 spare moves from
/// those with k. Once one more move changes nothing, none ever will. A spare move never hurts, so each state changes
/// at most twice, and that comes long before a large integer is used up.
fn beside<T: PartialEq>(integer: &Integer, solve: impl Fn(Option<&T>) -> T) -> T {
    let mut results = solve(None);
    for _ in 0..u64::try_from(integer.unsigned_abs()).unwrap_or(u64::MAX) {
        let next = solve(Some(&results));
        if next == results {
            break;
        }
        results = next;
    }
    results
}

/// Who wins `graph` plus `integer` if Left starts and if Right does.
pub fn winners(graph: &Graph, integer: &Integer) -> [Option<Player>; 2] {
    // A spare move leads to one of three more states, whose mover has the result that is known for it.
    let count = 2 * graph.0.len() as u32;
    let [lost, won, drawn] = [count, count + 1, count + 2];
    let holder = holder(integer).map(|holder| holder.index() as u32);
    let mover_wins = beside(integer, |fewer: Option<&Vec<Option<bool>>>| {
        let next = |state: u32| {
            let spare = match fewer {
                _ if state >= count => [None, Some(lost), Some(drawn)][(state - count) as usize],
                Some(fewer) if holder == Some(state % 2) => Some(
                    fewer[state as usize ^ 1].map_or(drawn, |wins| if wins { won } else { lost }),
                ),
                _ => None,
            };
            (state < count).then(|| moves(graph, state)).into_iter().flatten().chain(spare)
        };
        let lengths = retrograde(count as usize + 3, next);
        lengths.into_iter().map(|length| length.map(|length| length % 2 == 1)).collect()
    });
    Player::BOTH.map(|first| {
        mover_wins[first.index()].map(|wins| if wins { first } else { first.opponent() })
    })
}

/// Whether G + `integer` >= H when `favoured` wins all endless play in both.
///
/// Left moves second in G - H and must survive. If she is favoured, endless play in G alone or in both parts is
/// good enough, but not in -H alone; so she needs endlessly many moves in G, and otherwise in -H.
pub fn at_least(g: &Graph, integer: &Integer, h: &Graph, favoured: Player) -> bool {
    // A state has the two nodes, the mover, and whether the last move was in the part that counts. Its edge for the
    // other player is the mover's spare move.
    let holder = holder(integer);
    let options =
        |&(a, b, mover, _): &(u32, u32, Player, bool), player: Player, visit: &mut dyn FnMut(_)| {
            if player == mover {
                g.options(a, mover)
                    .for_each(|a| visit((a, b, mover.opponent(), favoured == Player::Left)));
                h.options(b, mover.opponent())
                    .for_each(|b| visit((a, b, mover.opponent(), favoured == Player::Right)));
            } else if holder == Some(mover) {
                visit((a, b, player, false));
            }
        };
    let (arena, states) = Graph::explore((0, 0, Player::Right, false), options);
    // Two more states, in which Left and in which Right has no move, stand for the results of spare moves.
    let count = states.len() as u32;
    let mover = |state: u32| match states.get(state as usize) {
        Some(state) => state.2,
        None => Player::BOTH[(state - count) as usize],
    };
    let counts = |state: u32| states.get(state as usize).is_some_and(|state| state.3);
    beside(integer, |fewer: Option<&Vec<bool>>| {
        let next = |state: u32| {
            let (arena, mover) = (&arena, mover(state));
            let moves = (state < count).then(|| {
                let spare = arena.options(state, mover.opponent());
                let result = move |after: u32| Some(count + u32::from(fewer?[after as usize]));
                arena.options(state, mover).chain(spare.filter_map(result))
            });
            moves.into_iter().flatten()
        };
        surviving(count + 2, &mover, next, &counts, holder.is_none())
    })[0]
}

/// The states from which Left can leave Right with no move, or come endlessly often to one that `counts`. Only the
/// result of state 0 is meant if `first_only`.
fn surviving<I: Iterator<Item = u32>>(
    count: u32,
    mover: &dyn Fn(u32) -> Player,
    next: impl Fn(u32) -> I,
    counts: &dyn Fn(u32) -> bool,
    first_only: bool,
) -> Vec<bool> {
    let predecessors = Predecessors::new(count as usize, &next);
    // The states of `alive` from which `player` can force play into `goal`, or leave the other with no move.
    let attractor = |player: Player, alive: &[bool], goal: &dyn Fn(u32) -> bool| {
        let needed = |state: u32| {
            if mover(state) == player {
                1
            } else {
                next(state).filter(|&to| alive[to as usize]).count()
            }
        };
        let mut open: Vec<usize> = (0..count)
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
        let mut pending: Vec<u32> = (0..count).filter(|&state| open[state as usize] == 0).collect();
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
    let mut alive = vec![true; count as usize];
    loop {
        let hopeful = attractor(Player::Left, &alive, counts);
        let lost = attractor(Player::Right, &alive, &|state| !hopeful[state as usize]);
        alive.iter_mut().zip(&lost).for_each(|(alive, lost)| *alive &= !lost);
        if (first_only && !alive[0]) || !lost.contains(&true) {
            return alive;
        }
    }
}
