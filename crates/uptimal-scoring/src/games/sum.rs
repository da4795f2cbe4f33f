//! Sums of scoring games as they were given.

use crate::part::{Award, Part, Parts};
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};
use uptimal_rules::action::Action;
use uptimal_values::{Error, Player, limits};

/// The most parts of a sum.
pub const MAX_PARTS: usize = 10_000;
/// The largest lead, which leaves room in a machine word for all that play can add.
const MAX_LEAD: u64 = 1 << 56;

/// A sum of games that are played for points, with the points that Left is already ahead.
///
/// Nobody passes. The game ends when the player to move has no move in any part, and the score is then Left's points
/// less Right's. `==` asks whether two sums were built alike, and [`Scoring::compare`] compares them as games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scoring {
    pub(crate) parts: Parts,
    pub(crate) lead: i64,
}

/// A move in one part of a sum of scoring games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoringMove {
    /// The place of the part that is played.
    pub part: usize,
    /// What the move does.
    pub action: Action,
    /// The points that its player gains.
    pub points: i64,
    /// Whether she must move again.
    pub again: bool,
    /// The whole sum after it, with those points.
    pub result: Scoring,
}

impl Scoring {
    /// The points that Left is ahead before any move.
    pub fn lead(&self) -> i64 {
        self.lead
    }

    /// The summands in order, without the lead.
    pub fn summands(&self) -> Vec<Scoring> {
        self.parts.iter().cloned().map(Scoring::from).collect()
    }

    /// Every move that `player` has, part by part.
    pub fn moves(&self, player: Player) -> Vec<ScoringMove> {
        let mut moves = Vec::new();
        for (place, part) in self.parts.iter().enumerate() {
            part.moves(player, &mut |name, Award { points, again }, after| {
                limits::poll_after(self.parts.len() as u64);
                let parts =
                    self.parts[..place].iter().chain(&after).chain(&self.parts[place + 1..]);
                let result =
                    Scoring::new(parts.cloned().collect(), self.lead + player.view(points));
                limits::push(
                    &mut moves,
                    ScoringMove { part: place, action: name(), points, again, result },
                );
            });
        }
        moves
    }

    fn new(parts: Parts, lead: i64) -> Scoring {
        if parts.len() > MAX_PARTS || lead.unsigned_abs() > MAX_LEAD {
            limits::stop(Error::TooLarge(format!(
                "this sum of scoring games is too large: the limit is {MAX_PARTS} parts and a lead of {MAX_LEAD}"
            )));
        }
        Scoring { parts, lead }
    }
}

/// The parts of `game`.
pub fn parts_of(game: &Scoring) -> &[Part] {
    &game.parts
}

impl From<Part> for Scoring {
    fn from(part: Part) -> Scoring {
        Scoring { parts: [part].into(), lead: 0 }
    }
}

impl From<i64> for Scoring {
    /// The game that is over, with this score.
    fn from(lead: i64) -> Scoring {
        Scoring::new(Parts::new(), lead)
    }
}

impl Add for Scoring {
    type Output = Scoring;
    fn add(mut self, other: Scoring) -> Scoring {
        self.parts.extend(other.parts);
        Scoring::new(self.parts, self.lead + other.lead)
    }
}

impl Neg for Scoring {
    type Output = Scoring;
    /// The game in which the players have changed sides. It need not cancel this one.
    fn neg(self) -> Scoring {
        Scoring { parts: self.parts.iter().map(Part::negative).collect(), lead: -self.lead }
    }
}

impl Sub for Scoring {
    type Output = Scoring;
    fn sub(self, other: Scoring) -> Scoring {
        self + -other
    }
}

impl Sum for Scoring {
    fn sum<I: Iterator<Item = Scoring>>(games: I) -> Scoring {
        games.fold(Scoring::default(), Add::add)
    }
}

impl fmt::Display for Scoring {
    /// Writes it as the language does.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, part) in self.parts.iter().enumerate() {
            match (place, part.is_negative()) {
                (0, _) => part.fmt(f)?,
                (_, false) => f.write_str(" + ").and_then(|()| part.fmt(f))?,
                (_, true) => f.write_str(" - ").and_then(|()| part.negative().fmt(f))?,
            }
        }
        match self.lead {
            lead if self.parts.is_empty() => write!(f, "scoring(\"{lead}\")"),
            0 => Ok(()),
            lead => write!(f, " {} {}", if lead < 0 { '-' } else { '+' }, lead.abs()),
        }
    }
}
