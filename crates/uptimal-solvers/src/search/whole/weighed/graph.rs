//! Numbered all-small parts with their options and atomic weights, and the search of their sums.

use crate::search::table::SearchId;
use crate::search::walk::Effort;
use crate::search::whole::packed::Key;
use crate::search::whole::{self, Tree};
use smallvec::SmallVec;
use uptimal_rules::ruleset::Ranked;
use uptimal_values::game::Stored;
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::{Game, Player};

pub const PARTS_IN_A_KEY: usize = 8;

/// A sum of surveyed parts: the place of each, and whether it is negated.
pub type Terms = SmallVec<[(usize, bool); 2]>;
/// Left's options and Right's.
pub type Options = [Vec<Terms>; 2];

pub struct Graph {
    pub parts: Vec<Part>,
    /// What each surveyed part has become.
    pub surveyed: Vec<Option<Sum>>,
    pub id: SearchId,
}

pub struct Part {
    /// The number of its negative, which may be its own.
    pub negative: u32,
    pub weight: Game,
    /// The longest line of play.
    pub length: i32,
    /// Left's.
    pub options: Vec<Sum>,
}

/// Parts by their numbers in rising order, and a simple value.
#[derive(Clone, PartialEq, Eq)]
pub struct Sum {
    pub parts: SmallVec<[u32; PARTS_IN_A_KEY]>,
    pub rest: Game,
    /// The atomic weight of the whole.
    pub weight: Game,
}

impl Sum {
    pub fn of_value(rest: Game) -> Sum {
        Sum { parts: SmallVec::new(), rest, weight: weight_of(rest) }
    }
}

pub fn weight_of(value: Game) -> Game {
    value.atomic_weight().expect("sums and options of all-small games are all-small")
}

impl Graph {
    /// Whether Left wins `terms` plus `rest`, moving first.
    pub fn wins_first(
        &self,
        terms: &[(usize, bool)],
        rest: Game,
        effort: Effort,
    ) -> Result<bool, Halt> {
        let sum = effort.turn.bound(|| self.plus(&self.sum_of(terms), &Sum::of_value(rest)))?;
        self.is_won(sum, effort)
    }

    pub fn is_won(&self, sum: Sum, effort: Effort) -> Result<bool, Halt> {
        whole::wins_first(self, sum, self.id, effort)
    }

    pub fn sum_of(&self, terms: &[(usize, bool)]) -> Sum {
        terms.iter().fold(Sum::of_value(Game::zero()), |sum, &(place, negated)| {
            let term = self.surveyed[place].as_ref().expect("options come before their part");
            self.plus(&sum, &if negated { self.negative(term.clone()) } else { term.clone() })
        })
    }

    pub fn plus(&self, a: &Sum, b: &Sum) -> Sum {
        let mut sum = Sum {
            parts: a.parts.clone(),
            rest: a.rest.plus(b.rest),
            weight: a.weight.plus(b.weight),
        };
        self.include(&mut sum, &b.parts);
        sum
    }

    /// Puts `parts` among those of `sum`, where each cancels its negative.
    #[inline]
    fn include(&self, sum: &mut Sum, parts: &[u32]) {
        for &part in parts {
            match sum.parts.iter().position(|&other| other == self.part(part).negative) {
                Some(twin) => _ = sum.parts.remove(twin),
                None => sum.parts.insert(sum.parts.partition_point(|&other| other < part), part),
            }
        }
    }

    /// A part and its negative have neighbouring numbers and never meet, so the order is kept.
    #[inline]
    pub fn negative(&self, mut sum: Sum) -> Sum {
        sum.parts.iter_mut().for_each(|part| *part = self.part(*part).negative);
        Sum { rest: -sum.rest, weight: -sum.weight, ..sum }
    }

    #[inline]
    pub fn part(&self, number: u32) -> &Part {
        &self.parts[number as usize]
    }

