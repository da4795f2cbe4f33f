//! Who wins a sum, where the hints of its parts are enough to tell.

use super::facets::Hints;
use uptimal_values::game::Stored;
use uptimal_values::{Game, Player};

/// The least that one part of a sum is worth to each player.
#[derive(Clone, Copy)]
pub struct Floors {
    /// Each player's bound in [`Hints`], with the part's sign taken into account.
    halves: [Option<i32>; 2],
    /// Whether it may fall short of those by an infinitesimal.
    is_infinitesimal: bool,
}

impl Floors {
    /// Those of a position with these `hints`, or of its negative.
    #[inline]
    pub fn of(hints: Hints, negated: bool) -> Floors {
        let Hints { is_infinitesimal, bounds: [left, right], .. } = hints;
        let halves = match (is_infinitesimal, negated) {
            (true, _) => [Some(0); 2],
            (false, true) => [right, left],
            (false, false) => [left, right],
        };
        Floors { halves, is_infinitesimal }
    }

    /// Whether `mover` wins `parts` plus `rest`, if she does or does not with each part at its floor.
    #[inline]
    pub fn settle(
        parts: impl Iterator<Item = Floors> + Clone,
        rest: Game,
        mover: Player,
    ) -> Option<bool> {
        let needed = |player: Player| {
            let halves = parts.clone().map(|part| part.halves[player.index()].map(i64::from));
            i32::try_from(-halves.sum::<Option<i64>>()?).ok()
        };
        // Infinitesimals change no stop, but may decide a game whose stop is just at the bound.
        let by_a_number = parts.clone().any(|part| part.is_infinitesimal);
        let (own, other) = (mover.view(rest), mover.opponent().view(rest));
        if needed(mover.opponent())
            .is_some_and(|halves| other.is_surely_at_least(halves, by_a_number))
        {
            return Some(false);
        }
        needed(mover)
            .is_some_and(|halves| own.is_surely_not_at_most(halves, by_a_number))
            .then_some(true)
    }
}
