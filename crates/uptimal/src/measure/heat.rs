//! The mean m and the temperature t from stops, which bound them and sometimes give them exactly.
//!
//! These facts are used, for a short game with the stops L and R (Siegel, *Combinatorial Game Theory*, II.3 and II.5).
//!
//! 1. R <= m <= L. The walls of the thermograph run from the stops to the mast, and are never flatter than 45 degrees.
//!    So if L > R, then t is at least L - m and at least m - R, and hence at least (L - R)/2.
//! 2. If L = R, then t is 0, unless the game is that number, whose temperature is in -1..0.
//! 3. Means add. So G = -G has mean 0.
//! 4. A sum is no hotter than its hottest part, and is just as hot if no other part is as hot as that.
//!
//! A hot game is also played beside the switch ±s, for s = (L - R)/2, which cancels it if it is a switch itself. By 3
//! the sum has the mean of G, and its stops often lie closer together. By 4, as t >= s, the sum is no hotter than G, so
//! what 1 says of its temperature holds of t. And if its stops are equal, G is the sum plus ±s, whose temperature is s.
//!
//! Stops give no other upper bound on t, since the walls may rise straight for any height.

use super::bounds::Bounds;
use crate::form::Form;
use uptimal_values::{Dyadic, Game, Player};

/// What is proved of a mean and a temperature.
#[derive(Clone, Default)]
pub struct Heat {
    pub mean: Bounds,
    pub temperature: Bounds,
}

impl Heat {
    pub fn of_value(value: Game) -> Heat {
        Heat { mean: value.mean().into(), temperature: value.temperature().into() }
    }

    /// What follows from bounds on the stops and on the `mean`, by facts 1 and 2.
    pub fn from_stops([left, right]: &[Bounds; 2], mean: Bounds) -> Heat {
        let mean = mean.and(Bounds { low: right.low.clone(), high: left.high.clone() });
        let least_gap = |above: &Bounds, below: &Bounds| (above.clone() + -below.clone()).low;
        let gaps = [
            least_gap(left, right).map(|gap| gap.half()),
            least_gap(left, &mean),
            least_gap(&mean, right),
        ];
        // A positive gap shows that L > R.
        let low = gaps.into_iter().flatten().max().filter(|gap| *gap > Dyadic::ZERO);
        let temperature = match left.exact().filter(|_| left == right) {
            Some(stop) => Bounds {
                low: Some(Game::from(stop.clone()).temperature()),
                high: Some(Dyadic::ZERO),
            },
            None => Bounds::at_least(low),
        };
        Heat { mean, temperature }
    }

    /// The heat of a game that is infinitesimally close to `number`.
    pub fn near(number: Dyadic, is_equal: bool) -> Heat {
        Heat::of_value(Game::from(number) + if is_equal { Game::zero() } else { Game::star() })
    }

    /// The switch ±s for a hot game with these `stops`.
    pub fn switch([left, right]: &[Dyadic; 2]) -> Form {
        Game::from((left - right).half()).switch().into()
    }

    /// What follows for a hot game from its `stops`, and from bounds on its `mean` and on the stops `beside` its
    /// switch.
    pub fn beside_switch(stops: [Dyadic; 2], beside: &[Bounds; 2], mean: Bounds) -> Heat {
        if beside[0].exact().is_some() && beside[0] == beside[1] {
            let temperature = (&stops[0] - &stops[1]).half().into();
            return Heat { mean: beside[0].clone(), temperature };
        }
        let stops = stops.map(Bounds::from);
        let Heat { mean, temperature } =
            Heat::from_stops(beside, Heat::from_stops(&stops, mean).mean);
        Heat {
            temperature: temperature.and(Heat::from_stops(&stops, mean.clone()).temperature),
            mean,
        }
    }

    /// What the stops of a short game show, with those beside its switch. It is the same however they were found.
    fn by_search(
        form: &Form,
        stops_of: &mut dyn FnMut(&Form) -> Option<[Dyadic; 2]>,
    ) -> Option<Heat> {
        let stops = stops_of(form)?;
        if stops[0] == stops[1] {
            return Some(Heat::near(stops[0].clone(), form.equals(stops[0].clone())));
        }
        let beside = stops_of(&(form.clone() + Heat::switch(&stops)))?.map(Bounds::from);
        let is_balanced = form.is_plainly_its_own_negative();
        let mean = if is_balanced { Dyadic::ZERO.into() } else { Bounds::default() };
        Some(Heat::beside_switch(stops, &beside, mean))
    }
}

