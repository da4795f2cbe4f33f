//! Sums as they were given. Every proof starts with one, and a plain proof has no other kind of goal.

use super::{Goals, Options, Proved, player_in};
use uptimal_rules::Position;
use uptimal_values::tables::hash_of;
use uptimal_values::{Game, Player, limits};

/// Positions, each with whether it is negated, plus a value.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sum {
    pub parts: Vec<(Position, bool)>,
    pub rest: Game,
}

impl Sum {
    pub fn of_value(rest: Game) -> Sum {
        Sum { parts: Vec::new(), rest }
    }

    pub fn plus(mut self, other: Sum) -> Sum {
        self.parts.extend(other.parts);
        Sum { rest: self.rest + other.rest, ..self }
    }
}

impl std::ops::Neg for Sum {
    type Output = Sum;

    fn neg(mut self) -> Sum {
        self.parts.iter_mut().for_each(|part| part.1 ^= true);
        Sum { rest: -self.rest, ..self }
    }
}

/// A move, by its result.
pub enum Move {
    InPart(usize, Position),
    InRest(Game),
}

#[derive(Default)]
pub struct Sums {
    /// Whether two goals are one only if they are the very same sum.
    pub is_plain: bool,
    /// A position of each ruleset whose symmetry has been used.
    pub symmetric: Vec<Position>,
    proved: Proved<Sum>,
    options: Options,
}

impl Sums {
    pub fn new(is_plain: bool) -> Sums {
        Sums { is_plain, ..Sums::default() }
    }
}

impl Goals for Sums {
    type Goal = Sum;
    type Move = Move;
    type Key = Sum;

    fn verdict(&mut self, sum: &mut Sum, _: bool) -> Option<bool> {
        sum.parts.is_empty().then(|| sum.rest.wins_first(Player::Left))
    }

    /// The order is that of the labels, and then that of the identities, so it owes nothing to how the rules are coded.
    fn moves(&mut self, sum: &Sum) -> Vec<Move> {
        let mut moves = Vec::new();
        for (place, (part, negated)) in sum.parts.iter().enumerate() {
            let mut own = Vec::new();
            part.moves(player_in(*negated), &mut |action, option| {
                limits::push(&mut own, (action.to_string(), option));
            });
            let bytes = |option: &Position| option.identity().map(|identity| identity.to_bytes());
            own.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| bytes(&a.1).cmp(&bytes(&b.1))));
            moves.extend(own.into_iter().map(|(_, option)| Move::InPart(place, option)));
        }
        moves.extend(self.options.of(sum.rest).map(Move::InRest));
        moves
    }

    fn after(&mut self, sum: &Sum, made: &Move) -> Sum {
        let mut next = sum.clone();
        match made {
            Move::InPart(place, option) => next.parts[*place].0 = option.clone(),
            Move::InRest(option) => next.rest = *option,
        }
        -next
    }

    fn key(&mut self, sum: &mut Sum) -> Option<Sum> {
        let mut key = sum.clone();
        if !self.is_plain {
            for (part, negated) in &mut key.parts {
                let (normal, flipped) = part.normalized();
                let is_noted = || self.symmetric.iter().any(|other| other.shares_rules_with(part));
                if (normal != *part || flipped) && !is_noted() {
                    self.symmetric.push(part.clone());
                }
                (*part, *negated) = (normal, *negated != flipped);
            }
            key.parts.sort_by_cached_key(hash_of);
        }
        Some(key)
    }

    fn proved(&mut self) -> &mut Proved<Sum> {
        &mut self.proved
    }
}
