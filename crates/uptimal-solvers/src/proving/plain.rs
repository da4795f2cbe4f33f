//! Proofs that use no lemma: every line of play goes to its end, on the sum as it was given.

use super::strategy::{Guide, Writer, first_winning};
use crate::search::by_rank;
use rustc_hash::FxHashMap;
use uptimal_proofs::goals::sum::{Move, Sum, Sums};
use uptimal_proofs::goals::{Goals, player_in};
use uptimal_proofs::lookup::is_shown;
use uptimal_rules::ruleset::Ranked;
use uptimal_values::Game;
use uptimal_values::limits::Halt;

/// Adds to `steps` a plain proof that the mover `wins` the `sum`, or that she loses it. `is_lost` tells whether the
/// mover loses any other sum.
pub fn write_plainly(
    sums: &mut Sums,
    sum: Sum,
    wins: bool,
    steps: &mut Vec<u8>,
    is_lost: &dyn Fn(&Sum) -> bool,
) -> Result<(), Halt> {
    Writer::new(AsGiven { sums, is_lost }, steps).write(sum, wins)
}

struct AsGiven<'a> {
    sums: &'a mut Sums,
    is_lost: &'a dyn Fn(&Sum) -> bool,
}

impl Guide for AsGiven<'_> {
    type Goals = Sums;

    fn goals(&mut self) -> &mut Sums {
        self.sums
    }

    fn choose(&mut self, sum: &Sum, moves: &[Move]) -> Result<Option<usize>, Halt> {
        let glance = |guide: &mut Self, place: usize| {
            let mut next = guide.sums.after(sum, &moves[place]);
            is_shown(guide.sums, &mut next, false).then_some(true)
        };
        let solve =
            |guide: &mut Self, place| Ok((guide.is_lost)(&guide.sums.after(sum, &moves[place])));
        first_winning(self, likeliest_first(sum, moves), glance, solve)
    }

    fn name(&self, sum: &Sum) -> String {
        let names: Vec<String> = sum.parts.iter().map(|part| part.0.to_string()).collect();
        names.join(" + ")
    }
}

/// The places of `moves`, in the order in which the search would try them.
pub fn likeliest_first(sum: &Sum, moves: &[Move]) -> impl Iterator<Item = usize> + use<> {
    let by_tactics = ranks_by_tactics(sum);
    let rank = |made: &Move| {
        let Move::InPart(place, option) = made else { return i32::MAX };
        let (part, player) = (&sum.parts[*place].0, player_in(sum.parts[*place].1));
        if let Some(ranks) = &by_tactics
            && let Some(opening) = option.opening()
            && let Some(next) = opening.beside(player.opponent(), Game::zero())
        {
            return ranks.get(&opening.tactics.key(&next.board)).copied().unwrap_or(i32::MAX);
        }
        let rules = part.rules();
        rules.promise(part.at(), player).saturating_sub(rules.promise(option.at(), player))
    };
    by_rank(moves.iter().map(rank))
}

/// If `sum` is one board with tactics, how soon they would play to the board that has each key.
fn ranks_by_tactics(sum: &Sum) -> Option<FxHashMap<u128, i32>> {
    let [(board, negated)] = &sum.parts[..] else { return None };
    let opening = board.opening()?;
    let (tactics, mut ranked) = (&*opening.tactics, Ranked::default());
    let start = opening.beside(player_in(*negated), Game::zero())?;
    tactics.moves(&start.board, &mut ranked);
    let mut ranks = FxHashMap::default();
    for (rank, listed) in (0..).zip(std::iter::from_fn(|| ranked.take_best())) {
        ranks.entry(tactics.key(&start.after_move(tactics, listed).board)).or_insert(rank);
    }
    Some(ranks)
}
