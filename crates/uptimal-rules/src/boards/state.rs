//! What a game on a grid may keep beside its cells, such as pieces in hand.

use super::bits::Bits;
use crate::argument::Argument;
use std::fmt::Debug;
use std::hash::Hash;

/// What a position has beside its cells. It must not refer to a place on the board, since parts are moved and turned.
pub trait State: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// The state of the negative of a position: that in which the players have changed sides.
    fn negative(self) -> Self;
}

/// A [`State`], or `()` for none. It decides the type of a position, so that a game with no state never mentions one.
pub trait Beside: Clone + Send + Sync + 'static {
    /// `N` sets of cells, paired with the state if there is one.
    type With<B: Bits, const N: usize>: Clone + Eq + Hash + Debug + Send + Sync + 'static;

    /// The position with these sets and this state.
    fn beside<B: Bits, const N: usize>(self, sets: [B; N]) -> Self::With<B, N>;

    /// The sets and the state of a position.
    fn apart<B: Bits, const N: usize>(at: &Self::With<B, N>) -> (&[B; N], &Self);

    /// This state, or that of the negative if the position `is_negated`.
    fn signed(&self, is_negated: bool) -> Self;

    /// How it is written after the board, unless the rules have their own way.
    fn written(&self) -> Vec<Argument>;
}

/// A position on a grid: `[B; N]`, or `([B; N], S)` if it has a [`State`].
pub type At<B, const N: usize, S = ()> = <S as Beside>::With<B, N>;

impl Beside for () {
    type With<B: Bits, const N: usize> = [B; N];

    #[inline]
    fn beside<B: Bits, const N: usize>(self, sets: [B; N]) -> [B; N] {
        sets
    }

    #[inline]
    fn apart<B: Bits, const N: usize>(sets: &[B; N]) -> (&[B; N], &()) {
        (sets, &())
    }

    #[inline]
    fn signed(&self, _: bool) {}

    fn written(&self) -> Vec<Argument> {
        Vec::new()
    }
}

impl<S: State> Beside for S {
    type With<B: Bits, const N: usize> = ([B; N], S);

    #[inline]
    fn beside<B: Bits, const N: usize>(self, sets: [B; N]) -> ([B; N], S) {
        (sets, self)
    }

    #[inline]
    fn apart<B: Bits, const N: usize>((sets, state): &([B; N], S)) -> (&[B; N], &S) {
        (sets, state)
    }

    #[inline]
    fn signed(&self, is_negated: bool) -> S {
        if is_negated { self.clone().negative() } else { self.clone() }
    }

    fn written(&self) -> Vec<Argument> {
        vec![Argument::Text(format!("{self:?}"))]
    }
}
