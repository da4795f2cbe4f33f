//! What the fold computes.

use super::solitaire;
use uptimal_rules::ruleset::{ErasedRules, Hashable, Keep, Oracle};
use uptimal_values::Game;
use uptimal_values::game::Stored;
use uptimal_values::limits::Halt;

/// A *reading*: something that a position of type `P` has, and that follows from the same thing of its options or its
/// parts: its value, its game tree or its genus.
pub trait Foldable<P>: Copy + Send + Sync + 'static {
    /// What it depends on. If that is the value alone, the rules' shortcuts for values apply.
    const KEEP: Keep = Keep::Form;

    /// Whether it is only ever asked of impartial games, so that Left's options are enough.
    const IS_IMPARTIAL: bool = false;

    fn zero() -> Self;
    fn plus(self, other: Self) -> Self;
    fn negative(self) -> Self;
    fn from_options(left: &[Self], right: &[Self]) -> Self;

    /// The reading of `at`, if that can be had without listing its options.
    fn shortcut(
        _rules: &dyn ErasedRules<P>,
        _at: &P,
        _oracle: Oracle,
    ) -> Result<Option<Self>, Halt> {
        Ok(None)
    }
}

impl<P: Hashable> Foldable<P> for Game {
    const KEEP: Keep = Keep::Value;

    #[inline]
    fn zero() -> Game {
        Game::zero()
    }

    #[inline]
    fn plus(self, other: Game) -> Game {
        Stored::plus(self, other)
    }

    #[inline]
    fn negative(self) -> Game {
        -self
    }

    #[inline]
    fn from_options(left: &[Game], right: &[Game]) -> Game {
        from_slices(left, right)
    }

    #[inline]
    fn shortcut(rules: &dyn ErasedRules<P>, at: &P, oracle: Oracle) -> Result<Option<Game>, Halt> {
        match rules
            .value_shortcut(at)
            .or_else(|| solitaire::value(rules, at, rules.sole_owner(at)?))
        {
            Some(value) => Ok(Some(value)),
            None => rules.value_from_others(at, oracle),
        }
    }
}

/// It is not generic, so that every type of position shares it.
fn from_slices(left: &[Game], right: &[Game]) -> Game {
    Game::new(left.iter().copied(), right.iter().copied())
}
