//! Finding a position among those that a proof has settled, for whoever writes one or plays from one. The checker uses
//! none of this.

use crate::goals::Goals;
use crate::goals::parts::{Goal, Parts};
use crate::goals::sum::Sum;
use crate::ledger::{Ledger, OnParts};
use crate::steps::Step;
use std::sync::Arc;
use uptimal_rules::ruleset::{Hashable, SharedRules};
use uptimal_values::Game;
use uptimal_values::limits::{Halt, Turn};

/// Whether the mover is shown to do as `wins` says, with no more moves.
#[inline]
pub fn is_shown<G: Goals>(goals: &mut G, goal: &mut G::Goal, wins: bool) -> bool {
    goals.is_proved(goal, wins) || goals.verdict(goal, wins) == Some(wins)
}

impl<P: Hashable> Parts<'_, P> {
    /// Takes every step that needs no more proof, and tells `taken` of each: small parts give way to their values,
    /// opposite parts cancel, and parts whose nim values have been proved give way to those.
    #[inline]
    pub fn reduce(&mut self, goal: &mut Goal<P>, mut taken: impl FnMut(Step)) -> Result<(), Halt> {
        let small_size = self.rules.small_size();
        for place in (0..goal.parts.len()).rev() {
            let at = &goal.parts[place].at;
            if self.rules.size(at).is_some_and(|size| size <= small_size)
                || (self.is_impartial && self.rules.value_shortcut(at).is_some())
            {
                let value = self.value(at, Turn::ENDLESS)?;
                self.replace(goal, place, value);
                taken(Step::Value(place));
            } else if self.is_impartial
                && let Some(&value) = self.book.nimbers.get(self.normal(&mut goal.parts[place]).0)
                && let Some(Ok(nimber)) = value.as_nimber().map(usize::try_from)
            {
                self.replace(goal, place, value);
                taken(Step::Nimber(place, nimber));
                taken(Step::Known);
            }
        }
        let mut second = 1;
        while second < goal.parts.len() {
            match (0..second).find(|&first| self.cancel(goal, first, second)) {
                Some(first) => {
                    taken(Step::Cancel(first, second));
                    second -= 1;
                }
                None => second += 1,
            }
        }
        Ok(())
    }
}

/// A value born after this day may cost more to add to others than its board costs to search.
const LAST_SIMPLE_DAY: u8 = 8;

impl Ledger {
    /// Puts their values in the place of the parts of `sum` that can each be played out within so many steps of work
    /// and are simple, and tells `taken` of each.
    pub fn close_simple_parts(&mut self, sum: &mut Sum, length: u64, mut taken: impl FnMut(Step)) {
        let is_simple = |value: &Game| {
            value.as_nimber().is_some()
                || value.as_number().is_some()
                || value.birthday() <= LAST_SIMPLE_DAY.into()
        };
        for place in (0..sum.parts.len()).rev() {
            if let Some(value) =
                self.value(&sum.parts[place].0, Turn::of(length)).ok().filter(is_simple)
            {
                Ledger::replace(sum, place, value);
                taken(Step::Value(place));
            }
        }
    }

    /// Whether it follows from what has been proved that the mover loses `sum`. Only small parts are played out.
    pub fn shows_loss(&mut self, mut sum: Sum) -> bool {
        /// About what the largest of the small parts take.
        const LENGTH: u64 = 1 << 12;

        struct Loss;

        impl OnParts for Loss {
            type Output = bool;

            fn run<P: Hashable>(
                self,
                _: &Arc<SharedRules>,
                parts: &mut Parts<P>,
                mut goal: Goal<P>,
            ) -> bool {
                parts.reduce(&mut goal, drop).is_ok() && is_shown(parts, &mut goal, false)
            }
        }

        if is_shown(&mut self.sums, &mut sum, false) {
            return true;
        }
        if self.sums.is_plain {
            return false;
        }
        let mut split = self.split(&sum);
        let shows = |ledger: &mut Ledger, sum: &Sum| {
            ledger.by_counts(sum, |boards, mut goal| is_shown(boards, &mut goal, false))
                == Some(true)
                || ledger.by_parts(sum, Loss)
        };
        // A proof by counts never splits its board, but it may have split the sum that the board is in.
        for sum in [&mut sum, &mut split] {
            if shows(self, sum) {
                return true;
            }
            self.close_simple_parts(sum, LENGTH, drop);
            if shows(self, sum) {
                return true;
            }
        }
        false
    }
}
