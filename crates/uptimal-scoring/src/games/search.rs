//! The score of any sum, by alpha-beta search with a table.

use crate::part::{Award, Part, Parts};
use rustc_hash::FxHashMap;
use uptimal_values::{Error, Player, limits};

/// Beyond every score.
const FAR: i64 = 1 << 60;

/// What is known of the points that the player to move will still gain, less her opponent's.
#[derive(Clone, Copy)]
struct Known {
    low: i64,
    high: i64,
    /// The place of the move that was best when the position was last searched.
    best: u32,
    is_on_path: bool,
}

const UNKNOWN: Known = Known { low: -FAR, high: FAR, best: 0, is_on_path: false };

/// `parts` in the order that makes equal sums equal.
pub fn sorted(mut parts: Parts) -> Parts {
    parts.sort_unstable_by_key(Part::rank);
    parts
}

/// The moves of `by` in a sum of `sorted` parts, each with the sum that it leaves.
pub fn options(parts: &[Part], by: Player) -> Vec<(Award, Parts)> {
    let mut options = Vec::new();
    for (place, part) in parts.iter().enumerate() {
        if place == 0 || parts[place - 1] != *part {
            part.moves(by, &mut |_, award, mut after| {
                after.extend(parts[..place].iter().chain(&parts[place + 1..]).cloned());
                limits::push(&mut options, (award, sorted(after)));
            });
        }
    }
    options
}

/// Stops the run, since play can come back to this sum.
pub fn refuse_cycle(parts: &[Part]) -> ! {
    let names: Vec<String> = parts.iter().map(Part::to_string).collect();
    let name: String = names.join(" + ").chars().take(200).collect();
    limits::stop(Error::Invalid(format!(
        "play can come back to {name} and go on for ever, so there is no final score"
    )))
}

#[derive(Default)]
pub struct Search(FxHashMap<(Parts, Player), Known>);

impl Search {
    /// The points that `mover` gains with best play, less her opponent's. The `parts` must be sorted.
    pub fn margin(&mut self, parts: &Parts, mover: Player) -> i64 {
        let (mut low, mut high, mut target) = (-FAR, FAR, 0);
        while low < high {
            match self.bound(parts.clone(), mover, target) {
                bound if bound >= target => low = bound,
                bound => high = bound,
            }
            target = match (low, high) {
                (_, FAR) => low + 1 + low.abs() / 4,
                _ if low == -FAR => high - high.abs() / 4,
                _ => (low + high + 1).div_euclid(2),
            };
        }
        low
    }

    /// A lower bound on the margin if that reaches `target`, and otherwise an upper bound below the target.
    pub fn bound(&mut self, parts: Parts, mover: Player, target: i64) -> i64 {
        if self.0.len() == self.0.capacity() {
            limits::reserve(3 * self.0.len() * size_of::<(Parts, Player, Known)>());
        }
        let key = (parts, mover);
        let entry = self.0.entry(key.clone()).or_insert(UNKNOWN);
        let mut known = *entry;
        match known {
            Known { low, .. } if low >= target => return low,
            Known { high, .. } if high < target => return high,
            Known { is_on_path: true, .. } => refuse_cycle(&key.0),
            _ => entry.is_on_path = true,
        }
        let mut options: Vec<_> = (0..).zip(options(&key.0, mover)).collect();
        if options.is_empty() {
            let atom = mover.view(key.0.iter().map(|part| part.atom(mover)).sum());
            self.0.insert(key, Known { low: atom, high: atom, ..known });
            return atom;
        }
        let is_new = (known.low, known.high) == (-FAR, FAR);
        options.sort_by_key(|(place, (award, _))| (is_new || *place != known.best, -award.points));
        let mut best = -FAR;
        for (place, (award, after)) in options {
            let gain = limits::descend_game(|| self.after(award, after, mover, target));
            if gain > best {
                (best, known.best) = (gain, place);
            }
            if best >= target {
                break;
            }
        }
        *(if best >= target { &mut known.low } else { &mut known.high }) = best;
        self.0.insert(key, known);
        best
    }

    /// The same for what `mover` gets by a move that has this `award` and leaves these `parts`.
    pub fn after(&mut self, award: Award, parts: Parts, mover: Player, target: i64) -> i64 {
        match award.again {
            true => award.points + self.bound(parts, mover, target - award.points),
            false => award.points - self.bound(parts, mover.opponent(), award.points - target + 1),
        }
    }
}
