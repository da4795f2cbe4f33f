//! Stops by search. All is said here of the Left stop L, and holds for Right in her own view.
//!
//! For a short game H, L(H) > 0 means that Left wins H moving first, and L(H) < 0 that she loses. A number x lowers the
//! stop by x, and an infinitesimal e leaves it as it is (Siegel, *Combinatorial Game Theory*, II.3 and II.4). So
//! whatever x and e are,
//!
//! - if Left wins G - x + e moving first, then L(G) >= x;
//! - if she loses it, then L(G) <= x.
//!
//! Each search therefore proves a bound, and the stop is known when the two bounds meet. Nothing is assumed about its
//! denominator or about the length of play, and how x and e are chosen can only affect the time.
//!
//! The bounds do meet. At x = L(G), Left wins with e = n ups and loses with e = n downs once n is large enough, since
//! a game whose Left stop is 0 is at most some multiple of up, and is not at most every multiple of down. Inside one
//! unit x is the simplest number between the bounds, which comes to any dyadic in the end, and a bound that has been
//! passed over is tried again and again with more ups.

use super::bounds::Bounds;
use super::race::Race;
use crate::form::{Form, MAX_FLATTENED};
use crate::outcome::{Decider, without_opposites};
use uptimal_solvers::turns::FIRST_TURN;
use uptimal_values::game::Stored;
use uptimal_values::limits::{self, Halt, Turn};
use uptimal_values::{Dyadic, Game, Player};

/// The ups that are added at first, and again each time that the bounds are tried anew.
const UPS: u64 = 8;
/// The bounds are tried anew after so many fractions.
const FRACTIONS_PER_TRY: u64 = 4;

/// A short game is `form` plus `number` plus an infinitesimal.
pub struct Core {
    pub form: Form,
    pub number: Dyadic,
}

impl Core {
    pub fn of(whole: &Form) -> Core {
        let (mut number, mut parts) = (Dyadic::ZERO, whole.short_parts());
        parts.retain(|part| match part.known_value().and_then(Game::nus) {
            Some(nus) => {
                number = &number + &nus.number;
                false
            }
            None => !part.is_plainly_infinitesimal(),
        });
        // The form itself is kept if it can be, since it remembers its value.
        let is_whole = parts.len() as u64 == whole.part_count();
        Core { form: if is_whole { whole.clone() } else { parts.into_iter().sum() }, number }
    }

    /// The mean of the whole, if each part has a value that comes at once or is its own negative.
    pub fn plain_mean(&self) -> Option<Dyadic> {
        let add = |sum, part: &Form| match part.value_within(Turn::of(FIRST_TURN)) {
            Ok(value) => Some(sum + value.mean()),
            Err(_) => part.is_plainly_its_own_negative().then_some(sum),
        };
        self.form.short_parts().iter().try_fold(self.number.clone(), add)
    }
}

/// Closes in on one stop of a short game, a round of search at a time.
pub struct StopSearch {
    form: Form,
    player: Player,
    /// The stop of the whole is that of `form` plus this.
    number: Dyadic,
    /// On the stop of `form`, in the player's own view.
    bounds: Bounds,
    /// Whether the low and the high bound have each been tried as the stop itself, with the present count of ups.
    is_tried: [bool; 2],
    fractions: u64,
    question: Option<Question>,
}

/// Whether the player wins the form less `number`, with ups that help her, with ups that hinder her, or with none.
struct Question {
    number: Dyadic,
    is_helped: Option<bool>,
    sum: Form,
    decider: Decider,
}

impl StopSearch {
    pub fn new(core: &Core, player: Player) -> StopSearch {
        let Core { form, number } = core;
        let bounds = match form.known_value() {
            Some(value) => player.view(value.stop(player)).into(),
            None => Bounds {
                low: form.floor(player),
                high: form.floor(player.opponent()).map(|floor| -floor),
            },
        };
        let (form, number) = (form.clone(), number.clone());
        StopSearch {
            form,
            player,
            number,
            bounds,
            is_tried: [false; 2],
            fractions: 0,
            question: None,
        }
    }

    /// What is proved of the stop of the whole.
    pub fn bounds(&self) -> Bounds {
        self.player.view(self.bounds.clone()) + self.number.clone().into()
    }

    /// Takes in bounds on the stop of the whole that were proved in another way.
    pub fn learn(&mut self, bounds: Bounds) {
        let bounds = self.player.view(bounds + (-&self.number).into()).and(self.bounds.clone());
        if bounds != self.bounds {
            self.is_tried[0] &= bounds.low == self.bounds.low;
            self.is_tried[1] &= bounds.high == self.bounds.high;
            (self.bounds, self.question) = (bounds, None);
        }
    }

    pub fn round(&mut self) -> Result<(), Halt> {
        if self.bounds.exact().is_some() {
            return Ok(());
        }
        let mut question = self.question.take().unwrap_or_else(|| self.next_question());
        match question.decider.round(self.player)? {
            None => self.question = Some(question),
            Some(wins) => self.answer(question, wins),
        }
        Ok(())
    }

    /// Goes on for as long as the answers are known at a glance, as those of an earlier search of this stop are.
    pub fn look_up(&mut self) {
        while self.bounds.exact().is_none() {
            limits::check();
            let question = self.next_question();
            let Some(wins) = question.sum.wins_at_a_glance(self.player) else { break };
            self.answer(question, wins);
        }
    }