    pub fn length(&self, sum: &Sum) -> i32 {
        sum.parts.iter().map(|&part| self.part(part).length).sum()
    }

    /// The atomic weight after the mover's move at `place`, in her view. Her moves in the value come after the parts.
    #[inline]
    fn weight_after(&self, sum: &Sum, (place, option): (usize, usize)) -> Game {
        let (before, after) = match sum.parts.get(place) {
            Some(&part) => (self.part(part).weight, self.part(part).options[option].weight),
            None => (weight_of(sum.rest), weight_of(rest_option(sum, option))),
        };
        sum.weight.plus(-before).plus(after)
    }

    /// The sum after that move, which has this `weight`, in the view of her opponent.
    #[inline]
    fn moved(&self, sum: &Sum, (place, option): (usize, usize), weight: Game) -> Sum {
        let mut after = Sum { weight, ..sum.clone() };
        if place == sum.parts.len() {
            after.rest = rest_option(sum, option);
        } else {
            let option = &self.part(after.parts.remove(place)).options[option];
            after.rest = sum.rest.plus(option.rest);
            self.include(&mut after, &option.parts);
        }
        self.negative(after)
    }

    /// How many moves there are at each place of `sum`, counting none in a part that repeats the one before.
    #[inline]
    fn counts(&self, sum: &Sum) -> impl Iterator<Item = usize> {
        let in_part =
            |(place, &part): (usize, &u32)| match place > 0 && sum.parts[place - 1] == part {
                true => 0,
                false => self.part(part).options.len(),
            };
        sum.parts
            .iter()
            .enumerate()
            .map(in_part)
            .chain([sum.rest.unordered_options(Player::Left).len()])
    }
}

fn rest_option(sum: &Sum, option: usize) -> Game {
    sum.rest.unordered_options(Player::Left).nth(option).expect("it was counted")
}

impl Tree for Graph {
    type Node = Sum;

    #[inline]
    fn settled(&self, sum: &mut Sum, _: bool) -> Option<bool> {
        match sum.weight {
            weight if weight.is_surely_not_at_most(0, false) => Some(true),
            weight if (-weight).is_surely_at_least(4, false) => Some(false),
            _ => sum.parts.is_empty().then(|| sum.rest.wins_first(Player::Left)),
        }
    }

    #[inline]
    fn key(&self, sum: &Sum) -> Key {
        if sum.parts.len() > PARTS_IN_A_KEY
            || sum.parts.last().is_some_and(|&last| last >= u16::MAX.into())
        {
            return Key::NONE;
        }
        Key::new(sum.parts.iter().fold(0, |key, &part| key << 16 | u128::from(part + 1)), sum.rest)
    }

    fn moves(&self, sum: &Sum, turn: Turn, moves: &mut Ranked) -> Result<(), Halt> {
        let all = self
            .counts(sum)
            .enumerate()
            .flat_map(|(place, count)| (0..count).map(move |option| (place, option)));
        turn.bound(|| {
            for (listed, at) in (0..).zip(all) {
                limits::poll();
                let weight = self.weight_after(sum, at);
                if weight.is_surely_at_least(4, false) {
                    return moves.push(i32::MIN, listed);
                }
                if !(-weight).is_surely_not_at_most(0, false) {
                    // The heaviest first, and among those the shortest.
                    let class = i32::from(!weight.is_surely_at_least(2, false))
                        + i32::from(!weight.is_surely_not_at_most(0, false));
                    moves.push((class << 20) + self.length(&self.moved(sum, at, weight)), listed);
                }
            }
        })
    }

    fn after(&self, sum: &Sum, listed: u32) -> Sum {
        let mut at = (0, listed as usize);
        for count in self.counts(sum) {
            if at.1 < count {
                break;
            }
            at = (at.0 + 1, at.1 - count);
        }
        self.moved(sum, at, self.weight_after(sum, at))
    }
}
