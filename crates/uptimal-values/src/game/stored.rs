//! What the engines may know of how a value is stored.

use super::cache::{self, Arithmetic, Games};
use super::cut::Cut;
use super::nus::Nus;
use super::store::Game;
use crate::dyadic::Natural;
use crate::player::Player;

/// The operations on a [`Game`] that depend on how it is stored. They are a trait, so that the layers above can use
/// them though the crate `uptimal` does not export them.
pub trait Stored: Copy {
    /// The handle as a word. It depends on the order of allocation, so no output may depend on it.
    fn bits(self) -> u32;

    /// The game that gave these `bits` in this process.
    fn from_bits(bits: u32) -> Game;

    /// Whether it is a number, plus ups, plus a nimber. Those add and compare in closed form.
    fn is_nus(self) -> bool;

    /// Those three parts, if it is.
    fn nus(self) -> Option<&'static Nus>;

    /// The game with those three parts.
    fn from_nus(nus: Nus) -> Game;

    /// The same, for initialising a static, which a limit must not interrupt.
    fn from_nus_unpolled(nus: Nus) -> Game;

    /// The options for `player`, in an order that no output may depend on.
    fn unordered_options(self, player: Player) -> impl ExactSizeIterator<Item = Game> + Clone;

    /// The sum, for inner loops where one term is often zero.
    fn plus(self, other: Game) -> Game;

    /// The games of `games` that no other one exceeds, in the order in which options print.
    fn maximal(games: impl IntoIterator<Item = Game>) -> Vec<Game>;

    /// Whether this game is at least so many `halves`, as far as its cuts tell. `by_a_number` asks whether it still
    /// is with any infinitesimal added, for which its stop must lie beyond.
    fn is_surely_at_least(self, halves: i32, by_a_number: bool) -> bool;

    /// The same for being greater than or confused with so many `halves`.
    fn is_surely_not_at_most(self, halves: i32, by_a_number: bool) -> bool;

    /// The least integer that is at least this game, whose stops must be within 8,000 of zero.
    fn integer_above(self) -> i32;

    /// An n such that \*n and all larger nimbers are remote for this game: none is a subposition, so
    /// they all compare alike with it. `None` if the store did not keep track of so large an n.
    fn first_remote(self) -> Option<Natural>;
}

// The first seven are those of the store, which are private to this crate.
impl Stored for Game {
    #[inline]
    fn bits(self) -> u32 {
        Game::bits(self)
    }

    #[inline]
    fn from_bits(bits: u32) -> Game {
        Game::from_bits(bits)
    }

    #[inline]
    fn is_nus(self) -> bool {
        Game::is_nus(self)
    }

    #[inline]
    fn nus(self) -> Option<&'static Nus> {
        Game::nus(self)
    }

    fn from_nus(nus: Nus) -> Game {
        Game::from_nus(nus)
    }

    fn from_nus_unpolled(nus: Nus) -> Game {
        Game::from_nus_unpolled(nus)
    }

    #[inline]
    fn unordered_options(self, player: Player) -> impl ExactSizeIterator<Item = Game> + Clone {
        Game::unordered_options(self, player)
    }

    #[inline]
    fn plus(self, other: Game) -> Game {
        match Game::zero() {
            zero if self == zero => other,
            zero if other == zero => self,
            _ => self + other,
        }
    }

    fn maximal(games: impl IntoIterator<Item = Game>) -> Vec<Game> {
        let mut games: Games = games.into_iter().collect();
        cache::tidy(&mut games);
        Arithmetic::with(|arithmetic| arithmetic.delete_dominated(&mut games));
        Game::sort_by_structure(&mut games);
        games.into_vec()
    }
    #[inline]
    fn is_surely_at_least(self, halves: i32, by_a_number: bool) -> bool {
        Cut::of_halves(halves, by_a_number).is_some_and(|at| -self.cuts().negative > at)
    }

    #[inline]
    fn is_surely_not_at_most(self, halves: i32, by_a_number: bool) -> bool {
        Cut::of_halves(halves, by_a_number).is_some_and(|at| self.cuts().own > at)
    }

    #[inline]
    fn integer_above(self) -> i32 {
        self.cuts().own.integer_above()
    }

    fn first_remote(self) -> Option<Natural> {
        let bits = self.star_bits();
        (bits < u8::MAX).then(|| Natural::ONE << usize::from(bits))
    }
}
