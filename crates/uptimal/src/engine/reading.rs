//! What the fold computes: a value, or a game tree.

use super::ruleset::Ruleset;
use crate::base::player::Player;
use crate::form::Form;
use crate::form::tree::Tree;
use crate::game::Game;

/// Something that a position has, and that follows from the same thing of its options or its parts.
pub trait Reading: Copy + Send + Sync + 'static {
    /// Whether it depends on the normal-play value alone, so that the `value_` shortcuts apply.
    const VALUE_ONLY: bool = false;

    /// Whether it is only ever asked of impartial games, so that Left's options are enough.
    const IS_IMPARTIAL: bool = false;

    fn zero() -> Self;
    fn plus(self, other: Self) -> Self;
    fn negative(self) -> Self;
    fn from_options(left: &[Self], right: &[Self]) -> Self;

    /// The reading of a form that has a closed one.
    fn of_form(_form: &Form) -> Option<Self> {
        None
    }

    fn shortcut<R: Ruleset>(_rules: &R, at: &R::Position) -> Option<Self> {
        Self::of_form((at as &dyn std::any::Any).downcast_ref()?)
    }

    #[inline]
    fn options<R: Ruleset>(
        rules: &R,
        at: &R::Position,
        by: Player,
        visit: impl FnMut(R::Position),
    ) {
        if Self::VALUE_ONLY {
            rules.value_options(at, by, visit);
        } else {
            rules.options(at, by, visit);
        }
    }

    #[inline]
    fn parts<R: Ruleset>(rules: &R, at: R::Position, visit: impl FnMut(R::Position)) {
        if Self::VALUE_ONLY { rules.value_parts(at, visit) } else { rules.parts(at, visit) }
    }
}

impl Reading for Game {
    const VALUE_ONLY: bool = true;

    fn zero() -> Game {
        Game::zero()
    }

    fn plus(self, other: Game) -> Game {
        Game::plus(self, other)
    }

    #[inline]
    fn negative(self) -> Game {
        -self
    }

    fn from_options(left: &[Game], right: &[Game]) -> Game {
        Game::new(left.iter().copied(), right.iter().copied())
    }

    #[inline]
    fn shortcut<R: Ruleset>(rules: &R, at: &R::Position) -> Option<Game> {
        let faster = || if R::IS_TUNED { None } else { rules.delegate(at) };
        rules.value_shortcut(at).or_else(|| Some(faster()?.value()))
    }
}

impl Reading for Tree {
    fn zero() -> Tree {
        Tree::zero()
    }

    fn plus(self, other: Tree) -> Tree {
        Tree::plus(self, other)
    }

    fn negative(self) -> Tree {
        Tree::negative(self)
    }

    fn from_options(left: &[Tree], right: &[Tree]) -> Tree {
        Tree::new([left.to_vec(), right.to_vec()])
    }

    fn of_form(form: &Form) -> Option<Tree> {
        match form.as_heaps().as_ref().map(|(game, heaps)| (game.is_nim(), &heaps[..])) {
            Some((true, [heap])) => Some(Tree::Canonical(Game::nimber(heap.clone()))),
            _ => form.as_canonical().map(Tree::Canonical),
        }
    }
}
