//! Games whose rules are data. One kernel runs every game of each kind, on bitboards, and works out from the rules
//! alone what a built-in game declares: its symmetries, its independent parts, and that its play ends.

pub mod grid;
pub mod placements;
pub mod removal;

use crate::action::{Action, listed};
use crate::argument::Arguments;
use crate::identity::Identity;
use crate::ruleset::{Hashable, Position};
use rustc_hash::{FxHashMap, FxHashSet};
use uptimal_values::Result;

/// The position that has this identity, if it is that of a game of either kind.
pub(crate) fn restore(identity: &Identity) -> Option<Result<Position>> {
    match identity.ruleset.as_str() {
        grid::FAMILY => Some(grid::restore(Arguments(&identity.arguments))),
        removal::FAMILY => Some(removal::restore(Arguments(&identity.arguments))),
        _ => None,
    }
}

/// Visits `moves`, each of which has a short name, a full name and a result. Rules that overlap give one move and not
/// two, and a move keeps its short name unless another move has that for either of its names. A full name must tell
/// the result.
fn visit_distinct<P: Hashable>(moves: Vec<([Action; 2], P)>, visit: &mut dyn FnMut(Action, P)) {
    let mut seen = FxHashSet::default();
    let moves: Vec<_> = moves
        .into_iter()
        .filter(|([short, _], result)| seen.insert((short.clone(), result.clone())))
        .collect();
    let mut bearers = FxHashMap::<String, usize>::default();
    for (names, _) in &moves {
        let [short, full] = names.each_ref().map(Action::to_string);
        for name in (short != full).then_some(full).into_iter().chain([short]) {
            *bearers.entry(name).or_default() += 1;
        }
    }
    for ([short, full], result) in moves {
        visit(if bearers[&short.to_string()] == 1 { short } else { full }, result);
    }
}

/// How good a position looks for a player who has so many moves in it, when her opponent has so many and is to play.
/// The fewer replies there are, the sooner a win is proved.
#[inline]
fn promise_of(own: i32, replies: i32) -> i32 {
    2 * own - 3 * replies
}

/// Sentences on how a position falls apart, given the names of the cells in each part and of those in none.
fn split_in_words(parts: &[Vec<String>], idle: &[String]) -> Vec<String> {
    const NAMED: usize = 40;
    let some = |names: &[String], between: &str| match names.len().checked_sub(NAMED + 1) {
        Some(more) => format!("{} and {} more", listed(&names[..NAMED], between), more + 1),
        None => listed(names, between),
    };
    let groups: Vec<String> = parts.iter().map(|cells| some(cells, ", ")).collect();
    let split = match parts.len() {
        0 => "Nobody can move.".into(),
        1 => "It does not fall into independent parts.".into(),
        count => format!("It falls into {count} independent parts: {}.", some(&groups, "; ")),
    };
    let idle =
        (!idle.is_empty()).then(|| format!("These cells can never matter: {}.", some(idle, ", ")));
    [split].into_iter().chain(idle).collect()
}
