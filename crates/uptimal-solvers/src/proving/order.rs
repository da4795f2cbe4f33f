//! The order in which the search would try the moves of a sum as it was given.
//!
//! Even ties are broken as it breaks them, so that the work which it has left in its table is that which comes next.

use crate::search::by_rank;
use rustc_hash::FxHashMap;
use uptimal_proofs::goals::player_in;
use uptimal_proofs::goals::sum::{Move, Sum};
use uptimal_rules::Position;
use uptimal_rules::ruleset::{Keep, Opening, Ranked};
use uptimal_values::{Game, Player};

/// The places of `moves`, with the likeliest to win first.
pub fn likeliest_first(sum: &Sum, moves: &[Move]) -> impl Iterator<Item = usize> + use<> {
    let ranking = |(part, negated): &(Position, bool)| match part.opening() {
        Some(opening) if sum.parts.len() == 1 => by_tactics(opening, player_in(*negated)),
        _ => by_promise(part, player_in(*negated)),
    };
    let rankings: Vec<Ranking> = sum.parts.iter().map(ranking).collect();
    let rank = |made: &Move| match made {
        Move::InPart(place, option) => rankings[*place](option),
        Move::InRest(_) => None,
    };
    by_rank(moves.iter().map(|made| rank(made).unwrap_or(i32::MAX)))
}

/// Gives the rank of an option, unless the search would leave it out.
type Ranking = Box<dyn Fn(&Position) -> Option<i32>>;

fn by_tactics(opening: Opening, player: Player) -> Ranking {
    let (tactics, mut ranked, mut ranks) =
        (&*opening.tactics, Ranked::default(), FxHashMap::default());
    let start = opening.beside(player, Game::zero()).expect("zero is brief");
    tactics.moves(&start.board, &mut ranked);
    for (rank, listed) in (0..).zip(std::iter::from_fn(|| ranked.take_best())) {
        ranks.entry(tactics.key(&start.after_move(tactics, listed).board)).or_insert(rank);
    }
    Box::new(move |option| {
        let next = option.opening()?.beside(player.opponent(), Game::zero())?;
        ranks.get(&opening.tactics.key(&next.board)).copied()
    })
}

/// The search plays on the normal form of a part, and tries equally promising moves in the order of the rules.
fn by_promise(part: &Position, player: Player) -> Ranking {
    const TIES: i32 = 1 << 10;
    let (normal, flipped) = part.normalized();
    let player = if flipped { player.opponent() } else { player };
    let promise = |at: &Position| at.rules().promise(at.at(), player);
    let (before, mut ranks) = (promise(&normal), FxHashMap::default());
    normal.options(player, Keep::Value, &mut |option| {
        let tie = (ranks.len() as i32).min(TIES - 1);
        let rank = before.saturating_sub(promise(&option)).saturating_mul(TIES).saturating_add(tie);
        ranks.entry(option.normalized().0).or_insert(rank);
    });
    Box::new(move |option| ranks.get(&option.normalized().0).copied())
}
