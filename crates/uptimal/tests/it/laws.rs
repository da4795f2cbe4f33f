//! The laws of the ordered group of games, as properties.

use crate::definitions::{atoms, random_form};
use crate::game;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use uptimal::{Dyadic, Game, Integer, Natural, Outcome, Style};

fn games() -> impl Strategy<Value = Game> {
    any::<u64>()
        .prop_map(|seed| random_form(&mut fastrand::Rng::with_seed(seed), &atoms(), 3).value())
}

/// Number + ups + star, far beyond a machine word.
fn huge() -> impl Strategy<Value = Game> {
    (any::<i128>(), 0..200usize, any::<i128>(), any::<u128>()).prop_map(
        |(top, exponent, ups, star)| {
            Game::from(Dyadic::new(top, exponent)) + Game::ups(ups) + Game::nimber(star)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn games_form_an_abelian_group(g in games(), h in games(), k in games()) {
        prop_assert_eq!((g + h) + k, g + (h + k));
        prop_assert_eq!(g + h, h + g);
        prop_assert_eq!(g + Game::zero(), g);
        prop_assert_eq!(g + -g, Game::zero());
        prop_assert_eq!((g + h) - h, g);
        prop_assert_eq!(g.times(-3), -g - g - g);
    }

    #[test]
    fn order_is_partial_and_respects_sums(g in games(), h in games(), k in games()) {
        prop_assert_eq!(g <= h && h <= g, g == h);
        prop_assert!(!(g <= h && h <= k) || g <= k);
        prop_assert_eq!((g + k).partial_cmp(&(h + k)), g.partial_cmp(&h));
        prop_assert_eq!((-h).partial_cmp(&-g), g.partial_cmp(&h));
        prop_assert_eq!(g.is_confused_with(h), (g - h).outcome() == Outcome::N);
    }

    #[test]
    fn means_add_and_sums_are_no_hotter(g in games(), h in games()) {
        prop_assert_eq!((g + h).mean(), g.mean() + h.mean());
        prop_assert!((g + h).temperature() <= g.temperature().max(h.temperature()));
    }

    #[test]
    fn printing_then_reading_gives_the_value(g in games(), h in games(), big in huge()) {
        for value in [g + h, big, big.switch()] {
            prop_assert_eq!(value.to_string().parse(), Ok(value));
            prop_assert_eq!(value.styled(Style::Unicode).to_string().parse(), Ok(value));
        }
    }

    #[test]
    fn huge_values_keep_the_laws(a in huge(), b in huge()) {
        prop_assert_eq!((a + b) - b, a);
        prop_assert_eq!(a < b, (b - a).outcome() == Outcome::L);
    }
}

#[test]
fn large_ups_and_stars_are_never_expanded() {
    let trillion = Natural::from(10u8).pow(12);
    let (star, ups) = (Game::nimber(trillion.clone()), Game::ups(trillion.clone()));
    assert_eq!(star.birthday(), trillion);
    assert_eq!((star + game("+-1")).to_string(), "+-(1*1000000000000)");
    assert_eq!((ups + game("{2|0}")).temperature(), 1.into());
    assert_eq!(Game::new([Game::zero()], [star]), Game::up() + star + Game::star());
    assert!(star.is_confused_with(game("^<2>")) && game("Tiny(1)") < ups);
    assert_eq!(ups.up_bracket().unwrap()[0], Integer::from(trillion));
    assert_eq!((ups + star).thermograph(), Game::up().thermograph());
}