impl Form {
    /// What each of many copies of this game is worth. It does without the value where [`Form::mean_bounds`] meet.
    ///
    /// ```
    /// use uptimal::{Dyadic, Form, rulesets::domineering};
    ///
    /// assert_eq!((domineering((9, 9))? + "{4|1}".parse::<Form>()?).mean(), Dyadic::new(5, 1));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn mean(&self) -> Dyadic {
        self.short_mean().unwrap_or_else(|| self.value().mean())
    }

    /// The same, unless play can loop. Then it may have a [`Form::ko_thermograph`].
    pub fn short_mean(&self) -> Option<Dyadic> {
        self.measured_if_short(Game::mean, Form::searched_mean)
    }

    fn searched_mean(&self) -> Dyadic {
        let of_part = |part: Form| match part.is_plainly_its_own_negative() {
            true => Dyadic::ZERO,
            false => part.exact_mean(),
        };
        self.short_parts().into_iter().map(of_part).fold(Dyadic::ZERO, |sum, mean| sum + mean)
    }

    /// How urgent it is to move. It does without the value where [`Form::temperature_bounds`] meet.
    pub fn temperature(&self) -> Dyadic {
        self.short_temperature().unwrap_or_else(|| self.value().temperature())
    }

    /// The same, unless play can loop. Then it may have a [`Form::ko_thermograph`].
    pub fn short_temperature(&self) -> Option<Dyadic> {
        self.measured_if_short(Game::temperature, Form::searched_temperature)
    }

    fn searched_temperature(&self) -> Dyadic {
        let of_part = |part: &Form| part.exact_temperature().into();
        let by_parts = temperature_of_sum(self.short_parts().iter().map(of_part).collect());
        by_parts.exact().cloned().unwrap_or_else(|| self.exact_temperature())
    }

    /// Proved bounds on the mean, which need the value of no large board. They come from the stops of each part, alone
    /// and beside a switch, and from symmetry. They depend only on the form, so they may be apart though the value is
    /// known.
    pub fn mean_bounds(&self) -> Bounds {
        if !self.is_plainly_short() {
            return self.value().mean().into();
        }
        let of_part = |part: Form| match part.is_plainly_its_own_negative() {
            true => Dyadic::ZERO.into(),
            false => part.heat_bounds().mean,
        };
        self.short_parts()
            .into_iter()
            .map(of_part)
            .fold(Dyadic::ZERO.into(), |sum, mean| sum + mean)
    }

    /// The same for the temperature. A hot board has an upper bound only if it is a switch, but for an infinitesimal.
    pub fn temperature_bounds(&self) -> Bounds {
        if !self.is_plainly_short() {
            return self.value().temperature().into();
        }
        let of_part = |part: &Form| part.heat_bounds().temperature;
        match temperature_of_sum(self.short_parts().iter().map(of_part).collect()) {
            by_parts if by_parts.low.is_some() => by_parts,
            by_parts => by_parts.and(self.heat_bounds().temperature),
        }
    }

    fn heat_bounds(&self) -> Heat {
        if !self.has_large_board() {
            return Heat::of_value(self.value());
        }
        let mut stops = |form: &Form| Some(Player::BOTH.map(|first| form.stop(first)));
        Heat::by_search(self, &mut stops).expect("the stops are always given")
    }

    fn exact_mean(&self) -> Dyadic {
        let by_search = self.heat_unless_evaluated().and_then(|heat| heat.mean.exact().cloned());
        by_search.unwrap_or_else(|| self.value().mean())
    }

    fn exact_temperature(&self) -> Dyadic {
        let by_search =
            self.heat_unless_evaluated().and_then(|heat| heat.temperature.exact().cloned());
        by_search.unwrap_or_else(|| self.value().temperature())
    }

    /// What searches show, unless the value is found meanwhile.
    fn heat_unless_evaluated(&self) -> Option<Heat> {
        Heat::by_search(self, &mut |form| {
            let stop = |first| self.known_value().is_none().then(|| form.searched_stop(first));
            Some([stop(Player::Left)?, stop(Player::Right)?])
        })
    }
}

/// Fact 4, for parts with these temperatures. It gives no lower bound unless one part is surely the hottest.
fn temperature_of_sum(mut parts: Vec<Bounds>) -> Bounds {
    let hottest = (0..parts.len()).max_by_key(|&place| &parts[place].low);
    let Some(hottest) = hottest.map(|place| parts.swap_remove(place)) else {
        return Game::zero().temperature().into();
    };
    if parts.iter().all(|other| other.high.is_some() && other.high < hottest.low) {
        return hottest;
    }
    let highs: Option<Vec<Dyadic>> =
        parts.into_iter().chain([hottest]).map(|part| part.high).collect();
    Bounds::at_most(highs.and_then(|highs| highs.into_iter().max()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_stops_show_holds_of_the_thermograph() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut games: Vec<Game> =
            (-24..=24).map(|quarters| Dyadic::new(quarters, 2).into()).collect();
        games.extend([Game::star(), Game::up()]);
        let (mut exact, mut loose) = (0, 0);
        for _ in 0..3000 {
            let mut options = || [(); 2].map(|()| games[rng.usize(..games.len().min(400))]);
            let game = Game::new(options(), options());
            games.push(game);
            let mut stops = |form: &Form| Some(Player::BOTH.map(|first| form.value().stop(first)));
            let heat = Heat::by_search(&game.into(), &mut stops).unwrap();
            assert!(heat.mean.allow(&game.mean()), "{game}");
            assert!(heat.temperature.allow(&game.temperature()), "{game}");
            exact += usize::from(heat.temperature.exact() > Some(&Dyadic::ZERO));
            loose += usize::from(heat.mean.exact().is_none());
        }
        assert!(exact > 100 && loose > 100, "{exact} {loose}");
    }
}