    /// A win in spite of the ups suggests that the stop is higher still, and a loss with their help that it is lower.
    /// After any other result it may well be this number.
    fn answer(&mut self, Question { number, is_helped, .. }: Question, wins: bool) {
        self.is_tried[usize::from(!wins)] = is_helped == Some(!wins);
        *(if wins { &mut self.bounds.low } else { &mut self.bounds.high }) = Some(number);
    }

    /// Its number is never outside the bounds, so the answer never loosens them.
    fn next_question(&mut self) -> Question {
        let between = between(&self.bounds);
        let is_due =
            |bound: &&Dyadic, is_tried: bool| !is_tried && bound.exponent() < between.exponent();
        let low = self.bounds.low.as_ref().filter(|low| is_due(low, self.is_tried[0]));
        let high = self.bounds.high.as_ref().filter(|high| is_due(high, self.is_tried[1]));
        let (number, is_helped) = match (low, high) {
            (Some(low), _) => (low.clone(), Some(false)),
            (_, Some(high)) => (high.clone(), Some(true)),
            _ => {
                if between.exponent() > 0 {
                    self.fractions += 1;
                    if self.fractions.is_multiple_of(FRACTIONS_PER_TRY) {
                        self.is_tried = [false; 2];
                    }
                }
                // Ups make a search far longer, so they are kept for the numbers that may be the stop.
                (between, None)
            }
        };
        let ups = Game::ups(UPS * (1 + self.fractions / FRACTIONS_PER_TRY));
        let ups = is_helped.map_or(Game::zero(), |helps| if helps { ups } else { -ups });
        let rest = ups - Game::from(number.clone());
        let sum = self.form.clone() + self.player.view(rest).into();
        Question { number, is_helped, decider: Decider::new(sum.clone()), sum }
    }
}

/// A number strictly between the bounds. It works outwards from zero, near which most stops lie, by doubling, and then
/// inwards by halving.
fn between(bounds: &Bounds) -> Dyadic {
    let [low, high] = [&bounds.low, &bounds.high].map(|bound| bound.clone().map(Game::from));
    let simplest = Game::new(low, high).as_number().expect("the bounds have not met").clone();
    if simplest.is_negative() {
        return -between(&-bounds.clone());
    }
    if simplest.exponent() > 0 || simplest <= 2.into() {
        return simplest;
    }
    let doubled = Dyadic::from(2 * (simplest.floor() - 1));
    let middle = |high: &Dyadic| Dyadic::from((&simplest + high).half().floor());
    bounds.high.as_ref().map(middle).filter(|middle| *middle < doubled).unwrap_or(doubled)
}

impl Form {
    /// The number that is reached when `first` starts and play halts at the first number. It comes from the value or
    /// from searches, whichever turns out to be faster.
    ///
    /// ```
    /// use uptimal::{Dyadic, Player, rulesets::domineering};
    ///
    /// assert_eq!(domineering((6, 6))?.stop(Player::Left), Dyadic::from(1));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn stop(&self, first: Player) -> Dyadic {
        match self.value_unless_dear() {
            Some(value) => value.stop(first),
            None => self.searched_stop(first),
        }
    }

    pub(super) fn searched_stop(&self, first: Player) -> Dyadic {
        self.stop_until(first, &|_| false).low.expect("the bounds have met")
    }

    /// Bounds on a stop of this short game, which meet unless they are `enough` before that.
    pub(super) fn stop_until(&self, first: Player, enough: &dyn Fn(&Bounds) -> bool) -> Bounds {
        let core = Core::of(self);
        let mut search = StopSearch::new(&core, first);
        let value = Race::new(core.form).against(&mut || {
            search.round()?;
            let bounds = search.bounds();
            Ok(bounds.exact().is_some() || enough(&bounds))
        });
        value.map_or_else(|| search.bounds(), |value| (value.stop(first) + core.number).into())
    }

    /// The parts of a short sum, without those that cancel. A long sum is left whole, since its halves may be shared.
    pub(super) fn short_parts(&self) -> Vec<Form> {
        if self.part_count() > MAX_FLATTENED {
            return vec![self.clone()];
        }
        without_opposites(self.parts())
    }

    /// Whether this short game is infinitesimal by what its rules promise. An impartial game is a nimber.
    fn is_plainly_infinitesimal(&self) -> bool {
        let is_safe = |player| self.floor(player).is_some_and(|floor| !floor.is_negative());
        Player::BOTH.into_iter().all(is_safe) || self.is_plainly_impartial()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Values are known here, so each round is one question, and it is the choice of questions that is tested.
    #[test]
    fn the_bounds_hold_and_meet_however_fine_large_or_full_of_ups_the_stop_is() {
        let shifts = [
            (0, 0, 0),
            (683, 11, 0),
            (-1, 20, 0),
            (1000, 0, 0),
            (-77, 1, 40),
            (0, 0, -40),
            (5, 3, 9),
        ];
        for (place, game) in Game::born_by(3).unwrap().into_iter().enumerate() {
            let (numerator, exponent, ups) = shifts[place % shifts.len()];
            let game = game + Dyadic::new(numerator, exponent).into() + Game::ups(ups);
            for player in Player::BOTH {
                let core = Core { form: game.into(), number: Dyadic::ZERO };
                let mut search = StopSearch::new(&core, player);
                search.bounds = Bounds::default();
                let mut questions = 0;
                while search.bounds().exact().is_none() {
                    search.round().unwrap();
                    questions += 1;
                    assert!(search.bounds().allow(&game.stop(player)) && questions < 100, "{game}");
                }
            }
        }
    }
}
